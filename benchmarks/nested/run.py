"""A tenth-order question over 50 agents, as the events grow: python benchmarks/nested/run.py

This is the worst case. Every event is about the thing asked of, and the chain shares only the
first, so the question must look at them all.
"""

import random
import sys
from collections.abc import Callable
from math import log
from statistics import linear_regression
from time import process_time

from dtom.logic import Literal
from dtom.tom.nested import Tracker

AGENTS = [f"agent{number}" for number in range(50)]
CHAIN = AGENTS[:10]
SIZES = (1_250, 2_500, 5_000, 10_000, 20_000)
LINEAR_SLOPE_LIMIT = 1.5  # a quadratic cost has slope 2; cache misses add a little to 1

Story = list[tuple[str | None, Literal, list[str]]]


def at(place: int) -> Literal:
    return Literal("at", ("ball", place))


def make_story(size: int) -> Story:
    """One event in five is a claim. Each has 40 in its audience, and one of the chain away."""
    rng = random.Random(0)
    story: Story = [(None, at(0), AGENTS)]
    for _ in range(size - 1):
        away = rng.choice(CHAIN)
        audience = rng.sample([name for name in AGENTS if name != away], 40)
        speaker = audience[0] if rng.random() < 0.2 else None
        story.append((speaker, at(rng.randrange(1, 20)), audience))
    return story


def record(story: Story) -> Tracker:
    tracker = Tracker()
    tracker.single_valued("at", 2)
    for speaker, fact, audience in story:
        if speaker:
            tracker.tell(speaker, fact, audience)
        else:
            tracker.witness(fact, audience)
    return tracker


def best_time(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = process_time()
        work()
        times.append(process_time() - start)
    return min(times)


def measure(size: int) -> tuple[float, float]:
    story = make_story(size)
    trackers: list[Tracker] = []
    recording = best_time(lambda: trackers.append(record(story)), 3)
    unasked = iter(trackers)  # a second question skips what the first passed over
    asking = best_time(lambda: next(unasked).why(CHAIN, at(0)), 3)
    assert trackers[0].why(CHAIN, at(0)) is trackers[0].events[0]
    return recording, asking


def main() -> int:
    print(f"{'Events':>8}{'Record, ms':>12}{'Ask, ms':>10}{'Both, µs an event':>20}")
    rows = []
    for size in SIZES:
        recording, asking = measure(size)
        rows.append((recording, asking))
        each = (recording + asking) / size * 1e6
        print(f"{size:>8,}{recording * 1e3:>12.1f}{asking * 1e3:>10.2f}{each:>20.1f}")
    slopes = [
        linear_regression([log(size) for size in SIZES], [log(time) for time in times]).slope
        for times in zip(*rows, strict=True)
    ]
    print(
        "Slope of log time on log events (1 is linear): record {:.2f}, ask {:.2f}".format(*slopes)
    )
    return int(max(slopes) > LINEAR_SLOPE_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
