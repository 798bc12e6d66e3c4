"""Settles a bet on as much of a coup as a record tells, or says what more it would take."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from itertools import product
from typing import NamedTuple

from baccarat.analysis.odds.deals import coup_lookup
from baccarat.analysis.odds.pair_ways import PATTERNS
from baccarat.game.bets import Bet
from baccarat.game.cards import Card
from baccarat.game.coup import Coup, recorded_coup
from baccarat.game.pairs import Pairs
from baccarat.game.rules.punto_banco import Rules, goes_by_cards, possible_fates
from baccarat.game.score import Score, Winner, winner_of
from baccarat.records.recorded import ANY_TEN, VALUE_OF_RANK, Facts, RecordedHand

# V is the jack in French, and the queen in Dutch.
_COURTS = (str.maketrans("0VDRBH", "TJQKJK"), str.maketrans("0VDRBH", "TQQKJK"))


class Lack(Enum):
    """What a record would have to give for a bet to be settled."""

    TOTALS = auto()
    CARDS = auto()
    RANKS = auto()
    SUITS = auto()
    A_POSSIBLE_COUP = auto()


class _Known(NamedTuple):
    """Each pair of values is Player's and then Banker's."""

    winner: Winner
    totals: tuple[int, int] | None
    sizes: tuple[int, int] | None
    pairs: tuple[bool | None, ...]
    """The fields of `Pairs`, with None for those that are not known."""


class Fates:
    """Finds one bet's fate in coups. The winner stands as recorded: that is who was paid."""

    def __init__(self, rules: Rules, bet: Bet) -> None:
        self._rules, self._bet = rules, bet
        self._by_what_is_known = cache(self._by_score_and_pairs)
        self._possible = {(score.winner, bet.fate(score, pairs)) for score, pairs in self._coups()}

    def fate_in(self, facts: Facts) -> int | Lack:
        if goes_by_cards(self._rules, self._bet):
            return self._by_cards(facts)
        totals, sizes = facts.totals, None
        if facts.hands:
            player, banker = facts.hands
            totals, sizes = (player.total, banker.total), (len(player.cards), len(banker.cards))
        if is_at_odds(facts):
            totals = sizes = None
        pairs = _pairs(facts) if self._bet.reads_pairs else (False,) * 5
        return self._by_what_is_known(_Known(facts.winner, totals, sizes, pairs))

    def _coups(self) -> list[tuple[Score, Pairs]]:
        return list(product(coup_lookup()[0], PATTERNS if self._bet.reads_pairs else [Pairs()]))

    def _by_score_and_pairs(self, known: _Known) -> int | Lack:
        if known.totals and known.sizes:
            scores = [Score(*known.totals, *known.sizes)]
        else:
            scores = [
                each
                for each in coup_lookup()[0]
                if each.winner is known.winner and known.totals in (None, each[:2])
            ]
        patterns = [
            each
            for each in PATTERNS
            if all(fact in (None, value) for fact, value in zip(known.pairs, each, strict=True))
        ]
        by_score = {score: {self._bet.fate(score, pairs) for pairs in patterns} for score in scores}
        if any(len(fates) > 1 for fates in by_score.values()):
            return (
                Lack.SUITS if None not in known.pairs[:2] and self._bet.reads_suits else Lack.RANKS
            )
        if len(fates := set().union(*by_score.values())) == 1:
            fate = fates.pop()
            return fate if (known.winner, fate) in self._possible else Lack.A_POSSIBLE_COUP
        by_totals = {(score[:2], *each) for score, each in by_score.items()}
        return Lack.TOTALS if len(by_totals) == len({score[:2] for score in scores}) else Lack.CARDS

    def _by_cards(self, facts: Facts) -> int | Lack:
        if not facts.hands or is_at_odds(facts):
            return Lack.CARDS
        if self._bet.reads_ranks and lacks_ranks(facts):
            return Lack.RANKS
        written = [card for hand in facts.hands for card in hand.cards]
        first_from_the_shoe = int(self._rules.player_first_card is not None)
        if self._bet.reads_suits and min(map(len, written[first_from_the_shoe:])) < 2:
            return Lack.SUITS
        coups = (coup_of(facts.hands, courts) for courts in _COURTS)
        readings = {min(possible_fates(self._rules, self._bet, coup)) for coup in coups}
        return Lack.RANKS if len(readings) > 1 else readings.pop()


def coup_of(hands: Sequence[RecordedHand], courts: dict[int, int] = _COURTS[0]) -> Coup:
    """Give recorded hands as a coup. A card that is known only to be worth 0 becomes a ten."""
    player, banker = ([_card(each.translate(courts)) for each in hand.cards] for hand in hands)
    return recorded_coup(player, banker, hands[0].total, hands[1].total)


_card = cache(Card)


def lacks_ranks(facts: Facts) -> bool:
    """Say whether some card is known only to be worth nothing."""
    written = (card for hand in facts.hands or () for card in hand.cards)
    return not facts.has_ranks and any(not VALUE_OF_RANK[card[0]] for card in written)


def is_at_odds(facts: Facts) -> bool:
    """Say whether the cards or totals give another winner than the one recorded."""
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
