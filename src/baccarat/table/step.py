"""One action in progress, and the world outside that it draws on."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial

from baccarat.game.commitment import SECRET_BYTES, HashStream, practice_secret
from baccarat.game.money import Money
from baccarat.game.rules.base import AnyRules
from baccarat.game.shoe import Shoe
from baccarat.table.events import Event
from baccarat.table.transfers import Holder, PlayerId, Reason, Transfer


@lru_cache(maxsize=1024)
def committed_shoe(rules: AnyRules, secret: str, contributions: tuple[str, ...]) -> Shoe:
    """Shuffle the shoe that a secret stands for. It is shared, so deal from a copy."""
    return rules.new_shoe(HashStream(secret, contributions))


@dataclass(frozen=True)
class World:
    """Balances and chance, which a table is handed and never fetches."""

    balance: Callable[[PlayerId], Money]
    secret: Callable[[int], str]
    """The secret for the shoe of this number. It is asked for once."""
    shoe: Callable[[AnyRules, str, tuple[str, ...]], Shoe] = committed_shoe


@dataclass
class Step:
    """What an action has done so far, in order. The house stores all of it or none."""

    world: World
    events: list[Event] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def move(self, source: Holder, target: Holder, amount: Money, reason: Reason) -> None:
        if amount:
            self.transfers.append(Transfer(source, target, amount, reason))

    def balance(self, player: PlayerId) -> Money:
        """Give a balance as this action has left it, so that a win can pay for the next stake."""
        balance = self.world.balance(player)
        for transfer in self.transfers:
            if player in (transfer.source, transfer.target):
                balance += transfer.amount if transfer.target == player else -transfer.amount
        return balance


def secrets_of(seed: str | None) -> Callable[[int], str]:
    """Give the source of a table's secrets: a practice game's seed, or else real chance."""
    if seed is None:
        return lambda _: secrets.token_hex(SECRET_BYTES)
    return partial(practice_secret, seed)
