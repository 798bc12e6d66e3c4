"""Chemin de fer and banque in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.pages.playing import balance, click, face_up, join, log, press, sit_down, type_keys
from tests.web.traffic import leaks

pytestmark = pytest.mark.wide

OPEN_ANSWER = '[data-choice]:not([aria-disabled="true"])'


def answer(page, choice, amount=None):
    button = page.locator(f'{OPEN_ANSWER}[data-choice="{choice}"]')
    expect(button).to_be_visible()
    if amount:
        page.get_by_label("Amount", exact=True).fill(amount)
    click(button)


def test_chemin_de_fer_between_two_browsers(casino, visit, inspect, stack_shoes):
    stack_shoes("2c Kd 3h 3s 4d 9c")
    host = casino.host()
    code = host.open(rules="chemin-de-fer", computers=0, turn_seconds=600)
    banker = sit_down(visit, casino, code)
    expect(banker.get_by_text("This game takes two")).to_be_visible()
    expect(banker.locator(".side")).to_contain_text("A punter is anyone who stakes")
    punter = join(visit, casino, code, "Ann", phone=True)
    answer(banker, "bank", "100")
    answer(punter, "stake", "lots")
    expect(punter.get_by_role("alert")).to_have_text(
        "'lots' is not an amount. Write it like 25 or 12.50."
    )
    inspect(punter)
    answer(punter, "avec")
    # The total, and the question that names it, wait for the squeeze.
    expect(punter.locator("[squeezable]")).to_have_count(2)
    assert "you have 5" not in punter.locator("main").inner_text()
    for page in (punter, banker):
        press(page, "Turn cards")

    for reloaded in (False, True):
        if reloaded:
            punter.reload()
            banker.reload()
        expect(punter.get_by_text("you have 5, and may choose").first).to_be_visible()
        expect(banker.locator("playing-card[up]")).to_have_count(2)
        assert (face_up(punter, "punter"), face_up(punter, "banker")) == (
            ["2 of clubs", "3 of hearts"],
            [],
        )
        assert face_up(banker, "banker") == ["king of diamonds", "3 of spades"]
        expect(banker.locator(".bank")).to_contain_text("50 covered")
    expect(banker.get_by_role("timer")).to_contain_text("Ann")
    expect(banker.locator("li", has_text="You").get_by_label("Has the shoe")).to_be_visible()
    inspect(banker)

    answer(punter, "draw")
    expect(banker.locator(OPEN_ANSWER)).to_have_count(2)
    type_keys(banker, "h")
    # Three against a 4 draws, in every published table.
    expect(banker.locator(".advice")).to_contain_text("Best: Draw")
    banker.keyboard.press("1")
    expect(balance(punter)).to_have_text("1,050.00")
    expect(balance(banker)).to_have_text("950.00")
    expect(log(punter)).to_contain_text("The punter beats the bank, 9 to 2.")

    heard = [list(visit.heard[each]) for each in (banker, punter)]
    host.http.delete(f"/api/tables/{code}").raise_for_status()
    shoes = host.get("history/export.json")["tables"][0]["shoes"]
    assert [leaks(messages, shoes) for messages in heard] == [[], []]


@pytest.mark.parametrize(
    ("title", "phone"),
    [("Baccarat banque", False), ("Baccarat banque", True), ("Chemin de fer", True)],
)
def test_a_coup_with_a_full_table_of_computer_players(casino, visit, inspect, title, phone):
    page = visit(casino.link, phone=phone, squeeze=False)
    press(page, f"New table of {title}")
    computers = page.get_by_label("Computer players")
    computers.select_option(index=computers.locator("option").count() - 1)
    inspect(page)
    press(page, "Open the table")

    def showdowns():
        told = (told for message in visit.heard[page] for told in message.get("events", []))
        return [each for each in told if each["event"]["kind"] == "showdown"]

    # The first answer, or "Play on" when the others have played for a while without us.
    first = page.locator('.answers > button:first-of-type:not([aria-disabled="true"])')
    while True:
        expect(first).to_be_in_viewport(ratio=1)
        if showdowns():
            break
        click(first)
    expect(log(page)).to_contain_text(showdowns()[0]["sentences"][0])
    inspect(page)
    boxes = page.evaluate(
        "[...document.querySelectorAll('.plate')].map(it => it.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) == (11 if "banque" in title else 9)
    for place, one in enumerate(boxes):
        assert 0 <= one["x"] <= page.viewport_size["width"] - one["width"]
        for other in boxes[:place]:
            apart = (
                abs(one["x"] - other["x"]) >= one["width"]
                or abs(one["y"] - other["y"]) >= one["height"]
            )
            assert apart
