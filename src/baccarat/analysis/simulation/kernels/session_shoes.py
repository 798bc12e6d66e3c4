"""Gives each session its shoes, which depend on nothing but the seed and the session's number.

The vector dealer fills `ROWS` shoes at once, and few sessions need so many. So that many sessions
share their first fills, taking a row each, and only a long one goes on to a stream of its own.
"""

from typing import NamedTuple

import numpy as np

from baccarat.analysis.simulation.kernels.blocks import ROWS, Block, Dealer, new_block, rows_of
from baccarat.analysis.simulation.kernels.chance import restart_stream, stream_of
from baccarat.analysis.simulation.kernels.compiling import Array, pasted
from baccarat.analysis.simulation.kernels.dealing import fill

_SHARED_FILLS = 32
"""It is part of what a seed means."""
_SHUFFLES_A_FILL = 3
_GROUP, _FILLS = range(2)


class SessionShoes(NamedTuple):
    key: Array
    block: Block
    """A session's own rows, and then the shared ones."""
    own_stream: Array
    shared_stream: Array
    shared: Array
    """Which group of sessions has the shared rows, and how many fills it has had."""


def new_session_shoes(key: Array, dealer: Dealer) -> SessionShoes:
    rows = ROWS * (1 + _SHARED_FILLS) if dealer.is_vector else _SHUFFLES_A_FILL
    own, shared = stream_of(key, 0), stream_of(key, 0)
    return SessionShoes(key, new_block(dealer, rows), own, shared, np.full(2, -1, np.int64))


@pasted
def row_for(dealer: Dealer, shoes: SessionShoes, session: int, turn: int) -> int:
    """Give the row that holds a session's next shoe. Its turns must come in order, from 0."""
    rows, own_turn = _SHUFFLES_A_FILL, turn
    if dealer.is_vector:
        rows, own_turn = ROWS, turn - _SHARED_FILLS
    if own_turn < 0:
        stream, first, row = shoes.shared_stream, ROWS * (1 + turn), session % ROWS
        if shoes.shared[_GROUP] != session // ROWS:
            shoes.shared[_GROUP], shoes.shared[_FILLS] = session // ROWS, 0
            restart_stream(stream, shoes.key, ~(session // ROWS))
        is_due = shoes.shared[_FILLS] == turn
        shoes.shared[_FILLS] += is_due
    else:
        stream, first, row = shoes.own_stream, 0, own_turn % rows
        if own_turn == 0:
            restart_stream(stream, shoes.key, session)
            for card in range(0 if dealer.cut else len(dealer.pack)):
                shoes.block.pack[card] = dealer.pack[card]
        is_due = row == 0
    if is_due:
        fill(stream, dealer, rows_of(shoes.block, first, first + rows))
    return first + row
