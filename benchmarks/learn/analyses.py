"""The paper's analyses on deal, with five seeds and 95% intervals over them.

    python benchmarks/learn/analyses.py [FOLDER] [--seeds 5] [--games 1000]

FOLDER is that of `dtom learn train deal`, which this runs or resumes first. All models are fitted
to its one recording, so a seed changes the networks' starts and batches. Each model's figures are
kept in FOLDER/analyses, from which a stopped run goes on.
"""

import argparse
import json
from copy import deepcopy
from dataclasses import replace
from functools import cache, cached_property, partial
from itertools import product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import probes
import torch
from playing import STRANGERS, Arena

from dtom.lab.games.learnt.model import POLICIES
from dtom.lab.learn.games import fitting, recording
from dtom.lab.learn.games.examples import Collector
from dtom.lab.learn.games.networks import DESIGN, MindNetwork, Policy
from dtom.lab.learn.games.run import Run, write_model
from dtom.lab.learn.games.settings import Training
from dtom.lab.processes import in_parallel
from dtom.lab.sweep.statistics import interval

FIRST_SEED = 50_000  # nothing was tuned on these
TRIALS = 200
# Each with its design, and the share of games that have annotations.
MODELS = {
    "full": (DESIGN, 1.0),
    "no supervision": (DESIGN, 0.0),
    "25% supervision": (DESIGN, 0.25),
    "50% supervision": (DESIGN, 0.5),
    "flat latent": (replace(DESIGN, flat=True), 1.0),
    "first order only": (replace(DESIGN, orders=1), 1.0),
}
NAMES = ("imitation", *MODELS)


def nothing():
    pass


class Study:
    def __init__(self, folder, games):
        self.training = training = Training(game="deal").completed()
        self.run = Run(training, folder)
        self.examples, self.card, _ = self.run.examples()
        self._imitator = cache(self._imitate)
        strangers = training.model_copy(update={"partners": STRANGERS})
        seeds = range(FIRST_SEED, FIRST_SEED + games)
        self.arenas = {"known": Arena(training, seeds), "new": Arena(strangers, seeds)}
        self.asked = [n for n, it in enumerate(self.card.questions) if it.subject.player == "ann"]

    def figures(self, name, seed):
        return (
            self._payoffs(self._imitator(seed)) if name == "imitation" else self._model(name, seed)
        )

    def _model(self, name, seed):
        (design, supervision), card, steps = MODELS[name], self.card, self.training.steps
        policy = deepcopy(self._imitator(seed))
        torch.manual_seed(seed)
        mind = MindNetwork(len(card.scales), self.run.game.all_actions(), card.questions, design)
        fitting.fit_mind(mind, self.examples, steps, nothing, supervision)
        fitting.improve(policy, mind, self.examples[self.examples.is_trial], steps, nothing)
        with torch.no_grad():
            return self._payoffs(policy) | self._probed(mind, is_full=name == "full")

    def _imitate(self, seed):
        torch.manual_seed(seed)
        policy = Policy(len(self.card.scales), len(self.card.actions))
        lessons = self.examples[~self.examples.is_trial]
        fitting.imitate(policy, lessons, self.training.imitation_steps, nothing)
        return policy

    def _payoffs(self, policy):
        with TemporaryDirectory() as name:
            write_model(Path(name), self.card, {POLICIES["learnt"]: policy})
            return {
                f"points, {kinds} kinds": fmean(arena.payoffs(Path(name)))
                for kinds, arena in self.arenas.items()
            }

    def _probed(self, mind, is_full):
        trials = self.examples[self.examples.is_trial]
        fit = self._of_ann(trials[torch.randperm(len(trials))[:10_000]])
        fitted = probes.encoded(mind, fit), fit
        fresh = probes.Probes(
            fitted[0], fit.annotations, [self.card.questions[n] for n in self.asked]
        )
        found = {}
        for kinds, test in self._tests.items():
            z, asked = probes.encoded(mind, test), self._of_ann(test)
            each = {
                "preference": probes.preference_accuracy(mind, z, test),
                "first order": fresh.accuracy(z, asked.annotations, 1),
                "second order": fresh.accuracy(z, asked.annotations, 2),
            }
            if is_full:
                rounds = self._rounds(fit), self._rounds(test)
                each |= probes.interventions(mind, fresh, fitted, (z, asked), rounds)
                each |= self._answers(mind, test)
            found |= {f"{name}, {kinds} kinds": value for name, value in each.items()}
        return found

    def _answers(self, mind, test):
        """The model's own, as a plan gets them. An answer that it has never met counts as wrong."""
        certainties, answers = mind(test.tokens, test.weights)[0][:, self.asked].softmax(-1).max(-1)
        are_right = answers == test.annotations[:, self.asked]
        topics = [self.card.questions[number].subject[2:] for number in self.asked]
        order, is_last = topics.index((1, "belief", "order(bob)")), self._rounds(test) == 5
        return {
            "answers right": are_right.float().mean().item(),
            "calibration error": probes.calibration_error(
                certainties.flatten(), are_right.flatten()
            ),
            "Bob's order right in the last round": are_right[is_last, order].float().mean().item(),
            "its mean certainty": certainties[is_last, order].mean().item(),
        }

    @cached_property
    def _tests(self):
        tests = {}
        for kinds, arena in self.arenas.items():
            seeds, imitator = arena.seeds[:TRIALS], self.run.imitator_folder
            batch = recording.Batch(arena.training, "ann", seeds, Path(), imitator)
            collector = Collector(self.card.actions, self.card.scales)
            collector.add(recording.examples_of(batch), is_trial=True)
            test = collector.finish(self.card.questions)[0]
            is_new = test.tokens >= len(self.card.scales)
            test.tokens[is_new], test.weights[is_new] = 0, 0
            tests[kinds] = test
        return tests

    def _of_ann(self, examples):
        return replace(examples, annotations=examples.annotations[:, self.asked])

    def _rounds(self, examples):
        """From 0."""
        tokens = torch.tensor([[*self.card.scales].index(f"round={n}") for n in range(1, 7)])
        return (examples.tokens[:, :, None] == tokens).any(1).float().argmax(1)


study = cache(Study)  # one in each process


def figures(folder, games, job):
    seed, name = job
    file = folder / "analyses" / f"{name} {seed}.json"
    if not file.is_file():
        file.write_text(json.dumps(study(folder, games).figures(name, seed)))
    return json.loads(file.read_text())


def shown(values, sign=""):
    mean, low, high, _ = interval(values)
    spread = f" ({low:{sign}.3f} to {high:{sign}.3f})" if low is not None else ""
    return f"{mean:{sign}.3f}{spread}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=Path("dtom-learnt/deal"))
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    run = Run(Training(game="deal").completed(), options.folder)
    run.open()
    run.finish()
    (options.folder / "analyses").mkdir(exist_ok=True)
    jobs = list(product(range(options.seeds), NAMES))
    results = in_parallel(partial(figures, options.folder, options.games), jobs)
    done = {jobs[index]: result for index, result in results}
    found = [{name: done[seed, name] for name in NAMES} for seed in range(options.seeds)]
    for name in NAMES:
        print(name)
        for figure in found[0][name]:
            values = [each[name][figure] for each in found]
            line = f"  {figure:<66}{shown(values)}"
            for other in ("imitation", "full"):
                if other != name and figure in found[0][other]:
                    gaps = [each[name][figure] - each[other][figure] for each in found]
                    line += f"; less {other} {shown(gaps, '+')}"
            print(line)


if __name__ == "__main__":
    main()
