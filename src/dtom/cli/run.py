"""`dtom run`"""

import random
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from dtom.errors import InputError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Transport(StrEnum):
    memory = "memory"
    xmpp = "xmpp"


@app.command()
def run(
    file: Annotated[Path, typer.Argument(help="An .asl, .mas2j, .jcm or .yaml file.")],
    transport: Annotated[
        Transport, typer.Option(help="With xmpp, every message crosses an XMPP server.")
    ] = Transport.memory,
    realtime: Annotated[
        bool, typer.Option("--realtime", help="Really wait, where the virtual clock would jump.")
    ] = False,
    listen: Annotated[
        bool, typer.Option("--listen", help="With xmpp: wait in real time for others' messages.")
    ] = False,
    trace: Annotated[
        bool, typer.Option("--trace", help="Show each reasoning step on standard error.")
    ] = False,
    until: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Stop when the clock reads this.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Seeds the agents' random numbers, and Python's.")] = 0,
    inspect: Annotated[
        bool, typer.Option("--inspect", help="Run it from a page that shows every mind.")
    ] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The inspector's. By default, any.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="OUT.html", help="Write the inspector's view as a file.")
    ] = None,
) -> None:
    """Run a program until .stopMAS, or until nothing is left to do."""
    from dtom.mas import MAS
    from dtom.project.system import allow_deep_terms

    allow_deep_terms()
    if until is not None and not 0 <= until < float("inf"):
        raise InputError(f"--until takes a number of seconds, not {until}")
    if listen:
        if transport != Transport.xmpp:
            raise InputError("--listen needs --transport xmpp")
        realtime, until = True, float("inf") if until is None else until
    if port is not None and not inspect:
        raise InputError("--port needs --inspect")
    if report and report.suffix.casefold() not in (".html", ".htm"):
        raise InputError("a report is a page; name an .html file", report)
    if report and report.is_dir():
        raise InputError("this is a folder; name a file", report)
    if report:
        report.parent.mkdir(parents=True, exist_ok=True)
    random.seed(seed)  # for the project's own Python
    mas = MAS(file, seed=seed, realtime=realtime, trace=trace)
    if report:
        mas.record()
    try:
        if inspect:
            status = mas.inspect(until, transport, port=port or 0, on_ready=_open)
        else:
            status = mas.run(until, transport)
        mas.stop_environment()
    finally:  # Ctrl-C is how a run with no end gets its report
        if report:
            mas.write_report(report)
    raise typer.Exit(status)


def _open(url: str) -> None:
    print(f"The inspector is at {url} - Ctrl-C ends it.", file=sys.stderr, flush=True)
    if sys.stderr.isatty():
        typer.launch(url)
