"""Reads what is costly to read, such as a grid, after each change while a budget lasts."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from dtom.inspect.timeline import Timeline

# A unit is about the time that it takes to look at one cell of a grid.
_FULL_BUDGET = 3_000_000
_INCOME_A_MOMENT = 300


class Sampler:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._budget = _FULL_BUDGET
        self._due: dict[Hashable, Callable[[], int]] = {}

    def ask(self, key: Hashable, read: Callable[[], int]) -> None:
        """`read` puts what it finds on the timeline, and gives its cost."""
        self._due[key] = read

    def run(self, at_any_cost: bool) -> None:
        self._budget = min(_FULL_BUDGET, self._budget + _INCOME_A_MOMENT)
        while self._due and (at_any_cost or self._budget > 0):
            self._budget -= self._due.pop(next(iter(self._due)))()
        if at_any_cost:
            self._budget = max(self._budget, 0)
        self._timeline.put("limits", "behind", bool(self._due) or None)
