"""On a phone, either way up, all that a coup needs is in sight, legible and uncovered."""

import pytest
from playwright.sync_api import expect

from tests.web.clients import READY
from tests.web.pages.playing import balance, click, press, sit_down, spot

pytestmark = pytest.mark.wide

PHONES = [(390, 844), (844, 390), (320, 568), (375, 667), (667, 375)]
# Of the elements asked for, those that leave the window or meet something that lies on top.
OUT_OF_SIGHT = """([selector, covers]) => {
    const shown = (query) => [...document.querySelectorAll(query)]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    if (!shown(selector).length) return [`nothing is ${selector}`];
    return shown(selector).filter((each) => {
        const box = each.getBoundingClientRect();
        return box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth
            || shown(covers).some((cover) =>
                !cover.contains(each) && meet(box, cover.getBoundingClientRect()));
    }).map((each) => each.outerHTML.slice(0, 90));
}"""
SMALL_TEXT = """() => [...document.querySelectorAll("body *:not(svg, svg *)")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeValue?.trim()))
    .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 11)
    .map((each) => each.outerHTML.slice(0, 90))"""


def check_in_sight(page, selector, covers=".controls, .clock"):
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate(OUT_OF_SIGHT, [selector, covers]) == [], (width, height)
        assert page.evaluate(SMALL_TEXT) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("rules", ["punto-banco", "tiger"])
def test_punto_banco(casino, visit, stack_shoes, rules):
    stack_shoes("2c Kd 3h 7s Qd")
    code = casino.host().open(rules=rules, computers=2, turn_seconds=600)
    page = sit_down(visit, casino, code, phone=True, squeeze=False, edges=True)
    expect(spot(page, "tie")).to_contain_text("Edge")
    casino.guest(code, "Ann").sit(code).act(READY)
    expect(page.get_by_role("timer")).to_be_visible()
    check_in_sight(page, "card-hand, .spot, .controls button, .rack label, .help, .menu")
    assert page.locator(".odds:visible").count() == page.locator(".spot").count()

    places = "spots => spots.map((each) => [each.offsetTop, each.offsetHeight])"
    before = page.locator(".spot").evaluate_all(places)
    for each in page.locator(".spot").all():
        click(each)
    expect(page.locator(".pile.own")).to_have_count(len(before))
    assert page.locator(".spot").evaluate_all(places) == before
    press(page, "Ready")
    expect(page.locator(".purse")).to_contain_text("Last round")
    check_in_sight(page, ".spot .name", ".controls, .result:not(:empty)")


def test_a_large_stake_is_written_inside_its_own_spot(casino, visit):
    host = casino.host()
    stakes = dict.fromkeys(("tie", "banker", "perfect-pair"), "287.65")
    host.sit(code := host.open()).act({"type": "bet", "stakes": stakes})
    page = sit_down(visit, casino, code, phone=True)
    expect(page.locator(".pile b")).to_have_text([*stakes.values()])
    check_in_sight(page, ".pile b", covers=".spot")


@pytest.mark.parametrize(("rules", "choice"), [("chemin-de-fer", "bank"), ("banque", "bid")])
def test_a_french_stake(casino, visit, rules, choice):
    host = casino.host()
    host.sit(code := host.open(rules=rules, computers=0, turn_seconds=600)).act({"type": "leave"})
    banker = casino.guest(code, "Ann").sit(code)
    page = sit_down(visit, casino, code, phone=True)
    banker.choose(choice, "100")
    if rules == "banque":
        press(page, "Pass")
    expect(page.locator(".meanings")).to_contain_text("cover the whole bank alone")
    check_in_sight(page, "card-hand, .plate, .bank, .answers button, .meanings p, .help")

    page.get_by_label("Amount", exact=True).fill("")
    press(page, "Stake")
    expect(page.get_by_role("alert")).to_have_text("Give an amount, such as 25 or 12.50.")
    press(page, "Hint")
    expect(page.locator("[advised]")).to_have_text("Stake")
    expect(page.get_by_label("Amount", exact=True)).to_have_value("5")
    check_in_sight(page, ".advice, .answers button", covers=".advice")
    expect(page.locator(".advice")).to_contain_text("Betting loses")
    press(page, "Hint")
    expect(page.locator(".advice")).not_to_contain_text("Betting loses")
    expect(balance(page)).to_have_text("1,000.00")


@pytest.mark.parametrize(("activity", "start"), [("exam", "Start the clock"), ("totals", None)])
def test_a_questions_cards_and_answers_are_seen_together(casino, visit, activity, start):
    page = visit(casino.link, phone=True)
    page.goto(f"{casino.address}/learn/{activity}")
    if start:
        press(page, start)
    expect(page.locator("#prompt")).to_be_visible()
    check_in_sight(page, "card-hand, #prompt, .answers button")


def test_on_a_desktop_a_pay_table_leaves_the_dealers_line_clear(casino, visit):
    page = sit_down(visit, casino, casino.host().open())
    for name in ("player-dragon-bonus", "either-pair"):
        spot(page, name).hover()
        expect(spot(page, name).locator(".pay-table")).to_be_visible()
        assert page.evaluate(OUT_OF_SIGHT, [".dealer-line", ".pay-table"]) == []
