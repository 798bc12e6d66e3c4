"""What every request passes first: its Host, its Origin, its size and its rate."""

from collections.abc import Set
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from baccarat.game.errors import BaccaratError
from baccarat.session import limits
from baccarat.session.limits import AUDIT_PATH, LARGEST_MESSAGE_BYTES, LARGEST_RECORD_BYTES
from baccarat.session.refusals import ForbiddenError, TooLargeError, refusal_of
from baccarat.text.data import plain_data
from baccarat.text.languages import CURRENT_READER
from baccarat.text.quoting import quoted
from baccarat.web.statuses import status_of

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    # A table's address is its invitation.
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


def refusal_response(error: BaccaratError) -> JSONResponse:
    return JSONResponse(plain_data(refusal_of(error), CURRENT_READER.get()), status_of(error))


class Guard:
    def __init__(self, app: ASGIApp, host_names: Set[str]) -> None:
        self._app = app
        self._host_names = {name.lower() for name in host_names} | {"localhost"}
        self._rate = limits.http_rate()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        is_static = scope["path"].startswith("/static/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = (b"cache-control", b"no-cache" if is_static else b"no-store")
                message["headers"] = [*message["headers"], *_HEADERS, caching]
            await send(message)

        try:
            self._check(Headers(scope=scope), scope["path"])
            if not is_static:
                self._rate.spend(scope["client"] and scope["client"][0])
        except BaccaratError as error:
            await refusal_response(error)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check(self, headers: Headers, path: str) -> None:
        host = headers.get("host", "").lower()
        if not self._answers_to(host):
            raise ForbiddenError(
                "This server does not answer to {host}. Use the address that it printed.",
                host=quoted(host),
            )
        # Browsers name the page's origin on every socket and write. Bots need not.
        if headers.get("origin", f"http://{host}").lower() not in (
            f"http://{host}",
            f"https://{host}",
        ):
            raise ForbiddenError("Pages of other sites may not use this server.")
        length = headers.get("content-length", "0")
        most = LARGEST_RECORD_BYTES if path == AUDIT_PATH else LARGEST_MESSAGE_BYTES
        if path.startswith(limits.LAB_PATH):
            most = LARGEST_RECORD_BYTES + limits.LARGEST_LAB_SETTINGS_BYTES
        if "transfer-encoding" in headers or int(length) > most:
            raise TooLargeError(
                "A request states its length, which is at most {most} bytes.", most=most
            )

    def _answers_to(self, host: str) -> bool:
        """Tell whether this is our name or any address. Another site cannot borrow an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._host_names or bool(ip_address(name))
        except ValueError:
            return False
