"""Counting tags: what a set of them says of a bet, and good ones from the effects of removal."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from baccarat.analysis.odds.pricing import effects_of_removal, odds
from baccarat.analysis.simulation.results import TagSuggestion
from baccarat.analysis.strategies.strategy import VALUE_RANKS, by_rank
from baccarat.game.cards import DECK, RANKS
from baccarat.game.rules.punto_banco import Rules, find_bet

_LEVELS = (1, 2, 4)
# Each tag's weight in a deck, with the four ranks worth 0 as one.
_WEIGHTS = np.array([1] * 9 + [4])


class RemovalEffects:
    """A bet's effects of removal, which make its return about linear in any count."""

    def __init__(self, rules: Rules, bet: str) -> None:
        self.rules, self.bet = rules, find_bet(rules, bet)
        self.exact = exact = effects_of_removal(rules, bet)
        """As `effects_of_removal` gives them."""
        self._effects = np.array([float(exact.get(rank, exact["T"])) for rank in RANKS])
        self._effects -= self._effects.mean()
        (priced,) = odds(rules, bet).bets.values()
        self._edge = float(priced.house_edge)
        # For a pair bet every rank is alike, so effects of removal point to no tags.
        self._is_flat = len(set(exact.values())) == 1
        self._share_by_rank = 1.0
        """Of the spread in the cards' effects. The rest is by suit, which no tag can see."""
        if self.bet.reads_suits and not self._is_flat:
            after = (odds(rules, bet, seen=[card]).bets.values() for card in DECK)
            spread = np.std([float(each.house_edge) for (each,) in after])
            self._share_by_rank = float(self._effects.std() / spread)

    def correlation(self, tags: Sequence[Fraction | int]) -> float:
        centred = self._centred(tags)
        spread = np.linalg.norm(centred) * np.linalg.norm(self._effects)
        if self._is_flat or not spread:
            return 0.0
        return float(centred @ self._effects / spread) * self._share_by_rank

    def break_even(self, tags: Sequence[Fraction | int]) -> float | None:
        """Give the true count at which a balanced count expects no edge. None if there is none."""
        if sum(by_rank([Fraction(tag) for tag in tags])) or self.correlation(tags) <= 0:
            return None
        centred = self._centred(tags)
        gain_a_true_count = self.rules.decks * (centred @ self._effects) / (centred @ centred)
        return round(float(self._edge / gain_a_true_count), 1)

    @cached_property
    def suggestions(self) -> tuple[TagSuggestion, ...]:
        """Good balanced tags that go up to 1, to 2 and to 4, where each betters the last."""
        found: list[TagSuggestion] = []
        for level in () if self._is_flat or self._share_by_rank < 0.5 else _LEVELS:
            tags = self._best_up_to(level)
            correlation, trigger = self.correlation(tags), self.break_even(tags)
            if trigger is not None and (not found or correlation > found[-1].correlation + 1e-3):
                found.append(TagSuggestion(tags, correlation, trigger))
        return tuple(found)

    def _best_up_to(self, level: int) -> tuple[int, ...]:
        effects = np.append(self._effects[:9], self._effects[9:].mean())
        roundings = np.array(list(product((0, 1), repeat=VALUE_RANKS)))
        scales = np.linspace(0.5, 2 * level, 30) / np.abs(effects).max()
        floors = np.floor(scales[:, None, None] * effects).astype(int)
        tried = (floors + roundings).reshape(-1, VALUE_RANKS).clip(-level, level)
        balanced = tried[(tried @ _WEIGHTS == 0) & tried.any(axis=1)]
        fits = balanced @ (_WEIGHTS * effects) / np.sqrt(balanced**2 @ _WEIGHTS)
        best = balanced[fits.argmax()]
        return tuple((best // np.gcd.reduce(best)).tolist())

    def _centred(self, tags: Sequence[Fraction | int]) -> NDArray[np.float64]:
        ranks = np.array([float(tag) for tag in by_rank([Fraction(tag) for tag in tags])])
        centred: NDArray[np.float64] = ranks - ranks.mean()
        return centred
