"""The history page, the lobby's list and the cards, in Chromium."""

import json
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.web.clients import READY, bet
from tests.web.pages.playing import click, face_up, menu, press

pytestmark = pytest.mark.wide


def play_a_shoe_of_each_game(casino):
    host = casino.host()
    for rules in ("banque", "chemin-de-fer", "punto-banco"):
        seat = host.sit(code := host.open(rules=rules))
        if rules == "punto-banco":
            for _ in range(30):
                seat.act({"type": "contribute", "text": "é♠"}, bet(banker="5"), READY)
        else:
            seat.play_one_french_coup()
        host.http.delete(f"/api/tables/{code}").raise_for_status()
    return host


@pytest.mark.parametrize("phone", [False, True])
def test_replay_chart_export_and_check(casino, visit, inspect, phone):
    host = play_a_shoe_of_each_game(casino)
    export = host.get("history/export.json")
    page = visit(casino.link, phone=phone)
    menu(page, "History")
    expect(
        page.get_by_role("img", name="A chart of your balance").locator("polyline")
    ).to_have_count(2)
    press(page, "Check finished shoes")
    shoes = sum(len(table["shoes"]) for table in export["tables"])
    expect(page.get_by_text(f"{shoes} shoes verified, 0 failed, 0 still in play.")).to_be_visible()
    inspect(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export JSON").click()
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == export

    press(page, "Earlier coups")
    expect(page.locator(".coups li")).to_have_count(host.get("history")["coups"])
    page.get_by_role("button", name="Replay").last.click()
    first = export["tables"][0]["shoes"][0]["coups"][0]
    expect(page.get_by_role("dialog")).to_contain_text("the left tableau", ignore_case=True)
    assert len(face_up(page, "left")) == len(first["tableaux"][1]["cards"])
    expect(page.locator('[data-hand="banker"] .total')).to_have_text(str(first["banker_total"]))
    inspect(page)


def test_the_browsers_check_catches_each_kind_of_cheating(casino, visit):
    host = casino.host()
    seat = host.sit(host.open())
    seat.act(READY, {"type": "shuffle"})
    seat.act(READY, {"type": "shuffle"})
    page = visit(casino.link)
    menu(page, "History")

    def other(card):
        return "As" if card != "As" else "Ks"

    forgeries = {
        "does not match its commitment": lambda shoe: shoe.update(secret="0" * 64),
        "published a shoe earlier": lambda shoe: shoe.update(
            secret="00", commitment=sha256(b"\0").hexdigest()
        ),
        "The burn card should be": lambda shoe: shoe.update(burn_card=other(shoe["burn_card"])),
        "Coup 1 should have had": lambda shoe: shoe["coups"][0]["player"].insert(
            0, other(shoe["coups"][0]["player"][0])
        ),
    }
    for words, forge in forgeries.items():
        export = host.get("history/export.json")
        forge(export["tables"][0]["shoes"][1])
        page.route("**/export.json", lambda route, _, export=export: route.fulfill(json=export))
        press(page, "Check finished shoes")
        expect(page.locator(".checks .failed")).to_contain_text(words)
        expect(page.get_by_text("1 shoe verified, 1 failed, 1 still in play.")).to_be_visible()


def test_the_pages_sha256_agrees_with_the_standard_library(casino, visit):
    messages = [[(7 * n + length) % 256 for n in range(length)] for length in range(200)]
    digests = visit(casino.link).evaluate(
        "async messages => messages.map((await import('/static/js/history/sha256.js')).sha256)",
        messages,
    )
    assert list(map(bytes, digests)) == [sha256(bytes(each)).digest() for each in messages]


def test_each_card_has_its_pips_and_the_sides_that_squeezers_read(casino, visit):
    places = visit(casino.link).evaluate(
        """async () => {
            const { face } = await import('/static/js/art/faces.js');
            const pips = rank => [...face(rank + 'h').querySelectorAll('.middle path')];
            const across = pip => pip.transform.baseVal[0].matrix.e;
            return [...'A23456789T'].map(rank => pips(rank).map(across));
        }"""
    )
    assert [len(pips) for pips in places] == list(range(1, 11))
    assert [sum(x < 0 for x in pips) for pips in places] == [0, 0, 0, 2, 2, 3, 3, 3, 4, 4]


def test_the_lobby_returns_to_a_table_and_closes_it(casino, visit, inspect):
    host = casino.host()
    host.sit(code := host.open()).act(bet(banker="40"))
    page = visit(casino.link, phone=True)
    expect(page.get_by_text("40.00 of yours on it")).to_be_visible()
    inspect(page)
    press(page, "Play Punto banco")
    expect(page).to_have_url(f"{casino.address}/tables/{code}")
    menu(page, "Lobby")
    press(page, "Close")
    press(page, "Close the table")
    expect(page.get_by_text("1,000.00")).to_be_visible()

    for url, heading in [(f"/tables/{code}", "No table here"), ("/", "This is a private room")]:
        stranger = visit(casino.address + url)
        expect(stranger.get_by_role("heading", name=heading)).to_be_visible()
        inspect(stranger)
    visit.forgive("Failed to load resource")


def test_a_redeal_is_marked_and_bets_have_their_titles(casino, visit, stack_shoes):
    stack_shoes("7c 7d Kh Ks 9c 7d Kh Ks")
    host = casino.host()
    host.sit(host.open(rules="no-commission")).act(bet(banker="5", **{"lucky-6": "1"}), READY)
    page = visit(casino.link)
    menu(page, "History")
    expect(page.locator(".coups .where")).to_contain_text(["coup 2A redeal", "coup 1"])
    press(page, "Replay coup 1 of shoe 1")
    expect(page.get_by_role("dialog")).to_contain_text("1.00 on Lucky 6:")


def test_a_new_tables_form_keeps_what_was_filled_in(casino, visit):
    page = visit(casino.link)
    press(page, "New table of Punto banco")
    page.get_by_label("Smallest stake").fill("2,50")
    page.get_by_label("Computer players").select_option("2")
    page.get_by_label("House rules").last.select_option("Tiger")
    expect(page.get_by_label("Smallest stake")).to_have_value("2,50")
    expect(page.get_by_label("Computer players")).to_have_value("2")
    page.get_by_label("Smallest stake").press("Enter")
    expect(page.get_by_text("2.50\u2013").first).to_be_visible()


def test_the_host_closes_a_guests_table_from_the_lobby(casino, visit, inspect):
    ann = casino.guest(casino.host().open(), "Ann")
    ann.open(rules="ez")
    page = visit(casino.link, phone=True)
    expect(page.locator("#others")).to_contain_text("Ann's table")
    inspect(page)
    click(page.locator("#others").get_by_role("button", name="Close"))
    press(page, "Close the table")
    expect(page.locator("#others")).to_have_count(0)
    assert ann.get("lobby")["tables"] == []
