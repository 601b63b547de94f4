"""Runs the base with our adapters merged in, in 8 bits, on onnxruntime."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from .base import MATRICES, MAX_TOKENS, Array, Base, distances
from .runtime import open_session

# On processors without VNNI, two products of larger weights can overflow their 16-bit sum.
_LARGEST_WEIGHT = 64


class Encoder:
    def __init__(self, base: Base, graph: bytes, adapters: Mapping[str, Array]) -> None:
        self._base = base
        weights = {
            f"{number}.{name}": value
            for number in range(base.layers)
            for name, value in _adapted_layer(base, number, adapters).items()
        }
        self._session = open_session(graph, weights)

    def features(self, tokens: list[int]) -> Array:
        """A vector for each of up to MAX_TOKENS tokens."""
        length = len(tokens)
        inputs = {
            "embeddings": self._base.embed(tokens),
            "distances": np.tile(distances(length), (self._base.heads, 1, 1)),
            "first": np.array([MAX_TOKENS - length], np.int64),
            "last": np.array([MAX_TOKENS + length], np.int64),
        }
        features: Array = self._session.run(None, inputs)[0]
        return features


def _adapted_layer(base: Base, number: int, adapters: Mapping[str, Array]) -> dict[str, Array]:
    """A few input channels dwarf the rest, so their centre and spread move into the weights."""
    layer = base.layer(number)
    for name in MATRICES:
        matrix, key = layer[name], f"{number}.{name}"
        if f"{key}.in" in adapters:
            matrix += adapters[f"{key}.out"] @ adapters[f"{key}.in"]
        centre = layer[f"{name}_centre"] = adapters[f"{key}.centre"]
        spread = layer[f"{name}_spread"] = adapters[f"{key}.spread"]
        layer[f"{name}_bias"] += matrix @ centre
        matrix *= spread
        scales = layer[f"{name}_scales"] = np.abs(matrix).max(1) / _LARGEST_WEIGHT
        layer[name] = np.ascontiguousarray(np.rint(matrix / scales[:, None]).astype(np.int8).T)
    return layer
