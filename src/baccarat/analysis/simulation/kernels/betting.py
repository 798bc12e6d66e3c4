"""Plays strategies through sessions. It must agree to the cent with `strategies.sessions`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from baccarat.analysis.simulation.kernels.blocks import Dealer
from baccarat.analysis.simulation.kernels.compiling import (
    Array,
    Signed,
    U,
    either,
    inlined,
    kernel,
    pasted,
)
from baccarat.analysis.simulation.kernels.counting import count_each_coup
from baccarat.analysis.simulation.kernels.session_shoes import (
    SessionShoes,
    new_session_shoes,
    row_for,
)
from baccarat.analysis.simulation.kernels.wagers import (
    MOST_COUPS_A_SHOE,
    TIE,
    WATCH,
    choose_by_road,
    choose_by_states,
    move_on,
    start_again,
)
from baccarat.analysis.simulation.summaries import Played
from baccarat.analysis.strategies.sessions import SessionEnd
from baccarat.analysis.strategies.strategy import LONGEST_LIST

NEVER = 2**62
PLAYING, RUIN, STOP_WIN, STOP_LOSS, LENGTH = map(int, SessionEnd)

# How a bet ends in a coup, beside its limits. A stake nets
# `(stake * numerator + rounding) // denominator * step`, and whole units may net `unit_net` each.
PAYOUT = np.dtype(
    [
        (name, np.int64)
        for name in (
            "outcome", "stands", "numerator", "rounding", "denominator", "step", "unit_net",
            "unit", "plain_units", "most_units", "minimum", "maximum", "held",
        )
    ]
)  # fmt: skip
# A trigger goes off at a balance so far from where it was set, or at a round's net.
_TRIGGER = np.dtype([(name, np.int64) for name in ("ahead", "behind", "won", "lost", "shuffle")])
_STATE = ("balance", "below_peak", "drawdown", "rounds", "rounds_staked", "ending", "coups")
SESSION = np.dtype(
    [
        *(
            (name, np.int64)
            for name in ("first_wager", "end_wager", "ruin_below", "needs_winner", "is_plain")
        ),
        ("stop", _TRIGGER),
        ("restart", _TRIGGER),
        *((name, np.int64) for name in _STATE),
        *((name, np.int64) for name in ("restarted_at", "before_round", "checkpoints_passed")),
        *((name, np.int64) for name in ("has_begun", "is_redeal", "round_is_staked")),
    ]
)


class Stakes(NamedTuple):
    """A plan and its strategies, in cents."""

    sessions: Array
    """A `SESSION` for each strategy."""
    wagers: Array
    counts: Array
    """A `COUNT` for each wager."""
    payouts: Array
    payout_of: Array
    """By bet and code."""
    winners: Array
    lengths: Array
    """Both by code."""
    bankroll: int
    length: int


class _Work(NamedTuple):
    sessions: Array
    wagers: Array
    lines: Array
    streaks: Array
    checkpoints: Array
    """Rising numbers of rounds, and lastly `NEVER`."""


def play_sessions(
    key: Array, dealer: Dealer, stakes: Stakes, first: int, count: int, checkpoints: Sequence[int],
    stop: Array,
) -> Played:  # fmt: skip
    """Play some sessions, all strategies on the same shoes. `stop` leaves some `PLAYING`."""
    size = len(stakes.sessions), count
    played = Played(
        np.zeros(size, SESSION),
        np.zeros((*size, len(stakes.payout_of)), np.int64),
        np.zeros((*size, len(checkpoints)), np.int64),
    )
    work = _Work(
        stakes.sessions.copy(),
        stakes.wagers.copy(),
        np.empty((len(stakes.wagers), LONGEST_LIST), np.int64),
        np.zeros(2 * MOST_COUPS_A_SHOE, np.int64),
        np.array([*checkpoints, NEVER], np.int64),
    )
    _play_all(dealer, new_session_shoes(key, dealer), stakes, work, first, stop, played)
    return played


@kernel
def _play_all(
    dealer: Dealer, shoes: SessionShoes, stakes: Stakes, work: _Work, first: int, stop: Array,
    played: Played,
) -> None:  # fmt: skip
    for number in range(played.sessions.shape[1]):
        for place in range(len(work.sessions)):
            work.sessions[place] = stakes.sessions[place]
            _restart(work, work.sessions[place])
        for place in range(len(work.wagers)):
            work.wagers[place].state = 0
        turn, playing = 0, len(work.sessions)
        while playing:
            if stop[0]:
                return
            row = row_for(dealer, shoes, first + number, turn)
            codes, turn = shoes.block.codes[row, : shoes.block.coups[row]], turn + 1
            for place in range(len(work.sessions)):
                session = work.sessions[place]
                if session.ending == PLAYING:
                    _choose(dealer, stakes, work, session, shoes.block.cards[row], codes)
                    staked, balances = played.staked[place, number], played.balances[place, number]
                    _play_shoe(stakes, work, session, codes, staked, balances)
                    playing -= session.ending != PLAYING
        for place in range(len(work.sessions)):
            session = played.sessions[place, number] = work.sessions[place]
            for checkpoint in range(session.checkpoints_passed, played.balances.shape[2]):
                played.balances[place, number, checkpoint] = session.balance


@pasted
def _choose(
    dealer: Dealer, stakes: Stakes, work: _Work, session: Any, cards: Array, codes: Array
) -> None:
    """Fill in each wager's bets for a shoe, which the money does not change."""
    for place in range(session.first_wager, session.end_wager):
        wager, count = work.wagers[place], stakes.counts[place]
        if wager.look_back:
            choose_by_road(wager, stakes.winners, codes, work.streaks)
        elif not wager.is_fixed:
            choose_by_states(wager, stakes.winners, codes)
        if count.levels:
            count_each_coup(dealer, stakes.lengths, count, cards, codes, wager.times)
            for coup in range(U(len(codes))):
                wager.bets[coup] = either(wager.times[coup] > 0, wager.bets[coup], WATCH)


