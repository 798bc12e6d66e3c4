"""Puts pay lines into words, so that a user's own bet explains itself as a built-in one does."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

from baccarat.analysis.odds.prices import BetOdds
from baccarat.game.bets import HAND_BETS, Bet, PayLine
from baccarat.game.score import WINNER_NAMES
from baccarat.game.settlement import Result
from baccarat.text.message import Message, figure, one_of, series
from baccarat.wording.card_tests import card_test_text

_Conditions: TypeAlias = dict[str, tuple[str | int, ...]]

SIDE_NAMES = {side: WINNER_NAMES[side] for side in HAND_BETS}
# Translators: a condition of a bet, as in "8:1 if a tie".
A_TIE = Message("a tie")

# Translators: what a bet pays when its stake is only returned.
_PUSH = Message("push")
_LOSES = Message("loses")
_COUNTS: dict[str | int, Message] = {4: Message("four"), 5: Message("five"), 6: Message("six")}
# By what is asked of the winning hand, whether a margin is, and whether a natural is.
_WINS = {
    (None, False, False): Message("{side} wins"),
    (None, False, True): Message("{side} wins with a natural"),
    (None, True, False): Message("{side} wins by {margin}"),
    (None, True, True): Message("{side} wins by {margin} with a natural"),
    ("total", False, False): Message("{side} wins on {hand}"),
    ("total", False, True): Message("{side} wins on {hand} with a natural"),
    ("total", True, False): Message("{side} wins on {hand} by {margin}"),
    ("total", True, True): Message("{side} wins on {hand} by {margin} with a natural"),
    ("cards", False, False): Message("{side} wins with {hand}"),
    ("cards", False, True): Message("{side} wins with {hand} with a natural"),
    ("cards", True, False): Message("{side} wins with {hand} by {margin}"),
    ("cards", True, True): Message("{side} wins with {hand} by {margin} with a natural"),
}
_FACTS = {
    ("natural", True): Message("a natural"),
    ("natural", False): Message("no natural"),
    ("player_pair", True): Message("Player pairs"),
    ("player_pair", False): Message("Player has no pair"),
    ("banker_pair", True): Message("Banker pairs"),
    ("banker_pair", False): Message("Banker has no pair"),
    ("player_suited_pair", True): Message("Player pairs in one suit"),
    ("player_suited_pair", False): Message("Player has no suited pair"),
    ("banker_suited_pair", True): Message("Banker pairs in one suit"),
    ("banker_suited_pair", False): Message("Banker has no suited pair"),
    ("same_pair_rank", True): Message("both hands pair in one rank"),
    ("same_pair_rank", False): Message("the hands do not pair in one rank"),
}


def odds_text(odds: Fraction, *, for_a_spreadsheet: bool = False) -> Message:
    """Write odds as a felt prints them: 8:1, 3:2, and 0.54:1 in place of 27:50.

    A spreadsheet would take 8:1 for a time of day, so it gets "8 to 1".
    """
    if odds.denominator >= 10 and (odds * 1000).denominator == 1:
        won, staked = _decimal(odds), figure(1)
    else:
        won, staked = figure(odds.numerator, "d"), figure(odds.denominator, "d")
    if for_a_spreadsheet:
        # Translators: odds, as in "8 to 1".
        return Message("{won} to {staked}", won=won, staked=staked)
    return Message("{won}:{staked}", won=won, staked=staked)


def percent_text(share: Fraction) -> Message:
    """Write a share as a percentage, with no more decimals than it needs."""
    return Message("{number}%", number=_decimal(share * 100))


def pay_text(line: PayLine, *, for_a_spreadsheet: bool = False) -> Message:
    """Say what a line pays, as in "1:1 less 5%"."""
    if line.loses:
        return (
            _LOSES
            if line.loses == 1
            else Message("loses {times} stakes", times=_decimal(line.loses))
        )
    if not line.odds:
        return _PUSH
    odds = odds_text(line.odds, for_a_spreadsheet=for_a_spreadsheet)
    if not line.commission:
        return odds
    return Message("{odds} less {commission}", odds=odds, commission=percent_text(line.commission))


def pay_range_text(bet: Bet) -> Message:
    """Say what a bet pays, from its least to its most."""
    winning = sorted((line for line in bet.pays if line.odds), key=lambda line: line.net_odds)
    # Translators: what a bet pays if it can never win.
    pays = list(dict.fromkeys(map(pay_text, winning))) or [Message("nothing")]
    if len(pays) <= 2:
        return one_of(pays)
    return Message("{least} up to {most}", least=pays[0], most=pays[-1])


def risk_text(bet: Bet) -> Message | None:
    """Warn of a bet that can lose more than its stake."""
    worst = max(line.loses for line in bet.pays)
    return Message("Can lose {times} stakes", times=_decimal(worst)) if worst > 1 else None


def line_texts(
    bet: Bet, odds: BetOdds, *, for_a_spreadsheet: bool = False
) -> list[tuple[Message, Message]]:
    """Say when each of `odds.lines` applies, and what it pays."""
    on_a_tie = {Result.PUSH: _PUSH, Result.STANDING: Message("redeal"), Result.LOSE: _LOSES}
    texts = [
        (condition_text(line), pay_text(line, for_a_spreadsheet=for_a_spreadsheet))
        for line in bet.pays
    ]
    texts += ((A_TIE, on_a_tie[line.result]) for line in odds.lines[len(texts) : -1])
    return [*texts, (Message("anything else"), _LOSES)]


def condition_text(line: PayLine) -> Message:
    """Say when a line applies, as in "Banker wins on 6, and Player pairs"."""
    clauses = [*_clauses(dict(line.when)), *map(card_test_text, line.tests)] or [
        Message("any coup")
    ]
    return series(clauses, Message("{first}, and {last}"))


def _clauses(when: _Conditions) -> Iterator[Message]:
    """Give a clause for each condition. The functions below take from `when` what they say."""
    winners = when.pop("winner", ())
    if len(winners) > 1:
        yield series((_result(str(each), {}) for each in winners), Message("{first} or {last}"))
    elif winners:
        yield _result(str(winners[0]), when)
    for side, name in SIDE_NAMES.items():
        if hand := _hand(side, when):
            yield Message("{side} has {hand}", side=name, hand=hand)
    if cards := when.pop("cards", None):
        yield Message("the coup takes {number} cards", number=one_of(_COUNTS[n] for n in cards))
    if margins := when.pop("margin", None):
        yield Message("the totals differ by {margin}", margin=one_of(margins))
    for fact, values in when.items():
        if len(values) == 1:
            yield _FACTS[fact, bool(values[0])]


def _result(winner: str, when: _Conditions) -> Message:
    natural = when.get("natural") == (True,)
    if natural:
        del when["natural"]
    if winner == "tie":
        return _tie(when, natural=natural)
    asked = "total" if f"{winner}_total" in when else "cards"
    hand, margins = _hand(winner, when), when.pop("margin", ())
    clause = _WINS[asked if hand else None, bool(margins), natural]
    return Message(clause, side=SIDE_NAMES[winner], hand=hand, margin=one_of(margins))


def _tie(when: _Conditions, *, natural: bool) -> Message:
    totals = when.pop("player_total", None) or when.pop("banker_total", None)
    if not totals:
        return Message("a tie with naturals") if natural else A_TIE
    if natural:
        return Message("a tie on {total} with naturals", total=one_of(totals))
    return Message("a tie on {total}", total=one_of(totals))


def _hand(side: str, when: _Conditions) -> Message | None:
    totals, counts = when.pop(f"{side}_total", ()), when.pop(f"{side}_cards", ())
    total = one_of(totals)
    if counts == (2,):
        return Message("a two-card {total}", total=total) if totals else Message("two cards")
    if counts == (3,):
        return Message("a three-card {total}", total=total) if totals else Message("three cards")
    return total if totals else None


def _decimal(number: Fraction) -> Message:
    return figure(round(Decimal(number.numerator) / number.denominator, 4).normalize(), "f")
