import socket

from tests.samples import ROOT
from tests.web.clients import PATIENCE

FOLDER = ROOT / "tests/data/histories"


def test_a_record_is_audited_and_one_shoe_drawn(casino):
    post = casino.host().http.post
    content = (FOLDER / "with-markers.json").read_bytes()
    last, first = (
        post(f"/api/audit{query}", content=content).json() for query in ("?shoe=last", "")
    )
    assert last["audit"]["counts"] == {"banker": 18, "player": 15, "tie": 9}
    assert [(each["shoe"], len(each["roads"]["bead_plate"])) for each in (last, first)] == [
        (2, 18),
        (1, 24),
    ]
    assert post("/api/audit", content=b"B\nP\n" * 10_000).json()["audit"]["coups"] == 20_000


def test_refusals(casino):
    assert casino.stranger().http.post("/api/audit", content=b"B").status_code == 401
    post = casino.host().http.post
    doubt = post("/api/audit?name=mine.txt", content=b"1,0,1")
    assert (doubt.status_code, doubt.json()["error"]) == (400, "invalid")
    assert doubt.json()["message"].startswith("mine.txt: Its results are the digits 0 and 1")
    assert post("/api/audit?codes=0%3DP,1%3DB", content=b"1,0,1").status_code == 200
    assert post("/api/audit?decks=0", content=b"B").status_code == 400


def test_uploads_are_limited_in_size_and_number(casino):
    host = casino.host()

    def begin(length):
        line = casino.stack.enter_context(
            socket.create_connection(("127.0.0.1", casino.port), PATIENCE)
        )
        line.sendall(
            f"POST /api/audit HTTP/1.1\r\nHost: localhost\r\nCookie: {host.cookie}\r\n"
            f"Expect: 100-continue\r\nContent-Length: {length}\r\n\r\n".encode()
        )
        return line, line.recv(1000).split()[1]

    assert begin(8 * 2**20 + 1)[1] == b"413"
    begun = [begin(1) for _ in range(3)]
    assert [status for _, status in begun] == [b"100", b"100", b"409"]
    begun[0][0].sendall(b"B")
    assert begun[0][0].recv(1000).split()[1] == b"200"
    assert begin(1)[1] == b"100"
