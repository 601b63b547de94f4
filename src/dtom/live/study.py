"""From an office's database to the cohort of its study.

Invariant: nothing that is by or about someone who is not in the study gets past here, nor anything
from before they joined it. A colleague's report is used only if both are in it.
"""

from __future__ import annotations

import json
import time
from math import inf
from zoneinfo import ZoneInfo

from dtom.live.keeping.minds import report_in
from dtom.live.keeping.versions import check_questionnaire
from dtom.live.store import Database, tables
from dtom.logic import show
from dtom.people.schedule import Routine
from dtom.project.cohort import Answered, Cohort, Volunteer
from dtom.project.people import LIVE_EXPIRY
from dtom.project.scenario import Scenario
from dtom.tom.attitudes import BELIEVES, Report


def read_cohort(database: Database, scenario: Scenario) -> Cohort:
    """On the office's first topic. Whoever has left its file can no longer withdraw, so is out."""
    check_questionnaire(database, scenario)
    with database.transaction(snapshot=True):
        people, reports, answers = map(
            database.rows, (tables.people, tables.reports, tables.answers)
        )
    rows = {row.person: row for row in people if row.person in scenario.roster}
    volunteers, now = {}, time.time()
    for person in scenario.people:
        if (row := rows.get(person.id)) and row.research_since is not None:
            routine = Routine.from_json(json.loads(row.routine))
            zone = ZoneInfo(routine.zone or scenario.usual_of(person).zone)
            agreed = row.pseudonym, row.research_since, row.notice
            volunteers[person.id] = Volunteer(*agreed, zone, person.team, person.profile)
    oldest = now - (scenario.expire or LIVE_EXPIRY)  # a stopped office deletes nothing
    subjects = {show(scenario.community.topics.first.of(name)): name for name in volunteers}
    for row in sorted(reports, key=lambda it: (it.at, it.id)):
        if row.kind == BELIEVES and row.topic in subjects and row.owner == row.holder in volunteers:
            name = subjects[row.topic]
            subject, holder, open_since = volunteers[name], volunteers[row.holder], -inf
            if holder is not subject:
                open_since = inf if rows[name].reported_since is None else rows[name].reported_since
            if row.at >= max(oldest, open_since, subject.agreed_at, holder.agreed_at):
                subject.reports.append((holder.pseudonym, Report(*report_in(row))))
    for row in sorted(answers, key=lambda it: it.at):
        if row.person in volunteers and row.at >= oldest:
            volunteers[row.person].answers.append(
                Answered(row.opened, row.at, json.loads(row.given))
            )
    joined = sum(bool(row.answered) for row in rows.values())
    return Cohort(scenario, now, joined, sorted(volunteers.values(), key=lambda it: it.pseudonym))
