"""One mind's releases: when each is due, and which panels' members are evidence."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import inf
from typing import Protocol

from dtom.logic import Literal
from dtom.tom.attitudes import BELIEVES, Key, Stance, subjects, tuning_of
from dtom.tom.release import Release
from dtom.tom.settings import Settings

COLLEAGUES = ""
"""The holder in the key of a release."""


class Holder(Protocol):
    """The ledger whose batches these are."""

    def judge(self, topic: Literal, colleagues: Sequence[Stance], at: float) -> list[float]: ...

    def index(self, key: Key, stance: Stance | None) -> None: ...

    def mark_changed(self, key: Key) -> None: ...


class Batches:
    def __init__(self, owner: str, settings: Settings, mind: Holder) -> None:
        self.releases: dict[Key, Release] = {}
        self.seated: dict[Key, Stance] = {}
        """The members of the panels that count."""
        self.due = inf
        self._settings = settings
        self._mind = mind
        self._seats: dict[Key, list[Key]] = {}
        self._unbatched = {owner, *settings.unbatched} if settings.batches else None

    def holds(self, key: Key) -> bool:
        """Whether the trace is a colleague's, which counts only through a panel."""
        return self._unbatched is not None and key.holder not in self._unbatched

    def of(self, key: Key) -> Release:
        """The release that a colleague's trace goes out in."""
        key = Key(key.kind, COLLEAGUES, key.topic)
        if (release := self.releases.get(key)) is None:
            judge = partial(self._mind.judge, key.topic) if key.kind == BELIEVES else None
            tuning = tuning_of(key.topic, self._settings.tunings)
            release = self.releases[key] = Release(self._settings, tuning, judge)
        return release

    def advance(self, now: float) -> None:
        if self.due > now:
            return
        due = [key for key, release in self.releases.items() if release.due <= now]
        released = {tuple(subjects(key.topic)) for key in due if self.releases[key].advance(now)}
        # Few people wish at once, so wishes also go out with any other release about a person.
        for key, release in self.releases.items() if released else ():
            if key.kind != BELIEVES and tuple(subjects(key.topic)) in released:
                release.release(now)
                due.append(key)
        self.due = min((release.due for release in self.releases.values()), default=inf)
        for key in due:
            self.changed(key)

    def resume(self, now: float) -> None:
        """After loading, since the clock, the settings or the stored stances may have changed."""
        for key, release in self.releases.items():
            if self._settings.batches:
                release.review_soon(now)
            self.changed(key)

    def clear(self, about: str | None) -> None:
        for key, release in self.releases.items():
            if about in (None, *subjects(key.topic)):
                release.clear()
                self.changed(key)

    def changed(self, key: Key) -> None:
        """Have a release stored, and make its latest panel the evidence."""
        key, release = Key(key.kind, COLLEAGUES, key.topic), self.of(key)
        self.due = min(self.due, release.due)
        self._mind.mark_changed(key)
        for holder in release.take_marked():
            self._mind.mark_changed(key._replace(holder=holder))
        shown = release.shown if self._settings.batches else ()
        if shown or key in self._seats:
            self._seat(key, shown)

    def _seat(self, key: Key, shown: Sequence[Stance]) -> None:
        seats = {key._replace(holder=stance.holder): stance for stance in shown}
        for seat in dict.fromkeys([*self._seats.get(key, ()), *seats]):
            if self.seated.pop(seat, None) != seats.get(seat):
                self._mind.index(seat, seats.get(seat))
        self.seated.update(seats)
        self._seats[key] = list(seats)
