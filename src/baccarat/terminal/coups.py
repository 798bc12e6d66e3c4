"""Shows a coup: the two hands, the narrator's reasons and what each bet paid."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rich.console import Console, Group
from rich.live_render import LiveRender
from rich.text import Text

from baccarat.game.cards import Card
from baccarat.game.coup import Coup, in_dealing_order
from baccarat.game.rules import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Settlement
from baccarat.terminal.cards import draw_hands
from baccarat.terminal.pace import pause, typing_hidden
from baccarat.terminal.screen import COLORS, net_style
from baccarat.wording.narration import tell_coup, tell_settlement

_CARD_SECONDS, _TURN_SECONDS, _SENTENCE_SECONDS = 0.12, 0.35, 0.35


class _Frame(NamedTuple):
    """A moment in the deal. Cards are known by their places in the order dealt."""

    dealt: int
    face_down: tuple[int, ...]
    sentences: int
    seconds: float


def show_coup(console: Console, coup: Coup, *, paced: bool = False) -> None:
    frames = list(_frames(coup))
    if not paced:
        console.print(_picture(console, coup, frames[-1]))
        return
    # Rich's Live would hide the cursor, and a kill would leave it hidden.
    shown = LiveRender("", vertical_overflow="visible")
    with typing_hidden():
        try:
            for frame in frames:
                shown.set_renderable(_picture(console, coup, frame))
                with console:
                    console.control(shown.position_cursor())
                    console.print(shown)
                pause(frame.seconds)
        finally:
            console.line()


def show_settlement(console: Console, settlement: Settlement, coup: Coup, rules: Rules) -> None:
    console.print(Text(tell_settlement(settlement, coup, rules), net_style(settlement.net)))


def _frames(coup: Coup) -> Iterator[_Frame]:
    for dealt in range(1, 5):
        yield _Frame(dealt, (0, 1, 2, 3), 0, _CARD_SECONDS)
    yield _Frame(4, (1, 3), 0, _TURN_SECONDS)
    yield _Frame(4, (), 0, _TURN_SECONDS)
    seen = 4
    for said, beat in enumerate(tell_coup(coup)):
        if beat.cards_seen > seen:
            yield _Frame(beat.cards_seen, (seen,), said, _CARD_SECONDS)
            yield _Frame(beat.cards_seen, (), said, _TURN_SECONDS)
        seen = beat.cards_seen
        yield _Frame(seen, (), said + 1, _SENTENCE_SECONDS)


def _picture(console: Console, coup: Coup, frame: _Frame) -> Group:
    whole = (coup.player.cards, coup.banker.cards)
    player, banker = laid = list[Card | None](), list[Card | None]()
    for place, (hand, nth) in enumerate(islice(in_dealing_order(whole), frame.dealt)):
        laid[hand].append(None if place in frame.face_down else whole[hand][nth])
    hands = draw_hands(
        console,
        ("PLAYER", COLORS[Winner.PLAYER], player),
        ("BANKER", COLORS[Winner.BANKER], banker),
    )
    sentences = [Text(beat.sentence) for beat in tell_coup(coup)]
    sentences[-1].stylize(f"bold {COLORS[coup.winner]}")
    return Group(hands, *sentences[: frame.sentences])
