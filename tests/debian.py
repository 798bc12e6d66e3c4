"""Installs Debian's packages for the browser tests."""

import os
import shutil
import subprocess


def install(*packages):
    """Install them if this is root with apt. The caller sees for itself what has come."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for step in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
        # What goes wrong is on standard error, which stays in view.
        subprocess.run(["apt-get", *step], env=environment, stdout=subprocess.DEVNULL)
