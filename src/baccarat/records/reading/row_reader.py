"""Reads one row of a table, by a layout."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from baccarat.game.drawing import LOWEST_NATURAL, banker_decision, player_decision
from baccarat.game.names import TABLEAUX
from baccarat.game.score import WINNER_NAMES, Winner, winner_of
from baccarat.game.shoe import LONGEST_COUP
from baccarat.records.reading.columns import Column, decks_in, score_in, tick_in, total_in
from baccarat.records.reading.hands import (
    HandsByText,
    UnreadableCellError,
    labelled_hands,
    read_card,
    read_cards,
)
from baccarat.records.reading.hints import Role
from baccarat.records.reading.layouts import CARDS, PAIRS, TOTALS, WINS, Deal, First, Layout, Zero
from baccarat.records.reading.rows import not_a_result
from baccarat.records.reading.words import (
    BothPairs,
    is_blank,
    is_emphasised,
    named_pairs,
    plain,
    remarked_pairs,
)
from baccarat.records.recorded import ANY_TEN, Facts, RecordedHand
from baccarat.text.message import Message, paragraph
from baccarat.text.quoting import quoted

Hands: TypeAlias = tuple[RecordedHand, RecordedHand]
Totals: TypeAlias = tuple[int, int]


class RowReader:
    """Reads rows that have a cell for every column."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._known_hands = layout, HandsByText()
        self._winners = layout.columns(Role.WINNER)
        self._marks = layout.marks
        self._marks_are_ticks = all(column.holds_flags for _, column in self._marks)
        self._marks_are_hands = not {*layout.columns(*WINS[:2])}.isdisjoint(
            layout.columns(*CARDS, *TOTALS)
        )
        self._player, self._banker, self._dealt = (layout.columns(role) for role in CARDS)
        self._totals, self._pairs = layout.columns(*TOTALS), layout.columns(*PAIRS)
        self._tableau, self._decks = layout.column(Role.TABLEAU), layout.column(Role.DECKS)

    def read(self, cells: Sequence[str]) -> tuple[Facts | None, Message | None]:
        """Read what can be read of a row, and say what is wrong with the rest."""
        winner = hands = totals = pairs = problem = None
        try:
            winner = self._read_winner(cells)
        except UnreadableCellError as error:
            problem = error.message
        try:
            if self._player or self._dealt:
                hands, totals = self._read_hands(cells)
        except UnreadableCellError as error:
            problem = paragraph(problem, error.message)
            if not winner:
                return None, problem  # Its totals may be those of a coup that is being dealt.
        try:
            totals = self._read_totals(cells, winner) if self._totals else totals
            pairs = self._read_pairs(cells) if self._pairs else None
        except UnreadableCellError as error:
            problem = paragraph(problem, error.message)
        if not winner:
            if not (deciding := (hands[0].total, hands[1].total) if hands else totals):
                return None, problem
            winner = winner_of(*deciding)
        tableau = _tableau_in(cells[self._tableau.index]) if self._tableau else ""
        decks = decks_in(cells[self._decks.index]) if self._decks else None
        return Facts(winner, hands, self._layout.has_ranks, totals, pairs, tableau, decks), problem

    def _marked(self, cells: Sequence[str]) -> list[Winner]:
        """List the sides that have a tick, or are in bold, or else have anything under them."""
        if self._marks_are_hands:
            bold = [side for side, x in self._marks if is_emphasised(cells[x.index])]
            return bold if len(bold) == 1 else []
        if self._marks_are_ticks:
            return [side for side, x in self._marks if _tick(cells[x.index], x)]
        return [side for side, x in self._marks if not is_blank(cells[x.index])]

    def _read_winner(self, cells: Sequence[str]) -> Winner | None:
        named = self._marked(cells) if self._marks else []
        for column in self._winners:
            text = cells[column.index]
            if winner := column.results.of(text):
                named.append(winner)
            elif not is_blank(text):
                raise UnreadableCellError(not_a_result(text))
        if len(named) > 1 and len(set(named)) > 1:
            raise UnreadableCellError("It marks more than one winner.")
        return named[0] if named else None

    def _read_hands(self, cells: Sequence[str]) -> tuple[Hands | None, Totals | None]:
        if self._dealt:
            texts = _dealt_to_each(_cards_text(cells, self._dealt), self._layout.deal)
        else:
            texts = _cards_text(cells, self._player), _cards_text(cells, self._banker)
        player, player_total = self._known_hands[texts[0]]
        banker, banker_total = self._known_hands[texts[1]]
        if player is None or banker is None:
            if player or banker:
                missing = WINNER_NAMES[Winner.BANKER if player else Winner.PLAYER]
                raise UnreadableCellError("{hand}'s cards are missing.", hand=missing)
            return None, None
        zero = self._layout.zero
        hands = (player, banker) if zero is Zero.A_TEN else _unpadded(player, banker, zero)
        if player_total is None or banker_total is None:
            return hands, None
        return hands, (player_total, banker_total)

    def _read_totals(self, cells: Sequence[str], winner: Winner | None) -> Totals | None:
        texts = [cells[column.index] for column in self._totals]
        if len(texts) == 1:
            score, first = score_in(texts[0]), self._layout.first
            if not (score or is_blank(texts[0]) or self._totals[0] in self._winners):
                raise UnreadableCellError("{text} is not two totals.", text=quoted(texts[0]))
            is_turned = first is First.BANKER or (first is First.WINNER and winner is Winner.BANKER)
            is_turned &= not labelled_hands(texts[0])
            return (score[1], score[0]) if score and is_turned else score
        player, banker = total_in(texts[0]), total_in(texts[1])
        if player is not None and banker is not None:
            return player, banker
        if all(map(is_blank, texts)):
            return None
        if wrong := texts[0 if player is None else 1].strip():
            raise UnreadableCellError("{text} is not a total from 0 to 9.", text=quoted(wrong))
        raise UnreadableCellError("A total is missing.")

    def _read_pairs(self, cells: Sequence[str]) -> BothPairs:
        player, banker = self._pairs[0], self._pairs[-1]
        if player is not banker:
            return _tick(cells[player.index], player), _tick(cells[banker.index], banker)
        text = cells[player.index]
        pairs = remarked_pairs(text) if player in self._winners else named_pairs(text)
        if pairs is None:
            raise UnreadableCellError("{text} does not say which hand paired.", text=quoted(text))
        return pairs


