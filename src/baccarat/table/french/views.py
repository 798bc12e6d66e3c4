"""What a seat may know of a French table."""

from dataclasses import dataclass
from fractions import Fraction

from baccarat.game.cards import Card
from baccarat.game.coup import Hand
from baccarat.game.french_coup import FrenchCoup
from baccarat.game.money import Money
from baccarat.table.actions import Choice, Choose, LegalAction
from baccarat.table.events import Settled
from baccarat.table.french.events import Showdown
from baccarat.table.french.terms import Asked, Bank, Call, Stake
from baccarat.table.views import SeatView, TableView


@dataclass(frozen=True)
class FrenchSeatView(SeatView):
    tableau: int | None
    """The hand that its stakes go on. None for the banker's chair at banque."""
    leaving: bool


@dataclass(frozen=True)
class HandView:
    holder: int | None
    cards: tuple[Card | None, ...]
    """None is a card face down."""
    played: bool

    @property
    def seen(self) -> tuple[Card, ...]:
        """Its cards, less any that are face down."""
        return tuple(card for card in self.cards if card)


@dataclass(frozen=True, kw_only=True)
class FrenchView(TableView):
    seats: tuple[FrenchSeatView, ...]
    """In the order that they stake."""
    asked: Asked | None
    """None while the table waits."""
    default: Choice | None
    """Of your question, if it is your turn."""
    bank: Bank | None
    calls: tuple[Call, ...]
    covered: Money
    """How much of the bank the calls so far would put at risk."""
    uncovered: Money | None
    """How much of the bank a plain stake of yours could still take."""
    suivi: int | None
    stakes: tuple[Stake, ...]
    hands: tuple[HandView, ...]
    """Each tableau's and then the banker's, during a coup."""
    to_play: int | None
    coin: Fraction | None
    """For a mixed strategy, when you are to play a hand. The tableaux share one."""
    last_round: tuple[Showdown | Settled, ...]

    @property
    def choices(self) -> dict[Choice, LegalAction]:
        mine = (legal for legal in self.legal_actions if legal.action is Choose)
        return {Choice(str(legal.option)): legal for legal in mine}


def hands_seen_by(
    seat: int | None, coup: FrenchCoup, holders: tuple[int | None, ...]
) -> tuple[HandView, ...]:
    """Show each card to its holder, or to all if it is face up.

    Nothing else decides who sees one.
    """
    views = []
    for place, (cards, holder) in enumerate(zip(coup.hands, holders, strict=True)):
        natural = Hand(cards).natural
        face_up = natural or (seat is not None and seat == holder)
        shown = cards if face_up else (None, None, *cards[2:])
        views.append(HandView(holder, shown, natural or place < coup.played))
    return tuple(views)
