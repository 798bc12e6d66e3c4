"""What the typed-command table is like in every game. It holds no rules of its own."""

import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, cast

from rich.console import Console

from baccarat.game.bet_titles import bet_word
from baccarat.game.errors import BaccaratError
from baccarat.house.bots import SeatedBots
from baccarat.house.history.recent import recent_coups
from baccarat.house.players.registry import name_of
from baccarat.house.running_table import RunningTable
from baccarat.house.storage.database import Database
from baccarat.house.storage.errors import StorageError
from baccarat.reports.history import history_report
from baccarat.table.actions import Action, Contribute, Sit, TakeChips
from baccarat.table.events import Event
from baccarat.table.refusals import NotEnoughChipsError
from baccarat.table.transfers import PlayerId
from baccarat.terminal import interrupts
from baccarat.terminal.command_lines import command_line
from baccarat.terminal.console import columns
from baccarat.terminal.play.own_words import english_word
from baccarat.terminal.reports.history import show_history
from baccarat.terminal.reports.rules import show_heading, show_rules
from baccarat.terminal.reports.verification import show_commitments
from baccarat.terminal.widgets.prompt import Prompt
from baccarat.terminal.widgets.rule_chart import show_chart
from baccarat.text.message import Message, paragraph
from baccarat.text.quoting import quoted, suggestion
from baccarat.text.reading import say
from baccarat.text.typed_words import TYPED
from baccarat.variants.variant import OwnView

_RECENT_COUPS = 5
_CHINESE_THEN_A_NUMBER = re.compile(r"^\s*([\u4e00-\u9fff]+)(?=\d)")


class CommandError(BaccaratError):
    """A line that is neither a move nor a command."""


class Command(NamedTuple):
    """Something that can be typed at a table, other than a move."""

    run: Callable[..., None]
    summary: Message
    argument: Message | None = None
    """What stands for its argument in the help, if it takes one."""


@dataclass(frozen=True)
class Sitting:
    """One player at one table, and how they asked for it to be shown."""

    console: Console
    database: Database
    table: RunningTable
    table_id: int
    player: PlayerId
    computers: int | None
    fast: bool
    squeeze: bool
    history_options: Sequence[str]
    """What leads the `history` command to this game."""


