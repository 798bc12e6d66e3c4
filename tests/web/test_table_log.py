"""A welcome tells what the updates before it told."""

from random import Random

import pytest

from baccarat.session import limits
from tests.web.clients import READY, bet

TIE = "7c 7d Kh Ks "


def is_logged(events):
    return {told["event"]["kind"] for told in events} - {"stakes-changed", "readied", "contributed"}


@pytest.mark.parametrize("rules", ["no-commission", "chemin-de-fer", "banque"])
def test_the_log_is_the_latest_updates_whoever_has_come_or_gone(casino, rules, monkeypatch):
    monkeypatch.setattr(limits, "action_rate", lambda: limits.Rate(1e6, 10**6))
    casino.restart()
    casino.offer(rules, "one-deck", decks=1)
    host = casino.host()
    code = host.open(rules="one-deck", computers=0, turn_seconds=600)
    people = [host, *(casino.guest(code, name) for name in ("Ann", "Bob", "Cy"))]
    seats = [person.watch(code) for person in people]
    random = Random(rules)
    for _ in range(250):
        seat = random.choice(seats).catch_up()
        if seat.you["seat"] is None:
            seat.act({"type": "sit"})
        elif seat.you["question"]:
            seat.answer()
        elif random.random() < 0.1:
            seat.act({"type": "leave"})
        elif seat.table["kind"] == "punto-banco":
            seat.act(bet(banker="5"), READY)
        elif not seat.table["asked"]:
            seat.act(READY)
    for person, seat in zip(people, seats, strict=True):
        told = [*seat.catch_up().welcome["log"], *seat.heard]
        updates = [each["events"] for each in told if is_logged(each.get("events", []))]
        assert [entry["events"] for entry in person.watch(code).welcome["log"]] == updates[-40:]


def test_a_tie_on_a_shoes_last_coup_is_on_that_shoes_roads(casino, stack_shoes):
    # Every shoe is a Player win and then a tie.
    stack_shoes("9c 7d Kh Ks", last_coup=TIE)
    host = casino.host()
    seat = host.sit(code := host.open(rules="no-commission"))
    seat.act(READY)
    update = seat.act(bet(banker="25"), READY)
    last_round = host.watch(code).welcome["last_round"]

    def beads(*boards):
        return ["".join(bead["winner"][0] for bead in roads["bead_plate"]) for roads in boards]

    assert beads(*update["roads_between"], update["roads"]) == ["pt", "p"]
    assert beads(last_round["roads_before"], *last_round["roads_between"]) == ["p", "pt"]


def test_somebody_who_comes_back_is_given_the_fate_of_her_last_stakes(casino, stack_shoes):
    stack_shoes("9c 7d Kh Ks " * 50)
    host = casino.host()
    seat = host.sit(code := host.open())
    ann = casino.guest(code, "Ann")
    hers = ann.sit(code)
    hers.act(bet(player="20", tie="5"), READY)
    settled = seat.act(READY)["table"]["version"]
    hers.act({"type": "leave"})
    for _ in range(45):
        seat.act(READY)
    assert ann.watch(code).welcome["your_last_round"] == {
        "version": settled, "staked": "25.00", "net": "15.00",
    }  # fmt: skip
