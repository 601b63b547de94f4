"""YAML as people type it, with the line of every value.

Every scalar stays text, so YAML's guesses never happen: `no` is a name and `10:30` a time.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

import yaml

from dtom.errors import InputError

MAX_FILE_BYTES = 20_000_000
MAX_DEPTH = 16
MAX_VALUES = 4_000_000

Value: TypeAlias = "str | list[Value] | dict[str, Value] | None"
Place: TypeAlias = Sequence[str | int]

_NO_COMMENT = re.compile(r" ?#\S| # ?\d")  # a comment is set off by spaces, and is words
_LOOK_AHEAD = 4
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTING = 'Put "quotes" around a value that holds [ ], a colon and a space, or # inside {…}'


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[int, dict[str | int, int]] = {}
        self._anchors: dict[str, tuple[Value, int]] = {}
        self._values = 0
        self._cut: list[tuple[str, int]] = []
        """Each unquoted value that a # ends in the middle of its line, and that line."""
        # Text pasted from a web page has no-break spaces, which YAML takes for letters.
        text = read_text(path).replace("\xa0", " ")
        self._text_lines = text.split("\n")
        self._events = self._parse(text)
        roots = [self._value(e, 0) for e in self._events if isinstance(e, yaml.NodeEvent)]
        if len(roots) > 1:
            raise InputError("there are several documents, parted by ---; keep one", path)
        self.root = roots[0] if roots else None

    def error(self, cause: str, place: Place = ()) -> InputError:
        """An error at the deepest part of `place` that the file has."""
        value, line = self.root, 1
        for part in place:
            if part not in self._lines.get(id(value), ()):
                break
            line = self._lines[id(value)][part]
            value = value[part]  # type: ignore[index]
        return InputError(cause, self.path, line)

    def cautions(self) -> Iterator[str]:
        for value, line in self._cut:
            cause = f'YAML takes # for a comment, so this ends at "{value[-30:]}": put it in quotes'
            yield str(InputError(cause, self.path, line))

    def _parse(self, text: str) -> Iterator[yaml.Event]:
        try:
            yield from yaml.parse(text, _LOADER)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            cause = f"this is not YAML: {error.problem}"
            if mark and "\t" in "".join(text.splitlines()[mark.line : mark.line + 1]):
                cause += ". Indent with spaces, not tabs"
            elif "flow" in (error.context or "") or "mapping values" in cause:
                cause += f". {_QUOTING}"
            raise InputError(cause, self.path, mark.line + 1 if mark else None) from error
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise InputError("control characters are not allowed", self.path, line) from error

    def _value(self, event: yaml.Event, depth: int) -> Value:
        before = self._values
        value: Value
        if depth > MAX_DEPTH:
            raise self._at(event, f"nested more than {MAX_DEPTH} levels deep")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._at(event, f"*{event.anchor} refers to no earlier &{event.anchor}")
            value, size = self._anchors[event.anchor]
            self._count(event, size)
            return value
        self._count(event, 1)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise self._at(event, "YAML reads a leading ! as a tag; drop it (a denial is ~fact)")
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
            self._note_a_cut(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(depth)
        else:
            value = self._mapping(depth)
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = value, self._values - before
        return value

    def _note_a_cut(self, event: yaml.ScalarEvent) -> None:
        end = event.end_mark
        if end and not event.style and end.line < len(self._text_lines):
            rest = self._text_lines[end.line][end.column : end.column + _LOOK_AHEAD]
            if _NO_COMMENT.match(rest):
                self._cut.append((event.value, end.line + 1))

    def _count(self, event: yaml.Event, values: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise self._at(event, f"the file holds more than {MAX_VALUES:,} values")

    def _sequence(self, depth: int) -> list[Value]:
        items: list[Value] = []
        lines: dict[str | int, int] = {}
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            if (item := self._value(event, depth + 1)) is not None:
                lines[len(items)] = _line(event)
                items.append(item)
        self._lines[id(items)] = lines
        return items

    def _mapping(self, depth: int) -> dict[str, Value]:
        entries: dict[str, Value] = {}
        lines: dict[str | int, int] = {}
        last = ""
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            written = self._value(event, depth + 1)
            value = self._value(next(self._events), depth + 1)
            if not isinstance(written, str):
                raise self._at(event, "a key is a plain word")
            previous = entries.get(last)
            if value is None and isinstance(previous, str) and _is_unclosed(previous):
                # Inside {…} YAML cuts a term at each comma, and reads the pieces as keys.
                entries[last] = f"{previous},{written}"
                continue
            last = written.casefold() if written.isidentifier() else written
            if last in entries:
                raise self._at(event, f"duplicate key {written!r}, first on line {lines[last]}")
            entries[last], lines[last] = value, _line(event)
        self._lines[id(entries)] = lines
        return entries

    def _at(self, event: yaml.Event, cause: str) -> InputError:
        return InputError(cause, self.path, _line(event))


def read_text(path: Path) -> str:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"the file is over the limit of {MAX_FILE_BYTES // 10**6} MB", path, 1)
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError("this is not UTF-8 text; save it as UTF-8", path, line) from error


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _is_unclosed(text: str) -> bool:
    return text.count("(") > text.count(")")
