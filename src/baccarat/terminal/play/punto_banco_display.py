"""Shows a punto banco table to the one who sits at it: its events, its roads and its shoe."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from rich.console import Console, Group
from rich.rule import Rule
from rich.text import Text

from baccarat.game.bet_titles import bet_word
from baccarat.game.money import ZERO
from baccarat.game.roads.marks import LETTERS
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Settlement
from baccarat.table.actions import PlaceBets
from baccarat.table.events import (
    ChipsTaken,
    CoupDealt,
    CutCardOut,
    Event,
    Settled,
    ShoeOpened,
    ShoeRetired,
)
from baccarat.table.punto_banco.views import PuntoBancoView
from baccarat.table.shoes import ShoesView
from baccarat.terminal.console import COLORS, signed
from baccarat.terminal.widgets import roads as boards
from baccarat.terminal.widgets.coups import animate_coup, draw_coup, draw_settlement, draw_title
from baccarat.terminal.widgets.fitting import fits
from baccarat.terminal.widgets.pauses import pause, typing_hidden
from baccarat.terminal.widgets.styled_blanks import with_styled_blanks
from baccarat.text.counts import n_cards
from baccarat.text.message import Message
from baccarat.text.reading import say
from baccarat.wording import narration

# A coup with a few bets, two bands of roads, the status and the prompt.
_LINES_FOR_TWO_BANDS = 34
_SECONDS_BEFORE_A_REDEAL = 1.5


class PuntoBancoDisplay:
    """Draws each round, in as much detail as the screen has room for."""

    def __init__(self, console: Console, rules: Rules) -> None:
        self._console = console
        self._rules = rules

    def coups(
        self, events: Sequence[Event], *, paced: bool = False, squeezed: Collection[Winner] = ()
    ) -> None:
        """Show a round as far as its last coup's cards. `outcome` shows the rest."""
        console = self._console
        coups = _by_coup(events)
        for number, (dealt, after) in enumerate(coups, 1):
            if dealt.redeal and paced:
                with typing_hidden():
                    pause(_SECONDS_BEFORE_A_REDEAL)
            title = self._title(dealt)
            animate_coup(console, title, dealt.coup, paced=paced, squeezed=squeezed)
            console.print(Group(title, draw_coup(console, dealt.coup)))
            if number < len(coups):
                console.print(Group(*self._results(dealt, after)))

    def results(self, events: Sequence[Event]) -> None:
        """Show what followed a round's last coup, with no roads."""
        self._console.print(Group(*self._results(*_by_coup(events)[-1])))

    def outcome(
        self, events: Sequence[Event], view: PuntoBancoView, status: Sequence[Text]
    ) -> None:
        """Show the last coup's results, the roads and the status, as fully as the screen allows."""
        console = self._console
        dealt, after = _by_coup(events)[-1]
        above = Group(self._title(dealt), draw_coup(console, dealt.coup))
        layouts = list(self._layouts(dealt, after, view))
        fitting = (each for each in layouts if fits(console, [above, *each, *status]))
        console.print(Group(*next(fitting, layouts[-1]), *status))

    def notices(self, events: Sequence[Event]) -> list[Text]:
        """Give a line for each of these events that is about the shoe or new chips."""
        return [notice for event in events if (notice := self._notice(event))]

    def status(self, view: PuntoBancoView, played: Sequence[Event] = ()) -> list[Text]:
        """Give the balance, the state of the shoe, and the net of a round just `played`."""
        balance = Text.assemble((say("Balance {amount}", amount=view.balance), "bold"))
        # A redeal can push a win off the screen, so the whole round's net is given here.
        if nets := [each.net for each in _settlements(played)]:
            balance += Text.assemble(" (", signed(sum(nets, ZERO)), ")")
        lines = [Text(" | ").join([balance, Text(self._place(view.shoes)), _tally(view)])]
        if not view.allows(PlaceBets):
            lines.append(Text(say("You cannot cover a bet. Type chips for more."), "yellow"))
        return lines

    def _layouts(
        self, dealt: CoupDealt, after: Sequence[Event], view: PuntoBancoView
    ) -> Iterator[list[Text]]:
        """Give the results and the roads, from the fullest form to the shortest."""
        console, roads = self._console, Roads.of(view.board)
        results = self._results(dealt, after)
        brief_results = [*_nets(after), *self.notices(after)]
        strip = boards.draw_strip(console, roads)
        if view.shoes.in_play or self._rules.shuffle_every_coup:
            footer = boards.draw_ask_the_road(console, roads)
        else:
            # Translators: the tally is each result's letter and count, as in "B 38 P 33 T 9".
            ended = Message("Shoe {number} ended {tally}")
            number = Text(str(view.shoes.number))
            footer = [with_styled_blanks(ended, number=number, tally=_tally(view))]
        if console.is_terminal and console.height >= _LINES_FOR_TWO_BANDS:
            yield [*results, Text(), *boards.draw_latest(console, roads), *footer]
        yield [*results, Text(), *strip, *footer]
        yield [*results, *strip, *footer]
        yield [*results, *strip]
        yield [*brief_results, *strip, *footer]
        yield [*brief_results, *strip]
        _titles, *untitled_strip = strip
        yield [*brief_results, *untitled_strip]

    def _results(self, dealt: CoupDealt, after: Sequence[Event]) -> list[Text]:
        paid = [draw_settlement(each, dealt.coup, self._rules) for each in _settlements(after)]
        return [*paid, *self.notices(after)]

    def _notice(self, event: Event) -> Text | None:
        rules = self._rules
        match event:
            case CutCardOut():
                return Text(say(narration.CUT_CARD_OUT), "yellow")
            case ChipsTaken(amount=amount):
                return Text(
                    say(
                        "You take {amount} more chips. They do not count as winnings.",
                        amount=amount,
                    )
                )
            # With a shoe to every coup, these two would be all that anyone heard.
            case ShoeOpened() if not rules.shuffle_every_coup:
                shuffled = narration.tell_new_shoe(event.shoe, event.burn_card, rules)
                return Text(say(shuffled), "yellow")
            case ShoeRetired() if not rules.shuffle_every_coup:
                over = narration.tell_retired_shoe(event.shoe, event.coups, early=event.early)
                return Text(say(over), "yellow")
        return None

    def _place(self, shoes: ShoesView) -> str:
        cards = n_cards(shoes.cards_left)
        if self._rules.shuffle_every_coup:
            return say("A fresh shoe, {cards}", cards=cards)
        if shoes.last_coup_next:
            return say("Shoe {number:d}, {cards} left, last coup", number=shoes.number, cards=cards)
        return say("Shoe {number:d}, {cards} left", number=shoes.number, cards=cards)

    def _title(self, dealt: CoupDealt) -> Rule:
        title = narration.coup_title(dealt.shoe, dealt.number, self._rules, redeal=dealt.redeal)
        return draw_title(title)


def _by_coup(events: Sequence[Event]) -> list[tuple[CoupDealt, list[Event]]]:
    """Give each coup of a round, with the events that followed it."""
    coups: list[tuple[CoupDealt, list[Event]]] = []
    for event in events:
        if isinstance(event, CoupDealt):
            coups.append((event, []))
        elif coups:
            coups[-1][1].append(event)
    return coups


def _settlements(events: Sequence[Event]) -> list[Settlement]:
    return [event.settlement for event in events if isinstance(event, Settled)]


def _nets(events: Sequence[Event]) -> list[Text]:
    """Give what each bet won or lost, run together."""
    settled = _settlements(events)
    nets = [Text.assemble(f"{say(bet_word(each.bet))} ", signed(each.net)) for each in settled]
    return [Text(", ").join(nets)] if nets else []


def _tally(view: PuntoBancoView) -> Text:
    wins = Counter(outcome.winner for outcome in view.board)
    return Text(" ").join(
        Text(f"{say(letter)} {wins[winner]}", COLORS[winner]) for winner, letter in LETTERS.items()
    )
