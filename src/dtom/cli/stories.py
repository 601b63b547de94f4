"""dtom stories: answer ToMi or Hi-ToM questions with the nested-belief tracker."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Policy(StrEnum):
    EXIT_ORDER = "exit-order"
    CREDULOUS = "credulous"
    SCEPTICAL = "sceptical"
    WARY = "wary"


@app.command()
def stories(
    file: Annotated[Path, typer.Argument(help="A ToMi text file, or Hi-ToM's JSON or text.")],
    explain: Annotated[bool, typer.Option("--explain", help="Show who saw what.")] = False,
    misses: Annotated[
        bool, typer.Option("--misses", help="List only the answers that differ from their labels.")
    ] = False,
    trust: Annotated[Policy, typer.Option(help="Whom listeners believe.")] = Policy.EXIT_ORDER,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Answer a file's questions about who believes what, and print the accuracy by order."""
    from dtom.lab.stories.answers import answer
    from dtom.lab.stories.files import read_stories
    from dtom.lab.stories.report import as_data, as_text
    from dtom.tom.nested import POLICIES

    read = read_stories(file)
    answers = list(answer(read.items, POLICIES.get(trust), explain))
    if as_json:
        print(json.dumps(as_data(answers, read.labels)))
    else:
        print("\n".join(as_text(answers, read.labels, only_misses=misses)))
