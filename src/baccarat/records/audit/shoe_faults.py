"""Whether one shoe could have held all the cards that a record deals from it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from baccarat.game.cards import DECK, SUITS
from baccarat.records.recorded import ANY_TEN, VALUE_OF_RANK, Fault, RecordedCoup

_FEWEST_CARDS_A_COUP = 4
_FULL_CARDS = frozenset(map(str, DECK))
_TENS = "cards worth 0"
_TENS_IN_A_DECK = sum(not card.value for card in DECK)


class ShoeCount:
    def __init__(self, number: int, decks: int) -> None:
        self.number = number
        self.decks = decks
        self.too_long: Fault | None = None
        self._cards: list[str] = []
        self._fewest_cards = 0
        self._dealt: list[RecordedCoup] = []

    def add(self, coups: Iterable[RecordedCoup]) -> None:
        size = self.decks * len(DECK)
        for coup in () if self.too_long else coups:
            cards = _cards_of(coup)
            self._fewest_cards += len(cards) or _FEWEST_CARDS_A_COUP
            if self._fewest_cards > size:
                self.too_long = self._fault(coup, f"has used more than {size} cards")
                return
            if cards:
                self._cards += cards
                self._dealt.append(coup)

    def faults(self) -> Iterator[Fault]:
        """Each at the coup where it first shows. A shoe that is too long has only that fault."""
        if self.too_long:
            yield self.too_long
            return
        counts = Counter(self._cards)
        if counts.keys() <= _FULL_CARDS and max(counts.values(), default=0) <= self.decks:
            return
        has_ranks = all(coup.facts.has_ranks for coup in self._dealt)
        totals: Counter[tuple[str, int]] = Counter()
        for card, count in counts.items():
            for kind in _kinds(card, has_ranks=has_ranks):
                totals[kind] += count
        over = {kind for kind, count in totals.items() if count > kind[1] * self.decks}
        seen: Counter[tuple[str, int]] = Counter()
        for coup in self._dealt if over else ():
            for card in _cards_of(coup):
                for kind in over.intersection(_kinds(card, has_ranks=has_ranks)):
                    name, most = kind[0], kind[1] * self.decks
                    seen[kind] += 1
                    if seen[kind] == most + 1:
                        yield self._fault(
                            coup, f"has dealt more than {most} {name} ({totals[kind]} in all)"
                        )

    def _fault(self, coup: RecordedCoup, excess: str) -> Fault:
        holding = "1 deck holds" if self.decks == 1 else f"{self.decks} decks hold"
        return Fault(
            coup.number,
            coup.place,
            "shoe",
            f"By here shoe {self.number} {excess}, which is all that {holding}.",
        )


def _cards_of(coup: RecordedCoup) -> tuple[str, ...]:
    if not coup.facts.hands:
        return ()
    player, banker = coup.facts.hands
    return player.cards if coup.is_second_tableau else player.cards + banker.cards


def _kinds(card: str, *, has_ranks: bool) -> list[tuple[str, int]]:
    """What a card counts as, each with how many such a deck holds."""
    rank = card[0]
    kinds = [] if VALUE_OF_RANK[rank] else [(_TENS, _TENS_IN_A_DECK)]
    if VALUE_OF_RANK[rank] or (has_ranks and rank != ANY_TEN):
        kinds.append((f"cards of rank {rank}", len(SUITS)))
        if card != rank:
            kinds.append((f"of the card {card}", 1))
    return kinds
