"""Running a plan, and its results as tables. Their order is the plan's, wherever the jobs ran."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from dtom.lab import progress
from dtom.lab.sweep import workers
from dtom.lab.sweep.experiments import Job, Metrics
from dtom.lab.sweep.journal import Journal
from dtom.lab.sweep.plan import Plan, label
from dtom.lab.sweep.statistics import Interval, interval
from dtom.lab.tables import Row, write_csv

BASELINES = {"_self": ("self-reports alone", ":"), "_bayes": ("Bayes limit", "--")}
"""`auroc_self` is drawn in the plot of `auroc`."""

_DIGITS = 6


class CellResult(NamedTuple):
    labels: dict[str, str]
    runs: list[Metrics]
    """In the order of the plan's seeds."""

    def interval(self, metric: str) -> Interval:
        return interval(run.get(metric) for run in self.runs)


@dataclass(frozen=True)
class Results:
    plan: Plan
    cells: list[CellResult]

    @cached_property
    def metrics(self) -> list[str]:
        return list(dict.fromkeys(name for cell in self.cells for run in cell.runs for name in run))

    @cached_property
    def own_metrics(self) -> list[str]:
        """Those that are defined somewhere, and are not a baseline of another."""
        baselines = {metric + suffix for metric in self.metrics for suffix in BASELINES}
        own = (metric for metric in self.metrics if metric not in baselines)
        return [metric for metric in own if any(cell.interval(metric).n for cell in self.cells)]

    @property
    def method(self) -> str:
        seeds = len(self.plan.seeds)
        return (
            f"mean and 95% interval of {seeds} seeds" if seeds > 1 else "one seed, so no interval"
        )

    def runs(self) -> Iterator[Row]:
        fixed = {name: label(value) for name, value in self.plan.settings.items()}
        for cell in self.cells:
            for seed, run in zip(self.plan.seeds, cell.runs, strict=True):
                row: dict[str, object] = {**cell.labels, **fixed, "seed": seed}
                yield row | {f"{m}_result" if m in row else m: run.get(m) for m in self.metrics}

    def summary(self) -> Iterator[Row]:
        for cell in self.cells:
            for metric in self.metrics:
                yield {**cell.labels, "metric": metric, **_rounded(cell.interval(metric))}

    def differences(self, metric: str, setting: str) -> Iterator[Row]:
        """Each cell less the one with the setting's first value, on the same seeds."""
        first = label(self.plan.grid[setting][0])
        for cell in (cell for cell in self.cells if cell.labels[setting] != first):
            base = next(it for it in self.cells if it.labels == cell.labels | {setting: first})
            pairs = (
                (a.get(metric), b.get(metric)) for a, b in zip(cell.runs, base.runs, strict=True)
            )
            gains = (a - b for a, b in pairs if a is not None and b is not None)
            yield {**cell.labels, "metric": metric, **_rounded(interval(gains))}

    def to_json(self) -> dict[str, list[Row]]:
        return {"runs": list(self.runs()), "summary": list(self.summary())}

    def write(self, folder: Path) -> None:
        write_csv(folder / "runs.csv", self.runs())
        write_csv(folder / "summary.csv", self.summary())


def run_plan(
    plan: Plan, folder: Path | None, processes: int | None = None, scheduler: str | None = None
) -> Results:
    """Run the jobs that the folder's journal lacks."""
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    journal = Journal(folder and folder / "journal.jsonl")
    cells = [(cell, {job.identity(): job for job in plan.jobs(cell)}) for cell in plan.cells()]
    jobs = {identity: job for _, by_identity in cells for identity, job in by_identity.items()}
    pending = [identity for identity in jobs if identity not in journal.finished]
    with (
        progress.bar("Runs", len(jobs), len(jobs) - len(pending), keep=bool(folder)) as advance,
        closing(_start([jobs[identity] for identity in pending], processes, scheduler)) as finished,
    ):
        for index, metrics in finished:
            journal.add(pending[index], metrics)
            advance()
    return Results(
        plan,
        [
            CellResult(
                {name: label(value) for name, value in cell.items()},
                [journal.finished[identity] for identity in identities],
            )
            for cell, identities in cells
        ],
    )


def _rounded(found: Interval) -> Row:
    return {name: number and round(number, _DIGITS) for name, number in found._asdict().items()}


def _start(jobs: list[Job], processes: int | None, scheduler: str | None) -> workers.Finished:
    if scheduler and jobs:
        return workers.on_dask(jobs, scheduler)
    return workers.on_processes(jobs, processes)
