"""What a stake comes to, to the cent."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import floor

from baccarat.game.bets import PayLine
from baccarat.game.money import ZERO, Money


class Result(StrEnum):
    """What became of a stake: ``WIN``, ``LOSE``, ``PUSH``, or ``STANDING`` for a redeal."""

    WIN = "win"
    LOSE = "lose"
    PUSH = "push"
    STANDING = "standing"
    """The coup tied, and the stake stays where it is for a redeal."""


@dataclass(frozen=True, slots=True)
class Settlement:
    """How one stake fared, as given by :meth:`Rules.settle` and :meth:`Table.act`."""

    bet: str
    """The name of the bet. At a French game, that of the hand backed, or ``"bank"``."""
    stake: Money
    """What was put down. A few bets can lose several times this."""
    result: Result
    """What became of it."""
    net: Money = ZERO
    """What its owner gained or lost, after any commission."""
    commission: Money = ZERO
    """The house's share of a win."""
    odds: Fraction | None = None
    """The odds to one that a win was paid at, before commission."""


def pay(bet: str, stake: Money, line: PayLine | None, pay_unit: Money) -> Settlement:
    """Settle a stake by the line that it matched, if any."""
    if line is None:
        return Settlement(bet, stake, Result.LOSE, -stake)
    if line.loses:
        return Settlement(
            bet, stake, Result.LOSE, Money.from_cents(floor(-stake.cents * line.loses))
        )
    if line.odds == 0:
        return Settlement(bet, stake, Result.PUSH)
    net = pay_unit * (stake.cents * line.net_odds // pay_unit.cents)
    # Rounding falls on the winner's net, and the house has the rest of the win.
    commission = Money.from_cents(int(stake.cents * line.odds)) - net if line.commission else ZERO
    return Settlement(bet, stake, Result.WIN, net, commission, line.odds)
