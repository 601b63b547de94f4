"""What happens in a scenario and what should come of it, with names and terms resolved."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from dtom.logic import Literal
from dtom.project.scenario.schema import Scenario

TOLERANCE = 0.005


class Event(NamedTuple):
    at: float
    speaker: str
    act: str
    """tell, achieve or untell, whose content is a literal; or say, whose content is text."""
    content: Literal | str
    certainty: float = 1.0


@dataclass(frozen=True)
class Check:
    agent: str
    belief: Literal
    above: float | None = None
    below: float | None = None
    certainty: float | None = None
    absent: bool = False

    def holds(self, found: float | None) -> bool:
        if found is None or self.absent:
            return found is None and self.absent
        return (
            (self.above is None or found > self.above)
            and (self.below is None or found < self.below)
            and (self.certainty is None or round(abs(found - self.certainty), 9) <= TOLERANCE)
        )

    @property
    def wanted(self) -> str:
        bounds = {"above": self.above, "below": self.below, "at": self.certainty}
        words = [f"{word} {bound:g}" for word, bound in bounds.items() if bound is not None]
        return "absent" if self.absent else " and ".join(words) or "held"


class ReportsCheck(NamedTuple):
    """All that a person has reported and not taken back, in any order."""

    agent: str
    facts: tuple[Literal, ...]


class ReplyCheck(NamedTuple):
    agent: str
    words: str


AnyCheck = Check | ReportsCheck | ReplyCheck


@dataclass(frozen=True)
class Script:
    scenario: Scenario
    events: list[Event] = field(default_factory=list)
    """In order of time."""
    checks: list[AnyCheck] = field(default_factory=list)
    first_day: date | None = None
    """At whose midnight the clock starts, if the times were dates."""
