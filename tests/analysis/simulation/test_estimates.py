"""A 95% interval holds the truth about 95 times in 100."""

import numpy as np
import pytest

from baccarat import BaccaratError, Money, Winner, simulate_system
from baccarat.analysis.simulation.estimates import Moments, chance, percentile
from tests.samples import PUNTO_BANCO


def test_each_kind_of_interval_covers_as_it_says():
    random, covered = np.random.default_rng(1), np.zeros(4)
    for _ in range(1000):
        sizes = random.exponential(5, 400)
        moments = Moments(2)
        for rows in np.split(np.column_stack([0.3 * sizes + random.normal(0, 2, 400), sizes]), 4):
            moments.add(rows)
        estimates = [
            (moments.mean(1), 5),
            (moments.ratio(0, 1), 0.3),
            (chance(int((sizes > 5).sum()), 400), np.exp(-1)),
            (percentile(np.sort(sizes), 75), 5 * np.log(4)),
        ]
        covered += [each.low <= truth <= each.high for each, truth in estimates]
    assert covered == pytest.approx([950] * 4, abs=25)


def test_what_never_happened_may_still_happen():
    never = chance(0, 100)
    assert (never.value, never.low, round(never.high, 4)) == (0, 0, 0.037)


def test_a_system_may_watch_choose_its_bet_and_stop():
    seen = []

    def after_a_tie():
        while (yield 0).winner is not Winner.TIE:
            pass
        seen.append((yield "tie", 2))

    result = simulate_system(PUNTO_BANCO, after_a_tie, sessions=60, length=10_000, seed=1)
    assert {(each.winner is Winner.TIE, each.net, each.balance) for each in seen} == {
        (True, Money(160), Money(1160)),
        (False, Money(-20), Money(980)),
    }
    assert (len(seen), result.staked.value) == (60, 20)


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        (-1, "whole units"),
        (0.5, "whole units"),
        (None, "whole units"),
        (("dragon7", 1), "no bet called"),
    ],
)
def test_a_senseless_stake_is_refused(wanted, cause):
    def system():
        yield wanted

    with pytest.raises(BaccaratError, match=cause):
        simulate_system(PUNTO_BANCO, system, sessions=1)
