"""When a person is asked for a check-in. Times of day are minutes, and Monday is day 0."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

MAX_PAUSE_DAYS = 366
USUAL_TIME = 10 * 60

_LATE_SECONDS = 3600
"""How late an ask outside the working hours may still go."""


class Hours(NamedTuple):
    days: tuple[int, ...] = (0, 1, 2, 3, 4)
    start: int = 9 * 60
    end: int = 17 * 60

    def holds(self, day: int, minute: int) -> bool:
        return day in self.days and self.start <= minute <= self.end


class Usual(NamedTuple):
    """What the office file sets for one person."""

    zone: str
    hours: Hours = Hours()
    days: tuple[int, ...] = ()
    time: int = USUAL_TIME


@dataclass(frozen=True)
class Routine:
    """What a person has chosen, and how far their asks have got. With None, it is as usual."""

    days: tuple[int, ...] | None = None
    time: int | None = None
    zone: str | None = None
    is_off: bool = False
    paused_until: str | None = None
    """The date on which it resumes."""
    channel: str | None = None
    address: str | None = None
    changed_at: float = 0.0
    due_at: float = 0.0
    """The last moment that fell due. No second one does on that date."""

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Routine:
        routine = cls(**saved)
        return replace(routine, days=routine.days and tuple(routine.days))


class Schedule:
    """The office's times are kept within the person's working hours. Their own are as they wish."""

    def __init__(self, usual: Usual, routine: Routine) -> None:
        self.hours = hours = usual.hours
        self.routine = routine
        self.zone = ZoneInfo(routine.zone or usual.zone)
        worked = tuple(day for day in usual.days if day in hours.days)
        usual_days = worked or (hours.days[:1] if usual.days else ())
        usual_time = usual.time if hours.start <= usual.time <= hours.end else hours.start
        self.days = usual_days if routine.days is None else routine.days
        self.time = usual_time if routine.time is None else routine.time

    @property
    def is_on(self) -> bool:
        return bool(self.days) and not self.routine.is_off

    @property
    def is_in_hours(self) -> bool:
        return all(self.hours.holds(day, self.time) for day in self.days)

    def date_at(self, at: float) -> date:
        return datetime.fromtimestamp(at, self.zone).date()

    def moment(self, day: date, minute: int = 0) -> float:
        """A time that summer time skips comes later, and one that it repeats comes first."""
        return (datetime.combine(day, time(), self.zone) + timedelta(minutes=minute)).timestamp()

    def resumes(self, now: float) -> date | None:
        """If it is paused."""
        until = self.routine.paused_until and date.fromisoformat(self.routine.paused_until)
        return until if until and until > self.date_at(now) else None

    def next_due(self, now: float) -> float | None:
        """It lies in the past if the office was down then, and it is not too late."""
        first = self.resumes(now) or self.date_at(now)
        first = max(first, self.date_at(self.routine.due_at) + timedelta(1))
        for day in (first + timedelta(ahead) for ahead in range(8 * self.is_on)):
            due = self.moment(day, self.time)
            is_ahead = due > self.routine.changed_at and (due >= now or self.is_open(now))
            if day.weekday() in self.days and is_ahead:
                return due
        return None

    def is_open(self, now: float) -> bool:
        """Whether a reminder that is late may go now."""
        local = datetime.fromtimestamp(now, self.zone)
        if self.hours.holds(local.weekday(), local.hour * 60 + local.minute):
            return True
        days = (local.date() - timedelta(back) for back in (0, 1))
        dues = (self.moment(day, self.time) for day in days if day.weekday() in self.days)
        return any(0 <= now - due <= _LATE_SECONDS for due in dues)
