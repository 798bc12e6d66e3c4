"""Punto banco in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.pages.playing import (
    balance,
    bets_are_open,
    face_up,
    join,
    log,
    menu,
    press,
    sit_down,
    spot,
    type_keys,
)
from tests.web.traffic import leaks

BANKER_WINS = "2c Kd 3h 7s Qd "
TIE = "7c 7d Kh Ks "
BEADS = '[data-road="bead_plate"] .mark'
SQUEEZABLE = "playing-card[squeezable]"


def test_two_clicks_to_bet_and_a_squeeze_by_mouse(casino, visit, inspect, stack_shoes):
    stack_shoes(BANKER_WINS)
    page = visit(casino.link, motion="no-preference", sound=True)
    expect(page.get_by_text("1,000.00")).to_be_visible()
    inspect(page)
    press(page, "Play Punto banco")
    spot(page, "banker").click()
    expect(balance(page)).to_have_text("975.00")
    press(page, "Deal")

    cards = page.locator(SQUEEZABLE)
    expect(cards).to_have_count(2)
    inspect(page)
    cards.first.hover(position={"x": 8, "y": 8})
    box = cards.first.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 3)
    expect(page.locator("playing-card[bent]")).to_have_count(1)
    assert (face_up(page, "player"), face_up(page, "banker")) == (["2 of clubs", "3 of hearts"], [])
    page.mouse.move(box["x"] + 2 * box["width"], box["y"] + 2 * box["height"])
    page.mouse.up()
    assert face_up(page, "banker") == ["king of diamonds"]
    # Nothing gives the result away while a card is down.
    assert (balance(page).inner_text(), page.locator(BEADS).count()) == ("975.00", 0)
    assert "wins" not in log(page).inner_text()

    cards.click()
    expect(balance(page)).to_have_text("1,023.75")
    expect(log(page)).to_contain_text("Player has 5: Player draws")
    expect(spot(page, "banker")).to_contain_text("25.00 less 1.25 commission")
    expect(page.locator(BEADS)).to_have_count(1)
    inspect(page)


@pytest.mark.wide
def test_the_keyboard_does_everything(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS + TIE)
    page = sit_down(visit, casino, casino.host().open())
    bets_are_open(page)
    for keys, left in [
        ("2p4b", "895.00"), ("x", "790.00"), ("u", "895.00"), ("u", "995.00"),
        ("c", "1,000.00"), ("3b1t", "974.00"),
    ]:  # fmt: skip
        type_keys(page, keys)
        expect(balance(page)).to_have_text(left)
    type_keys(page, "d")
    expect(page.locator(SQUEEZABLE).first).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect(page.locator("playing-card[bent]")).to_have_count(1)
    page.keyboard.press("Enter")
    page.keyboard.type("s" * 7)
    expect(balance(page)).to_have_text("1,022.75")
    bets_are_open(page)
    type_keys(page, "r")
    expect(balance(page)).to_have_text("996.75")
    page.keyboard.type("c")
    expect(balance(page)).to_have_text("1,022.75")
    page.keyboard.type("f")
    expect(page.locator(BEADS)).to_have_count(2)
    page.keyboard.type("e")
    expect(spot(page, "tie")).to_contain_text("Edge ")


def test_a_reload_a_second_tab_and_a_restart_in_mid_coup(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS)
    page = sit_down(visit, casino, casino.host().open())
    spot(page, "banker").click()
    expect(balance(page)).to_have_text("975.00")
    page.reload()
    expect(spot(page, "banker")).to_contain_text("Your stake: 25")
    press(page, "Deal")
    page.locator(SQUEEZABLE).nth(1).click()

    page.reload()
    tab = page.context.new_page()
    tab.goto(page.url)
    for each in (page, tab):
        expect(each.locator(SQUEEZABLE)).to_have_count(1)
        assert face_up(each, "banker") == ["7 of spades"]
        assert (balance(each).inner_text(), each.locator(BEADS).count()) == ("975.00", 0)
        expect(spot(each, "banker")).to_contain_text("Your stake: 25")

    casino.stop()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.locator(SQUEEZABLE).click()
    for each in (page, tab):
        expect(balance(each)).to_have_text("1,023.75")
    casino.start()
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
    spot(page, "player").click()
    for each in (page, tab):
        expect(balance(each)).to_have_text("998.75")


def test_a_phone_squeezes_by_touch_through_a_redeal(casino, visit, inspect, stack_shoes):
    stack_shoes(TIE + "2c Kd 3h 6s Qd")
    page = sit_down(visit, casino, casino.host().open(rules="no-commission"), phone=True)
    spot(page, "banker").tap()
    deal = page.get_by_role("button", name="Deal", exact=True)
    expect(deal).to_be_in_viewport(ratio=1)
    deal.tap()
    cards = page.locator(SQUEEZABLE)
    expect(cards).to_have_count(2)
    box = cards.first.bounding_box()
    touch = page.context.new_cdp_session(page)
    for kind, height in (("touchStart", 0.95), ("touchMove", 0.5), ("touchMove", -0.4)):
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + height * box["height"]}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(cards).to_have_count(1)
    cards.tap()

    expect(page.locator(".placard")).to_have_text("Redeal")
    expect(cards).to_have_count(2)
    expect(balance(page)).to_have_text("975.00")
    press(page, "Turn cards")
    expect(balance(page)).to_have_text("1,012.50")
    inspect(page)


def test_the_burn_the_cut_card_and_the_last_coup(casino, visit):
    # The cut card stands right behind the longest burn.
    casino.offer("punto-banco", "short", decks=1, cut_card=41)
    page = sit_down(visit, casino, casino.host().open(rules="short"))
    burned = page.locator(".burned playing-card")
    expect(burned.first).to_be_visible()
    rank = burned.first.get_attribute("aria-label").split()[0]
    assert burned.count() == 1 + (1 if rank == "ace" else int(rank) if rank.isdigit() else 10)

    coups = 0
    while not page.get_by_text("Last coup", exact=True).is_visible():
        press(page, "Free hand")
        expect(page.locator(BEADS)).to_have_count(coups := coups + 1)
    press(page, "Free hand")
    expect(log(page)).to_contain_text("Shoe 1 is over")
    press(page, "New shoe")
    expect(page.locator(BEADS)).to_have_count(0)
    expect(burned.first).to_be_visible()


def test_two_browsers_at_one_table(casino, visit, inspect):
    casino.offer("punto-banco", "one-deck", decks=1, seats=2)
    host = casino.host()
    code = host.open(rules="one-deck", turn_seconds=600)
    page = sit_down(visit, casino, code, squeeze=False)
    menu(page, "Invite")
    expect(page.get_by_label("This table's link")).to_have_value(f"{casino.address}/tables/{code}")
    page.keyboard.press("Escape")
    name = "<img src=x onerror=alert(1)>"
    friend = join(visit, casino, code, name, phone=True, squeeze=False)
    expect(page.locator(".plate b").last).to_have_text(name)
    watcher = join(visit, casino, code, "Cy")
    expect(watcher.get_by_text("Watching: the table is full")).to_be_visible()

    spot(friend, "player").tap()
    press(friend, "Ready")
    expect(page.get_by_role("timer")).to_contain_text("Your turn")
    expect(spot(page, "player").locator(".pile")).to_have_count(1)
    inspect(page)
    spot(page, "banker").click()
    press(page, "Ready")
    pages = (page, friend, watcher)
    for each in pages:
        expect(each.locator(BEADS)).to_have_count(1)
    assert face_up(page, "banker") == face_up(friend, "banker") == face_up(watcher, "banker")

    heard = [list(visit.heard[each]) for each in pages]
    host.http.delete(f"/api/tables/{code}").raise_for_status()
    expect(friend.get_by_text("This table has been closed")).to_be_visible()
    (shoe,) = shoes = host.get("history/export.json")["tables"][0]["shoes"]
    assert len(shoe["contributions"]) >= 1
    assert all(shoe["coups"][0]["banker"][0] in str(messages) for messages in heard)
    assert [leaks(messages, shoes) for messages in heard] == [[], [], []]


def test_a_refused_bet_says_why_and_a_broke_player_takes_more_chips(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS)
    page = sit_down(visit, casino, casino.host().open(), squeeze=False)
    bets_are_open(page)
    type_keys(page, "6pp")
    expect(page.get_by_role("alert")).to_have_text("That takes 1,000.00, and you have 0.00.")
    press(page, "Deal")
    press(page, "More chips")
    expect(balance(page)).to_have_text("1,000.00")


@pytest.mark.wide
@pytest.mark.parametrize("phone", [False, True])
def test_the_tables_dialogs_are_accessible(casino, visit, inspect, phone):
    page = sit_down(visit, casino, casino.host().open(computers=6), phone=phone)
    bets_are_open(page)
    inspect(page)
    for name in ("Invite", "Rules", "Shoe", "Settings"):
        menu(page, name)
        expect(page.get_by_role("dialog")).to_be_visible()
        inspect(page)
        press(page, "Close")
