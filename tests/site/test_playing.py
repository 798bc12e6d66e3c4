"""The static site plays as the installed product does, and all of it works with no network."""

import json
import re
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.crashing import check_the_books, check_the_shoes
from tests.samples import ROOT
from tests.session.test_lab import EXAMPLES, last
from tests.site.visiting import ANSWER
from tests.web.clients import READY, bet

LATE = ("baccarat.pack", "numpy.pack", "rest.pack", "service-worker.js")


def test_the_lobby_is_drawn_before_the_engine_and_a_press_waits_for_it(visit, host):
    go_on = Event()
    host.pace = lambda path, size: (
        path.endswith(".pack") and sum(x for _, x in host.sent) > 4e6 and go_on.wait(60)
    )
    tab = visit(locale="nl-BE")
    tab.see("Punto banco")
    tab.wait_until("shell.engine.progress > 0.1")
    assert 0.1 < float(tab.find("progress").get_attribute("value")) < 0.5
    expect(tab.page.locator("html")).to_have_attribute("lang", "nl")
    tab.click(tab.find(".room .primary"))
    go_on.set()
    expect(tab.find(".spot")).to_be_enabled()
    expect(tab.find("progress")).to_have_count(0)


@pytest.mark.parametrize("game", ["Punto banco", "Chemin de fer", "Baccarat banque"])
def test_a_first_bet_needs_under_ten_megabytes(visit, host, game):
    host.withheld = LATE.__contains__
    tab = visit()
    tab.press(f"Play {game}")
    expect(tab.find(".balance")).to_have_text("1,000.00")
    tab.click(tab.find(f".spot, {ANSWER}"))
    if game == "Punto banco":
        expect(tab.find(".balance")).to_have_text("975.00")
    else:
        expect(tab.find(".log")).to_contain_text(re.compile("You (open a bank|bid)"))
    assert sum(size for _, size in host.sent) < 10_000_000
    expect(tab.frame.get_by_role("button", name="Invite")).to_have_count(0)
    # Computer players go on asking for what is withheld.
    tab.page.close()
    tab.faults.clear()


def played(coups, count):
    """The first coups, without the times at which they were dealt."""
    return [{**coup, "time": None, "id": None} for coup in coups["coups"][::-1][:count]]


@pytest.mark.usefixtures("fixed_secrets")
@pytest.mark.parametrize("rules", ["punto-banco", "chemin-de-fer", "banque"])
def test_the_same_secrets_give_the_same_coups_and_balances(
    visit, casino, data_folder, tmp_path, rules
):
    person = casino.host()
    seat = person.sit(code := person.open(rules=rules))
    is_french = rules != "punto-banco"

    def play_on_the_server(until):
        while len(person.get("history/coups")["coups"]) < until:
            if not is_french:
                seat.act(bet(banker="25"), READY)
            elif seat.catch_up().you["question"]:
                seat.answer()
        seat.until(lambda: seat.you["question"] or not is_french)

    # A shoe is in play after one coup, so its secret is settled.
    play_on_the_server(1)
    casino.stop()
    saved = (data_folder / "baccarat.sqlite3").read_bytes()
    casino.start()
    seat = person.sit(code)
    play_on_the_server(4)

    tab = visit(script="localStorage['setting:squeeze'] = false")
    tab.restore(saved)
    tab.press("Return", "link")
    balances = []
    expect(tab.find(f".spot, {ANSWER}")).to_be_attached()
    while len(tab.ask("history/coups")["coups"]) < 4:
        if is_french:
            # As the server's player does, make the least of any amount.
            for slider in tab.frame.get_by_role("slider").all():
                slider.press("Home")
            tab.click(tab.find(ANSWER))
            expect(tab.find(ANSWER)).to_be_attached()
        else:
            tab.click(tab.find('.spot[data-bet="banker"]'))
            tab.press("Deal")
            expect(tab.frame.get_by_role("button", name="Rebet & deal")).to_be_enabled()
        balances.append(tab.ask("lobby")["balance"])
    assert played(tab.ask("history/coups"), 4) == played(person.get("history/coups"), 4)
    assert balances[-1] == person.get("lobby")["balance"]

    check_the_books(folder := tab.back_up_to(tmp_path / "backup"))
    assert check_the_shoes(folder) >= 4


