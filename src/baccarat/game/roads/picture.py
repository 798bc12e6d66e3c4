"""The five roads as an SVG scorecard, on white, fit to print. Shapes repeat what colours say."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from baccarat.game.roads.marks import (
    LETTERS,
    ROAD_TITLES,
    ROWS,
    Bead,
    BigRoadCell,
    Color,
    Mark,
    RoadMarks,
)
from baccarat.game.score import Winner
from baccarat.text.languages import Reader
from baccarat.text.message import Message

_CELL, _MARGIN, _TITLE = 24, 20, 26
_FEWEST_COLUMNS, _MOST_COLUMNS = 30, 60
_INKS = {Winner.BANKER: "#c62828", Winner.PLAYER: "#1559b7", Winner.TIE: "#17793e"}
_MARK_INKS = {Color.RED: _INKS[Winner.BANKER], Color.BLUE: _INKS[Winner.PLAYER]}


class _Placed(NamedTuple):
    column: int
    row: int
    shapes: Sequence[Element]


def road_picture(roads: RoadMarks, title: Message, reader: Reader) -> str:
    """Draw the roads under a title, in one reader's words."""
    boards = _boards(roads, {winner: each.for_reader(reader) for winner, each in LETTERS.items()})
    columns = max((each.column + 1 for marks in boards.values() for each in marks), default=0)
    columns = min(max(columns, _FEWEST_COLUMNS), _MOST_COLUMNS)
    wins = Counter(bead.winner for bead in roads.bead_plate)
    picture = _shape(
        "svg", xmlns="http://www.w3.org/2000/svg", role="img", font_family="sans-serif"
    )
    SubElement(picture, "title").text = title.for_reader(reader)
    picture.append(_shape("rect", width="100%", height="100%", fill="#fff"))
    picture.append(
        _text(title.for_reader(reader), x=_MARGIN, y=_MARGIN + 12, font_size=16, font_weight="bold")
    )
    note = Message(
        "Banker {banker}, Player {player}, Tie {tie}. The roads are a record. They predict "
        "nothing.",
        **{str(winner): wins[winner] for winner in Winner},
    ).for_reader(reader)
    picture.append(_text(note, x=_MARGIN, y=_MARGIN + 32, font_size=12, fill="#555"))
    top = _MARGIN + 36
    for name, marks in boards.items():
        bands: dict[int, list[_Placed]] = {0: []}
        for each in marks:
            bands.setdefault(each.column // columns, []).append(each)
        for number, band in sorted(bands.items()):
            road = ROAD_TITLES[name]
            heading = Message("{road}, continued", road=road) if number else road
            picture.append(_band(heading.for_reader(reader), band, columns, top))
            top += _TITLE + ROWS * _CELL
    width, height = 2 * _MARGIN + columns * _CELL, top + _MARGIN
    picture.attrib |= {
        "width": str(width),
        "height": str(height),
        "viewBox": f"0 0 {width} {height}",
    }
    indent(picture)
    return f"{tostring(picture, 'unicode')}\n"


def _boards(roads: RoadMarks, letters: dict[Winner, str]) -> dict[str, list[_Placed]]:
    big_road = [
        _Placed(cell.column, cell.row, _streak_mark(cell, letters)) for cell in roads.big_road
    ]
    only_ties = [_Placed(0, 0, _ties(roads.leading_ties))]

    def derived(marks: Iterable[Mark], style: str) -> list[_Placed]:
        return [
            _Placed(each.column, each.row, [_derived_mark(each.color, style)]) for each in marks
        ]

    return {
        "bead_plate": [
            _Placed(bead.column, bead.row, _bead(bead, letters)) for bead in roads.bead_plate
        ],
        "big_road": big_road or only_ties,
        "big_eye_boy": derived(roads.big_eye_boy, "hollow"),
        "small_road": derived(roads.small_road, "solid"),
        "cockroach_pig": derived(roads.cockroach_pig, "slash"),
    }


def _band(name: str, marks: Iterable[_Placed], columns: int, top: int) -> Element:
    band = _shape("g", aria_label=name, transform=f"translate({_MARGIN} {top + _TITLE})")
    across = (f"M0 {row * _CELL}h{columns * _CELL}" for row in range(ROWS + 1))
    down = (f"M{column * _CELL} 0v{ROWS * _CELL}" for column in range(columns + 1))
    band.append(_text(name, y=-6, font_size=12, fill="#555"))
    band.append(_shape("path", d="".join((*across, *down)), stroke="#d5d5d5"))
    for column, row, shapes in marks:
        x, y = (_CELL * place + _CELL // 2 for place in (column % columns, row))
        SubElement(band, "g", transform=f"translate({x} {y})").extend(shapes)
    return band


def _bead(bead: Bead, letters: dict[Winner, str]) -> list[Element]:
    dots = ((bead.banker_pair, -8, Winner.BANKER), (bead.player_pair, 8, Winner.PLAYER))
    return [
        _shape("circle", r=10, fill=_INKS[bead.winner]),
        _letter(letters[bead.winner], "#fff"),
        *(
            _shape("circle", cx=at, cy=at, r=3.2, fill=_INKS[side], stroke="#fff")
            for paired, at, side in dots
            if paired
        ),
    ]


def _streak_mark(cell: BigRoadCell, letters: dict[Winner, str]) -> list[Element]:
    ink = _INKS[cell.winner]
    ring = _shape("circle", r=9, fill="none", stroke=ink, stroke_width=2.4)
    return [ring, _letter(letters[cell.winner], ink), *_ties(cell.ties)]


def _ties(count: int) -> list[Element]:
    ink = _INKS[Winner.TIE]
    stroke = _shape("path", d="M-10 10L-4 4M4-4L10-10", stroke=ink, stroke_width=3)
    badge = [
        _shape("circle", cx=7, cy=7, r=5, fill=ink),
        _text(str(count), x=7, y=10, font_size=8, fill="#fff", text_anchor="middle"),
    ]
    return [stroke, *badge] if count > 1 else [stroke] if count else []


def _derived_mark(color: Color, style: str) -> Element:
    ink, is_red = _MARK_INKS[color], color is Color.RED
    paint = {"fill": ink if style == "solid" else "none", "stroke": ink, "stroke_width": 3}
    if style == "slash":
        return _shape("path", d="M-7 7L7-7" if is_red else "M-7-7L7 7", **paint)
    return (
        _shape("circle", r=7, **paint)
        if is_red
        else _shape("path", d="M0-8l8 8L0 8L-8 0Z", **paint)
    )


def _letter(letter: str, ink: str) -> Element:
    return _text(letter, y=4, font_size=11, font_weight="bold", fill=ink, text_anchor="middle")


def _text(words: str, **attributes: object) -> Element:
    element = _shape("text", **attributes)
    element.text = words
    return element


def _shape(tag: str, **attributes: object) -> Element:
    return Element(tag, {name.replace("_", "-"): str(value) for name, value in attributes.items()})
