"""The pretrained DeBERTa that the reader adapts: where it comes from, and its weights."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .reading import ReaderUnavailable

Array = NDArray[Any]

NAME = "cross-encoder/nli-deberta-v3-base"
REVISION = "6c749ce3425cd33b46d187e45b92bbf96ee12ec7"
FILES = ("tokenizer.json", "model.safetensors")

LAYERS = 10  # of 12: the last two serve entailment, and tell less about each word
WIDTH, HEADS = 768, 12
EPSILON = 1e-7
MAX_TOKENS = 128  # up to this distance DeBERTa's relative positions are exact, not bucketed
SCALE = (3 * WIDTH / HEADS) ** -0.5  # content-content, content-position and position-content

# Our name for each matrix of a layer: its parts in the checkpoint, inputs and outputs.
MATRICES = {
    "qkv": ([f"attention.self.{p}_proj" for p in ("query", "key", "value")], WIDTH, 3 * WIDTH),
    "mix": (["attention.output.dense"], WIDTH, WIDTH),
    "up": (["intermediate.dense"], WIDTH, 4 * WIDTH),
    "down": (["output.dense"], 4 * WIDTH, WIDTH),
}
_NORMS = {"mix_norm": "attention.output.LayerNorm", "down_norm": "output.LayerNorm"}


def find_base() -> Path:
    """The folder in DTOM_NLU_BASE, or the hub's cache, filled on first use."""
    chosen = os.environ.get("DTOM_NLU_BASE")
    if not chosen:
        return [_fetch(name) for name in FILES][-1].parent
    folder = Path(chosen).expanduser()
    for name in FILES:
        if not (folder / name).is_file():
            raise ReaderUnavailable(
                f"The language model is missing: DTOM_NLU_BASE has no {name} of {NAME}."
            )
    return folder


def _fetch(name: str) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # read at import
    from huggingface_hub import hf_hub_download

    try:  # a pinned file that is in the cache is returned without a request
        return Path(hf_hub_download(NAME, name, revision=REVISION))
    except Exception as error:  # the hub's client raises errors of whichever HTTP library it has
        raise ReaderUnavailable(
            f"The language model is missing: {NAME} could not be downloaded. "
            "Connect to the internet once, or set DTOM_NLU_BASE to a folder that holds it."
        ) from error


class Base:
    """Reads tensors from the file as they are wanted, so that its 740 MB are never resident."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "model.safetensors"
        with self._path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            self._index = json.loads(file.read(min(size, 1 << 20)))
        self._start = 8 + size
        words = self._index["deberta.embeddings.word_embeddings.weight"]
        if (words["dtype"], words["shape"][1]) != ("F32", WIDTH):
            raise ValueError(f"{self._path} is not {NAME}")
        self._words_at = self._start + words["data_offsets"][0]
        self._word_norm = self._pair("embeddings.LayerNorm")
        table = self._tensor("encoder.rel_embeddings.weight")
        middle = len(table) // 2
        near = table[middle - MAX_TOKENS : middle + MAX_TOKENS]
        self._positions = _normalise(near, *self._pair("encoder.LayerNorm"))

    def embed(self, tokens: list[int]) -> Array:
        rows = np.empty((len(tokens), WIDTH), np.float32)
        with self._path.open("rb", buffering=0) as file:
            for token, row in zip(tokens, rows, strict=True):
                file.seek(self._words_at + token * row.nbytes)
                file.readinto(row.data)
        return _normalise(rows, *self._word_norm)

    def layer(self, number: int) -> dict[str, Array]:
        """One layer's weights. Position queries and keys are projected here, once."""
        prefix = f"encoder.layer.{number}."
        weights = {}
        for name, (parts, _, _) in MATRICES.items():
            matrices, biases = zip(*(self._pair(prefix + part) for part in parts), strict=True)
            weights[name] = np.concatenate(matrices)
            weights[f"{name}_bias"] = np.concatenate(biases)
        for name, part in _NORMS.items():
            weights[name], weights[f"{name}_bias"] = self._pair(prefix + part)
        both = self._positions @ weights["qkv"][: 2 * WIDTH].T + weights["qkv_bias"][: 2 * WIDTH]
        by_head = both.reshape(2 * MAX_TOKENS, 2, HEADS, -1).transpose(1, 2, 3, 0)
        weights["position_queries"], weights["position_keys"] = np.ascontiguousarray(by_head)
        return weights

    def _pair(self, name: str) -> tuple[Array, Array]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _tensor(self, name: str) -> Array:
        entry = self._index[f"deberta.{name}"]
        start, end = entry["data_offsets"]
        values = np.fromfile(self._path, "<f4", (end - start) // 4, offset=self._start + start)
        return values.reshape(entry["shape"])


def distances(length: int) -> Array:
    """For tokens i and j, the place of i − j among the 2·length positions around zero."""
    places = np.arange(length, dtype=np.int64)
    return places[:, None] - places[None, :] + length


def _normalise(rows: Array, gain: Array, bias: Array) -> Array:
    centred = rows - rows.mean(-1, keepdims=True)
    normal: Array = centred / np.sqrt(centred.var(-1, keepdims=True) + EPSILON) * gain + bias
    return normal
