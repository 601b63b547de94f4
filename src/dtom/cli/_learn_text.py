"""The commands of `dtom learn` that read text."""

from __future__ import annotations

import json
import sys
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dtom.errors import InputError, require_extra

if TYPE_CHECKING:
    from dtom.lab.learn.text.priorities import Priorities

ModelFolder = Annotated[
    Path | None,
    typer.Option("--model", help="A folder that dtom learn train-text wrote.", file_okay=False),
]


class Task(StrEnum):
    PRIORITIES = "priorities"
    STORIES = "stories"


def infer(
    file: Annotated[
        Path | None, typer.Argument(help="JSON lines. By default, standard input.")
    ] = None,
    model: ModelFolder = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Read lines of {"dialogue", "partner"}, and rank each partner's food, water and firewood."""
    from dtom.lab.learn.text.dialogues import read_dialogues
    from dtom.lab.learn.text.priorities import PriorityReader

    piped = file is None or file == Path("-")
    source, reader = "standard input" if piped else str(file), None
    with nullcontext(sys.stdin.buffer) if piped else Path(source).open("rb") as lines:
        for dialogue in read_dialogues(lines, source):
            reader = reader or PriorityReader.load(model)
            found = reader.infer(dialogue.turns)
            heading = f"line {dialogue.line}: {dialogue.partner}"
            print(_as_json(found) if as_json else f"{heading}: {_as_text(found)}", flush=True)
    if reader is None:
        raise InputError("there are no dialogues here", source)


def _as_json(found: Priorities) -> str:
    data = {"priorities": found.order, "certainty": round(found.certainty, 3)}
    for name, chances in (("highest", found.highest), ("lowest", found.lowest)):
        data[name] = {item: round(chance, 3) for item, chance in chances.items()}
    return json.dumps(data)


def _as_text(found: Priorities) -> str:
    first, last = found.order[0], found.order[-1]
    if found.is_a_guess:
        return "nothing here sets food, water and firewood apart"
    return (
        f"{' > '.join(found.order)}  ({found.certainty:.0%} sure of the whole order; "
        f"{first} first {found.highest[first]:.0%}, {last} last {found.lowest[last]:.0%})"
    )


def train_text(
    task: Annotated[Task, typer.Argument(help="priorities from CaSiNo, or stories from BigToM.")],
    data: Annotated[
        Path, typer.Argument(exists=True, file_okay=False, help="A copy of that data set.")
    ],
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder for the model.")],
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = 0,
    cache: Annotated[
        Path | None,
        typer.Option(dir_okay=False, help="A file for the base's readings, to go on from."),
    ] = None,
) -> None:
    """Rebuild the model of dtom learn infer, or that of dtom stories."""
    require_extra("train", "torch", "onnx")
    from rich.progress import Progress

    from dtom.lab.learn.text.training.build import build_priorities, build_stories

    build = build_priorities if task is Task.PRIORITIES else build_stories
    with Progress() as progress:
        bar = progress.add_task(f"Learning {task}", total=1)
        build(data, out, lambda done: progress.update(bar, completed=done), seed, cache)
    print(f"The model is in {out}. To use it, add --model {out}.")
