"""Which column of a table holds what, and how one row is then read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import TypeAlias

from baccarat.game.drawing import LOWEST_NATURAL, Side, banker_decision, player_decision
from baccarat.game.names import TABLEAUX
from baccarat.game.score import WINNER_NAMES, Winner, winner_of
from baccarat.game.shoe import MOST_DECKS
from baccarat.records.reading import problems
from baccarat.records.reading.hands import HandsByText, read_card
from baccarat.records.reading.headers import Column, labels
from baccarat.records.reading.problems import UnreadableCellError
from baccarat.records.reading.words import Results, flag, is_blank, plain, whole_number
from baccarat.records.recorded import ANY_TEN, Facts, RecordedHand, Unworded
from baccarat.text.message import Message, all_of, one_of, series

Hands: TypeAlias = tuple[RecordedHand, RecordedHand]


class Zero(Enum):
    """What 0 means in a third card's place."""

    A_TEN = auto()
    NO_CARD = auto()
    EITHER = auto()


@dataclass(kw_only=True)
class Layout:
    """Which columns hold what. Where there are two of a thing, the first is Player's."""

    results: Results
    winners: Sequence[Column] = ()
    marks: dict[Winner, Column] = field(default_factory=dict)
    """A column for each winner, ticked when it wins."""
    anything_marks: bool = False
    cards: Sequence[Sequence[Column]] = ()
    totals: Sequence[Column] = ()
    pairs: Sequence[Column] = ()
    decks: Column | None = None
    tableau: Column | None = None
    has_ranks: bool = True
    zero: Zero = Zero.A_TEN
    hands: HandsByText = field(default_factory=HandsByText)

    @property
    def coup_columns(self) -> list[Column]:
        """List the columns that can show who won."""
        hands = [column for hand in self.cards for column in hand]
        return [*self.winners, *self.marks.values(), *hands, *self.totals]

    @property
    def used(self) -> list[Column]:
        """List every column that is read."""
        return [*self.coup_columns, *self.pairs, *filter(None, (self.decks, self.tableau))]

    def description(self) -> Message:
        """Say what is read from which column."""
        parts = series(self._parts(), Message("{first}; {last}"))
        # Translators: The parts are a list, such as "the winner from 'A'; the totals from 'B'".
        return Message("Each row is a coup, with {parts}.", parts=parts)

    def _parts(self) -> Iterator[Message]:
        if self.winners:
            yield Message("the winner from {columns}", columns=one_of(labels(self.winners)))
        elif self.marks:
            marks = one_of(labels(self.marks.values()))
            yield Message("the winner from the mark under {columns}", columns=marks)
        elif self.cards:
            yield Message("the winner by the cards")
        else:
            yield Message("the winner by the totals")
        for side, columns in zip(Side, self.cards, strict=False):
            yield Message(
                "{hand}'s cards from {columns}",
                hand=WINNER_NAMES[side],
                columns=all_of(labels(columns)),
            )
        if self.totals:
            yield Message("the totals from {columns}", columns=all_of(labels(self.totals)))
        if self.pairs:
            yield Message("the pairs from {columns}", columns=all_of(labels(self.pairs)))

    def read(self, cells: Sequence[str]) -> tuple[Facts | None, list[Unworded]]:
        """Read what can be read of a row of full width, and list what is wrong with the rest."""
        wrong: list[Unworded] = []
        winner = hands = totals = pairs = None
        try:
            winner = self._marked_winner(cells) if self.marks else self._named_winner(cells)
        except UnreadableCellError as error:
            wrong.append(error.args)
        try:
            if self.cards:
                hands, totals = self._hands(cells)
        except UnreadableCellError as error:
            wrong.append(error.args)
        try:
            if self.totals:
                totals = _totals(cells[self.totals[0].index], cells[self.totals[1].index])
            if self.pairs:
                pairs = _flag(cells[self.pairs[0].index]), _flag(cells[self.pairs[1].index])
        except UnreadableCellError as error:
            wrong.append(error.args)
        if winner is None:
            if not (hands or totals):
                return None, wrong
            winner = winner_of(*((hands[0].total, hands[1].total) if hands else totals or (0, 0)))
        tableau = _tableau(cells[self.tableau.index]) if self.tableau else ""
        decks = decks_in(cells[self.decks.index]) if self.decks else None
        return Facts(winner, hands, self.has_ranks, totals, pairs, tableau, decks), wrong

    def _named_winner(self, cells: Sequence[str]) -> Winner | None:
        for column in self.winners:
            text = cells[column.index]
            if winner := self.results.of(text):
                return winner
            if not is_blank(text):
                raise UnreadableCellError(problems.not_a_result, text.strip())
        return None

    def _marked_winner(self, cells: Sequence[str]) -> Winner | None:
        marked = [
            winner
            for winner, column in self.marks.items()
            if self._is_a_mark(cells[column.index], winner)
        ]
        if len(marked) > 1:
            raise UnreadableCellError(problems.two_winners)
        return marked[0] if marked else None

    def _is_a_mark(self, text: str, winner: Winner) -> bool:
        if self.anything_marks:
            return not is_blank(text)
        return self.results.of(text) is winner or _flag(text)

    def _hands(self, cells: Sequence[str]) -> tuple[Hands | None, tuple[int, int] | None]:
        player, player_total = self.hands[_hand_text(cells, self.cards[0])]
        banker, banker_total = self.hands[_hand_text(cells, self.cards[1])]
        if player is None or banker is None:
            if player or banker:
                raise UnreadableCellError(
                    problems.missing_hand, Side.BANKER if player else Side.PLAYER
                )
            return None, None
        hands = (player, banker) if self.zero is Zero.A_TEN else self._unpadded(player, banker)
        if player_total is None or banker_total is None:
            return hands, None
        return hands, (player_total, banker_total)

    def _unpadded(self, player: RecordedHand, banker: RecordedHand) -> Hands:
        may_draw = self.zero is Zero.EITHER and max(player.opening, banker.opening) < LOWEST_NATURAL
        if not (may_draw and player_decision(player.opening).draws):
            player = _without_zero(player)
        if not (may_draw and banker_decision(banker.opening, player.third).draws):
            banker = _without_zero(banker)
        return player, banker


