"""Finds an equilibrium, and proves it one.

With a cagnotte the game is not zero-sum: the banker wins less than the punter loses. Each side
must then mix so as to leave the other indifferent by the other's own payoff. Which hands are mixed
barely changes, so the supports nearest to the zero-sum answer are tried first.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product

from baccarat.analysis.solver.game import Game, Profile, over_one_denominator
from baccarat.analysis.solver.linear_program import minimax, solve_equations

_Support = tuple[tuple[int, ...], ...]
"""For each choice, the options in use."""


def equilibrium(game: Game) -> Profile:
    start = minimax(game)
    if not any(start.best_reply_gains()):
        return start
    for profile in _near(start):
        if not any(profile.best_reply_gains()):
            return profile
    raise ArithmeticError("No equilibrium was found.")


def _near(start: Profile) -> Iterator[Profile]:
    game, gain = start.game, start.game.banker.gain
    at_start = gain.dot(over_one_denominator(start.options)[0])
    closest_calls = sorted(
        _contested(game), key=lambda s: Fraction(abs(at_start[s]), game.weight[s].sum())
    )
    supports = list(product(*(_subsets(choice) for choice in game.choices)))

    def mixes(support: _Support) -> int:
        return sum(len(options) - 1 for options in support)

    def distance(support: _Support) -> int:
        used = {option for options in support for option in options}
        return sum(bool(chance) != (j in used) for j, chance in enumerate(start.options))

    for support in sorted(supports, key=lambda each: (max(mixes(each), 1), distance(each))):
        for mixed in combinations(closest_calls, mixes(support)):
            if profile := _with_supports(game, support, mixed):
                yield profile


def _subsets(options: Sequence[int]) -> list[tuple[int, ...]]:
    return [each for size in range(len(options)) for each in combinations(options, size + 1)]


def _contested(game: Game) -> Iterator[int]:
    """Give the situations where the banker's best play depends on the punters' strategy."""
    for situation, gain in enumerate(game.banker.gain.tolist()):
        least, most = (
            sum(pick(gain[option] for option in choice) for choice in game.choices)
            for pick in (min, max)
        )
        if least <= 0 <= most and situation not in game.forced:
            yield situation


def _with_supports(game: Game, support: _Support, mixed: Sequence[int]) -> Profile | None:
    """Find the strategies that mix just these options and situations, if there are any."""
    used = [option for options in support for option in options]
    chances = solve_equations(
        [[*(int(j in options) for j in used), 1] for options in support]
        + [[*game.banker.gain[situation, used], 0] for situation in mixed]
    )
    if chances is None or min(chances) < 0:
        return None
    by_option = dict(zip(used, chances, strict=True))
    options = tuple(by_option.get(j, Fraction(0)) for j in range(game.weight.shape[1]))

    gains = game.banker.gain.dot(over_one_denominator(options)[0])
    draws = [Fraction(game.forced.get(s, bool(gain > 0))) for s, gain in enumerate(gains)]
    worth, gain = game.punter.by_option(draws), game.punter.gain
    mixes = solve_equations(
        [
            [*(gain[s, other] - gain[s, first] for s in mixed), worth[first] - worth[other]]
            for first, *others in support
            for other in others
        ]
    )
    if mixes is None or not all(0 <= chance <= 1 for chance in mixes):
        return None
    for situation, chance in zip(mixed, mixes, strict=True):
        draws[situation] = chance
    return Profile(game, options, tuple(draws))
