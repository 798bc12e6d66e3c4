"""Puts the best play into words."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from baccarat.game.names import BANQUE
from baccarat.game.rules.french import FrenchRules
from baccarat.table.actions import Choice
from baccarat.table.french.views import FrenchView
from baccarat.variants.french.advice import Advice


def tell_advice(
    advice: Advice, view: FrenchView, rules: FrenchRules, word: Callable[[Choice], str] = str
) -> Iterator[str]:
    best = word(advice.best)
    if not advice.worth:
        yield f"The rules leave no choice: {best}."
        return
    if view.to_play is None:
        yield from _on_money(advice, view, rules, best)
        return
    jointly = rules.game == BANQUE and view.to_play != len(rules.tableaux)
    lead = "The tableaux' solved plan" if jointly else "Best"
    if advice.mix is None:
        yield f"{lead}: {best}."
    else:
        coin = "The coin that they share" if jointly else "A coin"
        yield (
            f"{lead}: draw {float(advice.mix):.0%} of the time, so as not to be read. "
            f"{coin} says: {best}."
        )
    worth = ", ".join(
        f"{word(choice)} {_per_hundred(each)}" for choice, each in advice.worth.items()
    )
    whose = " on both tableaux" if jointly else ""
    yield f"On average, for each 100 at stake{whose}: {worth}."
    better = max(advice.worth, key=advice.worth.__getitem__)
    if advice.worth[better] > advice.worth[advice.best]:
        yield f"That plan is fixed before the deal. On the cards showing, {word(better)} is better."


def caution_about(advice: Advice, view: FrenchView) -> str | None:
    """For advice on money that loses on average. A front end says it the first time only."""
    if view.to_play is not None or advice.worth.get(advice.best, 0) >= 0:
        return None
    return "Betting loses a little on average, even with perfect play. Only passing is free."


def _on_money(advice: Advice, view: FrenchView, rules: FrenchRules, best: str) -> Iterator[str]:
    worth, legal = advice.worth[advice.best], view.choices[advice.best]
    yield f"To play: {best}. On average that makes {_per_hundred(worth)} for each 100 at stake."
    if worth < 0 and legal.least != legal.most:
        yield f"The smallest amount, {legal.least:,}, costs the least."
    if rules.game == BANQUE:
        yield "That is with equal stakes on the two tableaux. The lighter side does better."


def _per_hundred(worth: Fraction) -> str:
    return f"{float(100 * worth):+.2f}" if worth else "0"
