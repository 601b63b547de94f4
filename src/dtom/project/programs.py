"""Programs that a process has already parsed: a sweep or a notebook builds one project often."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from dtom.bdi import Program
from dtom.bdi.loader import find_file

_COMMENT = r"//.*\n|/\*(?:[^*]|\*(?!/))*\*/"
# It may match in a comment too, which costs only the reading of a file.
_INCLUDE = re.compile(rf'include(?=(?:[\s(]|{_COMMENT})*"(.*?)")')


@dataclass(frozen=True)
class _Sources:
    """All that a program is made of, so that an edit or another included file makes a new one."""

    file: Path
    search: Sequence[Path] = field(compare=False)
    texts: tuple[tuple[Path, str], ...]
    includes: tuple[Path | None, ...]


def shared_program(file: Path, search: Sequence[Path]) -> Program:
    """Its plans are parsed and compiled once, for as long as its files stay the same."""
    try:
        sources = _sources(file, search)
    except OSError:
        return Program.from_file(file, search)  # which names the cause and the place
    return _parsed(sources)


def _sources(file: Path, search: Sequence[Path]) -> _Sources:
    texts: dict[Path, str] = {}
    includes: list[Path | None] = []

    def read(path: Path) -> None:
        if (whole := path.parent.resolve() / path.name) not in texts:
            texts[whole] = path.read_text(encoding="utf-8", errors="surrogateescape")
            for name in _INCLUDE.findall(texts[whole]):
                includes.append(included := find_file(name, [path.parent, *search]))
                if included:
                    read(included)

    read(file)
    return _Sources(file, search, tuple(texts.items()), tuple(includes))


@lru_cache(maxsize=32)
def _parsed(sources: _Sources) -> Program:
    return Program.from_file(sources.file, sources.search)
