"""Audits a record that is held in memory, and draws one of its shoes. Nothing of it is kept."""

import io
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from baccarat.game.roads.picture import road_picture
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.shoe import MOST_DECKS
from baccarat.records.audit.auditor import Audit
from baccarat.records.reading.files import source_from
from baccarat.records.reading.reader import Record
from baccarat.records.reading.rows import Hints
from baccarat.reports.roads import roads_report
from baccarat.text.languages import Reader
from baccarat.text.message import Message
from baccarat.text.quoting import printable

LARGEST_UNPACKED_BYTES = 64 * 1024 * 1024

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
    shoes_by: _Text = None
    order: _Text = None
    sheet: _Text = None
    lang: _Text = None


@dataclass(frozen=True, kw_only=True)
class AuditedRecord:
    audit: Audit
    shoe: int
    roads: Roads
    svg: str


def audit_upload(content: bytes, options: AuditOptions, reader: Reader) -> AuditedRecord:
    hints = Hints.typed(**options.model_dump(exclude={"name", "shoe", "decks", "lang"}))
    name = printable(options.name) or Message("The record")
    with source_from(io.BytesIO(content), name, LARGEST_UNPACKED_BYTES) as source:
        shoe = None if options.shoe == "last" else options.shoe
        report = roads_report(Record(source, hints), options.decks, shoe)
    return AuditedRecord(
        audit=replace(report.audit, faults=report.audit.faults[:_FAULTS_LISTED]),
        shoe=report.shoe,
        roads=report.roads,
        svg=road_picture(report.roads, report.caption, reader),
    )
