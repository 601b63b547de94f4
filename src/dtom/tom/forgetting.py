"""What leaves a mind without being taken back: by expiry, by erasure, or for lack of room."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import replace
from functools import partial
from math import inf

from dtom.tom.attitudes import BELIEVES, Key, holders_in, subjects
from dtom.tom.folding import Folding
from dtom.tom.ledger import Ledger
from dtom.tom.records import Record
from dtom.tom.settling import Settling


class Forgetting:
    def __init__(self, ledger: Ledger, folding: Folding, settling: Settling) -> None:
        self.has_lacked_room = False
        """Whether a whole topic has gone for that reason."""
        self._ledger = ledger
        self._expiries = ledger.expiries
        self._folding = folding
        self._settling = settling

    def expire(self, now: float) -> None:
        for key in self._expiries.take_due(now):
            if record := self._ledger.records.get(key):
                self._expire(key, record, now)

    def erase(self, now: float, holder: str | None = None, about: str | None = None) -> None:
        """Drop what one or all others said, of one or of all. Late duplicates stay harmless."""
        for key, record in list(self._ledger.records.items()):
            named = [*subjects(key.topic), *holders_in(key.topic)]
            named += [key.holder] if record.reports else []  # no withdrawal will come for those
            is_meant = holder in (None, key.holder) and about in (None, *named)
            if key.holder != self._ledger.owner and is_meant:
                record.reports.clear()
                record.shared = None
                self._ledger.touch(key, record, now)
                self._ledger.admit(key, record, None, now)
            elif about and self._ledger.traces.has_occasions:
                self._forget_presence(key, record, about)
        if holder is None:
            self._ledger.batches.clear(about)

    def make_room(self, news: Key) -> None:
        """Forget, which is not to take back: nobody is told, and a stance is not folded afresh."""
        if self._ledger.traces.memory is None:
            return
        for key, kept in self._ledger.traces.surplus(news).items():
            record = self._ledger.records[key]
            record.reports = [report for report in record.reports if report.id in kept]
            self._ledger.mark_changed(key)
            if not (record.reports or (record.shared and record.stance)):
                self._drop(key)
        while keys := self._ledger.traces.stalest():
            self.has_lacked_room = True
            for key in keys:
                self._drop(key)

    def _expire(self, key: Key, record: Record, now: float) -> None:
        if record.due > now:
            return
        record.due, is_old = inf, partial(self._expiries.is_old, now=now)
        self._ledger.mark_changed(key)
        if record.shared and record.shared.stance and is_old(record.shared.stance.at):
            record.shared = None
        if record.stance and is_old(record.stance.at):
            # Whoever it was shared with drops it at the same moment, so no message is needed.
            self._ledger.count(key, record, None)
            if self._ledger.batches.holds(key):
                self._ledger.batches.of(key).expired(record)
                self._ledger.batches.changed(key)
        if old := bisect_left(record.reports, True, key=lambda it: not is_old(it.at)):
            has_same_consent = record.counts_from == self._ledger.counts_from(key)
            is_unmoved = has_same_consent and self._folding.is_outweighed(key, record, old)
            del record.reports[:old]
            if not is_unmoved:
                self._settling.refold(key, record, now)
        lessons = self._ledger.fuser.lessons_of(key)
        if key.kind == BELIEVES and lessons.forget(key.topic, key.holder, is_old):
            self._ledger.moved[key] = None
        is_empty = not (record.reports or record.stance or (record.shared and record.shared.stance))
        if is_empty and is_old(record.touched):
            self._ledger.delete(key)
        else:
            self._expiries.watch(key, record)

    def _drop(self, key: Key) -> None:
        self._ledger.count(key, self._ledger.records[key], None)
        self._ledger.delete(key)
        self._ledger.fuser.drop(key.topic)

    def _forget_presence(self, key: Key, record: Record, name: str) -> None:
        """A report keeps no word of someone who was there."""
        for place, report in enumerate(record.reports):
            if (occasion := report.occasion) and name in occasion.event.audience:
                event = replace(occasion.event, audience=occasion.event.audience - {name})
                record.reports[place] = replace(report, occasion=occasion._replace(event=event))
                self._ledger.mark_changed(key)
