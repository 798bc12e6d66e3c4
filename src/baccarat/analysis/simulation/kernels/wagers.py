"""A strategy's wagers as records: which bet each makes, and how many units.

Wins, losses and patterns cannot be predicted, so nothing here branches on them.
"""

from typing import Any

import numpy as np

from baccarat.analysis.simulation.kernels.compiling import Array, Signed, U, either, inlined
from baccarat.analysis.strategies.strategy import (
    FIRST_LIST,
    LONGEST_LIST,
    LONGEST_PATTERN,
    MOST_PATTERNS,
    MOST_STEPS,
    MOST_UNITS,
)

WATCH = 0
"""The number of a bet that stakes nothing."""
BANKER, PLAYER, TIE = range(3)
LOST, WON, PUSHED = range(3)
LADDER, OSCAR, LABOUCHERE = range(3)
NO_MARK, RED, BLUE = range(3)
TO_THE_START = -(1 << 60)
MOST_COUPS_A_SHOE = 420

_MOST_STATES = 1 + LONGEST_PATTERN * MOST_PATTERNS
_NUMBERS = (
    "kind", "wait_for_losses", "look_back", "is_fixed", "forgets_at_shuffle",
    # A ladder goes to `step_past_the_end` from `end_step` on, and gains `growth` past its rungs.
    "end_step", "step_past_the_end", "last_rung", "growth",
    # What changes as it is played. `step` is also Oscar's deficit, and the head of the list.
    "units", "step", "tail", "losses_awaited", "state", "bet", "stake", "stands",
)  # fmt: skip
WAGER = np.dtype(
    [
        *((name, np.int64) for name in _NUMBERS),
        ("moves", np.int64, 3),  # By `LOST`, `WON` and `PUSHED`.
        ("rungs", np.int64, MOST_STEPS + 64),
        ("bets", np.uint8, MOST_COUPS_A_SHOE),  # For each coup of this shoe.
        ("times", np.uint16, MOST_COUPS_A_SHOE),
        ("bet_in_state", np.uint8, _MOST_STATES),
        ("next_state", np.uint16, (_MOST_STATES, 4)),  # By state and winner.
        ("bet_by_road", np.uint8, (3, 2, 2)),  # By last mark, red for a repeat, and last winner.
    ],
    align=True,
)


@inlined
def choose_by_states(wager: Any, winners: Array, codes: Array) -> None:
    """Fill in a shoe's bets from a machine that each winner moves on."""
    state = U(0 if wager.forgets_at_shuffle else wager.state)
    for coup in range(U(len(codes))):
        wager.bets[coup] = wager.bet_in_state[state]
        state = U(wager.next_state[state, winners[codes[coup]]])
    wager.state = state


@inlined
def choose_by_road(wager: Any, winners: Array, codes: Array, lengths: Array) -> None:
    """Fill in a shoe's bets by a derived road. `lengths` is room for those of its streaks."""
    look_back, last, mark, length = wager.look_back, TIE, NO_MARK, 0
    streak = look_back  # The first is counted from here, so that none looks back past the start.
    for coup in range(U(len(codes))):
        has_begun = streak > 2 * look_back
        repeat_is_red = lengths[U(streak - look_back)] != length
        bet = wager.bet_by_road[U(mark), U(repeat_is_red), U(last & 1)]
        wager.bets[coup] = either(has_begun, bet, WATCH)
        winner = Signed(winners[codes[coup]])
        is_win, repeats = winner != TIE, winner == last
        mark = either(is_win & has_begun, BLUE - (repeats == repeat_is_red), mark)
        is_new = is_win & (winner != last)
        streak += is_new
        length = lengths[U(streak)] = either(is_new, 1, length + is_win)
        last = either(is_win, winner, last)


@inlined
def start_again(wager: Any, line: Array) -> None:
    """Go back to the first stake, after any wait. `line` is room for Labouchère's list."""
    wager.losses_awaited, wager.step, wager.units = wager.wait_for_losses, 0, wager.rungs[0]
    if wager.kind == LABOUCHERE:
        for place, units in enumerate(FIRST_LIST):
            line[place] = units
        wager.units, wager.tail = FIRST_LIST[0] + FIRST_LIST[-1], len(FIRST_LIST) - 1


@inlined
def move_on(wager: Any, outcome: int, line: Array) -> None:
    """Work out the next units, after a stake was `LOST`, `WON` or `PUSHED`."""
    awaited = wager.losses_awaited
    if wager.wait_for_losses:
        # While it waits, its progression is told of nothing but pushes.
        is_waiting = awaited > 0
        outcome, on_paper = either(is_waiting, PUSHED, outcome), either(is_waiting, outcome, PUSHED)
        awaited = either(on_paper == WON, wager.wait_for_losses, awaited - (on_paper == LOST))
    won, lost = Signed(outcome == WON), Signed(outcome == LOST)
    if wager.kind == LADDER:
        step = max(0, wager.step + wager.moves[U(outcome)])
        step = wager.step = either(step >= wager.end_step, wager.step_past_the_end, step)
        beyond = max(0, step - wager.last_rung)
        wager.units = wager.rungs[U(step - beyond)] + beyond * wager.growth
        is_over = (step == 0) & (outcome != PUSHED)
    elif wager.kind == OSCAR:
        behind = wager.step + wager.units * (lost - won)
        wager.step, more = max(0, behind), wager.units + won
        wager.units = more - max(0, more - wager.step - 1)
        is_over = behind < 0
    else:
        is_over = _cross_off(wager, won, lost, line)
        if is_over:
            start_again(wager, line)
    if wager.wait_for_losses:
        wager.losses_awaited = either(is_over, wager.wait_for_losses, awaited)


@inlined
def _cross_off(wager: Any, won: int, lost: int, line: Array) -> bool:
    """Move Labouchère's list on, and say whether it is empty. It lies in a ring."""
    ring, head, tail = U(LONGEST_LIST - 1), wager.step, wager.tail
    if tail - head < LONGEST_LIST - 1:
        line[U(tail + 1) & ring] = min(wager.units, MOST_UNITS)
        tail += lost
    elif lost:  # With no room to append, a loss joins the last number.
        line[U(tail) & ring] = min(wager.units + line[U(tail) & ring], MOST_UNITS)
    head, tail = head + won, tail - won
    wager.step, wager.tail = head, tail
    wager.units = line[U(head) & ring] + either(head < tail, line[U(tail) & ring], 0)
    is_empty: bool = head > tail
    return is_empty
