"""Movements of chips. Each has a source and a target, so none can make or lose a cent."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from baccarat.game.money import ZERO, Money
from baccarat.game.settlement import Result, Settlement

PlayerId: TypeAlias = int
NOBODY: PlayerId = 0
"""Has no seat anywhere, and so gets an onlooker's view."""

STARTING_CHIPS = Money(1000)


class Fund(StrEnum):
    CAGE = "cage"
    """Hands out free chips."""
    HOUSE = "house"
    """Wins and loses against the players."""
    FELT = "felt"
    """Holds a table's stakes and bank until they are settled."""


@dataclass(frozen=True)
class Stack:
    """Holds a seat's tournament chips, which come from the cage and all go back to it."""

    seat: int


Holder: TypeAlias = PlayerId | Fund | Stack


class Reason(StrEnum):
    STARTING_CHIPS = "starting chips"
    TOP_UP = "top-up"
    STAKE = "stake"
    RETURN = "return"
    WIN = "win"
    LOSS = "loss"
    COMMISSION = "commission"
    BANK = "bank"
    TOURNAMENT = "tournament"


@dataclass(frozen=True)
class Transfer:
    source: Holder
    target: Holder
    amount: Money
    reason: Reason


def payout(player: PlayerId, settlement: Settlement, held: Money) -> list[Transfer]:
    """Give the transfers that settle a stake against the house. The felt has `held` for it."""
    if settlement.result is Result.STANDING:
        return []
    lost = -settlement.net if settlement.result is Result.LOSE else ZERO
    won = settlement.net + lost + settlement.commission
    transfers = [
        Transfer(Fund.FELT, Fund.HOUSE, lost, Reason.LOSS),
        Transfer(Fund.FELT, player, held - lost, Reason.RETURN),
        Transfer(Fund.HOUSE, player, won, Reason.WIN),
        Transfer(player, Fund.HOUSE, settlement.commission, Reason.COMMISSION),
    ]
    return [transfer for transfer in transfers if transfer.amount]