@lru_cache(maxsize=256)
def total_in(text: str) -> int | None:
    """Read a hand's total, if the text is one."""
    return number if (number := whole_number(text)) in range(10) else None


@lru_cache(maxsize=256)
def decks_in(text: str) -> int | None:
    """Read a number of decks, if the text is one."""
    return number if (number := whole_number(text)) in range(1, MOST_DECKS + 1) else None


@lru_cache(maxsize=256)
def _tableau(text: str) -> str:
    name = plain(text)
    return name if any(name in names for names in TABLEAUX.values()) else ""


def _hand_text(cells: Sequence[str], columns: Sequence[Column]) -> str:
    if len(columns) == 1:
        return cells[columns[0].index]
    if len(columns) == 2:
        return f"{cells[columns[0].index]} {read_card(cells[columns[1].index])}"
    cards = [read_card(cells[column.index]) for column in columns]
    if any(cards) and not (cards[0] and cards[1]):
        empty = columns[1] if cards[0] else columns[0]
        raise UnreadableCellError(problems.missing_card, " ".join(empty.name.split()), empty.index)
    return " ".join(cards)


def _without_zero(hand: RecordedHand) -> RecordedHand:
    return RecordedHand.of(hand.cards[:2]) if hand.cards[2:] == (ANY_TEN,) else hand


def _totals(*texts: str) -> tuple[int, int] | None:
    player, banker = total_in(texts[0]), total_in(texts[1])
    if player is not None and banker is not None:
        return player, banker
    if all(map(is_blank, texts)):
        return None
    wrong = texts[0] if player is None else texts[1]
    raise UnreadableCellError(problems.not_a_total, wrong.strip())


def _flag(text: str) -> bool:
    if (value := flag(text)) is None:
        raise UnreadableCellError(problems.neither_yes_nor_no, text.strip())
    return value
