"""No screen or dialog shows bare English to a browser that asks for the pseudo-language."""

import asyncio
import re
import shutil

import pytest
from playwright.sync_api import expect

from baccarat.house.players.registry import LOCAL_NAME
from baccarat.session.language import page_language
from baccarat.training.activities import ACTIVITIES
from baccarat.variants.styles import STYLES
from baccarat.web import app
from baccarat.web.worker_processes import WorkerProcesses
from tests.pseudo import bare_english
from tests.web.clients import READY, bet
from tests.web.pages.playing import spot

pytestmark = pytest.mark.wide

# Reports each text as it appears, however briefly.
WATCH = """
const seen = new Set();
const labels = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-label"];
new MutationObserver(() => {
    if (!document.querySelector("main")) return;
    const texts = [...document.body.querySelectorAll("*")].flatMap((element) => [
        ...[...element.childNodes].map((node) => node.nodeValue),
        ...labels.map((name) => element.getAttribute(name)),
    ]);
    const fresh = [document.title, ...texts].filter((text) => text && !seen.has(text));
    for (const text of fresh) seen.add(text);
    if (fresh.length > 0) noteTexts(fresh);
}).observe(document, { subtree: true, childList: true, attributeFilter: labels });
"""
PEOPLE = ["Ann", "Cy", LOCAL_NAME, *STYLES]
# A pile of chips bears three letters of its owner's name.
ALLOWED = " ".join([*PEOPLE, *(name[:3] for name in PEOPLE), "CSV JSON English"])
TO_BE_TYPED = re.compile(r"lines, blank-lines, columns, none|across, down \S+ reversed|BPPBT")
# Intl knows no pseudo-language, and writes its dates in English.
DATE = re.compile(r"\w+ \d+, \d{4}(,| at) \d+:\d\d\s[AP]M")
FIRST_ANSWER = '.answers > button:first-of-type:not([aria-disabled="true"], [aria-busy])'
BANKER_WINS, TIE = "2c Kd 3h 7s Qd ", "7c 7d Kh Ks "


class Tour:
    """Drives a page by the English of its labels, and keeps all the text that it shows."""

    def __init__(self, casino, visit, language):
        self._casino, self._visit, self._language = casino, visit, language
        self._messages = page_language([language]).messages
        self.shown = set()

    def start(self, *, signed_in=True):
        self.page = self._visit("about:blank", locale=self._language)
        self.page.expose_function("noteTexts", lambda texts: self.shown.update(texts))
        self.page.add_init_script(WATCH)
        if signed_in:
            self.page.request.get(self._casino.link)
        return self.page

    def go(self, path):
        self.page.goto(self._casino.address + path)
        self.find("main")

    def find(self, selector):
        found = self.page.locator(selector).first
        expect(found).to_be_attached()
        return found

    def see(self, english):
        expect(self.page.get_by_text(self._messages[english], exact=True).first).to_be_attached()

    def field(self, english):
        return self.page.get_by_label(self._messages[english], exact=True)

    def press(self, *labels):
        for english in labels:
            self.page.get_by_role("button", name=self._messages[english], exact=True).last.click()

    def look_into(self, *labels):
        for english in labels:
            self.press(english)
            self.close_dialog()

    def close_dialog(self):
        self.find("dialog .close").click()

    def look_round_the_table(self):
        self.look_into("Rule chart and glossary", "Invite", "Rules", "Shoe", "Settings")

    def play_a_tournament(self, look=lambda page: None):
        self._casino.offer("tournament", "tournament", coups=2, playoff_coups=0)
        self.go(f"/tables/{self._casino.host().open(rules='tournament', computers=2)}")
        self.press("Start")
        for _ in range(2):
            self.press("Hint")
            self.find(".hinted-bets button").click()
            look(self.page)
            self.find(".deal:not([hidden])").click()
            self.see("Turn cards")
            reveal = self.find(".deal:last-child")
            while reveal.is_visible():
                reveal.dispatch_event("click")
        self.see("Rematch")
        look(self.page)


