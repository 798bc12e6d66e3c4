"""Turns a strategy into stakes, coup by coup, each with its reason as data."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from baccarat.analysis.strategies.progressions import Rung, progression_of
from baccarat.analysis.strategies.sessions import Dealt, SettledWish, Wish
from baccarat.analysis.strategies.strategy import (
    THOUSANDTHS,
    Choice,
    Count,
    LastWinner,
    Named,
    Pattern,
    RoadSign,
    Strategy,
    Wager,
)
from baccarat.game.cards import DECK, Card
from baccarat.game.roads.marks import COUPS_ON_A_RUNNING_BOARD, Color
from baccarat.game.roads.scoreboards import LOOK_BACK, color_of_last
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Result

_HANDS = {"B": "banker", "P": "player"}


class Grounds(NamedTuple):
    wager: Wager
    sign: str | None
    """The last winner, the pattern that fits, or the mark that is backed. None if there is none."""
    rung: Rung
    true_count: Fraction | None


class Onlooker:
    """What somebody at the table has seen."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.last_winner: str | None = None
        self.results = ""
        """Those on the roads, as B and P."""
        self.cards: list[Card] = []
        self._coups = 0

    def shuffled(self, burn_card: Card | None) -> None:
        self.cards = [burn_card] if burn_card else []
        if not self._rules.shuffle_every_coup:
            self.results = ""

    def saw(self, dealt: Dealt) -> None:
        if dealt.winner is not Winner.TIE:
            self.last_winner = dealt.winner.value
            self.results += self.last_winner[0].upper()
        self._coups += 1
        if self._rules.shuffle_every_coup and self._coups % COUPS_ON_A_RUNNING_BOARD == 0:
            self.results = ""
        if dealt.coup:
            self.cards += dealt.coup.cards[1 if self._rules.player_first_card else 0 :]

    def catch_up(self, winners: Sequence[Winner], cards: Sequence[Card]) -> None:
        """Take the wins on a table's roads, and the cards that its shoe has shown."""
        self.results = "".join(winner.value[0].upper() for winner in winners)
        self.last_winner = winners[-1].value if winners else self.last_winner
        self.cards = list(cards)

    def choose(self, choice: Choice | None) -> tuple[str | None, str | None]:
        """Give the bet, or None to watch, and the sign that it goes by."""
        match choice:
            case Named(bet):
                return bet, None
            case LastWinner(follows) if self.last_winner:
                is_banker = (self.last_winner == "banker") == follows
                return "banker" if is_banker else "player", self.last_winner
            case Pattern(bets) if ending := choice.ending_of(self.results):
                return bets[ending], ending
            case RoadSign():
                return self._by_road(choice)
        return None, None

    def true_count(self, count: Count) -> Fraction:
        tags, seen = count.in_thousandths, self.cards
        # A record may run past the cards that a shoe of these rules holds.
        unseen = max(1, self._rules.decks * len(DECK) - len(seen))
        return Fraction(sum(tags[card.rank] for card in seen) * len(DECK), unseen * THOUSANDTHS)

    def _by_road(self, sign: RoadSign) -> tuple[str | None, str | None]:
        look_back = LOOK_BACK[sign.road]
        if sign.mark in tuple(Color):
            wanted = Color(sign.mark)
        elif last := color_of_last(self.results, look_back):
            wanted = Color.RED if (last is Color.RED) == (sign.mark == "follow") else Color.BLUE
        else:
            return None, None
        for letter, hand in _HANDS.items():
            if color_of_last(self.results + letter, look_back) is wanted:
                return hand, wanted.value
        return None, None


class StrategyBettor:
    def __init__(self, rules: Rules, strategy: Strategy) -> None:
        self.strategy, self.onlooker = strategy, Onlooker(rules)
        self.restart()

    def restart(self) -> None:
        self._progressions = [progression_of(wager) for wager in self.strategy.wagers]
        self._rungs = [next(each) for each in self._progressions]

    def close(self) -> None:
        """It holds nothing open."""

    def shuffled(self, burn_card: Card | None) -> None:
        self.onlooker.shuffled(burn_card)

    def wishes(self, balance_cents: int) -> Sequence[Wish]:
        if not self.onlooker.last_winner and self.strategy.needs_a_winner:
            return ()
        return [self._wish(*each) for each in zip(self.strategy.wagers, self._rungs, strict=True)]

    def saw(self, dealt: Dealt, stakes: dict[int, SettledWish]) -> None:
        self.onlooker.saw(dealt)
        for place, stake in stakes.items():
            if (result := stake.settlement.result) in (Result.WIN, Result.LOSE):
                self._rungs[place] = self._progressions[place].send(result is Result.WIN)

    def _wish(self, wager: Wager, rung: Rung) -> Wish:
        bet, sign = self.onlooker.choose(wager.choice)
        times, true_count = 1, None
        if wager.count:
            true_count = self.onlooker.true_count(wager.count)
            reached = [times for least, times in wager.count.levels if true_count >= least]
            times = reached[-1] if reached else 0
        reason = Grounds(wager, sign, rung, true_count)
        return Wish(bet, rung.units * times, reason) if bet and times else Wish(None, 0, reason)
