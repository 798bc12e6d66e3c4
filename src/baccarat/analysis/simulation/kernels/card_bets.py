"""Finds the fates of bets that go by cards, from their tests and lines as tables."""

from typing import NamedTuple

from baccarat.analysis.simulation.kernels.compiling import Array, inlined

PRINTED, NOT_DEALT = 254, 255
"""Bytes that no card of a shoe has."""


class CardBets(NamedTuple):
    traits: Array
    """By test, slot and byte. 0 if it does not look at the card, and 1 if that has no trait."""
    wants_same: Array
    """By test, whether it counts the cards like the first, and not those whose trait is 2."""
    verdicts: Array
    """By test, how many cards it looked at, and how many it counted."""
    demands: Array
    """A test and its verdict in each row, line after line."""
    first_demands: Array
    """By line, and one more."""
    fits: Array
    """By line and score."""
    first_lines: Array
    """By bet, and one more."""
    player_drew: Array
    """By score."""


@inlined
def fates_number(bets: CardBets, laid: Array, score: int) -> int:
    """Give a digit for each bet: its first line that matches, from 1, or else 0."""
    number = 0
    for bet in range(len(bets.first_lines) - 1):
        first, end = bets.first_lines[bet], bets.first_lines[bet + 1]
        number *= end - first + 1
        for line in range(first, end):
            if bets.fits[line, score] and _meets_demands(bets, line, laid):
                number += line - first + 1
                break
    return number


@inlined
def _meets_demands(bets: CardBets, line: int, laid: Array) -> bool:
    for demand in range(bets.first_demands[line], bets.first_demands[line + 1]):
        test, seen, counted, wanted = bets.demands[demand, 0], 0, 0, 2
        for slot in range(len(laid)):
            trait = bets.traits[test, slot, laid[slot]]
            if trait and not seen and bets.wants_same[test]:
                wanted = max(2, trait)
            seen += trait > 0
            counted += trait == wanted
        if bets.verdicts[test, seen, counted] != bets.demands[demand, 1]:
            return False
    return True
