"""The phases of a training in their order. Each leaves a file, from which a later run goes on."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import safetensors.torch
import torch
from torch import nn

from dtom.errors import InputError
from dtom.lab import progress
from dtom.lab.games.facts import Action
from dtom.lab.games.learnt.model import (
    CARD,
    MIND,
    POLICIES,
    Card,
    action_names,
    load,
    option_values,
)
from dtom.lab.learn.export import to_onnx
from dtom.lab.learn.games import fitting, recording
from dtom.lab.learn.games.evidence import Evidence
from dtom.lab.learn.games.examples import Collector, Examples
from dtom.lab.learn.games.networks import MindNetwork, Policy
from dtom.lab.learn.games.recording import ALTERNATIVES, FIRST_SEED, Batch
from dtom.lab.learn.games.settings import MAX_GAMES, Training
from dtom.lab.learn.games.verdict import verdicts
from dtom.lab.processes import in_parallel

_WORK = "work"
_GAMES_A_FILE = 50
_LESSON_SHARE, _RECHECK_SHARE = 0.05, 0.1  # of the number of games
_MOST_RECHECKED = 3  # actions at one turn
_PHASES = {
    "lessons": "Recording the teacher",
    "imitator": "Imitating it",
    "trials": "Trying other actions",
    "rechecks": "Trying the promising ones again",
    "mind": "Fitting the latent and the reward",
    "policy": "Improving the policy by GRPO",
    "verdict": "Playing new games",
}
_RECORDED = ("lessons", "trials", "rechecks")

_Network = TypeVar("_Network", bound=nn.Module)


class Run:
    """`training` is completed. The model goes in `folder`, and what it came from in `work/`."""

    def __init__(self, training: Training, folder: Path, workers: int | None = None) -> None:
        self.training, self.folder, self._workers = training, folder, workers
        self.game, self._work = training.sample(), folder / _WORK
        self.imitator_folder = self._work / "imitator"
        self._card = Card(
            game=type(self.game).__name__,
            players=tuple(self.game.players),
            actions=action_names(self.game),
            options=option_values(self.game),
            scales={},
            settings=training.model_dump(mode="json", exclude={"game"}),
        )

    def open(self, restart: bool = False) -> None:
        """Refuses to mix two trainings, or to write among other files."""
        begun = self._work / CARD
        if self.folder.exists() and not self.folder.is_dir():
            raise InputError("this is a file; name a folder with --out", self.folder)
        if not (begun.is_file() or (self.folder / CARD).is_file()):
            if any(self.folder.glob("*")):
                cause = "this folder has other files: name a new one with --out"
                raise InputError(cause, self.folder)
        elif not restart and (other := self._other_training()):
            cure = "name a new folder with --out, or --restart"
            raise InputError(f"this holds another training, {other}: {cure}", self.folder)
        elif restart and begun.is_file():
            shutil.rmtree(self._work)
        self._work.mkdir(parents=True, exist_ok=True)
        recording.save(begun, self._card.model_dump_json().encode())

    def _other_training(self) -> str | None:
        """How the one in the folder differs, if it has anything to lose."""
        if not any(self._work.glob("*.gz")):
            return "which is finished" if (self.folder / CARD).is_file() else None
        before, now = load(self._work).card, self._card
        for name, value in now.settings.items():
            if before.settings.get(name) != value:
                return f"whose {name} setting is {before.settings.get(name)}"
        return None if before == now else "of another game"

    def finish(self) -> Card:
        examples, card, imitator = self.examples()
        steps, actions = self.training.steps, self.game.all_actions()
        mind = self._fitted(
            "mind",
            steps,
            lambda: MindNetwork(len(card.scales), actions, card.questions),
            lambda mind, count: fitting.fit_mind(mind, examples, steps, count),
        )
        trials = examples[examples.is_trial]
        policy = self._fitted(
            "policy",
            steps,
            lambda: imitator.widened(len(card.scales)),
            lambda policy, count: fitting.improve(policy, mind, trials, steps, count),
        )
        networks = {MIND: mind, POLICIES["imitator"]: imitator, POLICIES["learnt"]: policy}
        write_model(self.folder, card, networks)
        return card

    def judge(self) -> list[str]:
        _announce("verdict", is_done=False)
        return verdicts(self.training, self.folder, self._workers)

    def examples(self) -> tuple[Examples, Card, Policy]:
        """All that is recorded, the card that describes it, and the imitator."""
        torch.set_num_threads(1)  # so that a seed gives one model on any number of cores
        games, seats = int(self.training.games or 0), self.training.seat
        lessons = self._record("lessons", self.game.players, games * _LESSON_SHARE)
        imitator, scales = self._imitate(lessons)
        trials = self._record("trials", seats, games / (1 + ALTERNATIVES) / len(seats))
        collector = Collector(self._card.actions, scales)
        for file in (*lessons, *trials):
            collector.add(recording.read(file), is_trial=file in trials)
        promising = self._promising(collector.finish(questions=())[0])
        rechecks = games * _RECHECK_SHARE / len(seats) * bool(promising)
        for file in self._record("rechecks", seats, rechecks, promising):
            collector.add(recording.read(file), is_trial=True)
        examples, scales, questions = collector.finish()
        known = {"scales": scales, "questions": tuple(questions), "practised": seats}
        return examples, self._card.model_copy(update=known), imitator.widened(len(scales))

    def _promising(self, examples: Examples) -> dict[int, list[Action]]:
        if examples.payoffs[:, 1].isnan().all():
            seats = " and ".join(self.training.seat)
            raise InputError(f"{seats} never had a choice of actions: name another --seat")
        actions, found = self.game.all_actions(), Evidence(examples).promising(_MOST_RECHECKED)
        return {key: [actions[place] for place in places] for key, places in found.items()}

    def _imitate(self, files: Sequence[Path]) -> tuple[Policy, dict[str, float]]:
        collector, steps = Collector(self._card.actions), self.training.imitation_steps
        for file in files:
            collector.add(recording.read(file), is_trial=False)
        lessons, scales, _ = collector.finish(questions=())
        if (valid := int(lessons.was_valid.sum())) < len(lessons) / 2:
            for file in files:
                file.unlink()  # or they would outlive the teacher's cure
            counted = f"{len(lessons) - valid:,} of its {len(lessons):,} turns"
            raise InputError(f"--teacher: it made no valid move in {counted}; try it in dtom play")
        imitator = self._fitted(
            "imitator",
            steps,
            lambda: Policy(len(scales), len(self._card.actions)),
            lambda policy, count: fitting.imitate(policy, lessons, steps, count),
        )
        card = self._card.model_copy(update={"scales": scales})
        write_model(self.imitator_folder, card, {POLICIES["imitator"]: imitator})
        return imitator, scales

    def _record(
        self,
        phase: str,
        seats: Sequence[str],
        games: float,
        promising: Mapping[int, Sequence[Action]] | None = None,
    ) -> list[Path]:
        """So many games in each seat."""
        imitator, each = None if phase == "lessons" else self.imitator_folder, int(games)
        first = FIRST_SEED + MAX_GAMES * (
            len(_RECORDED) * self.training.seed + _RECORDED.index(phase)
        )
        batches = [
            Batch(
                self.training,
                seat,
                range(first + start, first + min(start + _GAMES_A_FILE, each)),
                self._work / f"{phase}-{seat}-{start}.json.gz",
                imitator,
                promising,
            )
            for start in range(0, each, _GAMES_A_FILE)
            for seat in seats
        ]
        left = [batch for batch in batches if not batch.file.is_file()]
        _announce(phase, is_done=bool(batches) and not left)
        with progress.bar("Batches", len(batches), len(batches) - len(left)) as count:
            for _ in in_parallel(recording.record, left, self._workers):
                count()
        return [batch.file for batch in batches]

    def _fitted(
        self,
        phase: str,
        steps: int,
        make: Callable[[], _Network],
        fit: Callable[[_Network, fitting.Count], None],
    ) -> _Network:
        file = self._work / f"{phase}.safetensors"
        _announce(phase, is_done=file.is_file())
        torch.manual_seed(self.training.seed)
        network = make()
        if file.is_file():
            network.load_state_dict(safetensors.torch.load(file.read_bytes()))
        else:
            with progress.bar("Steps", steps) as count:
                fit(network, count)
            recording.save(file, safetensors.torch.save(network.state_dict()))
        network.eval()
        return network


def write_model(folder: Path, card: Card, networks: dict[str, nn.Module]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    history = {"tokens": torch.zeros(1, 2, dtype=torch.long), "weights": torch.ones(1, 2)}
    for name, network in networks.items():
        outputs = ("answers", "rewards") if name == MIND else ("logits",)
        recording.save(folder / name, to_onnx(network, history, outputs, fixed=0))
    recording.save(folder / CARD, card.model_dump_json(indent=0).encode() + b"\n")


def _announce(phase: str, is_done: bool) -> None:
    title = f"{[*_PHASES].index(phase) + 1}/{len(_PHASES)} {_PHASES[phase]}"
    print(title + ": done before" * is_done, file=sys.stderr, flush=True)
