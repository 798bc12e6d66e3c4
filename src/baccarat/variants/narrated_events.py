"""Events with the narrator's words, and coups card by card, so that a page needs no rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from baccarat.game.cards import Card
from baccarat.game.coup import in_dealing_order, total_of
from baccarat.game.rules.base import AnyRules
from baccarat.table.events import CutCardOut, Event, Left, Seated, ShoeOpened, ShoeRetired
from baccarat.text.message import Message, verbatim
from baccarat.wording import narration

_NO_TITLE = verbatim("")


@dataclass(frozen=True)
class DealtCard:
    """One card as it left the shoe, its hand's total with it, and what is said once it is up."""

    hand: int
    card: Card
    total: int
    sentences: tuple[Message, ...]
    cells: tuple[str, ...] = ()
    """Of the rule chart, that have applied by then."""
    printed: bool = False
    """Whether it is on the felt, and did not come from the shoe."""


@dataclass(frozen=True)
class NarratedEvent:
    event: Event
    sentences: tuple[Message, ...]
    steps: tuple[DealtCard, ...] = ()
    title: Message = _NO_TITLE
    burned: int = 0
    """How many cards a new shoe lost unseen."""


def card_by_card(
    hands: Sequence[Sequence[Card]], beats: Sequence[narration.Beat]
) -> tuple[DealtCard, ...]:
    """Give some hands in the order dealt, with each sentence after the card that it waits for."""
    return tuple(
        DealtCard(
            place,
            hands[place][nth],
            total_of(hands[place][: nth + 1]),
            tuple(beat.sentence for beat in beats if beat.cards_seen == seen),
        )
        for seen, (place, nth) in enumerate(in_dealing_order(hands), 1)
    )


def with_leavers(names: Mapping[int, str], events: Sequence[Event]) -> dict[int, str]:
    """Add to the seats' names those of whoever left during these events."""
    gone = {each.seat: each.name for each in events if isinstance(each, Left) and each.name}
    return {**names, **gone}


def notices(event: Event, rules: AnyRules) -> tuple[Message, ...]:
    """Give what is said of an event that is the same in every game."""
    match event:
        case Seated(seat, name):
            return (Message("{name} takes seat {seat}.", name=name, seat=seat),)
        case CutCardOut():
            return (narration.CUT_CARD_OUT,)
        case ShoeOpened():
            return (narration.tell_new_shoe(event.shoe, event.burn_card, rules),)
        case ShoeRetired():
            return (narration.tell_retired_shoe(event.shoe, event.coups, early=event.early),)
    return ()
