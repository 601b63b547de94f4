"""Invitations and reminders that wait to be sent. A row holds no address and no link."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import NamedTuple

from dtom.live.store import tables
from dtom.live.store.database import Changes, Database

INVITATION, REMINDER = "invitation", "reminder"


class Letter(NamedTuple):
    person: str
    kind: str
    id: int
    at: float
    lifetime: float | None = None
    """Of an invitation's link, from when it is sent."""


def waiting(database: Database) -> list[Letter]:
    """Oldest first."""
    return sorted(map(Letter._make, database.rows(tables.letters)), key=lambda it: it.at)


def invite(database: Database, people: Iterable[str], lifetime: float) -> None:
    """One person's invitations that are still waiting become one."""
    changes = Changes()
    for person in people:
        letter = Letter(person, INVITATION, 0, time.time(), lifetime)
        changes.put(tables.letters, **letter._asdict())
    database.write(changes)


def remove(database: Database, letter: Letter) -> None:
    where = {"person": letter.person, "kind": letter.kind, "id": letter.id}
    database.write(Changes().delete(tables.letters, **where))
