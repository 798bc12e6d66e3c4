"""Banque, solved with replacement and no cagnotte, for tableaux that choose jointly.

This is the correlated cooperative equilibrium of Ethier and Lee, Games 6(2), 2015: before the deal
one coin tells both tableaux what to do on 5.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from typing import Final, Literal, NamedTuple, TypeAlias

import numpy as np

from baccarat.analysis.odds.multisets import Integers
from baccarat.analysis.solver.equilibrium import equilibrium
from baccarat.analysis.solver.game import DRAW, STAND, Exact, Game, Payoff, Profile
from baccarat.game.composition import RANKS_OF_VALUE, VALUES
from baccarat.game.drawing import LOWEST_NATURAL, PUNTER_CHOOSES_ON, punter_must_draw
from baccarat.game.french_coup import tableau_winner
from baccarat.game.score import Winner

Shown: TypeAlias = int | Literal["stood", "natural"]
"""What the banker sees of a tableau: its third card's value, or that it has none."""

SHOWN: Final[tuple[Shown, ...]] = (*range(VALUES), "stood", "natural")
PLANS = tuple(product((STAND, DRAW), repeat=2))
"""What the right tableau, and the left, do on 5."""
SITUATIONS = {
    each: place for place, each in enumerate(product(range(LOWEST_NATURAL), SHOWN, SHOWN))
}

_ONE_CARD = np.array([len(ranks) for ranks in RANKS_OF_VALUE], np.int64)
# The ways to go from one total to another with one card.
_ADD_A_CARD = np.array([np.roll(_ONE_CARD, total) for total in range(VALUES)])
_TWO_CARDS = _ONE_CARD @ _ADD_A_CARD
_RANKS = int(_ONE_CARD.sum())


def _compared(*, lone_natural: bool) -> Integers:
    """Tell whether a tableau's total loses to, ties with or beats the banker's."""
    winners = [
        [tableau_winner((own, his), (lone_natural, False)) for his in range(VALUES)]
        for own in range(VALUES)
    ]
    return np.array(
        [np.array(winners) == each for each in (Winner.BANKER, Winner.TIE, Winner.PLAYER)], np.int64
    )


_COMPARED, _COMPARED_AS_A_NATURAL = _compared(lone_natural=False), _compared(lone_natural=True)
_STOOD, _NATURAL = SHOWN.index("stood"), SHOWN.index("natural")


class _Tableau(NamedTuple):
    """A tableau's plan, and whatever is known of its hand."""

    on_five: int
    total: int | None = None
    shown: tuple[Shown, ...] = SHOWN


@dataclass(frozen=True)
class BanqueSolution:
    share: Fraction
    """Of the stakes, on the right tableau."""
    profile: Profile

    @cached_property
    def plans(self) -> dict[tuple[int, ...], Fraction]:
        return dict(zip(PLANS, self.profile.options, strict=True))

    @cached_property
    def banker_draws(self) -> dict[tuple[int, Shown, Shown], Fraction]:
        return {known: self.profile.draws[place] for known, place in SITUATIONS.items()}

    @cached_property
    def banker_winnings(self) -> Fraction:
        """What a cagnotte is taken from: the bank's net wins, with its losses left out."""
        return self.profile.value(_payoff(np.maximum(-_nets(self.share), 0), self.share))

    def plan(self, coin: Fraction) -> tuple[int, ...]:
        """Give the plan that a coin, from 0 up to 1, picks."""
        for plan, chance in self.plans.items():
            if (coin := coin - chance) < 0:
                return plan
        raise ValueError("A coin is less than one.")

    def worth_of_five(
        self, tableau: int, plan: tuple[int, ...], other: Shown | None
    ) -> tuple[Fraction, Fraction]:
        """Value standing and drawing for both tableaux, given what the other has shown.

        None is a tableau that has yet to play, and will keep to the plan.
        """
        shown = SHOWN[:_NATURAL] if other is None else (other,)
        known = _Tableau(plan[1 - tableau], shown=shown)
        standing, drawing = (
            _worth(self.share, *((five, known) if tableau == 0 else (known, five)))
            for five in (_Tableau(play, PUNTER_CHOOSES_ON) for play in (STAND, DRAW))
        )
        return standing, drawing

    def matters(self, total: int, right: Shown, left: Shown) -> bool:
        """False where naturals have already won all that is staked."""
        return bool(self.profile.game.banker.gain[SITUATIONS[total, right, left]].any())

    def totals_by_play(self) -> tuple[dict[bool, list[int]], list[int]]:
        """Give the totals on which the banker has one play, by whether he draws; and the rest."""
        always: dict[bool, list[int]] = {}
        varying = []
        for total in range(LOWEST_NATURAL):
            situations = product([total], SHOWN, SHOWN)
            chances = {self.banker_draws[each] for each in situations if self.matters(*each)}
            if chances in ({0}, {1}):
                always.setdefault(bool(chances.pop()), []).append(total)
            else:
                varying.append(total)
        return always, varying

    def banker_play(
        self, total: int, right: Shown, left: Shown
    ) -> tuple[Fraction, tuple[Fraction, Fraction]]:
        situation = SITUATIONS[total, right, left]
        return self.profile.draws[situation], self.profile.banker_worth(situation)


