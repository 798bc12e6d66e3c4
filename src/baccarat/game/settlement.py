"""What a stake comes to, to the cent."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from baccarat.game.bets import PayLine
from baccarat.game.money import ZERO, Money


class Result(StrEnum):
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"
    STANDING = "standing"
    """The coup tied, and the stake stays where it is for a redeal."""


@dataclass(frozen=True, slots=True)
class Settlement:
    """How one stake fared. `net` is what its owner gained or lost, after any commission."""

    bet: str
    stake: Money
    result: Result
    net: Money = ZERO
    commission: Money = ZERO
    odds: Fraction | None = None
    """The odds to one that a win was paid at, before commission."""


def pay(bet: str, stake: Money, line: PayLine | None, pay_unit: Money) -> Settlement:
    """Settle a stake by the line that it matched, if any."""
    if line is None:
        return Settlement(bet, stake, Result.LOSE, -stake)
    if line.odds == 0:
        return Settlement(bet, stake, Result.PUSH)
    net = pay_unit * (stake.cents * line.net_odds // pay_unit.cents)
    # Rounding falls on the winner's net, and the house has the rest of the win.
    commission = Money.from_cents(int(stake.cents * line.odds)) - net if line.commission else ZERO
    return Settlement(bet, stake, Result.WIN, net, commission, line.odds)
