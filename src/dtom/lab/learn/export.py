"""A trained network as ONNX, so that using it needs no torch."""

from __future__ import annotations

import io
import warnings
from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn


def to_onnx(
    network: nn.Module, example: Mapping[str, Tensor], outputs: Sequence[str], fixed: int = 1
) -> bytes:
    """`example` has the inputs of `forward`, in order. All but their last `fixed` axes vary."""
    axes = {
        name: {axis: f"{name}_{axis}" for axis in range(tensor.dim() - fixed)}
        for name, tensor in example.items()
    }
    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # the newer exporter needs onnxscript too
        torch.onnx.export(
            network.eval(),
            tuple(example.values()),
            graph,
            input_names=list(example),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    return graph.getvalue()
