"""Whatever is sent down a socket is carried out or refused, and the line stays up."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat.table.actions import Choice
from tests.test_any_input import ODDITIES, shares_its_fixtures

VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from([*ODDITIES, "5", "banker", *Choice]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["banker", "tie", "", "\udc80"]), inner, max_size=2)
    ),
    max_leaves=3,
)
ACTIONS = st.fixed_dictionaries(
    {
        "type": st.sampled_from(
            [
                "sit",
                "leave",
                "bet",
                "clear",
                "ready",
                "choose",
                "take-chips",
                "contribute",
                "shuffle",
            ]
        )
    },
    optional=dict.fromkeys(("stakes", "choice", "amount", "text"), VALUES)
    | {"turn": st.just("now") | VALUES},
)


@pytest.fixture
def seats(casino, monkeypatch):
    monkeypatch.setattr("baccarat.session.limits.Rate.spend", lambda *_: None)
    host = casino.host()
    return [host.sit(host.open(rules=game)) for game in ("punto-banco", "banque")]


# The sockets' threads use `random` for their pings, and Hypothesis would blame a strategy.
@pytest.mark.filterwarnings("ignore:Do not use the `random` module inside strategies")
@shares_its_fixtures
@given(
    st.integers(0, 1),
    st.lists(ACTIONS, max_size=3),
    st.binary(max_size=20) | VALUES.map(json.dumps),
)
def test_socket_messages(seats, table, actions, noise):
    """The fixture fails the test if the server logs an error."""
    seat = seats[table]
    seat.heard.clear()
    seat.socket.send(noise)
    actions = [
        each | {"turn": seat.table["turn"]} if each.get("turn") == "now" else each
        for each in actions
    ]
    seat.socket.send(
        json.dumps({"type": "act", "id": f"{seat.table['version']}", "actions": actions})
    )
    refusals = [each for each in seat.catch_up().heard if each["type"] == "refused"]
    assert refusals
    assert all(each["message"].isprintable() and len(each["message"]) < 600 for each in refusals)
