import io

import pytest
from rich.console import Console

from baccarat import Roads
from baccarat.terminal.widgets import roads as boards
from baccarat.terminal.widgets.coups import _moments, _picture, draw_coup
from tests.samples import ROADS, dealt


def drawn(show, subject, width=80, encoding="ascii"):
    file = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    show(Console(file=file, width=width, legacy_windows=False), subject)
    file.seek(0)
    return [line.rstrip() for line in file]


def lines_of(draw, roads):
    return [line.plain for line in draw(Console(width=80), roads)]


def test_cards_look_like_cards():
    assert drawn(
        lambda console, coup: console.print(draw_coup(console, coup)), dealt("Kh 2c 5d 4s Td")
    )[:6] == [
        "PLAYER 5                   BANKER 6",
        "+-----+ +-----+ +-----+    +-----+ +-----+",
        "|K    | |5    | |10   |    |2    | |4    |",
        "|  h  | |  d  | |  d  |    |  c  | |  s  |",
        "|    K| |    5| |   10|    |    2| |    4|",
        "+-----+ +-----+ +-----+    +-----+ +-----+",
    ]


def test_a_paced_deal_shows_cards_in_their_true_order_and_the_result_last():
    coup = dealt("Ah Kc 2d Qs 4h Jd")
    pictures = [
        drawn(lambda console, each: console.print(_picture(console, coup, each)), moment)
        for moment in _moments(coup, ())
    ]
    ranks = ["".join(filter(str.isalnum, picture[2])) for picture in pictures]
    assert list(dict.fromkeys(ranks)) == ["", "A2", "A2KQ", "A24KQ", "A24KQJ"]
    assert ["wins" in picture[-1] for picture in pictures].index(True) == len(pictures) - 1


def test_ties_and_pairs_can_be_read_without_colour():
    coups = [dealt(cards) for cards in ("9 4 K 4", "4 4 4 4", "4 9 4 K")]
    lines = lines_of(boards.draw_strip, Roads.of(coups))
    assert [line[:2] for line in lines[1:4]] == ["P'", "T:", "B."]
    assert lines[1][16:20] == "P1B "


def test_leading_ties_are_shown_alone():
    assert lines_of(boards.draw_strip, Roads.of("TT"))[1][16:18] == "T2"


@pytest.mark.parametrize("width", [40, 72, 80])
def test_the_whole_roads_lose_no_mark_at_any_width(width):
    case = ROADS[6]
    text = "".join(drawn(boards.show_whole, Roads.of(case["results"]), width, "utf-8"))
    derived = " ".join(case[name] for name in ("big_eye_boy", "small_road", "cockroach_pig"))
    roads = text.split("Ask the road")[0]
    assert (roads.count("●"), roads.count("○")) == (derived.count("R"), derived.count("B"))


@pytest.mark.parametrize("draw", [boards.draw_strip, boards.draw_latest])
def test_a_long_shoe_scrolls_to_its_latest_columns(draw):
    lines = lines_of(draw, Roads.of("BP" * 50 + "TTT"))
    assert "P3" in lines[1]
