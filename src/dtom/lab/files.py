"""The files that a command reads and writes."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from dtom.errors import InputError
from dtom.lab import logs
from dtom.project.scenario import Script, load

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


def load_script(file: str, office: str | None = None, dates: str | None = None) -> Script:
    """A scenario, or a log with the people and settings of an office file."""
    if Path(file).suffix.casefold() in _WORKBOOKS:
        raise InputError("save this spreadsheet as CSV, in UTF-8", file)
    if Path(file).suffix.casefold() in logs.SUFFIXES:
        script = logs.load_log(Path(file), load(office).scenario if office else None, dates)
    elif office or dates:
        raise InputError("--office and --dates go with a .csv log, not with a scenario", file)
    else:
        script = load(file)
    return script


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[str | None] = ()) -> None:
    """Before a long run: each output has a place, and overwrites neither an input nor another."""
    taken = {Path(path).resolve() for path in inputs if path}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise InputError("this command reads or writes that file already; name another", path)
        if path.is_dir():
            raise InputError("this is a folder; name a file", path)
        if path.suffix.casefold() in _WORKBOOKS:
            raise InputError("dtom writes no workbooks; name a .csv file, which they open", path)
        path.parent.mkdir(parents=True, exist_ok=True)
        taken.add(path.resolve())
