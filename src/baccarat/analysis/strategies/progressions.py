"""How many units come after a win or a loss, in plain Python. The kernels restate this."""

from collections import deque
from collections.abc import Generator
from typing import NamedTuple, TypeAlias

from baccarat.analysis.strategies.strategy import (
    FIRST_LIST,
    LONGEST_LIST,
    MOST_UNITS,
    OSCAR,
    Ladder,
    Wager,
)


class Rung(NamedTuple):
    """Where a progression stands."""

    units: int
    place: int
    """A ladder's step from 1, the units that Oscar's series is behind, or a list's length."""
    losses_awaited: int = 0


Progression: TypeAlias = Generator[Rung, bool, None]
"""It is sent whether each stake won, and is told nothing of a push."""


def progression_of(wager: Wager) -> Progression:
    """Wait for any losses on paper, stake through one series, and so on for ever."""
    while True:
        awaited = wager.wait_for_losses
        while awaited:
            awaited = wager.wait_for_losses if (yield Rung(0, 0, awaited)) else awaited - 1
        if isinstance(wager.stakes, Ladder):
            yield from _climb(wager.stakes)
        else:
            yield from _grind() if wager.stakes == OSCAR else _cross_off()


def _climb(ladder: Ladder) -> Progression:
    step = 0
    while step := ladder.step_after(step, won=(yield Rung(ladder.units_at(step), step + 1))):
        pass


def _grind() -> Progression:
    units, behind = 1, 0
    while behind >= 0:
        if (yield Rung(units, behind)):
            behind -= units
            units = min(units + 1, behind + 1)
        else:
            behind += units


def _cross_off() -> Progression:
    numbers = deque(FIRST_LIST)
    while numbers:
        units = numbers[0] + numbers[-1] if len(numbers) > 1 else numbers[0]
        if not (yield Rung(units, len(numbers))):
            joined = numbers.pop() if len(numbers) == LONGEST_LIST else 0
            numbers.append(min(units + joined, MOST_UNITS))
        elif len(numbers) > 2:
            numbers.pop()
            numbers.popleft()
        else:
            return
