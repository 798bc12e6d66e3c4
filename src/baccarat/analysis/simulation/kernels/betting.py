"""Plays a betting system through coups. Stakes, limits and rounding are here, and only here.

A session is one row of numbers, so that it can stop at the end of a block of coups, or after every
round to ask a system that is written in Python, and then go on.
"""

from typing import NamedTuple

import numpy as np

from baccarat.analysis.simulation.kernels.chance import stream_of
from baccarat.analysis.simulation.kernels.compiling import Array, Signed, U, kernel
from baccarat.analysis.simulation.kernels.dealing import Dealer, new_block, shuffle_and_deal
from baccarat.analysis.simulation.kernels.progressions import (
    LONGEST_LIST,
    USERS_OWN,
    following,
    opening,
)

# A session's row. The first five are its result.
BALANCE, DRAWDOWN, STAKED, ROUNDS, ENDING, PEAK, UNITS, FIRST, SECOND, BET, COUPS = range(11)
RESULT_FIELDS, FIELDS = 5, 11
PLAYING, RUINED, STOP_WIN, STOP_LOSS, LENGTH = range(5)
# A row of `Stakes.endings`. The net is `(stake * NUMERATOR + ROUNDING) // DENOMINATOR * STEP`.
WON, LOST, STANDS, NUMERATOR, ROUNDING, DENOMINATOR, STEP = range(7)
NO_BET = -1
SHOES_A_BLOCK = 3


class Stakes(NamedTuple):
    """A plan and its bets, in cents."""

    ending_of: Array
    """By bet and code, a row of `endings`."""
    endings: Array
    maximums: Array
    stakes_held: Array
    """By bet, how many times a stake the balance must cover."""
    next_bet: Array
    """By code, the bet to make after it, or `NO_BET` to keep to the same."""
    first_bet: int
    ruin_below: int
    unit: int
    bankroll: int
    stop_above: int
    stop_below: int
    length: int


@kernel
def begin(stakes: Stakes, system: int, session: Array, line: Array) -> None:
    session[:] = 0
    session[BALANCE] = session[PEAK] = stakes.bankroll
    session[UNITS], session[FIRST], session[SECOND] = opening(system, line)
    session[BET] = stakes.first_bet


@kernel
def play(
    stakes: Stakes, system: int, session: Array, line: Array, codes: Array, at: int, until: int
) -> int:
    """Play until the session ends, has had `until` rounds or runs out of codes.

    Gives the next `at`.
    """
    ending_of, endings, maximums, held, next_bet, _, least, unit, _, above, below, length = stakes
    balance, drawdown, staked, rounds, ending, peak, units, first, second, bet, coups = session
    start, until = at, min(until, length)
    most_units = np.iinfo(np.int64).max // unit
    while at < len(codes) and rounds < until:
        code = U(codes[U(at)])
        at += 1
        if bet != NO_BET:
            covered = balance if held[U(bet)] == 1 else balance // held[U(bet)]
            stake = min(min(units, most_units) * unit, maximums[U(bet)], covered)
            row = U(ending_of[U(bet), code])
            if endings[row, STANDS] and stake:
                continue  # Nothing changes, so the same stake meets the next coup.
            won, lost = endings[row, WON], endings[row, LOST]
            scaled = U(stake * endings[row, NUMERATOR] + endings[row, ROUNDING])
            balance += Signed(scaled // U(endings[row, DENOMINATOR])) * endings[row, STEP]
            staked += stake
            rounds += 1
            peak = max(peak, balance)
            drawdown = max(drawdown, peak - balance)
            if won + lost and system != USERS_OWN:
                units, first, second = following(system, won, units, first, second, line)
            if balance < least or balance <= below or balance >= above:
                ending = RUINED if balance < least else STOP_LOSS if balance <= below else STOP_WIN
                break
        bet = bet if next_bet[code] == NO_BET else next_bet[code]
    if ending == PLAYING and rounds == length:
        ending = LENGTH
    coups += at - start
    row_now = balance, drawdown, staked, rounds, ending, peak, units, first, second, bet, coups
    for field, value in enumerate(row_now):
        session[field] = value
    return at


@kernel
def play_sessions(
    key: Array,
    dealer: Dealer,
    stakes: Stakes,
    systems: Array,
    first_number: int,
    count: int,
    checkpoints: Array,
    stop: Array,
) -> tuple[Array, Array, int]:
    """Give results and the balance at each checkpoint, by system and session; and the coups played.

    Each session has its own stream, whose shoes all the systems share. Setting `stop` leaves the
    unfinished ones `PLAYING`.
    """
    results = np.zeros((len(systems), count, RESULT_FIELDS), np.int64)
    balances = np.zeros((len(systems), count, len(checkpoints)), np.int64)
    lines = np.empty((len(systems), LONGEST_LIST), np.int64)
    sessions = np.empty((len(systems), FIELDS), np.int64)
    passed = np.empty(len(systems), np.int64)
    block, coups = new_block(dealer, SHOES_A_BLOCK), 0
    for number in range(count):
        stream = stream_of(key, first_number + number)
        for card in range(0 if dealer.cut else len(dealer.pack)):
            block.pack[card] = dealer.pack[card]
        for place, system in enumerate(systems):
            begin(stakes, system, sessions[place], lines[place])
            passed[place] = 0
        playing = len(systems)
        while playing:
            if stop[0]:
                return results, balances, coups
            codes = block.codes[: shuffle_and_deal(stream, dealer, block)]
            for place, system in enumerate(systems):
                session, at = sessions[place], 0
                while at < len(codes) and session[ENDING] == PLAYING:
                    due = passed[place]
                    until = checkpoints[due] if due < len(checkpoints) else stakes.length
                    at = play(stakes, system, session, lines[place], codes, at, until)
                    if due < len(checkpoints) and session[ROUNDS] == until:
                        balances[place, number, due] = session[BALANCE]
                        passed[place] += 1
                    playing -= session[ENDING] != PLAYING
        for place in range(len(systems)):
            for field in range(RESULT_FIELDS):
                results[place, number, field] = sessions[place, field]
            balances[place, number, passed[place] :] = sessions[place, BALANCE]
            coups += sessions[place, COUPS]
    return results, balances, coups
