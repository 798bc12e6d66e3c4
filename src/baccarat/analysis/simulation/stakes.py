"""A plan and its strategies as the records that the betting kernel reads."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from baccarat.analysis.odds.prices import Ending, endings_of
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernel_tables import count_of
from baccarat.analysis.simulation.kernels import wagers
from baccarat.analysis.simulation.kernels.betting import NEVER, PAYOUT, SESSION, Stakes
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.kernels.counting import COUNT
from baccarat.analysis.simulation.kernels.wagers import BANKER, BLUE, PLAYER, RED, TIE, WATCH
from baccarat.analysis.strategies import strategy as data
from baccarat.analysis.strategies.plans import Plan
from baccarat.analysis.strategies.strategy import Ladder, Strategy, Trigger, Wager
from baccarat.game.bets import Bet
from baccarat.game.errors import InvalidPlanError
from baccarat.game.roads.scoreboards import LOOK_BACK
from baccarat.game.settlement import Result

_OUTCOMES = {Result.WIN: wagers.WON, Result.LOSE: wagers.LOST}
_HANDS = {BANKER: "banker", PLAYER: "player"}
_Numbers = dict[str | None, int]


def stakes_of(
    plan: Plan, strategies: Sequence[Strategy], bets: Sequence[Bet], coding: Coding
) -> Stakes:
    """Turn them into numbers. The bets are numbered from 1, after `WATCH`."""
    numbers: _Numbers = {None: WATCH} | {bet.name: n for n, bet in enumerate(bets, 1)}
    every_wager = [wager for strategy in strategies for wager in strategy.wagers]
    records, counts = np.zeros(len(every_wager), wagers.WAGER), np.zeros(len(every_wager), COUNT)
    for place, wager in enumerate(every_wager):
        _fill_choice(records[place], wager, numbers)
        _fill_stakes(records[place], wager)
        if wager.count:
            counts[place] = count_of(wager.count)
    length = plan.length if isinstance(plan.length, int) else NEVER
    return Stakes(
        _sessions(plan, strategies), records, counts, *_payouts(plan, bets, coding),
        coding.winners, coding.lengths, plan.bankroll.cents, length,
    )  # fmt: skip


def _sessions(plan: Plan, strategies: Sequence[Strategy]) -> Array:
    sessions, first = np.zeros(len(strategies), SESSION), 0
    bankroll, (below, above) = plan.bankroll.cents, plan.stops()
    for session, strategy in zip(sessions, strategies, strict=True):
        session["first_wager"] = first
        session["end_wager"] = first = first + len(strategy.wagers)
        session["ruin_below"] = plan.least_to_play(strategy).cents
        session["needs_winner"] = strategy.needs_a_winner
        session["is_plain"] = len(strategy.wagers) == 1 and plan.rules.on_tie != "redeal"
        session["balance"] = session["before_round"] = bankroll
        session["restart"] = _trigger(plan, strategy.restart)
        ahead, behind, won, lost, shuffle = _trigger(plan, strategy.stop)
        ahead, behind = min(ahead, above - bankroll), min(behind, bankroll - below)
        session["stop"] = ahead, behind, won, lost, shuffle or plan.is_one_shoe
    return sessions


def _trigger(plan: Plan, trigger: Trigger) -> tuple[int, ...]:
    ways = trigger.win, trigger.loss
    return (
        *(
            min(each * plan.unit.cents, NEVER) if each and each is not True else NEVER
            for each in ways
        ),
        *(1 if each is True else NEVER for each in ways),
        trigger.shuffle,
    )


def _payouts(plan: Plan, bets: Sequence[Bet], coding: Coding) -> tuple[Array, Array]:
    payout_of = np.zeros((1 + len(bets), coding.size), np.uint16)
    watching = {"outcome": wagers.PUSHED, "denominator": 1, "plain_units": NEVER, "held": 1}
    rows = [watching, watching | {"stands": True}]
    if plan.rules.on_tie == "redeal":
        payout_of[WATCH, coding.winners == TIE] = 1
    for number, bet in enumerate(bets, 1):
        fates = coding.fates_of(bet)
        for ending in endings_of(plan.rules, bet):
            payout_of[number, np.flatnonzero(fates == ending.fate)] = len(rows)
            rows.append(_payout(plan, bet, ending))
    payouts = [tuple(row.get(name, 0) for name in PAYOUT.names or ()) for row in rows]
    return np.array(payouts, PAYOUT), payout_of


def _payout(plan: Plan, bet: Bet, ending: Ending) -> dict[str, int]:
    net, unit, maximum = ending.net, plan.unit.cents, bet.maximum.cents
    # A win is rounded down to the pay unit, and a loss up to the cent.
    step = -1 if ending.result is Result.LOSE else plan.rules.pay_unit.cents
    steps, rounding = net / step, net.denominator - 1 if step < 0 else 0
    if max(steps.numerator * maximum + rounding, steps.denominator) >= 2**63 or (
        net * maximum >= 2**62
    ):
        raise InvalidPlanError(
            "The odds on {name} have too many digits to simulate.", name=bet.name
        )
    return {
        "outcome": _OUTCOMES.get(ending.result, wagers.PUSHED),
        "stands": ending.result is Result.STANDING,
        "numerator": steps.numerator,
        "rounding": rounding,
        "denominator": steps.denominator,
        "step": step,
        "unit": unit,
        "unit_net": int(unit * net),
        # Up to so many need no cut and no rounding, which spares a division.
        "plain_units": maximum // unit if (unit * steps).denominator == 1 else 0,
        "most_units": maximum // unit + 1,
        "minimum": bet.minimum.cents,
        "maximum": maximum,
        "held": bet.stakes_held,
    }


def _fill_choice(record: Any, wager: Wager, numbers: _Numbers) -> None:
    record["times"] = 1
    match wager.choice:
        case data.Named(bet):
            record["bets"] = record["bet_in_state"] = numbers[bet]
            record["is_fixed"] = wager.count is None
        case data.LastWinner(follows):
            # The states are none yet, Banker and Player.
            record["next_state"][:3, :3] = [[1, 2, state] for state in range(3)]
            hands = ["banker", "player"] if follows else ["player", "banker"]
            record["bet_in_state"][1:3] = [numbers[hand] for hand in hands]
        case data.Pattern() as pattern:
            _fill_pattern(record, pattern, numbers)
        case data.RoadSign(road, mark):
            record["look_back"] = LOOK_BACK[road]
            for last_mark, repeat_is_red, last in product(range(3), (0, 1), _HANDS):
                opposite = {RED: BLUE, BLUE: RED}.get(last_mark)
                marks = {"red": RED, "blue": BLUE, "follow": last_mark, "oppose": opposite}
                if wanted := marks[mark]:
                    hand = _HANDS[last if (wanted == RED) == repeat_is_red else 1 - last]
                    record["bet_by_road"][last_mark, repeat_is_red, last] = numbers[hand]


def _fill_pattern(record: Any, pattern: data.Pattern, numbers: _Numbers) -> None:
    """Make Aho and Corasick's machine: a state is the longest start of a pattern just seen."""
    starts = (results[:end] for results in pattern.bets for end in range(len(results) + 1))
    states = {results: state for state, results in enumerate(dict.fromkeys(starts))}
    for results, state in states.items():
        ending = pattern.ending_of(results)
        record["bet_in_state"][state] = numbers[pattern.bets[ending] if ending else None]
        for winner, letter in ((BANKER, "B"), (PLAYER, "P"), (TIE, "")):
            seen = results + letter
            while seen not in states:
                seen = seen[1:]
            record["next_state"][state, winner] = states[seen]
    record["forgets_at_shuffle"] = True


def _fill_stakes(record: Any, wager: Wager) -> None:
    record["wait_for_losses"] = wager.wait_for_losses
    if not isinstance(ladder := wager.stakes, Ladder):
        record["kind"] = wagers.OSCAR if ladder == data.OSCAR else wagers.LABOUCHERE
        record["rungs"][0] = 1
        return
    moves = ladder.after_loss, ladder.after_win, 0
    record["moves"] = [wagers.TO_THE_START if move is None else move for move in moves]
    record["rungs"][: len(ladder.rungs)] = ladder.rungs
    record["last_rung"] = len(ladder.rungs) - 1
    record["growth"] = ladder.past_the_end == data.ADD_ONE
    ends = {data.START_AGAIN: 0, data.STAY: len(ladder.steps) - 1}
    record["end_step"] = len(ladder.steps) if ladder.past_the_end in ends else NEVER
    record["step_past_the_end"] = ends.get(ladder.past_the_end, 0)
