"""A plot for each metric: the grid's first setting along x, and a line for each of the rest."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from io import StringIO
from math import isfinite, nan
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from dtom.lab.sweep.plan import label
from dtom.lab.sweep.results import BASELINES, CellResult, Results
from dtom.people.directory import identifier

_LEGEND_LINE_INCHES = 0.23
_SIZE = (8, 4.2)
_WIDE_RANGE = 50
_SPREAD = 0.04
"""The share of a numeric axis over which the lines' marks at one value are set apart."""
_MARKERS = "osD^vP"
_STYLE: Any = {
    "svg.hashsalt": "dtom",  # with no date either, the same results give the same bytes
    "svg.fonttype": "none",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.color": "#e6e6e6",
    "axes.axisbelow": True,
    "legend.frameon": False,
}


@contextmanager
def drawing(path: Path, size: tuple[float, float] = _SIZE) -> Iterator[Figure]:
    with matplotlib.rc_context(_STYLE):
        figure = Figure(size, layout="constrained")
        yield figure
        figure.savefig(path, metadata={"Date": None, "Creator": None})


class _ShownFigure(Figure):
    """A notebook draws a figure by itself only once pyplot has been used."""

    def _repr_svg_(self) -> str:
        with matplotlib.rc_context(_STYLE), StringIO() as file:
            self.savefig(file, format="svg")
            return file.getvalue()


def figure_of(results: Results, metric: str) -> Figure:
    with matplotlib.rc_context(_STYLE):
        figure = _ShownFigure(_SIZE, layout="constrained")
        _plot(figure, results, metric)
    return figure


def write_plots(results: Results, folder: Path) -> None:
    for metric in results.own_metrics:
        with drawing(folder / f"{identifier(metric)}.svg") as figure:
            _plot(figure, results, metric)


def _plot(figure: Figure, results: Results, metric: str) -> None:
    axes = figure.subplots()
    across, values = next(iter(results.plan.grid.items()), ("", [""]))
    ticks = list(map(label, values))
    numbers = _numbers(ticks)
    lines = _lines(results.cells, across)
    is_logarithmic = bool(numbers) and 0 < min(numbers) * _WIDE_RANGE <= max(numbers)
    for index, (name, cells) in enumerate(lines.items()):
        side = (index + 1) / (len(lines) + 1) - 0.5
        if numbers:
            places = _shifted(numbers, side * _SPREAD, is_logarithmic)
        else:
            places = [place + side / 2 for place in range(len(ticks))]
        style = {"color": f"C{index}", "marker": _MARKERS[index % len(_MARKERS)]}
        _draw(
            axes,
            places,
            cells,
            metric,
            label=name or metric,
            linestyle="-" * bool(numbers),
            **style,
        )
    _draw_baselines(axes, numbers or range(len(ticks)), list(lines.values()), metric)
    if is_logarithmic:
        axes.set_xscale("log")
        axes.minorticks_off()
    is_crowded = sum(map(len, ticks)) > 45
    slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if is_crowded else {}
    axes.set_xticks(numbers or range(len(ticks)), ticks, **slant)
    if not numbers:
        axes.set_xlim(-0.5, len(ticks) - 0.5)
    axes.set(xlabel=across, ylabel=metric)
    axes.set_title(f"{results.plan.name}: {results.method}", loc="left", wrap=True)
    if (entries := len(axes.get_legend_handles_labels()[0])) > 1:
        figure.set_figheight(max(figure.get_figheight(), entries * _LEGEND_LINE_INCHES))
        figure.legend(loc="outside right center")


def _shifted(numbers: list[float], share: float, is_logarithmic: bool) -> list[float]:
    """By a share of the axis, so that one line's intervals do not hide another's."""
    low, high = min(numbers), max(numbers)
    return [
        n * (high / low) ** share if is_logarithmic else n + (high - low) * share for n in numbers
    ]


def _lines(cells: list[CellResult], across: str) -> dict[str, list[CellResult]]:
    lines = defaultdict(list)
    for cell in cells:
        rest = (f"{name}: {value}" for name, value in cell.labels.items() if name != across)
        lines[", ".join(rest)].append(cell)
    return lines


def _draw(
    axes: Any, places: Sequence[float], cells: list[CellResult], metric: str, **style: object
) -> None:
    intervals = (cell.interval(metric) for cell in cells)
    points = sorted(zip(places, intervals, strict=True), key=lambda point: point[0])
    means = [nan if found.mean is None else found.mean for _, found in points]
    margins = [nan if f.high is None else f.high - (f.mean or 0) for _, f in points]
    axes.errorbar([place for place, _ in points], means, margins, capsize=3, **style)


def _draw_baselines(
    axes: Any, places: Sequence[float], lines: list[list[CellResult]], metric: str
) -> None:
    """Once in grey if all lines share a baseline, and otherwise in each line's colour."""
    for suffix, (title, dashes) in BASELINES.items():
        means = [[cell.interval(metric + suffix).mean for cell in cells] for cells in lines]
        is_shared = all(line == means[0] for line in means)
        for index, line in enumerate(means[:1] if is_shared else means):
            points = sorted((x, y) for x, y in zip(places, line, strict=True) if y is not None)
            if points:
                colour = "#666666" if is_shared else f"C{index}"
                style = {"color": colour, "linestyle": dashes, "marker": "_", "linewidth": 1}
                axes.plot(*zip(*points, strict=True), label=None if index else title, **style)


def _numbers(ticks: list[str]) -> list[float]:
    with suppress(ValueError):
        if all(isfinite(float(tick)) for tick in ticks):
            return list(map(float, ticks))
    return []
