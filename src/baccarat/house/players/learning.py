"""Runs a course for a player, and saves each answer before it is marked to them."""

import secrets
import time
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from sqlite3 import Connection

from baccarat.house.storage.database import Database
from baccarat.table.transfers import PlayerId
from baccarat.training.course import USUAL_LENGTH, Course, FinalScore, Place, Turn
from baccarat.training.reports import Finished, ProgressReport, report_of
from baccarat.training.schedule import Standing


@dataclass(frozen=True)
class Learner:
    """One player's progress in the lessons and drills, as the database keeps it."""

    database: Database
    player: PlayerId

    def begin(self, course: Course, length: int = USUAL_LENGTH, seed: str | None = None) -> Place:
        """Start a sitting from what this player knows so far."""
        with self.database.reading() as connection:
            stored = self._progress(connection)
        progress = {course.former_cases.get(case, case): each for case, each in stored.items()}
        return course.begin(seed or secrets.token_hex(8), time.time(), progress, length)

    def answer(self, course: Course, place: Place, text: str | None, seconds: float) -> Turn:
        """Mark an answer, and save it, with the final score if it was the last."""
        with self.database.writing() as connection:
            # No migration can do this, since the rule file that was drilled is not stored.
            connection.executemany(
                "UPDATE OR IGNORE standings SET name = ? WHERE player_id = ? AND name = ?",
                [(case, self.player, former) for former, case in course.former_cases.items()],
            )
            turn = course.answer(place, text, seconds, time.time(), self._progress(connection))
            connection.executemany(
                "INSERT OR REPLACE INTO standings"
                " (player_id, name, asked, recent, slow, level, due)"
                " VALUES (:player, :name, :asked, :recent, :slow, :level, :due)",
                [
                    asdict(each) | {"player": self.player, "name": case}
                    for case, each in turn.changes.items()
                ],
            )
            if isinstance(score := turn.then, FinalScore):
                now = datetime.now(UTC).isoformat(timespec="seconds")
                connection.execute(
                    "INSERT OR IGNORE INTO sittings"
                    " (player_id, started, activity, time, correct, out_of, seconds)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?)",
                    (
                        self.player,
                        place.started,
                        course.name,
                        now,
                        score.right,
                        score.out_of,
                        score.seconds,
                    ),
                )
        return turn

    def report(self) -> ProgressReport:
        """Report all of this player's progress."""
        with self.database.reading() as connection:
            rows = connection.execute(
                "SELECT activity, time, correct, out_of, seconds FROM sittings"
                " WHERE player_id = ? ORDER BY started",
                [self.player],
            )
            return report_of(self._progress(connection), [Finished(*row) for row in rows])

    def forget(self) -> None:
        """Erase all of this player's progress."""
        with self.database.writing() as connection:
            for table in ("standings", "sittings"):
                connection.execute(f"DELETE FROM {table} WHERE player_id = ?", [self.player])

    def _progress(self, connection: Connection) -> dict[str, Standing]:
        rows = connection.execute(
            "SELECT name, asked, recent, slow, level, due FROM standings WHERE player_id = ?",
            [self.player],
        )
        return {
            name: Standing(asked, recent, bool(slow), level, due)
            for name, asked, recent, slow, level, due in rows
        }
