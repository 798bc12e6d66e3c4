"""What the typed-command table is like in every game. It holds no rules of its own."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rich.console import Console

from baccarat.game.errors import BaccaratError
from baccarat.house.history.records import read_history
from baccarat.house.players.registry import name_of
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.house.storage.errors import StorageError
from baccarat.table.actions import Action, Contribute, Sit, TakeChips
from baccarat.table.events import Event
from baccarat.table.refusals import NotEnoughChipsError
from baccarat.table.transfers import PlayerId
from baccarat.table.views import TableView
from baccarat.terminal import interrupts
from baccarat.terminal.command_lines import command_line
from baccarat.terminal.console import columns
from baccarat.terminal.reports.history import show_history
from baccarat.terminal.reports.rules import show_heading
from baccarat.terminal.reports.verification import show_commitments
from baccarat.terminal.widgets.prompt import Prompt
from baccarat.terminal.widgets.rule_chart import show_chart
from baccarat.text.message import Message
from baccarat.text.quoting import quoted, suggestion
from baccarat.wording.glossary import glossary_of
from baccarat.wording.rule_chart import chart_of

_RECENT_COUPS = 5


class CommandError(BaccaratError):
    """A line that is neither a move nor a command."""


class Command(NamedTuple):
    run: Callable[..., None]
    summary: str
    argument: str = ""


@dataclass(frozen=True)
class Sitting:
    console: Console
    database: Database
    table: RunningTable
    table_id: int
    player: PlayerId
    fast: bool
    squeeze: bool
    history_options: Sequence[str]
    """What leads the `history` command to this game."""


class TypedTable(ABC):
    _EXAMPLES: ClassVar[Sequence[tuple[str, str]]] = ()
    _OTHER_NAMES: ClassVar = {
        "h": "help",
        "?": "chart",
        "g": "terms",
        "glossary": "terms",
        "q": "quit",
        "exit": "quit",
        "balance": "status",
    }

    def __init__(self, sitting: Sitting, commands: Mapping[str, Command], moves: list[str]) -> None:
        self._sitting = sitting
        self._console = console = sitting.console
        self._moves = moves
        self._commands = {
            **commands,
            "chart": Command(self._chart, "Who draws, with the cell that applies lit; so does ?"),
            "terms": Command(self._terms, "What the table's words mean; so does g"),
            "squeeze": Command(self._squeeze, "Turn your cards one key press at a time, or stop"),
            "status": Command(self._status, "Your balance, and how the table stands"),
            "history": Command(self._history, "What you have staked, won and lost"),
            "chips": Command(self._chips, "Take more chips when you are short"),
            "shoe": Command(self._shoe, "The commitments that let you check the shuffle"),
            "mix": Command(self._mix, "Mix your own words into the next shuffle", "TEXT"),
            "help": Command(self._help, "This list"),
            "quit": Command(self._quit, "Stop for now; everything is saved as you play"),
        }
        self._prompt = Prompt(console, [*self._commands, *moves])
        can_redraw = console.is_terminal and not console.is_dumb_terminal
        self._can_animate = can_redraw and self._prompt.at_keyboard
        self._paced = self._can_animate and not sitting.fast
        self._squeezing = self._can_animate and sitting.squeeze
        self._playing = True

    def play(self) -> None:
        table = self._sitting.table
        try:
            show_heading(self._console, table.rules)
            if table.seed is not None:
                self._console.print(
                    f"A practice game from seed {quoted(table.seed)}, with its own chips."
                )
            if self._view().your_seat is None:
                self._act(Sit(name_of(self._sitting.database, self._sitting.player)))
            self._welcome()
            while self._playing:
                self._take_a_line()
        except (EOFError, KeyboardInterrupt):
            self._console.line()

    def farewell(self) -> str:
        return f"You leave with {self._view().balance:,}. The shoe will wait for you:"

    @abstractmethod
    def _welcome(self) -> None: ...

    @abstractmethod
    def _meaning_of_enter(self) -> str: ...

    @abstractmethod
    def _is_a_move(self, word: str, *, alone: bool) -> bool:
        """Whether a line that starts with this word, and is no command, should go to `_move`."""

    @abstractmethod
    def _move(self, line: str) -> None: ...

    @abstractmethod
    def _show(self, events: Sequence[Event]) -> None: ...

    @abstractmethod
    def _status(self) -> None: ...

    @abstractmethod
    def _cells(self) -> tuple[str, ...]:
        """Of the rule chart, for the coup in play or the last one."""

    def _take_a_line(self) -> None:
        enter = self._meaning_of_enter()
        try:
            self._obey(self._prompt.read(f"[Enter: {enter}] > " if enter else "> "))
        except StorageError:
            raise
        except BaccaratError as refusal:
            self._console.print(f"{refusal}{self._way_out(refusal)}", style="yellow")

    def _way_out(self, refusal: BaccaratError) -> str:
        short = isinstance(refusal, NotEnoughChipsError) and self._view().allows(TakeChips)
        return " Type chips for more." if short else ""

    def _obey(self, line: str) -> None:
        word, *rest = line.split(maxsplit=1) or [""]
        name = self._OTHER_NAMES.get(word.lower(), word.lower())
        command = self._commands.get(name)
        # A user's bet may share a command's name: with a stake after it, it is the bet.
        if command and not (rest and self._names_a_move(word.lower(), command)):
            if rest and not command.argument and name != "help":
                raise CommandError(f"Type {name} by itself.")
            command.run(*(rest if command.argument else ()))
        elif self._is_a_move(word, alone=not rest):
            self._move(line)
        else:
            advice = suggestion(word, [*self._commands, *self._moves], likeness=0.7)
            advice = advice or Message("Type help for a list.")
            raise CommandError(
                "{word} is not a bet or a command.", word=quoted(word), advice=advice
            )

    def _names_a_move(self, word: str, command: Command) -> bool:
        first_words = [move.split("-")[0] for move in self._moves]
        return word in (self._moves if command.argument else first_words)

    def _view(self) -> TableView:
        return self._sitting.table.view(self._sitting.player)

    def _act(self, *actions: Action) -> list[Event]:
        with interrupts.held_back():
            return self._sitting.table.act(self._sitting.player, secrets.token_hex(8), *actions)

    def _contribute(self) -> None:
        """Give the next shoe some text that the table could not foresee when it committed to it."""
        view = self._view()
        if view.allows(Contribute) and view.your_seat not in view.shoes.next_contributions:
            self._act(Contribute(secrets.token_hex(16)))

    def _chart(self) -> None:
        show_chart(self._console, chart_of(self._sitting.table.rules), self._cells())
        self._console.print("Type g for a glossary, or help for the commands.", style="dim")

    def _terms(self) -> None:
        self._console.print("\n".join(glossary_of(self._sitting.table.rules)))

    def _squeeze(self) -> None:
        if not self._can_animate:
            raise CommandError("The squeeze needs a keyboard, and a screen that can be redrawn.")
        self._squeezing = not self._squeezing
        self._console.print(
            "The squeeze is on: your cards come face down, and each key press turns one."
            if self._squeezing
            else "The squeeze is off."
        )

    def _history(self) -> None:
        history = read_history(self._sitting.database, self._sitting.player, _RECENT_COUPS)
        show_history(self._console, history)

    def _chips(self) -> None:
        self._show(self._act(TakeChips()))
        self._status()

    def _shoe(self) -> None:
        show_commitments(self._console, self._view().shoes)
        export = command_line("history", *self._sitting.history_options, "--export", "games.json")
        self._console.print(
            "A secret is revealed when its shoe ends. To check your finished shoes, run:\n"
            f"  {export}\n  {command_line('verify', 'games.json')}",
            soft_wrap=True,
        )

    def _mix(self, text: str = "") -> None:
        self._act(Contribute(text.strip()))
        at_once = " Type shuffle to start it." * ("shuffle" in self._commands)
        self._console.print(f"That is now your part in the next shoe.{at_once}")

    def _help(self) -> None:
        rows = [(f"{name} {each.argument}", each.summary) for name, each in self._commands.items()]
        self._console.print(columns([*self._EXAMPLES, *rows], "", ""))
        self._console.print("Tab completes a word, and the up arrow recalls a line.")

    def _quit(self) -> None:
        self._playing = False
