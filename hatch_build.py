"""Chooses the dependencies that `pip install .` brings to this machine.

Numba has no wheels for a Linux without glibc, such as Alpine, and no marker can name the C library.
"""

import platform
import sys
import tomllib
from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface


class Dependencies(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        project = tomllib.loads(Path(self.root, "pyproject.toml").read_text(encoding="utf-8"))
        groups = project["dependency-groups"]
        lacks_glibc = sys.platform == "linux" and platform.libc_ver()[0] != "glibc"
        metadata["dependencies"] = groups["core"] + ([] if lacks_glibc else groups["simulator"])
