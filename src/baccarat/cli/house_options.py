"""The options of `odds` that describe one player's visit."""

from typing import TYPE_CHECKING

from baccarat.cli import options
from baccarat.cli.options import Decorated, UsageError
from baccarat.game.errors import blamed_on
from baccarat.game.money import read_stake
from baccarat.game.rules.values import read_exact
from baccarat.game.typed_numbers import typed_money
from baccarat.reports.settings import read_number, read_share
from baccarat.text.message import Message, setting

if TYPE_CHECKING:
    from baccarat.analysis.odds.house_win import Visit

_USUAL_HANDS_AN_HOUR = 60
_OPTIONS = {
    "stake": ("AMOUNT", Message("Show the house's win from this average stake.")),
    "hands_an_hour": ("N", Message("With --stake.  [default: 60]")),
    "hours": ("N", Message("With --stake.  [default: 1]")),
    "coups": ("N", Message("With --stake, in place of hands and hours.")),
    "rolling_commission": ("SHARE", Message("Paid on rolling chips, such as 1.25%.")),
    "rebate": ("SHARE", Message("Paid on a net loss, such as 10%.")),
}


def add(command: Decorated) -> Decorated:
    """Give a command the options."""
    return options.add_shared(command, _OPTIONS)


def visit() -> "Visit | None":
    """Read the options, if any was given."""
    given = {name: text for name in _OPTIONS if (text := options.given(name)) is not None}
    if not given:
        return None
    from baccarat.analysis.odds.house_win import Visit

    if "stake" not in given:
        raise options.goes_with(next(iter(given)), "stake")
    for name in ("hands_an_hour", "hours"):
        options.not_both(coups=given.get("coups"), **{name: given.get(name)})
    with blamed_on(setting("hours"), UsageError):
        hours = read_exact(given.get("hours", 1))
    pace = read_number("hands_an_hour", given.get("hands_an_hour", str(_USUAL_HANDS_AN_HOUR)))
    coups = read_number("coups", given["coups"]) if "coups" in given else round(pace * hours)
    if coups < 1:
        raise UsageError("That is too short for one coup.")
    shares = (read_share(name, given.get(name, "0")) for name in ("rolling_commission", "rebate"))
    return Visit(read_stake(typed_money(given["stake"])), coups, *shares)
