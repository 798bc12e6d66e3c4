"""How somebody means to play: the bet, the money, and when to stop."""

import secrets
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from typing import TypeAlias

from baccarat.analysis.odds.pricing import odds
from baccarat.game.bets import HAND_BETS, Bet
from baccarat.game.errors import InvalidPlanError
from baccarat.game.money import ZERO, Money
from baccarat.game.rules.punto_banco import Rules, find_bet, known_bets, unknown_bet
from baccarat.game.score import Winner
from baccarat.text.message import Message, series, setting
from baccarat.text.quoting import quoted, suggestion

SYSTEMS = (
    "flat", "martingale", "paroli", "fibonacci", "dalembert", "labouchere", "1-3-2-6", "oscar",
)  # fmt: skip
AMOUNTS = ("bankroll", "unit", "table_min", "table_max", "stop_win", "stop_loss")
FOLLOW, AGAINST = "follow", "against"
USUAL_BANKROLL, USUAL_UNIT, USUAL_LENGTH, USUAL_SESSIONS = Money(1000), Money(10), 200, 100_000
LONGEST_SESSION = 10**10
MOST_SESSIONS = 10**12
LARGEST_AMOUNT = Money(10**10)
FORTUNE_CENTS = 2**61
"""Far from overflowing 64 bits, even after the largest win."""

_PLAIN_LETTERS = str.maketrans("èé", "ee", "'\u2019 -_")
_OTHER_NAMES = {"oscarsgrind": "oscar", "oscars": "oscar", "1326": "1-3-2-6"}


@dataclass(frozen=True, slots=True)
class Round:
    """What a system of your own is sent after each stake."""

    winner: Winner
    """Of the coup that decided the stake."""
    net: Money
    """What the stake won or lost."""
    balance: Money
    """What is left of the bankroll now."""


System: TypeAlias = Callable[[], Generator[int | tuple[str, int], Round, None]]


def any_seed(given: str | int | None) -> str:
    """Give the seed that was asked for, or else a new one."""
    return secrets.token_hex(6) if given is None else str(given)


def system_named(name: str) -> str:
    plain = name.lower().translate(_PLAIN_LETTERS)
    if (system := _OTHER_NAMES.get(plain, plain)) not in SYSTEMS:
        advice = suggestion(name, SYSTEMS) or Message(
            "The systems are {names}.", names=series(SYSTEMS)
        )
        raise InvalidPlanError("No system is called {name}.", name=quoted(name), advice=advice)
    return system


def check_sessions(sessions: int) -> None:
    if not isinstance(sessions, int) or not 1 <= sessions <= MOST_SESSIONS:
        raise InvalidPlanError(
            "Sessions are a whole number from 1 to {most_sessions}.", most_sessions=MOST_SESSIONS
        )


@dataclass(frozen=True, kw_only=True)
class Plan:
    rules: Rules
    bet: str = "banker"
    """A bet's name, or `FOLLOW` or `AGAINST` the last hand to win."""
    bankroll: Money = USUAL_BANKROLL
    unit: Money = USUAL_UNIT
    table_max: Money | None = None
    table_min: Money | None = None
    stop_win: Money | None = None
    stop_loss: Money | None = None
    length: int | None = USUAL_LENGTH
    """In rounds."""

    def __post_init__(self) -> None:
        for name in AMOUNTS:
            amount = getattr(self, name)
            if amount is not None and not ZERO < amount <= LARGEST_AMOUNT:
                raise InvalidPlanError(
                    "{setting} must be more than zero and at most {most:,.0f}, not {amount}.",
                    setting=setting(name),
                    most=LARGEST_AMOUNT,
                    amount=amount,
                )
        if self.unit > self.bankroll:
            raise InvalidPlanError(
                "The unit, {unit}, is more than the bankroll, {bankroll}.",
                unit=self.unit,
                bankroll=self.bankroll,
            )
        if self.stop_loss and self.stop_loss >= self.bankroll:
            raise InvalidPlanError(
                "A stop-loss is less than the bankroll, {bankroll}.", bankroll=self.bankroll
            )
        if not self.changes_side and self.bet not in (known := known_bets(self.rules)):
            raise unknown_bet(self.bet, [*known, FOLLOW, AGAINST])
        for bet in self.bets:
            if bet.minimum > bet.maximum:
                raise InvalidPlanError(
                    "The table minimum, {minimum}, is over the maximum, {maximum}.",
                    minimum=bet.minimum,
                    maximum=bet.maximum,
                )
            if not bet.minimum <= self.unit <= bet.maximum:
                raise InvalidPlanError(
                    "The unit, {unit}, is outside the limits on {name}: {minimum} to {maximum}.",
                    unit=self.unit,
                    name=bet.name,
                    minimum=bet.minimum,
                    maximum=bet.maximum,
                )
        if self.least_to_play > self.bankroll:
            raise InvalidPlanError(
                "One unit can lose {loss}, which is more than the bankroll, {bankroll}.",
                loss=self.least_to_play,
                bankroll=self.bankroll,
            )
        length = self.length
        if length is not None and not (isinstance(length, int) and 1 <= length <= LONGEST_SESSION):
            raise InvalidPlanError(
                "A session has 1 to {longest_session} rounds.", longest_session=LONGEST_SESSION
            )
        self._check_that_it_ends()

    @property
    def changes_side(self) -> bool:
        """A rule file's own bet keeps its name, whatever that is."""
        return self.bet in (FOLLOW, AGAINST) and self.bet not in self.rules.bets

    @property
    def bets(self) -> tuple[Bet, ...]:
        """Those that a built-in system makes."""
        names = HAND_BETS if self.changes_side else (self.bet,)
        return tuple(map(self.limited, names))

    @property
    def least_to_play(self) -> Money:
        """What covers the worst loss of one unit."""
        return self.unit * max(bet.stakes_held for bet in self.bets)

    def limited(self, name: str) -> Bet:
        bet = find_bet(self.rules, name)
        return replace(
            bet, minimum=self.table_min or bet.minimum, maximum=self.table_max or bet.maximum
        )

    def _check_that_it_ends(self) -> None:
        """Refuse a plan that might never end. Where the house has an edge, the bankroll ends it."""
        priced = odds(self.rules, [bet.name for bet in self.bets]).bets
        for bet in self.bets:
            if priced[bet.name].house_edge > 0 or (self.stop_win and priced[bet.name].variance):
                continue
            if self.length is None:
                raise InvalidPlanError(
                    "The house has no edge on {bet}, so a session might never end. Give a length.",
                    bet=bet.name,
                )
            best = max(abs(line.net) for line in priced[bet.name].lines)
            if self.length * bet.maximum.cents * best >= FORTUNE_CENTS:
                raise InvalidPlanError(
                    "The house has no edge on {bet}, so a session might win more than can be "
                    "counted. Give a stop-win.",
                    bet=bet.name,
                )
