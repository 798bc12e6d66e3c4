"""Which stakes a punto banco seat may add to those that it has down."""

from collections.abc import Iterator, Mapping

from baccarat.game.bets import Bet
from baccarat.game.money import CENT, ZERO, Money, read_stake
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.table.actions import LegalAction, PlaceBets
from baccarat.table.refusals import (
    BetNotOfferedError,
    IllegalActionError,
    OutsideLimitsError,
    check_affordable,
)


def total(stakes: Mapping[str, Money]) -> Money:
    return sum(stakes.values(), ZERO)


def table_minimum(rules: Rules) -> Money:
    return min(bet.minimum for bet in rules.bets.values())


def check_stakes(
    rules: Rules, down: Mapping[str, Money], added: Mapping[str, Money], balance: Money
) -> None:
    if not added:
        raise IllegalActionError("Name at least one bet.")
    for name, stake in added.items():
        if name not in rules.bets:
            raise BetNotOfferedError(
                "This table does not offer {name}.", name=find_bet(rules, name).name
            )
        bet = rules.bets[name]
        least, most = _room(bet, down)
        if read_stake(stake) < least:
            raise OutsideLimitsError(
                "The minimum on {name} is {minimum}.", name=name, minimum=bet.minimum
            )
        if stake > most:
            raise OutsideLimitsError(
                "The maximum on {name} is {maximum}.", name=name, maximum=bet.maximum
            )
    check_affordable(total(added), balance)


def legal_stakes(rules: Rules, down: Mapping[str, Money], balance: Money) -> Iterator[LegalAction]:
    for bet in rules.bets.values():
        least, most = _room(bet, down)
        if least <= min(most, balance):
            yield LegalAction(PlaceBets, bet.name, least, min(most, balance))


def _room(bet: Bet, down: Mapping[str, Money]) -> tuple[Money, Money]:
    """Give the least and the most that can be added. Limits hold for a bet's whole stake."""
    already = down.get(bet.name, ZERO)
    return max(CENT, bet.minimum - already), bet.maximum - already
