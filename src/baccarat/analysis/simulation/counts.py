"""What counting cards is worth: with given tags, or with the exact edge before every coup."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from baccarat.analysis.simulation.estimates import Array, Estimate, Moments, scaled
from baccarat.analysis.simulation.plain_counts import (
    BETS,
    COUPS,
    UNITS,
    count_plainly,
    goes_by_pairs_alone,
)
from baccarat.analysis.simulation.plain_shoes import plain_shoes
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.workers import Chunk
from baccarat.analysis.strategies.strategy import Count, checked_trigger
from baccarat.game.bets import Bet
from baccarat.game.errors import InvalidPlanError
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.text.counts import n_shoes
from baccarat.text.message import setting

_FEWEST_SHOES_FOR_AN_INTERVAL = 30
_USUAL_STREAMS = 50
_PLAIN_SHOES_A_CHUNK, _PLAIN_CHUNKS = 20, 200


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
        self._count = (
            Count(tuple(tags.tags), ((checked_trigger(tags.trigger), 1),)) if tags else None
        )
        self._size = 20_000 if tags else _shoes_a_stream(rules, self.bet, seed)
        self._plain_size = _PLAIN_SHOES_A_CHUNK if tags else 1
        usual = _PLAIN_CHUNKS * self._plain_size if seed.is_plain else _USUAL_STREAMS * self._size
        self.total, self.done = shoes or usual, 0
        self.stop = np.zeros(1, np.uint8)
        self._moments = Moments(3)
        self._shoes_bet_in = 0

    def chunks(self) -> Iterator[Chunk]:
        sizes = (min(self._size, self.total - first) for first in range(0, self.total, self._size))
        if self.seed.is_plain:
            for stream, size in enumerate(sizes):
                shoes = islice(plain_shoes(self.rules, self.seed, stream), size)
                while some := list(islice(shoes, self._plain_size)):
                    yield partial(count_plainly, self.rules, self.bet, self._count, some)
        else:
            from baccarat.analysis.simulation.count_kernels import counter_of

            follow = counter_of(self.rules, self.bet, self._count, self.seed)
            yield from (partial(follow, stream, size) for stream, size in enumerate(sizes))

    def add(self, result: Array) -> None:
        """Add a row for each shoe: its coups, how many were bet on, and the units won."""
        self._moments.add(result)
        self._shoes_bet_in += int(np.count_nonzero(result[:, BETS]))
        self.done = self._moments.count

    def result(self) -> CountFigures:
        moments = self._moments
        frequency, units = moments.ratio(BETS, COUPS), moments.ratio(UNITS, COUPS)
        assert frequency
        assert units
        coups, bets = int(moments.sums[COUPS]), int(moments.sums[BETS])

        def told(estimate: Estimate) -> Estimate:
            is_sample = self._shoes_bet_in >= _FEWEST_SHOES_FOR_AN_INTERVAL
            return estimate if is_sample else Estimate(estimate.value, None, None)

        advantage = moments.ratio(UNITS, BETS)
        return CountFigures(
            self.done,
            coups,
            bets,
            told(frequency),
            advantage and told(advantage),
            told(scaled(units, 100)),
        )


def _shoes_a_stream(rules: Rules, bet: Bet, seed: Seed) -> int:
    """Give how many a perfect counter meets from each stream: part of what a seed means."""
    if rules.player_first_card or bet.reads_cards:
        return 4
    return 1_000 if not bet.reads_pairs or (seed.is_vector and goes_by_pairs_alone(bet)) else 4
