"""Solver against solver through the real tables, set beside the solved value and strategies.

The value alone cannot reveal a wrong mix: against an equilibrium, every mix is worth the same.
So each decision is also tallied, from the cards shown, against the chance that the solver gave it.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import sqrt

from baccarat import Card, Hand, Money
from baccarat.analysis.solver.banque import BanqueSolution, Shown, solve_banque
from baccarat.analysis.solver.chemin_de_fer import CheminSolution, solve_chemin_de_fer
from baccarat.analysis.solver.models import CheminModel
from baccarat.game.commitment import practice_secret
from baccarat.game.names import CHEMIN_DE_FER
from baccarat.game.rules.french import FrenchRules
from baccarat.table.actions import Choice, Choose, Sit
from baccarat.table.french.events import Showdown
from baccarat.table.french.table import FrenchTable
from baccarat.table.french.terms import Question
from baccarat.table.step import World
from baccarat.variants.french.bots import next_action
from baccarat.variants.registry import load_rules, variant_of

COUPS = 300_000
_STAKE, _BANK = Money(10), Money(2000)


@dataclass
class Tally:
    """A sum of independent trials, with the mean and variance that the solver gives it."""

    trials: int = 0
    observed: float = 0
    expected: float = 0
    variance: float = 0

    def add(self, observed: float, expected: float, variance: float) -> None:
        self.trials += 1
        self.observed += observed
        self.expected += expected
        self.variance += variance

    @property
    def standard_errors(self) -> float:
        """How far off it is. A play that is never mixed must be right every time."""
        off = self.observed - self.expected
        return off / sqrt(self.variance) if self.variance else off and float("inf")


def showdowns(rules: FrenchRules, world: World) -> Iterator[Showdown]:
    """Every seat stakes alike, and every hand is played by the computer players' own code."""
    table = variant_of(rules).table.new(rules, world, takes_contributions=False)
    for player in range(1, 2 * len(rules.tableaux) + 1):
        table, _ = table.act(player, Sit("Owl"), world)
    answers = {
        Question.NAME_THE_BANK: (Choice.BANK, _BANK),
        Question.BID: (Choice.BID, _BANK),
        Question.REFILL: (Choice.RETIRE, None),
        Question.GO_ON: (Choice.DEAL, None),
        Question.STAKE: (Choice.STAKE if rules.game == CHEMIN_DE_FER else Choice.CHEVAL, _STAKE),
    }
    while isinstance(table, FrenchTable) and table.asked:
        player = table.players[table.asked.seat]
        if table.asked.question is Question.THIRD_CARD:
            action = next_action(table.view(player, world), rules, "Owl")
            assert action
        elif table.asked.question is Question.BID and table.bank:
            action = Choose(table.turn, Choice.DECLINE)
        else:
            action = Choose(table.turn, *answers[table.asked.question])
        table, effects = table.act(player, action, world)
        yield from (event for event in effects.events if isinstance(event, Showdown))


def play(game: str, coups: int, world: World | None = None) -> dict[str, Tally]:
    rules = load_rules(game)
    assert isinstance(rules, FrenchRules)
    world = world or World(lambda _: Money(10**6), partial(practice_secret, game))
    solution = (
        solve_chemin_de_fer(CheminModel(cagnotte=rules.cagnotte))
        if game == CHEMIN_DE_FER
        else solve_banque(Fraction(1, 2))
    )
    value = float(solution.profile.value(solution.profile.game.punter))
    tallies: dict[str, Tally] = defaultdict(Tally)
    for _, showdown in zip(range(coups), showdowns(rules, world), strict=False):
        signs = [{"player": 1, "tie": 0, "banker": -1}[each.winner] for each in showdown.tableaux]
        net = sum(signs) / len(signs)
        tallies["value to the punters"].add(net, value, (net - value) ** 2)
        hands = [each.cards for each in showdown.tableaux]
        if Hand(showdown.banker).natural or all(Hand(hand).natural for hand in hands):
            continue
        decisions = (
            _chemin_decisions(solution, hands[0], showdown.banker)
            if isinstance(solution, CheminSolution)
            else _banque_decisions(solution, hands, showdown.banker)
        )
        for name, happened, chance in decisions:
            if 0 < chance < 1:
                tallies[name].add(happened, float(chance), float(chance * (1 - chance)))
            else:
                tallies["mistakes where play is never mixed"].add(happened != chance, 0, 0)
    return dict(tallies)


_Decision = tuple[str, bool, Fraction]
_Cards = tuple[Card, ...]


def _chemin_decisions(
    solution: CheminSolution, punter: _Cards, banker: _Cards
) -> Iterator[_Decision]:
    mine, his = (tuple(sorted(card.value for card in hand[:2])) for hand in (punter, banker))
    if mine in solution.punter_draws:
        yield f"punter draws on {mine}", len(punter) == 3, solution.punter_draws[mine]
    third = punter[2].value if len(punter) == 3 else None
    name = f"banker draws on {his} against {'a stand' if third is None else third}"
    yield name, len(banker) == 3, solution.banker_draws[his, third]


def _banque_decisions(
    solution: BanqueSolution, tableaux: list[_Cards], banker: _Cards
) -> Iterator[_Decision]:
    fives = [side for side, hand in enumerate(tableaux) if Hand(hand[:2]).total == 5]
    drew = tuple(int(len(hand) == 3) for hand in tableaux)
    if len(fives) == 2:
        for plan, chance in solution.plans.items():
            yield f"with two fives, right and left draw {plan}", drew == plan, chance
    for side in fives:
        chance = Fraction(sum(each for plan, each in solution.plans.items() if plan[side]))
        yield f"{('right', 'left')[side]} draws on 5", bool(drew[side]), chance
    right, left = map(_shown, tableaux)
    total = Hand(banker[:2]).total
    name = f"banker draws on {total} against {right}, {left}"
    yield name, len(banker) == 3, solution.banker_play(total, right, left)[0]


def _shown(hand: _Cards) -> Shown:
    return hand[2].value if len(hand) == 3 else "natural" if Hand(hand).natural else "stood"


def main(games: list[str]) -> None:
    for game in games:
        print(f"{game}, {COUPS:,} coups")
        for name, tally in sorted(play(game, COUPS).items()):
            print(
                f"  {name:48} {tally.observed / tally.trials:+.4f} in {tally.trials:7,}, "
                f"solved {tally.expected / tally.trials:+.4f}: {tally.standard_errors:+.1f} s.e."
            )


if __name__ == "__main__":
    main(sys.argv[1:] or ["chemin-de-fer", "banque"])
