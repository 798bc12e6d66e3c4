"""Shows a French table to the one who sits at it, and explains each term when it first comes up."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import Console
from rich.text import Text

from baccarat.game.cards import Card
from baccarat.game.french_rules import FrenchRules
from baccarat.game.money import ZERO
from baccarat.game.names import BANK, BANQUE
from baccarat.game.score import Winner
from baccarat.table.actions import Choice
from baccarat.table.events import Event, Settled, ShoeOpened, ShoeRetired
from baccarat.table.french.events import Answered, CardsDealt, Showdown
from baccarat.table.french.terms import Question
from baccarat.table.french.views import FrenchView
from baccarat.terminal.cards import draw_hands
from baccarat.terminal.screen import COLORS, columns, net_style
from baccarat.wording.french_narration import Narrator
from baccarat.wording.french_questions import tell_choices, tell_question, terms_in
from baccarat.wording.glossary import FRENCH_TERMS
from baccarat.wording.narration import counted, tell_new_shoe, tell_retired_shoe


class FrenchDisplay:
    def __init__(self, console: Console, rules: FrenchRules) -> None:
        self._console = console
        self._rules = rules
        self._explained: set[str] = set()
        self.narrator = Narrator(rules, {}, None)
        self.leaving = False

    def learn_names(self, view: FrenchView) -> None:
        """Names are kept after their seats empty, since an event may still speak of them."""
        names = {**self.narrator.names, **{seat.number: seat.name for seat in view.seats}}
        self.narrator = Narrator(self._rules, names, view.your_seat or self.narrator.you)

    def say(self, text: str, style: str = "") -> None:
        self._console.print(text, style=style)
        self._explain(text)

    def events(self, events: Sequence[Event]) -> None:
        for are_stakes, run in groupby(events, _settles_a_stake):
            if are_stakes:
                self._stakes([event for event in run if isinstance(event, Settled)])
            else:
                for event in run:
                    self._event(event)

    def question(self, view: FrenchView) -> None:
        if view.hands:
            self._hands([hand.cards for hand in view.hands], [hand.holder for hand in view.hands])
        self.say(tell_question(view, self.narrator), "bold")
        choices = [
            (offer.choice + " N" * (offer.least != offer.most), offer.meaning)
            for offer in tell_choices(view, self._rules)
        ]
        self._console.print(
            columns([(Text(f"  {word}", "bold"), what) for word, what in choices], "", "")
        )
        self._explain(" ".join(what for _, what in choices))

    def status(self, view: FrenchView) -> None:
        parts = [Text(f"Balance {view.balance:,}", "bold")]
        if view.your_chips_down:
            parts.append(Text(f"On the table {view.your_chips_down:,}"))
        if view.shoes.in_play:
            parts.append(
                Text(f"Shoe {view.shoes.number}, {counted(view.shoes.cards_left, 'card')} left")
            )
        self._console.print(Text(" | ").join(parts))

    def seats(self, view: FrenchView) -> None:
        bidding = view.asked is not None and view.asked.question is Question.BID
        doing = {call.seat: f"{call.choice} {call.amount:,}" for call in view.calls}
        if view.bank:
            doing[view.bank.seat] = f"{'bid' if bidding else 'bank'} {view.bank.amount:,}"
        rows = []
        in_a_ring = self._rules.game != BANQUE
        for seat in sorted(view.seats, key=lambda seat: seat.number * in_a_ring):
            place = f"seat {seat.number}"
            if not in_a_ring:
                place = "the chair" if seat.tableau is None else self._rules.tableaux[seat.tableau]
            rows.append((f"  {self.narrator.name(seat.number)}", place, doing.get(seat.number, "")))
        self._console.print("At the table:", columns(rows, "", "", ""))
        self._explain(" ".join(place for _, place, _ in rows))

    def _stakes(self, settled: Sequence[Settled]) -> None:
        """Other punters' results share a line, so that a full table fits the screen."""
        others = []
        for seat, run in groupby(settled, lambda event: event.seat):
            bets = [event.settlement for event in run]
            net = sum((bet.net for bet in bets), ZERO)
            if seat == self.narrator.you:
                self.say(self.narrator.tell_stakes(seat, bets), net_style(net))
            else:
                others.append(f"{self.narrator.name(seat)} {f'{net:+,}' if net else 'even'}")
        if others:
            self.say(f"{', '.join(others)}.")

    def _event(self, event: Event) -> None:
        style = ""
        match event:
            case ShoeOpened():
                self.say(tell_new_shoe(event.shoe, None, self._rules), "yellow")
            case ShoeRetired():
                self.say(tell_retired_shoe(event.shoe, event.coups, early=event.early), "yellow")
            case CardsDealt():
                self._console.rule(Text(f"Coup {event.number}", "bold"), align="left", style="dim")
                self._explain("coup")
            case Showdown():
                self.narrator = Narrator(
                    self._rules, {**self.narrator.names, **event.names}, self.narrator.you
                )
                self._hands([*(each.cards for each in event.tableaux), event.banker])
                style = "bold"
            case Settled(seat, settlement) if seat == self.narrator.you:
                style = net_style(settlement.net)
            case Answered(seat, choice=Choice.DECLINE, skipped=True) if (
                seat == self.narrator.you and not self.leaving
            ):
                self.say(
                    "You are passed over, as there is nothing here that you can afford.", "dim"
                )
        for sentence in self.narrator.tell(event):
            self.say(sentence, style)

    def _hands(
        self, hands: Sequence[Sequence[Card | None]], holders: Sequence[int | None] = ()
    ) -> None:
        titles = [name.upper() for name in (*self._rules.tableaux, "banker")]
        for place, holder in enumerate(holders):
            titles[place] += f" ({self.narrator.name(holder) if holder else 'croupier'})"
        colors = [COLORS[Winner.PLAYER]] * (len(hands) - 1) + [COLORS[Winner.BANKER]]
        self._console.print(draw_hands(self._console, *zip(titles, colors, hands, strict=True)))

    def _explain(self, text: str) -> None:
        for term in terms_in(text):
            if term not in self._explained:
                self._explained.add(term)
                self._console.print(f"  ({FRENCH_TERMS[term]})", style="dim")


def _settles_a_stake(event: Event) -> bool:
    return isinstance(event, Settled) and event.settlement.bet != BANK
