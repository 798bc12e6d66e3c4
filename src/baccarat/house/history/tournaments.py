"""The tournaments that a player has entered, and how they ended."""

from dataclasses import dataclass

from baccarat.house.storage.database import Database
from baccarat.house.storage.recording import STANDINGS
from baccarat.house.storage.saved_tables import read_rules
from baccarat.table.tournament.standings import Placing
from baccarat.table.transfers import PlayerId


@dataclass(frozen=True, kw_only=True)
class PastTournament:
    time: str
    """When it ended."""
    rules: str
    seat: int
    place: int
    standings: tuple[Placing, ...]


def finished_tournaments(database: Database, player: PlayerId) -> tuple[PastTournament, ...]:
    """Read them all, the oldest first."""
    past = []
    with database.reading() as connection, database.decoding():
        rows = connection.execute(
            "SELECT time, rules, seat, standings FROM entries"
            " JOIN tournaments ON tournaments.id = tournament_id"
            " JOIN actions ON actions.id = tournaments.last_action"
            " JOIN tables ON tables.id = tournaments.table_id"
            " WHERE player_id = ? ORDER BY actions.id",
            [player],
        )
        for time, rules, seat, stored in rows.fetchall():
            standings, name = STANDINGS.validate_json(stored), read_rules(rules).name
            (place,) = (each.place for each in standings if each.seat == seat)
            past.append(
                PastTournament(time=time, rules=name, seat=seat, place=place, standings=standings)
            )
    return tuple(past)
