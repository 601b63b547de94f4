"""Keeps each stance equal to ⊕ of its trace, where a new value replaces its rivals."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from dtom.tom.attitudes import Key, Stance
from dtom.tom.folding import Folding
from dtom.tom.ledger import Ledger
from dtom.tom.outbox import Outbox
from dtom.tom.records import Record
from dtom.tom.rivals import adopts_value, folded_together, replaces


class Settling:
    def __init__(self, ledger: Ledger, folding: Folding, outbox: Outbox) -> None:
        self._ledger = ledger
        self._folding = folding
        self._outbox = outbox

    def fold_in(self, key: Key, record: Record, now: float) -> None:
        """The trace's newest report, which is the newest of all."""
        report = record.reports[-1]
        if self._ledger.counts_from(key) != record.counts_from:
            self.refold(key, record, now)
        elif record.counts_from is not None and report.is_sincere:
            stance = self._folding.step(record.stance, key, report)
            traces = self._ledger.traces
            if traces.may_have_rivals(key.topic) and adopts_value(report, stance):
                standing = traces.standing(traces.slots.of(key.topic), key.kind, key.holder)
                for rival, held in list(standing.items()):
                    if replaces(key.topic, rival.topic):
                        self._settle(rival, held, None, now)
            self._settle(key, record, stance, now)
            if not report.occasion:
                self._share_unseen(key, now)

    def refold(self, key: Key, record: Record, now: float, voiding: bool = False) -> None:
        record.counts_from, record.shared = self._ledger.counts_from(key), None
        if rivals := self._ledger.traces.rivals(key):
            stance = self.among_rivals(key, rivals, now)
        else:
            stance = self._folding.last(key, record)
        self._settle(key, record, stance, now, voiding)
        self._share_unseen(key, now, voiding)

    def refold_all_rivals(self, now: float) -> None:
        done: set[Key] = set()
        for key, record in self._ledger.records.items():
            if key not in done and (rivals := self._ledger.traces.rivals(key)):
                done.update(rivals)
                self._settle(key, record, self.among_rivals(key, rivals, now), now)
                self._share_unseen(key, now)

    def among_rivals(self, key: Key, traces: Mapping[Key, Record], now: float) -> Stance | None:
        """⊕ afresh, over a holder's values together. Gives this one's stance, and sets the rest."""
        stances = folded_together(traces, self._folding.step)
        for rival, record in traces.items():
            if rival != key:
                self._settle(rival, record, stances.get(rival), now)
        return stances.get(key)

    def _settle(
        self, key: Key, record: Record, stance: Stance | None, now: float, voiding: bool = False
    ) -> None:
        """Adopt a new first-hand ⊕ result."""
        if not self._is_news(stance, record.stance, now, voiding):
            return
        if key.holder == self._ledger.owner and not self._ledger.traces.was_seen(key.topic):
            stance = self._outbox.put(key, record, stance, now, voiding)
        self._ledger.admit(key, record, stance, now, voiding)

    def _share_unseen(self, key: Key, now: float, voiding: bool = False) -> None:
        """Where the owner has had a sighting, it shares what it would have without that."""
        ledger = self._ledger
        if key.holder != ledger.owner or not ledger.traces.was_seen(key.topic):
            return
        traces = ledger.traces.rivals(key) or {key: ledger.records[key]}
        ascribed = {
            own: replace(record, reports=[it for it in record.reports if not it.occasion])
            for own, record in traces.items()
        }
        stances = folded_together(ascribed, self._folding.step)
        for own, record in traces.items():
            sent, is_voided = record.sent, voiding and own == key
            if sent and ledger.expiries.is_old(sent.at, now):
                sent = None
            if self._is_news(stances.get(own), sent, now, is_voided):
                self._outbox.put(own, record, stances.get(own), now, is_voided)
                ledger.mark_changed(own)

    def _is_news(self, new: Stance | None, old: Stance | None, now: float, voiding: bool) -> bool:
        # A learner remembers earlier reports, so it must hear of a retraction that the cap hides.
        must_unlearn = voiding and self._ledger.fuser.learns and old is not None
        return must_unlearn or not self._folding.is_same(new, old, now)
