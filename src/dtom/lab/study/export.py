"""The study's tables, with their codebook.

Names, teams, dates, times of day and colleagues' single reports are left out: in a small office,
any of them would tell who is who.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from dtom.errors import InputError
from dtom.lab.study.diary import Day, date_of, last_date
from dtom.lab.study.participation import SMALLEST_GROUP
from dtom.lab.tables import Row, write_csv
from dtom.people.contacts import localised
from dtom.project.cohort import Cohort, Volunteer
from dtom.project.scenario.study import Study

_PERSON = ("participant", "A random code, drawn when they joined the study.", "")
_DAY = ("day", "The day of the study, in the person's time zone.", "1 is the study's start")
_CHANCE = "0 to 1; empty with no evidence"
_COLUMNS = {
    "participants": [
        _PERSON,
        ("agreed_on_day", "The day on which they joined the study.", _DAY[2]),
        ("notice", "The version of the notice under which they last chose.", ""),
    ],
    "check_ins": [
        _PERSON,
        _DAY,
        ("order", "Its place among that person's check-ins.", "from 1"),
        ("holds", "Whether they said that the topic holds of them, or rated it above 5.", "1 or 0"),
        ("level", "Their rating.", "0 to 10; empty if they gave none"),
        ("about", "What the rating was about.", "empty if they did not say"),
        ("certainty", "How surely it was understood, times the trust in them.", "0 to 1"),
    ],
    "days": [
        _PERSON,
        _DAY,
        ("estimate", "At the midnight before, from the reports of those in the study.", _CHANCE),
        ("without_colleagues", "The same from their own check-ins alone.", _CHANCE),
        ("own_mean", "The mean of their earlier days' ratings, as a chance.", _CHANCE),
        ("level", "The mean of their ratings on that day.", "0 to 10; empty if they gave none"),
    ],
    "questionnaires": [
        _PERSON,
        ("round", "Which round of the questionnaire.", "from 1"),
        _DAY,
        ("score", "The mean answer, with reversed ones turned.", "0 to 1; empty if under half"),
    ],
}


def export(
    folder: Path, cohort: Cohort, study: Study, diaries: Sequence[Sequence[Day]]
) -> list[str]:
    """Gives the names of the files."""
    if len(cohort.volunteers) < SMALLEST_GROUP:
        raise InputError(
            f"fewer than {SMALLEST_GROUP} people are in the study: nothing is exported"
        )
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError("this exists already: give the export a new folder", folder)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    columns = _COLUMNS | {"questionnaires": [*_COLUMNS["questionnaires"], *_questions(cohort)]}
    tables: dict[str, list[Row]] = {name: [] for name in columns}
    for volunteer, days in zip(cohort.volunteers, diaries, strict=True):
        for name, row in _rows(volunteer, days, cohort, study):
            tables[name].append({"participant": volunteer.pseudonym, **row})
    for name, rows in tables.items():
        write_csv(folder / f"{name}.csv", rows, [column for column, *_ in columns[name]])
    codebook = (
        {"file": f"{name}.csv", "column": column, "meaning": meaning, "values": values}
        for name, described in columns.items()
        for column, meaning, values in described
    )
    write_csv(folder / "codebook.csv", codebook, for_excel=True)
    return [f"{name}.csv" for name in (*tables, "codebook")]


def _questions(cohort: Cohort) -> Iterator[tuple[str, str, str]]:
    scenario = cohort.scenario
    if questionnaire := scenario.source.questionnaire:
        language = scenario.community.languages[scenario.language]
        steps = (localised(step, language, None) for step in questionnaire.scale)
        scale = "; ".join(f"{value} {step}" for value, step in enumerate(steps))
        for question in questionnaire.questions:
            values = f"{scale}; reversed in the score" if question.reversed else scale
            yield f"answer_{question.id}", localised(question.text, language, None) or "", values


def _rows(
    volunteer: Volunteer, days: Sequence[Day], cohort: Cohort, study: Study
) -> Iterator[tuple[str, Row]]:
    def numbered(day: date) -> int:
        return (day - study.start).days + 1

    agreed = numbered(date_of(volunteer.agreed_at, volunteer))
    yield "participants", {"agreed_on_day": agreed, "notice": volunteer.notice}
    for order, report in enumerate(volunteer.own_reports, 1):
        if (day := date_of(report.at, volunteer)) <= last_date(study):
            said = {"holds": int(report.affirms), "certainty": round(report.certainty, 2)}
            rating = report.rating._asdict() if report.rating else {}
            yield "check_ins", {"day": numbered(day), "order": order, **said, **rating}
    for it in days:
        figures = {
            name: value and round(value, 4)
            for name, value in zip(Day._fields[1:], it[1:], strict=True)
        }
        yield "days", {"day": numbered(it.date), **figures}
    questionnaire = cohort.scenario.source.questionnaire
    rounds = {str(it.opens): it.number for it in study.rounds()}
    for answer in volunteer.answers:
        if questionnaire and answer.given:
            score = questionnaire.score(answer.given)
            when = {
                "round": rounds.get(answer.opened),
                "day": numbered(date_of(answer.at, volunteer)),
            }
            given = {f"answer_{id}": value for id, value in answer.given.items()}
            yield "questionnaires", {**when, "score": score and round(score, 4), **given}
