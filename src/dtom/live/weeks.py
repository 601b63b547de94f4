"""A person's own ratings, by week and by what they were about."""

from __future__ import annotations

from collections import defaultdict
from datetime import date, timedelta
from statistics import fmean
from typing import Any

from dtom.live.participant import Participant
from dtom.people.topics import Statement, Topic
from dtom.tom.ratings import Rating

MOST_WEEKS = 8


def weeks_of(participant: Participant, topic: Topic) -> dict[str, Any]:
    """Weeks begin on Monday, in the person's time zone. A day counts once, as its mean."""
    schedule, voice = participant.reminders.schedule, participant.conversation.voice
    record = participant.tom.mind.records.get(Statement(topic, participant.id).key(participant.id))
    this_monday = _monday(schedule.date_at(participant.tom.now))
    first = this_monday - timedelta(weeks=MOST_WEEKS - 1)
    days: defaultdict[date, list[float]] = defaultdict(list)
    ratings: list[Rating] = []
    for report in record.reports if record else ():
        if report.rating and (day := schedule.date_at(report.at)) >= first:
            days[day].append(report.rating.level)
            ratings.append(report.rating)
    mondays = (first + timedelta(weeks=count) for count in range(MOST_WEEKS))
    weeks = [_week(monday, days) for monday in mondays if days and monday >= _monday(min(days))]
    causes = []
    for name in dict.fromkeys(rating.about for rating in ratings if rating.about):
        levels = [rating.level for rating in ratings if rating.about == name]
        facts = {"count": len(levels), "level": round(fmean(levels), 1)}
        weighs = any(Rating(level).affirms for level in levels)
        words = {"title": voice.cause(name), "support": voice.support(name) if weighs else None}
        causes.append({"name": name, **words, **facts})
    causes.sort(key=lambda it: -it["count"] * it["level"])  # type: ignore[operator]
    return {"weeks": weeks, "causes": causes}


def _week(monday: date, days: dict[date, list[float]]) -> dict[str, Any]:
    dates = (monday + timedelta(count) for count in range(7))
    levels = [round(fmean(days[day]), 1) if day in days else None for day in dates]
    rated = [level for level in levels if level is not None]
    mean = round(fmean(rated), 1) if rated else None
    return {"from": monday.isoformat(), "level": mean, "days": levels}


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())
