"""A mind's records, and all that must follow when one comes, changes or goes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from dtom.logic import Literal
from dtom.tom.attitudes import BELIEVES, Key, Stance, subjects
from dtom.tom.batches import Batches
from dtom.tom.evidence import Evidence
from dtom.tom.expiry import Expiries
from dtom.tom.fuser import Fuser
from dtom.tom.records import Record
from dtom.tom.settings import Settings
from dtom.tom.traces import Traces


class Keeper(Protocol):
    """Whoever stores a mind, and knows who has consented. Without one, every report counts."""

    def counts_from(self, topic: Literal) -> float | None:
        """Since when others' reports on a topic count, or None if they do not."""

    def changed(self, key: Key) -> None:
        """`Mind.save(key)` is about to differ: read it later, not from here."""


class Ledger:
    def __init__(self, owner: str, settings: Settings, keeper: Keeper | None) -> None:
        self.owner = owner
        self.records: dict[Key, Record] = {}
        self.moved: dict[Key, None] = {}
        """Traces whose counted stance changed, in order."""
        self.fades = False
        self.batches = Batches(owner, settings, self)
        self.traces = Traces(settings, self)
        self.evidence = Evidence(owner, self.traces)
        self.fuser = Fuser(settings, self.evidence, self.batches)
        self.expiries = Expiries(settings.expire, self.fuser)
        self._keeper = keeper

    def counts_from(self, key: Key) -> float | None:
        if self._keeper is None or key.holder in subjects(key.topic):
            return 0.0
        return self._keeper.counts_from(key.topic)

    def open(self, key: Key, now: float) -> Record:
        self.batches.advance(now)  # what comes after a release time is not part of it
        record = self.records.get(key)
        if record is None:
            record = self.records[key] = Record(touched=now)
            self.traces.file(key, record)
            if self.batches.holds(key):
                self.batches.of(key).records[key.holder] = record
            self.expiries.watch(key, record)
        self.touch(key, record, now)
        return record

    def touch(self, key: Key, record: Record, now: float) -> None:
        record.touched = now
        self.mark_changed(key)

    def admit(
        self, key: Key, record: Record, stance: Stance | None, now: float, voiding: bool = False
    ) -> None:
        is_plain_undo = stance and record.stance and stance.at < record.stance.at
        if voiding and self.fuser.learns and not is_plain_undo:
            self.count(key, record, None)
        self.count(key, record, stance)
        if self.batches.holds(key):
            self.batches.of(key).heard(record, now, voiding)
            self.batches.changed(key)
            self.batches.advance(now)
        if record.shared or (stance and not record.reports):
            self.expiries.watch(key, record)

    def count(self, key: Key, record: Record, stance: Stance | None) -> None:
        self.mark_changed(key)
        if stance is None and record.stance is None:
            return
        had_stance, record.stance = bool(record.stance), stance
        if had_stance != bool(stance):
            self.traces.restate(key, record)
        if not self.batches.holds(key):
            self.index(key, stance)
        if self.fuser.learns and key.kind == BELIEVES:
            for noted in self.fuser.learn(key, stance):
                self.mark_changed(noted)

    def delete(self, key: Key) -> None:
        del self.records[key]
        self.traces.unfile(key)
        if self.batches.holds(key):
            del self.batches.of(key).records[key.holder]

    def judge(self, topic: Literal, colleagues: Sequence[Stance], at: float) -> list[float]:
        return self.fuser.judge(topic, colleagues, at)

    def index(self, key: Key, stance: Stance | None) -> None:
        """Make a stance the one that counts."""
        self.moved[key] = None
        if stance and stance.weight is not None:
            self.fades = True
        if self.batches.holds(key):
            self.traces.seat(key, stance)
        else:
            self.traces.changed(key)
        if key.kind == BELIEVES:
            self.evidence.put(key, stance)

    def mark_changed(self, key: Key) -> None:
        if not self.batches.holds(key):
            self.traces.changed(key)
        if self._keeper is not None:
            self._keeper.changed(key)
