"""Audits a record that is sent as a request's body."""

from contextlib import aclosing
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse

from baccarat.session.limits import AUDIT_PATH, MOST_AUDITS_A_PLAYER
from baccarat.session.uploads import AuditedRecord, AuditOptions, RefusedRecord, audit_job
from baccarat.text.data import plain_data
from baccarat.text.languages import CURRENT_READER
from baccarat.web.disconnects import unless_abandoned
from baccarat.web.identity import KnownVisitor
from baccarat.web.worker_processes import WorkerProcesses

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
    audits: WorkerProcesses = request.state.audits
    async with audits.place_for(visitor.player, MOST_AUDITS_A_PLAYER):
        job = partial(audit_job, await request.body(), options, CURRENT_READER.get())
        async with aclosing(audits.steps(visitor.player, job)) as steps:
            answer = await unless_abandoned(request, anext(steps))
    if isinstance(answer, RefusedRecord):
        return JSONResponse(plain_data(answer, CURRENT_READER.get()), 400)
    return answer
