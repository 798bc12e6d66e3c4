"""The options that commands share, and the JSON that `--json` prints."""

import json
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from baccarat.cli.translated import option
from baccarat.game.errors import BaccaratError
from baccarat.reports.settings import checked_seed
from baccarat.text.data import plain_data
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message, setting
from baccarat.text.reading import say

if TYPE_CHECKING:
    from rich.console import Console

Decorated = TypeVar("Decorated", bound=Callable[..., Any])


class UsageError(BaccaratError):
    """Options that do not make sense together, or a value in the wrong form."""


def user_path(text: str) -> Path:
    """Give a path with any ~ expanded, which a shell does not do in `--data=~/games`."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises on an unknown user.


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value is not None:
        context.meta[str(option.name)] = value


def shared(*names: str, **details: Any) -> Callable[[Decorated], Decorated]:
    """Make an option that a command need not pass along: whatever needs it calls `given`."""
    return option(*names, expose_value=False, callback=_remember, **details)


def given(name: str) -> Any:
    """Give the value of a shared option, which may come before the command's name or after it."""
    return click.get_current_context().meta.get(name)


def add_shared(command: Decorated, described: Mapping[str, tuple[str, Message]]) -> Decorated:
    """Give a command some shared options, each with its metavar and its help."""
    for name, (metavar, help_text) in reversed(list(described.items())):
        command = shared(flag_of(name), metavar=metavar, help=help_text)(command)
    return command


def not_both(**values: object) -> None:
    """Refuse two options if both were given."""
    if all(value not in (None, False, ()) for value in values.values()):
        first, second = map(setting, values)
        raise UsageError("Give {first} or {second}, not both.", first=first, second=second)


def goes_with(name: str, needed: str) -> UsageError:
    """Make the refusal of an option that was given without one that it needs."""
    return UsageError("{setting} goes with {other}.", setting=setting(name), other=setting(needed))


def flag_of(name: str, value: str | None = None) -> str:
    """Write a setting as it is typed on the command line."""
    flag = f"--{name.replace('_', '-')}"
    return flag if value is None else f"{flag} {value}"


def _checked_seed(context: click.Context, option: click.Parameter, seed: str | None) -> str | None:
    return None if seed is None else checked_seed(seed)


def seed_option(**details: Any) -> Callable[[Decorated], Decorated]:
    return option("--seed", metavar="S", callback=_checked_seed, **details)


rules_option = option(
    "--rules", "source", metavar="R", default="punto-banco",
    help="A preset's name or a TOML rule file.  [default: punto-banco]",
)  # fmt: skip
data_option = shared("--data", metavar="DIR", help="Where games are saved; or set BACCARAT_DATA.")


def drawing_options(command: Decorated) -> Decorated:
    command = shared("--no-color", is_flag=True, help="Draw without colour.")(command)
    return shared("--ascii", is_flag=True, help="Draw in plain ASCII.")(command)


def report_options(command: Decorated) -> Decorated:
    return shared("--json", is_flag=True, help="Print one JSON object.")(drawing_options(command))


def wants_json() -> bool:
    return bool(given("json"))


def console() -> "Console":
    from baccarat.terminal.console import open_console

    return open_console(plain_ascii=given("ascii"), no_color=given("no_color"))


def data_folder() -> Path:
    from baccarat.house.storage.database import default_folder

    chosen = given("data")
    if chosen is None:
        from_environment = os.environ.get("BACCARAT_DATA")
        return user_path(from_environment) if from_environment else default_folder()
    if not chosen.strip():
        raise UsageError("--data needs the name of a folder.")
    return user_path(chosen)


def data_arguments() -> list[str]:
    """Give what leads another command to the same saved games."""
    folder = given("data")
    return [] if folder is None else ["--data", folder]


def print_json(report: object) -> None:
    print(json.dumps(plain_data(report, CURRENT_READER.get())))


def warn_of(rules: object, source: str) -> None:
    """Tell of likely mistakes in a user's punto banco rule file, on standard error."""
    from baccarat.game.rules.files import PRESETS
    from baccarat.game.rules.punto_banco import Rules
    from baccarat.reports.design import rule_warnings

    if isinstance(rules, Rules) and source.strip().lower() not in PRESETS:
        for warning in rule_warnings(rules):
            print(say("Warning: {warning}", warning=warning), file=sys.stderr)


def split_names(texts: tuple[str, ...]) -> tuple[str, ...]:
    """List the names given to an option that can repeat, or take commas."""
    return tuple(name.strip() for each in texts for name in each.split(","))
