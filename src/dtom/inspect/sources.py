"""The AgentSpeak files of a run, under names that tell nothing of the machine's folders."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path

from dtom.inspect.timeline import Timeline
from dtom.logic.terms import Placed


class Sources:
    def __init__(self, timeline: Timeline, texts: Mapping[str, str]) -> None:
        """`texts` holds the programs that are in no file."""
        self._timeline = timeline
        self._texts = texts
        self._names: dict[str, str] = {}

    def place_of(self, part: Placed | None) -> tuple[str, int] | None:
        if not (part and part.place):
            return None
        file, line = part.place
        return self._names.get(file) or self._add(file), line

    def files_of(self, parts: Iterable[Placed]) -> list[str]:
        return list(dict.fromkeys(place[0] for place in map(self.place_of, parts) if place))

    def _add(self, file: str) -> str:
        path, taken = Path(file), set(self._names.values())
        others = (f"{path.name} ({number})" for number in count(2))
        name = path.name if path.name not in taken else next(it for it in others if it not in taken)
        self._names[file] = name
        if file in self._texts:
            self._timeline.put("sources", name, self._texts[file])
        elif path.is_file():
            self._timeline.put("sources", name, path.read_text("utf-8-sig", errors="replace"))
        return name
