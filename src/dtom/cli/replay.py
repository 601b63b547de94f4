"""`dtom replay`"""

import json
from enum import StrEnum
from typing import Annotated

import typer

from dtom.errors import InputError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Transport(StrEnum):
    memory = "memory"
    xmpp = "xmpp"


@app.command()
def main(
    file: Annotated[str, typer.Argument(help="A scenario file, or the name of a bundled one.")],
    transport: Annotated[Transport, typer.Option(help="How agents talk.")] = Transport.memory,
    every: Annotated[str | None, typer.Option(help="Sample conclusions, e.g. every 1d.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Run a scripted scenario on a virtual clock. Exits 1 if an expectation fails."""
    from dtom.lab.replay import replay
    from dtom.lab.replay.terminal import print_result
    from dtom.scenario import load
    from dtom.scenario.quantities import parse_time

    try:
        period = None if every is None else parse_time(every)
    except ValueError as error:
        raise InputError(f"--every: {error}") from error
    result = replay(load(file), transport, period)
    if as_json:
        print(json.dumps(result.to_json()))
    else:
        print_result(result)
    raise typer.Exit(0 if result.passed else 1)
