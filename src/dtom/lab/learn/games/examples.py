"""Recorded turns as tensors, with the vocabulary and the questions that they call for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from math import nan

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from dtom.errors import InputError
from dtom.lab.games.learnt.annotations import Question, Subject, name_of
from dtom.lab.learn.games.recording import ALTERNATIVES, Example
from dtom.lab.learn.latent import UNKNOWN
from dtom.logic import is_ground, parse_literal

_MOST_GOALS_OR_NOTES = 32  # of one name; past that only the name is asked for
_MOST_QUESTIONS = 600
_NOTHING = 0


@dataclass(frozen=True)
class Examples:
    """A row for each turn."""

    seeds: Tensor
    keys: Tensor
    tokens: Tensor
    weights: Tensor
    """The two that make a history. Padding weighs nothing."""
    valid: Tensor
    """[row, action]"""
    actions: Tensor
    """[row, candidate]: the one that was taken, then those tried in its place."""
    payoffs: Tensor
    """[row, candidate], NaN past the last."""
    annotations: Tensor
    """[row, question]"""
    is_trial: Tensor

    @property
    def was_valid(self) -> Tensor:
        """Of the action that was taken."""
        return self.valid.gather(1, self.actions[:, :1]).squeeze(1)

    def __len__(self) -> int:
        return len(self.seeds)

    def __getitem__(self, rows: Tensor) -> Examples:
        return Examples(*(getattr(self, field.name)[rows] for field in fields(self)))


class Collector:
    """Takes examples in a file at a time, and keeps only numbers.

    `scales` is a vocabulary to go on from: its tokens keep their places and their scales.
    """

    def __init__(self, actions: Sequence[str], scales: Mapping[str, float] | None = None) -> None:
        self._actions = {action: place for place, action in enumerate(actions)}
        self._fixed = dict(scales or {})
        self._tokens = {token: number for number, token in enumerate(self._fixed)}
        self._columns: defaultdict[str, list[Tensor]] = defaultdict(list)
        self._seats: list[str] = []
        self._answers: defaultdict[Subject, dict[str | None, int]] = defaultdict(lambda: {None: 0})
        self._given: defaultdict[Subject, dict[int, int]] = defaultdict(dict)
        self._hidden: set[Subject] = set()

    def add(self, examples: Iterable[Example], is_trial: bool) -> None:
        tokens = self._tokens
        for example in examples:
            for subject, held, is_plain in example.mind:
                answers = self._answers[subject]
                self._given[subject][len(self._seats)] = answers.setdefault(held, len(answers))
                if not is_plain:
                    self._hidden.add(subject)
            self._seats.append(example.seat)
            valid, spare = (
                np.zeros(len(self._actions), bool),
                1 + ALTERNATIVES - len(example.payoffs),
            )
            valid[[self._actions[it] for it in example.valid]] = True
            row = {
                "seeds": example.seed,
                "keys": example.key,
                "tokens": [tokens.setdefault(it, len(tokens)) for it in example.history],
                "weights": [*example.history.values()],
                "valid": valid,
                "actions": [self._actions.get(it, 0) for it in example.payoffs] + [0] * spare,
                "payoffs": [*map(float, example.payoffs.values()), *[nan] * spare],
                "is_trial": is_trial,
            }
            for name, value in row.items():
                self._columns[name].append(torch.from_numpy(np.asarray(value)))

    def finish(
        self, questions: Sequence[Question] | None = None
    ) -> tuple[Examples, dict[str, float], Sequence[Question]]:
        """The examples, their vocabulary and their questions, unless those are given."""
        columns = {
            name: pad_sequence(rows, batch_first=True) if rows[0].dim() else torch.stack(rows)
            for name, rows in self._columns.items()
        }
        tokens, weights = columns["tokens"], columns["weights"].float()
        scales = torch.ones(len(self._tokens))
        scales.scatter_reduce_(0, tokens.flatten(), weights.abs().flatten(), "amax")
        scales[: len(self._fixed)] = torch.tensor([*self._fixed.values()])
        questions = self._questions() if questions is None else questions
        answers = [self._column(question) for question in questions]
        columns |= {
            "weights": weights / scales[tokens],
            "payoffs": columns["payoffs"].float(),
            "annotations": torch.stack(answers, 1) if answers else tokens[:, :0],
        }
        return Examples(**columns), dict(zip(self._tokens, scales.tolist(), strict=True)), questions

    def _questions(self) -> list[Question]:
        """One for each subject that the player cannot see, and whose answer varies."""
        seats, questions = np.array(self._seats), []
        for subject in sorted(self._hidden):
            held = [it for it in self._answers[subject] if it is not None]
            is_open = subject.order == 1 and subject.block != "belief"
            is_by_name = is_open and not _are_worth_telling_apart(held, subject.topic)
            answers: list[str | None] = sorted({*map(name_of, held)} if is_by_name else held)  # type: ignore[assignment]
            given = self._given[subject].values()
            if len(given) < (seats == subject.player).sum() or _NOTHING in given:
                answers.insert(0, None)
            if len(answers) > 1:
                question = Question(subject=subject, answers=(*answers,), is_by_name=is_by_name)
                questions.append(question)
        return sorted(questions, key=lambda it: it.subject.order)[:_MOST_QUESTIONS]

    def _column(self, question: Question) -> Tensor:
        subject, places = question.subject, {it: n for n, it in enumerate(question.answers)}
        recoded = [places.get(question.answer_for(it), UNKNOWN) for it in self._answers[subject]]
        held, given = np.full(len(self._seats), _NOTHING), self._given[subject]
        held[[*given]] = [*given.values()]
        is_asked = np.array(self._seats) == subject.player
        return torch.from_numpy(np.where(is_asked, np.array(recoded)[held], UNKNOWN))


def _are_worth_telling_apart(literals: Sequence[str], name: str) -> bool:
    """Few, one at a time (or the name stands for them), and each fit to be an attitude."""
    if len(literals) > _MOST_GOALS_OR_NOTES or name in literals:
        return False
    try:
        return all(is_ground(parse_literal(it).args) for it in literals)
    except InputError:
        return False
