"""How many take part. No count tells of fewer than five people, by itself or by subtraction."""

from __future__ import annotations

from collections import Counter
from datetime import timedelta
from typing import Any

from dtom.lab.study.diary import date_of
from dtom.project.cohort import Cohort
from dtom.project.scenario.study import Study

SMALLEST_GROUP = 5
HIDDEN = f"under {SMALLEST_GROUP}"
AT_LEAST = f"{SMALLEST_GROUP} or more"

Count = int | str


def participation(cohort: Cohort, study: Study) -> dict[str, Any]:
    """All that follows `in_the_study` is of those people alone."""
    volunteers = cohort.volunteers
    weeks = []
    for number in range(study.weeks):
        first = study.start + timedelta(weeks=number)
        if all(first > date_of(cohort.now, it) for it in volunteers):
            break
        made = [
            sum(0 <= (date_of(report.at, it) - first).days < 7 for report in it.own_reports)
            for it in volunteers
        ]
        people = sum(map(bool, made))
        counts = {"people": _shown(people), "check_ins": sum(made) if _is_shown(people) else None}
        weeks.append({"week": number + 1, "from": first.isoformat(), **counts})
    answered = Counter(answer.opened for it in volunteers for answer in it.answers if answer.given)
    rounds = [
        {"round": number, "opened": str(opens), "people": _shown(answered[str(opens)])}
        for number, opens, _ in study.rounds()
        if any(opens <= date_of(cohort.now, it) for it in volunteers)
    ]
    return {
        "listed": len(cohort.scenario.people),
        "joined": _shown(cohort.joined),
        "in_the_study": _shown(len(volunteers)),
        "teams": _teams(cohort),
        "weeks": weeks,
        "questionnaires": rounds,
    }


def _teams(cohort: Cohort) -> list[dict[str, Count]]:
    """A count is given only if at least five are on each side of it, in the team and beyond."""
    titles = {it.team.casefold(): it.team for it in reversed(cohort.scenario.people) if it.team}
    listed = Counter(it.team.casefold() for it in cohort.scenario.people if it.team)
    agreed = Counter(it.team.casefold() for it in cohort.volunteers if it.team)
    exact = [it for it in listed if _is_shown(agreed[it]) and _is_shown(listed[it] - agreed[it])]
    exact.sort(key=lambda team: (-agreed[team], team))
    while exact and (others := len(cohort.scenario.people) - sum(listed[it] for it in exact)):
        rest = len(cohort.volunteers) - sum(agreed[it] for it in exact)
        if _is_shown(rest) and _is_shown(others - rest):
            break
        exact.pop()

    def count(team: str) -> Count:
        return agreed[team] if team in exact else AT_LEAST if _is_shown(agreed[team]) else HIDDEN

    # Of a team of five or six, "5 or more" would say what nearly each of them chose.
    return [
        {"team": titles[team], "listed": listed[team], "in_the_study": count(team)}
        for team in sorted(listed)
        if listed[team] >= 2 * SMALLEST_GROUP
    ]


def _is_shown(people: int) -> bool:
    return people >= SMALLEST_GROUP


def _shown(people: int) -> Count:
    return people if _is_shown(people) else HIDDEN
