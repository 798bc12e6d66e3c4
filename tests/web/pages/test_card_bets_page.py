"""A printed card, a stake that can lose nine times itself, and a crowded felt, in Chromium."""

import pytest
from playwright.sync_api import expect

from baccarat import Rules
from baccarat.game.rules.punto_banco import known_bets
from tests.web.pages.playing import balance, face_up, log, menu, press, sit_down, spot

pytestmark = pytest.mark.wide


def choose(page, title):
    page.get_by_role("button", name="More bets").click()
    page.get_by_role("dialog").get_by_text(title, exact=True).click()


def test_a_crowded_felt_shows_your_own_stakes_first(casino, visit, inspect):
    casino.offer("punto-banco", "every-bet", bets=known_bets(Rules.load()))
    page = sit_down(visit, casino, casino.host().open(rules="every-bet", computers=0))
    for total in range(7):
        choose(page, f"Tie {total}")
        expect(balance(page)).to_have_text(f"{975 - 25 * total}.00")
    expect(page.locator(".side-bets .pile.own b")).to_have_text([*["25"] * 5, "50"])
    page.get_by_role("button", name="More bets").click()
    expect(page.get_by_role("dialog").get_by_text("Your stake: 25")).to_have_count(7)
    inspect(page)


@pytest.mark.parametrize("phone", [False, True])
def test_what_can_be_lost_is_set_aside(casino, visit, inspect, stack_shoes, phone):
    stack_shoes("9h 2c Kd 3s")
    casino.offer("punto-banco", "every-bet", bets=known_bets(Rules.load()))
    code = casino.host().open(rules="every-bet", computers=0)
    page = sit_down(visit, casino, code, phone=phone, squeeze=False)
    choose(page, "Banker cow cow")
    expect(balance(page)).to_have_text("775.00")
    page.reload()
    expect(page.get_by_text("200 more is set aside").first).to_be_attached()
    inspect(page)
    press(page, "Double")
    press(page, "Double")
    expect(balance(page)).to_have_text("100.00")
    spot(page, "banker-cow-cow").click()
    expect(page.get_by_text("That can lose 225.00")).to_be_visible()
    press(page, "Deal")
    expect(log(page)).to_contain_text("loses 900.00 (Player wins on 9)")
    expect(balance(page)).to_have_text("100.00")


def test_seven_up(casino, visit, inspect):
    page = sit_down(visit, casino, casino.host().open(rules="seven-up", computers=0), squeeze=False)
    spot(page, "super-sevens").click()
    press(page, "Deal")
    expect(log(page)).to_contain_text("25.00 on Super sevens")
    assert face_up(page, "player")[0] == "the printed 7"
    inspect(page)
    menu(page, "History")
    press(page, "Replay coup 1 of shoe 1")
    expect(page.get_by_role("dialog")).to_contain_text("Super sevens")
    page.keyboard.press("Escape")
    press(page, "Check finished shoes")
    expect(page.get_by_text("1 shoe verified, 0 failed")).to_be_visible()
