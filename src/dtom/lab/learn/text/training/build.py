"""From a copy of a public data set to a model's folder."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from dtom.errors import InputError
from dtom.lab.learn.text import beliefs, priorities
from dtom.lab.learn.text.encoder import Run, TextEncoder
from dtom.lab.learn.text.training.bigtom import Plot, read_plots
from dtom.lab.learn.text.training.casino import read_sides
from dtom.lab.learn.text.training.committee import Report
from dtom.lab.learn.text.training.everyday import everyday_plots
from dtom.lab.learn.text.training.fit_priorities import fit_priorities
from dtom.lab.learn.text.training.fit_stories import fit_stories
from dtom.nlu.base import Array

EVERYDAY_SHARE = 0.6  # of our own plots, for each of BigToM's


def build_priorities(data: Path, out: Path, report: Report, seed: int, kept: Path | None) -> None:
    sides = read_sides(data)
    out.mkdir(parents=True, exist_ok=True)  # fail before the training, not after it
    with remembering_encoder(kept) as encoder:
        (out / priorities.MODEL).write_bytes(fit_priorities(sides, encoder, report, seed))


def build_stories(data: Path, out: Path, report: Report, seed: int, kept: Path | None) -> None:
    plots = read_plots(data)
    out.mkdir(parents=True, exist_ok=True)
    with remembering_encoder(kept) as encoder:
        (out / beliefs.MODEL).write_bytes(fit_with_everyday_plots(plots, encoder, report, seed))


def fit_with_everyday_plots(
    plots: Sequence[Plot], encoder: TextEncoder, report: Report, seed: int
) -> bytes:
    everyday = everyday_plots(round(EVERYDAY_SHARE * len(plots)))
    return fit_stories([*plots, *everyday], encoder, report, seed)


@contextmanager
def remembering_encoder(file: Path | None) -> Iterator[TextEncoder]:
    """It reads each text once. With no file, what it read lasts until the end of the block."""
    try:
        with closing(sqlite3.connect(file or "", isolation_level=None)) as database:
            database.execute("pragma synchronous = off")
            database.execute("create table if not exists features (tokens primary key, vectors)")
            yield TextEncoder(lambda run: _remembered(run, database))
    except sqlite3.Error as error:
        raise InputError(f"the cache cannot be used: {error}", file) from None


def _remembered(run: Run, database: sqlite3.Connection) -> Run:
    def features(tokens: tuple[int, ...]) -> Array:
        key = json.dumps(tokens)
        for (kept,) in database.execute("select vectors from features where tokens = ?", [key]):
            return np.frombuffer(kept, np.float16).reshape(len(tokens), -1)
        vectors = run(tokens)
        database.execute("insert or replace into features values (?, ?)", [key, vectors.tobytes()])
        return vectors

    return features
