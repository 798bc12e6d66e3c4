"""Programs that come through a real proxy."""

import json
import socket
import ssl
import time

import httpx
from websockets.sync.client import connect

from baccarat.session import limits
from tests.web.clients import PATIENCE, READY, Seat, bet
from tests.web.proxies.conftest import IDLE_SECONDS, NAME


def client(casino, front, address="127.0.0.1"):
    """It reaches the name on loopback, from an address of its own, and checks the certificate."""

    class OnLoopback(httpx.HTTPTransport):
        def handle_request(self, request):
            return super().handle_request(
                httpx.Request(
                    request.method,
                    request.url.copy_with(host="127.0.0.1"),
                    headers=request.headers,
                    stream=request.stream,
                    extensions=request.extensions | {"sni_hostname": NAME},
                )
            )

    trust = ssl.create_default_context(cafile=front.certificate)
    transport = OnLoopback(verify=trust, local_address=address)
    return casino.stack.enter_context(
        httpx.Client(base_url=front.origin, transport=transport, timeout=PATIENCE, trust_env=False)
    )


def test_a_game_with_chunked_bodies_and_a_silent_socket(casino, front):
    host = client(casino, front)
    assert host.get("/health").json() == {"status": "ok"}
    assert host.get("/api/lobby").status_code == 401
    assert "; Secure" in host.get(f"/sign-in/{casino.site.key}").headers["set-cookie"]
    as_json = {"content-type": "application/json"}
    code = host.post("/api/tables", content=iter([b"{", b"}"]), headers=as_json).json()["code"]
    too_long = host.post("/api/tables", content=iter([b"{}", b" " * 16384]), headers=as_json)
    assert (too_long.status_code, too_long.json()["error"]) == (413, "too-large")
    record = b"winner,note\n" + (b"banker," + b"x" * 300 + b"\n") * 5000
    assert host.post("/api/audit", content=record).json()["audit"]["coups"] == 5000
    assert host.get("/api/lobby", headers={"origin": "https://example.com"}).status_code == 403

    with connect(
        f"wss://{NAME}:{front.port}/api/tables/{code}/socket",
        sock=socket.create_connection(("127.0.0.1", front.port)),
        ssl=ssl.create_default_context(cafile=front.certificate),
        origin=front.origin,
        additional_headers={"cookie": "; ".join(map("=".join, host.cookies.items()))},
        ping_interval=None,
    ) as line:
        seat = Seat(line)
        assert seat.welcome["public_address"] == front.origin
        time.sleep(1.5 * IDLE_SECONDS)
        assert "coup-dealt" in json.dumps(seat.act(bet(banker="5"), READY))


def test_each_client_has_its_own_limit_whoever_it_claims_to_be(casino, front, monkeypatch):
    monkeypatch.setattr(limits, "http_rate", lambda: limits.Rate(per_second=1e-9, burst=1))
    casino.restart()
    first, second = (client(casino, front, address) for address in ("127.0.0.2", "127.0.0.3"))
    assert first.get("/health").status_code == 200
    assert first.get("/health", headers={"x-forwarded-for": "203.0.113.9"}).status_code == 429
    assert second.get("/health").status_code == 200
