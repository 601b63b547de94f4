"""dtom stories: answer questions on stories, with the nested-belief tracker or the learnt model."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from dtom.cli._learn_text import ModelFolder

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Policy(StrEnum):
    EXIT_ORDER = "exit-order"
    CREDULOUS = "credulous"
    SCEPTICAL = "sceptical"
    WARY = "wary"


@app.command()
def stories(
    file: Annotated[Path, typer.Argument(help="ToMi's or Hi-ToM's files, or JSON lines.")],
    explain: Annotated[
        bool, typer.Option("--explain", help="Show who saw what, or each choice's certainty.")
    ] = False,
    misses: Annotated[
        bool, typer.Option("--misses", help="List only the answers that differ from their labels.")
    ] = False,
    trust: Annotated[Policy, typer.Option(help="Whom listeners believe.")] = Policy.EXIT_ORDER,
    model: ModelFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Answer a file's questions about who believes what, and print the accuracy by order."""
    from dtom.lab.stories.answers import answer
    from dtom.lab.stories.files import read_stories
    from dtom.lab.stories.report import as_data, as_text
    from dtom.tom.nested import POLICIES

    read = read_stories(file)
    answers = list(answer(read.items, POLICIES.get(trust), explain, model))
    if as_json:
        print(json.dumps(as_data(answers, read.labels)))
    else:
        print("\n".join(as_text(answers, read.labels, only_misses=misses)))
