"""Tidy results: written as CSV in which no text is a formula, and loaded into pandas."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dtom.errors import InputError, require_extra
from dtom.project.scenario.sheet import FORMULA, unguarded

if TYPE_CHECKING:
    from pandas import DataFrame

Row = Mapping[str, object]

_NUMBER = re.compile(r"-\d+(?:\.\d+)?")
_TEXT_COLUMNS = ("agent", "belief", "person", "from", "about", "text", "metric")


def guarded(value: object) -> object:
    """Text that a spreadsheet would run gets an apostrophe before it. Numbers stay numbers."""
    if isinstance(value, str) and FORMULA.match(value) and not _NUMBER.fullmatch(value):
        return f"'{value}"
    return value


def write_csv(
    path: Path, rows: Iterable[Row], columns: Sequence[str] = (), *, for_excel: bool = False
) -> None:
    """The columns are those of the first row, unless given.

    Excel shows accents only after a byte order mark, which a plain CSV reader takes for text.
    """
    rows = iter(rows)
    first = list(islice(rows, 1))
    columns = columns or [name for row in first for name in row]
    separator = _separator(path)
    with path.open("w", encoding="utf-8-sig" if for_excel else "utf-8", newline="") as file:
        # Quoted, a text cannot be cut into cells by a spreadsheet that expects another separator.
        others = set(",;\t") - {separator}
        plain = csv.writer(file, delimiter=separator)
        quoting = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        records = ([row.get(name) for name in columns] for row in chain(first, rows))
        for record in chain([columns], records):
            could_split = any(isinstance(v, str) and others.intersection(v) for v in record)
            (quoting if could_split else plain).writerow(map(guarded, record))


def _separator(path: Path) -> str:
    return "\t" if path.suffix.casefold() == ".tsv" else ","


def write_conclusions(path: Path, replayed: Mapping[str, Any]) -> None:
    columns = ["at"] * ("timeline" in replayed) + ["agent", "belief", "certainty"]
    write_csv(path, _conclusion_rows(replayed), columns)


def _conclusion_rows(replayed: Mapping[str, Any]) -> Iterator[Row]:
    """Of a replay's JSON: its timeline if it has one, and otherwise its last conclusions."""
    if "timeline" in replayed:
        yield from replayed["timeline"]
        return
    for agent, view in replayed["agents"].items():
        for belief, certainty in view["conclusions"].items():
            yield {"agent": agent, "belief": belief, "certainty": certainty}


def load_results(path: str | PathLike[str]) -> DataFrame:
    """A sweep's folder, a CSV file that dtom wrote, or what a command's --json printed."""
    require_extra("lab", "pandas")
    import pandas

    file = Path(path) / "runs.csv" if Path(path).is_dir() else Path(path)
    try:
        if file.suffix.casefold() == ".json":
            return pandas.DataFrame(_json_rows(json.loads(file.read_text(encoding="utf-8-sig"))))
        # Nobody called Nan or None is a missing value, and no name is a number.
        text = dict.fromkeys(_TEXT_COLUMNS, str)
        frame = pandas.read_csv(
            file, sep=_separator(file), keep_default_na=False, na_values=[""], dtype=text
        )
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"these are not results of dtom ({error})", file) from error
    for name in frame.select_dtypes(exclude=["number", "bool"]):
        frame[name] = frame[name].map(unguarded)
    return frame.rename(columns=unguarded)


def game_rows(played: Mapping[str, Any]) -> list[Row]:
    """Of the JSON of `dtom play`: a row for each game, without its turns and minds."""
    return [
        {name: value for name, value in game.items() if not isinstance(value, list | dict)}
        for game in played["games"]
    ]


def _json_rows(results: Any) -> list[Row]:
    if "games" in results:
        return game_rows(results)
    if "scores" in results:
        return [{"method": method, **scores} for method, scores in results["scores"].items()]
    return list(results["runs"] if "runs" in results else _conclusion_rows(results))
