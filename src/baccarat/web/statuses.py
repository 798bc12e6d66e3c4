"""The HTTP status of each refusal."""

from baccarat.game.errors import BaccaratError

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