@pasted
def _play_shoe(
    stakes: Stakes, work: _Work, session: Any, codes: Array, staked: Array, balances: Array
) -> None:
    at = Signed(0)
    if session.restart.shuffle:
        _restart(work, session)
    while session.needs_winner and not session.has_begun and at < len(codes):
        session.has_begun, at = stakes.winners[codes[at]] != TIE, at + 1
    while at < len(codes) and session.ending == PLAYING:
        until = min(stakes.length, work.checkpoints[session.checkpoints_passed])
        # Most strategies are plain, and a copy of the loop that is compiled for that is quicker.
        if session.is_plain:
            at = _play_rounds(stakes, work, session, codes, staked, (at, until, 1))
        else:
            at = _play_rounds(stakes, work, session, codes, staked, (at, until, 0))
        if session.is_redeal:
            break
        if session.rounds == work.checkpoints[session.checkpoints_passed]:
            balances[session.checkpoints_passed] = session.balance
            session.checkpoints_passed += 1
        _end_round(stakes, work, session)
    session.coups += at
    if session.stop.shuffle and session.ending == PLAYING:
        session.ending = LENGTH


@inlined
def _play_rounds(
    stakes: Stakes, work: _Work, session: Any, codes: Array, staked: Array, how: tuple[int, ...]
) -> int:
    """Play until the coups run out, or a round ends that may need more done. Give the next `at`."""
    at, until, is_plain = how
    stop, restart, set_at = session.stop, session.restart, session.restarted_at
    low = max(session.ruin_below - 1, stakes.bankroll - stop.behind, set_at - restart.behind)
    high = min(stakes.bankroll + stop.ahead, set_at + restart.ahead)
    least_net, most_net = -min(stop.lost, restart.lost), min(stop.won, restart.won)
    balance, below_peak, drawdown = session.balance, session.below_peak, session.drawdown
    before, rounds, rounds_staked = session.before_round, session.rounds, session.rounds_staked
    is_redeal, is_staked = 0 if is_plain else session.is_redeal, session.round_is_staked
    first = U(session.first_wager)
    end = first + U(1) if is_plain else U(session.end_wager)
    while at < len(codes):
        coup, code, at = U(at), codes[U(at)], at + 1
        free, stands, gained = balance, 0, 0
        if not is_redeal:
            before = balance
        for place in range(first, end):
            wager = work.wagers[place]
            bet = U(wager.bet * wager.stands if is_redeal else wager.bets[coup])
            payout = stakes.payouts[stakes.payout_of[bet, code]]
            units = either(wager.losses_awaited == 0, wager.units * wager.times[coup], 0)
            stake, net = units * payout.unit, units * payout.unit_net
            room = payout.maximum
            for earlier in range(first, place):
                room -= either(work.wagers[earlier].bet == bet, work.wagers[earlier].stake, 0)
            is_cut = stake * payout.held > free or (place > first and stake > room)
            if is_redeal or units > payout.plain_units or is_cut:
                stake = wager.stake * wager.stands if is_redeal else _cut(payout, units, room, free)
                scaled = U(stake * payout.numerator + payout.rounding)
                net = Signed(scaled // U(payout.denominator)) * payout.step
            free -= stake * payout.held
            if not is_plain:
                wager.bet, wager.stake, wager.stands = bet, stake, payout.stands
                if payout.stands:
                    stands = 1
                    continue
            gained += net
            staked[bet] += stake
            is_staked |= stake
            move_on(wager, payout.outcome, work.lines[place])
        balance += gained
        below_peak = max(0, below_peak - gained)  # Unlike a new peak, this needs no branch.
        drawdown = max(drawdown, below_peak)
        is_redeal = stands
        if is_redeal:
            continue
        rounds, rounds_staked, is_staked = rounds + 1, rounds_staked + (is_staked != 0), 0
        if rounds == until or not (
            low < balance < high and least_net < balance - before < most_net
        ):
            break
    session.balance, session.below_peak, session.drawdown = balance, below_peak, drawdown
    session.before_round, session.rounds, session.rounds_staked = before, rounds, rounds_staked
    session.is_redeal, session.round_is_staked = is_redeal, is_staked
    return at


@inlined
def _cut(payout: Any, units: int, room: int, free: int) -> int:
    covered = free if payout.held == 1 else free // payout.held
    stake: int = min(min(units, payout.most_units) * payout.unit, room, covered)
    return stake if stake >= payout.minimum else 0


@inlined
def _end_round(stakes: Stakes, work: _Work, session: Any) -> None:
    stop = _ending_by(session.stop, session, stakes.bankroll)
    if session.balance < session.ruin_below:
        session.ending = RUIN
    elif stop != PLAYING:
        session.ending = stop
    elif session.rounds == stakes.length:
        session.ending = LENGTH
    elif _ending_by(session.restart, session, session.restarted_at) != PLAYING:
        _restart(work, session)


@inlined
def _ending_by(trigger: Any, session: Any, set_at: int) -> int:
    ahead, net = session.balance - set_at, session.balance - session.before_round
    if ahead <= -trigger.behind or net <= -trigger.lost:
        return STOP_LOSS
    return STOP_WIN if ahead >= trigger.ahead or net >= trigger.won else PLAYING


@inlined
def _restart(work: _Work, session: Any) -> None:
    session.restarted_at = session.balance
    for place in range(session.first_wager, session.end_wager):
        start_again(work.wagers[place], work.lines[place])
