"""Who sits where, and the free chips that keep them playing. The same in every game."""

from collections.abc import Mapping

from baccarat.game.money import Money
from baccarat.table.refusals import (
    IllegalActionError,
    NotEnoughChipsError,
    NotSeatedError,
    TableFullError,
)
from baccarat.table.transfers import STARTING_CHIPS, PlayerId
from baccarat.text.quoting import printable

LONGEST_NAME = 30


def seat_of(players: Mapping[int, PlayerId], player: PlayerId) -> int | None:
    return next((seat for seat, occupant in players.items() if occupant == player), None)


def required_seat(players: Mapping[int, PlayerId], player: PlayerId) -> int:
    seat = seat_of(players, player)
    if seat is None:
        raise NotSeatedError("Take a seat first.")
    return seat


def check_name(name: str) -> None:
    if not name.strip() or len(name) > LONGEST_NAME or printable(name) != name:
        raise IllegalActionError(f"A name is 1 to {LONGEST_NAME} printable characters.")


def free_seat(players: Mapping[int, PlayerId], seats: int, player: PlayerId, name: str) -> int:
    """The lowest empty seat, counting from 1, if this player may take it under this name."""
    if seat_of(players, player) is not None:
        raise IllegalActionError("You already have a seat.")
    check_name(name)
    for seat in range(1, seats + 1):
        if seat not in players:
            return seat
    raise TableFullError("Every seat is taken.")


def check_affordable(amount: Money, balance: Money) -> None:
    if amount > balance:
        raise NotEnoughChipsError(f"That takes {amount:,}, and you have {balance:,}.")


def top_up(holding: Money, dearest_minimum: Money) -> Money:
    """The free chips for a player who is short: 1,000, or more at a table with high limits."""
    amount = max(STARTING_CHIPS, 10 * dearest_minimum)
    if holding >= amount:
        raise IllegalActionError(
            f"You have {holding:,}. More chips are for when you have less than {amount:,}."
        )
    return amount
