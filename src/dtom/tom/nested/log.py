"""Where a tracker's events are: in a journal of its own, or in an agent's mind."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Protocol

from dtom.logic import Literal
from dtom.tom.nested.entries import Entry
from dtom.tom.nested.events import Chain, Claim, Convinces, Event, Sighting, source_of
from dtom.tom.nested.memory import Memory
from dtom.tom.nested.topic import NO_TOPIC, Topic
from dtom.tom.slots import Slot, Slots


class Log(Protocol):
    @property
    def events(self) -> list[Event]:
        """Oldest first."""

    @property
    def names(self) -> set[str]: ...

    @property
    def next_time(self) -> int: ...

    @property
    def most_certain(self) -> bool:
        """Whether the most certain entry stands, or the latest."""

    def add(self, event: Sighting | Claim, convinces: Convinces | None) -> None: ...

    def single_valued(self, functor: str, arity: int) -> None: ...

    def is_single_valued(self, fact: Literal) -> bool: ...

    def topic(self, fact: Literal) -> Topic: ...

    def topics(self, like: Literal | None) -> Iterable[Topic]:
        """Those that may hold an instance of the pattern, or all."""

    def fused(self, chain: Chain, topic: Topic) -> list[Entry]:
        """What a chain that no entry has reached is taken to believe."""


class Journal:
    """The log of a tracker that is no agent's. With no `memory` it keeps everything."""

    most_certain = True

    def __init__(self, memory: Memory | None) -> None:
        self.names: set[str] = set()
        self.next_time = 0
        self._memory = memory
        self._entries: dict[int, Entry] = {}
        self._slots = Slots(Topic)
        # By source, since each was last thinned.
        self._added: defaultdict[Slot, Counter[str | None]] = defaultdict(Counter)

    @property
    def events(self) -> list[Event]:
        return [entry.event for entry in self._entries.values()]

    def add(self, event: Sighting | Claim, convinces: Convinces | None) -> None:
        self.next_time += 1
        self.names.update(event.audience, event.hidden)
        entry = self._entries[event.time] = Entry.of(event, convinces, event.certainty)
        self.names.update(entry.path)
        slot = self._slots.of(entry.fact)
        self._slots.use(slot).entries.append(entry)
        if self._memory:
            self._forget(slot, entry, self._memory)

    def single_valued(self, functor: str, arity: int) -> None:
        if (functor, arity) not in self._slots.single_valued:
            self._slots = Slots(Topic, {*self._slots.single_valued, (functor, arity)})
            self._added.clear()
            for entry in self._entries.values():
                self._slots.use(self._slots.of(entry.fact)).entries.append(entry)

    def is_single_valued(self, fact: Literal) -> bool:
        return self._slots.is_single_valued(fact)

    def topic(self, fact: Literal) -> Topic:
        return self._slots.get(self._slots.of(fact)) or NO_TOPIC

    def topics(self, like: Literal | None) -> Iterable[Topic]:
        return filter(None, map(self._slots.get, self._slots.like(like)))

    def fused(self, chain: Chain, topic: Topic) -> list[Entry]:
        return []

    def _forget(self, slot: Slot, news: Entry, memory: Memory) -> None:
        source, added = source_of(news.event), self._added[slot]
        added[source] += 1
        if added[source] >= memory.events:
            del added[source]
            entries = self._slots.use(slot).entries
            of_source = [entry for entry in entries if source_of(entry.event) == source]
            kept = memory.kept(of_source, self.is_single_valued(news.fact))
            self._drop(entry for entry in of_source if entry.event.time not in kept)
            self._slots.put(slot, Topic(it for it in entries if it.event.time in self._entries))
        if stalest := self._slots.stalest(memory.topics):
            self._drop(self._slots.use(stalest).entries)
            self._slots.drop(stalest)
            self._added.pop(stalest, None)

    def _drop(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            del self._entries[entry.event.time]
