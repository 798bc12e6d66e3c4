"""The page in each language: which is chosen, who reads what, what can be typed, and what fits."""

import re

import pytest
from playwright.sync_api import expect

from baccarat.session.language import page_language
from tests.languages import TAGS, english_in
from tests.web.clients import READY, bet
from tests.web.pages.playing import balance, click, log, sit_down, spot
from tests.web.pages.test_pseudo_language import (  # noqa: F401
    ALLOWED,
    BANKER_WINS,
    FIRST_ANSWER,
    Tour,
    page_that_takes_every_press,
)

pytestmark = pytest.mark.wide

# Text that is cut off by its own box, or that reaches out of the button or the spot that it is on.
SPILLING = """() => [...document.querySelectorAll("body *:not(svg, svg *, option)")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => !each.closest(".unseen"))
    .flatMap((each) => [...each.childNodes].filter((node) => node.nodeValue?.trim()))
    .filter((node) => {
        const range = new Range();
        range.selectNode(node);
        const text = range.getBoundingClientRect();
        const holder = node.parentElement.closest("button, .button, .spot, label, .panel");
        if (!holder || node.parentElement.closest("table, .pile, .plate")) return false;
        const box = holder.getBoundingClientRect();
        return text.left < box.left - 1 || text.right > box.right + 1;
    }).map((node) => node.nodeValue)"""


def check_fit(page):
    assert page.evaluate(SPILLING) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_browsers_language_is_followed_until_the_menu_chooses_another(casino, visit, inspect):
    page = visit(casino.link, locale="zh-TW", phone=True)
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    click(page.locator(".menu"))
    inspect(page)
    menu = page.locator("select.language")
    names = ["English", "Français", "Nederlands", "简体中文", "繁體中文"]
    assert set(menu.locator("option").all_text_contents()) >= set(names)
    menu.select_option(label="Nederlands")
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    page.goto(f"{casino.address}/learn")
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    click(page.locator(".menu"))
    menu.select_option(label="English")
    expect(page.get_by_role("heading", name="Lessons")).to_be_visible()


def test_each_person_reads_their_own_language_and_the_past_too(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS)
    code = casino.host().open(turn_seconds=600)
    chinese = sit_down(visit, casino, code, locale="zh-CN", squeeze=False)
    french = sit_down(visit, casino, code, locale="fr-FR", squeeze=False)
    expect(spot(french, "banker")).to_be_enabled()
    line = casino.host().watch(code)
    line.act(bet(banker="1000"), READY)
    expect(log(chinese)).to_contain_text("950.00")
    expect(log(french)).to_contain_text("Banque gagne")
    expect(balance(french)).to_have_text("1\u202f950,00")
    assert "庄" in chinese.locator(".side .panel:not(.talk)").first.text_content()
    assert "庄" not in log(french).text_content()
    assert "1,000.00 on Banker wins" in str(line.heard[-1])

    french.locator("select.language").select_option("nl")
    expect(log(french)).to_contain_text("Banco wint")
    expect(balance(french)).to_have_text("1.950,00")


@pytest.mark.parametrize(
    ("locale", "typed", "bank"),
    [("fr", "112,50", "112.50"), ("nl", "1.000", "1000.00"), ("zh", "１２０", "120.00")],
)
def test_an_amount_is_typed_as_the_language_writes_it(casino, visit, locale, typed, bank):
    host = casino.host()
    code = host.open(rules="chemin-de-fer", computers=0, turn_seconds=600)
    page = sit_down(visit, casino, code, locale=locale)
    expect(page.locator(".felt")).to_be_visible()
    ann = casino.guest(code, "Ann").sit(code)
    box = page.locator("input[data-amount]")
    if locale != "zh":
        box.fill("1,000")
        box.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("1000")
    box.fill(typed)
    box.press("Enter")
    ann.until(lambda: ann.table["bank"])
    assert ann.table["bank"]["amount"] == bank


def test_shortcuts_with_an_input_method_and_on_azerty(casino, visit):
    page = sit_down(visit, casino, casino.host().open())
    expect(spot(page, "banker")).to_be_enabled()

    def strike(key, code):
        page.dispatch_event("body", "keydown", {"key": key, "code": code})

    strike("é", "Digit2")
    expect(page.locator(".rack input").nth(1)).to_be_checked()
    strike("Process", "KeyB")
    expect(spot(page, "banker").locator(".pile.own")).to_be_visible()
    strike("ｐ", "KeyP")
    expect(spot(page, "player").locator(".pile.own")).to_be_visible()
    # AZERTY's question mark is where QWERTY has M.
    strike("?", "KeyM")
    expect(page.get_by_role("dialog")).to_be_visible()


@pytest.mark.usefixtures("fixed_secrets")
@pytest.mark.parametrize("tag", TAGS)
def test_each_game_on_a_phone_has_no_english_and_fits(casino, visit, stack_shoes, tag):
    stack_shoes(BANKER_WINS)
    tour = Tour(casino, lambda *to, **how: visit(*to, phone=True, **how), tag)
    page = tour.start()
    tour.go(f"/tables/{casino.host().open(computers=2)}")
    for name in ("banker", "tie"):
        spot(page, name).click()
    check_fit(page)
    tour.press("Deal", "Turn cards")
    tour.see("Last round")
    check_fit(page)
    for rules in ("chemin-de-fer", "banque"):
        tour.go(f"/tables/{casino.host().open(rules=rules, computers=2)}")
        while page.locator(".log .coup").count() < 2:
            answer = tour.find(FIRST_ANSWER)
            check_fit(page)
            answer.click()
    tour.play_a_tournament(check_fit)
    for path in ("/", "/history", "/learn", "/learn/first-game", "/scorecard"):
        tour.go(path)
        check_fit(page)
    names = " ".join(page_language([]).offered.values())
    # The scorecard's examples of codes and columns are typed in English.
    told = sorted(text for text in tour.shown if not re.match(r"\d=", text))
    assert english_in("\n".join(told), tag, f"{ALLOWED} {names}") == {}
