"""What the game refuses."""


class BaccaratError(Exception):
    """The base of every refusal. Its message is short, names the cause and is fit to show."""


class InvalidCardError(BaccaratError, ValueError):
    """Text that is not a card."""


class ImpossibleShoeError(BaccaratError, ValueError):
    """More of a card than a shoe holds, or too few cards to work with."""


class InvalidAmountError(BaccaratError, ValueError):
    """Something that is not an amount of money, or not a possible stake."""


class InvalidResultError(BaccaratError, ValueError):
    """Text that is not a sequence of Banker, Player and Tie results."""


class InvalidRulesError(BaccaratError, ValueError):
    """Rules that cannot be found, read or played."""


class UnknownBetError(BaccaratError, ValueError):
    """A bet that the rules do not define."""


class SuitsNeededError(BaccaratError, ValueError):
    """The answer depends on suits, or on ranks, that were not given."""


class InvalidPlanError(BaccaratError, ValueError):
    """A simulation whose settings make no sense."""


class OutOfCardsError(BaccaratError):
    """The shoe ends before the coup does."""
