"""`simulate --system --history`: the systems on a record, and then on fair shoes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from baccarat.analysis.simulation.backtests import BackTest
from baccarat.analysis.simulation.plans import Plan
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.cli import record_options


def back_test_of(file: str, plan: Plan, length: int | None) -> tuple[BackTest, list[str]]:
    """With sentences on how the record was read."""
    from baccarat.records.audit.auditor import audit, warnings_of
    from baccarat.records.settling import CoupsToSettle

    coups = CoupsToSettle(plan)
    with record_options.record_at(file) as record:
        found = audit(record, record_options.given_decks(), coups.add)
    codes = coups.codes(record.name)
    notes = [*found.reading, *warnings_of(found)]
    if coups.french_coups:
        notes.append(f"Coups of the French games are left out: {coups.french_coups:,}.")
    if found.statistics and found.statistics.ties_left_out:
        plan = replace(plan, rules=replace(plan.rules, on_tie="redeal"))
        notes.append(
            "The record seems to leave out ties. So in the fair shoes a tie is no round for Player "
            "or Banker, and any other bet's result here is biased."
        )
    return BackTest(plan, codes, length), notes


def back_test_json(test: BackTest, fair: SystemExperiment, notes: Sequence[str]) -> dict[str, Any]:
    results = {name: vars(test.result(name, fair)) for name in fair.sessions}
    sizes = {"coups": test.coups, "sessions": test.sessions, "unused_coups": test.unused_coups}
    return sizes | {"reading": notes, "systems": results}
