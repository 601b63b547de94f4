"""An agent's memory in a long run, and that of one told to forget nothing.

python benchmarks/nested/memory.py
"""

import gc
import random
import sys
from collections.abc import Callable
from time import process_time

from dtom.bdi import Program
from dtom.logic import Literal
from dtom.project.system import new_system
from dtom.tom.nested import Tracker
from dtom.tom.nested.perception import tracker_of

OTHERS = [f"agent{number}" for number in range(10)]
SIZES = (20_000, 40_000)
GROWTH_LIMIT = 1.2  # keeping everything gives 2
FIRST = Literal("at", ("ball", "basket"))


def company(rng: random.Random) -> list[str]:
    return ["me", *rng.sample(OTHERS, 3)]


def moves(tracker: Tracker, rng: random.Random, number: int) -> None:
    tracker.witness(Literal("at", ("ball", number)), company(rng))


def claims(tracker: Tracker, rng: random.Random, number: int) -> None:
    fact = Literal("open", (rng.randrange(3),), (rng.random(),), negated=rng.random() < 0.5)
    tracker.tell(rng.choice(OTHERS), fact, company(rng))


def topics(tracker: Tracker, rng: random.Random, number: int) -> None:
    tracker.witness(Literal("ping", (number,)), company(rng))
    if number % 1000 == 0:
        tracker.witness(Literal("at", ("ball", "box")), ["me"])


RUNS = {"ever new values": moves, "claims on 3 topics": claims, "ever new topics": topics}


def measure(step: Callable[[Tracker, random.Random, int], None], forgets: bool) -> list[float]:
    """Thousands of allocated blocks at each size, and then µs of CPU an event."""
    system, rng = new_system(output=lambda name, text: None), random.Random(0)
    agent = system.add_agent("me", Program.from_text(""))
    agent.query("tom.single_valued(at(_,_))" + ("" if forgets else " & tom.memory(999999, 999999)"))
    tracker = tracker_of(agent)
    tracker.witness(FIRST, ["me", "sally"])
    gc.collect()
    start, began, blocks = sys.getallocatedblocks(), process_time(), []
    for done, size in zip((0, *SIZES), SIZES, strict=False):
        for number in range(done, size):
            step(tracker, rng, number)
        gc.collect()
        blocks.append((sys.getallocatedblocks() - start) / 1000)
    assert step is claims or tracker.believes(["me", "sally"], FIRST)
    return [*blocks, (process_time() - began) / SIZES[-1] * 1e6]


def main() -> int:
    print(f"Thousands of blocks after {SIZES[0]:,} and {SIZES[1]:,} events, and µs an event")
    print(f"{'':20}{'as it is':>24}{'keeping everything':>24}")
    growths = []
    for name, step in RUNS.items():
        row = [*measure(step, forgets=True), *measure(step, forgets=False)]
        growths.append(row[1] / row[0])
        print(f"{name:20}" + "".join(f"{figure:8.0f}" for figure in row))
    return int(max(growths) > GROWTH_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
