"""What a coup's code tells of some bets, and the dealer that gives such codes."""

from collections.abc import Sequence
from itertools import accumulate, product
from math import prod

import numpy as np

from baccarat.analysis.odds.deals import coup_lookup
from baccarat.analysis.simulation import kernel_tables
from baccarat.analysis.simulation.kernel_tables import CARD_OF_BYTE, WINNERS
from baccarat.analysis.simulation.kernels.blocks import (
    ALL_SUITS,
    CODES,
    NO_SUITS,
    SCORES,
    SUITS_OF_PAIRS,
)
from baccarat.analysis.simulation.kernels.card_bets import PRINTED, CardBets
from baccarat.analysis.simulation.kernels.compiling import Array
from baccarat.analysis.simulation.seeds import Seed
from baccarat.game.bets import HAND_BETS, Bet
from baccarat.game.card_tests import CardTest, Same
from baccarat.game.cards import Card
from baccarat.game.errors import InvalidPlanError
from baccarat.game.rules.punto_banco import Rules, goes_by_cards
from baccarat.game.score import Winner
from baccarat.game.shoe import LONGEST_COUP
from baccarat.text.message import all_of

_MOST_CODES = 1 << 16


class Coding:
    """Above its score, a code has the pairs; or, if any bet goes by cards, every bet's fate."""

    def __init__(
        self,
        rules: Rules,
        bets: Sequence[Bet],
        seed: Seed,
        *,
        shows_ranks: bool = False,
        shows_suits: bool = False,
    ) -> None:
        """The last two ask for so much of the cards themselves, beside their codes."""
        self.by_cards = list(bets) if any(goes_by_cards(rules, bet) for bet in bets) else []
        self._bases = [len(bet.pays) + 1 for bet in self.by_cards]
        self.size = max(CODES, SCORES * prod(self._bases))
        if self.size > _MOST_CODES:
            raise InvalidPlanError(
                "{bets} have too many pay lines to simulate together.",
                bets=all_of(bet.name for bet in bets),
            )
        suits = NO_SUITS
        if shows_suits or any(bet.reads_suits for bet in bets):
            suits = ALL_SUITS if shows_suits or self.by_cards else SUITS_OF_PAIRS
        self.dealer = kernel_tables.dealer_for(
            rules,
            reads_pairs=not self.by_cards and any(bet.reads_pairs for bet in bets),
            card_bets=_as_tables(self.by_cards, rules.player_first_card),
            codes=self.size,
            is_vector=seed.is_vector,
            keeps_cards=shows_ranks or shows_suits or bool(self.by_cards),
            suits=suits,
        )
        self.winners = np.resize(kernel_tables.winners(), self.size)
        """Each code's place in `WINNERS`."""
        printed = int(rules.player_first_card is not None)
        self.lengths = np.resize(kernel_tables.lengths().clip(1) - printed, self.size)
        """How many cards each code's coup took from the shoe."""

    def fates_of(self, bet: Bet) -> Array:
        """Give one of the bets' `Bet.fate` for each code."""
        if not self.by_cards:
            return kernel_tables.fates_of(bet)
        place = self.by_cards.index(bet)
        fates = np.arange(self.size) // (SCORES * prod(self._bases[place + 1 :]))
        fates = fates % self._bases[place] - 1
        if bet.name in HAND_BETS:
            fates[self.winners == WINNERS.index(Winner.TIE)] = Bet.TIED
        return fates


def _as_tables(bets: Sequence[Bet], printed: Card | None) -> CardBets:
    lines = [line for bet in bets for line in bet.pays]
    tests = list(dict.fromkeys(test for line in lines for test, _ in line.demands))
    traits = np.zeros((len(tests), LONGEST_COUP, 256), np.uint8)
    verdicts = np.zeros((len(tests), LONGEST_COUP + 1, LONGEST_COUP + 1), np.uint8)
    cards = CARD_OF_BYTE | ({PRINTED: printed} if printed else {})
    for number, test in enumerate(tests):
        numbered = _numbered_traits(test, list(cards.values()))
        traits[number][np.ix_(test.slots, list(cards))] = numbered
        counted, other = ("this", "") if isinstance(test, Same) else (True, False)
        for seen, found in product(range(LONGEST_COUP + 1), repeat=2):
            verdicts[number, seen, found] = test.holds([counted] * found + [other] * (seen - found))
    fits = np.zeros((len(lines), SCORES), np.uint8)
    for row, line in zip(fits, lines, strict=True):
        row[: len(coup_lookup()[0])] = list(map(line.fits, coup_lookup()[0]))
    demands = [(tests.index(test), wanted) for line in lines for test, wanted in line.demands]
    return CardBets(
        traits,
        np.array([isinstance(test, Same) for test in tests], np.uint8),
        verdicts,
        np.array(demands, np.int64).reshape(-1, 2),
        np.array([0, *accumulate(len(line.demands) for line in lines)], np.int64),
        fits,
        np.array([0, *accumulate(len(bet.pays) for bet in bets)], np.int64),
        np.array([score.player_cards - 2 for score in coup_lookup()[0]], np.uint8),
    )


def _numbered_traits(test: CardTest, cards: Sequence[Card]) -> list[int]:
    known = list(dict.fromkeys(filter(None, map(test.trait, cards))))
    return [2 + known.index(trait) if trait else 1 for trait in map(test.trait, cards)]
