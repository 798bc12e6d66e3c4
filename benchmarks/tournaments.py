"""How often the computer players finish first, against flat bettors and an all-in bettor.

    python benchmarks/tournaments.py [TOURNAMENTS]

Each tournament is played on the real table, under the preset, with its seats drawn by lot.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random

from baccarat.game.money import ZERO, Money
from baccarat.table.actions import PlaceBets, Ready, Sit
from baccarat.table.step import World, secrets_of
from baccarat.table.tournament.events import TournamentEnded
from baccarat.variants.registry import load_rules, variant_of
from baccarat.variants.styles import STYLES

RULES = load_rules("tournament")
COMPUTER = "computer"
STAKES_ON_BANKER = {"flat 100": Money(100), "flat 1,000": Money(1000), "all-in": Money(5000)}
FIELDS = (
    (COMPUTER, COMPUTER, *STAKES_ON_BANKER),
    *((COMPUTER, COMPUTER, COMPUTER, COMPUTER, other) for other in STAKES_ON_BANKER),
    *((COMPUTER, other) for other in STAKES_ON_BANKER),
)


def winners(field: Sequence[str], seed: str) -> list[str]:
    """Play one tournament, and give the kind of each bettor who is first."""
    variant, lot = variant_of(RULES), Random(seed)
    kinds = dict(enumerate(lot.sample(field, len(field)), 1))
    names = dict(enumerate(lot.sample(list(STYLES), len(field)), 1))
    world = World(lambda _: ZERO, secrets_of(seed))
    table = variant.table.new(RULES, world, takes_contributions=False)
    for seat, name in names.items():
        table, _ = table.act(seat, Sit(name), world)
    table, step = table.act(1, Ready(table.turn), world)
    while awaited := table.awaited(world):
        view = table.view(seat := awaited[0], world)
        if kinds[seat] == COMPUTER:
            (bet,) = variant.bot_actions(view, names[seat])
        else:
            bet = PlaceBets(view.turn, {"banker": min(STAKES_ON_BANKER[kinds[seat]], view.balance)})
        table, step = table.act(seat, bet, world)
    (ended,) = (event for event in step.events if isinstance(event, TournamentEnded))
    return [kinds[each.seat] for each in ended.standings if each.place == 1]


def main(count: int) -> None:
    for field in FIELDS:
        wins = dict.fromkeys(field, 0.0)
        for number in range(count):
            for kind in (first := winners(field, f"{field} {number}")):
                wins[kind] += 1 / len(first)
        shares = []
        for kind, seats in Counter(field).items():
            share = wins[kind] / count
            margin = 1.96 * sqrt(share * (1 - share) / count)
            shares.append(f"{seats} x {kind}: {share / seats:.1%} ± {margin / seats:.1%}")
        print(*shares, sep="   ", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4000)
