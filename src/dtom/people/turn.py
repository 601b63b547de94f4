"""One message of a person, and its answer."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from dtom.people.topics import Statement
from dtom.tom.ratings import Rating


class Understood(NamedTuple):
    statement: Statement
    confidence: float
    is_noted: bool = False
    rating: Rating | None = None


@dataclass
class Turn:
    message: str
    """Its id, by which a later button or reply can act on it."""
    lines: list[str] = field(default_factory=list)
    claims: list[Understood] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    """The answers on offer, if the agent has asked something."""
    can_undo: bool = False
    can_restore: bool = False
    gives_help: bool = False
    """Whether it answers words of danger."""
    fault: str | None = None
    """Where the agent's program failed. It names nobody and quotes nothing."""
    done: bool = False

    @property
    def reply(self) -> str:
        return " ".join(self.lines)
