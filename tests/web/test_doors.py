"""Locking a table, replacing its link, removing a guest, and moving to another device."""

import pytest

from baccarat.web.routes import devices
from tests.crashing import check_the_books
from tests.web.clients import READY, bet
from tests.web.test_safety import refusal, turned_away


@pytest.fixture
def party(casino):
    host = casino.host()
    code = host.open()
    ana = casino.guest(code, "Ana")
    return host, code, ana, ana.sit(code)


def joining(casino, code):
    return casino.stranger().http.post(f"/api/tables/{code}/guests", json={"name": "Eve"})


def remove(owner, code, name):
    (guest,) = (each for each in owner.get(f"tables/{code}/door")["guests"] if each["name"] == name)
    return owner.http.delete(f"/api/tables/{code}/guests/{guest['id']}").raise_for_status().json()


def replace_link(owner, code):
    return owner.http.post(f"/api/tables/{code}/link").raise_for_status().json()["code"]


def test_a_locked_table_admits_only_those_who_have_been_to_it(casino, party):
    host, code, ana, _ = party
    elsewhere = casino.guest(host.open(rules="ez"), "Bo")
    assert host.http.put(f"/api/tables/{code}/lock", json={"locked": True}).json()["locked"] is True
    casino.restart()
    assert refusal(joining(casino, code)) == (403, "kept-out")
    assert refusal(elsewhere.http.get(f"/api/tables/{code}")) == (403, "kept-out")
    assert turned_away(elsewhere.socket(code)) == (4403, "kept-out")
    assert ana.watch(code).you["seat"] == 2
    host.http.put(f"/api/tables/{code}/lock", json={"locked": False})
    assert elsewhere.sit(code).you["seat"] == 3


def test_a_replaced_link_admits_no_newcomer_and_disturbs_nobody(casino, party):
    host, old, ana, seat = party
    elsewhere = casino.guest(host.open(rules="ez"), "Bo")
    new = replace_link(host, old)
    assert new != old
    assert refusal(joining(casino, old)) == (404, "no-such-table")
    assert turned_away(elsewhere.socket(old)) == (4404, "no-such-table")
    assert new not in elsewhere.http.get(f"/api/tables/{old}/door").text
    assert seat.act(bet(banker="5"))["you"]["balance"] == "995.00"
    assert ana.watch(old).you["seat"] == 2
    assert [each["code"] for each in ana.get("lobby")["tables"]] == [new]
    assert joining(casino, new).status_code == 204
    assert host.http.delete(f"/api/tables/{old}").status_code == 204


def test_a_removed_guest_keeps_her_chips_and_needs_a_new_link(casino, party):
    host, code, ana, seat = party
    own = host.watch(code)
    seat.act(bet(banker="25"))
    assert remove(host, code, "Ana")["guests"] == []
    assert turned_away(seat.socket) == (4403, "kept-out")
    assert [each["name"] for each in own.catch_up().table["seats"]] == ["Host"]
    assert (ana.get("lobby")["balance"], ana.get("lobby")["tables"]) == ("1000.00", [])
    assert turned_away(ana.socket(code)) == (4403, "kept-out")
    new = replace_link(host, code)
    assert turned_away(ana.socket(code)) == (4404, "no-such-table")
    assert ana.sit(new).you["seat"] == 2
    check_the_books(casino.site.folder)


def test_a_guest_removed_in_mid_coup_is_paid_and_never_learns_the_new_link(casino):
    host = casino.host()
    own = host.sit(code := host.open(rules="chemin-de-fer", computers=0))
    ana = casino.guest(code, "Ana")
    seat = ana.sit(code)
    own.choose("bank", "100")
    seat.choose("banco")
    remove(host, code, "Ana")
    new = replace_link(host, code)
    if any(each["name"] == "Ana" for each in own.catch_up().table["seats"]):
        own.play_one_french_coup()
    assert new not in ana.http.get("/api/lobby").text + ana.http.get(f"/api/tables/{code}").text
    assert ana.get("history")["on_tables"] == "0.00"


def test_only_the_owner_or_the_host_minds_the_door(casino, party):
    host, code, ana, _ = party
    assert ana.get(f"tables/{code}/door") == {"code": code, "locked": False, "guests": None}
    for method, path in (("PUT", "lock"), ("POST", "link"), ("DELETE", "guests/2")):
        response = ana.http.request(method, f"/api/tables/{code}/{path}", json={"locked": True})
        assert refusal(response) == (403, "forbidden")

    hers = ana.open()
    casino.guest(hers, "Bo").watch(hers)
    visiting = host.sit(hers)
    ana.http.put(f"/api/tables/{hers}/lock", json={"locked": True}).raise_for_status()
    for nobody in (1, 2, 10**30):  # The host, herself, and no player at all.
        assert len(ana.http.delete(f"/api/tables/{hers}/guests/{nobody}").json()["guests"]) == 1
    assert visiting.act(READY)
    assert remove(host, hers, "Bo")["guests"] == []


def test_a_private_link_signs_one_device_in_with_the_same_chips(casino, party):
    host, code, ana, seat = party
    seat.act(bet(player="40"))
    stale, key = ({"key": ana.http.post("/api/devices").json()["key"]} for _ in range(2))
    phone = casino.stranger()
    assert refusal(phone.http.post("/api/devices/sign-in", json=stale)) == (403, "forbidden")
    assert host.http.post("/api/devices/owner", json=key).json() == {
        "name": "Ana",
        "replaces": "Host",
    }
    assert phone.http.post("/api/devices/sign-in", json=key).status_code == 204
    assert phone.get("lobby") == ana.get("lobby")
    assert phone.watch(code).act({"type": "clear"})["you"]["balance"] == "1000.00"
    assert casino.stranger().http.post("/api/devices/sign-in", json=key).status_code == 403
    assert casino.stranger().http.post("/api/devices").status_code == 401


def test_a_private_link_lasts_ten_minutes(casino, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(devices, "monotonic", lambda: now[0])
    key = {"key": casino.host().http.post("/api/devices").json()["key"]}
    for now[0], status in ((599, 200), (600, 403)):
        assert casino.stranger().http.post("/api/devices/owner", json=key).status_code == status
