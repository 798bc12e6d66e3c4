"""The options that commands share, and the JSON that `--json` prints."""

import gettext
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from baccarat.game.errors import BaccaratError
from baccarat.text import languages
from baccarat.text.data import plain_data
from baccarat.text.languages import CURRENT_READER, DOMAIN, ENGLISH, Reader, best_language
from baccarat.text.quoting import printable

if TYPE_CHECKING:
    from rich.console import Console

Command = TypeVar("Command", bound=Callable[..., Any])

LONGEST_SEED = 100


class UsageError(BaccaratError):
    """Options that do not make sense together, or a value in the wrong form."""


def user_path(text: str) -> Path:
    """A shell leaves the ~ in `--data=~/games` unexpanded."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises on an unknown user.


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    if value is not None:
        context.meta[str(option.name)] = value


def setting(*names: str, **details: Any) -> Callable[[Command], Command]:
    """An option that a command need not pass along: whatever needs it reads it."""
    return click.option(*names, expose_value=False, callback=_remember, **details)


def flag_of(name: str, value: str | None = None) -> str:
    """Write a setting as it is typed on the command line."""
    flag = f"--{name.replace('_', '-')}"
    return flag if value is None else f"{flag} {value}"


def reader() -> Reader:
    """Give the person at this command line, and have Click use their language too."""
    language = best_language([os.environ.get("BACCARAT_LANG", ENGLISH)])
    gettext.bindtextdomain(gettext.textdomain(DOMAIN), languages.LOCALES)
    os.environ["LANGUAGE"] = language
    return Reader(language, flag_of)


def _checked_seed(context: click.Context, option: click.Parameter, seed: str | None) -> str | None:
    if seed is not None and not (0 < len(seed) <= LONGEST_SEED and printable(seed) == seed):
        raise UsageError(f"A seed is 1 to {LONGEST_SEED} printable characters, such as 42.")
    return seed


def seed_option(help_text: str) -> Callable[[Command], Command]:
    return click.option("--seed", metavar="S", callback=_checked_seed, help=help_text)


def rules_option(command: Command) -> Command:
    help_text = "A preset's name or a TOML rule file.  [default: punto-banco]"
    return click.option("--rules", "source", metavar="R", default="punto-banco", help=help_text)(
        command
    )


def data_option(command: Command) -> Command:
    help_text = "Where games are saved; or set BACCARAT_DATA."
    return setting("--data", metavar="DIR", help=help_text)(command)


def drawing_options(command: Command) -> Command:
    command = setting("--no-color", is_flag=True, help="Draw without colour.")(command)
    return setting("--ascii", is_flag=True, help="Draw in plain ASCII.")(command)


def report_options(command: Command) -> Command:
    as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
    return as_json(drawing_options(command))


def console() -> "Console":
    from baccarat.terminal.console import open_console

    settings = click.get_current_context().meta
    return open_console(plain_ascii=settings["ascii"], no_color=settings["no_color"])


def given_data_folder() -> str | None:
    """`--data`, which is taken after the command's name or before it."""
    return click.get_current_context().meta.get("data")


def data_folder() -> Path:
    from baccarat.house.storage.database import default_folder

    chosen = given_data_folder()
    if chosen is None:
        from_environment = os.environ.get("BACCARAT_DATA")
        return user_path(from_environment) if from_environment else default_folder()
    if not chosen.strip():
        raise UsageError("--data needs the name of a folder.")
    return user_path(chosen)


def print_json(report: dict[str, Any]) -> None:
    print(json.dumps(plain_data(report, CURRENT_READER.get())))


def split_names(given: tuple[str, ...]) -> tuple[str, ...]:
    """Of an option that can repeat, or take commas."""
    return tuple(name.strip() for each in given for name in each.split(","))
