import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat import InvalidResultError, Roads, Winner
from tests.samples import ROADS, dealt

DERIVED = ("big_eye_boy", "small_road", "cockroach_pig")


def written(cells, field):
    return " ".join(f"{getattr(c, field)[0].upper()}{c.column},{c.row}" for c in cells)


@pytest.mark.parametrize("case", ROADS, ids=lambda case: case["results"][:20])
def test_reference_roads(case):
    roads = Roads.of(case["results"])
    assert written(roads.big_road, "winner") == case["big_road"]
    for name in DERIVED:
        assert written(getattr(roads, name), "color") == case[name]


def test_a_change_of_side_across_a_tie():
    cells = Roads.of("BTP").big_road
    assert written(cells, "winner") == "B0,0 P1,0"
    assert [cell.ties for cell in cells] == [1, 0]


def test_leading_ties_stand_alone_until_there_is_a_cell():
    assert (Roads.of("TT").big_road, Roads.of("TT").leading_ties) == ((), 2)
    assert [cell.ties for cell in Roads.of("TTBTB").big_road] == [3, 0]


@pytest.mark.parametrize(
    ("results", "colors"),
    [("BBPPB", "red red"), ("BPPP", "blue red"), ("BPPPB", "blue red blue")],
)
def test_the_big_eye_boy_starts_on_time(results, colors):
    assert [mark.color for mark in Roads.of(results).big_eye_boy] == colors.split()


def test_a_streak_turns_above_an_earlier_tail():
    cells = Roads.of("P" * 7 + "B" * 6).big_road
    assert written([cells[6], cells[12]], "winner") == "P1,5 B2,4"


def test_a_streak_that_runs_along_the_top_pushes_the_next_start_right():
    cells = Roads.of("B" * 12 + "P" * 11 + "B" * 10 + "P" * 9 + "B" * 8 + "PPP" + "B").big_road
    assert written(cells[-4:], "winner") == "P5,0 P6,0 P7,0 B8,0"


def test_the_bead_plate_fills_down_and_holds_ties():
    beads = Roads.of("BPTBPTB").bead_plate
    assert written(beads, "winner") == "B0,0 P0,1 T0,2 B0,3 P0,4 T0,5 B1,0"


def test_beads_show_pairs():
    beads = Roads.of([dealt("4 9 4 K"), dealt("9 4 K 4"), Winner.TIE]).bead_plate
    assert [(bead.player_pair, bead.banker_pair) for bead in beads] == [
        (True, False), (False, True), (False, False),
    ]  # fmt: skip


@given(st.text("BPT", max_size=60))
def test_ask_the_road_tells_what_the_next_win_adds(results):
    before = Roads.of(results)
    for letter, asked in (("B", before.if_banker), ("P", before.if_player)):
        after = Roads.of(results + letter)
        for name, color in zip(DERIVED, asked, strict=True):
            added = getattr(after, name)[len(getattr(before, name)) :]
            assert [mark.color for mark in added] == ([color] if color else [])


@given(st.lists(st.integers(1, 14), max_size=20))
def test_no_two_marks_share_a_cell(streaks):
    roads = Roads.of("".join("BP"[index % 2] * length for index, length in enumerate(streaks)))
    for name in ("big_road", *DERIVED):
        cells = getattr(roads, name)
        assert len({(cell.column, cell.row) for cell in cells}) == len(cells)
        assert all(cell.row < 6 for cell in cells)


@pytest.mark.parametrize("text", ["bpt", "B P T", "b,p,t", "Banker player TIE", "B-P-T\n"])
def test_results_are_read_as_people_type_them(text):
    assert Roads.of(text) == Roads.of("BPT")


def test_a_stray_letter_is_named_with_its_place():
    with pytest.raises(InvalidResultError, match="'X', at character 3"):
        Roads.of("BPXT")
