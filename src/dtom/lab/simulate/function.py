"""`dtom.simulate`"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dtom.errors import InputError
from dtom.lab import files
from dtom.lab.documents import as_written
from dtom.lab.notebook import Rows, Shown, frame
from dtom.lab.settings import from_arguments
from dtom.lab.simulate import output
from dtom.lab.simulate.settings import Office
from dtom.project.classes import allow_imports_from

if TYPE_CHECKING:
    from pandas import DataFrame

    from dtom.lab.simulate.simulation import Simulation


class Simulated(Shown):
    frames = ("scores", "days")

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation

    def to_json(self) -> dict[str, Any]:
        """As `dtom simulate --json` prints it."""
        return self._simulation.to_json()

    @property
    def scores(self) -> DataFrame:
        """A row each for the agents, self-reports alone and the Bayes limit."""
        return frame({"method": name, **it} for name, it in self._simulation.scores.items())

    @property
    def days(self) -> DataFrame:
        """A row for each person and day: the truth, and each method's certainty."""
        return frame(self._simulation.person_days())

    def _overview(self) -> tuple[str, Rows]:
        heading, *rows = output.score_table(self._simulation)
        description = self._simulation.script.scenario.description
        return description, (dict(zip(heading, row, strict=True)) for row in rows)


def simulate(
    settings: Mapping[str, Any] | None = None,
    /,
    *,
    seed: int = 0,
    save: str | PathLike[str] | None = None,
    report: str | PathLike[str] | None = None,
    **more: Any,
) -> Simulated:
    """The settings are the options of `dtom simulate`, in a dict or as keywords."""
    given = {**(settings or {}), **more}
    seed = given.pop("seed", seed)
    if not (hasattr(seed, "__index__") and seed >= 0):
        raise InputError(f"the seed is a whole number from 0, not {seed!r:.40}")
    allow_imports_from(Path.cwd())
    office = from_arguments(Office, as_written(given))
    saved, page = (Path(path) if path else None for path in (save, report))
    files.check_outputs([saved, page])
    return Simulated(output.run(office, int(seed), saved, page))
