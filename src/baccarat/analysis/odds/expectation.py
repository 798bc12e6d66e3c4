"""What a round's stakes should come to from a fresh shoe, and how far luck can move that."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from baccarat.analysis.odds.prices import endings_of
from baccarat.analysis.odds.pricing import priced_alone, pricer
from baccarat.game.bets import Bet
from baccarat.game.composition import Composition
from baccarat.game.errors import TooIntricateError
from baccarat.game.money import Money
from baccarat.game.rules.punto_banco import Rules, groups_of, settle_fate
from baccarat.game.score import Winner


class Expectation(NamedTuple):
    net_cents: dict[str, Fraction]
    """For each bet, with the table's rounding, and through any redeals."""
    variance: Fraction
    """Of the whole round's net, in cents squared. Bets on one coup are not independent."""


def expectation(rules: Rules, stakes: Mapping[str, Money]) -> Expectation:
    """Bets that go by cards count as independent of the rest, or as even if too intricate."""
    net_cents, variance = dict.fromkeys(stakes, Fraction(0)), Fraction(0)
    for group in groups_of(rules, (rules.bets[name] for name in stakes)):
        with suppress(TooIntricateError):
            found = _of_one_group(rules, {bet.name: stakes[bet.name] for bet in group})
            net_cents |= found.net_cents
            variance += found.variance
    return Expectation(net_cents, variance)


def _of_one_group(rules: Rules, stakes: Mapping[str, Money]) -> Expectation:
    cases = _fresh_cases(rules, tuple(stakes))
    nets = [_nets(rules, rules.bets[name], stake) for name, stake in stakes.items()]
    rows = [
        (ways, [net[fate] for net, fate in zip(nets, fates, strict=True)], winner is Winner.TIE)
        for ways, winner, fates in cases
    ]
    sequences = sum(ways for ways, _, _ in rows)
    standing = [
        index for index, net in enumerate(nets) if rules.on_tie == "redeal" and Bet.TIED in net
    ]

    # A standing stake meets a coup that is not a tie, whatever the first coup did for the others.
    decided = [(ways, cents) for ways, cents, tie in rows if not tie]
    decisive = sum(ways for ways, _ in decided)
    redealt = [(ways, sum(cents[index] for index in standing)) for ways, cents in decided]
    redeal_mean = Fraction(sum(ways * net for ways, net in redealt), decisive)
    redeal_square = Fraction(sum(ways * net**2 for ways, net in redealt), decisive)

    means = [
        Fraction(
            sum(ways * cents[index] for ways, cents, _ in rows),
            decisive if index in standing else sequences,
        )
        for index in range(len(nets))
    ]
    first_squares = sum(ways * sum(cents) ** 2 for ways, cents, _ in rows)
    first_on_ties = sum(ways * sum(cents) for ways, cents, tie in rows if tie)
    squares = (
        first_squares + 2 * first_on_ties * redeal_mean + (sequences - decisive) * redeal_square
    )
    variance = squares / sequences - sum(means) ** 2
    return Expectation(dict(zip(stakes, means, strict=True)), variance)


@lru_cache(maxsize=1024)
def _fresh_cases(
    rules: Rules, names: tuple[str, ...]
) -> list[tuple[int, Winner | None, tuple[int, ...]]]:
    shoe = Composition.of(rules.decks)
    # Narrowed from all the bets on offer, so that a rule set's polynomials are built only once.
    group = pricer(rules, tuple(rules.bets)).together
    if names[0] not in group.pay_tables:
        group = priced_alone(rules, names[0], shoe)
    polynomials, places = group.polynomials, list(map(list(group.pay_tables).index, names))
    merged: Counter[tuple[Winner | None, tuple[int, ...]]] = Counter()
    ways = polynomials.ways(shoe)
    for case, count in zip(polynomials.cases, ways, strict=True):
        merged[case.winner, tuple(case.fates[place] for place in places)] += count
    return [(count, *case) for case, count in merged.items()]


def _nets(rules: Rules, bet: Bet, stake: Money) -> dict[int, int]:
    """Give the cents that a stake gains by each fate."""
    fates = (ending.fate for ending in endings_of(rules, bet))
    return {fate: settle_fate(rules, bet, stake, fate).net.cents for fate in fates}
