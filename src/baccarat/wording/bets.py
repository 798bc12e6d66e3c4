"""Puts pay lines into words, so that a user's own bet explains itself as a built-in one does."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from baccarat.analysis.odds.prices import BetOdds
from baccarat.game.bets import Bet, PayLine
from baccarat.game.settlement import Result

_COUNTS: dict[str | int, str] = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}
_WINNERS: dict[str | int, str] = {"player": "Player wins", "banker": "Banker wins", "tie": "a tie"}
# What to say of a fact when it must be true, and when it must be false.
_YES_OR_NO = {
    "natural": ("a natural", "no natural"),
    "player_pair": ("Player pairs", "Player has no pair"),
    "banker_pair": ("Banker pairs", "Banker has no pair"),
    "player_suited_pair": ("Player pairs in one suit", "Player has no suited pair"),
    "banker_suited_pair": ("Banker pairs in one suit", "Banker has no suited pair"),
    "same_pair_rank": ("both hands pair in one rank", "the hands do not pair in one rank"),
}


def odds_text(odds: Fraction) -> str:
    """As a felt prints them: 8:1, 3:2, and 0.54:1 in place of 27:50."""
    if odds.denominator >= 10 and (odds * 1000).denominator == 1:
        return f"{_decimal(odds)}:1"
    return f"{odds.numerator}:{odds.denominator}"


def percent_text(share: Fraction) -> str:
    return f"{_decimal(share * 100)}%"


def pay_text(line: PayLine) -> str:
    if not line.odds:
        return "push"
    commission = f" less {percent_text(line.commission)}" if line.commission else ""
    return odds_text(line.odds) + commission


def pay_range_text(bet: Bet) -> str:
    winning = sorted((line for line in bet.pays if line.odds), key=lambda line: line.net_odds)
    pays = list(dict.fromkeys(map(pay_text, winning))) or ["nothing"]
    return " or ".join(pays) if len(pays) <= 2 else f"{pays[0]} up to {pays[-1]}"


def line_texts(bet: Bet, odds: BetOdds) -> list[tuple[str, str]]:
    """When each of `odds.lines` applies, and what it pays."""
    ends = {
        Result.PUSH: ("a tie", "push"),
        Result.STANDING: ("a tie", "redeal"),
        Result.LOSE: ("anything else", "loses"),
    }
    texts = [(condition_text(line), pay_text(line)) for line in bet.pays]
    return texts + [ends[line.result] for line in odds.lines[len(texts) :]]


def condition_text(line: PayLine) -> str:
    return ", and ".join(_clauses(dict(line.when))) or "any coup"


def _clauses(when: dict[str, tuple[str | int, ...]]) -> Iterator[str]:
    if winners := when.pop("winner", None):
        yield _winner_clause(winners, when)
    for side in ("player", "banker"):
        if hand := _hand(when, side):
            yield f"{side.title()} has {hand}"
    if cards := when.pop("cards", None):
        yield f"the coup takes {_either([_COUNTS[count] for count in cards])} cards"
    if margins := when.pop("margin", None):
        yield f"the totals differ by {_either(margins)}"
    for fact, values in when.items():
        if len(values) == 1:
            yield _YES_OR_NO[fact][not values[0]]


def _winner_clause(winners: Sequence[str | int], when: dict[str, tuple[str | int, ...]]) -> str:
    """Takes from `when` whatever reads best as part of who won."""
    clause = " or ".join(_WINNERS[winner] for winner in winners)
    if len(winners) > 1:
        return clause
    if winners[0] == "tie":
        if totals := when.pop("player_total", None) or when.pop("banker_total", None):
            clause += f" on {_either(totals)}"
    else:
        side = str(winners[0])
        preposition = "on" if f"{side}_total" in when else "with"
        if hand := _hand(when, side):
            clause += f" {preposition} {hand}"
        if margins := when.pop("margin", None):
            clause += f" by {_either(margins)}"
    if when.get("natural") == (True,):
        del when["natural"]
        clause += " with naturals" if winners[0] == "tie" else " with a natural"
    return clause


def _hand(when: dict[str, tuple[str | int, ...]], side: str) -> str:
    totals, counts = when.pop(f"{side}_total", ()), when.pop(f"{side}_cards", ())
    count = _COUNTS[counts[0]] if len(counts) == 1 else ""
    if not totals:
        return count and f"{count} cards"
    return f"a {count}-card {_either(totals)}" if count else _either(totals)


def _either(choices: Sequence[object]) -> str:
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last


def _decimal(number: Fraction) -> str:
    return f"{round(Decimal(number.numerator) / number.denominator, 4).normalize():f}"
