"""A tournament at the typed-command table, against computer players."""

from collections.abc import Sequence

from rich.text import Text

from baccarat.game.bet_titles import bet_word
from baccarat.game.bets import HAND_BETS
from baccarat.game.money import Money
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.rules.tournament import TournamentRules
from baccarat.game.score import Winner
from baccarat.table.actions import Leave, PlaceBets, Ready
from baccarat.table.events import CoupDealt, Event, Settled
from baccarat.table.punto_banco.stakes import total
from baccarat.table.tournament.events import BetMade, SecretBetMade
from baccarat.table.tournament.views import TournamentView
from baccarat.terminal import interrupts
from baccarat.terminal.console import columns, net_style
from baccarat.terminal.play.punto_banco_display import PuntoBancoDisplay
from baccarat.terminal.play.tournament_display import draw_chart, draw_podium, draw_standings
from baccarat.terminal.play.typed_amounts import DOUBLE
from baccarat.terminal.play.typed_bets import read_bets, starts_a_bet, write_bets
from baccarat.terminal.play.typed_table import Command, CommandError, Sitting, TypedTable
from baccarat.terminal.widgets import roads
from baccarat.text.message import Message, figure, paragraph
from baccarat.text.typed_words import TYPED, as_typed
from baccarat.variants.tournament.hints import advice_for
from baccarat.wording import tournament as wording
from baccarat.wording.rule_chart import cells_of_coup
from baccarat.wording.rules import short_amount


