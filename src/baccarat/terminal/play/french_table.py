"""Chemin de fer and banque at the typed-command table, in the company of computer players."""

import time
from collections.abc import Sequence
from functools import partial

from baccarat.game.money import Money
from baccarat.game.rules.french import FrenchRules
from baccarat.house.history.french_outcomes import outcomes_of_shoe
from baccarat.table.actions import Choice, Choose, Leave, Ready, TakeChips
from baccarat.table.events import Event
from baccarat.table.french.events import Answered, CardsDealt, HandPlayed, Showdown
from baccarat.table.french.terms import Question
from baccarat.table.french.views import FrenchView
from baccarat.terminal.play.french_display import FrenchDisplay
from baccarat.terminal.play.own_words import english_word
from baccarat.terminal.play.typed_amounts import read_amount
from baccarat.terminal.play.typed_choices import read_choice
from baccarat.terminal.play.typed_table import Command, CommandError, Sitting, TypedTable
from baccarat.terminal.widgets.pauses import pause, typing_hidden
from baccarat.text.message import Message, series
from baccarat.text.typed_words import TYPED
from baccarat.variants.french.advice import advise
from baccarat.variants.french.hints import caution_about, tell_advice
from baccarat.wording.french_questions import cells_in_view, tell_choices
from baccarat.wording.french_rules import introduction

# The same whatever the cards: a longer pause on 5 would tell the banker the total.
_SECONDS_A_TURN = 0.7
_SECONDS_TO_READ_A_RESULT = 1.5


