"""The Learn page, and the rule chart at the tables, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.samples import BANKER_WINS_ON_6
from tests.training.learners import FIRST_GAME
from tests.web.pages.playing import click, menu, press, type_keys

pytestmark = pytest.mark.wide


def tab_to(page, name):
    for _ in range(20):
        page.keyboard.press("Tab")
        if name in page.evaluate(
            "document.activeElement.ariaLabel ?? document.activeElement.innerText"
        ):
            type_keys(page, "\n")
            return
    pytest.fail(f"Tab does not reach {name}.")


def wait_for_question(page, number):
    expect(page.locator(".tally").first).to_contain_text(f"{number} of ")
    expect(page.locator(".answers:not([inert])")).to_be_visible()


def test_the_first_game_by_keyboard_alone(casino, visit, inspect):
    page = visit(casino.link)
    expect(page.get_by_text("Choose your table")).to_be_visible()
    tab_to(page, "Learn")
    expect(page.get_by_text("Your drawing table")).to_be_visible()
    inspect(page)
    tab_to(page, "Start: Your first game")
    for number, answer in enumerate(FIRST_GAME, 1):
        if number == 9:
            page.reload()
        wait_for_question(page, number)
        # A letter answers at once, even beside an amount, and Enter would then move on.
        is_an_amount = answer.isdigit() and page.get_by_label("Amount").count()
        type_keys(page, f"{answer}\n" if is_an_amount else answer)
        expect(page.locator(".verdict")).to_contain_text("Right.")
        if number in (7, 9):
            inspect(page)
        type_keys(page, "\n")
    expect(page.get_by_role("heading", name="16 of 16 right")).to_be_focused()
    tab_to(page, "Your progress")
    expect(page.get_by_role("link", name="Again: Your first game")).to_be_visible()


def test_on_a_phone_a_miss_lights_its_cell_and_colours_the_table(casino, visit, inspect):
    page = visit(casino.link, phone=True)
    menu(page, "Learn")
    click(page.get_by_role("link", name="Start: Who draws"))
    press(page, "I don't know")
    lit = page.locator("td[aria-current]").first
    expect(lit).to_be_in_viewport()
    inspect(page)
    cells = [each.get_attribute("data-cell") for each in page.locator("td[aria-current]").all()]
    menu(page, "Learn")
    assert page.locator('td[data-grade="weak"]').get_attribute("data-cell") in cells
    inspect(page)
    press(page, "Start afresh…")
    press(page, "Erase my progress")
    expect(page.locator('td[data-grade="unseen"]')).to_have_count(100)


def test_every_kind_of_question_fits_a_phone(casino, visit, inspect):
    page = visit(casino.link, phone=True)
    for name in ("totals", "payouts", "roads", "best-play", "banque"):
        page.goto(f"{casino.address}/learn/{name}")
        press(page, "I don't know")
        press(page, "Next")
        wait_for_question(page, 2)
        inspect(page)


def test_the_exam_ends_when_its_clock_does(casino, visit, monkeypatch):
    page = visit(casino.link)
    page.clock.install()
    page.goto(f"{casino.address}/learn/exam")
    press(page, "Start the clock")
    wait_for_question(page, 1)
    expect(page.get_by_role("button", name="Rule chart")).to_have_count(0)
    type_keys(page, "d")
    wait_for_question(page, 2)
    monkeypatch.setattr("baccarat.training.course.EXAM_SECONDS", 0)
    page.clock.fast_forward("10:01")
    expect(page.get_by_role("heading", name=re.compile("Time is up: [01] of 100"))).to_be_visible()
    click(page.get_by_role("link", name="Your progress"))
    expect(page.get_by_role("group", name="Past exams")).to_contain_text("Not passed")


@pytest.mark.parametrize("phone", [False, True])
def test_the_chart_is_one_press_away_and_gives_no_hidden_card_away(
    casino, visit, inspect, stack_shoes, phone
):
    stack_shoes(BANKER_WINS_ON_6)
    page = visit(casino.link, phone=phone)
    press(page, "Play Punto banco")
    page.locator('[aria-keyshortcuts="P"]').click()
    press(page, "Deal")
    press(page, "Turn cards")
    expect(page.get_by_role("button", name="Turn card", exact=True)).to_be_visible()

    def lit_cells():
        press(page, "Rule chart and glossary") if phone else page.keyboard.press("?")
        expect(page.get_by_text("A push returns a stake")).to_be_attached()
        inspect(page)
        cells = [each.get_attribute("data-cell") for each in page.locator("td[aria-current]").all()]
        press(page, "Close")
        return cells

    assert lit_cells() == ["player/5"]
    press(page, "Turn card")
    expect(page.locator(".placard")).to_have_text("banker wins")
    assert lit_cells() == ["player/5", "banker/6/0"]
