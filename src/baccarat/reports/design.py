"""What a designer of bets wants to be told: likely mistakes, and the odds for a chosen edge."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil, floor

from baccarat.analysis.odds.prices import BetOdds
from baccarat.analysis.odds.pricing import odds
from baccarat.game.bets import Bet
from baccarat.game.errors import InvalidRulesError
from baccarat.game.rules.pay_lines import LONGEST_ODDS
from baccarat.game.rules.pay_tables import built_in_side_bets
from baccarat.game.rules.punto_banco import Rules, settle_fate
from baccarat.text.message import Message, one_of, verbatim
from baccarat.wording.bets import condition_text, pay_text

_TELLING = Fraction(1, 400)


@dataclass(frozen=True)
class NearOdds:
    """Round odds for one line, with the others as they are."""

    line: int
    """From 1."""
    when: Message
    pays: Message
    odds: float
    house_edge: Fraction
    is_nearest: bool
    is_in_reach: bool
    """Whether any odds on this line alone would give the target."""

    @property
    def remark(self) -> Message:
        if not self.is_in_reach:
            return Message("out of reach")
        return Message("nearest") if self.is_nearest else verbatim("")


def rule_warnings(rules: Rules, only: str | None = None) -> Iterator[Message]:
    """Warn of unreachable lines, of bets that favour the player, and of costly rounding."""
    for name, priced in odds(rules, only).bets.items():
        pays, built_in = rules.bets[name].pays, built_in_side_bets().get(name)
        # Matching Dragon has the same lines for every rank, though six fours cannot be dealt.
        is_as_published = built_in and built_in.pays == pays and priced.hit_rate
        for number, line in enumerate(priced.lines[: len(pays)], 1):
            if not line.ways and not is_as_published:
                yield Message(
                    "Line {number:d} of {bet} can never be reached: no coup fits it, or an "
                    "earlier line or on_tie takes all that do.",
                    number=number,
                    bet=name,
                )
        if priced.house_edge < 0:
            yield Message(
                "The bet {bet} favours the player, by {edge:.2%}.",
                bet=name,
                edge=-priced.house_edge,
            )
        bet = rules.bets[name]
        if (rounded := _edge_after_rounding(rules, bet, priced)) > priced.house_edge + _TELLING:
            yield Message(
                "Wins are rounded down, so a stake of {stake} on {bet} has an edge of {edge:.2%}.",
                stake=bet.minimum,
                bet=name,
                edge=rounded,
            )


def _edge_after_rounding(rules: Rules, bet: Bet, priced: BetOdds) -> Fraction:
    """Give the house edge on the smallest stake, as it is really paid."""
    return priced.house_edge + sum(
        line.chance * (line.net - Fraction(paid.net.cents, bet.minimum.cents))
        for fate, line in enumerate(priced.lines[: len(bet.pays)])
        if (paid := settle_fate(rules, bet, bet.minimum, fate)).net > 0
    )


def odds_near(bet: Bet, priced: BetOdds, target: Fraction, line: int | None) -> list[NearOdds]:
    """Give the odds on each side of a target edge, for one line or for each that pays."""
    paying = [n for n, each in enumerate(bet.pays, 1) if each.odds and priced.lines[n - 1].ways]
    if not paying:
        raise InvalidRulesError("No line of {bet} can win, so no odds would do.", bet=bet.name)
    if line not in (None, *paying):
        raise InvalidRulesError(
            "Choose a line of {bet} that can win: {lines}.", bet=bet.name, lines=one_of(paying)
        )
    found = []
    for number in [line] if line else paying:
        pays = bet.pays[number - 1]
        slope = priced.lines[number - 1].chance * (1 - pays.commission)
        ideal = pays.odds + (priced.house_edge - target) / slope
        # Near even money, whole numbers are too far apart to be of any use.
        step = Fraction(1, 1 if ideal >= 2 or pays.odds >= 2 else 100)
        steps = min(max(ideal, step), Fraction(LONGEST_ODDS)) / step
        for count in sorted({floor(steps), ceil(steps)}):
            new = replace(pays, odds=count * step)
            edge = priced.house_edge - (new.odds - pays.odds) * slope
            shown = count if step == 1 else float(new.odds)
            words = condition_text(new), pay_text(new)
            is_nearest, is_in_reach = count == round(steps), steps * step == ideal
            found.append(NearOdds(number, *words, shown, edge, is_nearest, is_in_reach))
    return found
