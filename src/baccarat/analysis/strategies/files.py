"""Makes strategies from built-in names, users' files and flags. A refusal names the key."""

from collections.abc import Iterable
from functools import cache
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from baccarat.analysis.strategies import spelling
from baccarat.analysis.strategies import strategy as data
from baccarat.analysis.strategies.plans import AMOUNTS, choice_named
from baccarat.analysis.strategies.strategy import Choice, Count, Ladder, Strategy, Trigger, Wager
from baccarat.game.errors import InvalidPlanError, blamed_on
from baccarat.game.roads.scoreboards import LOOK_BACK
from baccarat.game.rules.files import LARGEST_FILE_BYTES, LONGEST_NAME, parse_toml
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.rules.sections import Section, checked, key_path
from baccarat.game.rules.values import read_choice
from baccarat.game.text_files import UnreadableFileError, read_text
from baccarat.text.message import Message, one_of, series, setting
from baccarat.text.quoting import printable, quoted, suggestion

SYSTEMS = (
    "flat", "martingale", "paroli", "fibonacci", "dalembert", "labouchere", "1-3-2-6", "oscar",
)  # fmt: skip
"""Those that say only how much to stake. `all` stands for these."""
FOLDER = Path(__file__).parent / "systems"
BUILT_IN = tuple(dict.fromkeys((*SYSTEMS, *sorted(path.stem for path in FOLDER.glob("*.toml")))))
FLAGS = ("pattern", "on_win", "on_loss")
"""What `strategy_of_flags` takes, in its order."""
FROM_FLAGS = "custom"

_PLAIN_LETTERS = str.maketrans("èé", "ee", "'\u2019 -_")
_BY_PLAIN_NAME = {name.translate(_PLAIN_LETTERS): name for name in BUILT_IN}
_BY_PLAIN_NAME |= {"oscarsgrind": "oscar", "oscars": "oscar"}
_CHOICES, _STAKES = ("bet", "pattern", "road"), ("stakes", "on_loss", "on_win", "steps")
_GOES_WITH = {
    "mark": "road", "after_win": "steps", "after_loss": "steps", "past_the_end": "steps",
    "tags": "by_count", "by_count": "tags",
}  # fmt: skip
_OF_A_WAGER = (*_CHOICES, *_STAKES, "wait_for_losses", *_GOES_WITH)
_OF_THE_FILE = ("name", "bets", "stop", "restart")
_ENDS = (data.START_AGAIN, data.STAY, data.DOUBLE, data.ADD_ONE, data.ADD_LAST_TWO)


def load_strategy(source: str | PathLike[str], rules: Rules) -> Strategy:
    """Load a built-in strategy by its name, or a TOML file by its path."""
    if isinstance(source, str) and (name := _built_in_name(source)):
        return read_strategy(_built_in(name), name, rules)
    path = Path(source)
    try:
        text = read_text(path, LARGEST_FILE_BYTES)
    except UnreadableFileError as error:
        if path.stem == fspath(source) and isinstance(error.__cause__, OSError):
            raise _unknown_system(path.stem, BUILT_IN) from None
        raise InvalidPlanError(error.message) from None
    with blamed_on(printable(fspath(source)), InvalidPlanError):
        return read_strategy(parse_toml(text), printable(path.stem)[:LONGEST_NAME], rules)


def strategy_of_flags(pattern: object, on_win: object, on_loss: object) -> Strategy:
    """Make the strategy that some of these three describe. The others are None."""
    if on_win is not None and on_loss is not None:
        raise _not_both(setting("on_win"), setting("on_loss"))
    with blamed_on(setting("pattern"), InvalidPlanError):
        choice = None if pattern is None else spelling.read_pattern(pattern)
    ladder = Ladder()
    for name, steps in (("on_win", on_win), ("on_loss", on_loss)):
        if steps is not None:
            with blamed_on(setting(name), InvalidPlanError):
                ladder = _one_way_ladder(name, spelling.read_steps(steps))
    return Strategy(FROM_FLAGS, (Wager(choice, ladder),))


