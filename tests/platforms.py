"""Checks that the locks install from wheels alone on the usual platforms: run.py platforms."""

import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from uv import find_uv_bin

LOCKS = Path(__file__).parents[1] / "requirements"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# Each platform, with the Pythons on which it must have the simulator.
PLATFORMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "x86_64-unknown-linux-musl": (),
    "aarch64-unknown-linux-musl": (),
    "x86_64-apple-darwin": ("3.11", "3.12", "3.13"),
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-pc-windows-msvc": ("3.12", "3.13", "3.14"),
}


def fault_on(platform, python):
    # Elsewhere the markers must leave out what has no wheel, since `pip install .` goes by them.
    lock = LOCKS / ("core.lock" if "musl" in platform else "runtime.lock")
    with TemporaryDirectory() as empty:
        command = [find_uv_bin(), "pip", "install", "--dry-run", "--target", empty]
        command += ["--only-binary=:all:", "--require-hashes", "--requirements", lock]
        command += ["--python-platform", platform, "--python-version", python]
        resolved = subprocess.run(command, capture_output=True, encoding="utf-8")
    if resolved.returncode:
        return resolved.stderr
    if python in PLATFORMS[platform] and "+ numba==" not in resolved.stderr:
        return "Numba is left out."
    return None


if __name__ == "__main__":
    faults = [
        f"{platform}, Python {python}: {fault}"
        for platform, python in product(PLATFORMS, PYTHONS)
        if (fault := fault_on(platform, python))
    ]
    if faults:
        sys.exit("\n".join(faults))
    print(f"The locks have wheels for {len(PLATFORMS)} platforms, on {len(PYTHONS)} Pythons each.")
