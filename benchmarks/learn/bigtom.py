"""Prose on BigToM, cross-validated by story: python benchmarks/learn/bigtom.py FOLDER

Each fold's model is trained, exported and run as the shipped one is. A story is right if both its
branches are. The shipped model answers the expert-written stories, if the folder has them.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
from text_scoring import FOLDS, Case, WordRanker, calibration_error, interval, table, words

from dtom.lab.learn.text.beliefs import BeliefReader
from dtom.lab.learn.text.question import Question, sentences_of
from dtom.lab.learn.text.trained_model import TrainedModel
from dtom.lab.learn.text.training.bigtom import TASKS, Plot, read_plots
from dtom.lab.learn.text.training.build import fit_with_everyday_plots, remembering_encoder
from dtom.lab.learn.text.training.tales import Line, Role, Tale

HIDDEN = "Initial belief hidden"
PAPER = {"base": (77.0, 63.5, 77.5), "imitation": (84.5, 76.5, 85.0), "full": (96.0, 78.5, 95.5)}
PENALTIES = (0.1, 1, 10)


def reordered(plot: Plot, task: str, aware: bool) -> Tale:
    *opening, change, ending = (tale := plot.tale(task, aware)).lines
    Random(plot.change).shuffle(opening)
    return tale._replace(lines=[*opening, change, ending, Line(plot.aside, Role.ASIDE)])


def with_a_stray(plot: Plot, task: str, aware: bool) -> Tale | None:
    tale, has_one = plot.tale(task, aware), plot.strays and task != "forward action"
    return tale._replace(choices=(*tale.choices, *plot.strays)) if has_one else None


CONDITIONS: dict[str, Callable[[Plot, str, bool], Tale | None]] = {
    HIDDEN: Plot.tale,
    "Initial belief shown": lambda *it: Plot.tale(*it, shown=True),
    "Control, hidden": lambda *it: Plot.tale(*it, control=True),
    "Control, shown": lambda *it: Plot.tale(*it, shown=True, control=True),
    "Opening shuffled, an idle sentence last": reordered,
    "A third choice, from another story": with_a_stray,
}


def ending_words(tale: Tale) -> Case:
    return [words(tale.lines[-1].text)]


def choice_words(tale: Tale) -> Case:
    """A choice's own words, and a count of those that each sentence before the last shares."""
    sentences = [set(words(line.text)) for line in tale.lines[:-1]]
    return [
        bag + [f"in {place}" for word in bag for place, it in enumerate(sentences) if word in it]
        for bag in map(words, tale.choices)
    ]


def words_are_right(plots: Sequence[Plot], task: str, penalty: float) -> list[bool]:
    """One ranker tells the branch from the last sentence, and one which choice is the new one."""
    right = []
    for fold in range(FOLDS):
        taught, held = (
            [plot.tale(task, aware) for plot in part for aware in (False, True)]
            for part in (outside(plots, fold), plots[fold::FOLDS])
        )
        branches, seconds = [int(tale.updated) for tale in taught], [1] * len(taught)
        branch = WordRanker([*map(ending_words, taught)], branches, [[[0]], [[1]]], penalty)
        new = WordRanker([*map(choice_words, taught)], seconds, np.eye(2)[..., None], penalty)
        aware = np.array(branch.choose([*map(ending_words, held)]))
        chosen = aware == new.choose([*map(choice_words, held)])
        right += list((chosen == [tale.updated for tale in held]).reshape(-1, 2).all(1))
    return right


def outside(plots: Sequence[Plot], fold: int) -> list[Plot]:
    return [plot for number, plot in enumerate(plots) if number % FOLDS != fold]


def ask(reader: BeliefReader, question: Question, right: str) -> tuple[float, bool]:
    chosen, certainty = next(iter(reader.weigh(question).items()))
    return certainty, chosen == right


def cross_validate(plots: Sequence[Plot], cache: Path | None, seed: int) -> None:
    both, answers = defaultdict(list), []
    with remembering_encoder(cache) as encoder:
        for fold in range(FOLDS):
            graph = fit_with_everyday_plots(outside(plots, fold), encoder, lambda _: None, seed)
            reader = BeliefReader(TrainedModel(graph), encoder)
            for plot, name, task in product(plots[fold::FOLDS], CONDITIONS, TASKS):
                tales = [CONDITIONS[name](plot, task, aware) for aware in (False, True)]
                if given := [
                    ask(reader, it.question, it.choices[it.updated]) for it in tales if it
                ]:
                    both[name, task].append(all(right for _, right in given))
                    answers += given * (name == HIDDEN)
    rows = [
        [name, *(interval(both[name, task]) if both[name, task] else "" for task in TASKS)]
        for name in CONDITIONS
    ]
    last = len(plots) // FOLDS
    rows.append(
        ["Hidden, the last fold alone", *(interval(both[HIDDEN, it][-last:]) for it in TASKS)]
    )
    by_words = (
        max((words_are_right(plots, it, each) for each in PENALTIES), key=sum) for it in TASKS
    )
    rows.append(["Hidden, word counts", *map(interval, by_words)])
    rows += [[f"Hidden, the paper's 7B model, {name}", *scores] for name, scores in PAPER.items()]
    table([f"{len(plots)} stories", *(task.capitalize() for task in TASKS)], rows)
    print(f"\nCalibration error, hidden: {calibration_error(*zip(*answers, strict=True)):.3f}")


def score_experts(files: Sequence[Path]) -> None:
    """A row is a story, a question, the right answer and the wrong ones."""
    reader, rows = BeliefReader.load(), []
    for file in files:
        with file.open(encoding="utf-8", newline="") as lines:
            asked = [row for row in csv.reader(lines, delimiter=";") if row]
        given = [
            ask(reader, Question(sentences_of(story), question, choices), choices[0])
            for story, question, *choices in asked
        ]
        certainty, right = np.mean(given, 0)
        chance = sum(1 / (len(row) - 2) for row in asked)
        score = f"{right * len(asked):.0f} of {len(asked)}"
        rows.append([file.stem, score, f"{chance:.1f}", f"{certainty:.0%}"])
    table(["Expert-written", "Right", "By chance", "Mean certainty"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cache", type=Path, help="a file for the base's readings")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    cross_validate(read_plots(arguments.folder), arguments.cache, arguments.seed)
    if files := sorted(arguments.folder.rglob("expert_data/*.csv")):
        score_experts(files)


if __name__ == "__main__":
    main()
