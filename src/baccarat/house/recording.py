"""Writes shoes, coups and bets into the history as their events arrive."""

import json
from collections.abc import Iterable, Mapping
from sqlite3 import Connection

from baccarat.game.coup import coup_as_json
from baccarat.table.events import CoupDealt, Event, Settled, ShoeOpened, ShoeRetired
from baccarat.table.transfers import PlayerId


def record(
    connection: Connection,
    table_id: int,
    action_id: int,
    events: Iterable[Event],
    players: Mapping[int, PlayerId],
) -> None:
    coup_id = None
    for event in events:
        match event:
            case ShoeOpened():
                connection.execute(
                    "INSERT INTO shoes (table_id, number, commitment, next_commitment,"
                    " contributions, burn_card) VALUES (?, ?, ?, ?, ?, ?)",
                    (
                        table_id, event.shoe, event.commitment, event.next_commitment,
                        json.dumps(event.contributions), event.burn_card and str(event.burn_card),
                    ),
                )  # fmt: skip
            case ShoeRetired():
                connection.execute(
                    "UPDATE shoes SET secret = ?, retired_early = ?"
                    " WHERE table_id = ? AND number = ?",
                    (event.secret, event.early, table_id, event.shoe),
                )
            case CoupDealt():
                facts = json.dumps(coup_as_json(event.coup))
                coup_id = connection.execute(
                    "INSERT INTO coups (action_id, table_id, shoe, number, redeal, facts)"
                    " VALUES (?, ?, ?, ?, ?, ?)",
                    (action_id, table_id, event.shoe, event.number, event.redeal, facts),
                ).lastrowid
                connection.executemany(
                    "INSERT INTO attendance (player_id, coup_id) VALUES (?, ?)",
                    [(player, coup_id) for player in players.values()],
                )
            case Settled(seat, bet):
                connection.execute(
                    "INSERT INTO bets (player_id, coup_id, bet, result, stake_cents, net_cents,"
                    " commission_cents) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (
                        players[seat], coup_id, bet.bet, bet.result,
                        bet.stake.cents, bet.net.cents, bet.commission.cents,
                    ),
                )  # fmt: skip
