"""Runs the application under Uvicorn, on a socket that is bound first so that faults are plain."""

import asyncio
import errno
import gc
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import uvicorn
from websockets import http11

from baccarat.game.errors import BaccaratError
from baccarat.session.limits import LARGEST_HEADERS_BYTES, LARGEST_MESSAGE_BYTES, MOST_SOCKETS
from baccarat.text.causes import system_cause
from baccarat.text.message import Message, setting
from baccarat.text.quoting import quoted
from baccarat.web.app import Site, make_app

USUAL_PORT = 8686
SECONDS_BETWEEN_PINGS = 20.0
"""Proxies and tunnels drop a socket that is silent, most of them after a minute."""

_PORTS_TRIED = 20
_SECONDS_TO_FINISH_A_REQUEST = 0.5
# A proxy must be the first to close an idle connection, or a request can be lost as it closes.
_SECONDS_TO_KEEP_A_PROXY = 150
# Any address that is routed outward will do. Nothing is sent to it.
_SOMEWHERE_ELSE = ("192.0.2.1", 9)
_ANY_HOST = Message("Try {setting}.", setting=setting("host", "0.0.0.0"))


class ListeningError(BaccaratError):
    """The host or the port cannot be listened on."""


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on a port: by default the usual one, or the next that is free."""
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    for each in ports:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            address = socket.getaddrinfo(host, each, family, socket.SOCK_STREAM)[0][4]
            return socket.create_server(address, family=family, backlog=MOST_SOCKETS)
        except (socket.gaierror, UnicodeError):
            raise ListeningError(
                "No host is called {host}.", host=quoted(host), advice=_ANY_HOST
            ) from None
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise ListeningError(
                    "{host} is not an address of this machine.", host=quoted(host), advice=_ANY_HOST
                ) from None
            if error.errno != errno.EADDRINUSE:
                raise ListeningError(
                    "Cannot listen on port {port}: {cause}.",
                    port=str(each),
                    cause=system_cause(error),
                ) from None
    raise ListeningError(
        "Port {port} is in use. Choose another with {setting}.",
        port=str(ports[0]),
        setting=setting("port"),
    )


def addresses_of(listener: socket.socket, host: str) -> tuple[str, str | None]:
    """Give the server's address for this machine, and for other machines if they can reach it."""
    bound, port = listener.getsockname()[:2]

    def url(name: str) -> str:
        return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"

    address = ip_address(bound)
    if not address.is_unspecified:
        return url(host), None if address.is_loopback else url(host)
    if address.version == 6:
        return url("::1"), url(socket.gethostname())
    return url("127.0.0.1"), url(_outward_address() or socket.gethostname())


def own_names(host: str) -> set[str]:
    name = socket.gethostname()
    return {host, name, f"{name.partition('.')[0]}.local"}


class Server(uvicorn.Server):
    def __init__(self, site: Site, when_ready: Callable[[], None]) -> None:
        # Browsers send the cookies of every other program on localhost, whatever its port.
        http11.MAX_LINE_LENGTH = LARGEST_HEADERS_BYTES
        config = uvicorn.Config(
            make_app(site),
            h11_max_incomplete_event_size=LARGEST_HEADERS_BYTES,
            ws="websockets-sansio",
            # Somewhat over the stated limit, so that a message just past it is refused in words.
            ws_max_size=4 * LARGEST_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=SECONDS_BETWEEN_PINGS,
            backlog=MOST_SOCKETS,
            # An access log would hold the sign-in key and the tables' links.
            access_log=False,
            log_level="error",
            proxy_headers=site.proxy is not None,
            forwarded_allow_ips=list(site.proxy.addresses) if site.proxy else [],
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        if site.proxy:
            config.timeout_keep_alive = _SECONDS_TO_KEEP_A_PROXY
        super().__init__(config)
        self._when_ready = when_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(_SECONDS_TO_FINISH_A_REQUEST, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """Drop every connection. Long jobs then stop as they do when their clients go."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def prepare_process() -> None:
    """Tune a process that does nothing but serve."""
    _allow_many_sockets()
    # A full collection walks every socket's objects, and stops all tables for a fifth of a second.
    # At the usual thresholds, a thousand players bring one on every few seconds.
    gc.freeze()
    gc.set_threshold(5_000, 5, 40)
    # A table gives up the interpreter at every query, and must wait this long if a thread takes it.
    sys.setswitchinterval(0.0005)
    # An audit's process would otherwise import any stray .py file in the current folder.
    os.environ["PYTHONSAFEPATH"] = "1"


def _outward_address() -> str | None:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_SOMEWHERE_ELSE)
        return str(probe.getsockname()[0])
    return None


def _allow_many_sockets() -> None:
    """Raise the limit on open files, since each socket and each table's lock is one."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * MOST_SOCKETS if most == resource.RLIM_INFINITY else min(4 * MOST_SOCKETS, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
