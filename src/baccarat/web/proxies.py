"""The public name of a server that stands behind a reverse proxy or a tunnel."""

import re
from dataclasses import dataclass
from ipaddress import ip_network
from typing import Self
from urllib.parse import urlsplit

from baccarat.game.errors import BaccaratError
from baccarat.text.message import setting
from baccarat.text.quoting import quoted

_LOOPBACK = ("127.0.0.1", "::1")
_USUAL_PORTS = {"https": 443, "http": 80}
_HOST_NAME = re.compile(r"[\w-]+(\.[\w-]+)*|[0-9a-f:]+", re.ASCII)


class ProxyError(BaccaratError):
    """A public URL or a proxy's address that cannot be used."""


@dataclass(frozen=True)
class Proxy:
    origin: str
    """As a browser writes it: in lower case, with no usual port and no path."""
    addresses: tuple[str, ...] = _LOOPBACK
    """Those whose word is taken for who the client is."""

    @classmethod
    def read(cls, public_url: str, addresses: tuple[str, ...]) -> Self:
        """Check what the host typed. With no addresses, the proxy is on this machine."""
        return cls(_origin_of(public_url), tuple(map(_network_of, addresses)) or _LOOPBACK)

    @property
    def is_secure(self) -> bool:
        return self.origin.startswith("https:")

    def is_named_by(self, host: str) -> bool:
        """Tell whether a Host header is the public one."""
        scheme, _, own = self.origin.partition("://")
        return host.removesuffix(f":{_USUAL_PORTS[scheme]}") == own


def _origin_of(url: str) -> str:
    unusable = ProxyError(
        "{setting} takes an address with no path, such as https://cards.example.org, not {url}.",
        setting=setting("public_url"),
        url=quoted(url),
    )
    try:
        parts = urlsplit(url.strip() if "://" in url else f"https://{url.strip()}")
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise unusable from None
    has_more = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if has_more or parts.scheme not in _USUAL_PORTS or not _HOST_NAME.fullmatch(name):
        raise unusable
    origin = f"{parts.scheme}://[{name}]" if ":" in name else f"{parts.scheme}://{name}"
    return origin if port in (None, _USUAL_PORTS[parts.scheme]) else f"{origin}:{port}"


def _network_of(address: str) -> str:
    try:
        return str(ip_network(address.strip(), strict=False))
    except ValueError:
        raise ProxyError(
            "{setting} takes an IP address or a network, such as 10.0.0.0/24, not {address}.",
            setting=setting("proxy"),
            address=quoted(address),
        ) from None
