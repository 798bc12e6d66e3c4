"""Shows a French table to the one who sits at it, and explains each term when it first comes up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.text import Text

from baccarat.game.cards import Card
from baccarat.game.money import ZERO
from baccarat.game.names import BANK, BANQUE
from baccarat.game.roads import Outcome, Roads
from baccarat.game.rules.french import FrenchRules
from baccarat.game.score import Winner
from baccarat.table.actions import Choice, TakeChips
from baccarat.table.events import Event, Settled, ShoeOpened, ShoeRetired
from baccarat.table.french.events import Answered, CardsDealt, Showdown
from baccarat.table.french.terms import Question
from baccarat.table.french.views import FrenchView
from baccarat.terminal.console import COLORS, columns, net_style
from baccarat.terminal.play.french_squeeze import squeeze_frames
from baccarat.terminal.widgets import roads as boards
from baccarat.terminal.widgets.animation import animate
from baccarat.terminal.widgets.cards import draw_hands
from baccarat.terminal.widgets.fitting import Page
from baccarat.wording.french_narration import Narrator
from baccarat.wording.french_questions import Offer, tell_choices, tell_question, terms_in
from baccarat.wording.glossary import FRENCH_TERMS
from baccarat.wording.narration import counted, tell_new_shoe, tell_retired_shoe

_MOST_REFUNDS_TOLD_SINGLY = 2


class FrenchDisplay:
    def __init__(
        self,
        console: Console,
        rules: FrenchRules,
        outcomes_of_shoe: Callable[[int], Mapping[str, Sequence[Outcome]]],
    ) -> None:
        self._console = console
        self._page = Page(console)
        self._outcomes_of_shoe = outcomes_of_shoe
        self._rules = rules
        self._explained: set[str] = set()
        self.narrator = Narrator(rules, {}, None)
        self.leaving = False

    def learn_names(self, view: FrenchView) -> None:
        """Names are kept after their seats empty, since an event may still speak of them."""
        names = {**self.narrator.names, **{seat.number: seat.name for seat in view.seats}}
        self.narrator = Narrator(self._rules, names, view.your_seat or self.narrator.you)

    def say(self, text: str, style: str = "") -> None:
        self._tell(text, style)
        self.end_line()

    def end_line(self) -> None:
        """Call this before printing anything else, since events may leave a line unfinished."""
        self._page.end_line()

    def events(self, events: Sequence[Event]) -> None:
        for are_stakes, run in groupby(events, _settles_a_stake):
            if are_stakes:
                self._stakes([event for event in run if isinstance(event, Settled)])
            else:
                for event in run:
                    self._event(event)

    def squeeze(self, event: Event, view: FrenchView, *, paced: bool) -> None:
        if frames := list(squeeze_frames(self._console, self._rules, event, view, paced=paced)):
            self.end_line()
            animate(self._console, frames)

    def question(self, view: FrenchView) -> None:
        """Ask, with the choices on one line if explaining them would push the cards away."""
        page = self._page
        if view.hands:
            cards = [hand.cards for hand in view.hands]
            page.show(self._hands(cards, [hand.holder for hand in view.hands]))
        question = tell_question(view, self.narrator)
        offers = list(tell_choices(view, self._rules))
        terms = self._new_terms(" ".join([question, *(offer.meaning for offer in offers)]))
        choices = [(Text(f"  {_as_typed(offer)}", "bold"), offer.meaning) for offer in offers]
        in_full: list[RenderableType] = [
            Text(question, "bold"),
            columns(choices, "", ""),
            *(Text(f"  ({FRENCH_TERMS[term]})", "dim") for term in terms),
        ]
        status = self._status(view)
        if not page.has_room_for(*in_full, *status):
            page.show(Text(question, "bold"), Text(f"  {' | '.join(map(_in_brief, offers))}"))
            return
        if page.has_room_for(Text(), *in_full, *status):
            page.show(Text())
        page.show(*in_full)
        self._explained.update(terms)

    def status(self, view: FrenchView) -> None:
        self._page.show(*self._status(view))
        self._page.turn_over()

    def roads(self, shoe: int) -> None:
        outcomes = self._outcomes_of_shoe(shoe)
        if not outcomes:
            self._console.print("No coup of this shoe has been played yet.")
        for place, results in enumerate(outcomes.values()):
            title = f"Shoe {shoe}. P is a win for {self.narrator.hand_name(place)}."
            self._console.print(title, style="bold")
            if len(outcomes) == 1:
                boards.show_whole(self._console, Roads.of(results))
            else:
                self._console.print(*boards.draw_strip(self._console, Roads.of(results)), sep="\n")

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
        self._page.show(Text("At the table:"), columns(rows, "", "", ""))
        self._explain(" ".join(place for _, place, _ in rows))

    def _status(self, view: FrenchView) -> list[Text]:
        parts = [Text(f"Balance {view.balance:,}", "bold")]
        if view.your_chips_down:
            parts.append(Text(f"On the table {view.your_chips_down:,}"))
        if view.shoes.in_play:
            parts.append(
                Text(f"Shoe {view.shoes.number}, {counted(view.shoes.cards_left, 'card')} left")
            )
        lines = [Text(" | ").join(parts)]
        if view.balance < self._rules.min_bank and view.allows(TakeChips):
            lines.append(Text("You are short of chips. Type chips for more.", "yellow"))
        return lines

    def _stakes(self, settled: Sequence[Settled]) -> None:
        """Other punters' results share a line, so that a full table fits the screen."""
        others = []
        for seat, run in groupby(settled, lambda event: event.seat):
            bets = [event.settlement for event in run]
            net = sum((bet.net for bet in bets), ZERO)
            if seat == self.narrator.you:
                self._tell(self.narrator.tell_stakes(seat, bets), net_style(net))
            else:
                others.append(f"{self.narrator.name(seat)} {f'{net:+,}' if net else 'even'}")
        if others:
            self._tell(f"{', '.join(others)}.")

    def _event(self, event: Event) -> None:
        style = ""
        match event:
            case ShoeOpened():
                self._tell(tell_new_shoe(event.shoe, None, self._rules), "yellow")
            case ShoeRetired():
                self._tell(tell_retired_shoe(event.shoe, event.coups, early=event.early), "yellow")
            case CardsDealt():
                self._page.turn_over()
                title = Text(f"Coup {event.number}", "bold")
                self._page.show(Rule(title, align="left", style="dim"))
                self._explain("coup")
                event = self._tell_many_refunds(event)
            case Showdown():
                self.narrator = Narrator(
                    self._rules, {**self.narrator.names, **event.names}, self.narrator.you
                )
                self._showdown(event)
                style = "bold"
            case Settled(seat, settlement) if seat == self.narrator.you:
                style = net_style(settlement.net)
            case Answered(seat, choice=Choice.DECLINE, skipped=True) if (
                seat == self.narrator.you and not self.leaving
            ):
                self._tell(
                    "You are passed over, as there is nothing here that you can afford.", "dim"
                )
        for sentence in self.narrator.tell(event):
            self._tell(sentence, style)

    def _tell_many_refunds(self, event: CardsDealt) -> CardsDealt:
        """List others' refunds together if they are many, and give what is left to tell."""
        you = self.narrator.you
        others = [
            f"{self.narrator.name(seat)} {amount:,}"
            for seat, amount in event.returned.items()
            if seat != you
        ]
        if len(others) <= _MOST_REFUNDS_TOLD_SINGLY:
            return event
        self._tell(f"These stakes go back: {', '.join(others)}.")
        yours = {seat: amount for seat, amount in event.returned.items() if seat == you}
        return replace(event, returned=yours)

    def _showdown(self, event: Showdown) -> None:
        hands = self._hands([*(each.cards for each in event.tableaux), event.banker])
        # Banque's three hands leave no room for a road.
        if self._rules.game == BANQUE:
            self._page.show(hands)
            return
        (outcomes,) = self._outcomes_of_shoe(event.shoe).values()
        roads = Roads.of(outcomes[: event.number])
        self._page.show(*boards.draw_beside_hands(self._console, hands, roads))

    def _hands(
        self, hands: Sequence[Sequence[Card | None]], holders: Sequence[int | None] = ()
    ) -> Text:
        titles = [name.upper() for name in (*self._rules.tableaux, "banker")]
        for place, holder in enumerate(holders):
            titles[place] += f" ({self.narrator.name(holder) if holder else 'croupier'})"
        colors = [COLORS[Winner.PLAYER]] * (len(hands) - 1) + [COLORS[Winner.BANKER]]
        return draw_hands(self._console, *zip(titles, colors, hands, strict=True))

    def _tell(self, text: str, style: str = "") -> None:
        self._page.tell(Text(text, style))
        self._explain(text)

    def _explain(self, text: str) -> None:
        for term in self._new_terms(text):
            self._explained.add(term)
            self._page.tell(Text(f"  ({FRENCH_TERMS[term]})", "dim"))

    def _new_terms(self, text: str) -> list[str]:
        return [term for term in terms_in(text) if term not in self._explained]


def _as_typed(offer: Offer) -> str:
    return offer.choice if offer.least == offer.most else f"{offer.choice} N"


def _in_brief(offer: Offer) -> str:
    if offer.least is None:
        return offer.choice
    if offer.least == offer.most:
        return f"{offer.choice} {offer.least:,}"
    return f"{offer.choice} {offer.least:,}-{offer.most:,}"


def _settles_a_stake(event: Event) -> bool:
    return isinstance(event, Settled) and event.settlement.bet != BANK
