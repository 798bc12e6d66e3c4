"""The drawing rules as a chart, and which of its cells a coup passes through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from baccarat.game.cards import Card
from baccarat.game.coup import Coup, third_value_of, total_of
from baccarat.game.drawing import (
    LOWEST_NATURAL,
    Side,
    banker_decision,
    guided_banker_must_draw,
    player_decision,
    punter_must_draw,
)
from baccarat.game.names import CHEMIN_DE_FER
from baccarat.game.rules.french import FrenchRules
from baccarat.text.message import Message, figure, in_sense, paragraph, verbatim
from baccarat.wording.bets import SIDE_NAMES

Play = Literal["draw", "stand", "choose", "natural"]

NATURALS_END_IT = Message("A natural in either hand ends the coup.")
PUNTER = Message("Punter")
# Translators: heads the column for when Player has no third card. Five letters fit.
NO_THIRD_CARD = Message("none")

_COLUMNS = (None, *range(10))
_Names: TypeAlias = tuple[Message, Message]
_AT_PUNTO_BANCO = SIDE_NAMES["player"], SIDE_NAMES["banker"]
AT_A_FRENCH_GAME = PUNTER, in_sense("French games", "Banker")


class Cell(NamedTuple):
    """A hand's two-card total and, for a Banker without a natural, Player's third card if any."""

    side: Side
    total: int
    third: int | None = None

    @property
    def is_natural(self) -> bool:
        """Say whether the total is 8 or 9."""
        return self.total >= LOWEST_NATURAL

    @property
    def id(self) -> str:
        """Give the key that this cell is stored and sent under, such as "banker/3/8"."""
        if self.side is Side.PLAYER or self.is_natural:
            return f"{self.side}/{self.total}"
        return f"{self.side}/{self.total}/{'stood' if self.third is None else self.third}"

    def in_words(self, names: _Names = _AT_PUNTO_BANCO) -> Message:
        """Name this cell for a person, by what its game calls the two hands."""
        total, third, hand = self.total, self.third, names[self.side is Side.BANKER]
        if self.side is Side.PLAYER or self.is_natural:
            return Message("{hand} on {total}", hand=hand, total=total)
        if third is None:
            return Message("{hand} on {total} against no third card", hand=hand, total=total)
        return Message(
            "{hand} on {total} against a third card worth {value}",
            hand=hand,
            total=total,
            value=third,
        )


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
    """One cell as it is shown, with the play that the rules make there."""

    id: str
    play: Play
    name: Message


@dataclass(frozen=True)
class ChartRow:
    """One row of a grid."""

    label: Message
    cells: tuple[ChartCell, ...]
    """One alone runs across the whole row."""


@dataclass(frozen=True)
class ChartGrid:
    """The part of the chart that is for one hand."""

    title: Message
    columns: tuple[Message, ...]
    rows: tuple[ChartRow, ...]


@dataclass(frozen=True)
class Chart:
    """A game's drawing rules, with a note on the order of play."""

    grids: tuple[ChartGrid, ...]
    note: Message


def punto_banco_chart() -> Chart:
    """Draw up the chart of who takes a third card at punto banco."""
    note = paragraph(NATURALS_END_IT, Message("Otherwise Player acts, and then Banker."))
    return Chart(_grids(_AT_PUNTO_BANCO, _punto_banco_play), note)


def french_chart(rules: FrenchRules) -> Chart:
    """Draw up the chart of who must take a third card at a French game, and who chooses."""
    punter, banker = _grids(AT_A_FRENCH_GAME, _french_play)
    if rules.game != CHEMIN_DE_FER:
        note = Message("Each tableau acts in turn. The banker then chooses freely, on any total.")
        return Chart((punter,), note)
    if rules.guided:
        note = Message("The banker must keep to this table.")
    else:
        note = Message("The banker is free on any total, and this table is only the custom.")
    return Chart((punter, banker), paragraph(NATURALS_END_IT, note))


def cells_of_coup(coup: Coup) -> tuple[str, ...]:
    """List the cells that a finished coup passed through."""
    return cells_of_hands(coup.player.cards, coup.banker.cards)


def cells_of_hands(
    player: Sequence[Card | None], banker: Sequence[Card | None], *, player_has_acted: bool = True
) -> tuple[str, ...]:
    """List the cells in the order that they apply, as far as the face-up cards show."""
    known = {
        side: total_of(filter(None, cards[:2]))
        for side, cards in ((Side.PLAYER, player), (Side.BANKER, banker))
        if cards and all(cards[:2])
    }
    third = third_value_of(player)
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


def _grids(names: _Names, draws: Callable[[Cell], bool | None]) -> tuple[ChartGrid, ChartGrid]:
    plays: dict[bool | None, Play] = {True: "draw", False: "stand", None: "choose"}

    def charted(cell: Cell) -> ChartCell:
        play = "natural" if cell.is_natural else plays[draws(cell)]
        return ChartCell(cell.id, play, cell.in_words(names))

    digits, (player, banker) = tuple(map(figure, range(10))), names
    return (
        ChartGrid(
            Message("{hand}, by the total of two cards", hand=player),
            digits,
            (ChartRow(verbatim(""), tuple(map(charted, _PLAYER_ROW))),),
        ),
        ChartGrid(
            Message(
                "{banker}, by his total (down) and {hand}'s third card (across)",
                banker=banker,
                hand=player,
            ),
            (NO_THIRD_CARD, *digits),
            tuple(ChartRow(figure(row[0].total), tuple(map(charted, row))) for row in _BANKER_ROWS),
        ),
    )
