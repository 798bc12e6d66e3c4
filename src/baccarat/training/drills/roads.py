"""Marking the next entry on the big road, and on the three that come from it."""

from random import Random

from baccarat.game.roads import LOOK_BACK, ROWS, Color, Roads, streak_lengths
from baccarat.game.score import Winner
from baccarat.training.questions import Problem, Solution, Step, options
from baccarat.wording.narration import counted

_BIG_ROAD = {
    "b": ("Below the last mark", "It carries the streak on, and there is room below."),
    "r": (
        "Right of the last mark",
        "It carries the streak on, but a streak that cannot go down turns right, and stays turned.",
    ),
    "n": ("New column, at the top", "The side changes, and each streak has a column of its own."),
    "t": ("Tie stroke on the last mark", "A tie takes no cell and breaks no streak."),
}
_HELP = (
    "The big road has a column for each streak. One that cannot go down turns right. A tie is a "
    "stroke on the last mark.",
    "The big eye boy, the small road and the cockroach pig compare the big road with itself, one, "
    "two and three columns back.",
    "For a win that starts a column, take the column just ended and the one that far before it. "
    "Equal lengths give red, and unequal blue.",
    "For any other win, look that far to the left. Blue if that column ends in the row just above "
    "the new mark; otherwise red.",
)
_TITLES = {road: road.replace("_", " ") for road in LOOK_BACK}
_SITUATIONS = {
    "equal": "a new column, after equal ones",
    "unequal": "a new column, after unequal ones",
    "filled": "beside a filled cell",
    "ended": "just past the column compared",
    "empty": "well past the column compared",
}


def cases(_: object) -> dict[str, str]:
    return {
        f"roads/big_road/{key}": f"Big road: {label.lower()}"
        for key, (label, _) in _BIG_ROAD.items()
    } | {
        f"roads/{road}/{name}": f"{title.capitalize()}: {words}"
        for road, title in _TITLES.items()
        for name, words in _SITUATIONS.items()
    }


def is_the_big_road(case: str) -> bool:
    return "/big_road/" in case


def exercise(case: str, _: object, random: Random) -> list[Step]:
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


def _on_the_big_road(earlier: list[Winner], winner: Winner) -> Step | None:
    roads = Roads.of(earlier)
    last, new = roads.big_road[-1], Roads.of([*earlier, winner]).big_road[-1]
    if new.row == 0 and new.winner is last.winner and not new.ties:
        return None  # Along the top row, a turn and a new column would look alike.
    key = "t" if new.ties else "n" if new.row == 0 else "b" if new.row > last.row else "r"
    question = Problem(
        roads=roads,
        help=_HELP,
        road_names=("big_road",),
        prompt=f"{last.winner.title()} won last. {_news(winner)} Where does it go on the big road?",
        options=options(**{key: label for key, (label, _) in _BIG_ROAD.items()}),
    )
    return Step(
        question, Solution(right=(key,), reasons=(_BIG_ROAD[key][1],)), f"roads/big_road/{key}"
    )


def _on_a_derived_road(road: str, earlier: list[Winner], winner: Winner) -> Step | None:
    roads, back = Roads.of(earlier), LOOK_BACK[road]
    color: Color = getattr(roads.if_banker if winner is Winner.BANKER else roads.if_player, road)
    *before, depth = streak_lengths([*earlier, winner])
    if max(*before, depth) > ROWS:
        return None  # A bent tail hides how long the columns are.
    columns = counted(back, "column")
    if depth == 1:
        ended, compared = before[-1], before[-1 - back]
        situation = "equal" if ended == compared else "unequal"
        reason = (
            f"It starts a column, so compare the one just ended ({ended} long) with the one "
            f"{columns} before that ({compared}). They are {situation}: {color}."
        )
    else:
        compared = before[-back]
        situation = "filled" if compared >= depth else "ended" if compared == depth - 1 else "empty"
        seen = {
            "filled": "That row is filled there",
            "ended": "That row is empty there, and the one above is filled",
            "empty": "That row and the one above are both empty there",
        }[situation]
        reason = (
            f"It goes in row {depth}, so look {columns} to the left, at one that is {compared} "
            f"long. {seen}: {color}."
        )
    question = Problem(
        roads=roads,
        help=_HELP,
        road_names=("big_road", road),
        prompt=f"{_news(winner)} What does that add to the {_TITLES[road]}?",
        options=options(r="Red", b="Blue"),
    )
    return Step(
        question, Solution(right=(color[0],), reasons=(reason,)), f"roads/{road}/{situation}"
    )


def _news(winner: Winner) -> str:
    return (
        "The next coup is a tie."
        if winner is Winner.TIE
        else f"{winner.title()} wins the next coup."
    )
