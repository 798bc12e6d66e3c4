"""The drawing rules as a chart, and which of its cells a coup passes through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from baccarat.game.cards import Card
from baccarat.game.coup import Coup, total_of
from baccarat.game.drawing import (
    LOWEST_NATURAL,
    Side,
    banker_decision,
    guided_banker_must_draw,
    player_decision,
    punter_must_draw,
)
from baccarat.game.names import CHEMIN_DE_FER
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.punto_banco import Rules

Play = Literal["draw", "stand", "choose", "natural"]

_COLUMNS = (None, *range(10))


class Cell(NamedTuple):
    """A hand's two-card total and, for a Banker without a natural, Player's third card if any."""

    side: Side
    total: int
    third: int | None = None

    @property
    def is_natural(self) -> bool:
        return self.total >= LOWEST_NATURAL

    @property
    def id(self) -> str:
        if self.side is Side.PLAYER or self.is_natural:
            return f"{self.side}/{self.total}"
        return f"{self.side}/{self.total}/{'stood' if self.third is None else self.third}"

    def in_words(self, player: str = "Player") -> str:
        if self.side is Side.PLAYER:
            return f"{player} on {self.total}"
        if self.is_natural:
            return f"Banker on {self.total}"
        against = "no third card" if self.third is None else f"a third card worth {self.third}"
        return f"Banker on {self.total} against {against}"


_PLAYER_ROW = [Cell(Side.PLAYER, total) for total in range(10)]
_BANKER_ROWS = [
    [
        Cell(Side.BANKER, total, third)
        for third in _COLUMNS[: 1 if total >= LOWEST_NATURAL else None]
    ]
    for total in range(10)
]
CELLS = {cell.id: cell for row in (_PLAYER_ROW, *_BANKER_ROWS) for cell in row}


@dataclass(frozen=True)
class ChartCell:
    id: str
    play: Play
    name: str


@dataclass(frozen=True)
class ChartRow:
    label: str
    cells: tuple[ChartCell, ...]
    """One alone runs across the whole row."""


@dataclass(frozen=True)
class Grid:
    title: str
    columns: tuple[str, ...]
    rows: tuple[ChartRow, ...]


@dataclass(frozen=True)
class Chart:
    grids: tuple[Grid, ...]
    note: str


def chart_of(rules: AnyRules) -> Chart:
    if isinstance(rules, Rules):
        note = "A natural in either hand ends the coup. Otherwise Player acts, and then Banker."
        return Chart(_grids("Player", _punto_banco_play), note)
    punter, banker = _grids("Punter", _french_play)
    if rules.game != CHEMIN_DE_FER:
        return Chart(
            (punter,), "Each tableau acts in turn. The banker then chooses freely, on any total."
        )
    note = (
        "must keep to this table"
        if rules.guided
        else "is free on any total, and this table is only the custom"
    )
    return Chart((punter, banker), f"A natural in either hand ends the coup. The banker {note}.")


def cells_of_coup(coup: Coup) -> tuple[str, ...]:
    return cells_of_hands(coup.player.cards, coup.banker.cards)


def cells_of_hands(
    player: Sequence[Card | None], banker: Sequence[Card | None], *, player_has_acted: bool = True
) -> tuple[str, ...]:
    """In the order that they apply, as far as the cards that are face up show."""
    known = {
        side: total_of(filter(None, cards[:2]))
        for side, cards in ((Side.PLAYER, player), (Side.BANKER, banker))
        if cards and all(cards[:2])
    }
    third = next((card.value for card in player[2:] if card), None)
    cells = [
        Cell(side, total, third if side is Side.BANKER else None) for side, total in known.items()
    ]
    naturals = [cell for cell in cells if cell.is_natural]
    return tuple(
        cell.id
        for cell in naturals or cells
        if naturals or player_has_acted or cell.side is Side.PLAYER
    )


def _punto_banco_play(cell: Cell) -> bool:
    if cell.side is Side.PLAYER:
        return player_decision(cell.total).draws
    return banker_decision(cell.total, cell.third).draws


def _french_play(cell: Cell) -> bool | None:
    if cell.side is Side.PLAYER:
        return punter_must_draw(cell.total)
    return guided_banker_must_draw(cell.total, cell.third)


def _grids(player: str, draws: Callable[[Cell], bool | None]) -> tuple[Grid, Grid]:
    plays: dict[bool | None, Play] = {True: "draw", False: "stand", None: "choose"}

    def row(label: str, cells: Sequence[Cell]) -> ChartRow:
        return ChartRow(
            label,
            tuple(
                ChartCell(
                    each.id,
                    "natural" if each.is_natural else plays[draws(each)],
                    each.in_words(player),
                )
                for each in cells
            ),
        )

    return (
        Grid(
            f"{player}, by the total of two cards",
            tuple(map(str, range(10))),
            (row("", _PLAYER_ROW),),
        ),
        Grid(
            f"Banker, by his total (down) and {player}'s third card (across)",
            ("none", *map(str, _COLUMNS[1:])),
            tuple(row(str(total), cells) for total, cells in enumerate(_BANKER_ROWS)),
        ),
    )
