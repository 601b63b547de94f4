"""`dtom.sweep`"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dtom.errors import InputError, require_extra
from dtom.lab.documents import DataDocument
from dtom.lab.notebook import Rows, Shown, frame
from dtom.lab.sweep.plan import load_plan, read_plan
from dtom.lab.sweep.results import Results, run_plan
from dtom.lab.sweep.terminal import shown

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame

_MOST_METRICS_SHOWN = 6


class Swept(Shown):
    frames = ("runs", "summary")

    def __init__(self, results: Results) -> None:
        self._results = results

    def to_json(self) -> dict[str, Any]:
        """As `dtom sweep --json` prints it."""
        return self._results.to_json()

    @property
    def runs(self) -> DataFrame:
        return self._typed(self._results.runs())

    @property
    def summary(self) -> DataFrame:
        return self._typed(self._results.summary())

    def differences(self, metric: str, setting: str) -> DataFrame:
        """Each value of a setting less its first, seed by seed: the mean and its 95% interval."""
        self._check(metric)
        if setting not in self._results.plan.grid:
            grid = ", ".join(self._results.plan.grid) or "nothing"
            raise InputError(f"the grid has {grid}, not {setting!r:.40}")
        return self._typed(self._results.differences(metric, setting))

    def plot(self, metric: str | None = None) -> Figure:
        """Means and intervals, as `dtom sweep` draws them; by default, of the first metric."""
        require_extra("lab", "matplotlib")
        from dtom.lab.sweep.plots import figure_of

        return figure_of(self._results, self._check(metric or self._results.own_metrics[0]))

    def _check(self, metric: str) -> str:
        if metric not in self._results.metrics:
            metrics = ", ".join(self._results.metrics)
            raise InputError(f"the metrics are {metrics}, not {metric!r:.40}")
        return metric

    def _typed(self, rows: Rows) -> DataFrame:
        """A setting is text in the plan, and here a number or a truth value if all its are."""
        table, plan = frame(rows), self._results.plan
        for name in {*plan.grid, *plan.settings}.intersection(table.columns):
            if set(table[name].str.lower()) <= {"true", "false"}:
                table[name] = table[name].str.lower() == "true"
                continue
            for kind in (float, int):
                with suppress(ValueError, OverflowError):
                    if (converted := table[name].astype(kind)).eq(table[name].astype(float)).all():
                        table[name] = converted
        return table

    def _overview(self) -> tuple[str, Rows]:
        results = self._results
        metrics = results.own_metrics[:_MOST_METRICS_SHOWN]
        rows = (
            {**cell.labels, **{metric: shown(cell.interval(metric)) for metric in metrics}}
            for cell in results.cells
        )
        return f"{results.plan.name}: {results.method}", rows


def sweep(
    plan: str | PathLike[str] | Mapping[str, Any] | None = None,
    /,
    *,
    out: str | PathLike[str] | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    **keys: Any,
) -> Swept:
    """A sweep file's path, or its keys in a dict or as keywords.

    Only with `out` is anything written, and then the sweep resumes from the journal there.
    """
    if isinstance(plan, str | PathLike):
        if keys:
            raise InputError(f"give a sweep file or keys such as {min(keys)}, not both")
        read = load_plan(Path(plan))
    else:
        read = read_plan(DataDocument({**(plan or {}), **keys}, "sweep"))
    folder = Path(out) if out else None
    results = run_plan(read, folder, workers, scheduler)
    if folder:
        results.write(folder)
    return Swept(results)
