"""Click's commands and options, with their help in the reader's language."""

from functools import partial
from inspect import cleandoc
from typing import Any

import click

from baccarat.text.message import Message
from baccarat.text.reading import say


class _Help:
    """Translates `help` when it is shown, since the reader is not known on import."""

    english_help: str | None

    @property
    def help(self) -> str | None:
        return self.english_help and say(self.english_help)

    @help.setter  # noqa: A003
    def help(self, text: str | None) -> None:
        self.english_help = text if text is None or isinstance(text, Message) else cleandoc(text)


class TranslatedOption(_Help, click.Option):
    def __init__(self, *names: Any, **details: Any) -> None:
        super().__init__(*names, **details)
        self.help = details.get("help")  # Click has made a message into plain text.


class TranslatedCommand(_Help, click.Command):
    pass


class TranslatedGroup(_Help, click.Group):
    command_class = TranslatedCommand


option = partial(click.option, cls=TranslatedOption)
command = partial(click.command, cls=TranslatedCommand)
