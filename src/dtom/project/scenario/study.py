"""The `notice` and `study` keys, and a questionnaire's file."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from dtom.people.directory import identifier
from dtom.project.scenario.fields import Duration, Local, Name, Strict, short_for
from dtom.tom.attitudes import DAY

MAX_NOTICE = 20_000
MAX_QUESTIONS = 100
OPEN_DAYS = 7
"""For how long a round of the questionnaire can be answered."""


def _date(written: object) -> date:
    try:
        return date.fromisoformat(str(written).strip())
    except ValueError:
        raise ValueError(
            f"write {str(written)[:40]!r} as year-month-day, like 2027-01-11"
        ) from None


Date = Annotated[date, BeforeValidator(_date, json_schema_input_type=str)]


class Notice(Strict):
    """The organiser's own words, which the welcome shows."""

    text: Local = Field({}, description="The notice; or so by language.")
    file: Local = Field({}, description="A text file that holds it; or so by language.")
    version: Name | None = Field(None, description="Recorded with each choice.")

    @model_validator(mode="before")
    @classmethod
    def _a_word_is_a_file(cls, given: object) -> object:
        is_a_file = isinstance(given, str) and given.strip().casefold().endswith((".txt", ".md"))
        return {"file" if is_a_file else "text": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if bool(self.text) == bool(self.file):
            raise ValueError("a notice has either text or file")
        return self

    @property
    def mark(self) -> str:
        """The version; without one, a digest of the words."""
        return (
            self.version or sha256(json.dumps(self.text, sort_keys=True).encode()).hexdigest()[:8]
        )


class Question(Strict):
    text: Local
    id: Annotated[str, AfterValidator(identifier), Field(max_length=60)] = Field(
        "", description="Its column in the export; q1, q2… if absent."
    )
    reversed: bool = Field(False, description="Whether a high answer speaks against the topic.")


class Questionnaire(Strict):
    title: Local
    intro: Local = Field({})
    scale: list[Local] = Field(min_length=2, max_length=11, description="Scored from 0, in order.")
    questions: list[Annotated[Question, short_for("text", Question)]] = Field(
        min_length=1, max_length=MAX_QUESTIONS
    )
    covers: Duration = Field(14 * DAY, description="How far back its questions look.")

    @model_validator(mode="after")
    def _has_ids(self) -> Self:
        for number, question in enumerate(self.questions, 1):
            question.id = question.id or f"q{number}"
        if len({question.id for question in self.questions}) < len(self.questions):
            raise ValueError("two questions have one id")
        if self.covers < DAY:
            raise ValueError("covers is a day or more, such as 14d")
        return self

    def score(self, answers: Mapping[str, int]) -> float | None:
        """The mean answer, from 0 to 1, with reversed ones turned. It needs half of them."""
        top = len(self.scale) - 1
        given = [(it, answers[it.id]) for it in self.questions if it.id in answers]
        if not given or 2 * len(given) < len(self.questions):
            return None
        return sum(top - value if it.reversed else value for it, value in given) / len(given) / top


class Round(NamedTuple):
    number: int
    opens: date
    closes: date
    """The first day on which it cannot be answered."""


class Study(Strict):
    start: Date
    weeks: int = Field(8, ge=1, le=104)
    questionnaire: Path | None = Field(None, description="A YAML file of questions.")
    every: Duration = Field(14 * DAY, description="It opens after each such span from the start.")
    on: list[Date] = Field([], max_length=200, description="Or it opens on these dates.")

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.every < DAY or self.every % DAY:
            raise ValueError("every is whole days or weeks, such as 2w")
        if any(not self.start <= day <= self.end for day in self.on):
            raise ValueError(f"a date under on is outside the study, {self.start} to {self.end}")
        return self

    @property
    def end(self) -> date:
        """The first day after it."""
        return self.start + timedelta(weeks=self.weeks)

    def rounds(self) -> Iterator[Round]:
        step = int(self.every // DAY)
        regular = [self.start + timedelta(days) for days in range(step, 7 * self.weeks + 1, step)]
        opening = sorted(set(self.on)) or regular if self.questionnaire else []
        for number, day in enumerate(opening, 1):
            yield Round(number, day, min([day + timedelta(OPEN_DAYS), *opening[number:][:1]]))
