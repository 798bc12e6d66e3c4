"""A French table with its balances in memory and its cards stacked. Player n takes seat n."""

from collections import Counter
from dataclasses import replace

from baccarat import Money, Shoe
from baccarat.game.cards import read_cards
from baccarat.game.commitment import practice_secret
from baccarat.table.actions import Choice, Choose, Sit
from baccarat.table.step import World
from baccarat.variants.registry import load_rules, variant_of
from tests.table.sitting import Sitting, of_kind


class FrenchSitting(Sitting):
    def __init__(self, game, *coups, seats=4, chips=1000, spare_cards=40, **settings):
        self.cents = Counter(dict.fromkeys(range(1, 13), Money(chips).cents))
        cards = read_cards(" ".join(coups) + " K" * spare_cards)
        self.world = World(
            self.balance, lambda number: practice_secret("test", number), lambda *_: Shoe(cards)
        )
        rules = replace(load_rules(game), **settings)
        self.table = variant_of(rules).table.new(rules, self.world, takes_contributions=True)
        self.events = []
        for player in range(1, seats + 1):
            self.act(Sit(f"Guest {player}"), player)

    def play(self, script):
        """Such as "1 bank 100, 2 stake 30, 3 no": each must be the seat that is being asked."""
        self.events = []
        for move in script.split(","):
            player, choice, *amount = move.split()
            action = Choose(self.table.turn, Choice(choice), *map(Money, amount))
            self.events += self.act(action, int(player))
        return self

    @property
    def asked(self):
        asked = self.table.asked
        return asked and f"{asked.seat} {asked.question}"

    @property
    def choices(self):
        return list(self.view(self.table.asked.seat).choices)

    def balances(self, count=4):
        return [str(self.balance(player)).removesuffix(".00") for player in range(1, count + 1)]

    def told(self, kind):
        return of_kind(kind, self.events)

    def cards_seen_by(self, player):
        hands = self.view(player).hands
        return [" ".join(str(card or "?") for card in hand.cards) for hand in hands]
