"""Random play by several clients at once."""

from itertools import count
from random import Random

import pytest

from baccarat.session import limits
from tests.web.clients import READY, bet


def any_action(seat, random):
    if (question := seat.you["question"]) and random.random() < 0.9:
        offer = random.choice(question["offers"])
        return {"type": "choose", "choice": offer["choice"], "amount": offer["least"]}
    plain = [{"type": kind} for kind in ("sit", "sit", "leave", "take-chips", "clear", "shuffle")]
    return random.choice([*[READY] * 6, bet(banker="300"), bet(tie="5"), *plain])


@pytest.mark.wide
@pytest.mark.parametrize("preset", ["no-commission", "chemin-de-fer", "banque"])
def test_following_the_updates_is_the_same_as_connecting_afresh(casino, monkeypatch, preset):
    for rate in ("action_rate", "http_rate"):
        monkeypatch.setattr(limits, rate, lambda: limits.Rate(1e6, 10**6))
    casino.restart()
    casino.offer(preset, "small", seats=3)
    host, random = casino.host(), Random(1)
    code = host.open(rules="small", computers=0, turn_seconds=600)
    people = [host, *(casino.guest(code, name) for name in ("Ann", "Bob", "Cy"))]
    seats = [person.watch(code) for person in people]
    for step in count():
        if step >= 100 and seats[0].events("settled"):
            break
        asked = [seat for seat in seats if seat.you["question"]]
        actor = random.choice(asked * 8 + seats)
        actor.attempt(any_action(actor, random))
        for person, seat in zip(people, seats, strict=True):
            fresh = person.watch(code)
            fresh.socket.close()
            assert seat.catch_up().you == fresh.you
            assert seat.table | {"clock": None} == fresh.table | {"clock": None}
