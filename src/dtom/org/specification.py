"""What an organisation's XML file says. Each collection is in the order that JaCaMo gives it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from dtom.errors import InputError
from dtom.logic import Term
from dtom.logic.terms import TRUE
from dtom.org.npl import NormativeProgram

UNLIMITED = 2**31 - 1
EVERY_ROLE = "soc"


class Limits(NamedTuple):
    min: int = 0
    max: int = UNLIMITED

    def admit(self, number: int) -> bool:
        return self.min <= number <= self.max


class Relation(NamedTuple):
    """A link or a compatibility between two roles."""

    source: str
    target: str
    kind: str
    scope: str
    both_ways: bool
    reaches_subgroups: bool


@dataclass
class Role:
    parents: list[str] = field(default_factory=list)
    ancestors: list[str] = field(default_factory=list)


@dataclass
class GroupSpec:
    name: str
    limits: Limits
    roles: dict[str, Limits]
    links: list[Relation]
    compatibilities: list[Relation]
    """Like the links, with those that reach it from the groups above."""
    subgroups: dict[str, GroupSpec]
    properties: dict[str, str]


@dataclass
class GoalSpec:
    name: str
    kind: str = "performance"
    description: str = ""
    location: str = ""
    needed: int | None = None
    """How many agents must achieve it: None for all who are committed, 0 if it is in no mission."""
    ttf: str = ""
    seconds: float | None = None
    arguments: dict[str, str] = field(default_factory=dict)
    operator: str = ""
    subgoals: list[str] = field(default_factory=list)
    parent: str | None = None
    preconditions: list[str] = field(default_factory=list)
    dependents: list[str] = field(default_factory=list)
    missions: list[str] = field(default_factory=list)


@dataclass
class MissionSpec:
    name: str
    limits: Limits = field(default_factory=Limits)
    goals: list[str] = field(default_factory=list)
    preferred: list[str] = field(default_factory=list)


class PolicyGoal(NamedTuple):
    part: str
    """The element's tag, such as `raise-goal`."""
    report: str
    when: Term


@dataclass
class Report:
    """An exception that can be raised, or an account that can be given."""

    condition: Term
    arguments: list[tuple[str, int]]
    goals: dict[str, list[str]]
    """By their part."""


@dataclass
class Norm:
    name: str
    kind: str
    role: str
    scheme: str
    mission: str
    seconds: float | None
    condition: Term = TRUE


@dataclass
class SchemeSpec:
    name: str
    root: str
    goals: dict[str, GoalSpec]
    missions: dict[str, MissionSpec]
    reports: dict[str, Report]
    policy_goals: dict[str, PolicyGoal]
    properties: dict[str, str]
    norms: list[Norm] = field(default_factory=list)


@dataclass
class Specification:
    name: str
    roles: dict[str, Role] = field(default_factory=lambda: {EVERY_ROLE: Role()})
    root_group: GroupSpec | None = None
    groups: dict[str, GroupSpec] = field(default_factory=dict)
    schemes: dict[str, SchemeSpec] = field(default_factory=dict)
    norms: dict[str, Norm] = field(default_factory=dict)
    management: dict[str, str] = field(default_factory=dict)
    """For a rule such as `role_cardinality`: `fail`, `ignore` or `prohibition`."""
    program: NormativeProgram | None = None
    slips: list[InputError] = field(default_factory=list)

    def entailed(self, role: str) -> list[str]:
        return [role, *(self.roles[role].ancestors if role in self.roles else ())]

    def entails(self, role: str, other: str) -> bool:
        """Whether to play the first is to play the second."""
        return role == other or (role in self.roles and other in self.roles[role].ancestors)

    def regiments(self, rule: str) -> bool:
        default = self.management.get("default_management", "fail")
        return self.management.get(rule, default) == "fail"


def reached(starts: Iterable[str], onward: Callable[[str], Iterable[str]]) -> list[str]:
    """These goals and all that they lead to, each once."""
    found = list(starts)
    seen = set(found)
    for name in found:
        news = [it for it in dict.fromkeys(onward(name)) if it not in seen]
        seen.update(news)
        found += news
    return found
