"""One volunteer's days: what they rated, and what was estimated at the midnight before.

The estimates are fused afresh, with the office's own settings, from the cohort's reports alone.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from statistics import fmean
from typing import NamedTuple

from dtom.project.cohort import Cohort, Volunteer
from dtom.project.people import settings_of
from dtom.project.scenario.study import Study
from dtom.tom.attitudes import BELIEVES, Key
from dtom.tom.contract import FusionFault
from dtom.tom.fusion import sigmoid
from dtom.tom.mind import Mind
from dtom.tom.personal import Personal

FIGURES = {
    "estimate": "The estimate",
    "own_mean": "The person's own mean",
    "without_colleagues": "The estimate without colleagues",
}
_SUBJECT = "subject"


class Day(NamedTuple):
    date: date
    estimate: float | None
    own_mean: float | None
    """The mean of their earlier days' ratings, as a chance on the curve of `personal`."""
    without_colleagues: float | None
    level: float | None
    """The mean of that day's ratings."""

    @property
    def figures(self) -> tuple[float, ...] | None:
        """In the order of FIGURES, if it has them all."""
        figures = [it for it in self[1:4] if it is not None]
        return tuple(figures) if len(figures) == len(FIGURES) else None


def date_of(at: float, volunteer: Volunteer) -> date:
    return datetime.fromtimestamp(at, volunteer.zone).date()


def last_date(study: Study) -> date:
    """The last questionnaire may close after the last week."""
    return max([study.end, *(it.closes for it in study.rounds())]) - timedelta(1)


def diary(volunteer: Volunteer, cohort: Cohort, study: Study) -> list[Day]:
    first = max(study.start, date_of(volunteer.agreed_at, volunteer))
    last = min(last_date(study), date_of(cohort.now, volunteer))
    dates = [first + timedelta(count) for count in range((last - first).days + 1)]
    rated: defaultdict[date, list[float]] = defaultdict(list)
    for report in volunteer.own_reports:
        if report.rating:
            rated[date_of(report.at, volunteer)].append(report.rating.level)
    levels = {day: fmean(ratings) for day, ratings in rated.items()}
    alone = replace(volunteer, reports=[(volunteer.pseudonym, it) for it in volunteer.own_reports])
    estimates = (_estimates(it, cohort, dates) for it in (volunteer, alone))
    days = []
    for day, estimate, without in zip(dates, *estimates, strict=True):
        earlier = [level for before, level in levels.items() if before < day]
        own_mean = sigmoid(Personal().log_odds(fmean(earlier))) if earlier else None
        days.append(Day(day, estimate, own_mean, without, levels.get(day)))
    return days


def _estimates(volunteer: Volunteer, cohort: Cohort, dates: list[date]) -> Iterator[float | None]:
    settings = settings_of(cohort.scenario, is_live=True)
    # A stored certainty has its holder's trust in it already.
    mind = Mind(
        _SUBJECT, replace(settings, trust={}, profile=volunteer.profile or settings.profile)
    )
    topic, reports = cohort.scenario.community.topics.first.of(_SUBJECT), deque(volunteer.reports)
    for day in dates:
        midnight = datetime.combine(day, time(), volunteer.zone).timestamp()
        while reports and reports[0][1].at < midnight:
            holder, report = reports.popleft()
            key = Key(BELIEVES, _SUBJECT if holder == volunteer.pseudonym else holder, topic)
            _advance(mind, report.at)
            mind.ascribe(key, report.affirms, report.certainty, report.at, report.rating)
        _advance(mind, midnight)
        try:
            yield mind.fuse(topic, midnight)
        except FusionFault:  # the office withheld it too
            yield None


def _advance(mind: Mind, now: float) -> None:
    """Each release at its own time, as the office's timers do."""
    while (due := mind.next_due()) <= now:
        mind.advance(due)
