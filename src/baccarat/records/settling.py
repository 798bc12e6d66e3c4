"""Turns a record's coups into what a back-test settles, or says what the record lacks."""

from array import array
from collections import Counter
from collections.abc import Sequence

from baccarat.analysis.simulation.backtests import Coder, Known, Lack
from baccarat.analysis.simulation.codings import Coding
from baccarat.analysis.simulation.plans import Plan
from baccarat.game.cards import Card
from baccarat.game.coup import recorded_coup
from baccarat.game.rules.punto_banco import possible_fates
from baccarat.game.score import winner_of
from baccarat.records.reading.rows import RecordError
from baccarat.records.recorded import ANY_TEN, VALUE_OF_RANK, Facts, RecordedCoup, RecordedHand
from baccarat.text.counts import n_coups
from baccarat.text.message import Message, one_of, setting

# V is the jack in French, and the queen in Dutch.
_COURTS = (str.maketrans("0VDRBH", "TJQKJK"), str.maketrans("0VDRBH", "TQQKJK"))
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
        self._coder, self._coding = Coder(plan.bets), Coding(plan.rules, plan.bets)
        self._reads_pairs = any(bet.reads_pairs for bet in plan.bets)
        self._codes = array("H")
        self._lacking: Counter[Lack] = Counter()
        self._first_lacking: dict[Lack, RecordedCoup] = {}
        self.french_coups = 0

    def add(self, coup: RecordedCoup) -> None:
        if coup.facts.tableau:
            self.french_coups += not coup.is_second_tableau
        elif isinstance(code := self._code_of(coup.facts), int):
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

    def _code_of(self, facts: Facts) -> int | Lack:
        bets = self._coding.by_cards
        if not bets:
            return self._coder.code_of(self._known(facts))
        if not facts.hands or _is_at_odds(facts):
            return Lack.CARDS
        written = [card for hand in facts.hands for card in hand.cards]
        has_tens = any(not VALUE_OF_RANK[card[0]] for card in written)
        if has_tens and not facts.has_ranks and any(bet.reads_ranks for bet in bets):
            return Lack.RANKS
        first_from_the_shoe = int(self._plan.rules.player_first_card is not None)
        if (
            any(bet.reads_suits for bet in bets)
            and min(map(len, written[first_from_the_shoe:])) < 2
        ):
            return Lack.SUITS
        readings = {self._fates(facts.hands, courts) for courts in _COURTS}
        return Lack.RANKS if len(readings) > 1 else self._coding.code_for(facts.winner, *readings)

    def _fates(self, hands: Sequence[RecordedHand], courts: dict[int, int]) -> tuple[int, ...]:
        cards = ([Card(each.translate(courts)) for each in hand.cards] for hand in hands)
        coup = recorded_coup(next(cards), next(cards), hands[0].total, hands[1].total)
        rules = self._plan.rules
        return tuple(min(possible_fates(rules, bet, coup)) for bet in self._coding.by_cards)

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
