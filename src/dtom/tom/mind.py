"""One agent's theory of mind: what it saw, was told, ascribed or had shared with it, and ⊗ of that.

Invariants:
- `records` is the only store. Stances, conclusions and nested beliefs are all read from it.
- Only ⊕ of what the owner ascribed to itself goes to `outgoing`, and only when it changes. What it
  saw may be secret, and a fused value that is fed back inflates itself.
- What counts depends on the highest version received, not on the order of arrival.
- Under batches, a colleague's stance is no evidence itself. Only the panel of its `Release` is.
- Nothing here reads a clock: the time comes in with each call.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from dtom.logic import Literal
from dtom.tom.attitudes import (
    BELIEVES,
    Key,
    Occasion,
    Report,
    Stance,
    holders_in,
    read_attitude,
    split_attitude,
    tuning_of,
)
from dtom.tom.batches import COLLEAGUES
from dtom.tom.contract import Fusion
from dtom.tom.folding import Folding
from dtom.tom.forgetting import Forgetting
from dtom.tom.ledger import Keeper, Ledger
from dtom.tom.nested.events import Chain
from dtom.tom.outbox import Outbox
from dtom.tom.ratings import Rating
from dtom.tom.records import Shared, serial_after
from dtom.tom.release import Panel
from dtom.tom.saving import load_trace, save_trace
from dtom.tom.settings import Settings
from dtom.tom.settling import Settling
from dtom.tom.slots import Slot
from dtom.tom.wire import Update


class Mind:
    def __init__(self, owner: str, settings: Settings, keeper: Keeper | None = None) -> None:
        self.owner = owner
        self.settings = settings
        self.is_stored = keeper is not None
        ledger = self._ledger = Ledger(owner, settings, keeper)
        self.records, self.batches, self.traces = ledger.records, ledger.batches, ledger.traces
        self._evidence, self._fuser = ledger.evidence, ledger.fuser
        self._folding = Folding(settings)
        self._outbox = Outbox(settings, self.records)
        self._settling = Settling(ledger, self._folding, self._outbox)
        self._forgetting = Forgetting(ledger, self._folding, self._settling)
        self.moved = ledger.moved
        """Traces whose counted stance changed, in order. The agent empties this and `outgoing`."""
        self._is_batching = settings.batches
        self._last_id = 0
        self.has_answers = False

    @property
    def outgoing(self) -> list[Update]:
        return self._outbox.updates

    @outgoing.setter
    def outgoing(self, updates: list[Update]) -> None:
        self._outbox.updates = updates

    @property
    def fades(self) -> bool:
        """Whether conclusions may change with the mere passing of time."""
        return self._ledger.fades

    @property
    def has_forgotten(self) -> bool:
        """Whether a whole topic has gone for lack of memory."""
        return self._forgetting.has_lacked_room

    def successor(self, settings: Settings) -> Mind:
        """An empty mind with these settings, to be given the same reports again."""
        declared = self.traces.slots.single_valued
        mind = Mind(
            self.owner, replace(settings, single_valued=declared, memory=self.traces.memory)
        )
        mind._outbox.last_version = self._outbox.last_version
        mind.traces.revision = self.traces.revision + 1
        return mind

    def next_id(self, now: float) -> int:
        return serial_after(self._last_id, now)

    def ascribe(
        self,
        key: Key,
        affirms: bool,
        certainty: float,
        now: float,
        rating: Rating | None = None,
        occasion: Occasion | None = None,
    ) -> Report:
        """Record what a holder has just said, or what the owner has just seen."""
        certainty *= self.settings.trust.get(key.holder, 1.0)
        affirms = rating.affirms if rating else affirms
        report = Report(self.next_id(now), now, affirms, certainty, rating, occasion)
        # An occasion is not stored, so after a restart a lie would pass for a belief.
        if report.is_sincere or not self.is_stored:
            self.enter(key, report)
        return report

    def enter(self, key: Key, report: Report) -> None:
        """Add the newest report of all."""
        now, self._last_id = report.at, report.id
        as_read = None if self._is_batching or self.is_stored else self.traces.as_read(key)
        if self.is_only_answered(key):
            self.moved[key] = None  # it may now show, though its stance stays the same
        record = self._ledger.open(key, now)
        record.reports.append(report)
        self.traces.note(key, report)
        self.has_answers |= report.is_answer
        self._settling.fold_in(key, record, now)
        if as_read:
            self.traces.extend(as_read, key, report)
        self._forgetting.make_room(key)

    def single_valued(self, functor: str, arity: int, now: float) -> None:
        """From now on, and for what is here, a holder's new last argument replaces their old."""
        self.traces.single_valued(functor, arity)
        self._evidence.regroup()
        self._settling.refold_all_rivals(now)

    def retract(self, key: Key, now: float, report_id: int | None = None) -> bool:
        """Take back one report, or the whole trace. False if there is no such thing."""
        record = self.records.get(key)
        taken = [r for r in record.reports if report_id in (None, r.id)] if record else []
        if record is None or not taken:
            return False
        record.reports = [r for r in record.reports if report_id not in (None, r.id)]
        self._ledger.touch(key, record, now)
        may_have_counted = self._fuser.learns or taken[0].at <= self.settings.last_release(now)
        self._settling.refold(key, record, now, voiding=may_have_counted)
        if not record.reports and key.holder == self.owner:
            self._ledger.delete(key)
        return True

    def restore(self, key: Key, report: Report, now: float) -> bool:
        """Put back a retracted report just as it was. False if it is there, or has expired."""
        if not 0 <= report.at <= now:
            raise ValueError("a report to put back was made in the past")
        known = self.records.get(key)
        if self._ledger.expiries.is_old(report.at, now) or (
            known and report.id in (r.id for r in known.reports)
        ):
            return False
        self._last_id = max(self._last_id, report.id)
        record = self._ledger.open(key, now)
        insort(record.reports, report, key=lambda report: (report.at, report.id))
        self._settling.refold(key, record, now)
        self._ledger.expiries.watch(key, record)
        return True

    def explain_rating(self, key: Key, report_id: int, about: str) -> bool:
        """Note what a rating is about, which moves no figure. False if there is no such rating."""
        reports = self.records[key].reports if key in self.records else []
        for place, report in enumerate(reports):
            if report.id == report_id and report.rating:
                reports[place] = replace(report, rating=report.rating._replace(about=about))
                self._ledger.mark_changed(key)
                return True
        return False

    def receive(self, update: Update, now: float) -> bool:
        """Take in what another holder's agent shared. False if it is no news."""
        key = update.key
        known = self.records.get(key)
        if key.holder == self.owner or (known and known.version >= update.version):
            return False
        record = self._ledger.open(key, now)
        voiding = record.version < update.voids
        record.version, record.voids = update.version, update.voids
        stance, since = update.stance, self._ledger.counts_from(key)
        if stance and (
            since is None or stance.at < since or self._ledger.expiries.is_old(stance.at, now)
        ):
            stance = None
        rivals = self.traces.rivals(key)
        # It goes before any rival value that its holder sent later, whenever that arrived.
        later = (it.shared for it in rivals.values() if it.version > update.version)
        record.shared = Shared(min([self._last_id, *(it.after for it in later if it)]), stance)
        if rivals:
            stance = self._settling.among_rivals(key, rivals, now)
        self._ledger.admit(key, record, stance, now, voiding)
        self._forgetting.make_room(key)
        return True

    def forget(self, now: float, holder: str | None = None, about: str | None = None) -> None:
        """Drop what one or all others said, of one or of all, and any view of that one's mind."""
        self._forgetting.erase(now, holder, about)
        if holder is None and about not in (None, self.owner):
            own = [key for key in self.records if key.holder == self.owner]
            for key in (key for key in own if about in holders_in(key.topic)):
                self.retract(key, now)

    def is_only_answered(self, key: Key) -> bool:
        """Whether all that the holder has said on it was in reply to the owner's questions."""
        record = self.records.get(key) if self.has_answers and not self.is_batched(key) else None
        if record is None or record.shared or not record.reports:
            return False
        return all(report.is_answer for report in record.reports)

    def stance(self, key: Key) -> Stance | None:
        """As it counts, and as plans may see it."""
        record = None if self.is_batched(key) else self.records.get(key)
        return record.stance if record else self.batches.seated.get(key)

    def counted(self) -> Iterator[tuple[Key, Stance]]:
        """Each holder's stance that counts, or that a panel rests on. Not for a subject to see."""
        for key, record in self.records.items():
            if record.stance and (
                not self.is_batched(key) or self.batches.of(key).rests_on(record)
            ):
                yield key, record.stance

    def wished_by_others(self) -> set[Literal]:
        keys = (key for key in (*self.records, *self.batches.seated) if key.kind != BELIEVES)
        stances = ((key, self.stance(key)) for key in keys if key.holder != self.owner)
        return {key.topic for key, stance in stances if stance and stance.affirms}

    def is_batched(self, key: Key) -> bool:
        return self.batches.holds(key)

    def panels(self, topic: Literal) -> Sequence[Panel]:
        """The colleagues' part of the evidence, as each release left it."""
        release = self.batches.releases.get(Key(BELIEVES, COLLEAGUES, topic))
        return release.panels if release and self._is_batching else ()

    def topics(self) -> list[Literal]:
        """Those on which some holder's belief counts.

        Someone's attitude is one only if there are several views of it, and not their own word.
        """
        return [
            topic
            for topic, views in self._evidence.stated.items()
            if not split_attitude(topic)
            or (len(views) > 1 and not self.stance(read_attitude(topic)[0]))
        ]

    def values(self, slot: Slot, path: Chain = ()) -> list[Literal]:
        """The topics of a slot that may have evidence: facts, or a chain's beliefs in them."""
        return self._evidence.values(slot, path)

    def evidence(self, topic: Literal) -> list[Stance]:
        return self._evidence.on(topic)

    def first_hand(self, topic: Literal) -> Iterator[Stance]:
        """Each stance that ⊕ has gone through, for each holder whose reports are held here."""
        for key, record in self.records.items():
            if key.kind == BELIEVES and key.topic == topic and not self.is_batched(key):
                yield from self._folding.stances(key, record)

    def informed(self, topic: Literal) -> Fusion:
        return self._fuser.informed(topic)

    def fuse(
        self, topic: Literal, now: float, evidence: list[Stance] | None = None
    ) -> float | None:
        return self._fuser.fuse(topic, now, evidence)

    def explain(self, topic: Literal, now: float) -> str:
        return self._fuser.explain(topic, now)

    def next_due(self) -> float:
        """When `advance` has something to do; infinity if never."""
        return min(self.batches.due, self._ledger.expiries.next_due)

    def advance(self, now: float) -> None:
        """Expire old evidence, and release the batches that are due."""
        self._forgetting.expire(now)
        self.batches.advance(now)

    def save(self, key: Key) -> dict[str, Any] | None:
        """One trace or release as JSON, or None if it is gone."""
        return save_trace(self._ledger, key)

    def load(self, key: Key, saved: dict[str, Any]) -> None:
        load_trace(self._ledger, key, saved, tuning_of(key.topic, self.settings.tunings))
        if record := self.records.get(key):
            self._last_id = max([self._last_id, *(report.id for report in record.reports)])
            if key.holder == self.owner:
                self._outbox.last_version = max(self._outbox.last_version, record.version)
