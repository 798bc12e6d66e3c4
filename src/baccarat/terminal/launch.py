"""How to tell the user what to type in their shell."""

import os
import shlex

from baccarat.game.quoting import printable


def command_name() -> str:
    """What the user types to run this program. `run.py` sets it for a clone."""
    return os.environ.get("BACCARAT_COMMAND", "baccarat")


def command_line(*arguments: str) -> str:
    import subprocess

    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return printable(f"{command_name()} {join(arguments)}")
