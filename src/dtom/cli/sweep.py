"""`dtom sweep`"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from dtom.errors import InputError, require_extra

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_INTERRUPTED = 130


@app.command()
def main(
    file: Annotated[Path, typer.Argument(help="A sweep file: seeds, settings and grid.")],
    out: Annotated[Path | None, typer.Option(help="The folder for results: NAME-results.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes: one a core.")] = None,
    scheduler: Annotated[str | None, typer.Option(help="Use Dask, at tcp://HOST:PORT.")] = None,
    plots: Annotated[bool, typer.Option(help="Draw each metric.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Run a grid of settings and seeds. After an interruption, the same command resumes it."""
    from dtom.lab.sweep.plan import load_plan
    from dtom.lab.sweep.results import run_plan
    from dtom.lab.sweep.terminal import print_summary

    if workers and scheduler:
        raise InputError("give --workers or --scheduler, not both")
    if plots:
        require_extra("lab", "matplotlib")
    plan, folder = load_plan(file), out or Path(f"{file.stem}-results")
    try:
        results = run_plan(plan, folder, workers, scheduler)
    except KeyboardInterrupt:
        print("Stopped. The finished runs are kept: the same command resumes.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    results.write(folder)
    if plots:
        from dtom.lab.sweep.plots import write_plots

        write_plots(results, folder)
    if as_json:
        print(json.dumps(results.to_json()))
    else:
        print_summary(results)
        print(f"Every metric is in {folder}: runs.csv, summary.csv{' and plots' * plots}.")
