"""From labelled phrases to a model folder."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from ..adjust import calibrate
from ..base import Array, Base, find_base
from ..corpus import fingerprint
from ..heads import HEADS
from ..labels import Parse
from ..model import GRAPH, WEIGHTS, Model, save_weights
from ..tokens import Splitter
from .fit import fit
from .graph import build_graph


def build_model(
    examples: Sequence[Parse],
    unseen: Sequence[Parse],
    folder: Path,
    epochs: int,
    progress: Callable[[float], None],
) -> None:
    """Train on `examples` and calibrate on `unseen`. `folder` changes only at the end."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as temporary:
        draft, base = Path(temporary), find_base()
        weights = fit(examples, Base(base), Splitter(base), epochs, progress)
        weights = {name: _compact(name, value) for name, value in weights.items()}
        weights["learnt"] = np.array(sorted(set(map(fingerprint, examples))), np.uint32)
        save_weights(draft, weights)
        (draft / GRAPH).write_bytes(build_graph())
        model = Model(draft)
        calibrate(model, unseen)
        save_weights(draft, weights | model.heads)
        for name in (GRAPH, WEIGHTS):
            (draft / name).replace(folder / name)


def _compact(name: str, value: Array) -> Array:
    return value if name.startswith((*HEADS,)) else value.astype(np.float16)