class FrenchGameAtTheTerminal(TypedTable[FrenchView]):
    """A table that asks you each question in turn, and lets the computers play in between."""

    _EXAMPLES = (
        # Translators: the key.
        (Message("Enter"), Message("Give the safe answer that the prompt shows")),
        (
            series(["1k", TYPED["all"], TYPED["double"]]),
            Message("As an amount: 1,000, the most you can, or twice your last"),
        ),
    )
    _OTHER_NAMES = TypedTable._OTHER_NAMES | {"table": "status", "seats": "status"}

    def __init__(self, sitting: Sitting) -> None:
        rules: FrenchRules = sitting.table.variant.rules
        self._rules = rules
        outcomes = partial(outcomes_of_shoe, sitting.database, sitting.table_id)
        self._display = FrenchDisplay(sitting.console, rules, outcomes)
        self._missed_a_coup = False
        self._had_a_say = False
        self._cautioned = False
        self._last_amounts: dict[Question, Money] = {}
        commands = {
            "hint": Command(self._hint, Message("The best play, and what each choice is worth")),
            "rules": Command(self._show_rules, Message("How the game goes")),
            "roads": Command(self._roads, Message("This shoe's scoreboards")),
            "ready": Command(self._ready, Message("Start play again when the table is waiting")),
            "leave": Command(
                self._leave, Message("Finish the coup, take your chips off the table and go")
            ),
        }
        super().__init__(sitting, commands, list(Choice))

    def farewell(self) -> Message:
        """Say what the player leaves with, and what stays on the table."""
        view = self._view()
        if not view.your_chips_down:
            return Message("You leave with {balance}. To play on:", balance=view.balance)
        return Message(
            "You leave with {balance}, and {amount} more on the table. To play on:",
            balance=view.balance,
            amount=view.your_chips_down,
        )

    def _welcome(self) -> None:
        is_new = self._view().turn == 1
        self._seat_the_computers()
        view = self._view()
        if any(seat.away for seat in view.seats if seat.number == view.your_seat):
            self._act(Ready(view.turn))
            view = self._view()
        self._display.learn_names(view)
        if is_new:
            self._console.line()
            self._display.announce(introduction(self._rules))
            self._console.print(
                Message("Type hint for the best play, ? for the chart, or help, rules or quit."),
                end="\n\n",
            )
        elif view.last_round and not view.hands:
            self._console.print(Message("Welcome back. This was the last coup."))
            self._display.events(view.last_round)
        self._display.seats(view)
        self._go_on([])

    def _meaning_of_enter(self) -> str:
        view = self._view()
        return TYPED.get(view.default or "") or (Message("go on") if view.asked else TYPED["ready"])

    def _is_a_move(self, word: str, *, alone: bool) -> bool:
        return not word or english_word(word) in tuple(Choice) or self._view().default is not None

    def _move(self, line: str) -> None:
        view = self._view()
        if view.default is None:
            if line.strip():
                raise CommandError("It is not your turn. Press Enter to go on.")
            self._ready()
            return
        choice, typed = read_choice(line, view.choices) if line.strip() else (view.default, None)
        amount = None if typed is None else self._amount(typed, choice, view)
        events = self._act(Choose(view.turn, choice, amount))
        for event in events:
            if isinstance(event, Answered) and event.seat == view.your_seat and event.amount:
                self._last_amounts[event.question] = event.amount
        self._had_a_say = True
        self._go_on(events)

    def _amount(self, typed: str, choice: Choice, view: FrenchView) -> Money:
        assert view.asked
        limits = {offer.choice: offer.most for offer in tell_choices(view, self._rules)}
        last = self._last_amounts.get(view.asked.question)
        return read_amount(typed, most=limits.get(choice) or view.balance, last=last)

    def _show(self, events: Sequence[Event]) -> None:
        if self._squeezing:
            self._show_squeezed(events)
        else:
            self._display.events(events)
        if any(isinstance(event, Showdown) for event in events):
            self._missed_a_coup, self._had_a_say = not self._had_a_say, False
            self._pause(_SECONDS_TO_READ_A_RESULT)

    def _show_squeezed(self, events: Sequence[Event]) -> None:
        """Stop for the squeeze before each sentence that could give one of your cards away."""
        view, told = self._view(), 0
        try:
            for place, event in enumerate(events):
                if isinstance(event, CardsDealt | HandPlayed):
                    # A deal is told first, since that names no card.
                    safe = place + 1 if isinstance(event, CardsDealt) else place
                    self._display.events(events[told:safe])
                    told = safe
                    self._display.squeeze(event, view, paced=self._paced)
        finally:
            # After Ctrl-C too: the play is saved, and the balance may have moved.
            self._display.events(events[told:])

    def _go_on(self, events: Sequence[Event]) -> None:
        """Let the others play until it is our turn, or a whole coup has gone by without one."""
        self._missed_a_coup = False
        self._show(events)
        self._contribute()
        while not self._missed_a_coup and self._others_take_a_turn():
            self._contribute()
        view = self._view()
        if view.default:
            self._display.question(view)
        elif view.asked:
            missed = Message("That coup went by with no turn for you.", terms=["coup"])
            self._display.announce(missed, "dim")
        self._display.status(view)

    def _others_take_a_turn(self) -> bool:
        start = time.monotonic()
        events = self._let_a_computer_act()
        if events is None:
            return False
        try:
            if any(sentence for event in events for sentence in self._display.narrator.tell(event)):
                self._pause(start + _SECONDS_A_TURN - time.monotonic())
        except KeyboardInterrupt:
            self._display.events(events)
            raise
        self._show(events)
        return True

    def _pause(self, seconds: float) -> None:
        if self._paced and seconds > 0:
            with typing_hidden():
                pause(seconds)

    def _status(self) -> None:
        self._display.seats(view := self._view())
        if view.default:
            self._display.question(view)
        self._display.status(view)

    def _chips(self) -> None:
        self._go_on(self._act(TakeChips()))

    def _ready(self) -> None:
        view = self._view()
        self._go_on([] if view.asked else self._act(Ready(view.turn)))

    def _hint(self) -> None:
        view = self._view()
        if view.default is None:
            raise CommandError("There is nothing for you to decide just now.")
        advice = advise(view, self._rules)
        for sentence in tell_advice(advice, view, self._rules):
            self._console.print(sentence, style="cyan")
        if not self._cautioned and (caution := caution_about(advice, view)):
            self._console.print(caution, style="cyan")
            self._cautioned = True

    def _roads(self) -> None:
        self._display.roads(self._view().shoes.number)

    def _cells(self) -> tuple[str, ...]:
        return cells_in_view(self._view())

    def _leave(self) -> None:
        self._display.leaving = True
        self._squeezing = False
        self._show(self._act(Leave()))
        while self._view().your_seat and self._others_take_a_turn():
            pass
        self._display.end_line()
        self._quit()