@pytest.fixture(autouse=True)
def page_that_takes_every_press(tmp_path, monkeypatch):
    """Leave out the guard on presses, whose pauses would double the time that these tests take."""
    static = shutil.copytree(app._STATIC, tmp_path / "static")
    (static / "js/presses.js").write_text("export function guardPresses() {}")
    monkeypatch.setattr(app, "_STATIC", static)


@pytest.fixture
def tour(pseudo, casino, visit):
    tour = Tour(casino, visit, pseudo)
    yield tour
    visit.forgive("Failed to load resource")


def check(tour, allowed=""):
    expect(tour.page.locator("html")).to_have_attribute("lang", "en-XA")
    text = "\n".join(sorted(tour.shown))
    assert bare_english(DATE.sub("", TO_BE_TYPED.sub("", text)), f"{ALLOWED} {allowed}") == {}


def test_the_lobby_and_an_invitation(casino, tour):
    host = casino.host()
    host.sit(code := host.open()).act(bet(banker="40"))
    casino.guest(code, "Ann").open(rules="ez")
    page = tour.start()
    tour.go("/")
    for variant in page.locator(".variants label").all():
        variant.click()
    tour.look_into("Close")
    tour.find("nav button").click()
    tour.close_dialog()
    for new_table in page.locator(".room .buttons button:last-child").all():
        new_table.click()
        tour.field("Smallest stake").fill("0")
        tour.press("Open the table")
        tour.find(".fault:not(:empty)")
        tour.close_dialog()

    tour.start(signed_in=False)
    for path in ("/", "/tables/" + "0" * 32, f"/tables/{code}"):
        tour.go(path)
    tour.field("Your name").fill("Cy")
    tour.press("Take a seat", "Stand up")
    tour.see("Take a seat")
    tour.go("/")
    tour.look_into("Leave")
    check(tour)


def test_punto_banco_with_a_refusal_and_a_lost_connection(casino, tour, stack_shoes):
    stack_shoes(BANKER_WINS + TIE + BANKER_WINS)
    code = casino.host().open(rules="no-commission", computers=2)
    page = tour.start()
    tour.go(f"/tables/{code}")
    tour.press("Exact edges")
    tour.find(".edge[title]")
    tour.look_round_the_table()
    for name in ("banker", "tie"):
        spot(page, name).click()
    tour.press("Deal", "Turn cards")
    tour.see("Last round")
    tour.press("Rebet & deal", "Turn cards")
    tour.see("Redeal")
    tour.press("Skip")
    tour.see("Last round")
    page.keyboard.type("6ppp")
    tour.find(".toasts p")
    casino.stop()
    tour.see("The line has dropped. Reconnecting…")
    tour.press("Clear")
    tour.see("The line is down, so that was not sent.")
    casino.start()
    tour.find(".offline:empty")
    check(tour)


@pytest.mark.parametrize("rules", ["chemin-de-fer", "banque"])
def test_a_french_game(casino, tour, rules):
    code = casino.host().open(rules=rules, computers=3)
    page = tour.start()
    tour.go(f"/tables/{code}")
    tour.look_round_the_table()
    while page.locator(".log .coup").count() < 3:
        answer = tour.find(FIRST_ANSWER)
        if answer.get_attribute("data-choice"):
            tour.press("Hint")
            tour.find(".advice p")
        answer.click()
    check(tour)


def test_a_tournament(tour):
    tour.start()
    tour.play_a_tournament()
    tour.look_round_the_table()
    tour.press("Rematch")
    tour.see("Coups left")
    tour.look_into("Stand up")
    tour.go("/history")
    check(tour)


