"""Marking the next entry on the big road, and on the three that come from it."""

from random import Random
from typing import NamedTuple

from baccarat.game.roads.marks import ROAD_TITLES, ROWS, Color
from baccarat.game.roads.scoreboards import LOOK_BACK, Roads, streak_lengths
from baccarat.game.score import Winner
from baccarat.text.message import Message, paragraph, plural
from baccarat.training.questions import AnswerOption, Explanation, Problem, Quiz
from baccarat.wording.rules import title_of


class _Situation(NamedTuple):
    name: Message
    reason: Message


_PLACES = (
    AnswerOption("b", "below the last mark", Message("Below the last mark")),
    AnswerOption("r", "right of the last mark", Message("Right of the last mark")),
    AnswerOption("n", "new column, at the top", Message("New column, at the top")),
    AnswerOption("t", "tie stroke on the last mark", Message("Tie stroke on the last mark")),
)
_COLORS = (AnswerOption("r", "red", Message("Red")), AnswerOption("b", "blue", Message("Blue")))
_ON_THE_BIG_ROAD = {
    "b": _Situation(
        Message("Big road: below the last mark"),
        Message("It carries the streak on, and there is room below."),
    ),
    "r": _Situation(
        Message("Big road: right of the last mark"),
        Message(
            "It carries the streak on, but a streak that cannot go down turns right, and stays "
            "turned."
        ),
    ),
    "n": _Situation(
        Message("Big road: new column, at the top"),
        Message("The side changes, and each streak has a column of its own."),
    ),
    "t": _Situation(
        Message("Big road: tie stroke on the last mark"),
        Message("A tie takes no cell and breaks no streak."),
    ),
}
_ON_A_DERIVED_ROAD = {
    "equal": _Situation(
        Message("{road}: a new column, after equal ones"), Message("They are equal: red.")
    ),
    "unequal": _Situation(
        Message("{road}: a new column, after unequal ones"), Message("They are unequal: blue.")
    ),
    "filled": _Situation(
        Message("{road}: beside a filled cell"), Message("That row is filled there: red.")
    ),
    "ended": _Situation(
        Message("{road}: just past the column compared"),
        Message("That row is empty there, and the one above is filled: blue."),
    ),
    "empty": _Situation(
        Message("{road}: well past the column compared"),
        Message("That row and the one above are both empty there: red."),
    ),
}
_PROMPTS = {
    "big_road": Message("Where does it go on the big road?"),
    "big_eye_boy": Message("What does that add to the big eye boy?"),
    "small_road": Message("What does that add to the small road?"),
    "cockroach_pig": Message("What does that add to the cockroach pig?"),
}
_HELP = (
    Message(
        "The big road has a column for each streak. One that cannot go down turns right. A tie "
        "is a stroke on the last mark."
    ),
    Message(
        "The big eye boy, the small road and the cockroach pig compare the big road with "
        "itself, one, two and three columns back."
    ),
    Message(
        "For a win that starts a column, take the column just ended and the one that far before "
        "it. Equal lengths give red, and unequal blue."
    ),
    Message(
        "For any other win, look that far to the left. Blue if that column ends in the row just "
        "above the new mark; otherwise red."
    ),
)


def cases(_: object) -> dict[str, Message]:
    """Name each way that a mark can fall, on each road but the bead plate."""
    return {f"roads/big_road/{key}": each.name for key, each in _ON_THE_BIG_ROAD.items()} | {
        f"roads/{road}/{key}": Message(each.name, road=ROAD_TITLES[road])
        for road in LOOK_BACK
        for key, each in _ON_A_DERIVED_ROAD.items()
    }


def is_the_big_road(case: str) -> bool:
    """Say whether a case is about the big road, which is learnt first."""
    return "/big_road/" in case


def exercise(case: str, _: object, random: Random) -> list[Quiz]:
    """Try random shoes until the next mark of one is of this case, and ask for it."""
    road = case.split("/")[1]
    while True:
        *earlier, last = _some_wins(random)
        if road == "big_road":
            step = _on_the_big_road(earlier, Winner.TIE if case.endswith("/t") else last)
        else:
            step = _on_a_derived_road(road, earlier, last)
        if step and step.case == case:
            return [step]


def _some_wins(random: Random) -> list[Winner]:
    sides = random.sample([Winner.PLAYER, Winner.BANKER], 2)
    lengths = random.choices(range(1, 9), (8, 8, 6, 4, 2, 1, 1, 1), k=random.randint(6, 9))
    return [sides[place % 2] for place, length in enumerate(lengths) for _ in range(length)]


def _on_the_big_road(earlier: list[Winner], winner: Winner) -> Quiz | None:
    roads = Roads.of(earlier)
    last, new = roads.big_road[-1], Roads.of([*earlier, winner]).big_road[-1]
    if new.row == 0 and new.winner is last.winner and not new.ties:
        return None  # Along the top row, a turn and a new column would look alike.
    key = "t" if new.ties else "n" if new.row == 0 else "b" if new.row > last.row else "r"
    question = Problem(
        roads=roads,
        help=_HELP,
        road_names=("big_road",),
        prompt=paragraph(
            Message("{side} won last.", side=title_of(last.winner)),
            _news(winner),
            _PROMPTS["big_road"],
        ),
        options=_PLACES,
    )
    solution = Explanation(right=(key,), reasons=(_ON_THE_BIG_ROAD[key].reason,))
    return Quiz(question, solution, f"roads/big_road/{key}")


def _on_a_derived_road(road: str, earlier: list[Winner], winner: Winner) -> Quiz | None:
    roads, back = Roads.of(earlier), LOOK_BACK[road]
    color: Color = getattr(roads.if_banker if winner is Winner.BANKER else roads.if_player, road)
    *before, depth = streak_lengths([*earlier, winner])
    if max(*before, depth) > ROWS:
        return None  # A bent tail hides how long the columns are.
    if depth == 1:
        ended, compared = before[-1], before[-1 - back]
        situation = "equal" if ended == compared else "unequal"
        where = plural(
            "It starts a column, so compare the one just ended ({ended} long) with the one "
            "{count} column before that ({length}).",
            "It starts a column, so compare the one just ended ({ended} long) with the one "
            "{count} columns before that ({length}).",
            count=back,
            ended=ended,
            length=compared,
        )
    else:
        compared = before[-back]
        situation = "filled" if compared >= depth else "ended" if compared == depth - 1 else "empty"
        where = plural(
            "It goes in row {row}, so look {count} column to the left, at one that is {length} "
            "long.",
            "It goes in row {row}, so look {count} columns to the left, at one that is {length} "
            "long.",
            count=back,
            row=depth,
            length=compared,
        )
    question = Problem(
        roads=roads,
        help=_HELP,
        road_names=("big_road", road),
        prompt=paragraph(_news(winner), _PROMPTS[road]),
        options=_COLORS,
    )
    reason = paragraph(where, _ON_A_DERIVED_ROAD[situation].reason)
    return Quiz(
        question, Explanation(right=(color[0],), reasons=(reason,)), f"roads/{road}/{situation}"
    )


def _news(winner: Winner) -> Message:
    if winner is Winner.TIE:
        return Message("The next coup is a tie.")
    return Message("{side} wins the next coup.", side=title_of(winner))
