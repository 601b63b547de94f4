"""What a study may use of an office: the data of those who agreed, under their pseudonyms."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dtom.project.scenario import Scenario
from dtom.tom.attitudes import Report


class Answered(NamedTuple):
    opened: str
    at: float
    given: dict[str, int]


@dataclass
class Volunteer:
    pseudonym: str
    agreed_at: float
    notice: str | None
    zone: ZoneInfo
    team: str | None
    profile: str | None
    reports: list[tuple[str, Report]] = field(default_factory=list)
    """On them, oldest first, each with its holder's pseudonym."""
    answers: list[Answered] = field(default_factory=list)

    @property
    def own_reports(self) -> list[Report]:
        return [report for holder, report in self.reports if holder == self.pseudonym]


@dataclass(frozen=True)
class Cohort:
    scenario: Scenario
    now: float
    joined: int
    """How many of the office have answered its welcome."""
    volunteers: list[Volunteer]
    """By pseudonym, so that their order tells nothing."""
