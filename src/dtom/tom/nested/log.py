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
        self._added: Counter[Slot] = Counter()  # since each topic was last thinned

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
            self._forget(slot, self._memory)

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

    def _forget(self, slot: Slot, memory: Memory) -> None:
        self._added[slot] += 1
        if self._added[slot] >= memory.events:
            del self._added[slot]
            topic = self._slots.use(slot)
            by_source: defaultdict[str | None, list[Entry]] = defaultdict(list)
            for entry in topic.entries:
                by_source[source_of(entry.event)].append(entry)
            is_single_valued = self.is_single_valued(topic.entries[0].fact)
            for entries in by_source.values():
                kept = memory.kept(entries, is_single_valued)
                self._drop(entry for entry in entries if entry.event.time not in kept)
            left = [entry for entry in topic.entries if entry.event.time in self._entries]
            self._slots.put(slot, Topic(left))
        if stalest := self._slots.stalest(memory.topics):
            self._drop(self._slots.use(stalest).entries)
            self._slots.drop(stalest)
            del self._added[stalest]

    def _drop(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            del self._entries[entry.event.time]
