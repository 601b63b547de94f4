"""One agent's theory of mind: what it saw, was told, ascribed or had shared with it, and ⊗ of that.

Invariants:
- `records` is the only store. Stances, conclusions and nested beliefs are all read from it.
- Only the owner's first-hand ⊕ results go to `outgoing`, and only when they change. A conclusion is
  never shared, since a fused value that is fed back inflates itself.
- What counts depends on the highest version received, not on the order of arrival.
- Under batches, a colleague's stance is no evidence itself. Only the panel of its `Release` is.
- Nothing here reads a clock: the time comes in with each call.
"""

from __future__ import annotations

from bisect import bisect_left, insort
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Any, Protocol

from dtom.logic import Literal
from dtom.tom.attitudes import (
    BELIEVES,
    Key,
    Occasion,
    Report,
    Stance,
    read_attitude,
    split_attitude,
    subjects,
    tuning_of,
)
from dtom.tom.batches import COLLEAGUES, Batches
from dtom.tom.contract import Fusion, FusionFault
from dtom.tom.evidence import Evidence
from dtom.tom.fusion import Robust
from dtom.tom.lessons import Lessons
from dtom.tom.nested.events import Chain
from dtom.tom.profiles import PROFILES, weight_at
from dtom.tom.ratings import Rating, Ratings
from dtom.tom.records import Record, Shared, serial_at
from dtom.tom.release import Panel
from dtom.tom.rivals import adopts_value, folded_together, replaces
from dtom.tom.settings import Settings
from dtom.tom.slots import Slot, unwrapped
from dtom.tom.traces import Traces
from dtom.tom.wire import Update

_NEGLIGIBLE_WEIGHT = 1e-6

MOST_TALLIED = 40
"""Of the owner's latest reports on each topic."""


class Keeper(Protocol):
    """Whoever stores a mind, and knows who has consented. Without one, every report counts."""

    def counts_from(self, topic: Literal) -> float | None:
        """Since when others' reports on a topic count, or None if they do not."""

    def changed(self, key: Key) -> None:
        """`Mind.save(key)` is about to differ: read it later, not from here."""


