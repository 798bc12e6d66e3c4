"""The Lab in Chromium. Each view is held to the command that it shows."""

import csv
import json
import shlex

import pytest
from playwright.sync_api import expect

from tests.web.clients import READY, bet
from tests.web.pages.playing import click, menu, press, spot

pytestmark = pytest.mark.wide


def answered(page):
    expect(page.locator(".lead")).to_have_attribute("data-state", "done", timeout=300_000)


def field(page, label):
    return page.get_by_label(label, exact=True).or_(page.get_by_role("combobox", name=label))


def tile(page, label):
    return page.locator(".tiles div", has=page.get_by_text(label, exact=True)).locator("dd")


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path()


@pytest.fixture
def lab(casino, visit):
    def open_view(address, **options):
        page = visit(casino.link, **options)
        page.goto(f"{casino.address}/lab/{address}")
        answered(page)
        return page

    return open_view


@pytest.fixture
def repeat(baccarat, tmp_path, monkeypatch):
    """Run the command that a page shows, with the files that it offers."""
    monkeypatch.chdir(tmp_path)

    def run(page, *more):
        answered(page)
        for offer in page.get_by_role("button", name="It needs").all_inner_texts():
            (tmp_path / offer.split()[2].rstrip(":")).write_bytes(saved(page, offer).read_bytes())
        words = shlex.split(page.locator(".command").inner_text())[1:]
        return baccarat(*words, *more) if more else baccarat.json(*words)

    return run


@pytest.mark.parametrize("phone", [False, True])
def test_odds(casino, visit, inspect, repeat, phone):
    page = visit(casino.link, phone=phone)
    menu(page, "Lab")
    expect(page.locator(".headline")).to_contain_text("Banker, which loses 1.06")
    nine = page.get_by_role("button", name="rank 9.")
    click(nine)
    nine.dblclick()
    press(page, "Undo")
    expect(nine).to_have_accessible_name("Take out a card of rank 9. Left: 30")
    press(page, "Tie")
    expect(page.get_by_role("button", name="Tie", exact=True)).to_be_focused()
    page.reload()
    expect(page.locator(".opened")).to_contain_text("Effects of removal")
    report = repeat(page)
    assert report["cards"] == 414
    costs = page.locator(".panels tr:has(> th > button) > td:nth-of-type(3)")
    expect(costs).to_have_text([f"{100 * each['cost']:.2f}" for each in report["bets"].values()])
    assert saved(page, "Save CSV").read_text("utf-8-sig") == repeat(page, "--csv")
    inspect(page)


def test_tables_side_by_side(lab, repeat):
    page = lab("odds")
    click(page.get_by_role("checkbox", name="EZ"))
    expect(page.locator(".headline")).to_contain_text("Banker at EZ, which loses 1.02")
    costs = [f"{100 * each['bets']['banker']['cost']:.2f}" for each in repeat(page)["compared"]]
    expect(page.locator(".panels tbody tr").nth(1).locator("td")).to_have_text(costs)


def test_a_bet_is_designed_saved_and_played(lab, repeat, inspect, stack_shoes):
    stack_shoes("7c 7d Kh Ks")
    page = lab("design", phone=True)
    field(page, "The bet's name").fill("Big tie")
    click(page.get_by_role("button", name="Remove", exact=True).first)
    press(page, "Remove the condition: Player's total")
    field(page, "Odds, to one").fill("nine")
    expect(page.locator('[data-field="pays.[1].odds"] .fault')).to_contain_text("'nine' is not")
    inspect(page)
    page.reload()
    expect(field(page, "Odds, to one")).to_have_value("nine")
    field(page, "Odds, to one").fill("9,0")
    # The tie's published edge at 9 to 1.
    expect(page.locator(".headline")).to_contain_text("its house edge is 4.84%")
    edge = repeat(page)["bets"]["big-tie"]["house_edge"]
    expect(tile(page, "House edge")).to_have_text(f"{edge:.4%}")
    assert f"{edge:.4%}" in saved(page, "Save the maths report").read_text("utf-8")
    inspect(page)
    press(page, "Open a table with it")
    click(spot(page, "big-tie"))
    press(page, "Deal")
    press(page, "Turn cards")
    press(page, "Turn cards")
    expect(page.locator(".balance")).to_have_text("1,225.00")


