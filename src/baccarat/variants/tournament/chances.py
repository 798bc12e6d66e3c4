"""The exact chance that a bet on a tournament's last coup finishes first.

It assumes that each rival whose bet is unknown backs Player or Banker at random, with the minimum,
the most that it can, or half of that, all equally likely. Equal leaders share the chance evenly.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import ceil, floor, prod
from typing import NamedTuple

from baccarat.analysis.odds.pricing import odds
from baccarat.game.bets import HAND_BETS
from baccarat.game.coup import deal
from baccarat.game.money import ZERO, Money
from baccarat.game.rules.tournament import TournamentRules
from baccarat.game.score import Winner
from baccarat.game.shoe import Shoe
from baccarat.table.punto_banco.stakes import total
from baccarat.table.tournament.views import TournamentView

_GOOD_STAKES_A_HAND = 2
# A tournament's bets go by the winner alone, so any coup with that winner will do.
_COUPS = {
    coup.winner: coup
    for coup in (deal(Shoe.stacked(cards)) for cards in ("9 8 K K", "8 9 K K", "9 9 K K"))
}


class PricedBet(NamedTuple):
    stakes: dict[str, Money]
    chance: Fraction


class LastCoup:
    """The last coup, or one of a play-off, as one seat sees it before betting."""

    def __init__(self, rules: TournamentRules, view: TournamentView) -> None:
        self._rules, self._chips = rules, view.balance
        shoe = odds(rules.house_rules, seen=view.seen)
        self._ways, self._sequences = shoe.ways, shoe.sequences
        # By the coup's winner, and then by rival: the cents that it may end with, each as likely.
        self._endings = {
            winner: [
                [self._ending(chips, bet, winner) for bet in self._possible(chips, made)]
                for chips, made in view.rivals
            ]
            for winner in Winner
        }

    def chance(self, stakes: Mapping[str, Money]) -> Fraction:
        """Give the chance of finishing first with these stakes."""
        ways = sum(
            self._ways[winner] * _share_of_first(self._ending(self._chips, stakes, winner), rivals)
            for winner, rivals in self._endings.items()
        )
        return Fraction(ways, self._sequences)

    def sensible_bets(self) -> list[PricedBet]:
        """Price each hand's least, most and best stakes, and the best with Tie if it is better.

        The best comes first. No other bet in whole chips has a greater chance.
        """
        sensible: list[PricedBet] = []
        for hand in HAND_BETS:
            priced = list(self._priced(hand, ZERO))
            # Any other stake does no better than a smaller one.
            good = [bet for n, bet in enumerate(priced) if _beats(bet, priced[:n])]
            chosen = [priced[0], *good[-_GOOD_STAKES_A_HAND:], priced[-1]]
            sensible += (bet for bet in priced if bet in chosen)
        ties = self._telling_stakes("tie", self._chips, self._chips - self._rules.min_bet)
        with_tie = [bet for tie in ties for hand in HAND_BETS for bet in self._priced(hand, tie)]
        if with_tie and _beats(best := max(with_tie, key=lambda bet: bet.chance), sensible):
            sensible.append(best)
        return sorted(sensible, key=lambda bet: (-bet.chance, total(bet.stakes)))

    def _priced(self, hand: str, tie: Money) -> Iterator[PricedBet]:
        spare = self._chips - tie
        for stake in self._telling_stakes(hand, spare, spare):
            stakes = {hand: stake} | ({"tie": tie} if tie else {})
            yield PricedBet(stakes, self.chance(stakes))

    def _telling_stakes(self, bet: str, chips: Money, spare: Money) -> list[Money]:
        """List the limits, and the stakes whose win would just reach or pass some rival."""
        least, most = self._rules.min_bet, min(self._rules.max_bet, spare)
        cents_a_chip = 100 * self._rules.house_rules.bets[bet].pays[0].net_odds
        endings = {cents for rival in self._endings[Winner(bet)] for cents in rival}
        needs = [(cents - chips.cents) / cents_a_chip for cents in endings]
        stakes = {Money(whole) for need in needs for whole in (ceil(need), floor(need) + 1)}
        return sorted(stake for stake in {least, most, *stakes} if least <= stake <= most)

    def _possible(self, chips: Money, made: dict[str, Money]) -> list[dict[str, Money]]:
        least, most = self._rules.min_bet, min(self._rules.max_bet, chips)
        stakes = least, max(least, Money.from_cents(most.cents // 2)), most
        return [made] if made else [{hand: stake} for hand in HAND_BETS for stake in stakes]

    def _ending(self, chips: Money, stakes: Mapping[str, Money], winner: Winner) -> int:
        settle, coup = self._rules.house_rules.settle, _COUPS[winner]
        return chips.cents + sum(settle(*stake, coup).net.cents for stake in stakes.items())


def _beats(bet: PricedBet, others: Sequence[PricedBet]) -> bool:
    return all(bet.chance > other.chance for other in others)


def _share_of_first(own: int, rivals: Sequence[Sequence[int]]) -> Fraction:
    ways = [1]  # That nobody is ahead, by how many are level.
    for endings in rivals:
        behind, level = sum(each < own for each in endings), endings.count(own)
        ways = [behind * a + level * b for a, b in zip([*ways, 0], [0, *ways], strict=True)]
    shares = sum(Fraction(count, level + 1) for level, count in enumerate(ways) if count)
    return Fraction(shares, prod(map(len, rivals)))
