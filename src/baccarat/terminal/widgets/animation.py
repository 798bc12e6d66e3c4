"""Draws pictures one over another, moving on after a pause or at a key press."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console, Group, RenderableType
from rich.live_render import LiveRender
from rich.text import Text

from baccarat.terminal.widgets.pauses import pause, single_keys, typing_hidden, wait_for_key
from baccarat.text.reading import say


class Frame(NamedTuple):
    """One picture of an animation, and how long it stays."""

    picture: RenderableType
    seconds: float | None
    """None waits for a key, which turns a card."""


def animate(console: Console, frames: Sequence[Frame]) -> None:
    """Show each frame in turn and then erase it, even after Ctrl-C."""
    if not frames:
        return
    # Rich's Live would hide the cursor, and a kill would leave it hidden.
    shown = LiveRender("", vertical_overflow="visible")
    takes_keys = any(frame.seconds is None for frame in frames)
    invitation = Text(say("Press a key to turn a card."), "dim")
    with single_keys() if takes_keys else typing_hidden():
        try:
            for picture, seconds in frames:
                shown.set_renderable(Group(picture, invitation) if seconds is None else picture)
                with console:
                    console.control(shown.position_cursor())
                    console.print(shown)
                if seconds is None:
                    wait_for_key()
                else:
                    pause(seconds)
        finally:
            console.control(shown.position_cursor())
