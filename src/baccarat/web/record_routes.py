"""Audits a record that is sent as a request's body. Nothing of it is kept."""

import io
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect

from baccarat.game.quoting import printable
from baccarat.game.roads import Roads
from baccarat.game.shoe import MOST_DECKS
from baccarat.records.audit import Audit, audit
from baccarat.records.reading.files import source_from
from baccarat.records.reading.reader import Record
from baccarat.records.reading.rows import Hints
from baccarat.records.road_picture import road_picture
from baccarat.records.shoe_roads import ShoePicker
from baccarat.web.identity import KnownVisitor, TheHall
from baccarat.web.limits import AUDIT_PATH, LARGEST_UNPACKED_BYTES
from baccarat.web.refusals import InvalidRequestError

_FAULTS_SENT = 500
_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

Option = Annotated[str | None, Field(max_length=200)]

router = APIRouter()


class AuditOptions(BaseModel, extra="forbid"):
    """As on the command line. Shoes count from 1."""

    name: Annotated[str, Field(max_length=300)] = "The record"
    shoe: Annotated[int, Field(ge=1, lt=2**31)] | Literal["last"] = 1
    decks: Annotated[int | None, Field(ge=1, le=MOST_DECKS)] = None
    codes: Option = None
    winner_column: Option = None
    player_column: Option = None
    banker_column: Option = None
    shoes_by: Option = None
    order: Option = None
    sheet: Option = None


@dataclass(frozen=True, kw_only=True)
class AuditedRecord:
    audit: Audit
    shoe: int
    roads: Roads
    svg: str


@router.post(AUDIT_PATH, openapi_extra={"requestBody": {"required": True, "content": _BYTES}})
async def audit_record(
    hall: TheHall,
    visitor: KnownVisitor,
    request: Request,
    options: Annotated[AuditOptions, Query()],
) -> AuditedRecord:
    with hall.readers.auditing(visitor.player):
        try:
            content = await request.body()
        except ClientDisconnect:
            raise InvalidRequestError("The record did not all arrive.") from None
        return await hall.readers.work_at_length(lambda: _audited(content, options))


def _audited(content: bytes, options: AuditOptions) -> AuditedRecord:
    hints = Hints.typed(**options.model_dump(exclude={"name", "shoe", "decks"}))
    picker = ShoePicker(None if options.shoe == "last" else options.shoe)
    with source_from(
        io.BytesIO(content), printable(options.name), LARGEST_UNPACKED_BYTES
    ) as source:
        found = audit(Record(source, hints), options.decks, picker.add)
    roads, caption = picker.roads(found.shoes), picker.caption(found.shoes)
    return AuditedRecord(
        audit=replace(found, faults=found.faults[:_FAULTS_SENT]),
        shoe=picker.number,
        roads=roads,
        svg=road_picture(roads, caption),
    )
