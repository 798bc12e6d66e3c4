"""What every request passes first: its Host, its Origin, its size and its rate."""

from collections.abc import Hashable, Set
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from baccarat.game.errors import BaccaratError
from baccarat.session import limits
from baccarat.session.limits import AUDIT_PATH, LARGEST_MESSAGE_BYTES, LARGEST_RECORD_BYTES
from baccarat.session.refusals import ForbiddenError
from baccarat.text.quoting import quoted
from baccarat.web.content_policy import SERVERS_POLICY
from baccarat.web.proxies import Proxy
from baccarat.web.refusals import refusal_response

_HEADERS = [
    (b"content-security-policy", SERVERS_POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    # A table's address is its invitation.
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


def client_of(scope: Scope) -> Hashable:
    """Give what a client's limits are counted under. One household has a whole IPv6 network."""
    host: str | None = scope["client"] and scope["client"][0]
    with suppress(ValueError):
        if host and ":" in host:
            return IPv6Address(host).ipv4_mapped or ip_network((host, 64), strict=False)
    return host


class Guard:
    def __init__(self, app: ASGIApp, host_names: Set[str], proxy: Proxy | None) -> None:
        self._app = app
        self._proxy = proxy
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

        headers, most = Headers(scope=scope), _largest_body(scope["path"])
        try:
            self._check_names(headers)
            limits.check_size(int(headers.get("content-length", "0")), most)
            if not is_static:
                self._rate.spend(client_of(scope))
        except BaccaratError as error:
            await refusal_response(error)(scope, receive, send_with_headers)
            return
        if scope["type"] == "http":
            await self._app(scope, _limited(receive, most), send_with_headers)
        else:
            await self._app(scope, receive, send)

    def _check_names(self, headers: Headers) -> None:
        host, proxy = headers.get("host", "").lower(), self._proxy
        if proxy and proxy.is_named_by(host):
            origins = [proxy.origin]
        # What comes through the proxy cannot pass for a visit from this machine.
        elif self._answers_to(host) and not (proxy and "x-forwarded-for" in headers):
            origins = [f"http://{host}", f"https://{host}"]
        else:
            raise ForbiddenError(
                "This server does not answer to {host}. Use the address that it printed.",
                host=quoted(host),
            )
        # Browsers name the page's origin on every socket and write. Bots need not.
        if headers.get("origin", origins[0]).lower() not in origins:
            raise ForbiddenError("Pages of other sites may not use this server.")

    def _answers_to(self, host: str) -> bool:
        """Tell whether this is our name or any address. Another site cannot borrow an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._host_names or bool(ip_address(name))
        except ValueError:
            return False


def _largest_body(path: str) -> int:
    if path.startswith(limits.LAB_PATH):
        return LARGEST_RECORD_BYTES + limits.LARGEST_LAB_SETTINGS_BYTES
    return LARGEST_RECORD_BYTES if path == AUDIT_PATH else LARGEST_MESSAGE_BYTES


def _limited(receive: Receive, most: int) -> Receive:
    """Count a body as it is read, since one that comes in chunks states no length."""
    size = 0

    async def receive_within_the_limit() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        limits.check_size(size, most)
        return message

    return receive_within_the_limit