def test_strategies_are_built_compared_and_stepped_through(lab, repeat, inspect):
    page = lab("strategy?sessions=3000&seed=5")
    press(page, "Compare with another")
    field(page, "Strategy 2").select_option("Build your own…")
    field(page, "Patterns").last.fill("BB:X")
    field(page, "Stop-win, in chips").fill("150,50")
    expect(field(page, "Patterns").last).to_have_accessible_description(
        "'BB:X' is not a pattern. Write results as B and P, a colon, and then B, P or T to back "
        "or - to watch, as in BBB:P."
    )
    press(page, "Save CSV")
    expect(page.get_by_role("alert")).to_contain_text("no answer yet")
    page.reload()
    expect(field(page, "Stop-win, in chips")).to_have_value("150.50")
    field(page, "Patterns").last.fill("BB:P")
    field(page, "First wait for so many losses on paper").last.fill("1")
    systems = repeat(page)["systems"]
    assert list(systems) == ["martingale", "custom"]
    for label, key in (("Ends ahead", "ahead"), ("Lost of stakes", "loss_per_unit_staked")):
        expect(tile(page, label)).to_contain_text(
            [f"{x[key]['value']:.2%}" for x in systems.values()]
        )
    with saved(page, "Save CSV").open(encoding="utf-8-sig") as file:
        nets = {
            x["system"]: float(x["value"]) for x in csv.DictReader(file) if x["measure"] == "net"
        }
    assert nets == {name: each["net"]["value"] for name, each in systems.items()}

    chart = page.locator(".lab-plot").first
    chart.locator(".area").hover(position={"x": 1, "y": 50})
    expect(chart.locator(".readout")).to_contain_text("Rounds 0Middle 90% 1,000 to 1,000")
    click(chart.get_by_text("Show as a table"))
    expect(chart.get_by_role("row").nth(1)).to_contain_text("1,000 to 1,000")
    inspect(page)

    traced = repeat(page, "--json", "--trace", "6")
    click(page.get_by_role("button", name="Step through a session").first)
    for _ in range(5):
        press(page, "Next coup")
    sixth = json.loads(traced)["trace"]["martingale"][5]
    expect(page.locator(".told-step")).to_contain_text(sixth["stakes"][0]["reason"])
    expect(page.locator(".told-step")).to_contain_text(f"Balance {float(sixth['balance']):,.2f}")
    expect(page.locator("dialog .bead")).to_have_count(6)
    inspect(page)


def test_long_work_can_be_stopped_and_a_view_keeps_its_settings(casino, visit, repeat, baccarat):
    page = visit(casino.link, phone=True)
    page.goto(f"{casino.address}/lab/strategy?sessions=1e8&length=20")
    expect(page.locator(".status")).to_contain_text("of 100,000,000 sessions", timeout=300_000)
    press(page, "Stop")
    expect(page.locator(".status")).to_contain_text("Stopped. These are")
    report = baccarat.json(*shlex.split(page.locator(".command").inner_text())[1:])
    expect(page.locator(".status")).to_contain_text(f"{report['sessions']:,} of")
    expect(tile(page, "Ends ahead")).to_contain_text(
        f"{report['systems']['martingale']['ahead']['value']:.2%}"
    )
    click(page.get_by_text("The shoes"))
    field(page, "Sessions").fill("50")
    page.set_viewport_size({"width": 844, "height": 390})
    for name in ("Best play", "Test a strategy"):
        answered(page)
        click(page.get_by_role("link", name=name))
        expect(page).to_have_title(f"{name} in the Lab · Baccarat")
    assert repeat(page)["sessions"] == 50


def test_the_scorecard_and_the_history_are_back_tested(casino, lab, stack_shoes):
    page = lab('strategy?sessions=50&systems=["flat"]')
    field(page, "Play it on").select_option("taps")
    expect(field(page, "Play it on")).to_have_accessible_description(
        "Tap some results into the scorecard first."
    )
    address = page.url
    menu(page, "Scorecard")
    for name in ("banker", "banker", "player"):
        press(page, name)
    page.goto(address)
    expect(page.locator(".headline")).to_contain_text("3 coups, Flat stakes ends at +9.00")

    stack_shoes("2c Kd 3h 7s Qd " * 2)
    host = casino.host()
    seat = host.sit(host.open())
    for _ in range(2):
        seat.act(bet(tie="1"), READY)
    field(page, "Play it on").select_option("history")
    expect(page.locator(".headline")).to_contain_text("2 coups, Flat stakes ends at +19.00")


def test_counting(lab, repeat, inspect):
    page = lab("counting?shoes=3000", phone=True)
    press(page, "0,0,0,-1,-1,-1,-1,2,2,0")
    field(page, "Bet from a true count of").fill("4")
    report = repeat(page)
    assert report["trigger"] == 4
    expect(tile(page, "Coups bet on")).to_contain_text(f"{report['frequency']:.2%}")
    page.locator(".area").tap(position={"x": 1, "y": 50})
    expect(page.locator(".readout")).to_contain_text("One card removed A")
    inspect(page)


@pytest.mark.parametrize(("game", "phone"), [("chemin-de-fer", False), ("banque", True)])
def test_best_play(lab, repeat, inspect, game, phone):
    page = lab(f"best-play?game={game}", phone=phone)
    report = repeat(page)
    expect(tile(page, "The punters, per 100 staked")).to_have_text(f"{100 * report['value']:+.6f}")
    chart = page.locator(".play-chart").last
    chart.locator("td.mixed").last.hover()
    mixed = [x for hand in report["banker"].values() for x in hand.values() if x[-2:] != "/1"]
    assert any(f"({each})" in chart.locator(".readout").inner_text() for each in mixed)
    inspect(page)


def test_it_goes_on_when_the_server_comes_back(casino, lab, visit):
    page = lab("odds")
    casino.stop()
    page.route("**/api/lab/*", lambda route: route.abort())
    field(page, "Decks in a shoe").select_option("1")
    expect(page.locator(".status")).to_contain_text("cannot be reached")
    casino.start()
    page.unroute_all()
    expect(page.locator(".headline")).to_contain_text("1.01")
    visit.forgive("Failed to load resource")