def read_strategy(document: dict[str, Any], name: str, rules: Rules) -> Strategy:
    """Read and check every key of a strategy file. `name` is for one that does not name itself."""
    file = Section(document, parent=Section({"name": name, "stop": {}, "restart": {}, "bets": []}))
    for key in (key for key in document if key in (*AMOUNTS, "length", "sessions")):
        raise InvalidPlanError(
            "{key} is no part of a strategy. Give it as {setting}.", key=key, setting=setting(key)
        )
    if isinstance(document.get("bets"), dict):
        raise InvalidPlanError("bets: Head each one [[bets]], in double brackets.")
    file.refuse_keys_but((*_OF_THE_FILE, *_OF_A_WAGER))
    tables = enumerate(file.get("bets", list))
    sections = [Section(checked(each, dict, ("bets", n)), ("bets", n)) for n, each in tables]
    for section in sections:
        section.refuse_keys_but(_OF_A_WAGER, _OF_THE_FILE)
    for key in (key for key in _OF_A_WAGER if sections and key in document):
        raise InvalidPlanError("{key} is above the first [[bets]]. Move it under one.", key=key)
    if len(sections) > data.MOST_WAGERS:
        raise InvalidPlanError("bets: A strategy makes at most {most}.", most=data.MOST_WAGERS)
    return Strategy(
        file.line_of_text("name", LONGEST_NAME) or name,
        tuple(_wager(section, rules) for section in sections or [file]),
        *(_trigger(Section(file.get(key, dict), (key,))) for key in ("stop", "restart")),
    )


def _wager(section: Section, rules: Rules) -> Wager:
    for key in section.own:
        if _GOES_WITH.get(key, key) not in section.own:
            raise InvalidPlanError(
                "{setting} goes with {other}.", setting=_path(section, key), other=_GOES_WITH[key]
            )
    waits = "wait_for_losses" in section.own
    return Wager(
        _choice(section, rules),
        _stakes(section),
        _whole(section, "wait_for_losses", 0, data.LONGEST_WAIT) if waits else 0,
        _count(section) if "tags" in section.own else None,
    )


def _choice(section: Section, rules: Rules) -> Choice | None:
    match _one_of(section, _CHOICES):
        case "bet":
            return section.read("bet", lambda name: choice_named(rules, spelling.bet_name(name)))
        case "pattern":
            return section.read("pattern", spelling.read_pattern)
        case "road":
            if "mark" not in section.own:
                raise InvalidPlanError(
                    "{key} is missing. Give {choices}.",
                    key=_path(section, "mark"),
                    choices=one_of(data.MARKS),
                )
            mark = section.read("mark", lambda value: read_choice(value, data.MARKS))
            return data.RoadSign(section.read("road", _road).replace("-", "_"), mark)
    return None


def _road(name: object) -> str:
    roads = tuple(road.replace("_", "-") for road in LOOK_BACK)
    return read_choice("-".join(str(name).replace("_", " ").split()), roads)


def _stakes(section: Section) -> Ladder | str:
    match key := _one_of(section, _STAKES):
        case "stakes":
            return section.read(key, _named_stakes)
        case "on_loss" | "on_win":
            return _one_way_ladder(key, section.read(key, spelling.read_steps))
        case "steps":
            return _ladder(section)
    return Ladder()


def _named_stakes(value: object) -> Ladder | str:
    """Read a system's name, or a flat number of units."""
    name = _built_in_name(str(value))
    if name in (data.OSCAR, data.LABOUCHERE):
        return name
    if name in SYSTEMS:
        return _stakes(Section(_built_in(name)))
    if isinstance(value, str) and not value[:1].isdigit():
        raise _unknown_system(value, SYSTEMS)
    if len(steps := spelling.read_steps(value)) > 1:
        raise InvalidPlanError("Give a list of stakes as on_loss, on_win or steps.")
    return Ladder(steps)


