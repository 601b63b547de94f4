"""What a tracker records, and which points of view each record reaches.

A chain is a point of view: ("sally", "anne") is Anne's mind as Sally pictures it, and the empty
chain is the world itself. Agents know their own minds, so a name repeated in a row counts once.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeAlias

from dtom.logic.terms import Literal

Chain: TypeAlias = tuple[str, ...]


def chain_of(names: Iterable[str]) -> Chain:
    return tuple([name for name, _ in groupby(listed(names))])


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
    certainty: float = 1.0


@dataclass(frozen=True, slots=True)
class Claim:
    """The speaker asserted a fact to the audience, which includes the speaker."""

    time: int
    fact: Literal
    audience: frozenset[str]
    hidden: frozenset[str]
    speaker: str
    certainty: float = 1.0
    is_answer: bool = field(default=False, repr=False)

    @property
    def listeners(self) -> frozenset[str]:
        return (self.audience | self.hidden) - {self.speaker}


@dataclass(frozen=True, slots=True)
class Attitude:
    """An agent, the one hidden, was given the audience's views, by ascription or by sharing.

    With no `holder` it is the agent's own fusion of them.
    """

    time: int
    fact: Literal
    audience: frozenset[str]
    hidden: frozenset[str]
    holder: str | None
    certainty: float = 1.0


Event: TypeAlias = Sighting | Claim | Attitude
Convinces: TypeAlias = Callable[[Chain], bool]
"""Which chains adopt an event, among those that it reaches."""


def source_of(event: Event) -> str | None:
    """On whose word it rests; on nobody's, if it was seen."""
    if isinstance(event, Sighting):
        return None
    return event.speaker if isinstance(event, Claim) else event.holder


def reaches(event: Event, chain: Chain) -> bool:
    """Whether everyone in the chain was there. Only the outermost may have been hidden."""
    return event.audience.issuperset(chain) or (
        chain[0] in event.hidden and event.audience.issuperset(chain[1:])
    )
