"""Adjusts a trained model's heads with numpy alone: their temperature, and new phrases."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from .base import Array
from .corpus import fingerprint
from .heads import HEADS, softmax, targets
from .labels import Parse
from .model import Model

_REHEARSED = 200  # known phrases, read again so that the new ones do not displace them
_STEPS, _STEP_SIZE, _ANCHOR = 300, 2.0, 0.003


def calibrate(model: Model, examples: Sequence[Parse]) -> None:
    """Scale each head so that its confidence fits examples that it was not trained on."""
    for head, (inputs, wanted) in _observe(model, examples).items():
        scores, rows = model.scores(head, inputs), np.arange(len(wanted))
        temperatures = np.geomspace(1, 3, 30, dtype=np.float32)  # easy examples never sharpen it
        fits = [np.log(softmax(scores / t)[rows, wanted] + 1e-9).sum() for t in temperatures]
        for name in (head, f"{head}_bias"):
            model.heads[name] = model.heads[name] / temperatures[np.argmax(fits)]


def learn(model: Model, examples: Sequence[Parse]) -> int:
    """Fit the heads to the examples that the model has not learnt. Returns their number."""
    new = [example for example in examples if fingerprint(example) not in model.learnt]
    known = [example for example in examples if fingerprint(example) in model.learnt]
    if not new:
        return 0
    rehearsed = Random(0).sample(known, min(len(known), _REHEARSED))
    for head, (inputs, wanted) in _observe(model, new + rehearsed).items():
        mean = inputs.mean(0)
        change = _least_change(inputs - mean, model.scores(head, inputs), wanted)
        model.heads[head] = model.heads[head] + change
        model.heads[f"{head}_bias"] = model.heads[f"{head}_bias"] - change @ mean
    return len(new)


def _least_change(inputs: Array, scores: Array, wanted: Array) -> Array:
    """Logistic regression on top of the present scores, held near zero, on whitened inputs."""
    _, spreads, axes = np.linalg.svd(inputs, full_matrices=False)
    whiten = axes.T / (spreads + spreads.mean() + 1e-6)
    white, right = inputs @ whiten, np.eye(scores.shape[1], dtype=np.float32)[wanted]
    change = np.zeros((scores.shape[1], white.shape[1]), np.float32)
    for _ in range(_STEPS):
        slope = (softmax(scores + white @ change.T) - right).T @ white + _ANCHOR * change
        change -= _STEP_SIZE * slope
    result: Array = change @ whiten.T
    return result


def _observe(model: Model, examples: Sequence[Parse]) -> dict[str, tuple[Array, Array]]:
    seen = [
        (model.features(part), targets(example, part))
        for example in examples
        for part in [next(model.splitter.split(example.text).parts())]
    ]
    return {
        head: (
            np.concatenate([inputs[head] for inputs, _ in seen]),
            np.array([target for _, wanted in seen for target in wanted[head]], np.int64),
        )
        for head in HEADS
        if any(wanted[head] for _, wanted in seen)
    }
