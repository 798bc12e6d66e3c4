"""How to tell the user what to type in their shell."""

import os

from baccarat.text.quoting import printable
from baccarat.text.shell_lines import shell_line


def command_name() -> str:
    """What the user types to run this program. `run.py` sets it for a clone."""
    return os.environ.get("BACCARAT_COMMAND", "baccarat")


def command_line(*arguments: str) -> str:
    return f"{printable(command_name())} {shell_line(*arguments)}"
