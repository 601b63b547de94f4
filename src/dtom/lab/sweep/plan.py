"""A sweep file. Every cell of its grid is checked before anything runs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from dtom.lab.settings import first_fault
from dtom.lab.sweep.experiments import Job, Named, find
from dtom.project.classes import allow_imports_from
from dtom.project.scenario.document import Document, Value

KEYS = ("name", "experiment", "seeds", "settings", "grid")
DEFAULT_SEEDS = "10"
MAX_RUNS = 100_000

_SEEDS = re.compile(r"(\d{1,18})(?:\s*(?:-|–|\.\.)\s*(\d{1,18}))?")

Cell = dict[str, Any]


@dataclass(frozen=True)
class Plan:
    name: str
    experiment: Named
    settings: Cell
    grid: dict[str, list[Value]]
    seeds: list[int]
    folders: tuple[Path, ...] = ()

    def cells(self) -> Iterator[Cell]:
        for values in product(*self.grid.values()):
            yield dict(zip(self.grid, values, strict=True))

    def jobs(self, cell: Cell) -> list[Job]:
        return [Job(self.experiment, self.settings | cell, n, self.folders) for n in self.seeds]


def label(value: Value) -> str:
    """A setting's value as one cell of a table."""
    if callable(value):  # a game's or a player's class, given from Python
        return str(getattr(value, "__name__", type(value).__name__))
    if isinstance(value, dict):
        return " ".join(f"{key}={label(item)}" for key, item in value.items())
    return " ".join(map(label, value)) if isinstance(value, list) else value or ""


def load_plan(path: Path) -> Plan:
    return read_plan(Document(path))


def read_plan(document: Document) -> Plan:
    root, path = document.root, document.path
    if not isinstance(root, dict):
        raise document.error("expected keys such as seeds: 10 and grid: {fusion: [paper, robust]}")
    for key in root:
        if key not in KEYS:
            close = get_close_matches(key, KEYS, n=1)
            hint = f"did you mean {close[0]}?" if close else f"the keys are {', '.join(KEYS)}"
            raise document.error(f"unknown key {key[:60]!r}: {hint}", [key])
    grid: dict[str, list[Value]] = {
        key: values if isinstance(values, list) else [values]
        for key, values in _section(document, root, "grid").items()
    }
    experiment = root.get("experiment")
    plan = Plan(
        label(root.get("name")) or path.stem,
        experiment if callable(experiment) else label(experiment) or "office",
        _section(document, root, "settings"),
        grid,
        _seeds(document, root.get("seeds", DEFAULT_SEEDS)),
        (path.resolve().parent, Path.cwd()),
    )
    _check_grid(document, plan)
    allow_imports_from(*plan.folders)
    _check_settings(document, plan)
    return plan


def _section(document: Document, root: dict[str, Value], key: str) -> dict[str, Value]:
    section = root.get(key) or {}
    if not isinstance(section, dict):
        raise document.error(f"{key}: expected settings and values, like {{people: 12}}", [key])
    # As on the command line, a hyphen is as good as an underscore.
    return {name.replace("-", "_"): value for name, value in section.items()}


def _seeds(document: Document, written: Value) -> list[int]:
    """A count, a range with both its ends, or a list of seeds and ranges."""
    spans = []
    for item in written if isinstance(written, list) else [written]:
        if not (match := _SEEDS.fullmatch(label(item).strip())):
            raise document.error("seeds is a count, a range like 100-119, or a list", ["seeds"])
        first, last = int(match[1]), int(match[2] or match[1])
        is_count = match[2] is None and not isinstance(written, list)
        spans.append(range(first) if is_count else range(first, last + 1))
    if not spans or not all(spans) or sum(map(len, spans)) > MAX_RUNS:
        raise document.error(f"there are from 1 to {MAX_RUNS:,} seeds", ["seeds"])
    return list(dict.fromkeys(seed for span in spans for seed in span))


def _check_grid(document: Document, plan: Plan) -> None:
    for key, values in plan.grid.items():
        if key in plan.settings:
            raise document.error(f"{key} is under both settings and grid", ["grid", key])
        if not values or None in values:
            raise document.error(f"{key} has no values", ["grid", key])
        if len(set(map(label, values))) < len(values):
            raise document.error(f"{key} has the same value twice", ["grid", key])
    if (runs := len(plan.seeds) * prod(map(len, plan.grid.values()))) > MAX_RUNS:
        raise document.error(f"that is {runs:,} runs, over the limit of {MAX_RUNS:,}", ["grid"])


def _check_settings(document: Document, plan: Plan) -> None:
    try:
        model = find(plan.experiment).model
    except ValueError as error:
        raise document.error(str(error), ["experiment"]) from error
    for cell in plan.cells():
        try:
            plan.jobs(cell)[0].validated()
        except ValidationError as error:
            name, cause = first_fault(model, error)
            if name in cell:
                place: list[str | int] = ["grid", name, plan.grid[name].index(cell[name])]
            else:
                place = ["settings", name] if name or not cell else ["grid"]
            where = name or ", ".join(f"{key} {label(value)}" for key, value in cell.items())
            raise document.error(f"{where}: {cause}" if where else cause, place) from error
