"""Keeps a coup on one screen, by measuring text before it is printed."""

from collections.abc import Sequence

from rich.console import Console, Group, RenderableType
from rich.text import Text

# From this height there is room to give each sentence its own line.
_ROOMY_SCREEN_LINES = 40
_PROMPT_LINES = 1


def fits(console: Console, parts: Sequence[RenderableType]) -> bool:
    """Say whether these and a prompt fit the screen. A pipe has room for anything."""
    if not console.is_terminal:
        return True
    lines = console.render_lines(Group(*parts), pad=False)
    return len(lines) + _PROMPT_LINES <= console.height


class Page:
    """Prints as play goes on, and on a short screen lets sentences share a line."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._shown: list[RenderableType] = []
        self._line = Text()

    def turn_over(self) -> None:
        """Let all that has been printed so far scroll away."""
        self.end_line()
        self._shown = []

    def has_room_for(self, *parts: RenderableType) -> bool:
        """Say whether these fit below what has been printed since the page was turned."""
        self.end_line()
        return fits(self._console, [*self._shown, *parts])

    def show(self, *parts: RenderableType) -> None:
        """Print these on lines of their own."""
        self.end_line()
        self._shown += parts
        self._console.print(Group(*parts))

    def tell(self, sentence: Text) -> None:
        """Print a sentence, which on a short screen may join the line before."""
        console = self._console
        is_roomy = not console.is_terminal or console.height >= _ROOMY_SCREEN_LINES
        if is_roomy or sentence.cell_len >= console.width:
            self.show(sentence)
            return
        if self._line.cell_len + 1 + sentence.cell_len >= console.width:
            self.end_line()
        added = Text.assemble(" " if self._line else "", sentence)
        self._line += added
        console.print(added, end="")

    def end_line(self) -> None:
        """Finish the line that sentences are sharing, if there is one."""
        if self._line:
            self._console.line()
            self._shown.append(self._line)
            self._line = Text()
