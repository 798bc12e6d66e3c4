"""Audits a record that is sent as a request's body."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse

from baccarat.session.limits import AUDIT_PATH
from baccarat.session.uploads import AuditedRecord, AuditOptions, RefusedRecord, audit_upload
from baccarat.text.data import plain_data
from baccarat.text.languages import CURRENT_READER
from baccarat.web.audit_processes import AuditProcesses
from baccarat.web.disconnects import unless_abandoned
from baccarat.web.identity import KnownVisitor

_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

router = APIRouter()


@router.post(
    AUDIT_PATH,
    response_model=AuditedRecord,
    responses={400: {"model": RefusedRecord}},
    openapi_extra={"requestBody": {"required": True, "content": _BYTES}},
)
async def audit_record(
    visitor: KnownVisitor, request: Request, options: Annotated[AuditOptions, Query()]
) -> AuditedRecord | JSONResponse:
    audits: AuditProcesses = request.state.audits
    with audits.place_for(visitor.player):
        content = await request.body()
        audit = partial(audit_upload, content, options, CURRENT_READER.get())
        answer = await unless_abandoned(request, audits.run(audit, len(content)))
    if isinstance(answer, RefusedRecord):
        return JSONResponse(plain_data(answer, CURRENT_READER.get()), 400)
    return answer
