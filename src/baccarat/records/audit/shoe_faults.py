"""Whether one shoe could have held all the cards that a record deals from it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from baccarat.game.cards import DECK, SUITS
from baccarat.records.recorded import ANY_TEN, VALUE_OF_RANK, RecordedCoup, Unworded
from baccarat.text.message import Message, plural

_FEWEST_CARDS_A_COUP = 4
_FULL_CARDS = frozenset(map(str, DECK))
_TENS_IN_A_DECK = sum(not card.value for card in DECK)


class ShoeCount:
    """Counts the cards that a record deals from one shoe."""

    def __init__(self, number: int, decks: int) -> None:
        self.number = number
        self.decks = decks
        self.overrun: RecordedCoup | None = None
        """The coup that takes the shoe past its last card."""
        self._cards: list[str] = []
        self._fewest_cards = 0
        self._dealt: list[RecordedCoup] = []

    def add(self, coups: Iterable[RecordedCoup]) -> None:
        """Count the cards of the shoe's next coups."""
        size = self.decks * len(DECK)
        if self.overrun:
            return
        for coup in coups:
            cards = _cards_of(coup)
            self._fewest_cards += len(cards) or _FEWEST_CARDS_A_COUP
            if self._fewest_cards > size:
                self.overrun = coup
                return
            if cards:
                self._cards += cards
                self._dealt.append(coup)

    def faults(self) -> Iterator[tuple[RecordedCoup, Unworded]]:
        """Give each fault with the coup where it first shows. An overrun hides any others."""
        if self.overrun:
            yield self.overrun, (_too_long, self.number, self.decks)
            return
        counts = Counter(self._cards)
        if counts.keys() <= _FULL_CARDS and max(counts.values(), default=0) <= self.decks:
            return
        has_ranks = all(coup.facts.has_ranks for coup in self._dealt)
        totals: Counter[str] = Counter()
        for card, count in counts.items():
            for kind in _kinds(card, has_ranks=has_ranks):
                totals[kind] += count
        over = {kind for kind, count in totals.items() if count > _in_a_deck(kind) * self.decks}
        if not over:
            return
        seen: Counter[str] = Counter()
        for coup in self._dealt:
            for card in _cards_of(coup):
                for kind in filter(over.__contains__, _kinds(card, has_ranks=has_ranks)):
                    seen[kind] += 1
                    if seen[kind] == _in_a_deck(kind) * self.decks + 1:
                        yield coup, (_too_many, self.number, self.decks, kind, totals[kind])


def _cards_of(coup: RecordedCoup) -> tuple[str, ...]:
    if not coup.facts.hands:
        return ()
    player, banker = coup.facts.hands
    return player.cards if coup.is_second_tableau else player.cards + banker.cards


def _kinds(card: str, *, has_ranks: bool) -> list[str]:
    """List what a card counts as: any ten, its rank, and itself if it has a suit."""
    rank = card[0]
    kinds = [] if VALUE_OF_RANK[rank] else [ANY_TEN]
    if VALUE_OF_RANK[rank] or (has_ranks and rank != ANY_TEN):
        kinds.append(rank)
        if card != rank:
            kinds.append(card)
    return kinds


def _in_a_deck(kind: str) -> int:
    if kind == ANY_TEN:
        return _TENS_IN_A_DECK
    return 1 if len(kind) > 1 else len(SUITS)


def _too_long(shoe: int, decks: int) -> Message:
    return plural(
        "By here shoe {shoe:d} has used more than {most:d} cards, "
        "which is all that {count} deck holds.",
        "By here shoe {shoe:d} has used more than {most:d} cards, "
        "which is all that {count} decks hold.",
        count=decks,
        shoe=shoe,
        most=decks * len(DECK),
    )


def _too_many(shoe: int, decks: int, kind: str, dealt: int) -> Message:
    values = {"shoe": shoe, "most": decks * _in_a_deck(kind), "dealt": dealt}
    if kind == ANY_TEN:
        return plural(
            "By here shoe {shoe:d} has dealt more than {most} cards worth 0 ({dealt:d} in all), "
            "which is all that {count} deck holds.",
            "By here shoe {shoe:d} has dealt more than {most} cards worth 0 ({dealt:d} in all), "
            "which is all that {count} decks hold.",
            count=decks,
            **values,
        )
    if len(kind) > 1:
        return plural(
            "By here shoe {shoe:d} has dealt more than {most} of the card {card} "
            "({dealt:d} in all), which is all that {count} deck holds.",
            "By here shoe {shoe:d} has dealt more than {most} of the card {card} "
            "({dealt:d} in all), which is all that {count} decks hold.",
            count=decks,
            card=kind,
            **values,
        )
    return plural(
        "By here shoe {shoe:d} has dealt more than {most} cards of rank {rank} "
        "({dealt:d} in all), which is all that {count} deck holds.",
        "By here shoe {shoe:d} has dealt more than {most} cards of rank {rank} "
        "({dealt:d} in all), which is all that {count} decks hold.",
        count=decks,
        rank=kind,
        **values,
    )
