"""Kinds of value that several keys of a scenario have."""

from __future__ import annotations

import re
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
_PREDICATE = re.compile(r"[a-z]\w*\((?:[A-Z_]\w*,)*[A-Z_]\w*\)")


def _predicates(listed: object) -> object:
    """In a list with brackets, YAML cuts `at(_,_)` in two at its comma."""
    items = listed if isinstance(listed, list) else [listed]
    if not all(isinstance(item, str) for item in items):
        return listed
    text = ",".join(part.strip() for item in items for part in str(item).split(","))
    written = re.split(r"(?<=\)),", text) if text else []
    for each in written:
        if not _PREDICATE.fullmatch(each):
            cure = "write _ for each argument, as in venue(_) or at(_,_)"
            raise ValueError(f"{each[:80]!r} cannot be single-valued: {cure}")
    return written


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
Predicates = Annotated[
    list[str], BeforeValidator(_predicates, json_schema_input_type=str | list[str])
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
