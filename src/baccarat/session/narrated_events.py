"""Events with the narrator's words, and coups card by card, so that a page needs no rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from baccarat.game.cards import Card
from baccarat.game.coup import Coup, in_dealing_order, total_of
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.french import FrenchRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.shoe import unseen_burn
from baccarat.table.events import (
    CoupDealt,
    CutCardOut,
    Event,
    Left,
    Seated,
    Settled,
    ShoeOpened,
    ShoeRetired,
)
from baccarat.table.french.events import Showdown
from baccarat.wording import narration
from baccarat.wording.french_narration import Narrator
from baccarat.wording.rule_chart import cells_of_coup
from baccarat.wording.rules import title_of

_FIRST_CARDS = 4


@dataclass(frozen=True)
class Step:
    """One card as it left the shoe, its hand's total with it, and what is said once it is up."""

    hand: int
    card: Card
    total: int
    sentences: tuple[str, ...]
    cells: tuple[str, ...] = ()
    """Of the rule chart, that have applied by then."""


@dataclass(frozen=True)
class Told:
    event: Annotated[Event, Field(discriminator="kind")]
    sentences: tuple[str, ...]
    steps: tuple[Step, ...] = ()
    title: str = ""
    burned: int = 0
    """How many cards a new shoe lost unseen."""


def tell_punto_banco(events: Iterable[Event], rules: Rules) -> Iterator[Told]:
    coup: Coup | None = None
    for event in events:
        match event:
            case CoupDealt(coup=coup):
                title = narration.coup_title(event.shoe, event.number, rules, redeal=event.redeal)
                yield Told(event, (), steps_of_coup(coup), title=title)
            case Settled(settlement=settlement):
                assert coup
                title = title_of(settlement.bet)
                yield Told(event, (narration.tell_settlement(settlement, coup, rules, title),))
            case ShoeOpened() | ShoeRetired() if rules.shuffle_every_coup:
                yield Told(event, ())
            case ShoeOpened(burn_card=Card() as card):
                yield Told(event, _notice(event, rules), burned=unseen_burn(card))
            case _:
                yield Told(event, _notice(event, rules))


def tell_french(
    events: Sequence[Event], rules: FrenchRules, names: Mapping[int, str], you: int | None
) -> Iterator[Told]:
    """`names` are those of the seats once all the events have happened."""
    departed = {
        event.seat: event.name for event in events if isinstance(event, Left) and event.name
    }
    narrator = Narrator(rules, {**names, **departed}, you)
    for event in events:
        if isinstance(event, Showdown):
            narrator = Narrator(rules, {**narrator.names, **event.names}, you)
        yield Told(event, (*narrator.tell(event), *_notice(event, rules)))


def steps_of_coup(coup: Coup) -> tuple[Step, ...]:
    steps = _steps([coup.player.cards, coup.banker.cards], narration.tell_coup(coup))
    # Banker's cell would give away Player's third card, so it waits for that card.
    cells, known_at = cells_of_coup(coup), len(coup.player.cards) + 2
    return tuple(
        replace(step, cells=cells if seen >= known_at else cells[:1] * (seen == _FIRST_CARDS))
        for seen, step in enumerate(steps, 1)
    )


def steps_of_showdown(showdown: Showdown, rules: FrenchRules) -> tuple[Step, ...]:
    hands = [*(tableau.cards for tableau in showdown.tableaux), showdown.banker]
    results = Narrator(rules, {}, None).tell(showdown)
    return _steps(hands, [narration.Beat(sum(map(len, hands)), result) for result in results])


def _steps(hands: Sequence[Sequence[Card]], beats: Sequence[narration.Beat]) -> tuple[Step, ...]:
    return tuple(
        Step(
            place,
            hands[place][nth],
            total_of(hands[place][: nth + 1]),
            tuple(beat.sentence for beat in beats if beat.cards_seen == seen),
        )
        for seen, (place, nth) in enumerate(in_dealing_order(hands), 1)
    )


def _notice(event: Event, rules: AnyRules) -> tuple[str, ...]:
    match event:
        case Seated(seat, name):
            return (f"{name} takes seat {seat}.",)
        case CutCardOut():
            return (narration.CUT_CARD_OUT,)
        case ShoeOpened():
            return (narration.tell_new_shoe(event.shoe, event.burn_card, rules),)
        case ShoeRetired():
            return (narration.tell_retired_shoe(event.shoe, event.coups, early=event.early),)
    return ()
