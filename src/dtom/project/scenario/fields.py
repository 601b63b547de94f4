"""Kinds of value that several keys of a scenario have."""

from __future__ import annotations

from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from dtom.people.contacts import DEFAULT
from dtom.people.languages import language_tag
from dtom.project.scenario.places import parse_email, parse_zone
from dtom.project.scenario.quantities import (
    parse_certainty,
    parse_duration,
    parse_level,
    parse_time,
)

_Written = str | float

Word = BeforeValidator(lambda word: word.strip().casefold() if isinstance(word, str) else word)
Time = Annotated[float, BeforeValidator(parse_time, json_schema_input_type=_Written)]
Duration = Annotated[float, BeforeValidator(parse_duration, json_schema_input_type=_Written)]
Certainty = Annotated[float, BeforeValidator(parse_certainty, json_schema_input_type=_Written)]
Level = Annotated[float, BeforeValidator(parse_level, json_schema_input_type=_Written)]
Name = Annotated[str, Field(min_length=1, max_length=100)]
Names = Annotated[
    list[Name],
    BeforeValidator(
        lambda names: names.split(",") if isinstance(names, str) else names or [],
        json_schema_input_type=str | list[Name],
    ),
]
Email = Annotated[str, AfterValidator(parse_email)]
Zone = Annotated[str, AfterValidator(parse_zone)]
Tag = Annotated[Name, AfterValidator(language_tag)]
Local = Annotated[
    dict[Tag, str],
    BeforeValidator(
        lambda value: {DEFAULT: value} if isinstance(value, str) else value,
        json_schema_input_type=str | dict[str, str],
    ),
]
"""One text, or one for each language or country."""


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, populate_by_name=True)


def short_for(key: str, model: type[BaseModel]) -> BeforeValidator:
    """Let a bare word stand for a mapping with this one key."""
    return BeforeValidator(
        lambda value: {key: value} if isinstance(value, str) else value,
        json_schema_input_type=str | model,
    )
