"""A table with its balances kept in memory, and cards that a test may stack."""

from collections import Counter
from dataclasses import replace

from baccarat import Money, Shoe
from baccarat.game.cards import read_cards
from baccarat.game.commitment import practice_secret
from baccarat.table.actions import PlaceBets, Ready, Sit
from baccarat.table.step import World
from baccarat.variants.registry import variant_of
from tests.samples import PUNTO_BANCO

ANN, BO, CY = 101, 102, 103


class Sitting:
    def __init__(self, *shoes, rules=PUNTO_BANCO, players=(ANN,), chips=100):
        """Each of `shoes` is a list of coups, the last of which ends it."""
        self.cents = Counter(dict.fromkeys((ANN, BO, CY), Money(chips).cents))
        self.world = World(self.balance, lambda number: practice_secret("test", number))
        if shoes:
            stacked = {self.world.secret(n): _stack(coups) for n, coups in enumerate(shoes, 1)}
            self.world = replace(self.world, shoe=lambda rules, secret, mixed: stacked[secret])
        self.table = variant_of(rules).table.new(rules, self.world, takes_contributions=True)
        for player in players:
            self.act(Sit(f"Guest {player}"), player)

    def balance(self, holder=ANN):
        return Money.from_cents(self.cents[holder])

    def view(self, player=ANN):
        return self.table.view(player, self.world)

    def act(self, action, player=ANN):
        return self._keep(*self.table.act(player, action, self.world))

    def time_up(self):
        return self._keep(*self.table.time_up(self.table.turn, self.world))

    def bet(self, player=ANN, /, **stakes):
        named = {name.replace("_", "-").strip("-"): Money(each) for name, each in stakes.items()}
        return self.act(PlaceBets(self.table.turn, named), player)

    def ready(self, player=ANN):
        return self.act(Ready(self.table.turn), player)

    def _keep(self, table, effects):
        self.table = table
        for transfer in effects.transfers:
            self.cents[transfer.source] -= transfer.amount.cents
            self.cents[transfer.target] += transfer.amount.cents
        return effects.events


def _stack(coups):
    cards = read_cards(" ".join(coups))
    return Shoe(cards, cut=len(cards) - len(coups[-1].split()))


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]
