"""The facts about a coup that the ranks and suits of its first four cards decide."""

from itertools import product
from typing import NamedTuple

from baccarat.game.cards import Card
from baccarat.game.coup import Coup


class Pairs(NamedTuple):
    player_pair: bool = False
    banker_pair: bool = False
    player_suited_pair: bool = False
    banker_suited_pair: bool = False
    same_pair_rank: bool = False


_NO_PAIRS = (Pairs(),)


def possible_pairs(coup: Coup) -> tuple[Pairs, ...]:
    """Give the coup's pairs: one answer, or one for each way that unknown suits could fall."""
    player, banker, player_second, banker_second = coup.cards[:4]
    player_pair = player.rank == player_second.rank
    banker_pair = banker.rank == banker_second.rank
    if not (player_pair or banker_pair):
        return _NO_PAIRS
    same_rank = player_pair and banker_pair and player.rank == banker.rank
    return tuple(
        Pairs(player_pair, banker_pair, *suited, same_rank)
        for suited in product(_suited(player, player_second), _suited(banker, banker_second))
    )


def _suited(first: Card, second: Card) -> tuple[bool, ...]:
    if first.rank != second.rank:
        return (False,)
    return (first.suit == second.suit,) if first.suit and second.suit else (True, False)
