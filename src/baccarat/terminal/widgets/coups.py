"""Shows a coup: the two hands, the narrator's reasons and what each bet paid."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from rich.console import Console, Group
from rich.rule import Rule
from rich.text import Text

from baccarat.game.cards import Card
from baccarat.game.coup import Coup, in_dealing_order
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Settlement
from baccarat.terminal.console import COLORS, net_style
from baccarat.terminal.widgets.animation import Frame, animate
from baccarat.terminal.widgets.cards import HAND_TITLES, draw_hands
from baccarat.text.message import Message
from baccarat.text.reading import say
from baccarat.wording.narration import tell_coup, tell_settlement

_CARD_SECONDS, _TURN_SECONDS, _SENTENCE_SECONDS = 0.12, 0.35, 0.35


class _Moment(NamedTuple):
    """A moment in the deal. Cards are known by their places in the order dealt."""

    dealt: int
    face_down: tuple[int, ...]
    sentences: int
    seconds: float | None
    """None lasts until a key is pressed."""


def draw_title(title: Message) -> Rule:
    """Draw the line that a coup starts with."""
    return Rule(Text(say(title), "bold"), align="left", style="dim")


def draw_coup(console: Console, coup: Coup) -> Group:
    """Draw a finished coup's hands, with all that the narrator says of it."""
    return _picture(console, coup, _Moment(len(coup.cards), (), len(tell_coup(coup)), 0))


def animate_coup(
    console: Console, title: Rule, coup: Coup, *, paced: bool, squeezed: Collection[Winner] = ()
) -> None:
    """Deal card by card, and then make way for the finished picture."""
    frames = [
        Frame(Group(title, _picture(console, coup, moment)), moment.seconds)
        for moment in _moments(coup, squeezed)
        if paced or moment.seconds is None
    ]
    animate(console, frames)


def draw_settlement(settlement: Settlement, coup: Coup, rules: Rules) -> Text:
    """Say how a stake fared, in the colour of a win or a loss."""
    return Text(say(tell_settlement(settlement, coup, rules)), net_style(settlement.net))


def _moments(coup: Coup, squeezed: Collection[Winner]) -> Iterator[_Moment]:
    order = in_dealing_order((coup.player.cards, coup.banker.cards))
    sides = [Winner.BANKER if hand else Winner.PLAYER for hand, _ in order]
    for dealt in range(1, 5):
        yield _Moment(dealt, (0, 1, 2, 3), 0, _CARD_SECONDS)
    hidden = tuple(place for place in (0, 2, 1, 3) if sides[place] in squeezed)
    if not hidden:
        yield _Moment(4, (1, 3), 0, _TURN_SECONDS)
    for turned in range(len(hidden)):
        yield _Moment(4, hidden[turned:], 0, None)
    yield _Moment(4, (), 0, _TURN_SECONDS)
    seen = 4
    for said, beat in enumerate(tell_coup(coup)):
        if beat.cards_seen > seen:
            seconds = None if sides[seen] in squeezed else _CARD_SECONDS
            yield _Moment(beat.cards_seen, (seen,), said, seconds)
            yield _Moment(beat.cards_seen, (), said, _TURN_SECONDS)
        seen = beat.cards_seen
        yield _Moment(seen, (), said + 1, _SENTENCE_SECONDS)


def _picture(console: Console, coup: Coup, moment: _Moment) -> Group:
    whole = (coup.player.cards, coup.banker.cards)
    player, banker = laid = list[Card | None](), list[Card | None]()
    for place, (hand, nth) in enumerate(islice(in_dealing_order(whole), moment.dealt)):
        laid[hand].append(None if place in moment.face_down else whole[hand][nth])
    hands = draw_hands(
        console,
        (HAND_TITLES["player"], COLORS[Winner.PLAYER], player),
        (HAND_TITLES["banker"], COLORS[Winner.BANKER], banker),
    )
    sentences = [Text(say(beat.sentence)) for beat in tell_coup(coup)]
    sentences[-1].stylize(f"bold {COLORS[coup.winner]}")
    return Group(hands, *sentences[: moment.sentences])
