"""A sweep's summary, for a person at a terminal."""

from __future__ import annotations

from rich import box
from rich.console import Console
from rich.table import Table

from dtom.lab.sweep.results import Results
from dtom.lab.sweep.statistics import Interval

MAX_ROWS = 60
_COLUMN_WIDTH = 16


def print_summary(results: Results) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    settings = list(results.plan.grid)
    taken = sum(3 + max(map(len, [s, *(c.labels[s] for c in results.cells)])) for s in settings)
    metrics = results.own_metrics[: max(1, (console.width - taken) // _COLUMN_WIDTH)]
    table = Table(*settings, *metrics, box=box.SIMPLE_HEAD, pad_edge=False)
    for cell in results.cells[:MAX_ROWS]:
        table.add_row(*cell.labels.values(), *(shown(cell.interval(m)) for m in metrics))
    console.print(results.method.capitalize(), style="bold")
    console.print(table)
    if len(results.cells) > MAX_ROWS:
        console.print(f"These are the first {MAX_ROWS} of {len(results.cells):,} cells.")


def shown(found: Interval) -> str:
    if found.mean is None:
        return "–"
    style = ",.0f" if abs(found.mean) >= 100 else ".3f"
    margin = "" if found.high is None else f" ± {found.high - found.mean:{style}}"
    return f"{found.mean:{style}}{margin}"
