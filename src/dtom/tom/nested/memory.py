"""What a long run forgets."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import islice

from dtom.tom.nested.entries import Entry, standing


@dataclass(frozen=True)
class Memory:
    topics: int = 10_000
    """Beyond so many, the topic with the oldest news is forgotten whole."""
    events: int = 100
    """On each topic, so many of each source's latest are kept, and some that still decide."""

    def __post_init__(self) -> None:
        if not all(type(it) is int and it > 0 for it in (self.topics, self.events)):
            raise ValueError("a memory is two whole numbers above 0: of topics, and of events")

    def kept(self, entries: Sequence[Entry], is_single_valued: bool) -> set[int]:
        """The times to keep, of one source's entries on one topic, which come oldest first.

        Entries of one circle are adopted by the same chains, so only those that stand matter.
        """
        newest_first, room = entries[::-1], self.events
        circles: dict[Hashable, list[Entry]] = {}
        last_of: dict[str, Entry] = {}
        for entry in newest_first:
            circles.setdefault(_circle(entry), []).append(entry)
            last_of.update(dict.fromkeys(entry.names.difference(last_of), entry))
        deciding = (
            entry
            for circle in filter(None, (newest_first, *circles.values()))
            for entry in (circle[0], *standing(circle, is_single_valued, most_certain=True))
        )
        older = dict.fromkeys(entry.event.time for entry in deciding)
        recent = (entry.event.time for entry in (*newest_first[:room], *last_of.values()))
        return {*recent, *islice(older, room)}


def _circle(entry: Entry) -> Hashable:
    event, convinces = entry.event, entry.convinces
    convinced = convinces and frozenset(name for name in entry.names if convinces((name,)))
    return event.audience, event.hidden, entry.path, convinced
