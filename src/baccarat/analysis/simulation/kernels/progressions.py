"""The built-in betting systems: how many units to stake after a win or a loss."""

import numpy as np

from baccarat.analysis.simulation.kernels.compiling import Array, U, inlined

# In the order of `plans.SYSTEMS`.
FLAT, MARTINGALE, PAROLI, FIBONACCI, DALEMBERT, LABOUCHERE, ONE_THREE_TWO_SIX, OSCAR = range(8)
USERS_OWN = -1

LONGEST_LIST = 1 << 14
_FIRST_LIST = (1, 2, 3, 4)
_ONE_THREE_TWO_SIX = (1, 3, 2, 6)
_PAROLI_WINS = 3
# Past any table's maximum, so a progression can stop growing here without changing a stake.
_MOST_UNITS = 1 << 41


def _fibonacci() -> Array:
    numbers = [1, 1]
    while numbers[-1] < _MOST_UNITS:
        numbers.append(numbers[-2] + numbers[-1])
    return np.array(numbers)


_FIBONACCI = _fibonacci()


@inlined
def opening(system: int, line: Array) -> tuple[int, int, int]:
    """Give the first stake in units, and two numbers that the system keeps as it likes."""
    if system == LABOUCHERE:
        for place, units in enumerate(_FIRST_LIST):
            line[place] = units
        return _FIRST_LIST[0] + _FIRST_LIST[-1], 0, len(_FIRST_LIST) - 1
    return 1, 0, 0


@inlined
def following(
    system: int, won: int, units: int, first: int, second: int, line: Array
) -> tuple[int, int, int]:
    """Give the same as `opening`, after a stake was won or lost."""
    if system == MARTINGALE:
        units = won + (1 - won) * min(2 * units, _MOST_UNITS)
    elif system == PAROLI:
        first = (first + 1) * won * (first + 1 < _PAROLI_WINS)
        units = 1 << first
    elif system == FIBONACCI:
        # `first` is the step, which goes on counting where the numbers would overflow.
        first = max(0, first + 1 - 3 * won)
        units = _FIBONACCI[U(min(first, len(_FIBONACCI) - 1))]
    elif system == DALEMBERT:
        units = max(1, units + 1 - 2 * won)
    elif system == ONE_THREE_TWO_SIX:
        first = (first + 1) * won % len(_ONE_THREE_TWO_SIX)
        units = _ONE_THREE_TWO_SIX[first]
    elif system == OSCAR:
        # `first` is what the series still has to win back.
        first += units - 2 * won * units
        units = 1 if first < 0 else min(units + won, first + 1)
        first = max(0, first)
    elif system == LABOUCHERE:
        units, first, second = _labouchere(won, units, first, second, line)
    return units, first, second


@inlined
def _labouchere(won: int, units: int, head: int, tail: int, line: Array) -> tuple[int, int, int]:
    """Move the Labouchère list on. It lies in a ring, from `head` to `tail`."""
    ring = U(LONGEST_LIST - 1)
    if tail - head == LONGEST_LIST - 1:
        # With no room to append, a loss joins the last number.
        tail -= 1 - won
        units += line[U(tail + 1) & ring] * (1 - won)
    if tail - head < LONGEST_LIST - 1:
        line[U(tail + 1) & ring] = min(units, _MOST_UNITS)
    head, tail = head + won, tail + 1 - 2 * won
    if head > tail:
        units, head, tail = opening(LABOUCHERE, line)
    else:
        units = line[U(head) & ring] + line[U(tail) & ring] * (head < tail)
    return units, head, tail