class TypedTable(ABC, Generic[OwnView]):
    """Reads lines and obeys them. Each game adds its moves and some commands of its own."""

    _EXAMPLES: ClassVar[Sequence[tuple[Message, Message]]] = ()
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
        self._bots = SeatedBots(sitting.database, sitting.table)
        self._explained = sitting.table.variant.in_words()
        self._commands = {
            **commands,
            "chart": Command(
                self._chart, Message("Who draws, with the cell that applies lit; so does ?")
            ),
            "terms": Command(self._terms, Message("What the table's words mean; so does g")),
            "squeeze": Command(
                self._squeeze, Message("Turn your cards one key press at a time, or stop")
            ),
            "status": Command(self._status, Message("Your balance, and how the table stands")),
            "history": Command(self._history, Message("What you have staked, won and lost")),
            "chips": Command(self._chips, Message("Take more chips when you are short")),
            "shoe": Command(self._shoe, Message("The commitments that let you check the shuffle")),
            "mix": Command(
                self._mix, Message("Mix your own words into the next shuffle"), Message("TEXT")
            ),
            "help": Command(self._help, Message("This list")),
            "quit": Command(self._quit, Message("Stop for now; everything is saved as you play")),
        }
        self._prompt = Prompt(console, self._own_words())
        can_redraw = console.is_terminal and not console.is_dumb_terminal
        self._can_animate = can_redraw and self._prompt.at_keyboard
        self._paced = self._can_animate and not sitting.fast
        self._squeezing = self._can_animate and sitting.squeeze
        self._playing = True

    def play(self) -> None:
        """Take a seat, and play until the user quits or the input ends."""
        table = self._sitting.table
        try:
            show_heading(self._console, table.rules)
            if table.seed is not None:
                self._console.print(
                    Message(
                        "A practice game from seed {seed}, with its own chips.",
                        seed=quoted(table.seed),
                    )
                )
            if self._view().your_seat is None:
                self._act(Sit(name_of(self._sitting.database, self._sitting.player)))
            self._welcome()
            while self._playing:
                self._take_a_line()
        except (EOFError, KeyboardInterrupt):
            self._console.line()

    def farewell(self) -> Message:
        """Say what the player leaves with. The command that resumes the game follows it."""
        return Message(
            "You leave with {balance}. The shoe will wait for you:", balance=self._view().balance
        )

    @abstractmethod
    def _welcome(self) -> None: ...

    @abstractmethod
    def _meaning_of_enter(self) -> str:
        """Give the words that Enter stands for, or a message that says what it does."""

    @abstractmethod
    def _is_a_move(self, word: str, *, alone: bool) -> bool:
        """Tell whether a line that starts with this word, and is no command, is for `_move`."""

    @abstractmethod
    def _move(self, line: str) -> None: ...

    @abstractmethod
    def _show(self, events: Sequence[Event]) -> None: ...

    @abstractmethod
    def _status(self) -> None: ...

    @abstractmethod
    def _cells(self) -> tuple[str, ...]:
        """Give the cells of the rule chart for the coup in play, or the last one."""

    def _take_a_line(self) -> None:
        enter = self._meaning_of_enter()
        try:
            self._obey(self._prompt.read(say("Enter: {meaning}", meaning=enter) if enter else ""))
        except StorageError:
            raise
        except BaccaratError as refusal:
            self._console.print(paragraph(refusal.message, self._way_out(refusal)), style="yellow")

    def _way_out(self, refusal: BaccaratError) -> Message | None:
        short = isinstance(refusal, NotEnoughChipsError) and self._view().allows(TakeChips)
        return Message("Type chips for more.") if short else None

    def _obey(self, line: str) -> None:
        word, *rest = _CHINESE_THEN_A_NUMBER.sub(r"\1 ", line).split(maxsplit=1) or [""]
        # What names a move in English is never taken for another language's command.
        english = word.lower() if word.lower() in self._moves else english_word(word)
        name = self._OTHER_NAMES.get(english, english)
        command = self._commands.get(name)
        # A user's bet may share a command's name: with a stake after it, it is the bet.
        if command and not (rest and self._names_a_move(word.lower(), command)):
            if rest and not command.argument and name != "help":
                raise CommandError("Type {command} by itself.", command=TYPED[name])
            command.run(*(rest if command.argument else ()))
        elif self._is_a_move(word, alone=not rest):
            self._move(line)
        else:
            advice = suggestion(word, self._own_words(), likeness=0.7)
            advice = advice or Message("Type help for a list.")
            raise CommandError(
                "{word} is not a bet or a command.", word=quoted(word), advice=advice
            )

    def _own_words(self) -> list[str]:
        """List the commands and the moves, in English and in the reader's language."""
        english = [*self._commands, *self._moves]
        own = (say(TYPED.get(word) or bet_word(word)).lower() for word in english)
        return list(dict.fromkeys([*english, *own]))

    def _names_a_move(self, word: str, command: Command) -> bool:
        first_words = [move.split("-")[0] for move in self._moves]
        return word in (self._moves if command.argument else first_words)

    def _view(self) -> OwnView:
        return cast(OwnView, self._sitting.table.view(self._sitting.player))

    def _act(self, *actions: Action) -> list[Event]:
        with interrupts.held_back():
            return self._sitting.table.act(self._sitting.player, secrets.token_hex(8), *actions)

    def _seat_the_computers(self) -> None:
        with interrupts.held_back():
            self._bots.fill(self._sitting.computers)

    def _let_a_computer_act(self) -> list[Event] | None:
        """Give None when none of them has anything to do."""
        with interrupts.held_back():
            return self._bots.take_a_turn()

    def _contribute(self) -> None:
        """Give the next shoe some text that the table could not foresee when it committed to it."""
        view = self._view()
        if view.allows(Contribute) and view.your_seat not in view.shoes.next_contributions:
            self._act(Contribute(secrets.token_hex(16)))

    def _show_rules(self) -> None:
        show_rules(self._console, self._explained)

    def _chart(self) -> None:
        show_chart(self._console, self._explained.chart, self._cells())
        self._console.print(
            Message("Type g for a glossary, or help for the commands."), style="dim"
        )

    def _terms(self) -> None:
        self._console.print(*self._explained.glossary, sep="\n")

    def _squeeze(self) -> None:
        if not self._can_animate:
            raise CommandError("The squeeze needs a keyboard, and a screen that can be redrawn.")
        self._squeezing = not self._squeezing
        self._console.print(
            Message("The squeeze is on: your cards come face down, and each key press turns one.")
            if self._squeezing
            else Message("The squeeze is off.")
        )

    def _history(self) -> None:
        database, player = self._sitting.database, self._sitting.player
        recent = recent_coups(database, player, _RECENT_COUPS)
        show_history(self._console, history_report(database, player), recent)

    def _chips(self) -> None:
        self._show(self._act(TakeChips()))
        self._status()

    def _shoe(self) -> None:
        show_commitments(self._console, self._view().shoes)
        export = command_line("history", *self._sitting.history_options, "--export", "games.json")
        self._console.print(
            Message("A secret is revealed when its shoe ends. To check your finished shoes, run:"),
            f"  {export}",
            f"  {command_line('verify', 'games.json')}",
            sep="\n",
            soft_wrap=True,
        )

    def _mix(self, text: str = "") -> None:
        self._act(Contribute(text.strip()))
        at_once = Message("Type shuffle to start it.") if "shuffle" in self._commands else None
        self._console.print(paragraph(Message("That is now your part in the next shoe."), at_once))

    def _help(self) -> None:
        rows = [
            (f"{say(TYPED[name])} {say(each.argument or '')}", each.summary)
            for name, each in self._commands.items()
        ]
        self._console.print(columns([*self._EXAMPLES, *rows]))
        self._console.print(Message("Tab completes a word, and the up arrow recalls a line."))

    def _quit(self) -> None:
        self._playing = False
