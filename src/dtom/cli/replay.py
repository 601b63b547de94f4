"""`dtom replay`"""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from dtom.tom.profiles import ProfileName

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Transport(StrEnum):
    memory = "memory"
    xmpp = "xmpp"


class Dates(StrEnum):
    dmy = "dmy"
    mdy = "mdy"
    ymd = "ymd"
    serial = "serial"
    seconds = "seconds"


@app.command()
def main(
    file: Annotated[str, typer.Argument(help="A scenario, a bundled one's name, or a CSV log.")],
    transport: Annotated[Transport, typer.Option(help="How agents talk.")] = Transport.memory,
    every: Annotated[str | None, typer.Option(help="Sample conclusions, e.g. every 1d.")] = None,
    fusion: Annotated[str | None, typer.Option(help="In place of the file's fusion.")] = None,
    profile: Annotated[ProfileName | None, typer.Option(help="In place of its profile.")] = None,
    expire: Annotated[str | None, typer.Option(help="Drop reports of this age, e.g. 7d.")] = None,
    office: Annotated[str | None, typer.Option(help="A log's people and settings.")] = None,
    dates: Annotated[Dates | None, typer.Option(help="How a log writes its times.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write a page of HTML.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Write the conclusions as CSV.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Run a scenario or a log of reports on a virtual clock. Exits 1 if an expectation fails."""
    from dtom.lab.replay.options import Options
    from dtom.lab.replay.terminal import print_result
    from dtom.lab.tables import write_conclusions

    options = Options(every, fusion, profile, expire, office, dates, transport, report, "--")
    result = options.replay(file, csv)
    if csv:
        write_conclusions(csv, result.to_json())
    if as_json:
        print(json.dumps(result.to_json()))
    else:
        print_result(result)
    raise typer.Exit(0 if result.passed else 1)
