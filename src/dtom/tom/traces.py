"""A mind's traces by slot, read as the entries that nested beliefs rest on.

Invariants:
- Nothing is kept here that the records do not hold. What was read of a slot is dropped when one of
  its records changes, so retraction, expiry and erasure reach it.
- What is held for a batch, or lacks consent, has no entry, and its change is not noticed.
- The index is made when it is first needed. An office that asks no nested question has none.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain as concatenate
from typing import Protocol

from dtom.logic import Literal
from dtom.tom.attitudes import BELIEVES, Key, Report, Stance, subjects, tuning_of
from dtom.tom.batches import Batches
from dtom.tom.nested.entries import Entry, standing
from dtom.tom.nested.events import Attitude, Chain, Event, Sighting, chain_of, source_of
from dtom.tom.nested.topic import NO_TOPIC, Topic
from dtom.tom.profiles import PROFILES
from dtom.tom.records import Record, Shared, in_order, serial_at, time_of
from dtom.tom.settings import Settings
from dtom.tom.slots import Slot, Slots, unwrapped


class Owner(Protocol):
    """The ledger whose traces these are."""

    owner: str
    records: dict[Key, Record]
    batches: Batches


class Reading:
    """What has been read of one slot."""

    __slots__ = ("_owner", "_stood", "company", "looks", "topic")

    def __init__(self, owner: str, entries: Iterable[Entry]) -> None:
        self.topic = Topic()
        self.company: set[str] = set()
        self.looks: list[Entry] = []
        """The owner's certain sightings."""
        self._owner = owner
        self._stood: dict[Chain, tuple[int, list[Entry]]] = {}  # after so many entries
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self.topic.entries.append(entry)
        event = entry.event
        if _has_company(self._owner, event):
            self.company |= event.audience - {self._owner}
        if isinstance(event, Sighting) and event.certainty == 1 and not entry.path:
            self.looks.append(entry)

    def first_hand(self, path: Chain, is_single_valued: bool, most_certain: bool) -> list[Entry]:
        """It goes on from the last answer, since doubtful entries never end a walk back."""
        chain, entries = chain_of((self._owner, *path)), self.topic.entries
        read, stood = self._stood.get(path, (0, []))
        news = (it for it in reversed(entries[read:]) if it.sets(chain))
        adopted = news if read else self.topic.adopted(chain)
        direct = (it for it in adopted if not it.path or source_of(it.event) == path[0])
        stands = standing(concatenate(direct, stood), is_single_valued, most_certain)
        if stands:
            self._stood[path] = len(entries), stands
        return stands


@dataclass(slots=True)
class _Shelf:
    traces: dict[tuple[str, str], dict[Key, Record]] = field(default_factory=dict)
    """By kind and holder."""
    standing: dict[tuple[str, str], dict[Key, Record]] = field(default_factory=dict)
    """Of those, the few that have a stance, among any number of values that were given up."""
    reading: Reading | None = None
    added: dict[tuple[str, str], int] = field(default_factory=dict)
    """To each of those, since it was last thinned."""
    was_seen: bool = False
    """Whether the owner has had a sighting of it."""
    was_witnessed: bool = False
    """That, or whether others heard a claim. If not, each holder stands by their own word."""

    def restate(self, key: Key, record: Record | None) -> None:
        standing = self.standing.setdefault(key[:2], {})
        if record and record.stance:
            standing[key] = record
        else:
            standing.pop(key, None)
        if not standing:
            del self.standing[key[:2]]

    def note(self, owner: str, report: Report) -> None:
        if report.occasion:
            event = report.occasion.event
            self.was_seen |= isinstance(event, Sighting)
            self.was_witnessed |= self.was_seen or _has_company(owner, event)


