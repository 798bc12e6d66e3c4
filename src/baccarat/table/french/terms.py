"""The small values that a French table is made of."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

from baccarat.game.money import ZERO, Money
from baccarat.game.score import Winner
from baccarat.table.actions import Choice
from baccarat.text.message import Message

Cause: TypeAlias = Literal["chosen", "lost", "no-stakes", "shoe-ended"]
"""Why a bank closed."""


class Question(StrEnum):
    NAME_THE_BANK = "name-the-bank"
    TAKE_OVER = "take-over"
    BID = "bid"
    STAKE = "stake"
    THIRD_CARD = "third-card"
    GO_ON = "go-on"
    REFILL = "refill"


@dataclass(frozen=True)
class Asked:
    seat: int
    question: Question


@dataclass(frozen=True)
class Option:
    """One answer to the question being asked, with the amounts that the table's limits allow."""

    choice: Choice
    least: Money | None = None
    most: Money | None = None
    barred: Message | None = None
    """Why the rules forbid it now."""


@dataclass(frozen=True)
class Bank:
    """Chips on the felt: a bank, or at an auction the highest bid."""

    seat: int
    amount: Money
    set_aside: Money = ZERO


@dataclass(frozen=True)
class Call:
    """What a punter has offered. Priority may yet cut it down, or cancel it."""

    seat: int
    choice: Choice
    amount: Money


@dataclass(frozen=True)
class Stake:
    seat: int
    tableau: int
    amount: Money


def staked_on(stakes: Iterable[Stake], tableau: int) -> Money:
    return sum((stake.amount for stake in stakes if stake.tableau == tableau), ZERO)


class CoupEnding(NamedTuple):
    """What decides where the bank and the cards go next."""

    winners: list[Winner]
    holders: tuple[int | None, ...]
    banco: int | None
