"""Erasure in rows that no running agent holds."""

from __future__ import annotations

from collections.abc import Collection

from dtom.errors import InputError
from dtom.live.store import tables
from dtom.live.store.database import Changes, Database
from dtom.logic import Literal, Term


def erase_stored(database: Database, person: str) -> None:
    """Delete all that is by or about someone. The office must be stopped."""
    changes = Changes()
    for table in (tables.tokens, tables.people, tables.notices, tables.requests, tables.memories):
        changes.delete(table, person=person)
    for table in (tables.choices, tables.answers, tables.letters):
        changes.delete(table, person=person)
    for table in (tables.traces, tables.reports, tables.history):
        changes.delete(table, owner=person).delete(table, holder=person)
    changes.delete(tables.outbox, sender=person).delete(tables.outbox, receiver=person)
    database.write(_with_mentions(changes, database, person, None))
    database.scrub()


def erase_mentions(database: Database, person: str, by: Collection[str]) -> None:
    """Delete what the agents of some who have left the office hold about someone."""
    if by:
        database.write(_with_mentions(Changes(), database, person, by))


def names(term: Term, person: str) -> bool:
    if isinstance(term, Literal):
        return names(term.args, person) if term.args else term.functor == person
    return isinstance(term, tuple) and any(names(part, person) for part in term)


def _with_mentions(
    changes: Changes, database: Database, person: str, by: Collection[str] | None
) -> Changes:
    def is_mention(owner: str, stored: str) -> bool:
        try:
            return (by is None or owner in by) and names(tables.literal_in(stored).args, person)
        except InputError:  # it held a Python object, so no agent will load it
            return True

    for owner, topic in {(row.owner, row.topic) for row in database.rows(tables.traces)}:
        if is_mention(owner, topic):
            for table in (tables.traces, tables.reports):
                changes.delete(table, owner=owner, topic=topic)
    for row in database.rows(tables.outbox):
        if is_mention(row.sender, row.attitude):
            changes.delete(tables.outbox, sender=row.sender, attitude=row.attitude)
    for row in database.rows(tables.memories):
        if is_mention(row.person, row.term):
            changes.delete(tables.memories, person=row.person, digest=row.digest)
    return changes
