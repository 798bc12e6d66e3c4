"""Chooses the kernel that counts cards for a bet, and makes its tables."""

from collections.abc import Callable
from functools import partial
from math import lcm

import numpy as np

from baccarat.analysis.odds import multisets
from baccarat.analysis.odds.pair_ways import PATTERNS
from baccarat.analysis.odds.polynomials import Polynomials
from baccarat.analysis.odds.prices import nets_by_fate
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernel_tables import count_of, shoes_in
from baccarat.analysis.simulation.kernels import counting
from baccarat.analysis.simulation.kernels.blocks import ROWS, new_block
from baccarat.analysis.simulation.kernels.chance import stream_of
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.kernels.dealing import fill
from baccarat.analysis.simulation.kernels.pair_counting import count_pairs
from baccarat.analysis.simulation.plain_counts import count_plainly, goes_by_pairs_alone
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.strategies.strategy import Count
from baccarat.game.bets import Bet
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Score


def counter_of(
    rules: Rules, bet: Bet, count: Count | None, seed: Seed
) -> Callable[[int, int], Array]:
    """Give what follows so many shoes of a numbered stream."""
    if count:
        coding = Coding(rules, [bet], seed, shows_ranks=True)
        fates, nets = coding.fates_of(bet), np.zeros(coding.size)
        for fate, net in nets_by_fate(rules, bet).items():
            nets[fates == fate] = float(net)
        return partial(_run, counting.count_tags, coding, (np.array([count_of(count)]), nets), seed)
    if not (bet.reads_pairs or bet.reads_cards or rules.player_first_card):
        coding = Coding(rules, [], seed, shows_ranks=True)
        return partial(_run, counting.count_perfectly, coding, (polynomial_of(rules, bet),), seed)
    if goes_by_pairs_alone(bet) and not rules.player_first_card:
        coding = Coding(rules, [], seed, shows_ranks=True, shows_suits=bet.reads_suits)
        return partial(_run, count_pairs, coding, _pair_nets(rules, bet), seed)
    return partial(_with_exact_odds, rules, bet, Coding(rules, [], seed, shows_suits=True), seed)


def _pair_nets(rules: Rules, bet: Bet) -> tuple[Array, float]:
    """Give what one unit wins on each of `PATTERNS`, as whole numbers over a denominator."""
    by_fate = nets_by_fate(rules, bet)
    nets = [by_fate[bet.fate(Score(0, 0, 3, 3), pairs)] for pairs in PATTERNS]
    denominator = lcm(*(net.denominator for net in nets))
    return np.array([float(net * denominator) for net in nets]), float(denominator)


def polynomial_of(rules: Rules, bet: Bet) -> counting.Polynomial:
    """Give the polynomial that `odds` evaluates in integers, for a bet on values alone."""
    exact = Polynomials([bet])
    nets = nets_by_fate(rules, bet)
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


def _run(
    kernel: Callable[..., None], coding: Coding, tables: tuple[object, ...], seed: Seed,
    stream: int, shoes: int,
) -> Array:  # fmt: skip
    dealer, kept = coding.dealer, np.zeros((shoes, 3))
    block = new_block(dealer, ROWS)
    kernel(stream_of(seed.key, stream), dealer, block, coding.lengths, kept, *tables)
    return kept


def _with_exact_odds(
    rules: Rules, bet: Bet, coding: Coding, seed: Seed, stream: int, shoes: int
) -> Array:
    """Price every coup in the usual way, for a bet that no quicker method serves."""
    fill(stream_of(seed.key, stream), coding.dealer, block := new_block(coding.dealer, ROWS))
    dealt = (shoe for row in block.cards[:shoes] for shoe in shoes_in(rules, row))
    return count_plainly(rules, bet, None, dealt)
