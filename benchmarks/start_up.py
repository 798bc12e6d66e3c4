"""How long the quick commands take to answer, from a new process."""

import os
import statistics
import subprocess
import sys
import time

RUNS = 15
COMMANDS = ("--help", "deal --json", "deal")


def seconds(command: str) -> float:
    # An installed program runs from compiled files, so let Python write them.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    arguments = [sys.executable, "-m", "baccarat", *command.split()]
    start = time.perf_counter()
    subprocess.run(arguments, env=environment, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    for command in COMMANDS:
        print(f"{command:12} {statistics.median(seconds(command) for _ in range(RUNS)):.2f} s")


if __name__ == "__main__":
    main()
