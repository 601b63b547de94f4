"""What the results of the four functions share: data frames, and a look for notebooks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import islice
from typing import TYPE_CHECKING, Any

from dtom.errors import require_extra

if TYPE_CHECKING:
    from pandas import DataFrame

_MOST_ROWS = 30

Rows = Iterable[Mapping[str, Any]]


def frame(rows: Rows, columns: Sequence[str] = ()) -> DataFrame:
    """With `columns`, an empty one has them too."""
    require_extra("lab", "pandas")
    import pandas

    return pandas.DataFrame(list(rows), columns=list(columns) or None)


class Shown:
    """Shows a heading and its main table, with no need of pandas."""

    frames: tuple[str, ...]
    """The names of its data frames."""

    def _overview(self) -> tuple[str, Rows]:
        raise NotImplementedError

    def _cells(self) -> tuple[str, list[list[str]], str]:
        heading, every = self._overview()
        rows = list(islice(every, _MOST_ROWS + 1))
        columns = list(dict.fromkeys(name for row in rows for name in row))
        cells = [[_text(row.get(name)) for name in columns] for row in rows[:_MOST_ROWS]]
        cut = f"The first {_MOST_ROWS} rows. " * (len(rows) > _MOST_ROWS)
        frames = ", ".join(f".{name}" for name in self.frames)
        return heading, [columns, *cells] if rows else [], f"{cut}Data frames: {frames}"

    def __repr__(self) -> str:
        heading, rows, footer = self._cells()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return "\n".join([heading, *lines, footer])

    def _repr_html_(self) -> str:
        heading, rows, footer = self._cells()
        table = "".join(
            "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"
            for number, row in enumerate(rows)
            for tag in ["td" if number else "th"]
        )
        # The classes keep MathJax from reading a pair of dollars as a formula.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p><b>{escape(heading)}</b></p>'
            f"<table>{table}</table><p><small>{escape(footer)}</small></p></div>"
        )


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.4g}"
    return "" if value is None else str(value)
