"""The finished runs of a sweep, a line each, from which it resumes."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path

from dtom.lab.sweep.experiments import Metrics


class Journal:
    def __init__(self, path: Path | None) -> None:
        """With no path it lasts for one sweep."""
        self._path = path
        self.finished: dict[str, Metrics] = {}
        """By the identity of the job."""
        for line in path.read_bytes().splitlines() if path and path.exists() else ():
            with suppress(ValueError, TypeError):  # a line cut short by a crash is run again
                identity, metrics = json.loads(line)
                self.finished[identity] = metrics

    def add(self, identity: str, metrics: Metrics) -> None:
        self.finished[identity] = metrics
        if self._path is None:
            return
        with self._path.open("a", encoding="utf-8") as file:
            # The break comes first, so that a line cut short cannot spoil this one.
            file.write("\n" + json.dumps([identity, metrics]))
