"""The rows of a spreadsheet, under whichever separator, title and headings it was saved with."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from dtom.errors import InputError
from dtom.nlu.names import fold
from dtom.people.directory import identifier
from dtom.project.scenario.document import read_text

MAX_TITLE_ROWS = 30
MAX_COLUMNS = 16_384  # as in a spreadsheet

FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
"""What a spreadsheet would run. Apostrophes are matched too, so that guarding is undone exactly."""

_SEPARATORS = ",;\t|"


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """By column, without the empty ones."""


def unguarded(value: Any) -> Any:
    is_guarded = isinstance(value, str) and value.startswith("'") and FORMULA.match(value)
    return value[1:] if is_guarded else value


class Sheet:
    """A subclass says which columns one kind of file has."""

    headings: ClassVar[Mapping[str, Sequence[str]]]
    """What people call each column, as identifiers without accents."""
    expected: ClassVar[str]
    """The headings, for a message."""
    fewest_headings: ClassVar[int] = 2

    def __init__(self, path: Path) -> None:
        self.path = path
        self._text = read_text(path)
        self._known = {it: column for column, names in self.headings.items() for it in names}
        self._separator, self._line, self.written_headings = self._find_headings()
        self.columns = self._name_columns()

    def heading(self, column: str) -> str:
        """As the file writes it, or nothing if there is no such column."""
        return self.written_headings[self.columns[column]] if column in self.columns else ""

    def column(self, heading: str) -> str | None:
        """`Certainty (%)` and `Stressed?` are known by their words before any bracket."""
        words = unicodedata.normalize("NFKC", heading[:100]).partition("(")[0].partition("[")[0]
        return self._known.get(identifier(fold(words)))

    def rows(self) -> Iterator[Row]:
        width = max(index for index, heading in enumerate(self.written_headings) if heading) + 1
        headings = self.written_headings[:width]
        for line, cells in self._records(self._separator):
            is_comment = bool(cells) and cells[0].startswith("# ")
            if line <= self._line or is_comment or not any(cells) or cells[:width] == headings:
                continue
            if any(cells[width:]):
                cause = f'put "quotes" around a value that holds {self._separator!r}'
                raise InputError(f"there are more cells than headings: {cause}", self.path, line)
            self.check(cells, line)
            filled = ((n, i) for n, i in self.columns.items() if i < len(cells) and cells[i])
            if named := {name: self.tidy(name, cells[index]) for name, index in filled}:
                yield Row(line, named)

    def check(self, cells: list[str], line: int) -> None:
        """Of a whole row, with the columns that are not known. Raises InputError."""

    def tidy(self, column: str, cell: str) -> str:
        """Wide and plain forms are one."""
        return " ".join(unicodedata.normalize("NFKC", unguarded(cell)).split())

    def fault(self, cause: str) -> InputError:
        """In the headings."""
        return InputError(cause, self.path, self._line)

    def _records(self, separator: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
        text = io.StringIO(self._text, newline="")
        reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)
        line = 1
        try:
            for cells in reader:
                if len(cells) > MAX_COLUMNS:
                    cause = f"this row has over {MAX_COLUMNS:,} cells: expected {self.expected}"
                    raise InputError(cause, self.path, line)
                yield line, [cell.strip().strip("\u200b\ufeff") for cell in cells]
                line = reader.line_num + 1
        except csv.Error as error:
            cause = f"this is not CSV ({error}): is a quotation mark left open?"
            raise InputError(cause, self.path, line) from error

    def _find_headings(self) -> tuple[str, int, list[str]]:
        """The first row that names the most columns."""
        candidates = [
            (len({*map(self.column, cells)} - {None}), -line, len(cells), separator, cells)
            for separator in _SEPARATORS
            for line, cells in islice(self._records(separator, strict=False), MAX_TITLE_ROWS)
        ]
        if not candidates or max(candidates)[0] < self.fewest_headings:
            raise InputError(f"no row has the headings {self.expected}", self.path, 1)
        _, line, _, separator, cells = max(candidates)
        return separator, -line, cells

    def _name_columns(self) -> dict[str, int]:
        columns: dict[str, int] = {}
        for index, heading in enumerate(self.written_headings):
            if (name := self.column(heading)) in columns:
                first = self.written_headings[columns[name]]
                raise self.fault(f"the columns {first!r} and {heading!r} are both {name}")
            if name:
                columns[name] = index
        return columns
