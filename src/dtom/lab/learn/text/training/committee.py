"""Several networks of one design, fitted side by side, whose chances are pooled."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from dtom.lab.learn.export import to_onnx
from dtom.nlu.base import Array

Inputs = dict[str, Tensor]
Report = Callable[[float], None]
"""Is told the share of the work that is done."""

_WARM_UP = 0.08
_WORTH_HALVING = 256


class Schedule(NamedTuple):
    members: int
    steps: int
    rate: float
    decay: float


class Standard(nn.Module):  # type: ignore[misc]
    """Brings each channel of the base's vectors to a mean of 0 and a spread of 1."""

    def __init__(self, sample: Tensor) -> None:
        super().__init__()
        self.register_buffer("centre", sample.mean(0))
        self.register_buffer("scale", 1 / (sample.std(0, correction=0) + 1e-2))

    def forward(self, vectors: Tensor) -> Tensor:
        return (vectors - self.centre) * self.scale


class Committee(nn.Module):  # type: ignore[misc]
    """A member gives logits, and has `loss(inputs, targets, progress)`. `prepare` is for all."""

    def __init__(self, prepare: nn.Module, members: Sequence[nn.Module], sharpness: float) -> None:
        super().__init__()
        self.prepare, self.members, self.sharpness = prepare, nn.ModuleList(members), sharpness
        self._names: list[str] = []

    def forward(self, *inputs: Tensor) -> Tensor:
        prepared = self.prepare(dict(zip(self._names, inputs, strict=True)))
        logits = torch.stack([member(prepared) for member in self.members])
        return (logits.mean(0) * self.sharpness).softmax(-1)

    def fit(
        self, draw: Callable[[], tuple[Mapping[str, Array], Any]], plan: Schedule, report: Report
    ) -> None:
        optimiser = torch.optim.AdamW(self.parameters(), weight_decay=plan.decay, fused=True)
        for step in range(plan.steps):
            done = (step + 0.5) / plan.steps
            optimiser.param_groups[0]["lr"] = plan.rate * min(done / _WARM_UP, 1 - done)
            inputs, targets = draw()
            prepared = self.prepare(tensors(inputs))
            for member in self.members:
                member.loss(prepared, targets, done).backward()
            optimiser.step()
            optimiser.zero_grad()
            report(done)

    def export(self, example: Mapping[str, Array], notes: Mapping[str, str]) -> bytes:
        self._names = list(example)
        model = onnx.load_from_string(to_onnx(self, tensors(example), ["chances"]))
        _halve(model.graph)
        helper.set_model_props(model, dict(notes))
        return bytes(model.SerializeToString())


def tensors(arrays: Mapping[str, Array]) -> Inputs:
    return {name: torch.from_numpy(array) for name, array in arrays.items()}


def drop_channels(vectors: Tensor, share: float, training: bool) -> Tensor:
    """Dropout with one mask for a batch. Drawing one for each vector would take most of a step."""
    return (
        vectors * nn.functional.dropout(torch.ones(vectors.shape[-1]), share)
        if training
        else vectors
    )


def _halve(graph: Any) -> None:
    """Stores the larger weights in 16 bits."""
    for weight in graph.initializer:
        if weight.data_type == TensorProto.FLOAT and np.prod(weight.dims) >= _WORTH_HALVING:
            name, half = weight.name, f"{weight.name}.half"
            values = numpy_helper.to_array(weight).astype(np.float16)
            weight.CopyFrom(numpy_helper.from_array(values, half))
            graph.node.insert(0, helper.make_node("Cast", [half], [name], to=TensorProto.FLOAT))