def _cards_text(cells: Sequence[str], columns: Sequence[Column]) -> str:
    """Join the cards of some columns. Two columns are a hand, and then its third card."""
    if len(columns) == 1:
        return cells[columns[0].index]
    if len(columns) == 2 and columns[0].holds_hands:
        return f"{cells[columns[0].index]} {read_card(cells[columns[1].index])}"
    cards = [read_card(cells[column.index]) for column in columns]
    if any(cards) and not (cards[0] and cards[1]):
        empty = columns[1] if cards[0] else columns[0]
        raise UnreadableCellError("There is no card in {column}.", column=empty.label)
    return " ".join(cards)


def _dealt_to_each(text: str, deal: Deal) -> tuple[str, str]:
    """Share out a coup's cards. A fifth and last is Player's if Player must draw."""
    if hands := labelled_hands(text):
        return hands
    cards = read_cards(text).cards
    if not cards:
        return "", ""
    if not 4 <= len(cards) <= LONGEST_COUP:
        raise UnreadableCellError("A coup has four to six cards, unlike {text}.", text=quoted(text))
    player = cards[0:3:2] if deal is Deal.ALTERNATELY else cards[:2]
    drew = len(cards) > 5 or (
        len(cards) > 4 and player_decision(RecordedHand.of(player).opening).draws
    )
    if deal is Deal.HAND_BY_HAND:
        return " ".join(cards[: 2 + drew]), " ".join(cards[2 + drew :])
    banker = cards[1:4:2] if deal is Deal.ALTERNATELY else cards[2:4]
    return " ".join(player + cards[4 : 4 + drew]), " ".join(banker + cards[4 + drew :])


def _unpadded(player: RecordedHand, banker: RecordedHand, zero: Zero) -> Hands:
    may_draw = zero is Zero.EITHER and max(player.opening, banker.opening) < LOWEST_NATURAL
    if not (may_draw and player_decision(player.opening).draws):
        player = _without_zero(player)
    if not (may_draw and banker_decision(banker.opening, player.third).draws):
        banker = _without_zero(banker)
    return player, banker


def _without_zero(hand: RecordedHand) -> RecordedHand:
    return RecordedHand.of(hand.cards[:2]) if hand.cards[2:] == (ANY_TEN,) else hand


def _tick(text: str, column: Column) -> bool:
    if (value := tick_in(text, column)) is None:
        raise UnreadableCellError("{text} is neither yes nor no.", text=quoted(text.strip()))
    return value


@lru_cache(maxsize=256)
def _tableau_in(text: str) -> str:
    name = plain(text)
    return name if any(name in names for names in TABLEAUX.values()) else ""
