"""`dtom run` of a one-line program, against importing SPADE: python benchmarks/startup/run.py"""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

ROUNDS = 9
MOST_RATIO = 0.5


def seconds(*arguments: str) -> float:
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - start


def main() -> int:
    with TemporaryDirectory() as folder:
        program = Path(folder, "hello.asl")
        program.write_text('!hello. +!hello <- .print("hello").')
        rounds = [
            (seconds("-m", "dtom", "run", str(program)), seconds("-c", "import spade"))
            for _ in range(ROUNDS)
        ]
    ours, spade = map(median, zip(*rounds, strict=True))
    print(f"dtom run      {ours:6.2f} s\nimport spade  {spade:6.2f} s")
    print(f"ratio         {ours / spade:6.2f}   (must be under {MOST_RATIO})")
    return int(ours / spade >= MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