class TournamentAtTheTerminal(TypedTable[TournamentView]):
    """A table that asks for your bet in turn, and lets the computers make theirs in between."""

    _EXAMPLES = (
        (as_typed(bet_word("banker"), 500), Message("Bet on a hand; b and p are short for them")),
        (
            as_typed(bet_word("player"), 500, bet_word("tie"), 100),
            Message("Add a bet on Tie"),
        ),
        (as_typed("b", TYPED["all"]), Message("Bet as much as you can")),
    )
    _OTHER_NAMES = TypedTable._OTHER_NAMES | {"a": "again", "standings": "status"}

    def __init__(self, sitting: Sitting) -> None:
        rules: TournamentRules = sitting.table.variant.rules
        self._rules = rules
        self._display = PuntoBancoDisplay(sitting.console, rules.house_rules)
        commands = {
            "again": Command(self._again, Message("Repeat your last bet, or start a rematch")),
            "hint": Command(self._hint, Message("What to bet, so as to finish first")),
            "rules": Command(self._show_rules, Message("How the game goes")),
            "roads": Command(self._roads, Message("This shoe's scoreboards")),
            "leave": Command(self._leave, Message("Give this tournament up, and go")),
        }
        super().__init__(sitting, commands, [*rules.house_rules.bets, DOUBLE])
        del self._commands["chips"]

    def play(self) -> None:
        self._play_out_without_us()
        super().play()

    def farewell(self) -> Message:
        if self._view().under_way:
            return Message("The tournament will wait for you:")
        return Message("For another tournament:")

    def _welcome(self) -> None:
        view = self._view()
        if view.under_way or any(each.seat == view.your_seat for each in view.standings):
            self._console.print(Message("Welcome back."))
            self._go_on([])
            return
        self._console.print(Message("Type hint for advice, or help, rules or quit."), end="\n\n")
        self._start()

    def _start(self) -> None:
        self._seat_the_computers()
        self._contribute()
        self._go_on(self._act(Ready(self._view().turn)))

    def _meaning_of_enter(self) -> str:
        if self._view().under_way:
            return write_bets(self._usual_bet())
        return Message("a rematch") if self._prompt.at_keyboard else ""

    def _usual_bet(self) -> dict[str, Money]:
        view = self._view()
        can_repeat = view.last_stakes and total(view.last_stakes) <= view.balance
        return view.last_stakes if can_repeat else {"banker": self._rules.min_bet}

    def _is_a_move(self, word: str, *, alone: bool) -> bool:
        return not alone or starts_a_bet(word, self._rules.house_rules)

    def _move(self, line: str) -> None:
        view = self._view()
        if view.under_way and line.strip():
            self._bet(read_bets(line, self._rules.house_rules, view))
        # A script's spare lines must not start one tournament after another.
        elif view.under_way or (self._prompt.at_keyboard and not line.strip()):
            self._again()
        else:
            raise CommandError("The tournament is over. Type again for a rematch.")

    def _again(self) -> None:
        if self._view().under_way:
            self._bet(self._usual_bet())
        else:
            self._start()

    def _bet(self, stakes: dict[str, Money]) -> None:
        self._go_on(self._act(PlaceBets(self._view().turn, stakes)))

    def _go_on(self, events: Sequence[Event]) -> None:
        """Let the others bet until our turn. Bets made before ours are shown in the standings."""
        unshown = list(events)
        while True:
            if any(isinstance(event, CoupDealt) for event in unshown):
                self._show(unshown)
                unshown = []
            if (others := self._let_a_computer_act()) is None:
                break
            unshown += others
        self._show([each for each in unshown if not isinstance(each, BetMade | SecretBetMade)])
        self._contribute()
        self._status()

    def _show(self, events: Sequence[Event]) -> None:
        view = self._view()
        mine = [x.settlement for x in events if isinstance(x, Settled) and x.seat == view.your_seat]
        for told in self._sitting.table.variant.narrate(events, view.names, view.your_seat):
            match told.event:
                case CoupDealt() as dealt:
                    backed = [Winner(each.bet) for each in mine if each.bet in HAND_BETS]
                    self._display.coups(
                        [dealt],
                        paced=self._paced and bool(mine),
                        squeezed=backed if self._squeezing else (),
                    )
                case Settled(seat, settlement):
                    if seat == view.your_seat:
                        self._console.print(*told.sentences, style=net_style(settlement.net))
                case SecretBetMade():
                    pass
                case _ if told.sentences:
                    self._console.print(paragraph(*told.sentences))

    def _status(self) -> None:
        console, view, rules = self._console, self._view(), self._rules
        console.line()
        if not view.under_way:
            console.print(draw_podium(view), "", draw_chart(console, view))
            if not self._prompt.at_keyboard:
                console.print(Message("The tournament is over. Type again for a rematch."))
            return
        console.print(draw_standings(view))
        status = Message(
            "{coup}. You have {chips}: bet {least} to {most}.",
            coup=wording.stage_title(rules, view),
            chips=view.balance,
            least=short_amount(rules.min_bet),
            most=short_amount(min(rules.max_bet, view.balance)),
        )
        console.print(status, style="bold")

    def _hint(self) -> None:
        view = self._view()
        if not view.allows(PlaceBets):
            raise CommandError("There is nothing for you to decide just now.")
        bets, sentences = advice_for(self._rules, view)
        if bets[0].chance is None:
            self._console.print(Message("Try: {bet}", bet=write_bets(bets[0].stakes)), style="cyan")
        else:
            rows = [(Text(write_bets(bet.stakes)), figure(bet.chance, ".2%")) for bet in bets]
            headings = Message("Bet"), Message("Chance of finishing first")
            self._console.print(columns(rows, *headings, align="<>"))
        self._console.print(paragraph(*sentences), style="cyan")

    def _roads(self) -> None:
        roads.show_whole(self._console, Roads.of(self._view().board))

    def _cells(self) -> tuple[str, ...]:
        return cells_of_coup(coup) if (coup := self._view().last_coup) else ()

    def _leave(self) -> None:
        self._act(Leave())
        self._play_out_without_us()
        self._quit()

    def _play_out_without_us(self) -> None:
        with interrupts.held_back():
            while not self._view().your_seat and self._bots.take_a_turn() is not None:
                pass
