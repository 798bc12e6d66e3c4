"""Punto banco at the typed-command table."""

from collections.abc import Collection, Mapping, Sequence

from rich.console import Group

from baccarat.game.bet_titles import bet_word
from baccarat.game.errors import BaccaratError
from baccarat.game.money import Money
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.typed_numbers import narrow
from baccarat.reports.odds import odds_report
from baccarat.table.actions import ClearBets, PlaceBets, Ready, Shuffle
from baccarat.table.events import Event
from baccarat.table.punto_banco.stakes import set_aside
from baccarat.table.punto_banco.views import PuntoBancoView
from baccarat.table.refusals import BetNotOfferedError
from baccarat.terminal.console import columns
from baccarat.terminal.play.punto_banco_display import PuntoBancoDisplay
from baccarat.terminal.play.typed_amounts import DOUBLE
from baccarat.terminal.play.typed_bets import read_bet_name, read_bets, starts_a_bet, write_bets
from baccarat.terminal.play.typed_table import Command, CommandError, Sitting, TypedTable
from baccarat.terminal.reports import odds
from baccarat.terminal.reports.rules import show_bets, show_rules
from baccarat.terminal.widgets import roads
from baccarat.text.message import Message, known_as, paragraph, series
from baccarat.text.reading import say
from baccarat.text.typed_words import TYPED, as_typed
from baccarat.wording.rule_chart import cells_of_coup
from baccarat.wording.rules import HOW_IT_GOES, PLAY_MONEY, tell_ties

MOST_FREE_HANDS = 100

_LONGEST_REMINDER = 40


class PuntoBancoAtTheTerminal(TypedTable[PuntoBancoView]):
    """A table at which a line of bets places them and deals the coup."""

    _EXAMPLES = (
        (
            as_typed(bet_word("banker"), 25),
            Message("Bet 25 on Banker and deal; b, p and t are short for the main bets"),
        ),
        (
            known_as("p 10 tie 5", as_typed(bet_word("player"), 10, bet_word("tie"), 5)),
            Message("Make several bets on one coup"),
        ),
        (
            series(["b 1k", as_typed("b", TYPED["all"])]),
            Message("Bet 1,000, or as much as you can"),
        ),
        (TYPED["double"], Message("Repeat your last bet at twice the stakes")),
    )
    _OTHER_NAMES = TypedTable._OTHER_NAMES | {
        "": "again",
        "a": "again",
        "f": "free",
        "deal": "free",
    }

    def __init__(self, sitting: Sitting) -> None:
        rules: Rules = sitting.table.variant.rules
        self._rules = rules
        banker = rules.bets["banker"]
        self._example = write_bets({"banker": min(banker.minimum * 10, banker.maximum)})
        self._display = PuntoBancoDisplay(sitting.console, rules)
        commands = {
            "again": Command(self._again, Message("Repeat your last bet; so does Enter alone")),
            "free": Command(
                self._free, Message("Deal one coup, or N, with no bet"), Message("[N]")
            ),
            "bets": Command(self._bets, Message("The bets here, with their odds and limits")),
            "odds": Command(
                self._odds,
                Message("What each bet costs, for the cards still unseen"),
                Message("[BET]"),
            ),
            "rules": Command(
                self._show_rules, Message("How the game goes, and when a third card is drawn")
            ),
            "roads": Command(self._roads, Message("This shoe's scoreboards in full, with a key")),
            "shuffle": Command(self._shuffle, Message("Retire this shoe and start the next")),
        }
        super().__init__(sitting, commands, [*rules.bets, DOUBLE])

    def _welcome(self) -> None:
        console, view = self._console, self._view()
        if view.allows(ClearBets):
            self._act(ClearBets(view.turn))
            console.print(
                Message("The chips that you left on the felt in the browser are back with you.")
            )
        if view.last_round:
            console.print(Message("Welcome back. This was your last coup."))
            self._display.coups(view.last_round)
            self._show_outcome(view.last_round)
            return
        console.print(f"\n{say(paragraph(HOW_IT_GOES, PLAY_MONEY))}\n")
        first_steps = [
            (f"  {self._example}", Message("bets on Banker and deals; so do player and tie")),
            (f"  {say(TYPED['free'])}", Message("deals with no bet, to watch")),
            (f"  {say(TYPED['chart'])}", Message("shows who draws a third card")),
            (
                f"  {say(series(TYPED[x] for x in ('help', 'rules', 'quit')))}",
                Message("do as they say"),
            ),
        ]
        console.print(columns(first_steps), "")
        self._status()

    def _meaning_of_enter(self) -> str:
        again = write_bets(self._view().last_stakes)
        return Message("the same bets") if len(again) > _LONGEST_REMINDER else again

    def _is_a_move(self, word: str, *, alone: bool) -> bool:
        return not alone or starts_a_bet(word, self._rules)

    def _move(self, line: str) -> None:
        self._deal(read_bets(line, self._rules, self._view()))

    def _way_out(self, refusal: BaccaratError) -> Message | None:
        if isinstance(refusal, BetNotOfferedError):
            return Message("Type bets to see what it does.")
        return super()._way_out(refusal)

    def _show(self, events: Sequence[Event]) -> None:
        self._console.print(Group(*self._display.notices(events)))

    def _deal(self, stakes: Mapping[str, Money]) -> None:
        turn = self._view().turn
        # One request, so that a kill cannot leave a stake on the felt with no coup dealt.
        events = self._act(PlaceBets(turn, stakes), Ready(turn))
        for bet, amount in set_aside(self._rules, stakes).items():
            self._console.print(
                Message(
                    "{amount} more is set aside for {bet} until it is settled.",
                    amount=amount,
                    bet=bet_word(bet),
                )
            )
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
                "There is no bet to repeat yet. Try {example}, or free to watch.",
                example=self._example,
            )
        self._deal(stakes)

    def _free(self, count: str = "1") -> None:
        count = narrow(count).lower().replace("hands", "").replace("hand", "").strip() or "1"
        if not count.isdecimal() or not 1 <= int(count) <= MOST_FREE_HANDS:
            raise CommandError(
                "Deal 1 to {most} free hands at a time, as in: free 5", most=MOST_FREE_HANDS
            )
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
        show_bets(self._console, self._explained)

    def _odds(self, bet: str | None = None) -> None:
        rules, seen = self._rules, self._view().seen
        if bet is None:
            odds.show_summary(self._console, odds_report(rules, seen=seen))
        else:
            report = odds_report(rules, [read_bet_name(bet, rules)], seen=seen)
            odds.show_detail(self._console, report)

    def _show_rules(self) -> None:
        note = paragraph(tell_ties(self._rules), Message("Type bets for the side bets."))
        show_rules(self._console, self._explained, note)

    def _cells(self) -> tuple[str, ...]:
        return cells_of_coup(coup) if (coup := self._view().last_coup) else ()

    def _roads(self) -> None:
        roads.show_whole(self._console, Roads.of(self._view().board))

    def _shuffle(self) -> None:
        self._show(self._act(Shuffle()))
        self._status()
