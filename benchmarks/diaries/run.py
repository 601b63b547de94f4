"""`personal` beside `robust` on real diaries: python benchmarks/diaries/run.py A.tsv B.tsv

Each file has the columns id, day and stressed (0 to 100), as those of the openESM collection do.
Each person answers on a random half of the days. The figure at midnight is scored on whether the
next day's mean is above 5 of 10, answered or not. Someone with no evidence yet counts as 25%.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import permutations, product
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from dtom.lab.simulate.scores import auroc
from dtom.lab.simulate.simulation import NO_CONCLUSION
from dtom.logic import parse_literal
from dtom.tom.attitudes import BELIEVES, DAY, Key, Stance
from dtom.tom.contract import Fusion
from dtom.tom.fusion import Robust
from dtom.tom.mind import Mind
from dtom.tom.personal import Personal
from dtom.tom.ratings import MIDDLE, Rating
from dtom.tom.settings import Settings
from dtom.tom.tuning import Tuning

TOPIC = parse_literal("stressed(me)")
FITTING_SEEDS, SCORING_SEEDS = range(2), range(100, 110)
ANSWERS = {
    "the day's mean": lambda levels, random: [fmean(levels)],
    "one rating, in whole numbers": lambda levels, random: [round(random.choice(levels))],
    "all of the day's ratings": lambda levels, random: levels,
}
# A start that owes nothing to either study.
UNFITTED = Personal(typical=5, typical_weight=1, baseline_weight=1, midpoint=5, spread=1)

Diaries = dict[str, dict[int, list[float]]]
Case = tuple[list[Stance], float, bool]
"""The evidence at a midnight, its time, and whether the next day was above the middle."""


def read(file: Path) -> Diaries:
    diaries: Diaries = defaultdict(lambda: defaultdict(list))
    with file.open(encoding="utf-8-sig", newline="") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            if not {row["stressed"], row["day"]} & {"", "NA"}:
                diaries[row["id"]][int(float(row["day"]))].append(float(row["stressed"]) / 10)
    return diaries


def cases(diaries: Diaries, answer: str, seeds: range, tuning: Tuning) -> Iterator[Case]:
    settings = Settings("decay", tunings={TOPIC.functor: tuning})
    for seed, (person, days) in product(seeds, diaries.items()):
        mind, random = Mind("me", settings), Random(f"{seed} {person}")
        for day, levels in sorted(days.items()):
            yield mind.evidence(TOPIC), day * DAY, fmean(levels) > MIDDLE
            given = ANSWERS[answer](levels, Random(random.random()))
            for place, level in enumerate(given if random.random() < 0.5 else (), 1):
                at = (day + 0.375 + 0.5 * place / (len(given) + 1)) * DAY  # from 9 to 21
                mind.ascribe(Key(BELIEVES, "me", TOPIC), True, 1, at, Rating(level))


def scores(fusion: Fusion, found: list[Case]) -> tuple[float, float]:
    figures = np.array([fusion.fuse(it, at) if it else NO_CONCLUSION for it, at, _ in found])
    truth = np.array([is_high for *_, is_high in found])
    return auroc(figures, truth) or 0.0, float(np.mean((figures - truth) ** 2))


def fit(diaries: Diaries) -> tuple[Personal, Tuning]:
    """The least Brier score: the half-lives from a grid, and the rest one at a time."""

    def fitting_cases(tuning: Tuning) -> list[Case]:
        return list(cases(diaries, next(iter(ANSWERS)), FITTING_SEEDS, tuning))

    grid = product((7 * DAY, 20 * DAY, 45 * DAY), (0.75 * DAY, 1.5 * DAY, 3 * DAY))
    tunings = [Tuning(usual_half_life=slow, recent_half_life=quick) for slow, quick in grid]
    tuning = min(tunings, key=lambda it: scores(UNFITTED, fitting_cases(it))[1])
    best, found = UNFITTED, fitting_cases(tuning)
    for step, name in product((1.4, 1.4, 1.15, 1.15, 1.05), list(asdict(UNFITTED))[1:]):
        value = getattr(best, name)
        tried = [replace(best, **{name: value * it}) for it in (1, step, 1 / step)]
        best = min(tried, key=lambda it: scores(it, found)[1])
    return best, tuning


def row(title: str, diaries: Diaries, answer: str, fusion: Personal, tuning: Tuning) -> str:
    found = list(cases(diaries, answer, SCORING_SEEDS, tuning))
    (base, base_brier), (own, brier) = scores(Robust(), found), scores(fusion, found)
    gains = f"{own - base:+.3f} / {brier / base_brier - 1:+.1%}"
    return f"| {title} | {base:.3f} / {base_brier:.3f} | {own:.3f} / {brier:.3f} | {gains} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    studies = {file.stem: read(file) for file in parser.parse_args().files}
    print("| AUROC / Brier | robust | personal | Difference |")
    for answer, (name, diaries) in product(ANSWERS, studies.items()):
        print(row(f"{name}, {answer}", diaries, answer, Personal(), Tuning()), flush=True)
    for fitted, scored in permutations(studies, 2):
        title = f"fitted on {fitted}, scored on {scored}"
        print(row(title, studies[scored], next(iter(ANSWERS)), *fit(studies[fitted])), flush=True)


if __name__ == "__main__":
    main()
