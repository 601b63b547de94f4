"""A question on a story in prose."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

_END = re.compile(
    r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bSt\.)(?<!\bMrs\.)"
    r"(?:(?<=[.!?])|(?<=[.!?][\"”'’]))\s+(?![a-z])"
)


class Question(NamedTuple):
    sentences: Sequence[str]
    text: str
    choices: Sequence[str]


def sentences_of(story: str) -> list[str]:
    """A line may be wrapped, so only a full stop or an empty line ends a sentence."""
    paragraphs = (" ".join(it.split()) for it in re.split(r"\n\s*\n", story))
    return [it for text in paragraphs for it in _END.split(text) if any(map(str.isalnum, it))]
