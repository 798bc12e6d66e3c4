"""What a table shows follows from its latest view and the cards turned, and from nothing else."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.web.clients import READY, bet, eventually
from tests.web.pages.playing import (
    balance,
    bets_are_open,
    click,
    face_up,
    join,
    log,
    menu,
    press,
    sit_down,
    spot,
)

pytestmark = pytest.mark.wide

BANKER_WINS, PLAYER_WINS, TIE = "2c Kd 3h 7s Qd ", "9c 7d Kh Ks ", "7c 7d Kh Ks "
BEADS = '[data-road="bead_plate"] .bead'
SQUEEZABLE = "playing-card[squeezable]"
# Null while cards are moving. The clock and what only screen readers are told are left out.
WHAT_IS_SHOWN = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const shown = (selector) => all(selector).filter((each) => each.checkVisibility());
    const marks = ["aria-label", "aria-disabled", "won", "asked", "playing", "squeezable"];
    const isDealing = shown(".deal").some((button) => button.textContent === "Skip");
    if (isDealing || !shown(".felt").length) return null;
    return {
        words: shown(".felt > :not(.clock), .controls, .scoreboard, .log, .choices, .missed")
            .map((each) => each.innerText ?? ""),
        states: shown("card-hand, playing-card, .plate, .window, main button")
            .map((each) => marks.map((name) => each.getAttribute(name))),
    };
}"""


def reloaded(page, twin):
    """Opens the page anew in another browser, with a copy of all that this one remembers."""
    twin.goto(page.url.partition("/tables")[0])
    stored = page.evaluate("({...localStorage})")
    twin.evaluate("stored => { localStorage.clear(); Object.assign(localStorage, stored) }", stored)
    twin.goto(page.url)


def check_a_reload_shows_the_same(page, twin):
    eventually(lambda: page.evaluate(WHAT_IS_SHOWN))
    reloaded(page, twin)
    shown = []

    def agree():
        shown[:] = (each.evaluate(WHAT_IS_SHOWN) for each in (page, twin))
        return shown[0] and shown[0] == shown[1]

    try:
        eventually(agree)
    except AssertionError:
        assert shown[1] == shown[0]
        raise


def let_the_friend_act(friend, random):
    if friend.catch_up().table["kind"] == "punto-banco":
        friend.act(*random.sample([bet(player="10"), bet(tie="5")], 1), READY)
    elif friend.you["question"]:
        friend.answer()
    else:
        friend.act({"type": "contribute", "text": "any other message"})


def let_the_player_act(page, random):
    usable = ':not([aria-disabled="true"]):visible'
    choices = [SQUEEZABLE, ".deal", ".answers .primary", '[data-choice]:not([data-choice="no"])']
    if page.locator(".spot").count() and not page.locator(".own").count():
        choices = [SQUEEZABLE, ".main-bets .spot", ".deal"]
    for selector in choices:
        if controls := page.locator(selector + usable).all():
            click(random.choice(controls))
            return


@pytest.mark.parametrize("rules", ["no-commission", "chemin-de-fer", "banque"])
def test_at_any_point_a_reloaded_page_shows_what_the_open_one_does(
    casino, visit, stack_shoes, rules
):
    if rules == "no-commission":
        stack_shoes(BANKER_WINS, last_coup=TIE)
    else:
        stack_shoes("2c Kd 3h 3s 2d 9c 4h 5s Ad 3c Ks 2h 6d")
    code = casino.host().open(rules=rules, computers=0, turn_seconds=600)
    page, twin = sit_down(visit, casino, code), visit(casino.link)
    friend = casino.guest(code, "Ann").sit(code)
    random = Random(rules)
    for _ in range(14):
        let_the_friend_act(friend, random)
        check_a_reload_shows_the_same(page, twin)
        let_the_player_act(page, random)
        page.wait_for_timeout(random.choice([0, 100]))
    check_a_reload_shows_the_same(page, twin)
    assert len(friend.catch_up().events("coup-dealt") + friend.events("showdown")) >= 2


def test_a_banker_who_waits_sees_the_table_go_on_and_can_still_turn(casino, visit, stack_shoes):
    stack_shoes("2c Kd 3h 3s 4d 9c")
    code = casino.host().open(rules="chemin-de-fer", computers=0, turn_seconds=600)
    page = sit_down(visit, casino, code)
    punter = casino.guest(code, "Ann").sit(code)
    press(page, "Open the bank")
    punter.choose("stake", "10")
    click(page.locator(SQUEEZABLE).first)
    punter.choose("draw")
    for _ in ("open", "reloaded"):
        expect(page.locator(".plate[asked] b")).to_have_text("You")
        expect(log(page)).to_contain_text("Ann draws a 4")
        expect(page.locator(SQUEEZABLE)).to_have_count(1)
        assert (face_up(page, "punter"), face_up(page, "banker")) == (
            ["4 of diamonds"], ["king of diamonds"],
        )  # fmt: skip
        page.reload()
    press(page, "Turn cards")
    expect(page.get_by_text("You have 3, and may choose.").first).to_be_visible()


