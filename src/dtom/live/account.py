"""What the office keeps of one person beside their agent's mind, and what of it is unsaved."""

from __future__ import annotations

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from dtom import released
from dtom.bdi import System
from dtom.hosts import Inbox
from dtom.live.consent import Consent, Consents
from dtom.live.store.letters import REMINDER, Letter
from dtom.logic import Literal
from dtom.people.schedule import Routine
from dtom.tom.attitudes import Key, subjects

MAX_NOTICES = 20
BEAT_SECONDS = 0.025

_STORED = Literal("stored")


class Notice(NamedTuple):
    id: int
    at: float
    text: str
    about: str | None = None


class Answer(NamedTuple):
    opened: str
    """The date of its round of the questionnaire."""
    at: float
    given: dict[str, int]


class Choice(NamedTuple):
    person: str
    choice: str
    id: int
    at: float
    agrees: bool
    notice: str | None


class Journal:
    """Whose account has changed since the last commit, and who is to be told something after it."""

    def __init__(self, inbox: Inbox, true_time: Callable[[], float]) -> None:
        self.true_time = true_time
        self.posted = asyncio.Event()
        """Set when a letter has been stored."""
        self.undelivered: set[str] = set()
        """Those for whom a reminder is waiting."""
        self.changed: dict[str, None] = {}
        self.to_tell: list[tuple[str, str]] = []
        self._inbox = inbox

    def note(self, person: str) -> None:
        if person not in self.changed:
            self.changed[person] = None
            self._inbox.wake()


class Account:
    def __init__(
        self, person: str, language: str, system: System, consents: Consents, journal: Journal
    ) -> None:
        self.person = person
        self.notices: list[Notice] = []
        self.answers: list[Answer] = []
        self.routine = Routine(changed_at=system.now)
        self.additions: list[Choice | Letter] = []
        """Rows that are unsaved, and that the account does not keep."""
        self.spoken: str | None = None
        """The language that they chose, or else that in which they last wrote."""
        self.has_chosen_language = False
        self.unsaved: set[Key] = set()
        self.is_agent_unsaved = False
        self.own_changes = 0
        """Rises whenever what this person has said changes."""
        self.revision = int(system.now * 1000)
        self.revised = asyncio.Event()
        self._lock = asyncio.Lock()
        self._spoke_of_another = False
        self._serial = 0
        self._first_language = language
        self._system = system
        self._consents = consents
        self._journal = journal

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """One change at a time. One about a colleague ends on a beat, sent on to them or not."""
        async with self._lock:
            started, self._spoke_of_another = time.monotonic(), False
            yield
            if self._spoke_of_another:
                await asyncio.sleep((started - time.monotonic()) % BEAT_SECONDS)

    @property
    def consent(self) -> Consent:
        return self._consents.of[self.person]

    def set_consent(self, consent: Consent) -> None:
        self._consents.of[self.person] = consent
        self._journal.note(self.person)

    def record_choice(self, name: str, agrees: bool) -> None:
        when = self._next_id(), self._system.now
        self._add(Choice(self.person, name, *when, agrees, self.consent.notice))

    def keep_answers(self, answers: list[Answer]) -> None:
        self.answers = answers
        self._journal.note(self.person)

    @property
    def has_joined(self) -> bool:
        """Nobody is reminded of something that they have not taken up."""
        is_assumed = self._consents.default.reporting
        return self.consent.answered or is_assumed or self.routine.days is not None

    @property
    def is_reminder_waiting(self) -> bool:
        return self.person in self._journal.undelivered

    def keep_routine(self, routine: Routine) -> None:
        self.routine = routine
        self._journal.note(self.person)

    def post_reminder(self) -> None:
        self._add(Letter(self.person, REMINDER, self._next_id(), self._system.now))

    def true_time(self) -> float:
        return self._journal.true_time()

    def _next_id(self) -> int:
        self._serial = max(self._serial + 1, int(self._system.now * 1000))
        return self._serial

    def _add(self, row: Choice | Letter) -> None:
        self.additions.append(row)
        self._journal.note(self.person)

    @property
    def language(self) -> str:
        return self.spoken or self._first_language

    def wrote_in(self, language: str) -> None:
        if not self.has_chosen_language:
            self.spoken = language
            self._journal.note(self.person)

    def choose_language(self, language: str | None) -> None:
        """With None, it follows their messages again."""
        self.spoken, self.has_chosen_language = language or self.spoken, language is not None
        self._journal.note(self.person)

    def notify(self, text: str, about: str | None, is_quiet: bool = False) -> None:
        now, text = self._system.now, text.replace("\0", "")  # PostgreSQL could never store a NUL
        serial = max([int(now * 1000), *(notice.id + 1 for notice in self.notices)])
        self.keep_notices([*self.notices, Notice(serial, now, text, about)][-MAX_NOTICES:])
        if not is_quiet:
            self._journal.to_tell.append((self.person, text))

    def withdraw_notices(self, about: str) -> None:
        if any(notice.about == about for notice in self.notices):
            self.keep_notices([notice for notice in self.notices if notice.about != about])

    def keep_notices(self, notices: list[Notice]) -> None:
        self.notices = notices
        self._journal.note(self.person)

    def counts_from(self, topic: Literal) -> float | None:
        return self._consents.counts_from(topic)

    def changed(self, key: Key) -> None:
        self.unsaved.add(key)
        if key.holder == self.person:
            self.own_changes += 1
            self._spoke_of_another |= subjects(key.topic) != [self.person]
        self._journal.note(self.person)

    def keeps(self, belief: Literal) -> bool:
        return _STORED in belief.annots or belief.functor == released.CHECKED_IN

    def agent_changed(self) -> None:
        self.is_agent_unsaved = True
        self._journal.note(self.person)

    def row(self) -> dict[str, Any]:
        """Of the people table."""
        language = {"language": self.spoken, "language_chosen": self.has_chosen_language}
        routine = json.dumps(vars(self.routine))
        return {"person": self.person, **vars(self.consent), **language, "routine": routine}

    def revise(self) -> None:
        """What this person can see has changed."""
        self.revision += 1
        self.revised.set()
        self.revised.clear()
