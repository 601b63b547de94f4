"""Dialogues as lines of JSON."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from unicodedata import normalize

from dtom.errors import InputError
from dtom.lab.learn.text.negotiation import Turn
from dtom.lab.records import parse_json

MAX_MESSAGES = 2_000
MAX_CHARACTERS = 200_000

_EXAMPLE = '{"dialogue": [{"speaker": "ana", "text": "I need water"}], "partner": "ana"}'


class Dialogue(NamedTuple):
    line: int
    partner: str
    turns: list[Turn]


def read_dialogues(lines: Iterable[bytes], source: str) -> Iterator[Dialogue]:
    """Each as soon as its line has come."""
    for number, raw in enumerate(lines, 1):
        try:
            if line := raw.decode("utf-8-sig").strip():
                yield _dialogue(_record(line), number)
        except UnicodeDecodeError:
            raise InputError("this is not UTF-8 text; save it as UTF-8", source, number) from None
        except (ValueError, RecursionError) as error:
            cause = f"bad JSON: {getattr(error, 'msg', 'too deep, or too long a number')}"
            raise InputError(f"{cause}. Each line is like {_EXAMPLE}", source, number) from None
        except InputError as error:
            raise InputError(error.cause, source, number) from None


def _record(line: str) -> Any:
    if line == "{" or line.startswith("["):
        raise InputError(f"put each dialogue on one line, in no list, like {_EXAMPLE}")
    return parse_json(line)


def _dialogue(record: Any, line: int) -> Dialogue:
    match record:
        case {"dialogue": []}:
            raise InputError("this dialogue has no messages")
        case {"dialogue": list(messages), "partner": str() | int() as partner}:
            said = [_message(message, number) for number, message in enumerate(messages, 1)]
        case _:
            raise InputError(f'expected a "dialogue" and a "partner", as in {_EXAMPLE}')
    if len(said) > MAX_MESSAGES or sum(len(text) for _, text in said) > MAX_CHARACTERS:
        limits = f"{MAX_MESSAGES:,} messages and {MAX_CHARACTERS:,} characters"
        raise InputError(f"a dialogue may have at most {limits}")
    name, speakers = _name(partner), dict.fromkeys(speaker for speaker, _ in said)
    if name.casefold() not in map(str.casefold, speakers):
        known = ", ".join(map(repr, list(speakers)[:10]))
        raise InputError(f"the partner {name!r} says nothing here. The speakers are {known}")
    turns = [Turn(speaker.casefold() == name.casefold(), text) for speaker, text in said]
    return Dialogue(line, name, turns)


def _message(message: Any, number: int) -> tuple[str, str]:
    match message:
        case {"speaker": str() | int() as speaker, "text": str(text)}:
            return _name(speaker), normalize("NFKC", text)
    raise InputError(f'message {number} needs a "speaker" and a "text", both as text')


def _name(speaker: str | int) -> str:
    return normalize("NFC", str(speaker).strip())
