"""From what pydantic finds wrong with a file to an error with its line, in plain words."""

from __future__ import annotations

from collections.abc import Callable
from difflib import get_close_matches
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ValidationError

from dtom.errors import InputError
from dtom.project.scenario import schema, study, topics
from dtom.project.scenario.document import Place

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

Locate = Callable[[str, Place], InputError]
"""Makes the error for a cause at a place."""
_Model = TypeVar("_Model", bound=BaseModel)

_SECTIONS: dict[str | int, type[BaseModel]] = {
    "people": schema.Person,
    "sensors": schema.Sensor,
    "privacy": schema.Privacy,
    "topics": topics.TopicChoice,
    "holds": topics.SideChoice,
    "denies": topics.SideChoice,
    "causes": topics.CauseChoice,
    "of_oneself": topics.Rates,
    "of_another": topics.Rates,
    "steps": schema.Step,
    "expect": schema.Expectation,
    "notice": study.Notice,
    "study": study.Study,
    "questions": study.Question,
}


def validated(model: type[_Model], keys: object, locate: Locate) -> _Model:
    try:
        return model.model_validate(keys)
    except ValidationError as error:
        faults = error.errors()
        # A mistyped key also shows as a missing one, which is the less helpful of the two.
        fault = next((f for f in faults if f["type"] == "extra_forbidden"), faults[0])
        raise locate(_explain(fault, model), fault["loc"]) from error


def _explain(fault: ErrorDetails, root: type[BaseModel]) -> str:
    place: Place = fault["loc"]
    key = next((part for part in reversed(place) if isinstance(part, str)), "")
    if fault["type"] == "extra_forbidden":
        return _unknown_key(key, place, fault["input"] is None, root)
    if fault["type"] == "missing":
        return f"the key {key!r} is missing or empty"
    if fault["type"] == "model_type":
        return f"{key}: expected keys and values, like {{key: value}}"
    if fault["type"] == "list_type":
        return f"{key}: expected a list, like [a, b], or one line for each that starts with a dash"
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "literal_error":
        cause += f", not {str(fault['input'])[:40]!r}"
    return f"{key}: {cause[0].lower()}{cause[1:]}" if key else cause


def _unknown_key(key: str, place: Place, has_no_value: bool, root: type[BaseModel]) -> str:
    model = next((_SECTIONS[it] for it in reversed(place[:-1]) if it in _SECTIONS), root)
    known = [field.alias or name for name, field in model.model_fields.items()]
    if close := get_close_matches(key, known, n=1):
        hint = f"did you mean {close[0]}?"
    elif has_no_value and len(place) > 1:
        hint = (
            'inside {…} a comma ends a value, so put "quotes" around text, and write 0.7 with a dot'
        )
    else:
        hint = f"the keys here are {', '.join(known)}"
    return f"unknown key {key[:60]!r}: {hint}"
