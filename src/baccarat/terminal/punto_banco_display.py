"""Shows a punto banco table to the one who sits at it: its events, its roads and its shoe."""

from collections import Counter
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from baccarat.game.coup import Coup
from baccarat.game.money import ZERO
from baccarat.game.roads import Roads
from baccarat.game.rules import Rules
from baccarat.game.score import Winner
from baccarat.table.events import (
    ChipsTaken,
    CoupDealt,
    CutCardOut,
    Event,
    Settled,
    ShoeOpened,
    ShoeRetired,
)
from baccarat.table.shoes import ShoesView
from baccarat.table.views import PuntoBancoView
from baccarat.terminal import boards
from baccarat.terminal.coups import show_coup, show_settlement
from baccarat.terminal.pace import pause, typing_hidden
from baccarat.terminal.screen import COLORS, signed
from baccarat.wording import narration
from baccarat.wording.narration import counted

# A coup with a few bets, two bands of roads, the status and the prompt.
_LINES_FOR_TWO_BANDS = 34
_SECONDS_BEFORE_A_REDEAL = 1.5


class PuntoBancoDisplay:
    def __init__(self, console: Console, rules: Rules) -> None:
        self._console = console
        self._rules = rules

    def events(self, events: Sequence[Event], *, paced: bool = False) -> None:
        console, rules = self._console, self._rules
        coup: Coup | None = None
        for event in events:
            match event:
                case CoupDealt(coup=coup):
                    self._coup(event, paced=paced)
                case Settled(settlement=settlement):
                    assert coup
                    show_settlement(console, settlement, coup, rules)
                case CutCardOut():
                    console.print(narration.CUT_CARD_OUT, style="yellow")
                case ChipsTaken(amount=amount):
                    console.print(f"You take {amount:,} more chips. They do not count as winnings.")
                # With a shoe to every coup, these two would be all that anyone heard.
                case ShoeOpened() if not rules.shuffle_every_coup:
                    opened = narration.tell_new_shoe(event.shoe, event.burn_card, rules)
                    console.print(opened, style="yellow")
                case ShoeRetired() if not rules.shuffle_every_coup:
                    over = narration.tell_retired_shoe(event.shoe, event.coups, early=event.early)
                    console.print(over, style="yellow")

    def roads(self, view: PuntoBancoView) -> None:
        self._console.line()
        tall = self._console.is_terminal and self._console.height >= _LINES_FOR_TWO_BANDS
        show = boards.show_latest if tall else boards.show_strip
        roads = Roads.of(view.board)
        show(self._console, roads)
        if view.shoes.in_play or self._rules.shuffle_every_coup:
            boards.show_ask_the_road(self._console, roads)
        else:
            self._console.print(Text.assemble(f"Shoe {view.shoes.number} ended ", _tally(view)))

    def status(self, view: PuntoBancoView, played: Sequence[Event] = ()) -> None:
        balance = Text.assemble((f"Balance {view.balance:,}", "bold"))
        # A redeal can push a win off the screen, so the whole round's net is given here.
        if nets := [event.settlement.net for event in played if isinstance(event, Settled)]:
            balance += Text.assemble(" (", signed(sum(nets, ZERO)), ")")
        parts = [balance, Text(self._place(view.shoes)), _tally(view)]
        self._console.print(Text(" | ").join(parts))

    def _place(self, shoes: ShoesView) -> str:
        if self._rules.shuffle_every_coup:
            return f"A fresh shoe, {counted(shoes.cards_left, 'card')}"
        last = ", last coup" if shoes.last_coup_next else ""
        return f"Shoe {shoes.number}, {counted(shoes.cards_left, 'card')} left{last}"

    def _coup(self, event: CoupDealt, *, paced: bool) -> None:
        if event.redeal and paced:
            with typing_hidden():
                pause(_SECONDS_BEFORE_A_REDEAL)
        title = narration.coup_title(event.shoe, event.number, self._rules, redeal=event.redeal)
        self._console.rule(Text(title, "bold"), align="left", style="dim")
        show_coup(self._console, event.coup, paced=paced)


def _tally(view: PuntoBancoView) -> Text:
    wins = Counter(outcome.winner for outcome in view.board)
    return Text(" ").join(
        Text(f"{winner[0].upper()} {wins[winner]}", COLORS[winner])
        for winner in (Winner.BANKER, Winner.PLAYER, Winner.TIE)
    )
