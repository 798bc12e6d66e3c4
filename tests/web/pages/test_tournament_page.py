"""A tournament in the browser."""

import pytest
from playwright.sync_api import expect

from tests.samples import BANKER_WINS, PLAYER_WINS
from tests.web.clients import READY, bet
from tests.web.pages.playing import balance, click, join, menu, press, sit_down, spot, type_keys

pytestmark = pytest.mark.wide


def row(page, name):
    return page.locator(".standings tr", has=page.get_by_role("rowheader", name=name))


def main_button(page):
    return page.locator("button.deal:not([hidden])")


def with_bo(visit, casino, coups=2, **options):
    code = casino.host().open(rules="tournament", computers=0, coups=coups, turn_seconds=600)
    page = sit_down(visit, casino, code, **options)
    expect(page.locator(".dealer-line")).to_contain_text("This game takes two.")
    bo = casino.guest(code, "Bo").sit(code)
    press(page, "Start")
    bo.until(lambda: bo.table["under_way"])
    return page, bo


def bets(seat, **stakes):
    seat.catch_up().until(lambda: seat.you["seat"] in seat.table["awaited"])
    seat.act(bet(**stakes))


@pytest.mark.parametrize("phone", [False, True])
def test_from_the_lobby_to_a_rematch(casino, visit, inspect, phone):
    page = visit(casino.link, phone=phone, squeeze=False)
    press(page, "New table of Tournament")
    page.get_by_label("Coups to play").fill("1")
    page.get_by_label("Computer players").select_option("6")
    press(page, "Open the table")
    press(page, "Start")
    expect(page.locator(".standings header")).to_have_text("Coup 1 of 11 coup left")
    expect(page.locator(".standings").get_by_text("Secret bet")).to_have_count(6)
    expect(row(page, "You")).to_contain_text("Your turn")
    inspect(page)
    press(page, "Hint")
    expect(page.get_by_role("dialog")).to_contain_text("all equally likely")
    inspect(page)
    click(page.locator(".hinted-bets button").last)
    click(main_button(page))

    podium, hint = page.get_by_label("Podium"), page.get_by_role("button", name="Hint")
    expect(hint).to_be_disabled()
    while not podium.is_visible():  # There may be a play-off.
        page.wait_for_timeout(100)
        if page.get_by_role("button", name="Hint", disabled=False).is_visible():
            type_keys(page, "bd")
    expect(podium.get_by_role("listitem")).to_have_count(3)
    expect(page.locator(".standings polyline")).to_have_count(7)
    inspect(page)
    page.reload()
    expect(podium).to_be_visible()
    page.get_by_role("button", name="Rematch").dblclick()
    expect(row(page, "You")).to_contain_text("Your turn10,000")
    expect(podium).to_have_count(0)
    menu(page, "History")
    expect(page.get_by_role("group", name="Tournaments").locator("tbody tr")).to_have_count(1)


def test_a_bet_is_made_up_in_the_browser_and_outlasts_a_reload(casino, visit):
    page, bo = with_bo(visit, casino)
    expect(main_button(page)).to_be_disabled()
    for name in ("player", "player", "tie", "banker"):
        click(spot(page, name))
    expect(spot(page, "banker")).to_contain_text("Your stake: 200")
    expect(spot(page, "player")).not_to_contain_text("Your stake")
    page.reload()
    expect(main_button(page)).to_have_text("Bet 300 Banker, Tie")
    type_keys(page, "cm")
    expect(main_button(page)).to_have_text("Bet 5,000 Banker")
    click(spot(page, "banker"))
    expect(page.get_by_role("alert")).to_have_text("The most that you can bet on Banker is 5,000.")
    type_keys(page, "99\n")
    expect(page.get_by_role("alert")).to_contain_text("100")
    assert bo.catch_up().events("bet-made") == []
    type_keys(page, "1234p")
    type_keys(page, "d")
    expect(row(page, "Bo")).to_contain_text("Deciding…")
    assert [each["stakes"] for each in bo.catch_up().events("bet-made")] == [{"player": "1234.00"}]
    expect(spot(page, "banker")).to_be_disabled()


def test_the_standings_wait_for_the_cards_even_after_a_reload(casino, visit, stack_shoes):
    stack_shoes(f"{PLAYER_WINS} {BANKER_WINS}")
    page, bo = with_bo(visit, casino)
    type_keys(page, "500p\n")
    bets(bo, banker="300")
    bets(bo, banker="4321")
    for _ in range(2):
        expect(main_button(page)).to_have_text("Turn cards")
        expect(balance(page)).to_have_text("10,000.00")
        expect(row(page, "Bo")).to_have_text("1Bo300 on Banker10,000")
        page.reload()
    press(page, "Turn cards")
    expect(row(page, "Bo")).to_have_text("2BoSecret bet9,700")
    click(main_button(page).filter(has_text="Rebet 500 Player"))
    expect(row(page, "Bo")).to_contain_text("4,321 on Banker")
    expect(page.get_by_label("Podium")).to_have_count(0)
    press(page, "Turn cards")
    expect(page.locator(".dealer-line")).to_have_text(
        "Bo wins the tournament, with 13,804.95. You finish in place 2 of 2."
    )


def test_giving_up_is_asked_twice_and_a_latecomer_watches(casino, visit):
    page, bo = with_bo(visit, casino, coups=5)
    cy = join(visit, casino, page.url.rpartition("/")[2], "Cy", phone=True)
    expect(cy.get_by_role("button", name="Watching until the next tournament")).to_be_disabled()
    expect(row(cy, "Host")).to_contain_text("Deciding…")
    menu(page, "Stand up")
    page.keyboard.press("Escape")
    assert bo.catch_up().table["under_way"]
    menu(page, "Stand up")
    press(page, "Give up")
    expect(row(cy, "Host")).to_contain_text("Gave up")
    expect(main_button(cy)).to_have_text("Rematch")
    expect(row(cy, "You")).to_have_count(0)
    bo.catch_up().act(READY)
    expect(row(cy, "You")).to_contain_text("10,000")


def test_cards_left_face_down_turn_while_most_of_the_next_turn_is_left(casino, visit, stack_shoes):
    stack_shoes(PLAYER_WINS)
    casino.restart(a_clock_second=100)
    code = casino.host().open(rules="tournament", computers=0, coups=2, turn_seconds=15)
    page, bo = sit_down(visit, casino, code), casino.guest(code, "Bo").sit(code)
    press(page, "Start")
    expect(row(page, "You")).to_contain_text("Your turn")
    type_keys(page, "500p\n")
    bets(bo, banker="300")
    expect(main_button(page)).to_contain_text("Rebet 500")
    expect(page.get_by_role("timer")).not_to_have_attribute("urgent", "")