def _one_way_ladder(key: str, steps: tuple[int, ...]) -> Ladder:
    return Ladder(steps, after_win=1) if key == "on_win" else Ladder(steps, after_loss=1)


def _ladder(section: Section) -> Ladder:
    def move(key: str) -> int | None:
        if (word := str(section.own.get(key, "")).strip().lower()) == data.START_AGAIN:
            return None
        if not word or word[0].isalpha():
            raise InvalidPlanError(
                "Give {key} a number of steps, or start-again.", key=_path(section, key)
            )
        return _whole(section, key, -data.MOST_STEPS, data.MOST_STEPS)

    steps, end = section.read("steps", spelling.read_steps), data.START_AGAIN
    if "past_the_end" in section.own:
        end = section.read("past_the_end", lambda value: read_choice(value, _ENDS))
    if end in (data.DOUBLE, data.ADD_LAST_TWO) and (
        not steps[-1] or (end == data.ADD_LAST_TWO and len(steps) < 2)
    ):
        raise InvalidPlanError(
            "{key}: The last steps give nothing to grow from.", key=_path(section, "past_the_end")
        )
    return Ladder(steps, move("after_win"), move("after_loss"), end)


def _count(section: Section) -> Count:
    words = section.read("tags", spelling.split_numbers)
    tags = tuple(spelling.read_decimal(word, _path(section, "tags")) for word in words)
    section.read("tags", lambda _: data.by_rank(tags))
    levels = {}
    for number, table in enumerate(section.get("by_count", list)):
        place = (*section.place, "by_count", number)
        level = Section(checked(table, dict, place), place)
        level.refuse_keys_but(("from", "times"))
        count = spelling.read_decimal(level.read("from", str), _path(level, "from"))
        with blamed_on(_path(level, "from")):
            if data.checked_trigger(count) in levels:
                raise InvalidPlanError("That count is given twice.")
        levels[count] = _whole(level, "times", 0, data.MOST_TIMES)
    with blamed_on(_path(section, "by_count")):
        if len(levels) > data.MOST_LEVELS:
            raise InvalidPlanError("Give at most {most} counts.", most=data.MOST_LEVELS)
        if not any(levels.values()):
            raise InvalidPlanError("It would never stake anything.")
    return Count(tags, tuple(sorted(levels.items())))


def _trigger(section: Section) -> Trigger:
    def amount(key: str) -> int | None:
        if isinstance(value := section.own.get(key, False), bool):
            return value or None
        return _whole(section, key, 1, data.LARGEST_STEP)

    section.refuse_keys_but(("win", "loss", "shuffle"), (*_OF_THE_FILE, *_OF_A_WAGER))
    shuffle = "shuffle" in section.own and section.get("shuffle", bool)
    return Trigger(amount("win"), amount("loss"), shuffle)


def _whole(section: Section, key: str, least: int, most: int) -> int:
    if not least <= (number := section.get(key, int)) <= most:
        raise InvalidPlanError(
            "{flag} takes {least} to {most}, not {given}.",
            flag=_path(section, key),
            least=least,
            most=most,
            given=quoted(number),
        )
    return number


def _one_of(section: Section, keys: Iterable[str]) -> str | None:
    given = [key for key in keys if key in section.own]
    if len(given) > 1:
        raise _not_both(_path(section, given[0]), _path(section, given[1]))
    return given[0] if given else None


def _not_both(first: str, second: str) -> InvalidPlanError:
    return InvalidPlanError("Give {first} or {second}, not both.", first=first, second=second)


def _path(section: Section, key: str) -> str:
    return key_path((*section.place, key))


def _built_in_name(name: str) -> str | None:
    return _BY_PLAIN_NAME.get(name.lower().translate(_PLAIN_LETTERS))


@cache
def _built_in(name: str) -> dict[str, Any]:
    return parse_toml((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _unknown_system(name: str, known: tuple[str, ...]) -> InvalidPlanError:
    advice = suggestion(name, known) or Message("The systems are {names}.", names=series(known))
    return InvalidPlanError("No system is called {name}.", name=quoted(name), advice=advice)
