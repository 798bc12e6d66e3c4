"""Whether an export's shoes were dealt as they were committed to."""

from collections import Counter
from dataclasses import dataclass

from baccarat.records.export.loading import export_in
from baccarat.records.export.verification import ShoeCheck, check_export
from baccarat.records.sources import Source


@dataclass(frozen=True)
class VerificationReport:
    verified: int
    unchecked: int
    failed: int
    shoes: list[ShoeCheck]


def verification_report(source: Source) -> VerificationReport:
    """Check every shoe of a JSON export."""
    with export_in(source) as export:
        checks = list(check_export(export))
    counts = Counter(check.status for check in checks)
    return VerificationReport(counts["verified"], counts["unchecked"], counts["failed"], checks)
