"""Punto banco at the typed-command table."""

from collections.abc import Collection, Mapping, Sequence

from rich.console import Group

from baccarat.analysis.studies import Study
from baccarat.game.errors import BaccaratError
from baccarat.game.money import Money
from baccarat.game.roads import Roads
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.table.actions import ClearBets, PlaceBets, Ready, Shuffle
from baccarat.table.events import CoupDealt, Event
from baccarat.table.refusals import BetNotOfferedError
from baccarat.table.views import PuntoBancoView
from baccarat.terminal.console import columns
from baccarat.terminal.play.punto_banco_display import PuntoBancoDisplay
from baccarat.terminal.play.typed_amounts import DOUBLE
from baccarat.terminal.play.typed_bets import read_bet_name, read_bets, starts_a_bet, write_bets
from baccarat.terminal.play.typed_table import Command, CommandError, Sitting, TypedTable
from baccarat.terminal.reports import odds
from baccarat.terminal.reports import rules as rule_sheets
from baccarat.terminal.widgets import roads
from baccarat.wording.rule_chart import cells_of_coup
from baccarat.wording.rules import HOW_IT_GOES, short_amount

MOST_FREE_HANDS = 100

_LONGEST_REMINDER = 40


class PuntoBancoAtTheTerminal(TypedTable):
    _EXAMPLES = (
        ("banker 25", "Bet 25 on Banker and deal; b, p and t are short for the main bets"),
        ("p 10 tie 5", "Make several bets on one coup"),
        ("b 1k, b all", "Bet 1,000, or as much as you can"),
        ("double", "Repeat your last bet at twice the stakes"),
    )
    _OTHER_NAMES = TypedTable._OTHER_NAMES | {
        "": "again",
        "a": "again",
        "f": "free",
        "deal": "free",
    }

    def __init__(self, sitting: Sitting, rules: Rules) -> None:
        self._rules = rules
        banker = rules.bets["banker"]
        self._example = f"banker {short_amount(min(banker.minimum * 10, banker.maximum))}"
        self._display = PuntoBancoDisplay(sitting.console, rules)
        commands = {
            "again": Command(self._again, "Repeat your last bet; so does Enter alone"),
            "free": Command(self._free, "Deal one coup, or N, with no bet", "[N]"),
            "bets": Command(self._bets, "The bets here, with their odds and limits"),
            "odds": Command(self._odds, "What each bet costs, for the cards still unseen", "[BET]"),
            "rules": Command(self._show_rules, "How the game goes, and when a third card is drawn"),
            "roads": Command(self._roads, "This shoe's scoreboards in full, with a key"),
            "shuffle": Command(self._shuffle, "Retire this shoe and start the next"),
        }
        super().__init__(sitting, commands, [*rules.bets, DOUBLE])

    def _view(self) -> PuntoBancoView:
        view = super()._view()
        assert isinstance(view, PuntoBancoView)
        return view

    def _welcome(self) -> None:
        console, view = self._console, self._view()
        if view.allows(ClearBets):
            self._act(ClearBets(view.turn))
            console.print("The chips that you left on the felt in the browser are back with you.")
        if view.last_round:
            console.print("Welcome back. This was your last coup.")
            self._display.coups(view.last_round)
            self._show_outcome(view.last_round)
            return
        console.print(f"\n{HOW_IT_GOES} The chips are play money.\n")
        first_steps = [
            (f"  {self._example}", "bets on Banker and deals; so do player and tie"),
            ("  free", "deals with no bet, to watch"),
            ("  chart", "shows who draws a third card"),
            ("  help, rules, quit", "do as they say"),
        ]
        console.print(columns(first_steps, "", ""), "")
        self._status()

    def _meaning_of_enter(self) -> str:
        again = write_bets(self._view().last_stakes)
        return "the same bets" if len(again) > _LONGEST_REMINDER else again

    def _is_a_move(self, word: str, *, alone: bool) -> bool:
        return not alone or starts_a_bet(word, self._rules)

    def _move(self, line: str) -> None:
        self._deal(read_bets(line, self._rules, self._view()))

    def _way_out(self, refusal: BaccaratError) -> str:
        if isinstance(refusal, BetNotOfferedError):
            return " Type bets to see what it does."
        return super()._way_out(refusal)

    def _show(self, events: Sequence[Event]) -> None:
        self._console.print(Group(*self._display.notices(events)))

    def _deal(self, stakes: Mapping[str, Money]) -> None:
        turn = self._view().turn
        # One request, so that a kill cannot leave a stake on the felt with no coup dealt.
        events = self._act(PlaceBets(turn, stakes), Ready(turn))
        self._show_coups(events, stakes)
        self._show_outcome(events)

    def _show_coups(self, events: Sequence[Event], bets: Collection[str]) -> None:
        hands = (Winner.PLAYER, Winner.BANKER)
        backed = [hand for hand in hands if hand in bets] or hands
        try:
            self._display.coups(
                events, paced=self._paced, squeezed=backed if self._squeezing else ()
            )
        except (KeyboardInterrupt, EOFError):
            if self._paced or self._squeezing:
                # The coup is saved and the balance has moved, so say why before leaving.
                self._display.coups(events)
                self._display.results(events)
            raise

    def _show_outcome(self, events: Sequence[Event]) -> None:
        # Taken first, as a new shoe clears the roads.
        ended = self._view()
        opened = self._display.notices(self._prepare_shoe())
        self._display.outcome(events, ended, [*opened, *self._display.status(self._view(), events)])

    def _again(self) -> None:
        stakes = self._view().last_stakes
        if not stakes:
            raise CommandError(
                f"There is no bet to repeat yet. Try {self._example}, or free to watch."
            )
        self._deal(stakes)

    def _free(self, count: str = "1") -> None:
        count = count.lower().replace("hands", "").replace("hand", "").strip() or "1"
        if not count.isdecimal() or not 1 <= int(count) <= MOST_FREE_HANDS:
            raise CommandError(f"Deal 1 to {MOST_FREE_HANDS} free hands at a time, as in: free 5")
        for _ in range(int(count) - 1):
            events = self._act(Ready(self._view().turn))
            self._display.coups(events)
            self._display.results(events)
            self._show(self._prepare_shoe())
        events = self._act(Ready(self._view().turn))
        if int(count) == 1:
            self._show_coups(events, ())
        else:
            self._display.coups(events)
        self._show_outcome(events)

    def _prepare_shoe(self) -> list[Event]:
        """Have a shoe in play, and a contribution to the next that the table could not foresee."""
        self._contribute()
        if self._view().shoes.in_play:
            return []
        opened = self._act(Shuffle())
        self._contribute()
        return opened

    def _status(self) -> None:
        self._show(self._prepare_shoe())
        self._console.print(Group(*self._display.status(self._view())))

    def _bets(self) -> None:
        rule_sheets.show_bets(self._console, self._rules)

    def _odds(self, bet: str | None = None) -> None:
        rules, seen = self._rules, self._view().seen
        if bet is None:
            odds.show_summary(self._console, Study.of(rules, seen=seen))
        else:
            study = Study.of(rules, [read_bet_name(bet, rules)], seen=seen)
            odds.show_detail(self._console, study)

    def _show_rules(self) -> None:
        rule_sheets.show_rules(self._console, self._rules, with_side_bets=False)

    def _cells(self) -> tuple[str, ...]:
        dealt = [event for event in self._view().last_round if isinstance(event, CoupDealt)]
        return cells_of_coup(dealt[-1].coup) if dealt else ()

    def _roads(self) -> None:
        roads.show_whole(self._console, Roads.of(self._view().board))

    def _shuffle(self) -> None:
        self._show(self._act(Shuffle()))
        self._status()
