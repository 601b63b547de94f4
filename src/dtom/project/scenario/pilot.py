"""The parts of an office file that a pilot adds: its hours, its offers, and the files it names."""

from __future__ import annotations

from pathlib import Path

from dtom.errors import InputError
from dtom.people.contacts import DEFAULT
from dtom.project.scenario.document import Document, Place, read_text
from dtom.project.scenario.schema import Scenario
from dtom.project.scenario.study import MAX_NOTICE, Notice, Questionnaire
from dtom.project.scenario.validation import Locate, validated


def complete(scenario: Scenario, locate: Locate) -> None:
    """Check them, and read the files. Raises InputError."""
    _check_hours(scenario, locate)
    _name_causes(scenario, locate)
    if scenario.notice:
        _read_notice(scenario.notice, scenario.source.folder, locate)
    if scenario.study and (written := scenario.study.questionnaire):
        file = _file(scenario.source.folder, written, locate, ["study", "questionnaire"])
        scenario.source.questionnaire = read_questionnaire(file, scenario.source.warnings)


def read_questionnaire(file: Path, warnings: list[str]) -> Questionnaire:
    document = Document(file)
    if not isinstance(document.root, dict):
        raise document.error("expected the keys title, scale and questions")
    warnings += document.cautions()
    return validated(Questionnaire, document.root, document.error)


def _check_hours(scenario: Scenario, locate: Locate) -> None:
    words = scenario.community.schedule_words
    written: list[tuple[str | None, Place]] = [(scenario.working_hours, ["working_hours"])]
    written += [(it.working_hours, ["people", n]) for n, it in enumerate(scenario.people)]
    for hours, place in written:
        try:
            if hours:
                words.hours(hours)
        except ValueError as error:
            raise locate(f"working_hours: {error}", place) from None
    try:
        usual = scenario.usual_of(None)
    except ValueError as error:
        raise locate(f"reminders: {error}", ["reminders"]) from None
    if not all(usual.hours.holds(day, usual.time) for day in usual.days):
        hours = scenario.working_hours or "Mon-Fri 09:00-17:00"
        raise locate(f"reminders fall outside working_hours, which are {hours}", ["reminders"])


def _name_causes(scenario: Scenario, locate: Locate) -> None:
    """`life outside work` is the cause outside_work."""
    for written in [it for it in scenario.support if it != DEFAULT]:
        for topic in scenario.community.topics.evidence:
            try:
                name = topic.cause_named(written).name
            except ValueError as error:
                fault = error
            else:
                scenario.support[name] = scenario.support.pop(written)
                break
        else:
            raise locate(f"support: {written} is unknown: {fault}", ["support", written])


def _read_notice(notice: Notice, folder: Path, locate: Locate) -> None:
    for language, written in notice.file.items():
        file = _file(folder, Path(written), locate, ["notice"])
        notice.text = notice.text | {language: read_text(file).strip()}
        if not notice.text[language]:
            raise InputError("the notice is empty", file, 1)
    if any(len(text) > MAX_NOTICE or "\0" in text for text in notice.text.values()):
        raise locate(f"a notice is plain text of at most {MAX_NOTICE:,} characters", ["notice"])


def _file(folder: Path, written: Path, locate: Locate, place: Place) -> Path:
    if not (file := folder / written).is_file():
        raise locate(f"there is no file {file}", place)
    return file
