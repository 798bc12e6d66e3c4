"""What the server believes of a proxy. tests/web/proxies puts real ones in front of it."""

from dataclasses import replace

import httpx
import pytest

from baccarat.session import limits
from baccarat.web.guard import client_of
from baccarat.web.proxies import Proxy, ProxyError
from tests.web.test_safety import refusal

NAME = "cards.example.org"


def go_public(casino, *addresses):
    proxy = Proxy.read(f"https://{NAME}", addresses)
    casino.site = replace(casino.site, proxy=proxy, public_address=proxy.origin)
    casino.restart()


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Cards.Example.org/", "https://cards.example.org"),
        (" cards.example.org ", "https://cards.example.org"),
        ("https://cards.example.org:443", "https://cards.example.org"),
        ("https://cards.example.org:8443", "https://cards.example.org:8443"),
        ("http://cards.lan:80", "http://cards.lan"),
        ("https://égalité.example", "https://xn--galit-9raf.example"),
        ("https://[2001:db8::1]:8443", "https://[2001:db8::1]:8443"),
    ],
)
def test_a_public_url_is_read_as_a_browser_would_write_it(typed, origin):
    assert Proxy.read(typed, ()).origin == origin


@pytest.mark.parametrize(
    "typed",
    ["", "https://", "ftp://a.org", "a.org/cards", "a.org?x", "me@a.org", "a.org:x", "*.a", "["],
)  # fmt: skip
def test_any_other_is_refused(typed):
    with pytest.raises(ProxyError, match="no path"):
        Proxy.read(typed, ())


def test_the_options_are_checked_before_anything_is_saved(baccarat, data_folder):
    assert "--proxy goes with --public-url" in baccarat.refusal("serve", "--proxy", "10.0.0.1")
    assert "an IP address" in baccarat.refusal("serve", "--public-url", NAME, "--proxy", "*")
    assert not data_folder.exists()


@pytest.mark.parametrize(
    ("host", "origin", "forwarded", "status"),
    [
        (NAME, f"https://{NAME}", True, 200),
        (f"{NAME}:443", None, True, 200),
        (NAME, f"http://{NAME}", True, 403),
        (NAME, "https://other.example.org", True, 403),
        (NAME, "http://localhost", True, 403),
        (f"{NAME}:8443", None, True, 403),
        (f"www.{NAME}", None, True, 403),
        ("localhost", None, True, 403),
        ("127.0.0.1", None, True, 403),
        ("localhost", None, False, 200),
    ],
)
def test_it_answers_to_the_public_name_and_no_other(casino, host, origin, forwarded, status):
    go_public(casino)
    headers = {"host": host, "origin": origin, "x-forwarded-for": forwarded and "203.0.113.5"}
    headers = {name: value for name, value in headers.items() if value}
    assert casino.stranger().http.get("/health", headers=headers).status_code == status


def test_cookies_are_secure_only_under_a_public_https_name(casino):
    assert "Secure" not in casino.stranger().http.get(casino.link).headers["set-cookie"]
    go_public(casino)
    assert "; Secure" in casino.stranger().http.get(casino.link).headers["set-cookie"]
    assert refusal(casino.stranger().http.get("/api/lobby")) == (401, "not-signed-in")


@pytest.mark.parametrize(
    ("proxies", "statuses"),
    [((), [200, 429, 200]), (("10.1.0.0/16",), [200, 429, 429]), (None, [200, 429, 429])],
)
def test_a_forwarded_address_counts_only_from_the_named_proxy(
    casino, monkeypatch, proxies, statuses
):
    monkeypatch.setattr(limits, "http_rate", lambda: limits.Rate(per_second=1e-9, burst=1))
    casino.restart() if proxies is None else go_public(casino, *proxies)
    named = {} if proxies is None else {"host": NAME}
    # The second has made up an address, and the proxy has added the true one.
    clients = ("203.0.113.5", "198.51.100.1, 203.0.113.5", "203.0.113.6")
    asked = (
        casino.stranger().http.get("/health", headers=named | {"x-forwarded-for": x})
        for x in clients
    )
    assert [each.status_code for each in asked] == statuses


def test_an_ipv6_network_is_one_client():
    hosts = (
        "2001:db8::1",
        "2001:db8::2:9",
        "2001:db8:0:1::1",
        "::ffff:10.0.0.1",
        "::ffff:10.0.0.2",
    )
    assert len({client_of({"client": (host, 0)}) for host in hosts}) == 4


@pytest.mark.parametrize(
    ("method", "path", "body", "most"),
    [
        ("PUT", "/api/name", b'{"name": "Ana"}', 16 * 1024),
        ("POST", "/api/audit", b"B P P B T B P B", 8 * 2**20),
    ],
)
def test_a_chunked_body_has_the_same_limit(casino, method, path, body, most):
    def send(size):
        chunks = iter([body, b" " * (size - len(body) - 1), b"\n"])
        request = httpx.Request(method, casino.address + path, content=chunks)
        assert request.headers["transfer-encoding"] == "chunked"
        request.headers.update({"cookie": host.cookie, "content-type": "application/json"})
        return host.http.send(request)

    host = casino.host()
    assert send(100).is_success
    assert send(most).status_code != 413
    assert refusal(send(most + 1)) == (413, "too-large")


def test_health_needs_no_cookie_and_tells_nothing(casino):
    assert casino.stranger().http.get("/health").json() == {"status": "ok"}
    assert casino.stranger().http.head("/health").status_code == 200
