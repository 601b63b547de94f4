"""The buttons and fields that an artifact offers, and what pressing one does."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from inspect import Parameter, signature
from typing import Any

from dtom.bdi.artifacts.routing import as_action_error, carry_out
from dtom.bdi.artifacts.tasks import Task
from dtom.bdi.artifacts.workspaces import Entry
from dtom.bdi.values import to_python
from dtom.errors import InputError
from dtom.logic import parse_term

_KINDS = {
    "str": "text",
    "int": "whole",
    "float": "number",
    "bool": "switch",
    "Literal": "term",
    "Term": "term",
}
_NUMBER = re.compile(r"[+-]?(\d{1,18}\.?\d*|\.\d+)([eE][+-]?\d{1,2})?")


@cache
def _fields(method: Callable[..., Any]) -> list[dict[str, Any]]:
    parameters = list(signature(method).parameters.values())[1:]
    return [
        {"name": it.name, "kind": _kind(it), "default": _default(it)}
        for it in parameters
        if it.kind in (it.POSITIONAL_ONLY, it.POSITIONAL_OR_KEYWORD)
    ]


def _kind(parameter: Parameter) -> str:
    annotation = parameter.annotation
    name = annotation if isinstance(annotation, str) else getattr(annotation, "__name__", "")
    by_default = {str: "text", bool: "switch"}.get(type(parameter.default), "any")
    return _KINDS.get(name.rpartition(".")[2], by_default)


def _default(parameter: Parameter) -> str | None:
    return None if parameter.default in (parameter.empty, None) else str(parameter.default)


def controls_of(entry: Entry) -> list[dict[str, Any]]:
    kind = type(entry.artifact)
    return [
        {"operation": it.name, "label": it.button, "fields": _fields(getattr(kind, it.method))}
        for it in entry.operations.values()
        if it.button
    ]


def press(entry: Entry, name: str, texts: Sequence[str], on_error: Callable[[str], None]) -> None:
    """Start the operation, with no caller. It may fail at once or later."""
    artifact, operation = entry.artifact, entry.operations.get(name)
    if not (operation and operation.button):
        raise InputError(f"{entry.name} has no button for {name}")
    fields = _fields(getattr(type(artifact), operation.method))
    if len(texts) != len(fields):
        raise InputError(f"{name} has {len(fields)} fields")
    inputs = [_value(field, text) for field, text in zip(fields, texts, strict=True)]

    def fail(error: Exception) -> None:
        on_error(str(as_action_error(error)))

    work = carry_out(artifact, operation, inputs)
    Task(artifact._scheduler, work, None, lambda result: None, fail).start()


def _value(field: dict[str, Any], text: str) -> object:
    kind = field["kind"]
    if kind == "switch":
        return text == "True"
    if kind == "term":
        return parse_term(text)
    number = to_python(float(text)) if _NUMBER.fullmatch(text.strip()) else None
    if kind == "text" or (kind == "any" and number is None):
        return text
    if number is None or (kind == "whole" and not isinstance(number, int)):
        raise InputError(f"{field['name']} takes a {'whole ' * (kind == 'whole')}number")
    return number
