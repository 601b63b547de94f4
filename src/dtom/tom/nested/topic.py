"""The events on one topic, and the walk back through those that a chain took in."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator
from operator import attrgetter

from dtom.tom.nested.events import Chain, Event

_LONG_WALK = 16
_NEVER = range(0)
_time = attrgetter("time")


class Topic:
    """A long walk is made short: by who was there, and by what the last one passed over."""

    __slots__ = ("_by_name", "_gaps", "_indexed", "events")

    def __init__(self) -> None:
        self.events: list[Event] = []  # oldest first
        self._by_name: dict[str, list[Event]] = {}
        self._indexed = 0
        self._gaps: dict[Chain, range] = {}  # times at which the chain adopted nothing

    def adopted(
        self, chain: Chain, before: int | None, adopts: Callable[[Chain, Event], bool]
    ) -> Iterator[Event]:
        """Newest first. `adopts` must never change its answer."""
        events = (
            self._within_reach(chain) if chain and len(self.events) > _LONG_WALK else self.events
        )
        at = end = len(events) if before is None else bisect_left(events, before, key=_time)
        gap = self._gaps.get(chain, _NEVER)
        while at:
            event = events[at - 1]
            if event.time in gap:
                at = bisect_left(events, gap[0], key=_time)
                continue
            if adopts(chain, event):
                self._note_gap(chain, events, at, end)
                end = 0
                yield event
            at -= 1
        self._note_gap(chain, events, 0, end)

    def _note_gap(self, chain: Chain, events: list[Event], start: int, end: int) -> None:
        if end - start > _LONG_WALK:
            self._gaps[chain] = range(events[start].time, events[end - 1].time + 1)

    def _within_reach(self, chain: Chain) -> list[Event]:
        """The events of whoever in the chain was at the fewest."""
        for event in self.events[self._indexed :]:
            for name in event.audience | event.hidden:
                self._by_name.setdefault(name, []).append(event)
        self._indexed = len(self.events)
        return min((self._by_name.get(name, []) for name in chain), key=len)
