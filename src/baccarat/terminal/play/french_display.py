"""Shows a French table to the one who sits at it, and explains each term when it first comes up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from rich.console import Console, RenderableType
from rich.text import Text

from baccarat.game.cards import Card
from baccarat.game.money import ZERO
from baccarat.game.names import BANK, BANQUE
from baccarat.game.roads.marks import LETTERS, Outcome
from baccarat.game.roads.scoreboards import Roads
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
from baccarat.terminal.widgets.cards import HAND_TITLES, draw_hands
from baccarat.terminal.widgets.coups import draw_title
from baccarat.terminal.widgets.fitting import Page
from baccarat.text.counts import n_cards
from baccarat.text.message import Message, figure, paragraph, series
from baccarat.text.reading import say
from baccarat.text.typed_words import TYPED
from baccarat.wording.french_narration import Narrator
from baccarat.wording.french_questions import Offer, tell_choices, tell_question
from baccarat.wording.glossary import FRENCH_TERMS, terms_in
from baccarat.wording.narration import tell_new_shoe, tell_retired_shoe

_MOST_REFUNDS_TOLD_SINGLY = 2
# What a seat has on the table, in the list of seats.
_CHIPS_DOWN = {
    Choice.BANK: Message("bank {amount}"),
    Choice.BID: Message("bid {amount}"),
    Choice.STAKE: Message("stake {amount}"),
    Choice.CHEVAL: Message("cheval {amount}"),
    Choice.AVEC: Message("avec {amount}"),
    Choice.BANCO: Message("banco {amount}"),
}
_PLACES_AT_BANQUE = {
    None: Message("the chair", terms=["chair"]),
    # Translators: the side of the table that a player sits on.
    0: Message("right"),
    1: Message("left"),
}


class FrenchDisplay:
    """Prints a French table's events and questions, keeping each coup on one screen."""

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
        """Note who sits where. A name outlasts its seat, as an event may still speak of it."""
        names = {**self.narrator.names, **view.names}
        self.narrator = Narrator(self._rules, names, view.your_seat or self.narrator.you)

    def announce(self, sentence: Message, style: str = "") -> None:
        """Print a sentence, and end its line."""
        self._tell(sentence, style)
        self.end_line()

    def end_line(self) -> None:
        """Finish any line that events have left open. Call it before printing anything else."""
        self._page.end_line()

    def events(self, events: Sequence[Event]) -> None:
        """Tell these events, with the cards of any showdown."""
        for are_stakes, run in groupby(events, _settles_a_stake):
            if are_stakes:
                self._stakes([event for event in run if isinstance(event, Settled)])
            else:
                for event in run:
                    self._event(event)

    def squeeze(self, event: Event, view: FrenchView, *, paced: bool) -> None:
        """Let the player turn any cards that this event gives them."""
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
        terms = self._new_terms(terms_in(paragraph(question, *(offer.meaning for offer in offers))))
        choices = [(Text(f"  {_as_typed(offer)}", "bold"), offer.meaning) for offer in offers]
        asked = Text(say(question), "bold")
        in_full: list[RenderableType] = [
            asked,
            columns(choices),
            *map(_explanation, terms),
        ]
        status = self._status(view)
        if not page.has_room_for(*in_full, *status):
            page.show(asked, Text(f"  {' | '.join(map(_in_brief, offers))}"))
            return
        if page.has_room_for(Text(), *in_full, *status):
            page.show(Text())
        page.show(*in_full)
        self._explained.update(terms)

    def status(self, view: FrenchView) -> None:
        """Print the balance and the state of the shoe, and start a new page."""
        self._page.show(*self._status(view))
        self._page.turn_over()

    def roads(self, shoe: int) -> None:
        """Print a shoe's scoreboards, for each hand that plays against the bank."""
        outcomes = self._outcomes_of_shoe(shoe)
        if not outcomes:
            self._console.print(Message("No coup of this shoe has been played yet."))
        for place, results in enumerate(outcomes.values()):
            letter, hand = LETTERS[Winner.PLAYER], self.narrator.hand_name(place)
            title = Message(
                "Shoe {shoe:d}. {letter} is a win for {hand}.", shoe=shoe, letter=letter, hand=hand
            )
            self._console.print(title, style="bold")
            if len(outcomes) == 1:
                boards.show_whole(self._console, Roads.of(results))
            else:
                self._console.print(*boards.draw_strip(self._console, Roads.of(results)), sep="\n")

    def seats(self, view: FrenchView) -> None:
        """Print who sits where, and what each has on the table."""
        bidding = view.asked is not None and view.asked.question is Question.BID
        down = {
            call.seat: Message(_CHIPS_DOWN[call.choice], amount=call.amount) for call in view.calls
        }
        if view.bank:
            label = _CHIPS_DOWN[Choice.BID if bidding else Choice.BANK]
            down[view.bank.seat] = Message(label, amount=view.bank.amount)
        if self._rules.game == BANQUE:
            places = {seat.number: _PLACES_AT_BANQUE[seat.tableau] for seat in view.seats}
        else:
            numbers = sorted(seat.number for seat in view.seats)
            places = {number: Message("seat {number}", number=number) for number in numbers}
        rows = [
            (f"  {say(self.narrator.name(seat))}", place, down.get(seat, ""))
            for seat, place in places.items()
        ]
        self._page.show(Text(say("At the table:")), columns(rows))
        self._explain(terms_in(series(places.values())))

    def _status(self, view: FrenchView) -> list[Text]:
        parts = [Text(say("Balance {amount}", amount=view.balance), "bold")]
        if view.your_chips_down:
            parts.append(Text(say("On the table {amount}", amount=view.your_chips_down)))
        if view.shoes.in_play:
            number, cards = view.shoes.number, n_cards(view.shoes.cards_left)
            parts.append(Text(say("Shoe {number:d}, {cards} left", number=number, cards=cards)))
        lines = [Text(" | ").join(parts)]
        if view.balance < self._rules.min_bank and view.allows(TakeChips):
            lines.append(Text(say("You are short of chips. Type chips for more."), "yellow"))
        return lines

    def _stakes(self, settled: Sequence[Settled]) -> None:
        """Other punters' results share a line, so that a full table fits the screen."""
        others = []
        for seat, run in groupby(settled, lambda event: event.seat):
            bets = [event.settlement for event in run]
            net = sum((bet.net for bet in bets), ZERO)
            name = self.narrator.name(seat)
            if seat == self.narrator.you:
                self._tell(self.narrator.tell_your_stakes(bets), net_style(net))
            elif net:
                others.append(Message("{name} {net:+,}", name=name, net=net))
            else:
                # Translators: a player who has neither won nor lost.
                others.append(Message("{name} even", name=name))
        if others:
            self._tell(Message("{words}.", words=series(others)))

    def _event(self, event: Event) -> None:
        style = ""
        match event:
            case ShoeOpened():
                self._tell(tell_new_shoe(event.shoe, None, self._rules), "yellow")
            case ShoeRetired():
                self._tell(tell_retired_shoe(event.shoe, event.coups, early=event.early), "yellow")
            case CardsDealt():
                self._page.turn_over()
                self._page.show(draw_title(Message("Coup {number:d}", number=event.number)))
                self._explain(["coup"])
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
                    Message("You are passed over, as there is nothing here that you can afford."),
                    "dim",
                )
        for sentence in self.narrator.tell(event):
            self._tell(sentence, style)

    def _tell_many_refunds(self, event: CardsDealt) -> CardsDealt:
        """List others' refunds together if they are many, and give what is left to tell."""
        you = self.narrator.you
        others = [
            Message("{name} {amount}", name=self.narrator.name(seat), amount=amount)
            for seat, amount in event.returned.items()
            if seat != you
        ]
        if len(others) <= _MOST_REFUNDS_TOLD_SINGLY:
            return event
        self._tell(Message("These stakes go back: {stakes}.", stakes=series(others)))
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
        titles = [HAND_TITLES[name] for name in (*self._rules.tableaux, "bank")]
        for place, holder in enumerate(holders):
            name = self.narrator.name(holder) if holder else Message("croupier")
            titles[place] = Message("{hand} ({name})", hand=titles[place], name=name)
        colors = [COLORS[Winner.PLAYER]] * (len(hands) - 1) + [COLORS[Winner.BANKER]]
        return draw_hands(self._console, *zip(titles, colors, hands, strict=True))

    def _tell(self, sentence: Message, style: str = "") -> None:
        self._page.tell(Text(say(sentence), style))
        self._explain(terms_in(sentence))

    def _explain(self, terms: Sequence[str]) -> None:
        for term in self._new_terms(terms):
            self._explained.add(term)
            self._page.tell(_explanation(term))

    def _new_terms(self, terms: Sequence[str]) -> list[str]:
        return [term for term in terms if term not in self._explained]


def _explanation(term: str) -> Text:
    return Text("  " + say("({words})", words=FRENCH_TERMS[term]), "dim")


def _as_typed(offer: Offer) -> str:
    return say(TYPED[offer.choice]) + ("" if offer.least == offer.most else " N")


def _in_brief(offer: Offer) -> str:
    if offer.least is None:
        return say(TYPED[offer.choice])
    amounts = [offer.least] if offer.least == offer.most else [offer.least, offer.most]
    return f"{say(TYPED[offer.choice])} {'-'.join(say(figure(each)) for each in amounts)}"


def _settles_a_stake(event: Event) -> bool:
    return isinstance(event, Settled) and event.settlement.bet != BANK
