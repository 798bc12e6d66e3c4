"""Finds Chromium for the browser tests. Run as a module, it first installs one where it can."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def on_the_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def find(playwright):
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else on_the_path()


def succeeds(*command):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    try:
        return not subprocess.run(
            command, capture_output=True, env=environment, timeout=600
        ).returncode
    except (OSError, subprocess.TimeoutExpired):
        return False


def install():
    with sync_playwright() as playwright:
        if find(playwright):
            return True
    print("Installing Chromium for the browser tests.", file=sys.stderr)
    # Debian's package brings the libraries that it needs, but takes root.
    if hasattr(os, "geteuid") and os.geteuid() == 0 and succeeds("apt-get", "update"):
        succeeds(
            "apt-get",
            "install",
            "--yes",
            "--no-install-recommends",
            "chromium",
            "fonts-dejavu-core",
        )
        if on_the_path():
            return True
    return succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")


if __name__ == "__main__" and not install():
    print("Chromium could not be installed, so the browser tests cannot run.", file=sys.stderr)
