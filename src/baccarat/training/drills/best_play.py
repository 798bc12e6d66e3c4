"""Drawing or standing at chemin de fer, as the solved game does."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from baccarat.analysis.solver.chemin_de_fer import solution_for
from baccarat.game.cards import Card
from baccarat.game.coup import total_of
from baccarat.game.drawing import Side, guided_banker_must_draw, punter_must_draw
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.french import FrenchRules
from baccarat.training.drills.third_cards import DRAW_OR_STAND
from baccarat.training.questions import Problem, Solution, Step, shown
from baccarat.training.stacking import card_worth, cards_making
from baccarat.wording.narration import rank_name
from baccarat.wording.rule_chart import CELLS, cells_of_hands

BEST_PLAY_CASE = "best/"

_FACE_DOWN = (None, None)
_CLOSE = Fraction(1, 100)


def cases(rules: AnyRules) -> dict[str, str]:
    assert isinstance(rules, FrenchRules)
    solution_for(rules)  # The slow part, done once and early.
    return {
        BEST_PLAY_CASE + name: cell.in_words("Punter")
        for name, cell in CELLS.items()
        if not cell.is_natural
    }


def exercise(case: str, rules: AnyRules, random: Random) -> list[Step]:
    assert isinstance(rules, FrenchRules)
    cell = CELLS[case.removeprefix(BEST_PLAY_CASE)]
    cards = cards_making(cell.total, random)
    if cell.side is Side.PLAYER:
        return [ask_the_punter(rules, cards, case)]
    return [
        ask_the_banker(
            rules, cards, None if cell.third is None else card_worth(cell.third, random), case
        )
    ]


def ask_the_punter(rules: FrenchRules, cards: Sequence[Card], case: str | None = None) -> Step:
    question = Problem(
        hands=shown(punter=cards, banker=_FACE_DOWN),
        prompt="You are the punter. Draw or stand?",
        options=DRAW_OR_STAND,
    )
    cells, total = cells_of_hands(cards, ()), total_of(cards)
    if (must := punter_must_draw(total)) is not None:
        return Step(question, _forced(f"On {total} the punter", cells, draws=must), case)
    play = solution_for(rules).punter_play((cards[0].value, cards[1].value))
    return Step(question, _best(cards, *play, cells), case)


def ask_the_banker(
    rules: FrenchRules, cards: Sequence[Card], third: Card | None, case: str | None = None
) -> Step:
    punter = (*_FACE_DOWN, *filter(None, [third]))
    played = "drawn" if third else "stood"
    question = Problem(
        hands=shown(punter=punter, banker=cards),
        prompt=f"You are the banker, and the punter has {played}. Draw or stand?",
        options=DRAW_OR_STAND,
    )
    cells, value = cells_of_hands(punter, cards), third.value if third else None
    custom = guided_banker_must_draw(total_of(cards), value)
    if rules.guided and custom is not None:
        return Step(question, _forced("At this table the banker", cells, draws=custom), case)
    draws, worth = solution_for(rules).banker_play((cards[0].value, cards[1].value), value)
    exception = (
        ()
        if custom in (None, draws)
        else ("With these two cards, best play departs from the customary table.",)
    )
    return Step(question, _best(cards, draws, worth, cells, exception), case)


def _forced(who: str, cells: tuple[str, ...], *, draws: bool) -> Solution:
    play = "draw" if draws else "stand"
    return Solution(
        right=(play[0],), reasons=(f"{who} has no choice, and must {play}.",), cells=cells
    )


def _best(
    cards: Sequence[Card],
    draws: Fraction,
    worth: tuple[Fraction, Fraction],
    cells: tuple[str, ...],
    more: tuple[str, ...] = (),
) -> Solution:
    standing, drawing = worth
    reasons = [
        f"With {rank_name(cards[0])} and {rank_name(cards[1])}, each 100 at stake comes on average "
        f"to {float(100 * standing):+.1f} by standing and {float(100 * drawing):+.1f} by drawing."
    ]
    if 0 < draws < 1:
        reasons.append(
            f"Best play mixes the two, and draws {float(draws):.0%} of the time, so that the other "
            "side cannot guess."
        )
    elif abs(standing - drawing) < _CLOSE:
        reasons.append("It is close, and other cards with the same total can tip it.")
    right = ("d",) * (draws > 0) + ("s",) * (draws < 1)
    return Solution(right=right, reasons=(*reasons, *more), cells=cells)
