"""The form that both French games take, and the proof that two strategies are an equilibrium.

The punters have a few choices, each among a few options. The banker then draws or stands in each
of many situations that he can tell apart. Payoffs add over the situations, so he can settle each
one alone, and his 2 ** situations pure strategies are never listed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm
from operator import mul
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Exact: TypeAlias = NDArray[np.object_]
"""Python's own integers and fractions, which neither round nor overflow."""

STAND, DRAW = 0, 1


@dataclass(frozen=True)
class Payoff:
    """One side's winnings, as weights to be divided by `scale`."""

    by_play: Exact
    """Indexed by the banker's play, his situation, and the punters' option."""
    from_naturals: int
    scale: int

    @cached_property
    def gain(self) -> Exact:
        """What the banker's drawing adds, by situation and option."""
        difference: Exact = self.by_play[DRAW] - self.by_play[STAND]
        return difference

    def by_option(self, draws: Sequence[Fraction]) -> Exact:
        """Give each option's worth against a banker who draws with these chances."""
        numerators, denominator = over_one_denominator(draws)
        standing = self.by_play[STAND].sum(axis=0)
        worth: Exact = standing + numerators.dot(self.gain) * Fraction(1, denominator)
        return worth


@dataclass(frozen=True)
class Game:
    choices: tuple[tuple[int, ...], ...]
    """The options of each of the punters' choices. Hands with no choice are a choice of one."""
    weight: Exact
    """How often each situation arises under each option, on the punters' scale."""
    punter: Payoff
    banker: Payoff
    forced: Mapping[int, bool]
    """Situations where the rules say whether the banker draws."""


@dataclass(frozen=True)
class Profile:
    """A strategy for each side."""

    game: Game
    options: tuple[Fraction, ...]
    """The chance of each option. Those of one choice sum to one."""
    draws: tuple[Fraction, ...]
    """The chance that the banker draws, by situation."""

    @cached_property
    def punter_worth(self) -> Exact:
        return self.game.punter.by_option(self.draws)

    def value(self, payoff: Payoff) -> Fraction:
        total = payoff.from_naturals + self._mean(payoff.by_option(self.draws))
        return Fraction(total, payoff.scale)

    def best_reply_gains(self) -> tuple[Fraction, Fraction]:
        """Give the most that the punters, and the banker, could gain by changing strategy alone."""
        game = self.game
        worth = self.punter_worth
        best = sum(max(worth[option] for option in choice) for choice in game.choices)

        numerators, denominator = over_one_denominator(self.options)
        missed = sum(
            max(gain, 0) - gain * chance
            for situation, (gain, chance) in enumerate(
                zip(game.banker.gain.dot(numerators), self.draws, strict=True)
            )
            if situation not in game.forced and chance != (gain > 0)
        )
        return (
            Fraction(best - self._mean(worth), game.punter.scale),
            Fraction(missed, denominator * game.banker.scale),
        )

    def banker_worth(self, situation: int) -> tuple[Fraction, Fraction]:
        """Give what standing, and drawing, are worth to the banker once he is in this situation."""
        game = self.game
        chance = Fraction(self._mean(game.weight[situation]), game.punter.scale)
        standing, drawing = map(self._mean, game.banker.by_play[:, situation])
        return standing / chance / game.banker.scale, drawing / chance / game.banker.scale

    def _mean(self, by_option: Exact) -> Fraction:
        return Fraction(sum(map(mul, by_option, self.options)))


def over_one_denominator(fractions: Sequence[Fraction]) -> tuple[Exact, int]:
    """Put fractions over one denominator, since long sums are far quicker in integers."""
    denominator = lcm(*(each.denominator for each in fractions))
    numerators = [each.numerator * (denominator // each.denominator) for each in fractions]
    return np.array(numerators, dtype=object), denominator
