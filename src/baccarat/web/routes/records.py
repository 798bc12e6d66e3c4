"""Audits a record that is sent as a request's body. Nothing of it is kept."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from baccarat.game.shoe import MOST_DECKS
from baccarat.records.reading.rows import Hints
from baccarat.records.uploads import AuditedRecord, audit_upload
from baccarat.session.limits import AUDIT_PATH
from baccarat.text.quoting import printable
from baccarat.web.disconnects import unless_abandoned
from baccarat.web.identity import KnownVisitor, TheHall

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
    lang: Option = None


@router.post(AUDIT_PATH, openapi_extra={"requestBody": {"required": True, "content": _BYTES}})
async def audit_record(
    hall: TheHall,
    visitor: KnownVisitor,
    request: Request,
    options: Annotated[AuditOptions, Query()],
) -> AuditedRecord:
    hints = Hints.typed(**options.model_dump(exclude={"name", "shoe", "decks", "lang"}))
    name, shoe = printable(options.name), None if options.shoe == "last" else options.shoe
    with hall.audits.place_for(visitor.player):
        content = await request.body()
        audit = partial(audit_upload, content, name, hints, options.decks, shoe)
        return await unless_abandoned(request, hall.audits.run(audit, len(content)))
