"""Gives each of the session's requests its method and its path."""

import inspect
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from baccarat.house.players.visitors import Visitor
from baccarat.reports.history import HistoryReport
from baccarat.session import history, lobby
from baccarat.session.requests import Name
from baccarat.session.routes import ROUTES
from baccarat.session.session import Session
from baccarat.web.disconnects import unless_abandoned
from baccarat.web.guard import client_of
from baccarat.web.identity import AnyVisitor, KnownVisitor, TheSession, remember

_FROM_THE_REQUEST = {Session: TheSession, Visitor: KnownVisitor, Visitor | None: AnyVisitor}
_MEDIA_TYPES = {"json": "application/json", "csv": "text/csv"}

router = APIRouter(prefix="/api")


def _as_a_route(handler: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    """Have FastAPI supply the session and the visitor. It reads the other arguments as usual."""

    @wraps(handler)
    async def route(**arguments: object) -> Any:
        return await handler(**arguments)

    signature = inspect.signature(handler)
    parameters = [
        each.replace(annotation=_FROM_THE_REQUEST.get(each.annotation, each.annotation))
        for each in signature.parameters.values()
    ]
    route.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return route


for each in ROUTES:
    router.add_api_route(
        each.path, _as_a_route(each.handler), methods=[each.method], status_code=each.status
    )


@router.post("/tables/{code}/guests", status_code=204)
async def join(
    session: TheSession,
    visitor: AnyVisitor,
    code: str,
    request: Name,
    sender: Request,
    response: Response,
) -> None:
    """Sets the cookie of a new guest. Whoever is signed in already stays who they are."""
    if token := await lobby.join(session, visitor, code, request, client_of(sender.scope)):
        remember(sender, response, token)


@router.get("/history")
async def show_totals(session: TheSession, visitor: KnownVisitor, sender: Request) -> HistoryReport:
    return await unless_abandoned(sender, history.show_totals(session, visitor))


@router.get("/history/export.{ending}", response_class=StreamingResponse)
async def export(
    session: TheSession, visitor: KnownVisitor, ending: Literal["json", "csv"]
) -> StreamingResponse:
    """Sends the file that `baccarat history --export` writes."""
    text = await history.export(session, visitor, f".{ending}")
    saving = {"content-disposition": f'attachment; filename="baccarat-history.{ending}"'}
    return StreamingResponse(text, headers=saving, media_type=_MEDIA_TYPES[ending])
