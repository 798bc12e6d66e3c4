"""Writes a command as the user would type it in their shell."""

import os
import shlex

from baccarat.text.quoting import printable


def shell_line(*words: str) -> str:
    import subprocess

    return printable(subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))
