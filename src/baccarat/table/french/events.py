"""What happens only at a French table. These too are public: no face-down card is in one."""

from dataclasses import dataclass
from typing import Literal

from baccarat.game.cards import Card
from baccarat.game.money import Money
from baccarat.game.score import Winner
from baccarat.table.actions import Choice
from baccarat.table.events import Event
from baccarat.table.french.terms import Bank, Cause, Question, Stake


@dataclass(frozen=True)
class Answered(Event):
    seat: int
    question: Question
    choice: Choice
    amount: Money | None
    skipped: bool
    """The seat was not asked, because it is absent or had no other answer."""
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True)
class AuctionWon(Event):
    bank: Bank
    kind: Literal["auction-won"] = "auction-won"


@dataclass(frozen=True)
class CardsDealt(Event):
    shoe: int
    number: int
    stakes: tuple[Stake, ...]
    returned: dict[int, Money]
    """By seat, what was offered but lost out to priority or to the size of the bank."""
    holders: tuple[int | None, ...]
    """The seat that plays each tableau's cards. None is the croupier."""
    kind: Literal["cards-dealt"] = "cards-dealt"


@dataclass(frozen=True)
class NaturalShown(Event):
    """One tableau's natural, while the other plays on."""

    tableau: int
    cards: tuple[Card, ...]
    kind: Literal["natural-shown"] = "natural-shown"


@dataclass(frozen=True)
class HandPlayed(Event):
    hand: int
    seat: int | None
    third_card: Card | None
    kind: Literal["hand-played"] = "hand-played"


@dataclass(frozen=True)
class TableauResult:
    name: str
    cards: tuple[Card, ...]
    total: int
    winner: Winner
    staked: Money


@dataclass(frozen=True)
class Showdown(Event):
    shoe: int
    number: int
    banker: tuple[Card, ...]
    banker_total: int
    tableaux: tuple[TableauResult, ...]
    names: dict[int, str]
    """Of the seats, some of which may be empty by the time that this is told."""
    kind: Literal["showdown"] = "showdown"

    @property
    def hands(self) -> list[tuple[Card, ...]]:
        """Each tableau's, and last the banker's."""
        return [*(tableau.cards for tableau in self.tableaux), self.banker]

    @property
    def winners(self) -> list[Winner]:
        """One for each hand but the last."""
        return [tableau.winner for tableau in self.tableaux]


@dataclass(frozen=True)
class BankChanged(Event):
    bank: Bank
    kind: Literal["bank-changed"] = "bank-changed"


@dataclass(frozen=True)
class BankClosed(Event):
    seat: int
    paid: Money
    cause: Cause
    kind: Literal["bank-closed"] = "bank-closed"


@dataclass(frozen=True)
class TableWaits(Event):
    """Until someone joins, takes chips or is ready. No clock runs."""

    kind: Literal["table-waits"] = "table-waits"
