"""Audits a record that is sent as a request's body."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from baccarat.session.limits import AUDIT_PATH
from baccarat.session.uploads import AuditedRecord, AuditOptions, audit_upload
from baccarat.text.languages import CURRENT_READER
from baccarat.web.audit_processes import AuditProcesses
from baccarat.web.disconnects import unless_abandoned
from baccarat.web.identity import KnownVisitor

_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

router = APIRouter()


@router.post(AUDIT_PATH, openapi_extra={"requestBody": {"required": True, "content": _BYTES}})
async def audit_record(
    visitor: KnownVisitor, request: Request, options: Annotated[AuditOptions, Query()]
) -> AuditedRecord:
    audits: AuditProcesses = request.state.audits
    with audits.place_for(visitor.player):
        content = await request.body()
        audit = partial(audit_upload, content, options, CURRENT_READER.get())
        return await unless_abandoned(request, audits.run(audit, len(content)))
