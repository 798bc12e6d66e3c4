"""What counting cards is worth: with given tags, or with the exact edge before every coup."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import numpy as np

from baccarat.analysis.odds import multisets
from baccarat.analysis.odds.polynomials import Polynomials
from baccarat.analysis.odds.prices import endings_of
from baccarat.analysis.odds.pricing import odds
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.estimates import Estimate, Moments, scaled
from baccarat.analysis.simulation.kernel_tables import (
    CARD_OF_BYTE,
    key_of,
)
from baccarat.analysis.simulation.kernels import counting
from baccarat.analysis.simulation.kernels.chance import stream_of
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.kernels.dealing import new_block, shuffle_and_deal
from baccarat.analysis.simulation.tags import by_rank
from baccarat.analysis.simulation.workers import Chunk
from baccarat.game.bets import Bet
from baccarat.game.cards import DECK, RANKS
from baccarat.game.coup import deal
from baccarat.game.errors import InvalidPlanError
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.game.shoe import Shoe
from baccarat.text.counts import n_shoes
from baccarat.text.message import setting

LARGEST_TRIGGER = 1_000_000
_THOUSANDTHS = 1000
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
        self, rules: Rules, bet: str, tags: Tags | None, shoes: int | None, seed: str
    ) -> None:
        if rules.shuffle_every_coup:
            raise InvalidPlanError("These rules shuffle before every coup, so no count can work.")
        if shoes is not None and not (isinstance(shoes, int) and shoes > 0):
            raise InvalidPlanError(
                "{setting} takes a whole number above 0.", setting=setting("shoes")
            )
        self.rules, self.bet, self.tags, self.seed = rules, find_bet(rules, bet), tags, seed
        self._coding = Coding(rules, [self.bet])
        self._follow: Callable[..., Array]
        # The sizes of chunks are part of what a seed means, so they can never change.
        if tags:
            self._follow, self._size = partial(_with_tags, count_of(rules, self.bet, tags)), 20_000
        elif self.bet.reads_pairs or self.bet.reads_cards or rules.player_first_card:
            self._follow, self._size = partial(_with_exact_odds, rules, self.bet.name), 4
        else:
            self._follow, self._size = partial(_perfectly, polynomial_of(rules, self.bet)), 1_000
        self.total, self.done = 50 * self._size if shoes is None else shoes, 0
        self.stop = np.zeros(1, np.uint8)
        self._moments = Moments(3)
        self._shoes_bet_in = 0

    def chunks(self) -> Iterator[Chunk]:
        for number, first in enumerate(range(0, self.total, self._size)):
            stream = stream_of(key_of(self.seed), number)
            yield partial(self._follow, stream, self._coding, min(self._size, self.total - first))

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


def count_of(rules: Rules, bet: Bet, tags: Tags) -> counting.Count:
    if abs(tags.trigger) > LARGEST_TRIGGER or _THOUSANDTHS % tags.trigger.denominator:
        raise InvalidPlanError(
            "A trigger is at most {largest_trigger} either way, with up to 3 decimals.",
            largest_trigger=LARGEST_TRIGGER,
        )
    ranks, by_byte = by_rank(tags.tags), np.zeros(256, np.int64)
    for byte, card in CARD_OF_BYTE.items():
        by_byte[byte] = int(ranks[RANKS.index(card.rank)] * _THOUSANDTHS * len(DECK))
    fates = Coding(rules, [bet]).fates_of(bet)
    nets = np.zeros(len(fates))
    for ending in endings_of(rules, bet):
        nets[fates == ending.fate] = float(ending.net)
    return counting.Count(by_byte, int(tags.trigger * _THOUSANDTHS), nets)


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
def _with_tags(count: counting.Count, stream: Array, coding: Coding, shoes: int) -> Array:
    return counting.count_tags(stream.copy(), coding.dealer, coding.lengths, count, shoes)


def _perfectly(polynomial: counting.Polynomial, stream: Array, coding: Coding, shoes: int) -> Array:
    return counting.count_perfectly(stream.copy(), coding.dealer, coding.lengths, polynomial, shoes)


def _with_exact_odds(rules: Rules, bet: str, stream: Array, coding: Coding, shoes: int) -> Array:
    """Price every coup in the usual way, since ranks and suits are beyond the polynomial."""
    dealer, printed = coding.dealer, rules.player_first_card
    block, kept = new_block(dealer, shoes), np.zeros((shoes, 3))
    shuffle_and_deal(stream.copy(), dealer, block)
    for row, totals in zip(block.shoes, kept, strict=True):
        cards = tuple(CARD_OF_BYTE[byte] for byte in row[: len(dealer.pack)].tolist())
        shoe = Shoe(
            cards, burned=int(dealer.burned[cards[0].value]), cut=dealer.cut, printed=printed
        )
        while not shoe.finished:
            expected = -odds(rules, bet, seen=shoe.seen).bets[bet].house_edge
            totals += (1, expected > 0, float(max(expected, Fraction(0))))
            deal(shoe)
    return kept
