"""Draws the five roads. Letters and shapes carry every fact, so colour is never needed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.console import Console, Group
from rich.text import Text

from baccarat.game.roads import ROWS, Color, Mark, NextMarks, Roads
from baccarat.game.score import Winner
from baccarat.terminal.console import COLORS
from baccarat.terminal.widgets.cards import TWO_HANDS_WIDTH

_MARK_STYLES = {Color.RED: COLORS[Winner.BANKER], Color.BLUE: COLORS[Winner.PLAYER]}
# By whether Banker paired, then whether Player did.
_PAIR_DOTS = {(False, False): " ", (True, False): "'", (False, True): ".", (True, True): ":"}
_GAP = 2
_NARROWEST_STRIP = 72


class _Board(NamedTuple):
    title: str
    cells: dict[tuple[int, int], Text]

    @property
    def columns(self) -> int:
        return max((column + 1 for column, _ in self.cells), default=0)


def draw_strip(console: Console, roads: Roads) -> list[Text]:
    """The latest columns of all five roads in one band, for a screen of 24 lines."""
    beads, big_road, *derived = _boards(console, roads)
    if console.width < _NARROWEST_STRIP:
        # A second band would push the cards off the screen. `roads` shows the other three.
        rest = max(1, (console.width - 14 - _GAP) // 2)
        return _band(_latest(console, beads, 7), _latest(console, big_road, rest))
    spare = console.width - 4 * _GAP - 14 - 3 * 10
    short_titles = ("Big eye", "Small road", "Cockroach")
    return _band(
        _latest(console, beads, 7),
        _latest(console, big_road, spare // 2),
        *(
            _latest(console, board._replace(title=title), 10, cell_width=1)
            for board, title in zip(derived, short_titles, strict=True)
        ),
    )


def draw_latest(console: Console, roads: Roads) -> list[Text]:
    """The latest columns of all five roads in two bands, as on a casino's screen."""
    beads, big_road, *derived = _boards(console, roads)
    third = max(1, (console.width - 2 * _GAP) // 6)
    # At 80 columns this leaves the bead plate room for a whole shoe of eight decks.
    rest = max(1, (console.width - _GAP) // 2 - third - 2)
    return [
        *_band(_latest(console, beads, third + 2), _latest(console, big_road, rest)),
        *_band(*(_latest(console, board, third) for board in derived)),
    ]


def draw_beside_hands(console: Console, hands: Text, roads: Roads) -> list[Text]:
    """Two hands, with the latest columns of the big road in the space to their right."""
    columns = (console.width - TWO_HANDS_WIDTH - _GAP) // 2
    if columns < len("Big road") // 2:
        return [hands]
    lines = hands.split()
    for line in lines:
        line.truncate(TWO_HANDS_WIDTH, pad=True)
    _, big_road, *_ = _boards(console, roads)
    return _band([*lines, Text(" " * TWO_HANDS_WIDTH)], _latest(console, big_road, columns))


def show_whole(console: Console, roads: Roads) -> None:
    """Every column of every road, with a key. Narrow roads share a band, and wide ones wrap."""
    most = max(8, console.width // 2)
    band: list[list[Text]] = []
    for board in _boards(console, roads):
        for first in range(0, max(board.columns, 1), most):
            part = board._replace(title=f"{board.title}, continued") if first else board
            width = min(most, max(board.columns - first, 12))
            panel = _panel(console, part, range(first, first + width), 2)
            if band and sum(len(each[0]) + _GAP for each in band) + 2 * width > console.width:
                console.print(Group(*_band(*band)))
                band = []
            band.append(panel)
    console.print(Group(*_band(*band), *draw_ask_the_road(console, roads)))
    red, blue = (_mark(console, color) for color in Color)
    console.line()
    console.print(
        "B Banker, P Player, T Tie. Beside a bead: ' Banker pair, . Player pair, : both.\n"
        "On the big road, a number counts that cell's ties."
    )
    console.print(
        Text.assemble(
            "The other three show ", red, " (red) where the big road repeats its earlier shape, "
            "and ", blue, " (blue) where it does not. The roads are a record: they predict nothing."
        )
    )  # fmt: skip


def show_some(console: Console, roads: Roads, names: Sequence[str]) -> None:
    """Side by side, by their names in `Roads`, and with no answers to "ask the road"."""
    boards = {each.title.lower().replace(" ", "_"): each for each in _boards(console, roads)}
    width = max(1, (console.width - _GAP) // 4)
    console.print(Group(*_band(*(_latest(console, boards[name], width) for name in names))))


def _boards(console: Console, roads: Roads) -> list[_Board]:
    beads = {
        (bead.column, bead.row): _letter(bead.winner)
        + _PAIR_DOTS[bead.banker_pair, bead.player_pair]
        for bead in roads.bead_plate
    }
    big_road = {
        (cell.column, cell.row): _letter(cell.winner) + _ties(cell.ties) for cell in roads.big_road
    }
    if roads.leading_ties and not big_road:
        big_road[0, 0] = _letter(Winner.TIE) + _ties(roads.leading_ties)

    def derived(title: str, marks: Sequence[Mark]) -> _Board:
        return _Board(
            title, {(each.column, each.row): _mark(console, each.color) for each in marks}
        )

    return [
        _Board("Bead plate", beads),
        _Board("Big road", big_road),
        derived("Big eye boy", roads.big_eye_boy),
        derived("Small road", roads.small_road),
        derived("Cockroach pig", roads.cockroach_pig),
    ]


def _letter(winner: Winner) -> Text:
    return Text.assemble((winner[0].upper(), f"bold {COLORS[winner]}"))


def _ties(count: int) -> Text:
    return Text.assemble(("+" if count > 9 else str(count or ""), COLORS[Winner.TIE]))


def _mark(console: Console, color: Color | None) -> Text:
    if color is None:
        return Text("-")
    red, blue = "xo" if console.options.ascii_only else "●○"
    return Text.assemble((red if color is Color.RED else blue, _MARK_STYLES[color]))


def _latest(console: Console, board: _Board, width: int, cell_width: int = 2) -> list[Text]:
    first = max(0, board.columns - width)
    return _panel(console, board, range(first, first + width), cell_width)


def _panel(console: Console, board: _Board, shown: range, cell_width: int) -> list[Text]:
    empty = Text.assemble(("." if console.options.ascii_only else "·", "bright_black"))

    def cells(row: int) -> Iterator[Text]:
        for column in shown:
            cell = board.cells.get((column, row), empty)
            yield cell + " " * (cell_width - len(cell))

    width = len(shown) * cell_width
    title = Text(f"{board.title:{width}.{width}}", "dim")
    return [title, *(Text().join(cells(row)) for row in range(ROWS))]


def _band(*panels: list[Text]) -> list[Text]:
    gap = Text(" " * _GAP, no_wrap=True, overflow="crop")
    lines = [gap.join(parts) for parts in zip(*panels, strict=True)]
    for line in lines:
        line.rstrip()
    return lines


def draw_ask_the_road(console: Console, roads: Roads) -> list[Text]:
    """One line, or none until a derived road is about to begin."""

    def answer(marks: NextMarks) -> Text:
        return Text(" ").join(_mark(console, color) for color in marks)

    if not any((*roads.if_banker, *roads.if_player)):
        return []
    banker, player = answer(roads.if_banker), answer(roads.if_player)
    return [
        Text.assemble(
            ("Ask the road: a Banker win adds ", "dim"), banker,
            (", a Player win adds ", "dim"), player,
        )
    ]  # fmt: skip
