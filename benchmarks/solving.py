"""The slowest `solve` over every kind of model, each as a whole command in a new process."""

import subprocess
import sys
import time
from itertools import product

from baccarat.analysis.solver.models import Knowledge

CHEMIN_DE_FER = [
    f"chemin-de-fer --decks {decks} --knowledge {knowledge} {banker} --cagnotte {cagnotte}"
    for decks, knowledge, banker, cagnotte in product(
        (1, 6, 24, "infinite"), Knowledge, ("--free", "--guided"), (0, 0.099)
    )
]
BANQUE = [f"banque --share {share}" for share in ("1/2", "1/4", "0", "1/1000000000", "4115/18107")]


def seconds(arguments: str) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "baccarat", "solve", *arguments.split()]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main() -> None:
    for cases in (CHEMIN_DE_FER, BANQUE):
        slowest, arguments = max((seconds(each), each) for each in cases)
        print(f"{slowest:.2f} s (target 3) for the slowest of {len(cases)}: solve {arguments}")


if __name__ == "__main__":
    main()
