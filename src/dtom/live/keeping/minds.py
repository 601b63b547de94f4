"""People and their minds, to rows and back. Only what has changed is written."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from dtom.live.consent import Consent
from dtom.live.keeping.accounts import StoredAccounts
from dtom.live.keeping.memories import StoredMemories
from dtom.live.participant import Participant, Participants
from dtom.live.store import tables
from dtom.live.store.database import Changes, Database
from dtom.logic import parse_literal, show
from dtom.people.topics import Topics
from dtom.tom.attitudes import BELIEVES, Key, Report, Stance, atom_name, tuning_of
from dtom.tom.batches import COLLEAGUES
from dtom.tom.ratings import Rating, as_level
from dtom.tom.records import Record, stance_from_json
from dtom.tom.release import Panel

_topic_text = lru_cache(maxsize=65536)(show)


class _Mark(NamedTuple):
    """How much of a trace is on disk."""

    reports: tuple[Report, ...] = ()
    version: int = 0
    voids: int = 0

    @classmethod
    def of(cls, record: Record | None) -> _Mark:
        if record is None:
            return _NOTHING
        return cls(tuple(record.reports), record.version if record.stance else 0, record.voids)


_NOTHING = _Mark()


class _Written(NamedTuple):
    """What the commit under way holds of one person."""

    marks: dict[Key, _Mark]
    panels: dict[Key, tuple[Panel, ...]]


class StoredMinds:
    def __init__(
        self,
        participants: Participants,
        topics: Topics,
        absent: Collection[str],
        accounts: StoredAccounts,
    ) -> None:
        """`absent` have data here, but are no longer in the office file."""
        self._absent = absent
        self.memories = StoredMemories()
        self._participants = participants
        self._topics = {topic.name for topic in topics.evidence}
        self._marks: dict[tuple[str, Key], _Mark] = {}
        self._panels: dict[tuple[str, Key], tuple[Panel, ...]] = {}
        self._accounts = accounts
        self._written: dict[str, _Written] = {}
        self._deletes = self._in_doubt = False

    def load(self, database: Database, default: Consent) -> None:
        """`default` is the office file's consent, for those who have not chosen."""
        participants = self._participants
        self._load_traces(database)
        self.memories.load(database, participants)
        self._accounts.load(database, participants, default)
        for participant in participants.values():
            participant.set_consent(participant.account.consent)
            participant.tom.mind.batches.resume(participant.tom.now)
            participant.tom.publish()

    def add_changes(self, changes: Changes, person: str) -> None:
        participant = self._participants[person]
        account = participant.account
        self._deletes |= self._accounts.add_changes(changes, account, self._in_doubt)
        if account.is_agent_unsaved:
            self._deletes |= self.memories.add_changes(changes, participant, self._in_doubt)
        written = self._written[person] = _Written({}, {})
        for key in account.unsaved:
            if key.holder == COLLEAGUES:
                self._add_release(changes, participant, key)
                written.panels[key] = participant.tom.mind.batches.of(key).panels
            else:
                written.marks[key] = self._add_trace(changes, participant, key)
        account.unsaved, account.is_agent_unsaved = set(), False

    def committed(self) -> bool:
        """Whether that deleted something."""
        changed = self._accounts.committed()
        for person, written in self._written.items():
            if person in changed or self._shows(person, written):
                self._participants[person].account.revise()
            self._panels.update(((person, key), it) for key, it in written.panels.items())
            for key, mark in written.marks.items():
                self._marks[person, key] = mark
                if mark == _NOTHING:
                    del self._marks[person, key]
        self.memories.committed()
        deleted, self._deletes, self._in_doubt, self._written = self._deletes, False, False, {}
        return deleted

    def failed(self, changed: Collection[str]) -> None:
        """People are told that their reports were not saved, so those must not count later."""
        self._in_doubt = True  # a commit whose answer was lost may have happened
        self._accounts.failed()
        for person, written in self._written.items():
            account = self._participants[person].account
            account.unsaved |= {*written.marks, *written.panels}
            account.is_agent_unsaved = True
        for participant in map(self._participants.__getitem__, changed):
            for key in [key for key in participant.account.unsaved if key.holder == participant.id]:
                held = _Mark.of(participant.tom.mind.records.get(key))
                stored = self._marks.get((participant.id, key), _NOTHING)
                for report in sorted(
                    {it.id for it in held.reports} - {it.id for it in stored.reports}
                ):
                    participant.tom.retract(key, report)

    def _shows(self, person: str, written: _Written) -> bool:
        """Whether they can see a difference: a held stance is none."""
        for key, panels in written.panels.items():
            if panels != self._panels.get((person, key), ()) and self._is_about(key, person):
                return True
        mind = self._participants[person].tom.mind
        for key, mark in written.marks.items():
            if key.holder == person:
                return True
            is_shown = not mind.is_batched(key) and self._is_about(key, person)
            if is_shown and mark[:2] != self._marks.get((person, key), _NOTHING)[:2]:
                return True
        return False

    def _is_about(self, key: Key, person: str) -> bool:
        """Whether it is evidence for one of the person's own conclusions."""
        topic = key.topic
        is_ours = key.kind == BELIEVES and topic.functor in self._topics
        return is_ours and len(topic.args) == 1 and atom_name(topic.args[0]) == person

    def _load_traces(self, database: Database) -> None:
        reports = defaultdict(list)
        for row in database.rows(tables.reports):
            reports[row[:4]].append(report_in(row))
        seen: defaultdict[tuple[str, Key], dict[str, Stance]] = defaultdict(dict)
        for row in database.rows(tables.traces):
            if participant := self._participants.get(row.owner):
                key, mind = (
                    Key(row.kind, row.holder, parse_literal(row.topic)),
                    participant.tom.mind,
                )
                saved = json.loads(row.record)
                mind.load(key, saved | {"reports": sorted(reports[row[:4]], key=lambda it: it[0])})
                if key.holder == COLLEAGUES:
                    continue
                self._marks[row.owner, key] = _Mark.of(mind.records[key])
                if mind.is_batched(key) and not mind.records[key].is_held:
                    stances = seen[row.owner, key._replace(holder=COLLEAGUES)]
                    if saved["stance"]:
                        tuning = tuning_of(key.topic, mind.settings.tunings)
                        stances[key.holder] = stance_from_json(saved["stance"], tuning)
        # Stored by the first release, or with batches off: these go on counting as they did.
        for (owner, key), stances in seen.items():
            past = shared_history(database, owner, key.topic.functor)
            past = [it for it in past if self._is_about(key, owner) and it[1].holder in stances]
            self._participants[owner].tom.mind.batches.of(key).adopt(stances, past)

    def _add_release(self, changes: Changes, participant: Participant, key: Key) -> None:
        where = {"owner": participant.id, **_columns(key)}
        if saved := participant.tom.mind.save(key):
            now = participant.tom.now
            changes.put(tables.traces, **where, touched=now, record=json.dumps(saved))
        else:
            self._deletes = True
            changes.delete(tables.traces, **where)

    def _add_trace(self, changes: Changes, participant: Participant, key: Key) -> _Mark:
        attitude = _columns(key)
        where = {"owner": participant.id, **attitude}
        record = _worth_storing(participant, key)
        before, after = self._marks.get((participant.id, key)), _Mark.of(record)
        if record is None and before is None and not self._in_doubt:
            return after
        before = before or _NOTHING
        if key.holder != participant.id and self._is_about(key, participant.id):
            self._add_history(changes, participant, key, record, before)
        stored = {report.id: report for report in before.reports}
        gone = stored.keys() - {report.id for report in after.reports}
        is_rewritten = record is None or self._in_doubt
        if gone or is_rewritten:
            self._deletes = True
            if key.holder == participant.id:
                self._delete_dormant_copies(changes, key, attitude)
        if is_rewritten:
            changes.delete(tables.traces, **where).delete(tables.reports, **where)
            stored, gone = {}, set()
        for id in gone:
            changes.delete(tables.reports, **where, id=id)
        if record is not None:
            saved = participant.tom.mind.save(key)
            assert saved is not None
            del saved["reports"]
            for report in record.reports:
                if stored.get(report.id) is not report:
                    changes.put(tables.reports, **where, **_report_columns(report))
            changes.put(tables.traces, **where, touched=record.touched, record=json.dumps(saved))
        return after

    def _add_history(
        self,
        changes: Changes,
        participant: Participant,
        key: Key,
        record: Record | None,
        mark: _Mark,
    ) -> None:
        where = {"owner": participant.id, "topic": key.topic.functor, "holder": key.holder}
        if record is None or record.stance is None:
            if mark.version or self._in_doubt:
                self._deletes = True
                changes.delete(tables.history, **where)
            return
        if record.voids > mark.voids and mark.version:
            self._deletes = True
            changes.delete(tables.history, **where, version_below=record.voids)
        if record.version != mark.version and not participant.tom.mind.is_batched(key):
            stance = record.stance
            changes.put(
                tables.history,
                **where,
                version=record.version,
                counted=participant.tom.now,
                at=stance.at,
                affirms=stance.affirms,
                certainty=stance.certainty,
                weight=stance.weight,
            )

    def _delete_dormant_copies(self, changes: Changes, key: Key, attitude: dict[str, str]) -> None:
        """No withdrawal can reach the agent of someone who has left."""
        for name in self._absent:
            changes.delete(tables.traces, owner=name, **attitude)
            changes.delete(
                tables.outbox, sender=key.holder, receiver=name, attitude=show(key.literal())
            )
            if self._is_about(key, name):
                changes.delete(
                    tables.history, owner=name, topic=key.topic.functor, holder=key.holder
                )


