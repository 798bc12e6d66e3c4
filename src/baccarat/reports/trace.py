"""A session coup by coup: each stake, its reason, and what came of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import floor

from baccarat.analysis.strategies import strategy as data
from baccarat.analysis.strategies.bettors import Grounds
from baccarat.analysis.strategies.sessions import PlayedCoup, Wish
from baccarat.game.money import ZERO, Money
from baccarat.game.score import Winner
from baccarat.game.settlement import Result
from baccarat.text.counts import n_units
from baccarat.text.message import Message, paragraph, plural
from baccarat.wording.rules import short_amount, title_of
from baccarat.wording.strategies import COLORS, results_text

LONGEST_TRACE = 10_000


@dataclass(frozen=True)
class TracedStake:
    bet: str | None
    """None if the coup was only watched."""
    stake: Money
    result: Result | None
    net: Money
    reason: Message


@dataclass(frozen=True)
class TracedCoup:
    coup: int
    shoe: int
    winner: Winner
    stakes: tuple[TracedStake, ...]
    balance: Money


def trace_of(played: Iterable[PlayedCoup], coups: int) -> list[TracedCoup]:
    """List so many coups, or as many as the session has."""
    return [
        TracedCoup(n, each.shoe, each.winner, _stakes(each), Money.from_cents(each.balance_cents))
        for n, each in enumerate(islice(played, coups), 1)
    ]


def _stakes(coup: PlayedCoup) -> tuple[TracedStake, ...]:
    if not coup.stakes:
        return (TracedStake(None, ZERO, None, ZERO, Message("No hand has won yet.")),)
    return tuple(
        TracedStake(
            stake.wish.bet,
            stake.settlement.stake,
            stake.settlement.result if stake.wish.bet else None,
            stake.settlement.net,
            Message("The tie is redealt.")
            if coup.is_redeal
            else tell_reasons(stake.wish, is_cut=stake.is_cut),
        )
        for stake in coup.stakes.values()
    )


def tell_stake(bet: str | None, stake: Money) -> Message:
    if bet is None:
        return Message("No stake")
    return Message("{amount} on {bet}", amount=short_amount(stake), bet=title_of(bet))


def tell_reasons(wish: Wish, *, is_cut: bool) -> Message:
    return paragraph(*_reasons(wish, is_cut=is_cut))


def _reasons(wish: Wish, *, is_cut: bool) -> Iterator[Message | None]:
    reason = wish.reason
    assert isinstance(reason, Grounds)
    yield _tell_sign(reason)
    if reason.true_count is not None:
        # Rounded down, or a count just short of a trigger would seem to have reached it.
        yield Message("True count {count:+.2f}.", count=floor(100 * reason.true_count) / 100)
    if wish.bet:
        yield _tell_rung(reason)
    if is_cut:
        yield Message(
            "The maximum or the chips left do not allow {units}.", units=n_units(wish.units)
        )


def _tell_sign(reason: Grounds) -> Message | None:
    match reason.wager.choice, reason.sign:
        case data.Pattern(), None:
            return Message("No pattern fits.")
        case data.Pattern(), str(results):
            return Message("After {results}.", results=results_text(results))
        case data.LastWinner(), str(hand):
            return Message("{hand} won last.", hand=title_of(hand))
        case data.LastWinner(), None:
            return Message("No hand has won yet.")
        case data.RoadSign(), None:
            return Message("The road has not begun.")
        case data.RoadSign(), str(color):
            return Message("For a {color} mark.", color=COLORS[color])
    return None


def _tell_rung(reason: Grounds) -> Message | None:
    stakes, (_, place, awaited) = reason.wager.stakes, reason.rung
    if awaited:
        return plural(
            "On paper, until {count} more loss.",
            "On paper, until {count} more losses.",
            count=awaited,
        )
    if isinstance(stakes, data.Ladder):
        is_flat = len(stakes.rungs) == 1 and stakes.past_the_end != data.ADD_ONE
        return Message("A flat stake.") if is_flat else Message("Step {step}.", step=place)
    if stakes == data.OSCAR:
        behind = Message("The series is {units} behind.", units=n_units(place))
        return behind if place else Message("The series is level.")
    return plural("The list has {count} number.", "The list has {count} numbers.", count=place)
