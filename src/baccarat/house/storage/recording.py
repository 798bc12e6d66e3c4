"""Writes shoes, coups, bets and tournaments into the history as their events arrive."""

import json
import time
from collections.abc import Iterable, Mapping
from sqlite3 import Connection

from pydantic import TypeAdapter

from baccarat.game.coup import coup_as_json
from baccarat.table.events import CoupDealt, Event, Left, Settled, ShoeOpened, ShoeRetired
from baccarat.table.french.events import Showdown
from baccarat.table.tournament.events import TournamentEnded, TournamentStarted
from baccarat.table.tournament.standings import Placing
from baccarat.table.transfers import PlayerId

STANDINGS = TypeAdapter(tuple[Placing, ...])
_SHOWDOWN = TypeAdapter(Showdown)


def stored_time(seconds_ago: float = 0) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time() - seconds_ago))


def record(
    connection: Connection,
    table_id: int,
    action_id: int,
    events: Iterable[Event],
    players: Mapping[int, PlayerId],
    *,
    with_bets: bool,
) -> None:
    """Write events into the history. `players` are those seated before the first of them."""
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
            case Left(seat):
                players = {other: player for other, player in players.items() if other != seat}
            case CoupDealt() | Showdown():
                redeal = isinstance(event, CoupDealt) and event.redeal
                coup_id = connection.execute(
                    "INSERT INTO coups (action_id, table_id, shoe, number, redeal, facts)"
                    " VALUES (?, ?, ?, ?, ?, ?)",
                    (action_id, table_id, event.shoe, event.number, redeal, _facts(event)),
                ).lastrowid
                connection.executemany(
                    "INSERT INTO attendance (player_id, coup_id) VALUES (?, ?)",
                    [(player, coup_id) for player in players.values()],
                )
            case Settled(seat, bet) if with_bets:
                connection.execute(
                    "INSERT INTO bets (player_id, coup_id, bet, result, stake_cents, net_cents,"
                    " commission_cents) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (
                        players[seat], coup_id, bet.bet, bet.result,
                        bet.stake.cents, bet.net.cents, bet.commission.cents,
                    ),
                )  # fmt: skip
            case TournamentStarted():
                insert = "INSERT INTO tournaments (table_id) VALUES (?)"
                tournament_id = connection.execute(insert, [table_id]).lastrowid
                connection.executemany(
                    "INSERT INTO entries (player_id, tournament_id, seat) VALUES (?, ?, ?)",
                    [(player, tournament_id, seat) for seat, player in players.items()],
                )
            case TournamentEnded(standings):
                connection.execute(
                    "UPDATE tournaments SET last_action = ?, standings = ?"
                    " WHERE table_id = ? AND standings IS NULL",
                    (action_id, STANDINGS.dump_json(standings).decode(), table_id),
                )


def _facts(event: CoupDealt | Showdown) -> str:
    if isinstance(event, CoupDealt):
        return json.dumps(coup_as_json(event.coup))
    return _SHOWDOWN.dump_json(event, include={"banker", "banker_total", "tableaux"}).decode()
