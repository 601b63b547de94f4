"""The artifact that tells an agent when a check-in is due, and takes its reminder to the person.

Invariants:
- At most one moment falls due on a date of the person's own, whatever happens to the office.
- Nothing here can read a conclusion, so no reminder's time or words depend on one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Protocol

from dtom.bdi.artifacts import Artifact, OperationFailed, operation
from dtom.logic import Literal, Term
from dtom.people.languages import Language
from dtom.people.schedule import Routine, Schedule, Usual
from dtom.people.schedule_words import Changes
from dtom.people.voice import Voice

_NOTHING = Literal("none")
_TRUTH: dict[object, Term] = {None: _NOTHING, True: Literal("true"), False: Literal("false")}


class Reminded(Protocol):
    """Whoever stores a person's routine, and can reach them."""

    @property
    def routine(self) -> Routine: ...

    @property
    def has_joined(self) -> bool: ...

    @property
    def is_reminder_waiting(self) -> bool: ...

    def keep_routine(self, routine: Routine) -> None: ...

    def post_reminder(self) -> None: ...

    def true_time(self) -> float:
        """After a jump of the clock, the agents' time passes through all that lay between."""


class Reminders(Artifact):
    def __init__(self, usual: Usual, person: Reminded, voice: Voice) -> None:
        self._usual = usual
        self._person = person
        self._voice = voice
        self._before: Routine | None = None
        self._cancel: Callable[[], None] = lambda: None

    @property
    def schedule(self) -> Schedule:
        return Schedule(self._usual, self._person.routine)

    def next_due(self) -> float | None:
        return self.schedule.next_due(self.now) if self._person.has_joined else None

    def has_fallen_due(self, since: float) -> bool:
        """After that moment, and under the present routine."""
        routine = self._person.routine
        return routine.due_at > max(since, routine.changed_at)

    def start(self) -> None:
        """Once the routine is loaded."""
        self._cancel()
        if (due := self.next_due()) is not None:
            self._cancel = self.system.call_at(max(due, self.now), lambda: self._fall(due)).cancel

    def change(self, changes: Mapping[str, Any]) -> None:
        """A time that has passed today does not fall due because of this."""
        self._before = self._person.routine
        self._person.keep_routine(replace(self._before, **changes, changed_at=self.now))
        self.start()
        self.signal("rescheduled")

    def in_words(self, changes: Changes | None = None) -> str:
        routine = replace(self._person.routine, **changes or {})
        return _in_words(Schedule(self._usual, routine), self.now, self._voice.language)

    @operation
    def remind(self) -> None:
        """Send the person the office's link, by their channel."""
        self._person.post_reminder()

    @operation
    def reschedule(self, changes: list[Literal]) -> None:
        """With those of a `routine(Changes)` act."""
        self.change(_changes_in(changes))

    @operation
    def undo_reschedule(self) -> None:
        if self._before is None:
            raise OperationFailed("the routine has not changed")
        chosen = vars(self._before).items()
        self.change({name: value for name, value in chosen if not name.endswith("_at")})

    @operation
    def routine_words(self, changes: list[Literal]) -> str:
        """`routine_words(Changes, Words)`: how it would be with these."""
        return self.in_words(_changes_in(changes))

    def _fall(self, due: float) -> None:
        schedule, true_time = self.schedule, self._person.true_time()
        self._person.keep_routine(replace(schedule.routine, due_at=due))
        if schedule.next_due(max(true_time, self.now)) == due:
            today = self.now - schedule.moment(schedule.date_at(due))
            last = Literal("undelivered" if self._person.is_reminder_waiting else "delivered")
            self.signal("check_in_due", today, last)
        self.start()


def as_terms(changes: Changes) -> tuple[Literal, ...]:
    def term(value: Any) -> Term:
        return _TRUTH[value] if value is None or isinstance(value, bool) else value

    return tuple(Literal(name, (term(value),)) for name, value in changes.items())


def _changes_in(terms: list[Literal]) -> Changes:
    meanings = {term: value for value, term in _TRUTH.items()}
    return {it.functor: meanings.get(it.args[0], it.args[0]) for it in terms}


def _in_words(schedule: Schedule, now: float, language: Language) -> str:
    say = language.say
    if not schedule.is_on:
        return say("No reminders. To have some, say: remind me on Mondays at 9.")
    times = language.days(schedule.days), language.clock(schedule.time), schedule.zone.key
    parts = [say("Reminders: {0} at {1} ({2}).", *times)]
    if resumes := schedule.resumes(now):
        parts.append(say("They are paused, and begin again on {0}.", language.date(resumes)))
    elif not schedule.is_in_hours:
        parts.append(say("That is outside your working hours."))
    return " ".join(parts)