@lru_cache(maxsize=256)
def solve_banque(share: Fraction) -> BanqueSolution:
    punters = _payoff(_nets(share), share)
    game = Game(
        choices=(tuple(range(len(PLANS))),),
        weight=_payoff(np.full((3, 3), share.denominator, object), share).by_play[STAND],
        punter=punters,
        banker=Payoff(-punters.by_play, -punters.from_naturals, punters.scale),
        forced={},
    )
    profile = equilibrium(game)
    return BanqueSolution(share, _even_handed(profile) if share == Fraction(1, 2) else profile)


@lru_cache(maxsize=256)
def _worth(share: Fraction, right: _Tableau, left: _Tableau) -> Fraction:
    outcomes = _outcomes(right, left)
    scale = outcomes[:, :, STAND].sum() * share.denominator
    payoff = Payoff(np.tensordot(_nets(share), outcomes)[:, :, None], 0, scale)
    return Fraction(payoff.by_option(solve_banque(share).profile.draws)[0], scale)


def _tableau(side: _Tableau) -> Integers:
    """Count the ways in three cards, by what the banker sees and the final total."""
    ways = np.zeros((len(SHOWN), VALUES), np.int64)
    for total in range(VALUES) if side.total is None else [side.total]:
        must_draw = punter_must_draw(total)
        if total < LOWEST_NATURAL and (side.on_five if must_draw is None else must_draw):
            thirds = np.arange(VALUES)
            ways[thirds, (total + thirds) % 10] += _TWO_CARDS[total] * _ONE_CARD
        else:
            shown = _STOOD if total < LOWEST_NATURAL else _NATURAL
            ways[shown, total] += _TWO_CARDS[total] * _RANKS
    ways[[shown not in side.shown for shown in SHOWN]] = 0
    return ways


def _nets(share: Fraction) -> Exact:
    """Give the tableaux' joint win as each loses, ties or wins, times the share's denominator."""
    part, whole = share.as_integer_ratio()
    signs = (-1, 0, 1)
    return np.array([[part * r + (whole - part) * t for t in signs] for r in signs], object)


def _payoff(nets: Exact, share: Fraction) -> Payoff:
    by_plan = [np.tensordot(nets, _outcomes(*map(_Tableau, plan))) for plan in PLANS]
    # Against a banker's natural, each tableau's two cards are simply compared.
    against_natural = (_COMPARED * _TWO_CARDS[:, None]).sum(axis=1)[:, LOWEST_NATURAL:]
    naturals = (against_natural * _TWO_CARDS[LOWEST_NATURAL:]) @ against_natural.T * _RANKS**3
    return Payoff(
        np.stack(by_plan, axis=-1), (nets * naturals).sum(), _RANKS**9 * share.denominator
    )


@lru_cache(maxsize=32)
def _outcomes(right: _Tableau, left: _Tableau) -> Exact:
    """Count nine-card deals, by each tableau's result, the banker's play and his situation."""
    finals = np.stack([_RANKS * np.eye(VALUES, dtype=np.int64), _ADD_A_CARD])[:, :LOWEST_NATURAL]
    banker = finals * _TWO_CARDS[:LOWEST_NATURAL, None]
    sides = []
    for ways in (_tableau(right), _tableau(left)):
        by_result = ways @ _COMPARED
        by_result[:, _NATURAL] = ways[_NATURAL] @ _COMPARED_AS_A_NATURAL
        sides.append(by_result)
    outcomes: Exact = np.einsum("ptf,arf,blf->abptrl", banker, *sides).astype(object)
    return outcomes.reshape(3, 3, 2, -1)


def _even_handed(profile: Profile) -> Profile:
    """Average an equilibrium with its mirror image, which at equal stakes is one too."""
    options = [
        (chance + profile.options[PLANS.index(plan[::-1])]) / 2
        for plan, chance in zip(PLANS, profile.options, strict=True)
    ]
    draws = [
        (profile.draws[place] + profile.draws[SITUATIONS[total, left, right]]) / 2
        for (total, right, left), place in SITUATIONS.items()
    ]
    return Profile(profile.game, tuple(options), tuple(draws))