def test_the_croupier_speaks_of_no_card_that_is_still_face_down(casino, visit, stack_shoes):
    stack_shoes("9c 2d 3h Kc 3d Ks")
    code = casino.host().open(rules="banque", computers=0, turn_seconds=600)
    page = sit_down(visit, casino, code)
    punter = casino.guest(code, "Ann").sit(code)
    press(page, "Bid")
    punter.choose("no")
    punter.choose("stake", "10")
    expect(log(page)).to_contain_text("shows a natural 9")
    assert (len(face_up(page, "right")), face_up(page, "banker")) == (2, [])


@pytest.mark.parametrize("tie_ends_the_shoe", [False, True])
def test_a_redeal_shows_its_tie_paid_and_on_the_roads(
    casino, visit, stack_shoes, tie_ends_the_shoe
):
    if tie_ends_the_shoe:
        stack_shoes(BANKER_WINS, last_coup=TIE)
    else:
        stack_shoes(BANKER_WINS + TIE + BANKER_WINS)
    host = casino.host()
    host.sit(code := host.open(rules="no-commission")).act(bet(banker="16.40"), READY)
    page = sit_down(visit, casino, code)
    expect(balance(page)).to_have_text("1,016.40")
    page.evaluate(
        """new MutationObserver(() => window.boards = [...window.boards ?? [],
            document.querySelector('[data-road="bead_plate"] svg').textContent])
        .observe(document.querySelector(".scoreboard"), { subtree: true, childList: true })"""
    )
    host.sit(code).act(bet(banker="25", player="5", tie="5"), READY)
    expect(balance(page)).to_have_text("981.40")
    press(page, "Turn cards")
    expect(page.locator(".placard")).to_have_text("Redeal")
    assert "BT" in page.evaluate("boards")
    for _ in ("open", "reloaded"):
        expect(page.locator(SQUEEZABLE)).to_have_count(2)
        expect(page.locator(".purse")).to_contain_text("Balance1,026.40On the felt30.00")
        expect(page.locator(BEADS)).to_have_text([] if tie_ends_the_shoe else ["B", "T"])
        page.reload()


def test_the_lobby_and_history_keep_a_squeeze_secret(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS)
    page = sit_down(visit, casino, casino.host().open())
    spot(page, "banker").click()
    press(page, "Deal")
    expect(page.locator(SQUEEZABLE)).to_have_count(2)
    menu(page, "Lobby")
    expect(page.locator(".greeting")).to_contain_text("You have 975.00 in chips. Another 25.00")
    menu(page, "History")
    click(page.get_by_role("link", name="Back to the table"))
    press(page, "Turn cards")
    expect(balance(page)).to_have_text("1,023.75")
    menu(page, "History")
    expect(page.locator(".figures")).to_contain_text("1,023.75")


def test_computer_players_results_stay_beside_their_next_bets(casino, visit, stack_shoes):
    stack_shoes(PLAYER_WINS)
    page = sit_down(visit, casino, casino.host().open(computers=2))
    press(page, "Free hand")
    expect(page.locator(".seats .net")).to_have_count(2)
    expect(page.locator(".seats small", has_text="Bets")).to_have_count(2)
    expect(log(page)).to_contain_text("Owl ")
    expect(page.locator(".seats .net")).to_have_count(2)


def test_a_friend_who_comes_back_is_told_of_her_stake(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS + PLAYER_WINS)
    casino.restart(reconnecting=0)
    host = casino.host()
    seat = host.sit(code := host.open())
    page = join(visit, casino, code, "Ann")
    spot(page, "banker").click()
    expect(balance(page)).to_have_text("975.00")
    page.goto("about:blank")
    for turn in (2, 3):
        seat.act(READY)
        seat.until(lambda turn=turn: seat.table["turn"] == turn)
    page.go_back()
    notice = page.get_by_text("While you were away, the 25.00 that you had at stake won 23.75.")
    expect(notice).to_be_visible()
    press(page, "OK")
    page.reload()
    bets_are_open(page)
    expect(notice).to_be_hidden()


def test_undo_brings_back_one_chip_that_was_cleared(casino, visit):
    page = sit_down(visit, casino, casino.host().open())
    spot(page, "banker").click()
    for name, left in [("Clear", "1,000.00"), ("Undo", "975.00"), ("Undo", "1,000.00")]:
        press(page, name)
        expect(balance(page)).to_have_text(left)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
