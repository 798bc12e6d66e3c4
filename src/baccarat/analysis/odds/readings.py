"""What some bets' card tests have seen so far, as the cards of a coup come one by one."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import TypeAlias

from baccarat.game.bets import Bet
from baccarat.game.card_tests import CardTest, Trait
from baccarat.game.cards import DECK, Card
from baccarat.game.score import Score

Seen: TypeAlias = tuple[Trait, ...] | bool
"""The traits that one test has seen, or else its verdict, once no more cards can change that."""

SLOT_ORDER = (0, 1, 3, 4, 2, 5)
HOPELESS = -1


class Readings:
    """Numbers each state of the tests. Deals in the same state need not be told apart."""

    def __init__(self, bets: Sequence[Bet], *, drops_losers: bool) -> None:
        self._bets, self._drops_losers = bets, drops_losers
        self._demands = [line.demands for bet in bets for line in bet.pays]
        self.tests = list(dict.fromkeys(test for line in self._demands for test, _ in line))
        self._states: list[tuple[Seen, ...]] = [((),) * len(self.tests)]
        self._numbers = {self._states[0]: 0}

    def after(self, number: int, slot: int, card: Card) -> int:
        """Give the state after one more card, or `HOPELESS` if no line can then match."""
        state = tuple(
            _after(test, seen, slot, card)
            for test, seen in zip(self.tests, self._states[number], strict=True)
        )
        if state not in self._numbers:
            is_hopeless = self._drops_losers and not self._could_match(state)
            self._numbers[state] = HOPELESS if is_hopeless else len(self._states)
            self._states.append(state)
        return self._numbers[state]

    def passed(self, number: int) -> frozenset[CardTest]:
        """Give the tests that hold, if the coup ends in this state."""
        seen = zip(self.tests, self._states[number], strict=True)
        return frozenset(test for test, x in seen if (x if isinstance(x, bool) else test.holds(x)))

    def fates(self, score: Score, passed: frozenset[CardTest]) -> tuple[int, ...]:
        """Give each bet's fate."""
        return tuple(bet.fate_by_cards(score, passed.__contains__) for bet in self._bets)

    def _could_match(self, state: tuple[Seen, ...]) -> bool:
        seen = dict(zip(self.tests, state, strict=True))
        return any(
            all(seen[test] is not (not wanted) for test, wanted in line) for line in self._demands
        )


def _after(test: CardTest, seen: Seen, slot: int, card: Card) -> Seen:
    if isinstance(seen, bool) or slot not in test.slots:
        return seen
    return _settled(test, tuple(sorted((*seen, test.trait(card)))), slot)


@cache
def _settled(test: CardTest, traits: tuple[Trait, ...], slot: int) -> Seen:
    """Give the verdict if all later cards would agree on it. Two new traits stand for any."""
    later = sum(each in test.slots for each in SLOT_ORDER[SLOT_ORDER.index(slot) + 1 :])
    possible = {*traits, *sorted({test.trait(card) for card in DECK})[:2]}
    verdicts = {
        test.holds((*traits, *more))
        for count in range(later + 1)
        for more in combinations_with_replacement(possible, count)
    }
    return verdicts.pop() if len(verdicts) == 1 else traits
