"""Audits a record that is held in memory, and draws one of its shoes. Nothing of it is kept."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from baccarat.game.roads.picture import road_picture
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.shoe import MOST_DECKS
from baccarat.records.audit.auditor import Audit
from baccarat.records.reading.first_rows import FirstRows
from baccarat.records.reading.hints import Hints
from baccarat.records.reading.reader import Record
from baccarat.records.reading.rows import RecordError
from baccarat.records.sources import source_from
from baccarat.reports.roads import roads_report
from baccarat.session.limits import LARGEST_UNPACKED_BYTES
from baccarat.session.refusals import Refused, refusal_of
from baccarat.text.languages import Reader
from baccarat.text.message import Message
from baccarat.text.quoting import printable

_FAULTS_LISTED = 500
_Text = Annotated[str | None, Field(max_length=200)]


class AuditOptions(BaseModel, extra="forbid"):
    """As on the command line. Shoes count from 1."""

    name: Annotated[str, Field(max_length=300)] = ""
    shoe: Annotated[int, Field(ge=1, lt=2**31)] | Literal["last"] = 1
    decks: Annotated[int | None, Field(ge=1, le=MOST_DECKS)] = None
    codes: _Text = None
    winner_column: _Text = None
    player_column: _Text = None
    banker_column: _Text = None
    columns: Annotated[str | None, Field(max_length=2000)] = None
    shoes_by: _Text = None
    order: _Text = None
    sheet: _Text = None
    leftovers: _Text = None
    lang: _Text = None


@dataclass(frozen=True, kw_only=True)
class AuditedRecord:
    audit: Audit
    shoe: int
    roads: Roads
    svg: str
    first_rows: FirstRows | None
    """None unless it has a coup a row."""


@dataclass(frozen=True, kw_only=True)
class RefusedRecord(Refused):
    first_rows: FirstRows | None = None
    """As far as they were understood."""


def audit_upload(
    content: bytes, options: AuditOptions, reader: Reader
) -> AuditedRecord | RefusedRecord:
    """Audit a record. If it is in doubt, give its first rows with the question."""
    hints = Hints.typed(**options.model_dump(exclude={"name", "shoe", "decks", "lang"}))
    name = printable(options.name) or Message("The record")
    shoe = None if options.shoe == "last" else options.shoe
    with source_from(io.BytesIO(content), name, LARGEST_UNPACKED_BYTES) as source:
        record = Record(source, hints)
        try:
            report = roads_report(record, options.decks, shoe)
        except RecordError as error:
            return RefusedRecord(**vars(refusal_of(error)), first_rows=record.first_rows)
    return AuditedRecord(
        audit=replace(report.audit, faults=report.audit.faults[:_FAULTS_LISTED]),
        shoe=report.shoe,
        roads=report.roads,
        svg=road_picture(report.roads, report.caption, reader),
        first_rows=record.first_rows,
    )


def audit_job(
    content: bytes, options: AuditOptions, reader: Reader
) -> Iterator[AuditedRecord | RefusedRecord]:
    """Give the audit as a job of one step."""
    yield audit_upload(content, options, reader)