def test_history_with_a_replay_and_a_shoe_check(casino, tour):
    page = tour.start()
    tour.go("/history")
    host = casino.host()
    host.sit(host.open(rules="banque")).play_one_french_coup()
    seat = host.sit(host.open())
    for _ in range(3):
        seat.act(bet(banker="5", tie="5"), READY)
    seat.act({"type": "shuffle"})
    tour.go("/history")
    tour.press("Check finished shoes")
    tour.find(".checks .verified")
    replays = page.locator(".coups button")
    for replay in (replays.first, replays.last):
        replay.click()
        tour.press("Skip to the end")
        tour.close_dialog()
    with page.expect_download() as download:
        tour.find("a[download]").click()
    assert download.value.url.endswith("export.csv?lang=en-XA")
    check(tour)


def test_each_lesson_and_drill_and_the_exam(tour, monkeypatch):
    tour.start()
    for name, activity in ACTIVITIES.items():
        tour.go(f"/learn/{name}")
        if activity.kind == "exam":
            tour.press("Start the clock")
            tour.find("#prompt")
            monkeypatch.setattr("baccarat.training.course.EXAM_SECONDS", 0)
            tour.press("Skip")
            tour.see("Your progress")
        else:
            tour.look_into("Rule chart and glossary")
            tour.press("I don't know")
            tour.see("Next")
    tour.go("/learn")
    tour.see("Not passed")
    tour.look_into("Start afresh…")
    check(tour)


@pytest.fixture
def jobs_on_a_thread(monkeypatch):
    """Another process would not find this test's catalogue."""

    async def steps(_, player, job):
        replies = iter(job())
        while reply := await asyncio.to_thread(next, replies, None):
            yield reply

    monkeypatch.setattr(WorkerProcesses, "steps", steps)


def test_the_lab_and_autoplay(tour, jobs_on_a_thread):
    page = tour.start()
    own = '["dragon-7-count",{"road":"small-road","mark":"red"},{"pattern":"B:P","on_win":"1,2"}]'
    for view in (
        "odds?seen=9h&bet=tie&all=yes",
        "odds?compare=ez&bet=banker",
        "design?target_edge=5%",
        'design?pays=[{"when":{"has":{"hand":"both","rank":7},"same":{"hand":"both"}},"odds":1}]',
        "counting?shoes=50&method=tags",
        "best-play",
        "best-play?game=banque",
        f"strategy?sessions=30&systems={own}",
        "strategy?sessions=30",
    ):
        tour.go(f"/lab/{view}")
        page.wait_for_selector(".lead:is([data-state=done], [data-state=refused])", timeout=300_000)
    tour.press("Step through a session", "Next coup")
    tour.close_dialog()
    tour.press("Autoplay it", "Start")
    tour.find(".autoplay small")
    page.keyboard.press("Escape")
    tour.find(".toasts p")
    tour.shown = {text for text in tour.shown if not text.startswith("baccarat ")}
    check(
        tour, allowed="late-nine Late nine late-nine.toml custom.toml custom-2.toml Kd BBB shuffle"
    )


def test_the_scorecard_with_an_audit_and_a_refused_record(tour, jobs_on_a_thread):
    tour.start()
    tour.go("/scorecard")
    tour.press("tie", "player pair", "banker", "tie", "player", "New shoe")
    tour.find(".audit h2")
    tour.press("Clear all", "Open a record")
    header = "player,banker,winner\n"
    misdeals = header + "2h 2d,Kc 7s,banker\n" * 21
    tour.field("Paste a record").fill(misdeals)
    tour.press("Read it", "Show more faults")
    tour.field("Paste a record").fill("1,0,1,2")
    tour.press("Read it")
    tour.find(".fault:not(:empty)")
    check(tour, allowed=f"{header} UTF-8 cards ask skip")


def test_the_page_goes_on_in_english_if_it_cannot_get_its_language(tour):
    page = tour.start()
    page.route("**/api/language?*", lambda route: route.abort())
    tour.go("/")
    expect(page.get_by_role("heading", name="Choose your table")).to_be_visible()
