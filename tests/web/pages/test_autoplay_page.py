"""Autoplay in Chromium: it plays its coups, and anything at all ends it."""

import pytest
from playwright.sync_api import expect

from tests.web.pages.playing import balance, menu, press, sit_down, spot

pytestmark = pytest.mark.wide

BANKER_WINS, PLAYER_WINS = "2c Kd 3h 7s Qd ", "9c 2d Kh 3s "
HIDE = """Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"))"""
NOTE_THE_WIDTHS = """window.widths = new Set();
    setInterval(() => widths.add(document.documentElement.scrollWidth), 4)"""


def test_from_the_lab_to_the_table(casino, visit, stack_shoes, inspect):
    stack_shoes(PLAYER_WINS + BANKER_WINS)
    page = visit(casino.link, phone=True)
    settings = 'sessions=20&unit=20&table_max=40&systems=[{"on_loss":"1,3"}]'
    page.goto(f"{casino.address}/lab/strategy?{settings}")
    press(page, "Autoplay it")
    page.get_by_label("Coups to play").fill("two")
    press(page, "Start")
    expect(page.locator("dialog .fault")).to_contain_text("takes 1 to 1,000")
    inspect(page)
    page.get_by_label("Coups to play").fill("2")
    press(page, "Start")
    expect(page.locator(".toasts")).to_contain_text("all its coups. 2 coups played: +18.00.")
    expect(balance(page)).to_have_text("1,018.00")
    page.reload()
    expect(balance(page)).to_have_text("1,018.00")
    expect(page.locator("dialog, .autoplay")).to_have_count(0)


def test_cards_in_flight_do_not_widen_a_phones_page(casino, visit):
    page = sit_down(visit, casino, casino.host().open(), phone=True, squeeze=False)
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(NOTE_THE_WIDTHS)
    menu(page, "Autoplay")
    page.get_by_label("Deal quickly").check()
    press(page, "Start")
    expect(page.locator(".autoplay")).to_contain_text("1 coup played")
    assert page.evaluate("[...widths]") == [page.viewport_size["width"]]


def tap_a_spot(page):
    box = spot(page, "tie").bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)


@pytest.mark.parametrize(
    "interrupt",
    [
        tap_a_spot,
        lambda page: page.keyboard.press("t"),
        lambda page: page.evaluate(HIDE),
        lambda page: page.evaluate("dispatchEvent(new Event('offline'))"),
    ],
    ids=["a tap", "a key", "a hidden tab", "a lost line"],
)
def test_it_ends_and_stakes_no_more(casino, visit, stack_shoes, interrupt):
    stack_shoes(BANKER_WINS * 20)
    page = sit_down(visit, casino, casino.host().open(), phone=True, squeeze=False)
    menu(page, "Autoplay")
    press(page, "Start")
    expect(page.locator(".autoplay")).to_contain_text("1 coup played")
    interrupt(page)
    expect(page.locator(".autoplay")).to_have_count(0)
    expect(spot(page, "banker")).to_be_enabled()
    rounds = casino.query("SELECT bet FROM bets")
    page.wait_for_timeout(1500)
    assert casino.query("SELECT bet FROM bets") == rounds == [("banker",)] * len(rounds)
    expect(balance(page)).to_have_text(f"{1000 + 9.5 * len(rounds):,.2f}")
