"""The options that the office's commands share."""

from pathlib import Path
from typing import Annotated

import typer

Name = Annotated[str, typer.Argument(help="A person of the office file.")]
Data = Annotated[
    Path | None,
    typer.Option(
        envvar="DTOM_DATA", help="The office's data folder. By default, the running office's."
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="DTOM_DATABASE_URL",
        metavar="URL",
        help="postgresql://user:password@host/name, in place of SQLite in the data folder.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
