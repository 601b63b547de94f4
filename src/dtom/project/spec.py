"""What a project file says, whichever its format."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dtom.errors import InputError
from dtom.logic.terms import DEFAULT_NAMESPACE, Literal, Term

if TYPE_CHECKING:
    from dtom.project.scenario import Scenario

MAX_INSTANCES = 100_000
EVERYONE = "*"


class Place(NamedTuple):
    file: Path
    line: int

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.file, self.line)


class ClassUse(NamedTuple):
    """`name(arguments)`, as a project file names a class."""

    name: str
    arguments: tuple[Term, ...]
    place: Place


class Focus(NamedTuple):
    agent: str
    artifact: str  # with its workspace before a dot, if that was given
    place: Place
    namespace: str = DEFAULT_NAMESPACE


class Membership(NamedTuple):
    agent: str
    workspace: str
    place: Place


class ArtifactSpec(NamedTuple):
    name: str
    workspace: str
    kind: ClassUse
    base: str = "Artifact"  # the class of dtom's that a port of it would extend


class Player(NamedTuple):
    agent: str
    role: str
    group: str  # with its organisation before a dot, if that was given
    place: Place


@dataclass
class BoardSpec:
    """A group or a scheme."""

    name: str
    kind: str
    place: Place
    parent: str | None = None
    owner: str | None = None
    schemes: list[tuple[Place, str]] = field(default_factory=list)


@dataclass
class OrganisationSpec:
    name: str
    source: str
    place: Place
    groups: list[BoardSpec] = field(default_factory=list)  # each after its parent
    schemes: list[BoardSpec] = field(default_factory=list)


@dataclass
class AgentSpec:
    name: str
    place: Place
    source: str | None = None  # by default, the name and .asl
    instances: list[str] | None = None
    beliefs: list[Literal] = field(default_factory=list)
    goals: list[Literal] = field(default_factory=list)
    belief_bases: list[ClassUse] = field(default_factory=list)
    verbosity: int | None = None

    @property
    def names(self) -> list[str]:
        return [self.name] if self.instances is None else self.instances

    def multiply(self, number: str, place: Place) -> None:
        if not (number.isdecimal() and len(number) < 10 and int(number) <= MAX_INSTANCES):
            raise place.error(f"an agent has 0 to {MAX_INSTANCES:,} instances, not {number}")
        numbered = [f"{self.name}{index + 1}" for index in range(int(number))]
        self.instances = [self.name] if int(number) == 1 else numbered


@dataclass
class Project:
    folder: Path
    agents: list[AgentSpec] = field(default_factory=list)
    workspaces: list[str] = field(default_factory=list)
    parents: dict[str, tuple[str, Place]] = field(default_factory=dict)  # by workspace
    organisations: list[OrganisationSpec] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)
    artifacts: list[ArtifactSpec] = field(default_factory=list)
    memberships: list[Membership] = field(default_factory=list)
    focuses: list[Focus] = field(default_factory=list)
    search: list[Path] = field(default_factory=list)
    scenario: Scenario | None = None  # its people, if it has any
    refusals: list[InputError] = field(default_factory=list)  # parts that dtom cannot run
    notes: list[InputError] = field(default_factory=list)  # parts that it runs without

    def path_of(self, workspace: str) -> str:
        """From main, through the workspace's parents."""
        path = [workspace]
        while path[0] in self.parents and self.parents[path[0]][0] != "main":
            parent, place = self.parents[path[0]]
            if parent not in self.workspaces:
                raise place.error(f"the project has no workspace {parent}")
            if parent in path:
                raise place.error(f"the workspace {path[0]} cannot be inside itself")
            path.insert(0, parent)
        return "/".join(path)
