"""The typed-command table. It turns lines into actions, and knows no rules of its own."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rich.console import Console

from baccarat.analysis.studies import Study
from baccarat.game.errors import BaccaratError, quoted, suggestion
from baccarat.game.money import Money
from baccarat.game.roads import Roads
from baccarat.house.database import Database, StorageError
from baccarat.house.history import read_history
from baccarat.house.registry import LOCAL_NAME
from baccarat.house.running_table import RunningTable
from baccarat.table.actions import Action, Contribute, PlaceBets, Ready, Shuffle, Sit, TakeChips
from baccarat.table.events import Event
from baccarat.table.refusals import BetNotOfferedError, NotEnoughChipsError
from baccarat.table.transfers import PlayerId
from baccarat.table.views import PuntoBancoView
from baccarat.terminal import boards, odds_sheets, rule_sheets
from baccarat.terminal.launch import command_line
from baccarat.terminal.prompt import Prompt
from baccarat.terminal.reports import show_history
from baccarat.terminal.screen import columns
from baccarat.terminal.table_display import TableDisplay
from baccarat.terminal.typed_bets import read_bet_name, read_bets, starts_a_bet, write_bets

MOST_FREE_HANDS = 100

_OTHER_NAMES = {
    "": "again", "a": "again", "f": "free", "deal": "free", "h": "help", "?": "help",
    "q": "quit", "exit": "quit", "balance": "status",
}  # fmt: skip
_BET_EXAMPLES = (
    ("banker 25", "Bet 25 on Banker and deal; b, p and t are short for the main bets"),
    ("p 10 tie 5", "Make several bets on one coup"),
)
_RECENT_COUPS = 5
_LONGEST_REMINDER = 40


class CommandError(BaccaratError):
    """A line that is neither a bet nor a command."""


class _Command(NamedTuple):
    run: Callable[..., None]
    summary: str
    argument: str = ""


class TypedTable:
    def __init__(
        self,
        console: Console,
        database: Database,
        table: RunningTable,
        player: PlayerId,
        *,
        fast: bool,
        history_options: Sequence[str],
    ) -> None:
        self._console = console
        self._database = database
        self._table = table
        self._player = player
        self._history_options = history_options
        self._display = TableDisplay(console, table.rules)
        self._commands = {
            "again": _Command(self._again, "Repeat your last bet; so does Enter alone"),
            "free": _Command(self._free, "Deal one coup, or N, with no bet", "[N]"),
            "bets": _Command(self._bets, "The bets here, with their odds and limits"),
            "odds": _Command(
                self._odds, "What each bet costs, for the cards still unseen", "[BET]"
            ),
            "rules": _Command(self._rules, "How the game goes, and when a third card is drawn"),
            "roads": _Command(self._roads, "This shoe's scoreboards in full, with a key"),
            "status": _Command(self._status, "Your balance and the cards left"),
            "history": _Command(self._history, "What you have staked, won and lost"),
            "chips": _Command(self._chips, "Take more chips when you are short"),
            "shoe": _Command(self._shoe, "The commitments that let you check the shuffle"),
            "mix": _Command(self._mix, "Mix your own words into the next shuffle", "TEXT"),
            "shuffle": _Command(self._shuffle, "Retire this shoe and start the next"),
            "help": _Command(self._help, "This list"),
            "quit": _Command(self._quit, "Leave; everything is saved as you play"),
        }
        self._prompt = Prompt(console, [*self._commands, *table.rules.bets])
        can_redraw = console.is_terminal and not console.is_dumb_terminal
        self._paced = can_redraw and self._prompt.at_keyboard and not fast
        self._playing = True

    def play(self) -> None:
        try:
            self._welcome()
            while self._playing:
                self._take_a_line()
        except (EOFError, KeyboardInterrupt):
            self._console.line()

    def _welcome(self) -> None:
        console, view = self._console, self._view()
        rule_sheets.show_heading(console, self._table.rules)
        if self._table.seed is not None:
            console.print(
                f"A practice game from seed {quoted(self._table.seed)}, with its own chips."
            )
        if view.last_round:
            console.print("Welcome back. This was your last coup.")
            self._display.events(view.last_round)
            self._display.roads(view)
        else:
            stake = rule_sheets.short_amount(self._table.rules.bets["banker"].minimum * 10)
            console.print(f"\n{rule_sheets.HOW_IT_GOES} The chips are play money.\n")
            first_steps = [
                (f"  banker {stake}", "bets on Banker and deals; so do player and tie"),
                ("  free", "deals with no bet, to watch"),
                ("  help, rules, quit", "do as they say"),
            ]
            console.print(columns(first_steps, "", ""), "")
        if view.your_seat is None:
            self._act(Sit(LOCAL_NAME))
        self._status()

    def _take_a_line(self) -> None:
        again = write_bets(self._view().last_stakes)
        if len(again) > _LONGEST_REMINDER:
            again = "the same bets"
        try:
            self._obey(self._prompt.read(f"[Enter: {again}] > " if again else "> "))
        except StorageError:
            raise
        except BaccaratError as refusal:
            self._console.print(f"{refusal}{self._way_out(refusal)}", style="yellow")

    def _way_out(self, refusal: BaccaratError) -> str:
        if isinstance(refusal, NotEnoughChipsError) and self._view().allows(TakeChips):
            return " Type chips for more."
        return " Type bets to see what it does." if isinstance(refusal, BetNotOfferedError) else ""

    def _obey(self, line: str) -> None:
        word, *rest = line.split(maxsplit=1) or [""]
        name = _OTHER_NAMES.get(word.lower(), word.lower())
        command = self._commands.get(name)
        rules = self._table.rules
        # A user's bet may share a command's name: with a stake after it, it is the bet.
        if command and not (rest and word.lower() in rules.bets):
            if rest and not command.argument and name != "help":
                raise CommandError(f"Type {name} by itself.")
            command.run(*(rest if command.argument else ()))
        elif rest or starts_a_bet(word, rules):
            self._deal(read_bets(line, rules))
        else:
            advice = suggestion(word, [*self._commands, *rules.bets], likeness=0.7)
            advice = advice or " Type help for a list."
            raise CommandError(f"{quoted(word)} is not a bet or a command.{advice}")

    def _view(self) -> PuntoBancoView:
        return self._table.view(self._player)

    def _act(self, *actions: Action) -> list[Event]:
        return self._table.act(self._player, secrets.token_hex(8), *actions)

    def _deal(self, stakes: Mapping[str, Money]) -> None:
        turn = self._view().turn
        # One request, so that a kill cannot leave a stake on the felt with no coup dealt.
        events = self._act(PlaceBets(turn, stakes), Ready(turn))
        try:
            self._display.events(events, paced=self._paced)
        except KeyboardInterrupt:
            if self._paced:
                # The coup is saved and the balance has moved, so say why before leaving.
                self._display.events(events)
            raise
        self._display.roads(self._view())
        self._status(events)

    def _again(self) -> None:
        stakes = self._view().last_stakes
        if not stakes:
            raise CommandError("There is no bet to repeat yet. Try banker 25, or free to watch.")
        self._deal(stakes)

    def _free(self, count: str = "1") -> None:
        count = count.lower().replace("hands", "").replace("hand", "").strip() or "1"
        if not count.isdecimal() or not 1 <= int(count) <= MOST_FREE_HANDS:
            raise CommandError(f"Deal 1 to {MOST_FREE_HANDS} free hands at a time, as in: free 5")
        for _ in range(int(count)):
            self._prepare_shoe()
            events = self._act(Ready(self._view().turn))
            self._display.events(events, paced=self._paced and int(count) == 1)
        self._display.roads(self._view())
        self._status()

    def _prepare_shoe(self) -> None:
        """Have a shoe in play, and a contribution to the next that the table could not foresee."""
        self._contribute()
        if not self._view().shoes.in_play:
            self._display.events(self._act(Shuffle()))
            self._contribute()

    def _contribute(self) -> None:
        view = self._view()
        if view.allows(Contribute) and view.your_seat not in view.shoes.next_contributions:
            self._act(Contribute(secrets.token_hex(16)))

    def _status(self, played: Sequence[Event] = ()) -> None:
        self._prepare_shoe()
        view = self._view()
        self._display.status(view, played)
        if not view.allows(PlaceBets):
            self._console.print("You cannot cover a bet. Type chips for more.", style="yellow")

    def _bets(self) -> None:
        rule_sheets.show_bets(self._console, self._table.rules)

    def _odds(self, bet: str | None = None) -> None:
        rules, seen = self._table.rules, self._view().shoes.seen
        if bet is None:
            odds_sheets.show_summary(self._console, Study.of(rules, seen=seen))
        else:
            study = Study.of(rules, [read_bet_name(bet, rules)], seen=seen)
            odds_sheets.show_detail(self._console, study)

    def _rules(self) -> None:
        rule_sheets.show_rules(self._console, self._table.rules, with_side_bets=False)

    def _roads(self) -> None:
        boards.show_whole(self._console, Roads.of(self._view().board))

    def _history(self) -> None:
        show_history(self._console, read_history(self._database, self._player, _RECENT_COUPS))

    def _chips(self) -> None:
        self._display.events(self._act(TakeChips()))
        self._status()

    def _shoe(self) -> None:
        self._display.shoe(self._view().shoes)
        export = command_line("history", *self._history_options, "--export", "games.json")
        self._console.print(
            "A secret is revealed when its shoe ends. To check your finished shoes, run:\n"
            f"  {export}\n"
            f"  {command_line('verify', 'games.json')}",
            soft_wrap=True,
        )

    def _mix(self, text: str = "") -> None:
        self._act(Contribute(text.strip()))
        self._console.print("That is now your part in the next shoe. Type shuffle to start it.")

    def _shuffle(self) -> None:
        self._display.events(self._act(Shuffle()))
        self._status()

    def _help(self) -> None:
        rows = [(f"{name} {each.argument}", each.summary) for name, each in self._commands.items()]
        self._console.print(columns([*_BET_EXAMPLES, *rows], "", ""))
        self._console.print("Tab completes a word, and the up arrow recalls a line.")

    def _quit(self) -> None:
        self._playing = False
