"""What counting cards is worth: with given tags, or with the exact edge before every coup."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import lcm
from typing import NamedTuple

import numpy as np

from baccarat.analysis.odds import multisets
from baccarat.analysis.odds.pair_ways import PATTERNS
from baccarat.analysis.odds.polynomials import Polynomials
from baccarat.analysis.odds.prices import endings_of
from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.estimates import Estimate, Moments, scaled
from baccarat.analysis.simulation.kernel_tables import count_of, shoes_in
from baccarat.analysis.simulation.kernels import counting
from baccarat.analysis.simulation.kernels.blocks import ROWS, new_block
from baccarat.analysis.simulation.kernels.chance import stream_of
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.kernels.dealing import fill
from baccarat.analysis.simulation.kernels.pair_counting import count_pairs
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.workers import Chunk
from baccarat.analysis.strategies.strategy import Count, checked_trigger
from baccarat.game.bets import HAND_BETS, Bet
from baccarat.game.coup import deal
from baccarat.game.errors import InvalidPlanError
from baccarat.game.pairs import Pairs
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.game.score import Score
from baccarat.text.counts import n_shoes
from baccarat.text.message import setting

_FEWEST_SHOES_FOR_AN_INTERVAL = 30


class CountFigures(NamedTuple):
    shoes: int
    coups: int
    coups_bet: int
    frequency: Estimate
    advantage: Estimate | None
    """For each unit staked. None if the count never said to bet."""
    units_per_100_coups: Estimate


@dataclass(frozen=True)
class Tags:
    tags: Sequence[Fraction]
    trigger: Fraction
    """The true count to bet from: the running count for each 52 cards unseen."""


class CountExperiment:
    counted = staticmethod(n_shoes)

    def __init__(
        self, rules: Rules, bet: str, tags: Tags | None, shoes: int | None, seed: Seed
    ) -> None:
        if rules.shuffle_every_coup:
            raise InvalidPlanError("These rules shuffle before every coup, so no count can work.")
        if shoes is not None and not (isinstance(shoes, int) and shoes > 0):
            raise InvalidPlanError(
                "{setting} takes a whole number above 0.", setting=setting("shoes")
            )
        self.rules, self.bet, self.tags, self.seed = rules, find_bet(rules, bet), tags, seed
        self._follow, self._size = _method(rules, self.bet, tags, seed)
        self.total, self.done = 50 * self._size if shoes is None else shoes, 0
        self.stop = np.zeros(1, np.uint8)
        self._moments = Moments(3)
        self._shoes_bet_in = 0

    def chunks(self) -> Iterator[Chunk]:
        for number, first in enumerate(range(0, self.total, self._size)):
            stream = stream_of(self.seed.key, number)
            yield partial(self._follow, stream, min(self._size, self.total - first))

    def add(self, result: Array) -> None:
        self._moments.add(result)
        self._shoes_bet_in += int(np.count_nonzero(result[:, counting.BETS]))
        self.done = self._moments.count

    def result(self) -> CountFigures:
        moments = self._moments
        frequency = moments.ratio(counting.BETS, counting.COUPS)
        units = moments.ratio(counting.UNITS, counting.COUPS)
        assert frequency
        assert units
        coups, bets = int(moments.sums[counting.COUPS]), int(moments.sums[counting.BETS])

        def told(estimate: Estimate) -> Estimate:
            is_sample = self._shoes_bet_in >= _FEWEST_SHOES_FOR_AN_INTERVAL
            return estimate if is_sample else Estimate(estimate.value, None, None)

        advantage = moments.ratio(counting.UNITS, counting.BETS)
        return CountFigures(
            self.done,
            coups,
            bets,
            told(frequency),
            advantage and told(advantage),
            told(scaled(units, 100)),
        )


def _method(
    rules: Rules, bet: Bet, tags: Tags | None, seed: Seed
) -> tuple[Callable[[Array, int], Array], int]:
    """Choose what follows some shoes, and how many make a chunk: part of what a seed means."""
    if tags:
        coding = Coding(rules, [bet], seed, shows_ranks=True)
        count = Count(tuple(tags.tags), ((checked_trigger(tags.trigger), 1),))
        fates, nets = coding.fates_of(bet), np.zeros(coding.size)
        for ending in endings_of(rules, bet):
            nets[fates == ending.fate] = float(ending.net)
        return partial(
            _run, counting.count_tags, coding, (np.array([count_of(count)]), nets)
        ), 20_000
    if not (bet.reads_pairs or bet.reads_cards or rules.player_first_card):
        coding = Coding(rules, [], seed, shows_ranks=True)
        return partial(_run, counting.count_perfectly, coding, (polynomial_of(rules, bet),)), 1_000
    coding = Coding(rules, [], seed, shows_ranks=True, shows_suits=bet.reads_suits)
    if _goes_by_pairs_alone(bet) and not rules.player_first_card:
        follow = partial(_run, count_pairs, coding, _pair_nets(rules, bet))
        return follow, 1_000 if seed.is_vector else 4
    coding = Coding(rules, [], seed, shows_suits=True)
    return partial(_with_exact_odds, rules, bet.name, coding), 4


def _goes_by_pairs_alone(bet: Bet) -> bool:
    facts = {fact for line in bet.pays for fact in line.when}
    return facts <= set(Pairs._fields) and not bet.reads_cards and bet.name not in HAND_BETS


def _pair_nets(rules: Rules, bet: Bet) -> tuple[Array, float]:
    """Give what one unit wins on each of `PATTERNS`, as whole numbers over a denominator."""
    by_fate = {ending.fate: ending.net for ending in endings_of(rules, bet)}
    nets = [by_fate[bet.fate(Score(0, 0, 3, 3), pairs)] for pairs in PATTERNS]
    denominator = lcm(*(net.denominator for net in nets))
    return np.array([float(net * denominator) for net in nets]), float(denominator)


def polynomial_of(rules: Rules, bet: Bet) -> counting.Polynomial:
    """Give the polynomial that `odds` evaluates in integers, for a bet on values alone."""
    exact = Polynomials([bet])
    nets = {ending.fate: ending.net for ending in endings_of(rules, bet)}
    coefficients = exact.weighted([float(nets[case.fates[0]]) for case in exact.cases])
    halves = [tuple(half) for half in multisets.HALVES.T.tolist()]
    places = {half: place for place, half in enumerate(halves)}
    steps = [(0, 0, 0)]
    for half in halves[1:]:
        value = max(place for place, count in enumerate(half) if count)
        parent = (*half[:value], half[value] - 1, *half[value + 1 :])
        steps.append((places[parent], value, parent[value]))
    parents, values, taken = (np.array(column, np.int64) for column in zip(*steps, strict=True))
    terms = np.flatnonzero(coefficients)
    low, high = multisets.LOW[terms], multisets.HIGH[terms]
    return counting.Polynomial(parents, values, taken, low, high, coefficients[terms])


# Each works on a copy of its stream, since a cluster may run a chunk twice.
def _run(
    kernel: Callable[..., None],
    coding: Coding,
    tables: tuple[object, ...],
    stream: Array,
    shoes: int,
) -> Array:
    dealer, kept = coding.dealer, np.zeros((shoes, 3))
    kernel(stream.copy(), dealer, new_block(dealer, ROWS), coding.lengths, kept, *tables)
    return kept


def _with_exact_odds(rules: Rules, bet: str, coding: Coding, stream: Array, shoes: int) -> Array:
    """Price every coup in the usual way, for a bet that no quicker method serves."""
    block, kept = new_block(coding.dealer, ROWS), np.zeros((shoes, 3))
    fill(stream.copy(), coding.dealer, block)
    for row, totals in zip(block.cards, kept, strict=False):
        (shoe,) = shoes_in(rules, row)
        while not shoe.finished:
            expected = -odds(rules, bet, seen=shoe.seen).bets[bet].house_edge
            totals += (1, expected > 0, float(max(expected, Fraction(0))))
            deal(shoe)
    return kept
