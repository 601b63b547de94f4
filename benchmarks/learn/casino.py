"""Priorities on CaSiNo, cross-validated by dialogue: python benchmarks/learn/casino.py FOLDER

Each fold's model is trained, exported and run as the shipped one is. A word ranker gets the
penalty that suits it best on these same folds.
"""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from text_scoring import FOLDS, Case, WordRanker, calibration_error, interval, table, words

from dtom.lab.learn.text.mentions import ITEMS, item_of
from dtom.lab.learn.text.negotiation import Turn
from dtom.lab.learn.text.priorities import ORDERS, Priorities, PriorityReader
from dtom.lab.learn.text.trained_model import TrainedModel
from dtom.lab.learn.text.training.build import remembering_encoder
from dtom.lab.learn.text.training.casino import Side, read_sides
from dtom.lab.learn.text.training.fit_priorities import fit_priorities

VIEWS: dict[str, Callable[[Side], list[Turn]]] = {
    "their first five messages": lambda side: side.opening(5, alone=True),
    "both speakers, up to their fifth": lambda side: side.opening(5),
    "the whole dialogue": lambda side: side.turns,
    "both speakers, up to their second": lambda side: side.opening(2),
}
PENALTIES = (3, 10, 30, 100)


def one_bag(turns: Sequence[Turn]) -> Case:
    return [[f"{turn.by_partner} {word}" for turn in turns for word in words(turn.text)]]


def a_bag_an_item(turns: Sequence[Turn]) -> Case:
    """The words of the clauses that mention the item, with weights that all three share."""
    bags: list[list[str]] = [[] for _ in ITEMS]
    for turn in turns:
        for clause in re.split(r"[.!?,]|\bbut\b|\bif\b", turn.text):
            tokens = re.findall(r"\w+", clause)
            about = [item_of(token) for token in tokens]
            for item in set(about) - {None}:
                names = {None: None, item: "THIS"}
                masked = (names.get(at, "THAT") or it for it, at in zip(tokens, about, strict=True))
                bags[item] += [f"{turn.by_partner} {word}" for word in words(" ".join(masked))]
    return bags


RANKERS = {
    "Word counts": (one_bag, np.eye(len(ORDERS))[:, None]),
    "Word counts by item": (
        a_bag_an_item,
        np.eye(3)[[[o.index(i) for i in ITEMS] for o in ORDERS]],
    ),
}


def ranker_is_right(name: str, view: str, sides: Sequence[Side], folds: np.ndarray) -> np.ndarray:
    bags, outcomes = RANKERS[name]
    cases = [bags(VIEWS[view](side)) for side in sides]
    orders = np.array([ORDERS.index(side.order) for side in sides])
    right = np.zeros((len(PENALTIES), len(sides)), bool)
    for fold in range(FOLDS):
        (taught,), (held,) = np.nonzero(folds != fold), np.nonzero(folds == fold)
        for row, penalty in zip(right, PENALTIES, strict=True):
            ranker = WordRanker([cases[it] for it in taught], orders[taught], outcomes, penalty)
            row[held] = ranker.choose([cases[it] for it in held]) == orders[held]
    return max(right, key=np.sum)


def infer(
    sides: Sequence[Side], folds: np.ndarray, cache: Path | None, seed: int
) -> dict[str, list[Priorities]]:
    found = {}
    with remembering_encoder(cache) as encoder:
        for fold in range(FOLDS):
            taught = [side for side, each in zip(sides, folds, strict=True) if each != fold]
            model = TrainedModel(fit_priorities(taught, encoder, lambda _: None, seed))
            reader = PriorityReader(model, encoder)
            for place in np.flatnonzero(folds == fold):
                found[place] = {name: reader.infer(it(sides[place])) for name, it in VIEWS.items()}
    return {view: [found[place][view] for place in range(len(sides))] for view in VIEWS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cache", type=Path, help="a file for the base's readings")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    sides = read_sides(arguments.folder)
    dialogues = [side.dialogue for side in sides]
    numbers = {dialogue: number for number, dialogue in enumerate(dict.fromkeys(dialogues))}
    folds = np.array([numbers[dialogue] % FOLDS for dialogue in dialogues])
    valid = np.isin(dialogues, [it.dialogue for it in read_sides(arguments.folder, ["valid"])])
    scores, details = [], []
    for view, found in infer(sides, folds, arguments.cache, arguments.seed).items():
        pairs = list(zip(found, sides, strict=True))
        right = np.array([it.order == side.order for it, side in pairs], float)
        rankers = [ranker_is_right(name, view, sides, folds) for name in RANKERS]
        lead = right - max(rankers, key=np.sum)
        scores.append([view, *(interval(it, dialogues) for it in (right, *rankers, lead))])
        highest = np.mean([it.order[0] == side.order[0] for it, side in pairs])
        error = calibration_error([it.certainty for it in found], right)
        by_fold = ", ".join(f"{right[folds == fold].mean():.1%}" for fold in range(FOLDS))
        details.append([view, f"{highest:.1%}", f"{error:.3f}", by_fold, interval(right[valid])])
    print(f"The whole order right, for {len(sides):,} people in {len(numbers):,} dialogues")
    table(["Given", "dtom", *RANKERS, "Lead over the better"], scores)
    table(["Given", "Highest right", "Calibration error", "By fold", "`valid` alone"], details)


if __name__ == "__main__":
    main()
