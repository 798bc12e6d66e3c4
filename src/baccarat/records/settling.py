"""Turns a record's coups into what a back-test settles, or says what the record lacks."""

from array import array
from collections import Counter

from baccarat.analysis.simulation.backtests import Coder, Known
from baccarat.analysis.simulation.plans import Plan
from baccarat.game.score import winner_of
from baccarat.records.reading.rows import RecordError
from baccarat.records.recorded import ANY_TEN, Facts, RecordedCoup, RecordedHand
from baccarat.wording.narration import counted


class CoupsToSettle:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._coder = Coder(plan.bets)
        self._reads_pairs = any(bet.reads_pairs for bet in plan.bets)
        self._codes = array("H")
        self._lacking: Counter[str] = Counter()
        self._first_lacking: dict[str, RecordedCoup] = {}
        self.french_coups = 0

    def add(self, coup: RecordedCoup) -> None:
        if coup.facts.tableau:
            self.french_coups += not coup.is_second_tableau
        elif isinstance(code := self._coder.code_of(self._known(coup.facts)), int):
            self._codes.append(code)
        else:
            self._lacking[code] += 1
            self._first_lacking.setdefault(code, coup)

    def codes(self, name: str) -> "array[int]":
        """Leaving out the coups that cannot be settled would bias the result, so none is."""
        for lack, count in self._lacking.items():
            first, plan = self._first_lacking[lack], self._plan
            bets = " or ".join(bet.name for bet in plan.bets)
            cause = "contradicts itself" if _is_at_odds(first.facts) else "does not give that"
            raise RecordError(
                f"To settle {bets} under {plan.rules.name} takes {lack}, and {name} {cause} for "
                f"{counted(count, 'coup')}, starting with coup {first.number:,} "
                f"({first.place}). Choose other --rules or another --bet."
            )
        if not self._codes:
            raise RecordError(f"{name} has no punto banco coups to bet on.")
        return self._codes

    def _known(self, facts: Facts) -> Known:
        """The winner stands as recorded, since that is who was paid."""
        totals, sizes = facts.totals, None
        if facts.hands:
            player, banker = facts.hands
            totals, sizes = (player.total, banker.total), (len(player.cards), len(banker.cards))
        if totals and winner_of(*totals) is not facts.winner:
            totals = sizes = None
        return Known(
            facts.winner, totals, sizes, _pairs(facts) if self._reads_pairs else (False,) * 5
        )


def _is_at_odds(facts: Facts) -> bool:
    totals = (facts.hands[0].total, facts.hands[1].total) if facts.hands else facts.totals
    return totals is not None and winner_of(*totals) is not facts.winner


def _pairs(facts: Facts) -> tuple[bool | None, ...]:
    if not (facts.hands and facts.has_ranks):
        unranked = [
            hand.pair and (None if hand.cards[0][0] in (ANY_TEN, "T") else True)
            for hand in facts.hands or ()
        ]
        return (*(facts.pairs or unranked or (None, None)), None, None, None)
    player, banker = facts.hands
    same_rank = player.pair and banker.pair and player.cards[0][0] == banker.cards[0][0]
    return player.pair, banker.pair, _suited(player), _suited(banker), same_rank


def _suited(hand: RecordedHand) -> bool | None:
    first, second = hand.cards[:2]
    return hand.pair and (first == second if first[1:] and second[1:] else None)
