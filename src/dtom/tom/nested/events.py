"""What a tracker records, and which points of view each record reaches.

A chain is a point of view: ("sally", "anne") is Anne's mind as Sally pictures it, and the empty
chain is the world itself. Agents know their own minds, so a name repeated in a row counts once.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from dtom.logic.terms import Literal

Chain: TypeAlias = tuple[str, ...]


def chain_of(names: Iterable[str]) -> Chain:
    return tuple(name for name, _ in groupby(listed(names)))


def listed(names: Iterable[str]) -> Iterable[str]:
    """A lone name is a list of one, not of its letters."""
    return (names,) if isinstance(names, str) else names


@dataclass(frozen=True, slots=True)
class Sighting:
    """The audience saw a fact together. The hidden saw it, and them, and nobody noticed."""

    time: int
    fact: Literal
    audience: frozenset[str]
    hidden: frozenset[str]


@dataclass(frozen=True, slots=True)
class Claim:
    """The speaker asserted a fact to the audience, which includes the speaker."""

    time: int
    fact: Literal
    audience: frozenset[str]
    hidden: frozenset[str]
    speaker: str

    @property
    def listeners(self) -> frozenset[str]:
        return (self.audience | self.hidden) - {self.speaker}


Event: TypeAlias = Sighting | Claim


def reaches(event: Event, chain: Chain) -> bool:
    """Whether everyone in the chain was there. Only the outermost may have been hidden."""
    return event.audience.issuperset(chain) or (
        chain[0] in event.hidden and event.audience.issuperset(chain[1:])
    )
