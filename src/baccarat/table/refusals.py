"""Why a table may refuse an action. A refused action changes nothing."""

from baccarat.game.errors import BaccaratError
from baccarat.game.money import Money


class IllegalActionError(BaccaratError):
    """An action that the rules do not allow this player now."""

    code = "illegal"


class NotSeatedError(IllegalActionError):
    """Only someone with a seat may do this."""

    code = "not-seated"


class TableFullError(IllegalActionError):
    """Every seat is taken."""

    code = "table-full"


class NotYourTurnError(IllegalActionError):
    """The table is waiting for someone else."""

    code = "not-your-turn"


class TooLateError(IllegalActionError):
    """The action was meant for a turn that is over."""

    code = "too-late"


class BetNotOfferedError(IllegalActionError):
    """The bet exists, but not at this table."""


class OutsideLimitsError(IllegalActionError):
    """The stake is under the bet's minimum or over its maximum."""

    code = "outside-limits"


class NotEnoughChipsError(IllegalActionError):
    """The stakes come to more than the player has."""

    code = "not-enough-chips"


def check_affordable(amount: Money, balance: Money) -> None:
    if amount > balance:
        raise NotEnoughChipsError(
            "That takes {amount}, and you have {balance}.", amount=amount, balance=balance
        )


def check_turn(meant_for: int, now: int) -> None:
    if meant_for != now:
        raise TooLateError("That was meant for a turn that is over.")
