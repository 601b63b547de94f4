"""The form of a reply, and reading one as models really write it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

MAX_TEXT_LENGTH = 2000
MAX_ITEMS = 60
_MAX_OBJECTS = 200

TEXT = {"type": "string"}
TEXTS = {"type": "array", "items": TEXT}
YES_OR_NO = {"type": "boolean"}
_ANSWERS = {"true": True, "yes": True, "false": False, "no": False}


def form(fields: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }


def find_object(reply: str, key: str) -> dict[str, Any] | None:
    """The last JSON object that has the key, among any reasoning, prose and code fences."""
    starts = [match.start() for match in re.finditer(r'\{\s*"', reply)]
    for start in reversed(starts[-_MAX_OBJECTS:]):
        with suppress(ValueError, RecursionError):
            fields = {name.lower(): value for name, value in _object(reply[start:]).items()}
            if key in fields:
                return fields
    return None


def _object(text: str) -> Any:
    """The object that the text starts with; or, if it is cut off, its finished fields."""
    try:
        return json.JSONDecoder(strict=False).raw_decode(text)[0]
    except ValueError:
        return from_json(text, allow_partial=True)


def as_text(value: Any) -> str:
    """One printable line, which is safe in a terminal, a file and the next prompt."""
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value)
    printable = (each if each.isprintable() else " " for each in text[:MAX_TEXT_LENGTH])
    return " ".join("".join(printable).split())


def as_prose(reply: str) -> str:
    """Without a reasoning model's thoughts, or characters that a terminal would obey."""
    text = reply.rpartition("</think>")[2] if "</think>" in reply else reply.partition("<think>")[0]
    return "".join(each if each.isprintable() or each in "\n\t" else " " for each in text).strip()


def as_texts(value: Any) -> list[str]:
    """A list, or one string of facts such as `at(me,2). at(me,3).`"""
    items: Iterable[Any] = value[:MAX_ITEMS] if isinstance(value, list) else [value]
    parts = (part for item in items for part in re.split(r"(?<=\))[\s.,;]+", as_text(item)))
    return list(filter(None, parts))[:MAX_ITEMS]


def as_answer(value: Any) -> bool | None:
    return _ANSWERS.get(as_text(value).lower().rstrip("."))
