"""The scorecard page, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.records.audits import letters
from tests.samples import ROOT
from tests.web.pages.playing import menu, press, type_keys

pytestmark = pytest.mark.wide

FOLDER = ROOT / "tests/data/histories"


def expect_beads(page, winners):
    expect(page.locator('[data-road="bead_plate"] .bead')).to_have_text(list(winners))


def test_taps_can_be_undone_and_survive_a_reload(casino, visit, inspect):
    page = visit(casino.link, phone=True)
    menu(page, "Scorecard")
    for name in ("banker", "player pair", "player", "tie", "banker", "Undo"):
        press(page, name)
    expect_beads(page, "BPT")
    page.reload()
    expect_beads(page, "BPT")
    expect(page.locator(".bead .pair.player")).to_have_count(1)
    expect(page.get_by_text("too small to mean anything")).to_be_visible()
    inspect(page)

    type_keys(page, "nppb")
    expect_beads(page, "PPB")
    press(page, "Previous shoe")
    expect_beads(page, "BPT")
    press(page, "Clear all")
    expect_beads(page, "")
    press(page, "Undo")
    with page.expect_download() as download:
        press(page, "Save CSV")
    assert letters(download.value.path().read_bytes()) == "BPT PPB"


def test_a_record_is_pasted_or_uploaded_and_survives_a_reload(casino, visit, inspect):
    page = visit(casino.link)
    menu(page, "Scorecard")
    press(page, "Open a record")
    page.get_by_label("Paste a record").press_sequentially("1,0,1,2")
    press(page, "Read it")
    expect(page.get_by_text("sources differ on what those mean")).to_be_visible()
    expect(page.get_by_label("What its codes mean")).to_be_focused()
    inspect(page)
    page.keyboard.type("0=player,1=banker,2=tie\n")
    expect_beads(page, "BPBT")
    visit.forgive("400")

    page.get_by_label("Choose a file").set_input_files(FOLDER / "misdeals.csv")
    expect_beads(page, "PBBBPTB")
    page.reload()
    expect(page.locator(".faults li")).to_have_count(5)
    expect(page.get_by_text("Coup 3 (line 4): Player stood on 4")).to_be_visible()
    inspect(page)
    with page.expect_download() as download:
        press(page, "Save SVG")
    assert "Shoe 1 of 1: 7 coups" in download.value.path().read_text()
    press(page, "Forget it")
    expect_beads(page, "")


def test_a_record_pasted_in_release_1_comes_back_in_the_box(casino, visit):
    page = visit(casino.link)
    page.evaluate("""async () => {
        const { keepRecord } = await import("/static/js/scorecard/saved-results.js");
        const name = "The pasted text";
        const content = new TextEncoder().encode("BPT").buffer;
        await keepRecord({ name, content, options: { name, shoe: "1" } });
    }""")
    page.reload()
    menu(page, "Scorecard")
    press(page, "Open a record")
    expect(page.get_by_label("Paste a record")).to_have_value("BPT")
    expect_beads(page, "BPT")


def test_the_pad_keeps_still_and_its_roads_outlast_a_new_shoe_and_a_lost_server(casino, visit):
    page = visit(casino.link, phone=True)
    menu(page, "Scorecard")
    banker = page.get_by_role("button", name="banker", exact=True)
    expect(banker).not_to_have_attribute("data-new", "")
    place = banker.bounding_box()
    for name in ("tie", "Clear all", "banker", "New shoe"):
        press(page, name)
    expect_beads(page, "B")
    expect(page.locator(".pad")).to_contain_text("Shoe 2. The roads show shoe 1")
    assert banker.bounding_box() == place

    page.route("**/api/audit*", lambda route: route.abort())
    press(page, "player")
    expect(page.locator(".fault")).to_contain_text("Your taps are kept")
    expect_beads(page, "B")
    assert banker.bounding_box() == place
    page.unroute_all()
    expect_beads(page, "P")
    visit.forgive("Failed to load resource")


@pytest.mark.parametrize("phone", [False, True])
def test_a_doubt_is_settled_with_the_menus_over_the_columns(casino, visit, inspect, phone):
    page = visit(casino.link, phone=phone)
    menu(page, "Scorecard")
    press(page, "Open a record")
    page.get_by_label("Paste a record").fill("9h Kd,2c 3s\n6h Kd,Qc 7s\n8h Kd,Ac 3s")
    press(page, "Read it")
    first, second = (page.get_by_label(f"What column {number} holds") for number in (1, 2))
    expect(first).to_be_focused()
    expect(page.locator(".fault")).not_to_contain_text("--")
    inspect(page)
    first.select_option("Banker's cards")
    expect(page.locator(".fault")).to_contain_text("the other hand")
    page.reload()
    expect(first).to_have_value("banker-cards")
    second.select_option("Player's cards")
    expect_beads(page, "BPB")
    expect(page.locator(".first-rows tbody th").first).to_contain_text("Player 2c 3s, Banker 9h Kd")
    inspect(page)

    page.get_by_label("Paste a record").fill("player,banker\n9h Kd,2c 3s")
    press(page, "Read it")
    expect_beads(page, "P")
    press(page, "Tap in results")
    expect(page.locator(".first-rows")).to_be_hidden()
    visit.forgive("400")


def test_a_reading_is_corrected_and_a_fault_has_the_records_own_numbers(casino, visit):
    page = visit(casino.link)
    menu(page, "Scorecard")
    press(page, "Open a record")
    rows = "shoe;hand;player;banker;winner\n7;11;8,0;5,0;P\n7;12;8,0;5,0;B\n\nThen B P P B B"
    page.get_by_label("Paste a record").fill(rows)
    press(page, "Read it")
    press(page, "Go on without them")
    expect(page.locator(".faults li")).to_contain_text(["Shoe 7, hand 12 (line 3)"])
    expect(page.locator(".audit p").first).to_contain_text("were skipped: line 5")
    page.get_by_label("What column winner holds").select_option("Not used")
    expect_beads(page, "PP")
    press(page, "Undo my choices")
    expect_beads(page, "PB")
    visit.forgive("400")
