"""A run as three lists that only grow, so that a page can show any moment and ask for the rest.

- A moment is `[seconds, agent]`: the end of that agent's cycle or, with "", of other work.
- An entry is `[moment, agent, kind, text, cause, detail]`. `cause` is an entry's number, or 0.
- A change is `[moment, shelf, key, value, cause]`. The value stands until the next change of that
  key; None is no value.

When the lists are full their older half goes, but for the values that still stand and their
nearest causes. Only the agents' thread writes. Any thread may call `since`.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, NamedTuple

CAPACITY = 20_000_000
"""In characters of JSON, roughly. Of a usual run that is 80,000 events."""
_CHARACTERS_A_ROW = 100  # for its numbers, and for what Python and the browser spend on it
_MOMENTS_WHEN_FULL = 10  # at the least: a longer one is cut in pieces
_CAUSES_KEPT = 4
_MOST_ENTRIES_KEPT = 20_000

Row = list[Any]


class Cursor(NamedTuple):
    """How much of which window a page has."""

    first_moment: int = -1
    moments: int = 0
    entries: int = 0
    changes: int = 0


@dataclass
class _Window:
    first_moment: int = 0
    first_entry: int = 1
    moments: list[Row] = field(default_factory=list)
    entries: list[Row] = field(default_factory=list)
    changes: list[Row] = field(default_factory=list)
    older_entries: dict[int, Row] = field(default_factory=dict)
    settled: tuple[int, int, int] = (0, 0, 0)

    def settle(self) -> None:
        self.settled = len(self.moments), len(self.entries), len(self.changes)

    def entry(self, number: int) -> Row | None:
        at = number - self.first_entry
        return self.entries[at] if at >= 0 else self.older_entries.get(number)


class Timeline:
    def __init__(self, capacity: int = CAPACITY) -> None:
        self.moment = 0
        """The number of the one that is being written."""
        self._capacity = capacity
        self._window = _Window()
        self._standing: dict[str, dict[str, Row]] = defaultdict(dict)
        self._size = 0
        self._sizes = [0]  # as they were before each moment of the window

    def note(self, agent: str, kind: str, text: str, cause: int, detail: object = None) -> int:
        """Gives the entry's number."""
        window = self._window
        window.entries.append([self.moment, agent, kind, text, cause, detail])
        self._size += _CHARACTERS_A_ROW + len(text) + len(repr(detail))
        return window.first_entry + len(window.entries) - 1

    def put(self, shelf: str, key: str, value: object, cause: int = 0) -> None:
        standing = self._standing[shelf]
        before = standing.get(key)
        if value == (before and before[3]):
            return
        change = [self.moment, shelf, key, value, cause]
        self._window.changes.append(change)
        self._size += _CHARACTERS_A_ROW + len(key) + len(repr(value))
        if value is not None:
            standing[key] = change
        elif standing.pop(key) and not standing:
            del self._standing[shelf]

    def put_down_to(self, shelf: str, key: str, cause: int) -> None:
        """The entry that has just made this value turns out to have this cause."""
        change = self.on(shelf).get(key)
        if change and change[0] == self.moment and (entry := self._window.entry(change[4])):
            entry[4] = cause

    def replace(self, shelf: str, values: Mapping[str, object]) -> None:
        for gone in [key for key in self.on(shelf) if key not in values]:
            self.put(shelf, gone, None)
        for key, value in values.items():
            self.put(shelf, key, value)

    def on(self, shelf: str) -> Mapping[str, Row]:
        """The changes that stand, by key."""
        return self._standing.get(shelf, {})

    @property
    def is_overlong(self) -> bool:
        return self._size - self._sizes[-1] > self._capacity / _MOMENTS_WHEN_FULL

    def end_moment(self, seconds: float, agent: str) -> bool:
        """Whether anything happened in it. If not, it is no moment."""
        if self._size == self._sizes[-1] and self.moment:
            return False
        self._window.moments.append([seconds, agent])
        self._window.settle()
        self._sizes.append(self._size)
        self.moment += 1
        if self._size - self._sizes[0] > self._capacity:
            self._drop_older_half()
        return True

    def since(self, cursor: Cursor) -> dict[str, Any]:
        """All that the page lacks. With `fresh`, it replaces what the page has."""
        window = self._window
        moments, entries, changes = window.settled
        is_fresh = cursor.first_moment != window.first_moment
        has = Cursor() if is_fresh else cursor
        return {
            "fresh": is_fresh and {"entry": window.first_entry, "older": window.older_entries},
            "cursor": Cursor(window.first_moment, moments, entries, changes),
            "moments": window.moments[has.moments : moments],
            "entries": window.entries[has.entries : entries],
            "changes": window.changes[has.changes : changes],
        }

    def _drop_older_half(self) -> None:
        old = self._window
        gone = min(bisect_left(self._sizes, self._size - self._capacity / 2), len(old.moments) - 1)
        first = old.first_moment + gone
        entries, changes = (
            bisect_left(rows, first, key=itemgetter(0)) for rows in (old.entries, old.changes)
        )
        latest = {(change[1], change[2]): change for change in old.changes[:changes]}
        stood = sorted((it for it in latest.values() if it[3] is not None), key=itemgetter(0))
        new = _Window(first, old.first_entry + entries, old.moments[gone:], old.entries[entries:])
        new.changes = stood + old.changes[changes:]
        causes = (change[4] for change in stood)
        for _ in range(_CAUSES_KEPT):
            found = {it: row for it in causes if it < new.first_entry and (row := old.entry(it))}
            if len(new.older_entries) + len(found) > _MOST_ENTRIES_KEPT:
                break
            new.older_entries |= found
            causes = (row[4] for row in found.values())
        new.settle()
        self._window = new
        del self._sizes[:gone]
