"""Why a table may refuse an action. A refused action changes nothing."""

from baccarat.game.errors import BaccaratError


class IllegalActionError(BaccaratError):
    """An action that the rules do not allow this player now."""


class NotSeatedError(IllegalActionError):
    """Only someone with a seat may do this."""


class TableFullError(IllegalActionError):
    """Every seat is taken."""


class NotYourTurnError(IllegalActionError):
    """The table is waiting for someone else."""


class TooLateError(IllegalActionError):
    """The action was meant for a turn that is over."""


class BetNotOfferedError(IllegalActionError):
    """The bet exists, but not at this table."""


class OutsideLimitsError(IllegalActionError):
    """The stake is under the bet's minimum or over its maximum."""


class NotEnoughChipsError(IllegalActionError):
    """The stakes come to more than the player has."""


def check_turn(meant_for: int, now: int) -> None:
    if meant_for != now:
        raise TooLateError("That was meant for a turn that is over.")
