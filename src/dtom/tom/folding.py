"""⊕ under one mind's settings: from a holder's reports to their stance."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from dtom.tom.attitudes import Key, Report, Stance, subjects, tuning_of
from dtom.tom.profiles import PROFILES, weight_at
from dtom.tom.ratings import Ratings
from dtom.tom.records import Record
from dtom.tom.settings import Settings

_NEGLIGIBLE_WEIGHT = 1e-6


class Folding:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._profile = PROFILES[settings.applied_profile]

    def step(self, so_far: Stance | None, key: Key, report: Report) -> Stance:
        return self._profile(so_far, self._alone(key, report))

    def stances(self, key: Key, record: Record) -> Iterator[Stance]:
        """After each report that counts."""
        stance = None
        for report in record.counting():
            if report.is_sincere:
                yield (stance := self.step(stance, key, report))

    def last(self, key: Key, record: Record) -> Stance | None:
        return next(iter(deque(self.stances(key, record), maxlen=1)), None)

    def is_outweighed(self, key: Key, record: Record, count: int) -> bool:
        """Whether ⊕ gives the same without the oldest reports. It seldom takes long to tell."""
        with_them = without = None
        since = record.counts_from
        for place, report in enumerate(record.reports):
            if since is not None and report.at >= since and report.is_sincere:
                with_them = self.step(with_them, key, report)
                without = self.step(without, key, report) if place >= count else None
                if with_them == without:
                    return True
        return False

    def is_same(self, new: Stance | None, old: Stance | None, now: float) -> bool:
        if new is None or old is None:
            return new is old
        if (new.affirms, new.certainty, new.ratings) != (old.affirms, old.certainty, old.ratings):
            return False
        if new.weight is None and old.weight is None:
            return new.at == old.at or self._settings.expire is None
        drift = abs(weight_at(new, now) - weight_at(old, now))
        return new.at == old.at and drift < _NEGLIGIBLE_WEIGHT

    def _alone(self, key: Key, report: Report) -> Stance:
        """The stance that a report would give by itself."""
        own, tuning = (
            key.holder in subjects(key.topic),
            tuning_of(key.topic, self._settings.tunings),
        )
        rating = report.rating if own else None
        ratings = Ratings.of(rating.level, report.certainty) if rating else None
        said = key.holder, own, report.affirms, report.certainty, report.at
        return Stance(*said, tuning=tuning, ratings=ratings)
