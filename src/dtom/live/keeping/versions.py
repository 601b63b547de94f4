"""The words that people have answered: each version of the notice, and the questionnaire."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dtom.errors import InputError
from dtom.live.store import settings, tables
from dtom.live.store.database import Changes, Database
from dtom.project.scenario import Scenario
from dtom.project.scenario.study import Questionnaire

_QUESTIONNAIRE = "questionnaire"

_Texts = Mapping[str, Mapping[str, str]]
"""By the key under which an answer is stored, and then by language."""


class _Form(NamedTuple):
    scale: _Texts
    questions: _Texts

    @classmethod
    def of(cls, asked: Questionnaire) -> _Form:
        scale = {str(value): words for value, words in enumerate(asked.scale)}
        return cls(scale, {it.id: it.text for it in asked.questions})


def keep(database: Database, scenario: Scenario) -> None:
    """Raises InputError if a stored choice or answer would come to mean something else."""
    check_questionnaire(database, scenario)
    changes = Changes()
    if notice := scenario.notice:
        name = f"notice {notice.mark}"
        before = settings.read(database, name, dict)
        if before not in (None, notice.text) and database.rows(tables.choices, notice=notice.mark):
            raise InputError(
                f"the notice has changed since people chose under version {notice.mark}: give it a "
                "new version, and each of them is shown it again",
                scenario.source.file,
            )
        settings.put(changes, name, notice.text)
    if asked := scenario.source.questionnaire:
        settings.put(changes, _QUESTIONNAIRE, _Form.of(asked))
    database.write(changes)


def check_questionnaire(database: Database, scenario: Scenario) -> None:
    """Raises InputError if the stored answers no longer fit it."""
    asked = scenario.source.questionnaire
    before = settings.read(database, _QUESTIONNAIRE, _Form._make)
    misfit = asked and before and next(_misfits(before, _Form.of(asked)), None)
    if misfit and database.rows(tables.answers):
        raise InputError(
            f"people have answered the questionnaire, and {misfit}: put that back. You can still "
            "reword it, translate it, and add questions at its end",
            scenario.source.file,
        )


def _misfits(before: _Form, now: _Form) -> Iterator[str]:
    if len(before.scale) != len(now.scale):
        yield f"its scale had {len(before.scale)} steps"
    for old, new in zip(before, now, strict=True):
        for key, texts in old.items():
            words = set(texts.values())
            places = [place for place, it in new.items() if words.intersection(it.values())]
            if key not in new or (places and key not in places):
                yield f"{next(iter(texts.values()))[:60]!r} has {'moved' if places else 'gone'}"
