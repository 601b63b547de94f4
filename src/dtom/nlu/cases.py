"""Test cases: a message, who sent it in which office, and the claims that it makes."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from .corpus import BadData, read_examples, read_text
from .labels import STRESSED, Mention, Parse
from .names import fold
from .reading import Roster

SPEAKER = "the_speaker"


@dataclass(frozen=True)
class Case:
    kind: str
    text: str
    speaker: str
    roster: Roster
    claims: frozenset[tuple[str, bool]]
    intent: str | None = None


def read_cases(path: Path) -> list[Case]:
    """From Rasa's YAML, or from JSON lines."""
    if path.is_dir() or path.suffix.lower() in (".yml", ".yaml"):
        return cases_of(read_examples(path))
    cases = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            cases += [_case_from(json.loads(line))] if line.strip() else []
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            shape = '{"text", "speaker", "people", "claims": [{"subject", "stressed"}]}'
            raise BadData(f"expected a line of JSON: {shape}", path, number) from None
    if not cases:
        raise BadData("there are no messages here", path, None)
    everyone = _roster_of({who for c in cases for who in (c.speaker, *dict(c.claims))})
    return [replace(case, roster=case.roster or everyone) for case in cases]


def cases_of(examples: list[tuple[str, Parse]]) -> list[Case]:
    """The office is everyone whom any example names; one first name is one person."""
    names = defaultdict(set)
    for _, example in examples:
        for mention in example.mentions:
            names[_person(example, mention)].add(example.text[mention.start : mention.end])
    roster = {person: sorted(written) for person, written in names.items()}
    cases = []
    for kind, example in examples:
        tags = [
            (SPEAKER, example.speaker),
            *((_person(example, m), m.tag) for m in example.mentions),
        ]
        claims = frozenset((person, STRESSED[tag]) for person, tag in tags if tag in STRESSED)
        cases.append(Case(kind, example.text, SPEAKER, roster, claims, example.intent))
    return cases


def _person(example: Parse, mention: Mention) -> str:
    words = example.text[mention.start : mention.end].split() or [""]
    return fold(words[-1] if words[0].rstrip(".") in ("Dr", "Mr", "Mrs", "Ms") else words[0])


def _case_from(row: dict[str, Any]) -> Case:
    claims = frozenset((_id(claim["subject"]), claim["stressed"]) for claim in row["claims"])
    if not all(isinstance(stressed, bool) for _, stressed in claims):
        raise TypeError("stressed")
    people = row.get("people", ())
    roster = _roster_of(people)
    if isinstance(people, dict):
        roster = {
            _id(p): [n] if isinstance(n, str) else list(map(str.strip, n))
            for p, n in people.items()
        }
    speaker = _id(row.get("speaker", SPEAKER))
    return Case(str(row.get("kind", "messages")), row["text"].strip(), speaker, roster, claims)


def _roster_of(people: Iterable[str]) -> Roster:
    listed = people.split(",") if isinstance(people, str) else sorted(people)
    return {_id(person): () for person in listed}


def _id(written: str) -> str:
    return fold(written.strip())
