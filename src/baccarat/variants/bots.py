"""How many computer players a table has, and which of them moves next."""

from collections.abc import Iterable
from typing import NamedTuple

from baccarat.game.rules.base import AnyRules
from baccarat.table.actions import Action
from baccarat.table.transfers import PlayerId
from baccarat.table.views import TableView
from baccarat.variants.registry import AnyVariant
from baccarat.variants.styles import STYLES

_USUAL_COMPANY = 4


class BotMove(NamedTuple):
    player: PlayerId
    actions: tuple[Action, ...]


def most_bots(rules: AnyRules) -> int:
    return min(rules.seats - 1, len(STYLES))


def usual_bots(variant: AnyVariant) -> int:
    return min(_USUAL_COMPANY, most_bots(variant.rules)) if variant.asks_in_turn else 0


def next_move(
    variant: AnyVariant, bots: Iterable[tuple[PlayerId, str, TableView]]
) -> BotMove | None:
    """Give the move of the first that has one. Each comes with its name and its view."""
    for player, name, view in bots:
        if actions := variant.bot_actions(view, name):
            return BotMove(player, actions)
    return None
