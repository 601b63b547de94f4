"""Settings from a command line or a sweep file, checked against an experiment's model."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from dtom.errors import InputError
from dtom.project.scenario.schema import FusionChoice
from dtom.tom.operators import make_fusion

_Model = TypeVar("_Model", bound=BaseModel)


def fusion_choice(written: object) -> FusionChoice:
    """From `paper kappa=0.5`, or the same as a mapping. Raises ValueError if it cannot be made."""
    if isinstance(written, str):
        method, *parameters = written.split() or [""]
        written = {"method": method, **dict(word.partition("=")[::2] for word in parameters)}
    choice = FusionChoice.model_validate(written)
    make_fusion(choice.method, **choice.parameters)
    return choice


def from_options(model: type[_Model], options: Mapping[str, object]) -> _Model:
    return _validated(model, options, lambda name: f"--{name.replace('_', '-')}")


def from_arguments(model: type[_Model], arguments: Mapping[str, object]) -> _Model:
    """The same for a Python function, whose errors name no flags."""
    return _validated(model, arguments, str)


def _validated(
    model: type[_Model], given: Mapping[str, object], named: Callable[[str], str]
) -> _Model:
    try:
        return model.model_validate({k: v for k, v in given.items() if v is not None})
    except ValidationError as error:
        name, cause = first_fault(model, error)
        raise InputError(f"{named(name)}: {cause}" if name else cause) from error


def first_fault(model: type[BaseModel], error: ValidationError) -> tuple[str, str]:
    """The setting at fault, if it is one alone, and the cause."""
    fault = error.errors()[0]
    name = str(fault["loc"][0]) if fault["loc"] else ""
    if fault["type"] == "extra_forbidden" and len(fault["loc"]) == 1:
        known = list(model.model_fields)
        close = get_close_matches(name, known, n=1)
        hint = f"did you mean {close[0]}?" if close else f"the settings are {', '.join(known)}"
        return name, f"there is no such setting; {hint}"
    if fault["type"] == "value_error":
        return name, fault["msg"].removeprefix("Value error, ")
    return name, f"{fault['msg'].replace('Input', 'it')}, not {str(fault['input'])[:40]!r}"
