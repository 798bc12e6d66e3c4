"""Turns a record's coups into what a back-test settles, or says what the record lacks."""

from array import array
from collections import Counter

from baccarat.analysis.simulation.backtests import Coder, Known, Lack
from baccarat.analysis.simulation.plans import Plan
from baccarat.game.score import winner_of
from baccarat.records.reading.rows import RecordError
from baccarat.records.recorded import ANY_TEN, Facts, RecordedCoup, RecordedHand
from baccarat.text.counts import n_coups
from baccarat.text.message import Message, one_of, setting

_NEEDED = {
    Lack.TOTALS: Message("the totals"),
    Lack.CARDS: Message("the cards"),
    Lack.RANKS: Message("the cards' ranks"),
    Lack.SUITS: Message("the cards' suits"),
    Lack.A_POSSIBLE_COUP: Message("a coup that the rules can deal"),
}


class CoupsToSettle:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._coder = Coder(plan.bets)
        self._reads_pairs = any(bet.reads_pairs for bet in plan.bets)
        self._codes = array("H")
        self._lacking: Counter[Lack] = Counter()
        self._first_lacking: dict[Lack, RecordedCoup] = {}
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
        """Give every coup's code.

        Leaving out those that cannot be settled would bias the result.
        """
        for lack, count in self._lacking.items():
            first = self._first_lacking[lack]
            about = {
                "bets": one_of(bet.name for bet in self._plan.bets),
                "rules": self._plan.rules.name,
                "needed": _NEEDED[lack],
                "name": name,
                "coups": n_coups(count),
                "coup": first.number,
                "place": first.place,
            }
            advice = Message(
                "Choose other {rules} or another {bet}.", rules=setting("rules"), bet=setting("bet")
            )
            if _is_at_odds(first.facts):
                raise RecordError(
                    "To settle {bets} under {rules} takes {needed}, and {name} contradicts "
                    "itself for {coups}, starting with coup {coup} ({place}).",
                    advice=advice,
                    **about,
                )
            raise RecordError(
                "To settle {bets} under {rules} takes {needed}, and {name} does not give that "
                "for {coups}, starting with coup {coup} ({place}).",
                advice=advice,
                **about,
            )
        if not self._codes:
            raise RecordError("{name} has no punto banco coups to bet on.", name=name)
        return self._codes

    def _known(self, facts: Facts) -> Known:
        """Give what is known of a coup.

        The winner stands as recorded, since that is who was paid.
        """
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
