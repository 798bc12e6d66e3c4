"""One action in progress: its effects so far, and the balances that follow from them."""

from dataclasses import dataclass, field

from baccarat.game.money import Money
from baccarat.table.events import Event
from baccarat.table.interface import Effects, World
from baccarat.table.transfers import Fund, PlayerId, Reason, Transfer


@dataclass
class Step:
    world: World
    effects: Effects = field(default_factory=Effects)

    def tell(self, event: Event) -> None:
        self.effects.events.append(event)

    def move(
        self, source: PlayerId | Fund, target: PlayerId | Fund, amount: Money, reason: Reason
    ) -> None:
        if amount:
            self.effects.transfers.append(Transfer(source, target, amount, reason))

    def balance(self, player: PlayerId) -> Money:
        """A seat that this action has just paid can afford the next question."""
        balance = self.world.balance(player)
        for transfer in self.effects.transfers:
            balance += transfer.amount * ((transfer.target == player) - (transfer.source == player))
        return balance
