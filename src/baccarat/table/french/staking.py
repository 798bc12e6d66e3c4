"""Whose offers a bank takes, and how much of each."""

from collections.abc import Sequence

from baccarat.game.money import ZERO, Money
from baccarat.game.rules.french import half
from baccarat.table.actions import Choice
from baccarat.table.french.terms import Call

_PRIORITY = {Choice.BANCO: 0, Choice.AVEC: 1, Choice.STAKE: 2, Choice.CHEVAL: 2}


def allot(calls: Sequence[Call], order: Sequence[int], bank: Money, minimum: Money) -> list[Call]:
    """Give the calls that stand, by priority and then by seat, each cut down to what is taken."""
    ranked = sorted(calls, key=lambda call: (_PRIORITY[call.choice], order.index(call.seat)))
    if ranked and ranked[0].choice is Choice.BANCO:
        return ranked[:1]
    # Avec la table halves the bank, so an odd cent of it is not at risk.
    room = 2 * half(bank) if any(call.choice is Choice.AVEC for call in calls) else bank
    taken = []
    for call in ranked:
        amount = min(call.amount, room)
        if amount < minimum:
            continue
        if call.choice is Choice.CHEVAL:
            amount = 2 * half(amount)
        if amount:
            taken.append(Call(call.seat, call.choice, amount))
            room -= amount
    return taken


def room_for(
    offer: Call, calls: Sequence[Call], order: Sequence[int], bank: Money, minimum: Money
) -> Money:
    """Give how much of an offer would stand if nobody else called."""
    taken = allot([*calls, offer], order, bank, minimum)
    return sum((call.amount for call in taken if call.seat == offer.seat), ZERO)