def shared_history(database: Database, owner: str, topic: str) -> list[tuple[float, Stance]]:
    """Each stance that has counted by itself toward a person's conclusion, and from when."""
    rows = database.rows(tables.history, owner=owner, topic=topic)
    return [
        (it.counted, Stance(it.holder, False, bool(it.affirms), it.certainty, it.at, it.weight))
        for it in sorted(rows, key=lambda it: (it.counted, it.version))
    ]


def report_in(row: Any) -> tuple[int, float, bool, float, Rating | None]:
    """The fields of a `Report`."""
    rating = None if row.level is None else Rating(as_level(row.level), row.about)
    return row.id, row.at, bool(row.affirms), row.certainty, rating


def _report_columns(report: Report) -> dict[str, object]:
    level, about = report.rating or (None, None)
    said = {"affirms": report.affirms, "certainty": report.certainty}
    return {"id": report.id, "at": report.at, **said, "level": level, "about": about}


def _columns(key: Key) -> dict[str, str]:
    return {"kind": key.kind, "holder": key.holder, "topic": _topic_text(key.topic)}


def _worth_storing(participant: Participant, key: Key) -> Record | None:
    """An emptied record only guards against late duplicates, and a restart leaves none."""
    record = participant.tom.mind.records.get(key)
    return record if record and (record.reports or record.stance) else None
