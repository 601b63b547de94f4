"""The columns of a log."""

from __future__ import annotations

import re
from pathlib import Path
from typing import ClassVar

from dtom.errors import InputError
from dtom.people.directory import identifier
from dtom.project.scenario.sheet import Sheet, unguarded

_LIKE_A_CERTAINTY = re.compile(r"0?[.,]\d+|\d{1,2}(?:[.,]\d+)?\s?%")


class LogSheet(Sheet):
    headings: ClassVar = {
        "time": ("time", "at", "when", "timestamp", "datetime", "date_time"),
        "date": ("date",),
        "from": ("from", "reporter", "speaker", "sender"),
        "about": ("about", "subject"),
        "stressed": ("stressed", "is_stressed", "holds"),
        "topic": ("topic",),
        "certainty": ("certainty", "confidence", "gamma", "γ"),
        "level": ("level", "stress_level", "level_0_10"),
        "text": ("text", "message", "say"),
    }
    expected = "time, from, about, stressed, certainty; or time, from, level; or time, from, text"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        columns, headings = self.columns, self.written_headings
        names_stress = any("stres" in heading.casefold() for heading in headings)
        has_reports = "text" not in columns or names_stress or {"about", "certainty"} <= {*columns}
        has_sides = has_reports and "level" not in columns
        needed = ["from"] + ["time"] * ("date" not in columns) + ["about", "stressed"] * has_sides
        if missing := [name for name in needed if name not in columns]:
            raise self.fault(f"there is no column {missing[0]!r}. A log has {self.expected}")
        for heading in headings:
            # The one column that may be absent: misspelt, every report would count as certain.
            if "certainty" not in columns and identifier(heading).startswith(("cert", "confid")):
                raise self.fault(f"unknown column {heading!r}: did you mean certainty?")

    def check(self, cells: list[str], line: int) -> None:
        if "certainty" in self.columns or "stressed" not in self.columns:
            return
        for heading, cell in zip(self.written_headings, cells, strict=False):
            if _LIKE_A_CERTAINTY.fullmatch(cell) and self.column(heading) is None:
                cause = f"is {cell} under {heading[:40]!r} a certainty? If so, rename that column"
                raise InputError(f"{cause} certainty; if not, add an empty one", self.path, line)

    def tidy(self, column: str, cell: str) -> str:
        """Chat stays as it was typed."""
        return str(unguarded(cell)) if column == "text" else super().tidy(column, cell)
