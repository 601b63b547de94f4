"""A story to learn from: its sentences with their roles, and which choice is right."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from random import Random
from typing import NamedTuple, Protocol

from dtom.lab.learn.text.question import Question


class Role(IntEnum):
    SETTING = 0
    STATE = 1
    CHANGE = 2
    ASIDE = 3
    SEES = 4
    MISSES = 5
    REACTS = 6
    CARRIES_ON = 7


class Line(NamedTuple):
    text: str
    role: Role


class Tale(NamedTuple):
    lines: Sequence[Line]
    text: str
    choices: Sequence[str]
    """The answer under the first belief, that under the new one, and any that fit neither."""
    updated: bool
    """Whether the new belief is the one to answer by."""
    changed: bool
    of_action: bool = False

    @property
    def question(self) -> Question:
        """All that the network is given."""
        return Question([line.text for line in self.lines], self.text, self.choices)


class Source(Protocol):
    def retold(self, random: Random) -> Tale: ...
