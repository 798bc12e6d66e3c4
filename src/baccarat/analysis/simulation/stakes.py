"""A plan as the numbers that the betting kernel reads."""

from collections.abc import Sequence

import numpy as np

from baccarat.analysis.odds.prices import endings_of
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.kernel_tables import WINNERS
from baccarat.analysis.simulation.kernels.betting import NO_BET, Stakes
from baccarat.analysis.simulation.plans import FOLLOW, FORTUNE_CENTS, Plan
from baccarat.game.bets import HAND_BETS, Bet
from baccarat.game.errors import InvalidPlanError
from baccarat.game.settlement import Result

_NEVER = 2**62


def stakes_of(plan: Plan, coding: Coding, others: Sequence[tuple[Bet, Coding]] = ()) -> Stakes:
    """Turn a plan into numbers. Its own bets, which share a coding, come before any others."""
    coded = [*((bet, coding) for bet in plan.bets), *others]
    bets, size = [bet for bet, _ in coded], max(each.size for _, each in coded)
    ending_of = np.zeros((len(bets), size), np.uint16)
    rows: list[tuple[int, ...]] = []
    for place, (bet, its_coding) in enumerate(coded):
        fates = its_coding.fates_of(bet)
        for fate, result, net in endings_of(plan.rules, bet):
            # A win is rounded down to the pay unit, and a loss up to the cent.
            step = -1 if result is Result.LOSE else plan.rules.pay_unit.cents
            steps, rounding = net / step, net.denominator - 1 if step < 0 else 0
            most = max(steps.numerator * bet.maximum.cents + rounding, steps.denominator)
            if most >= 2**63 or net * bet.maximum.cents >= 2**62:
                raise InvalidPlanError(
                    "The odds on {name} have too many digits to simulate.", name=bet.name
                )
            ending_of[place, np.flatnonzero(fates == fate)] = len(rows)
            flags = (result is each for each in (Result.WIN, Result.LOSE, Result.STANDING))
            rows.append((*flags, steps.numerator, rounding, steps.denominator, step))

    next_bet, winners = np.full(size, NO_BET, np.int64), np.resize(coding.winners, size)
    for place, hand in enumerate(HAND_BETS if plan.changes_side else ()):
        next_bet[winners == WINNERS.index(hand)] = place if plan.bet == FOLLOW else 1 - place
    bankroll = plan.bankroll.cents
    return Stakes(
        ending_of,
        np.array(rows, np.int64),
        np.array([bet.maximum.cents for bet in bets], np.int64),
        np.array([bet.stakes_held for bet in bets], np.int64),
        next_bet,
        first_bet=NO_BET if plan.changes_side else 0,
        ruin_below=plan.least_to_play.cents,
        unit=plan.unit.cents,
        bankroll=bankroll,
        stop_above=bankroll + plan.stop_win.cents if plan.stop_win else FORTUNE_CENTS,
        stop_below=bankroll - plan.stop_loss.cents if plan.stop_loss else -1,
        length=plan.length or _NEVER,
    )