class Traces:
    def __init__(self, settings: Settings, ledger: Owner) -> None:
        self.slots = Slots(_Shelf, settings.single_valued)
        self.memory = settings.memory
        self.most_certain = settings.applied_profile == "trace"
        self.revision = 0
        """Rises with every change that a question could notice."""
        self.stirred: dict[Slot, None] = {}
        """Slots in which one trace's change may move others. The agent empties this."""
        self.has_occasions = self._has_sightings = False
        self._ledger = ledger
        self._settings = settings
        self._is_indexed = bool(settings.single_valued or settings.memory)

    # Keeping up with the mind

    def file(self, key: Key, record: Record) -> None:
        if self._is_indexed:
            shelf = self.slots.use(self.slots.of(key.topic))
            shelf.traces.setdefault(key[:2], {})[key] = record
            if record.stance:
                shelf.restate(key, record)
            for report in record.reports:
                shelf.note(self._ledger.owner, report)

    def note(self, key: Key, report: Report) -> None:
        """A filed trace has a new report."""
        if report.occasion:
            self.index()
            self.has_occasions = True
            self._has_sightings |= isinstance(report.occasion.event, Sighting)
            shelf = self.slots.use(slot := self.slots.of(key.topic))
            shelf.note(self._ledger.owner, report)
            if shelf.was_witnessed:
                self.stirred[slot] = None

    def unfile(self, key: Key) -> None:
        if self._is_indexed and (shelf := self.slots.get(slot := self.slots.of(key.topic))):
            shelf.restate(key, None)
            del shelf.traces[key[:2]][key]
            if not shelf.traces[key[:2]]:
                del shelf.traces[key[:2]]
                shelf.added.pop(key[:2], None)
            if not shelf.traces:
                self.slots.drop(slot)

    def restate(self, key: Key, record: Record) -> None:
        """A trace has gained or lost its stance."""
        if self._is_indexed and (shelf := self.slots.get(self.slots.of(key.topic))):
            shelf.restate(key, record)

    def seat(self, key: Key, stance: Stance | None) -> None:
        """A member of a panel has come, changed or gone."""
        self.changed(key)
        self.file(key, _seated(stance))
        if stance is None:
            self.unfile(key)

    def changed(self, key: Key) -> None:
        self.revision += 1
        if self._is_indexed and (shelf := self.slots.get(slot := self.slots.of(key.topic))):
            shelf.reading = None
            if shelf.was_witnessed or self.slots.is_single_valued(key.topic):
                self.stirred[slot] = None

    def as_read(self, key: Key) -> Reading | None:
        """For `extend`, which saves reading a slot afresh after each report."""
        shelf = self.slots.get(self.slots.of(key.topic)) if self._is_indexed else None
        return shelf.reading if shelf else None

    def extend(self, reading: Reading, key: Key, report: Report) -> None:
        if key.kind == BELIEVES:
            reading.add(self._entry(key, report))
        self.slots.use(self.slots.of(key.topic)).reading = reading

    def single_valued(self, functor: str, arity: int) -> None:
        before = self.slots.like(None)
        self.slots, self._is_indexed = (
            Slots(_Shelf, {*self.slots.single_valued, (functor, arity)}),
            False,
        )
        self.index()
        self.revision += 1
        self.stirred.update(dict.fromkeys([*before, *self.slots.like(None)]))

    def index(self) -> None:
        if not self._is_indexed:
            self._is_indexed = True
            for key, record in self._ledger.records.items():
                self.file(key, record)
            for key, stance in self._ledger.batches.seated.items():
                self.file(key, _seated(stance))

    # Reading

    def records(self, slot: Slot) -> Iterator[tuple[Key, Record]]:
        self.index()
        shelf = self.slots.get(slot)
        for traces in shelf.traces.values() if shelf else ():
            yield from traces.items()

    def standing(self, slot: Slot, kind: str, holder: str) -> Mapping[Key, Record]:
        """A holder's traces that have a stance."""
        self.index()
        shelf = self.slots.get(slot)
        return shelf.standing.get((kind, holder), {}) if shelf else {}

    def may_have_rivals(self, topic: Literal) -> bool:
        return topic.functor == BELIEVES or self.slots.is_single_valued(topic)

    def rivals(self, key: Key) -> Mapping[Key, Record]:
        """The holder's traces that may replace each other, with this; none if it is alone."""
        if not self.may_have_rivals(key.topic):
            return {}
        self.index()
        shelf = self.slots.get(self.slots.of(key.topic))
        traces = shelf.traces.get(key[:2], {}) if shelf else {}
        return traces if any(other != key for other in traces) else {}

    def topic(self, slot: Slot) -> Topic:
        reading = self._read(slot)
        return reading.topic if reading else NO_TOPIC

    def first_hand(self, path: Chain, slot: Slot) -> list[Entry]:
        """What stands for the owner's picture of a chain, leaving out what others say of it."""
        reading, is_single_valued = self._read(slot), slot[0][:2] in self.slots.single_valued
        return reading.first_hand(path, is_single_valued, self.most_certain) if reading else []

    def stance_of(self, holder: str, topic: Literal, affirms: bool, entry: Entry) -> Stance:
        """One that rests on a single entry."""
        said = holder, holder in subjects(topic), affirms, entry.certainty
        tuning = tuning_of(topic, self._settings.tunings)
        alone = Stance(*said, time_of(entry.event.time), tuning=tuning)
        return PROFILES[self._settings.applied_profile](None, alone)

    def company(self, slot: Slot) -> set[str]:
        """The others whose beliefs rest on more than their own word."""
        shelf = self.slots.get(slot)
        reading = self._read(slot) if shelf and shelf.was_witnessed else None
        return reading.company if reading else set()

    def was_seen(self, topic: Literal) -> bool:
        """Whether the owner has had a sighting on its slot."""
        shelf = self.slots.get(self.slots.of(topic)) if self._has_sightings else None
        return shelf is not None and shelf.was_seen

    def last_look(self, topic: Literal) -> int:
        """The time of the owner's last certain sighting that settles a topic; 0 if none."""
        reading = self._read(self.slots.of(topic)) if self.was_seen(topic) else None
        for entry in reversed(reading.looks) if reading else ():
            if entry.is_value or entry.fact.args == topic.args:
                return entry.event.time
        return 0

    def desire(self, key: Key, stance: Stance) -> Entry:
        """That the holder desires it, which the holder and the owner both believe."""
        event = self._attitude(key.holder, 0, key.literal(stance.affirms), stance.certainty)
        chains = (self._ledger.owner,), (self._ledger.owner, key.holder)
        return Entry.of(event, chains.__contains__, stance.certainty)

    # Forgetting

    def surplus(self, key: Key) -> dict[Key, set[int]]:
        """After news on a trace: the traces to thin, each with the times to keep."""
        if self.memory is None:
            return {}
        shelf = self.slots.use(self.slots.of(key.topic))
        shelf.added[key[:2]] = added = (shelf.added.get(key[:2], 0) + 1) % self.memory.events
        traces = shelf.traces[key[:2]]
        if added or sum(len(it.reports) or 1 for it in traces.values()) <= self.memory.events:
            return {}
        is_single_valued = self.slots.is_single_valued(unwrapped(key.topic).fact)
        return dict.fromkeys(traces, self.memory.kept(self._entries(traces), is_single_valued))

    def stalest(self) -> list[Key]:
        """The traces of the topic with the oldest news, if there are too many topics."""
        slot = self.slots.stalest(self.memory.topics) if self.memory else None
        return [key for key, _ in self.records(slot)] if slot else []

    def _read(self, slot: Slot) -> Reading | None:
        self.index()
        shelf = self.slots.get(slot)
        if shelf and shelf.reading is None:
            beliefs = {key: record for key, record in self.records(slot) if key.kind == BELIEVES}
            shelf.reading = Reading(self._ledger.owner, self._entries(beliefs))
        return shelf.reading if shelf else None

    def _entries(self, traces: Mapping[Key, Record]) -> list[Entry]:
        batches, entries = self._ledger.batches, list[Entry]()
        shown = {
            key: record
            for key, record in traces.items()
            if not batches.holds(key) or key in batches.seated
        }
        for key, said in in_order(shown):
            if isinstance(said, Shared):
                entries += self._shared(key, said, bool(shown[key].reports))
            else:
                entries.append(self._entry(key, said))
        return entries

    def _entry(self, key: Key, report: Report) -> Entry:
        if report.occasion:
            return Entry.of(report.occasion.event, report.occasion.convinces, report.certainty)
        return self._ascribed(key, report.id, report.affirms, report.certainty)

    def _shared(self, key: Key, shared: Shared, has_reports: bool) -> list[Entry]:
        after, stance = shared
        if stance:
            entry = self._ascribed(key, after, stance.affirms, stance.certainty)
            return [entry._replace(is_whole=True)]
        sides = (self._ascribed(key, after, affirms, 0.0) for affirms in (True, False))
        return [side._replace(lapses=True, is_whole=True) for side in sides if has_reports]

    def _ascribed(self, key: Key, time: int, affirms: bool, certainty: float) -> Entry:
        event = self._attitude(key.holder, time, key.side(affirms), certainty)
        return Entry.of(event, chain_of((self._ledger.owner, key.holder)).__eq__, certainty)

    def _attitude(self, holder: str, time: int, fact: Literal, certainty: float) -> Attitude:
        audience = frozenset((holder,))
        hidden = frozenset((self._ledger.owner,)) - audience
        return Attitude(time, fact, audience, hidden, holder, certainty)


def _has_company(owner: str, event: Event) -> bool:
    return not event.audience <= {owner, source_of(event)}


def _seated(stance: Stance | None) -> Record:
    return Record(stance=stance, shared=Shared(serial_at(stance.at), stance) if stance else None)
