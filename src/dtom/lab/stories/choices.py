"""Which of a question's choices an answer or a label means."""

from __future__ import annotations

import re
from collections.abc import Sequence
from string import ascii_lowercase

from dtom.lab.stories.sentences import key

_CLAUSE_END = re.compile(r"[,;:]|\bbut\b", re.I)
_DENIAL = re.compile(r"\b(?:not|never|instead of|rather than)\b.*|\w+n['’]t\b.*", re.I)


def naming(thing: str, choices: Sequence[str]) -> list[str]:
    """The shortest first, so that "box" is not taken for "red box". "Not the box" names none."""

    def affirms(choice: str) -> bool:
        clauses = (_DENIAL.sub("", clause) for clause in _CLAUSE_END.split(choice))
        return any(_words(thing) in _words(clause) for clause in clauses)

    return sorted(filter(affirms, sorted(choices)), key=len)


def labelled(label: str, choices: Sequence[str]) -> str | None:
    """By its words, by its letter from A, or by words that it alone has."""
    if same := [choice for choice in choices if _words(choice) == _words(label)]:
        return same[0]
    if lettered := dict(zip(ascii_lowercase, choices, strict=False)).get(_words(label).strip()):
        return lettered
    found = [] if label.strip().isdecimal() else naming(label, choices)
    return found[0] if len(found) == 1 else None


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"[^\W_]+", key(text)), ""])
