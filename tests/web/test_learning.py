import json

import pytest

from tests.samples import BANKER_WINS_ON_6
from tests.training.learners import on_the_table
from tests.web.clients import READY


def start(person, activity, **options):
    return person.http.post("/api/learning/sittings", json={"activity": activity} | options)


def answer(person, place, text):
    return person.http.post(
        "/api/learning/answers", json={"place": place, "answer": text, "seconds": 1}
    )


def test_progress_survives_a_restart_and_is_the_same_in_the_terminal(casino, baccarat):
    baccarat("train", "draws", typed="skip\nskip\n")
    host = casino.host()
    guest = casino.guest(host.open(), "Ann")
    posed = start(host, "draws", questions=5).json()["first"]
    casino.restart()
    while posed:
        question = posed["question"]
        _, right = on_the_table(question["prompt"], *(hand["cards"] for hand in question["hands"]))
        marked = answer(host, posed["place"], right).json()
        assert marked["verdict"]["is_right"]
        posed = marked["next"]
    assert marked["summary"]["headline"].startswith("Who draws: 5 of 5 right")
    casino.restart()
    progress = host.get("learning")["progress"]
    assert progress["answers"] == 7
    assert progress == baccarat.json("train", "progress")
    assert guest.get("learning")["progress"]["answers"] == 0
    assert host.get("lobby")["balance"] == "1000.00"


@pytest.mark.parametrize(
    "change",
    [
        {"case": "cell/none"},
        {"step": 9},
        {"activity": "x"},
        {"right": 2**70},
        {"started": "NaN"},
        {"seed": 1},
    ],
)
def test_a_spoilt_place_is_refused(casino, change):
    host = casino.host()
    rules, place = json.loads(start(host, "draws").json()["first"]["place"])
    assert answer(host, json.dumps([rules, place | change]), "d").status_code in (400, 409)
    assert host.get("learning")["progress"]["answers"] == 0


def test_other_refusals(casino):
    host = casino.host()
    assert start(casino.stranger(), "draws").status_code == 401
    assert (
        start(host, "payouts", rules="/etc/passwd")
        .json()["message"]
        .startswith("No game here is called")
    )
    refused = answer(host, start(host, "draws").json()["first"]["place"], "maybe")
    assert (refused.status_code, host.get("learning")["progress"]["answers"]) == (400, 0)


def test_bankers_cell_waits_for_players_third_card(casino, stack_shoes):
    stack_shoes(BANKER_WINS_ON_6)
    host = casino.host()
    told = host.sit(host.open()).act(READY)["events"]
    (steps,) = (each["steps"] for each in told if each["steps"])
    assert [step["cells"] for step in steps] == [
        [],
        [],
        [],
        ["player/5"],
        ["player/5", "banker/6/0"],
    ]
