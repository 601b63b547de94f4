"""The entries of one slot, and the walk back through those that a chain took in."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from dtom.tom.nested.entries import Entry
from dtom.tom.nested.events import Attitude, Chain

_LONG_WALK = 16
_MOST_GAPS = 1000
_NEVER = range(0)


class Topic:
    """A long walk is made short: by who was there, and by what the last one passed over."""

    __slots__ = ("_by_name", "_gaps", "_has_attitudes", "_indexed", "entries")

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries = list(entries)
        """Oldest first. It is only ever added to."""
        self._by_name: dict[str, list[int]] = {}
        self._has_attitudes = False
        self._indexed = 0
        self._gaps: dict[Chain, range] = {}  # places at which the chain adopted nothing

    @property
    def names(self) -> Iterable[str]:
        self._index()
        return self._by_name

    @property
    def has_attitudes(self) -> bool:
        self._index()
        return self._has_attitudes

    def place_of(self, time: int) -> int:
        """How many entries are older."""
        return bisect_left(self.entries, time, key=lambda entry: entry.event.time)

    def adopted(self, chain: Chain, before: int | None = None) -> Iterator[Entry]:
        """Newest first."""
        entries = self.entries
        if chain and len(entries) > _LONG_WALK:
            return self._by_short_cuts(chain, before)
        earlier = entries if before is None else entries[: self.place_of(before)]
        return (entry for entry in reversed(earlier) if entry.sets(chain))

    def _by_short_cuts(self, chain: Chain, before: int | None) -> Iterator[Entry]:
        entries, places = self.entries, self._within_reach(chain)
        at = end = len(places) if before is None else bisect_left(places, self.place_of(before))
        gap = self._gaps.get(chain, _NEVER)
        while at:
            place = places[at - 1]
            if place in gap:
                at = bisect_left(places, gap[0])
                continue
            if entries[place].sets(chain):
                self._note_gap(chain, places, at, end)
                end = 0
                yield entries[place]
            at -= 1
        self._note_gap(chain, places, 0, end)

    def _note_gap(self, chain: Chain, places: Sequence[int], start: int, end: int) -> None:
        if end - start > _LONG_WALK:
            if len(self._gaps) > _MOST_GAPS:
                self._gaps.clear()
            self._gaps[chain] = range(places[start], places[end - 1] + 1)

    def _within_reach(self, chain: Chain) -> Sequence[int]:
        """The places of the entries of whoever in the chain is in the fewest."""
        self._index()
        return min((self._by_name.get(name, []) for name in chain), key=len)

    def _index(self) -> None:
        for place, entry in enumerate(self.entries[self._indexed :], self._indexed):
            self._has_attitudes |= isinstance(entry.event, Attitude)
            for name in entry.names:
                self._by_name.setdefault(name, []).append(place)
        self._indexed = len(self.entries)


NO_TOPIC = Topic()
