"""A sweep's unit of work: `function(settings, seed)`, which gives a row of metrics.

Its `settings` parameter is annotated with a pydantic model, which checks the sweep file.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from functools import cache
from inspect import signature
from math import isfinite
from numbers import Integral, Real
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple, get_type_hints

from pydantic import BaseModel

from dtom.errors import InputError
from dtom.project.classes import allow_imports_from

BUILT_IN = {
    "office": "dtom.lab.simulate.simulation:measure",
    "play": "dtom.lab.games.match:measure",
}

Metrics = dict[str, float | None]
Named = str | Callable[..., Any]
"""An experiment's name or, from Python, the function itself."""


class Experiment(NamedTuple):
    function: Callable[[Any, int], Mapping[str, object]]
    model: type[BaseModel]


class Job(NamedTuple):
    """One run, as plain data that any worker can be sent."""

    experiment: Named
    settings: Mapping[str, Any]
    seed: int
    folders: tuple[Path, ...] = ()
    """Where the user's own modules and games are."""

    def identity(self) -> str:
        """Equal for jobs whose settings mean the same, however they are written."""
        settings = self.validated().model_dump(mode="json")
        name = getattr(self.experiment, "__name__", self.experiment)
        return json.dumps([name, settings, self.seed], sort_keys=True)

    def validated(self) -> BaseModel:
        context = {"folders": self.folders}
        return find(self.experiment).model.model_validate(self.settings, context=context)


@cache
def find(name: Named) -> Experiment:
    """Raises ValueError."""
    if isinstance(name, str) and name not in BUILT_IN and ":" not in name:
        choices = ", ".join(BUILT_IN)
        raise ValueError(f"unknown experiment {name!r}: use {choices}, or a path like module:run")
    try:
        function = resolve_name(BUILT_IN.get(name, name)) if isinstance(name, str) else name
    except (ImportError, AttributeError, SyntaxError) as error:
        raise ValueError(f"cannot import the experiment {name}: {error}") from error
    parameters = list(signature(function).parameters) if callable(function) else []
    model = get_type_hints(function).get(parameters[0]) if len(parameters) > 1 else None
    if not (isinstance(model, type) and issubclass(model, BaseModel)):
        raise ValueError(f"{name} is not a function(settings: APydanticModel, seed: int)")
    return Experiment(function, model)


def run(job: Job) -> Metrics:
    allow_imports_from(*job.folders)
    row = find(job.experiment).function(job.validated(), job.seed)
    return {str(name): _number(name, value) for name, value in row.items()}


def _number(name: str, value: object) -> float | None:
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(value) if isfinite(value) else None
    if value is None:
        return None
    raise InputError(f"the metric {name} is {value!r:.40}, not a number or None")
