"""Audits a record that is held in memory, and draws one of its shoes."""

import io
from dataclasses import dataclass, replace

from baccarat.game.roads import Roads
from baccarat.records.audit.auditor import Audit, audit
from baccarat.records.reading.files import source_from
from baccarat.records.reading.reader import Record
from baccarat.records.reading.rows import Hints
from baccarat.records.road_picture import road_picture
from baccarat.records.shoe_roads import ShoePicker

LARGEST_UNPACKED_BYTES = 64 * 1024 * 1024

_FAULTS_LISTED = 500


@dataclass(frozen=True, kw_only=True)
class AuditedRecord:
    audit: Audit
    shoe: int
    roads: Roads
    svg: str


def audit_upload(
    content: bytes, name: str, hints: Hints, decks: int | None, shoe: int | None
) -> AuditedRecord:
    """With no `shoe`, the last is drawn."""
    picker = ShoePicker(shoe)
    with source_from(io.BytesIO(content), name, LARGEST_UNPACKED_BYTES) as source:
        found = audit(Record(source, hints), decks, picker.add)
    roads = picker.roads(found.shoes)
    return AuditedRecord(
        audit=replace(found, faults=found.faults[:_FAULTS_LISTED]),
        shoe=picker.number,
        roads=roads,
        svg=road_picture(roads, picker.caption(found.shoes)),
    )
