"""The best play at a French table, from one seat's view. Hints and computer players both use it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from baccarat.game.coup import Hand, third_value_of, total_of
from baccarat.game.names import CHEMIN_DE_FER
from baccarat.game.rules.french import FrenchRules
from baccarat.table.actions import Choice
from baccarat.table.french.terms import Question, staked_on
from baccarat.table.french.views import FrenchView, HandView

if TYPE_CHECKING:
    from baccarat.analysis.solver.banque import BanqueSolution, Shown
    from baccarat.analysis.solver.chemin_de_fer import CheminSolution

_PLAYS = (Choice.STAND, Choice.DRAW)
_PUNTING = (Choice.STAKE, Choice.CHEVAL, Choice.AVEC, Choice.BANCO)


@dataclass(frozen=True)
class Advice:
    best: Choice
    worth: dict[Choice, Fraction]
    """Of each legal choice, for each chip at stake. Empty where the rules leave no choice."""
    mix: Fraction | None = None
    """How often to draw, where best play varies. The view's coin then picks `best`."""


def advise(view: FrenchView, rules: FrenchRules) -> Advice:
    """Find the best play for the seat that is being asked."""
    # Imported here since they load NumPy, which a game of punto banco does without.
    from baccarat.analysis.solver.banque import solve_banque
    from baccarat.analysis.solver.chemin_de_fer import solution_for

    assert view.asked
    is_chemin = rules.game == CHEMIN_DE_FER
    if view.asked.question is not Question.THIRD_CARD:
        solution = solution_for(rules) if is_chemin else solve_banque(Fraction(1, 2))
        return _on_money(view, rules, solution)
    # Solved before looking at the cards, so that the time taken says nothing of them.
    if is_chemin:
        return _at_chemin_de_fer(view, solution_for(rules))
    on_right, on_left = (staked_on(view.stakes, tableau).cents for tableau in (0, 1))
    return _at_banque(view, solve_banque(Fraction(on_right, on_right + on_left)))


def _on_money(
    view: FrenchView, rules: FrenchRules, solution: "CheminSolution | BanqueSolution"
) -> Advice:
    to_punters = solution.profile.value(solution.profile.game.punter)
    to_banker = -to_punters - rules.cagnotte * solution.banker_winnings
    worth = {
        choice: Fraction(0)
        if choice is view.default
        else to_punters
        if choice in _PUNTING
        else to_banker
        for choice in view.choices
    }
    # Whoever asks wants to play. Of choices that cost the same a chip, the first risks the least.
    playing = [choice for choice in worth if choice is not view.default]
    return Advice(next(iter(playing or worth)), worth)


def _at_chemin_de_fer(view: FrenchView, solution: "CheminSolution") -> Advice:
    if len(view.choices) == 1:
        return _forced(view)
    punter, banker = view.hands
    if view.to_play == 0:
        return _mixed(view, *solution.punter_play(_values(punter)))
    return _mixed(view, *solution.banker_play(_values(banker), third_value_of(punter.cards)))


def _at_banque(view: FrenchView, solution: "BanqueSolution") -> Advice:
    if len(view.choices) == 1:
        return _forced(view)
    assert view.coin is not None
    assert view.to_play is not None
    right, left, banker = view.hands
    if view.hands[view.to_play] is banker:
        total = total_of(banker.seen)
        return _mixed(view, *solution.banker_play(total, _shown(right), _shown(left)))
    plan, side = solution.plan(view.coin), view.to_play
    draws = Fraction(sum(chance for each, chance in solution.plans.items() if each[side]))
    other = view.hands[1 - side]
    by_play = solution.worth_of_five(side, plan, _shown(other) if other.played else None)
    worth = dict(zip(_PLAYS, by_play, strict=True))
    return Advice(_PLAYS[plan[side]], worth, draws if 0 < draws < 1 else None)


def _forced(view: FrenchView) -> Advice:
    return Advice(next(iter(view.choices)), {})


def _mixed(view: FrenchView, draws: Fraction, worth: tuple[Fraction, Fraction]) -> Advice:
    assert view.coin is not None
    by_play = dict(zip(_PLAYS, worth, strict=True))
    return Advice(_PLAYS[view.coin < draws], by_play, draws if 0 < draws < 1 else None)


def _values(hand: HandView) -> tuple[int, int]:
    first, second = hand.seen
    return first.value, second.value


def _shown(tableau: HandView) -> "Shown":
    if (third := third_value_of(tableau.cards)) is not None:
        return third
    return "natural" if Hand(tableau.seen).natural else "stood"