def test_everything_works_offline_after_one_look_at_the_lobby(visit, host):
    tab = visit()
    tab.see("baccarat serve")
    tab.wait_until_kept_offline()
    host.withheld = lambda name: True
    tab.page.context.set_offline(True)
    tab.page.reload()
    tab.press("Play Punto banco")
    tab.press("Exact edges")
    tab.see("Edge 1.")
    tab.play_a_coup()
    balance = tab.balance()
    tab.page.reload()
    expect(tab.find(".spot")).to_be_enabled()
    assert tab.balance() == balance

    tab.press("History", "link")
    assert json.loads(tab.saved("Export JSON").read_bytes())["tables"][0]["shoes"][0]["coups"]
    tab.press("Check finished shoes")
    tab.see("1 still in play")
    tab.press("Back to the table", "link")
    expect(tab.find(".felt")).to_be_visible()
    tab.page.go_back()
    tab.see("Your history")

    tab.go("/learn/first-game")
    tab.press("7")
    tab.press("Next")
    tab.page.reload()
    tab.see("2 of 16")

    tab.go("/scorecard")
    tab.find("input[type=file]").set_input_files(ROOT / "tests/data/histories/misdeals.csv")
    tab.press("Open a record")
    tab.see("5 faults")

    for view, headline in {
        "odds": "loses 1.06",
        "design": "11.54%",
        "best-play": "lose 1.28",
        "strategy?sessions=200": "Martingale can expect",
        "counting?shoes=20": "Dragon 7",
    }.items():
        tab.go(f"/lab/{view}")
        expect(tab.find(".lead[data-state=done]")).to_contain_text(headline)
    tab.find("select.language").select_option("zh-Hant")
    tab.see("實驗室")
    expect(tab.find(".lead[data-state=done]")).to_contain_text("龍 7")
    tab.go("/")
    tab.click(tab.find(".chemin-de-fer .primary"))
    while tab.frame.locator(".log .coup").count() < 2:
        tab.click(tab.find(ANSWER))


QUESTIONS = [
    ("odds", {"all": "1", "decks": "24", "seen": "9h Kd 2c"}),
    ("odds", {"rules": "seven-up", "all": "1"}),
    ("design", {}),
    ("best-play", {"decks": "24", "cagnotte": "5%"}),
    ("best-play", {"game": "banque", "share": "1/3"}),
    (
        "strategy",
        {"systems": ["martingale"], "bankroll": "100000000", "unit": "10000", "sessions": 50},
    ),
    ("strategy", {"systems": ["oscar", "dragon-7-count"], "rules": "ez", "sessions": 20}),
    ("counting", {"bet": "player-pair", "shoes": 1}),
    (
        "counting",
        {"bet": "dragon-7", "rules": "ez", "tags": "0,0,0,-1,-1,-1,-1,2,2,0", "shoes": 50},
    ),
]


def test_the_lab_gives_the_installed_products_figures(visit, monkeypatch):
    """NumPy's usual integer has only 32 bits in a browser, and overflows in silence."""

    def rounded(reply):
        def short(text):
            return f"{float(text):.9g}"

        return json.loads(json.dumps(reply), parse_float=short, parse_int=short)

    monkeypatch.setattr("baccarat.analysis.simulation.seeds.find_spec", lambda name: None)
    tab = visit()
    tab.see("in chips")
    for view, changes in QUESTIONS:
        fields = {
            name: json.dumps(value) if isinstance(value, list) else str(value)
            for name, value in (EXAMPLES[view] | changes).items()
        }
        answer = tab.page.frames[-1].evaluate(
            """async ([view, fields]) => {
                const { askTheLab } = await import("./js/api.js");
                return (await Array.fromAsync(askTheLab(view, fields))).at(-1);
            }""",
            [view, fields],
        )
        expected = last(view, **fields)
        assert expected["panels"]
        assert rounded(answer) == rounded(expected), (view, changes)


def test_the_payouts_drill_has_the_rules_that_were_picked(visit):
    tab = visit("/learn")
    tab.frame.get_by_label("Rules for payouts").select_option("ez")
    tab.press("Start: Payouts", "link")
    expect(tab.find(".question-view")).to_be_visible()
    rules, _ = json.loads(tab.page.evaluate("history.state.posed.place"))
    assert rules == "ez"


def test_it_can_be_installed(visit):
    tab = visit()
    tab.wait_until_kept_offline()
    devtools = tab.page.context.new_cdp_session(tab.page)
    found = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in found} <= {"in-incognito"}
    assert json.loads(devtools.send("Page.getAppManifest")["data"])["display"] == "standalone"


def test_the_licences_are_in_the_folder(host):
    names = {path.name.partition("-")[0] for path in host.folder.glob("v-*/licences/*")}
    locked = (ROOT / "requirements/site.lock").read_text().replace("-", "_").splitlines()
    assert names >= {line.partition("==")[0] for line in locked if "==" in line} | {"pyodide"}
