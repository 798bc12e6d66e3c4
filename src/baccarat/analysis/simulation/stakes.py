"""A plan as the numbers that the betting kernel reads."""

from collections.abc import Sequence

import numpy as np

from baccarat.analysis.odds.prices import endings_of
from baccarat.analysis.simulation.kernel_tables import WINNERS, fates_of, winners
from baccarat.analysis.simulation.kernels.betting import NO_BET, Stakes
from baccarat.analysis.simulation.kernels.dealing import CODES
from baccarat.analysis.simulation.plans import FOLLOW, FORTUNE_CENTS, Plan
from baccarat.game.bets import HAND_BETS, Bet
from baccarat.game.errors import InvalidPlanError
from baccarat.game.settlement import Result

_NEVER = 2**62


def stakes_of(plan: Plan, bets: Sequence[Bet]) -> Stakes:
    """Turn a plan into numbers. Its own bets come first in `bets`."""
    pay_unit = plan.rules.pay_unit.cents
    ending_of = np.zeros((len(bets), CODES), np.uint16)
    rows: list[tuple[int, ...]] = []
    for place, bet in enumerate(bets):
        fates = fates_of(bet)
        for fate, result, net in endings_of(plan.rules, bet):
            paid = net / pay_unit if result is Result.WIN else net * 0
            if max(paid.numerator * bet.maximum.cents, paid.denominator) >= 2**63:
                raise InvalidPlanError(
                    "The odds on {name} have too many digits to simulate.", name=bet.name
                )
            ending_of[place, fates == fate] = len(rows)
            flags = (result is each for each in (Result.WIN, Result.LOSE, Result.STANDING))
            rows.append((*flags, paid.numerator, paid.denominator))

    next_bet = np.full(CODES, NO_BET, np.int64)
    for place, hand in enumerate(HAND_BETS if plan.changes_side else ()):
        next_bet[winners() == WINNERS.index(hand)] = place if plan.bet == FOLLOW else 1 - place
    bankroll = plan.bankroll.cents
    return Stakes(
        ending_of,
        np.array(rows, np.int64),
        np.array([bet.maximum.cents for bet in bets], np.int64),
        next_bet,
        first_bet=NO_BET if plan.changes_side else 0,
        pay_unit=pay_unit,
        unit=plan.unit.cents,
        bankroll=bankroll,
        stop_above=bankroll + plan.stop_win.cents if plan.stop_win else FORTUNE_CENTS,
        stop_below=bankroll - plan.stop_loss.cents if plan.stop_loss else -1,
        length=plan.length or _NEVER,
    )
