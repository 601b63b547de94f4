"""onnxruntime, as every model here uses it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any


def open_session(graph: bytes, weights: Mapping[str, Any] | None = None) -> Any:
    """`weights` are the arrays that the graph names and does not hold."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it is on by default, and starts at import
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # Windows ignores the variable
    options = onnxruntime.SessionOptions()
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(it) for it in (weights or {}).values()]
    if weights:
        options.add_external_initializers(list(weights), values)
    options.intra_op_num_threads = 1  # callers run side by side
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