class Mind:
    def __init__(self, owner: str, settings: Settings, keeper: Keeper | None = None) -> None:
        self.owner = owner
        self.settings = settings
        self.records: dict[Key, Record] = {}
        self.outgoing: list[Update] = []
        self.moved: dict[Key, None] = {}
        """Traces whose counted stance changed, in order. The agent empties this and `outgoing`."""
        self.fades = False
        """Whether conclusions may change with the mere passing of time."""
        self.batches = Batches(settings, self)
        self.traces = Traces(settings, self)
        self.is_stored = keeper is not None
        self.has_forgotten = False
        """Whether a whole topic has gone for lack of memory."""

        self._keeper = keeper
        self._operator = settings.operator
        self._profile = PROFILES[settings.applied_profile]
        self._learns = self._operator.learner is not None
        self._lessons, self._held_lessons = Lessons(self._operator), Lessons(self._operator)
        self._evidence = Evidence(owner, self.traces)
        self._is_batching = settings.batches
        self._expiries: list[tuple[float, int, Key]] = []
        self._tiebreak = count()
        # Apart, or a report's id would tell whether the one before it was shared.
        self._last_id = self._last_version = 0

    def successor(self, settings: Settings) -> Mind:
        """An empty mind with these settings, to be given the same reports again."""
        declared = self.traces.slots.single_valued
        mind = Mind(
            self.owner, replace(settings, single_valued=declared, memory=self.traces.memory)
        )
        mind._last_version, mind.traces.revision = self._last_version, self.traces.revision + 1
        return mind

    def next_id(self, now: float) -> int:
        return _after(self._last_id, now)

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
        if report.occasion:
            self.traces.index()
            self.traces.has_occasions = True
        as_read = None if self._is_batching or self.is_stored else self.traces.as_read(key)
        record = self._record(key, now)
        record.reports.append(report)
        if self._counts_from(key) != record.counts_from:
            self._refold(key, record, now)
        elif record.counts_from is not None and report.is_sincere:
            stance = self._profile(record.stance, self._alone(key, report))
            if adopts_value(report, stance):
                for rival, held in [it for it in self.traces.rivals(key).items() if it[1].stance]:
                    if replaces(key.topic, rival.topic):
                        self._settle(rival, held, None, now)
            self._settle(key, record, stance, now)
        if as_read:
            self.traces.extend(as_read, key, report)
        self._make_room(key)

    def single_valued(self, functor: str, arity: int, now: float) -> None:
        """From now on, and for what is here, a holder's new last argument replaces their old."""
        self.traces.single_valued(functor, arity)
        done: set[Key] = set()
        for key, record in self.records.items():
            if key not in done and (rivals := self.traces.rivals(key)):
                done.update(rivals)
                self._settle(key, record, self._settle_rivals(key, rivals, now), now)

    def retract(self, key: Key, now: float, report_id: int | None = None) -> bool:
        """Take back one report, or the whole trace. False if there is no such thing."""
        record = self.records.get(key)
        taken = [r for r in record.reports if report_id in (None, r.id)] if record else []
        if record is None or not taken:
            return False
        record.reports = [r for r in record.reports if report_id not in (None, r.id)]
        self._touch(key, record, now)
        may_have_counted = self._learns or taken[0].at <= self.settings.last_release(now)
        self._refold(key, record, now, voiding=may_have_counted)
        if not record.reports and key.holder == self.owner:
            self._delete(key)
        return True

    def restore(self, key: Key, report: Report, now: float) -> bool:
        """Put back a retracted report just as it was. False if it is there, or has expired."""
        if not 0 <= report.at <= now:
            raise ValueError("a report to put back was made in the past")
        known = self.records.get(key)
        if self._expired(report.at, now) or (known and report.id in (r.id for r in known.reports)):
            return False
        self._last_id = max(self._last_id, report.id)
        record = self._record(key, now)
        insort(record.reports, report, key=lambda report: (report.at, report.id))
        self._refold(key, record, now)
        self._watch(key, record)
        return True

    def explain_rating(self, key: Key, report_id: int, about: str) -> bool:
        """Note what a rating is about, which moves no figure. False if there is no such rating."""
        reports = self.records[key].reports if key in self.records else []
        for place, report in enumerate(reports):
            if report.id == report_id and report.rating:
                reports[place] = replace(report, rating=report.rating._replace(about=about))
                self.mark_changed(key)
                return True
        return False

    def receive(self, update: Update, now: float) -> bool:
        """Take in what another holder's agent shared. False if it is no news."""
        key = update.key
        known = self.records.get(key)
        if key.holder == self.owner or (known and known.version >= update.version):
            return False
        record = self._record(key, now)
        voiding = record.version < update.voids
        record.version, record.voids = update.version, update.voids
        stance, since = update.stance, self._counts_from(key)
        if stance and (since is None or stance.at < since or self._expired(stance.at, now)):
            stance = None
        rivals = self.traces.rivals(key)
        # It goes before any rival value that its holder sent later, whenever that arrived.
        later = (it.shared for it in rivals.values() if it.version > update.version)
        record.shared = Shared(min([self._last_id, *(it.after for it in later if it)]), stance)
        if rivals:
            stance = self._settle_rivals(key, rivals, now)
        self._admit(key, record, stance, now, voiding)
        self._make_room(key)
        return True

    def forget(self, now: float, holder: str | None = None, about: str | None = None) -> None:
        """Drop what one or all others said, of one or of all. Late duplicates stay harmless."""
        for key, record in list(self.records.items()):
            named = [*subjects(key.topic), *unwrapped(key.topic).path]
            named += [key.holder] if record.reports else []  # no withdrawal will come for those
            is_meant = holder in (None, key.holder) and about in (None, *named)
            if key.holder != self.owner and is_meant:
                record.reports.clear()
                record.shared = None
                self._touch(key, record, now)
                self._admit(key, record, None, now)
            elif about and self.traces.has_occasions:
                self._forget_presence(key, record, about)
        if holder is None:
            self.batches.clear(about)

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
        return self._is_batching and key.holder not in (self.owner, *self.settings.unbatched)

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
                yield from self._folded(key, record)

    def informed(self, topic: Literal) -> Fusion:
        """The fusion operator, with whatever it has learnt about this topic's holders."""
        return self._lessons.informed(topic)

    def fuse(
        self, topic: Literal, now: float, evidence: list[Stance] | None = None
    ) -> float | None:
        """⊗ of the evidence that counts, or of this. None if there is none. Raises FusionFault."""
        evidence = self.evidence(topic) if evidence is None else evidence
        if not evidence:
            return None
        fused = self._operator.fuse(topic, self.informed(topic), evidence, now)
        return fused * self._evidence.share(topic, now)

    def explain(self, topic: Literal, now: float) -> str:
        """The operator's arithmetic, in the order of the holders' names. Raises FusionFault."""
        evidence = sorted(self.evidence(topic), key=lambda stance: stance.holder)
        arithmetic = self._operator.explain(topic, self.informed(topic), evidence, now)
        if (share := self._evidence.share(topic, now)) == 1 or not evidence:
            return arithmetic
        rivalry = f"× {share:.2f}, its share among rival values → {self.fuse(topic, now):.2f}"
        return ";  ".join(filter(None, (arithmetic, rivalry)))

    def next_due(self) -> float:
        """When `advance` has something to do; infinity if never."""
        return min(self.batches.due, self._expiries[0][0] if self._expiries else inf)

    def advance(self, now: float) -> None:
        """Expire old evidence, and release the batches that are due."""
        while self._expiries and self._expiries[0][0] <= now:
            key = heappop(self._expiries)[2]
            if record := self.records.get(key):
                self._expire(key, record, now)
        self.batches.advance(now)

    def save(self, key: Key) -> dict[str, Any] | None:
        """One trace or release as JSON, or None if it is gone."""
        if key.holder == COLLEAGUES:
            return self.batches.of(key).to_json()
        record, notes = self.records.get(key), self._lessons_of(key).notes.get(key.topic, {})
        learnt = notes.get(key.holder) if key.kind == BELIEVES else None
        return None if record is None else {**record.to_json(), "notes": learnt}

    def load(self, key: Key, saved: dict[str, Any]) -> None:
        if key.holder == COLLEAGUES:
            self.batches.of(key).load(saved)
            return self.batches.changed(key)
        tuning = tuning_of(key.topic, self.settings.tunings)
        record = self.records[key] = Record.from_json(saved, tuning)
        self.traces.file(key, record)
        self._last_id = max([self._last_id, *(report.id for report in record.reports)])
        if key.holder == self.owner:
            self._last_version = max(self._last_version, record.version)
        if self.is_batched(key):
            self.batches.of(key).records[key.holder] = record
        else:
            self.index(key, record.stance)
        if saved["notes"] is not None:
            self._lessons_of(key).notes.setdefault(key.topic, {})[key.holder] = saved["notes"]
        self._watch(key, record)

    # For its batches

    def judge(self, topic: Literal, colleagues: Sequence[Stance], at: float) -> list[float]:
        """⊗ of colleagues' stances, alone and beside the rest."""
        cases = [*colleagues], [*self._unbatched_evidence(topic), *colleagues]
        notes = self._lessons.notes.get(topic, {}) | self._held_lessons.notes.get(topic, {})
        try:
            informed = self._operator.informed(topic, notes)
            return [self._operator.fuse(topic, informed, evidence, at) for evidence in cases]
        except FusionFault:  # it is reported when the panel is fused
            return [Robust().fuse(evidence, at) for evidence in cases]

    def index(self, key: Key, stance: Stance | None) -> None:
        """Make a stance the one that counts."""
        self.moved[key] = None
        if stance and stance.weight is not None:
            self.fades = True
        if self.is_batched(key):
            self.traces.seat(key, stance)
        else:
            self.traces.changed(key)
        if key.kind == BELIEVES:
            self._evidence.put(key, stance)

    def mark_changed(self, key: Key) -> None:
        if not self.is_batched(key):
            self.traces.changed(key)
        if self._keeper is not None:
            self._keeper.changed(key)

    def _counts_from(self, key: Key) -> float | None:
        if self._keeper is None or key.holder in subjects(key.topic):
            return 0.0
        return self._keeper.counts_from(key.topic)

    def _record(self, key: Key, now: float) -> Record:
        self.batches.advance(now)  # what comes after a release time is not part of it
        record = self.records.get(key)
        if record is None:
            record = self.records[key] = Record(touched=now)
            self.traces.file(key, record)
            if self.is_batched(key):
                self.batches.of(key).records[key.holder] = record
            self._watch(key, record)
        self._touch(key, record, now)
        return record

    def _touch(self, key: Key, record: Record, now: float) -> None:
        record.touched = now
        self.mark_changed(key)

    def _refold(self, key: Key, record: Record, now: float, voiding: bool = False) -> None:
        record.counts_from, record.shared = self._counts_from(key), None
        if rivals := self.traces.rivals(key):
            stance = self._settle_rivals(key, rivals, now)
        else:
            stance = next(iter(deque(self._folded(key, record), maxlen=1)), None)
        self._settle(key, record, stance, now, voiding)

    def _folded(self, key: Key, record: Record) -> Iterator[Stance]:
        stance = None
        for report in record.counting():
            if report.is_sincere:
                yield (stance := self._profile(stance, self._alone(key, report)))

    def _settle_rivals(self, key: Key, traces: Mapping[Key, Record], now: float) -> Stance | None:
        """⊕ afresh, over a holder's values together. Gives this one's stance, and sets the rest."""
        stances = folded_together(traces, self._profile, self._alone)
        for rival, record in traces.items():
            if rival != key:
                self._settle(rival, record, stances.get(rival), now)
        return stances.get(key)

    def _alone(self, key: Key, report: Report) -> Stance:
        """The stance that a report would give by itself."""
        own, tuning = key.holder in subjects(key.topic), tuning_of(key.topic, self.settings.tunings)
        rating = report.rating if own else None
        ratings = Ratings.of(rating.level, report.certainty) if rating else None
        said = key.holder, own, report.affirms, report.certainty, report.at
        return Stance(*said, tuning=tuning, ratings=ratings)

    def _settle(
        self, key: Key, record: Record, stance: Stance | None, now: float, voiding: bool = False
    ) -> None:
        """Adopt a new first-hand ⊕ result."""
        # A learner remembers earlier reports, so it must hear of a retraction that the cap hides.
        must_unlearn = voiding and self._learns and record.stance is not None
        if not must_unlearn and self._is_same(stance, record.stance, now):
            return
        if key.holder == self.owner:
            if self._operator.wants_tally and stance and not stance.own:
                stance = self._with_tally(key, stance)
            is_first = not record.version
            record.version = self._last_version = _after(self._last_version, now)
            if voiding or stance is None or (is_first and self._is_batching):
                record.voids = record.version
            self.outgoing.append(Update(key, stance, record.version, record.voids))
        self._admit(key, record, stance, now, voiding)

    def _with_tally(self, key: Key, stance: Stance) -> Stance:
        sort = key.holder, key.kind, key.topic.functor
        sides = [
            report.affirms
            for other, record in self.records.items()
            if (other.holder, other.kind, other.topic.functor) == sort and other != key
            if record.stance and not record.stance.own
            for report in record.reports[-MOST_TALLIED:]
        ]
        return replace(stance, said_yes=sides.count(True), said_no=sides.count(False))

    def _is_same(self, new: Stance | None, old: Stance | None, now: float) -> bool:
        if new is None or old is None:
            return new is old
        if (new.affirms, new.certainty, new.ratings) != (old.affirms, old.certainty, old.ratings):
            return False
        if new.weight is None and old.weight is None:
            return new.at == old.at or self.settings.expire is None
        drift = abs(weight_at(new, now) - weight_at(old, now))
        return new.at == old.at and drift < _NEGLIGIBLE_WEIGHT

    def _admit(
        self, key: Key, record: Record, stance: Stance | None, now: float, voiding: bool = False
    ) -> None:
        is_plain_undo = stance and record.stance and stance.at < record.stance.at
        if voiding and self._learns and not is_plain_undo:
            self._count(key, record, None)
        self._count(key, record, stance)
        if self.is_batched(key):
            self.batches.of(key).heard(record, now, voiding)
            self.batches.changed(key)
            self.batches.advance(now)
        if record.shared or (stance and not record.reports):
            self._watch(key, record)

    def _count(self, key: Key, record: Record, stance: Stance | None) -> None:
        self.mark_changed(key)
        if stance is None and record.stance is None:
            return
        record.stance = stance
        if not self.is_batched(key):
            self.index(key, stance)
        if self._learns and key.kind == BELIEVES:
            self._learn(key, stance)

    def _lessons_of(self, key: Key) -> Lessons:
        """What is learnt of a held stance must not move the conclusion before its release."""
        return self._held_lessons if self.is_batched(key) else self._lessons

    def _learn(self, key: Key, stance: Stance | None) -> None:
        others = self._evidence.stated_on(key.topic)
        if self.is_batched(key):
            others = [*self._unbatched_evidence(key.topic), *self.batches.of(key).standing.values()]
        others = [other for other in others if other is not stance]
        for holder in self._lessons_of(key).learn(key.topic, key.holder, stance, others):
            self.mark_changed(key._replace(holder=holder))

    def _unbatched_evidence(self, topic: Literal) -> list[Stance]:
        evidence = self._evidence.stated_on(topic)
        return [it for it in evidence if Key(BELIEVES, it.holder, topic) not in self.batches.seated]

    def _expired(self, at: float, now: float) -> bool:
        return self.settings.expire is not None and at + self.settings.expire <= now

    def _watch(self, key: Key, record: Record) -> None:
        """Make sure that `advance` looks at a record when its oldest content expires."""
        if self.settings.expire is None:
            return
        contents = (*record.reports[:1], record.stance, record.shared and record.shared.stance)
        oldest = min((item.at for item in contents if item), default=record.touched)
        if self._learns and key.kind == BELIEVES:
            oldest = min(oldest, self._lessons_of(key).oldest(key.topic, key.holder))
        due = oldest + self.settings.expire
        if due < record.due:
            record.due = due
            heappush(self._expiries, (due, next(self._tiebreak), key))

    def _expire(self, key: Key, record: Record, now: float) -> None:
        if record.due > now:
            return
        record.due = inf
        self.mark_changed(key)
        if record.shared and record.shared.stance and self._expired(record.shared.stance.at, now):
            record.shared = None
        if record.stance and self._expired(record.stance.at, now):
            # Whoever it was shared with drops it at the same moment, so no message is needed.
            self._count(key, record, None)
            if self.is_batched(key):
                self.batches.of(key).expired(record)
                self.batches.changed(key)
        if old := bisect_left(record.reports, True, key=lambda it: not self._expired(it.at, now)):
            is_unmoved = self._is_outweighed(key, record, old)
            del record.reports[:old]
            if not is_unmoved:
                self._refold(key, record, now)
        if self._learns and key.kind == BELIEVES:
            is_old = partial(self._expired, now=now)
            if self._lessons_of(key).forget(key.topic, key.holder, is_old):
                self.moved[key] = None
        is_empty = not (record.reports or record.stance or (record.shared and record.shared.stance))
        if is_empty and self._expired(record.touched, now):
            self._delete(key)
        else:
            self._watch(key, record)

    def _delete(self, key: Key) -> None:
        del self.records[key]
        self.traces.unfile(key)
        if self.is_batched(key):
            del self.batches.of(key).records[key.holder]

    def _make_room(self, news: Key) -> None:
        """Forget, which is not to take back: nobody is told, and a stance is not folded afresh."""
        if self.traces.memory is None:
            return
        for key, kept in self.traces.surplus(news).items():
            record = self.records[key]
            record.reports = [report for report in record.reports if report.id in kept]
            self.mark_changed(key)
            if not (record.reports or (record.shared and record.stance)):
                self._drop(key)
        while keys := self.traces.stalest():
            self.has_forgotten = True
            for key in keys:
                self._drop(key)

    def _drop(self, key: Key) -> None:
        self._count(key, self.records[key], None)
        self._delete(key)
        if key.topic not in self._evidence.stated:
            self._lessons.drop(key.topic)

    def _forget_presence(self, key: Key, record: Record, name: str) -> None:
        """A report keeps no word of someone who was there."""
        for place, report in enumerate(record.reports):
            if (occasion := report.occasion) and name in occasion.event.audience:
                event = replace(occasion.event, audience=occasion.event.audience - {name})
                record.reports[place] = replace(report, occasion=occasion._replace(event=event))
                self.mark_changed(key)

    def _is_outweighed(self, key: Key, record: Record, count: int) -> bool:
        """Whether ⊕ gives the same without the oldest reports. It seldom takes long to tell."""
        if record.counts_from is None or record.counts_from != self._counts_from(key):
            return False
        with_them = without = None
        for place, report in enumerate(record.reports):
            if report.at >= record.counts_from and report.is_sincere:
                alone = self._alone(key, report)
                with_them = self._profile(with_them, alone)
                without = self._profile(without, alone) if place >= count else None
                if with_them == without:
                    return True
        return False


def _after(serial: int, now: float) -> int:
    """Led by the clock, so that ids and versions still rise after a trace has been erased."""
    return max(serial + 1, serial_at(now))
