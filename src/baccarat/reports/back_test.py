"""What betting systems did on a record, beside what they do on fair shoes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from baccarat.analysis.simulation.backtests import BackTest, BackTestResult
from baccarat.analysis.simulation.plans import USUAL_SESSIONS, Plan
from baccarat.analysis.simulation.workers import Runner
from baccarat.records.audit.auditor import audit, warnings_of
from baccarat.records.reading.reader import Record
from baccarat.records.settling import CoupsToSettle
from baccarat.reports.simulation import SystemsReport, systems_report
from baccarat.text.message import Message

_USUAL_RANKS = (0.025, 0.975)


@dataclass(frozen=True)
class RecordToTest:
    test: BackTest
    reading: list[Message]
    has_faults: bool


@dataclass(frozen=True)
class BackTestReport:
    record: RecordToTest
    systems: dict[str, BackTestResult]
    fair: SystemsReport

    @property
    def unusual(self) -> list[str]:
        """The systems whose result is outside the middle 95% of fair ones."""
        low, high = _USUAL_RANKS
        return [name for name, each in self.systems.items() if not low <= each.did_worse <= high]

    def as_json(self) -> dict[str, Any]:
        test, reading = self.record.test, self.record.reading
        sizes = {"coups": test.coups, "sessions": test.sessions, "unused_coups": test.unused_coups}
        return self.fair.as_json() | {
            "history": sizes | {"reading": reading, "systems": self.systems}
        }


def read_back_test(
    record: Record, decks: int | None, plan: Plan, length: int | None
) -> RecordToTest:
    """Read the coups that a plan would meet, as one session or cut into many of a length."""
    coups = CoupsToSettle(plan)
    found = audit(record, decks, coups.add, plan.rules if plan.rules.player_first_card else None)
    codes = coups.codes(record.name)
    notes = [*found.reading, *warnings_of(found)]
    if coups.french_coups:
        notes.append(
            Message("Coups of the French games are left out: {count}.", count=coups.french_coups)
        )
    if found.statistics and found.statistics.ties_left_out:
        plan = replace(plan, rules=replace(plan.rules, on_tie="redeal"))
        notes.append(
            Message(
                "The record seems to leave out ties. So in the fair shoes a tie is no round for "
                "Player or Banker, and any other bet's result here is biased."
            )
        )
    return RecordToTest(BackTest(plan, codes, length), notes, bool(found.faults))


def back_test_report(
    record: RecordToTest, systems: Sequence[str], sessions: int | None, seed: str, run: Runner
) -> BackTestReport:
    """Play some systems through the record, and then through so many fair sessions."""
    test = record.test
    sessions = sessions or test.fair_sessions(USUAL_SESSIONS)
    fair = systems_report(test.plan, systems, sessions, seed, run)
    results = {name: test.result(name, fair.experiment) for name in fair.systems}
    return BackTestReport(record, results, fair)
