"""Refusals over HTTP: the status of each, and its response."""

from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse

from baccarat.game.errors import BaccaratError
from baccarat.session.refusals import InvalidRequestError, invalid_request, refusal_of
from baccarat.text.data import plain_data
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import verbatim

REFUSED_ERRORS = (BaccaratError, RequestValidationError, HTTPException, ClientDisconnect)

_CONFLICT = 409
_STATUSES = {
    "invalid": 400,
    "not-signed-in": 401,
    "forbidden": 403,
    "kept-out": 403,
    "no-such-table": 404,
    "too-large": 413,
    "too-fast": 429,
    "storage": 503,
}


def status_of(error: BaccaratError) -> int:
    return _STATUSES.get(error.code, _CONFLICT)


def refusal_response(error: BaccaratError) -> JSONResponse:
    return JSONResponse(plain_data(refusal_of(error), CURRENT_READER.get()), status_of(error))


async def refuse(request: Request, error: Any) -> JSONResponse:
    """Answer a request that has raised one of `REFUSED_ERRORS`."""
    if isinstance(error, HTTPException) and isinstance(error.__cause__, BaccaratError):
        error = error.__cause__  # FastAPI wraps whatever is raised while it reads a body.
    if isinstance(error, RequestValidationError):
        return refusal_response(invalid_request(error.errors()[0]))
    if isinstance(error, ClientDisconnect):
        return refusal_response(InvalidRequestError("The request was abandoned."))
    if isinstance(error, HTTPException):
        response = refusal_response(InvalidRequestError(verbatim(f"{error.detail}.")))
        response.status_code = error.status_code
        return response
    return refusal_response(error)
