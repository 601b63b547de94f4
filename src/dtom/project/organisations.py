"""Sets up the organisations that a project file declares."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from dtom.bdi import Agent, System
from dtom.bdi.artifacts import OperationFailed, environment
from dtom.org.boards import GroupBoard, OrgBoard
from dtom.org.boards.board import find_file
from dtom.org.boards.organisation import JAVA_PACKAGE
from dtom.org.reading import read_specification
from dtom.org.vocabulary import hint
from dtom.project.spec import BoardSpec, OrganisationSpec, Place, Player, Project

_TRIES = 5
_SECONDS_BETWEEN_TRIES = 0.2


@contextmanager
def _blaming(place: Place) -> Iterator[None]:
    try:
        yield
    except OperationFailed as error:
        reason = "" if error.reason is None else f": {error.reason}"
        raise place.error(f"{error}{reason}") from None


class Organisations:
    def __init__(self, system: System, project: Project) -> None:
        self._system = system
        self._project = project
        self._workspaces = environment(system)
        self._groups: dict[str, dict[str, tuple[OrgBoard, GroupBoard]]] = {}  # then by organisation
        for spec in project.organisations:
            self._make(spec)

    def _make(self, spec: OrganisationSpec) -> None:
        file = find_file(spec.source, [spec.place.file.parent, *self._system.search, Path()])
        if file is None:
            where = "beside the project file, in src/org or in an org-path"
            raise spec.place.error(f"there is no file {spec.source} {where}")
        home, whole = self._workspaces.workspace(spec.name), read_specification(file)
        self._project.notes += whole.slips
        with _blaming(spec.place):
            board = self._workspaces.make_in(
                home, spec.name, OrgBoard, f"{JAVA_PACKAGE}.OrgBoard", [whole]
            )
        self._say(f"OrgBoard {spec.name} created.")
        for scheme in spec.schemes:
            with _blaming(scheme.place):
                board.make_scheme(scheme.name, scheme.kind).owner = scheme.owner
            self._say(f"scheme created: {scheme.name}: {scheme.kind} using artifact SchemeBoard")
        groups = [self._make_group(board, group) for group in spec.groups]
        schemes = [scheme.name for scheme in spec.schemes]
        for made, group in reversed(list(zip(groups, spec.groups, strict=True))):
            for place, name in group.schemes:
                if name not in schemes:
                    cause = f"{spec.name} declares no scheme {name}{hint(name, schemes)}"
                    self._project.notes.append(place.error(cause))
                if name in schemes or not made.group.is_well_formed:
                    made.add_scheme_when_formed(name)

    def _make_group(self, board: OrgBoard, spec: BoardSpec) -> GroupBoard:
        with _blaming(spec.place):
            group = board.make_group(spec.name, spec.kind)
            self._say(
                f"group created: {spec.name}: {spec.kind} using artifact {JAVA_PACKAGE}.GroupBoard"
            )
            if spec.parent:
                group.set_parent(spec.parent)
        group.owner = spec.owner
        self._groups.setdefault(spec.name, {})[board.name] = board, group
        return group

    def _say(self, text: str) -> None:
        self._system.output("Moise", text)

    def cast(self, agents: Mapping[str, list[Agent]]) -> None:
        """All the players observe their groups before any adopts a role."""
        parts = []
        for player in self._project.players:
            board, group = self._group_of(player)
            if player.agent not in agents:  # JaCaMo too runs on without it
                cause = f"the project has no agent {player.agent}{hint(player.agent, agents)}"
                self._project.notes.append(player.place.error(cause))
            for agent in agents.get(player.agent, ()):
                self._workspaces.join(agent, board.home)
                self._workspaces.focus(agent, group)
                self._workspaces.focus(agent, board)
                parts.append((agent, group, player))
        for agent, group, player in parts:
            self._adopt(agent, group, player, _TRIES)

    def _group_of(self, player: Player) -> tuple[OrgBoard, GroupBoard]:
        organisation, _, name = player.group.rpartition(".")
        namesakes = self._groups.get(name, {})
        found = [boards for owner, boards in namesakes.items() if organisation in ("", owner)]
        if len(found) > 1:
            raise player.place.error(
                f"several organisations have a {name}: write organisation.{name}"
            )
        if not found:
            advice = "" if namesakes else hint(name, self._groups)
            raise player.place.error(f"the project has no group {player.group}{advice}")
        return found[0]

    def _adopt(self, agent: Agent, group: GroupBoard, player: Player, tries: int) -> None:
        system = self._system
        if not (agent.alive and self._workspaces.has(group)):
            return
        if not tries:
            role = f"role({Path(group.home.path).name},{group.name},{player.role})"
            return agent.print(f"Error with initial role {role}")
        try:
            group.adopt(agent.name, player.role)
        except OperationFailed as error:
            if tries == _TRIES:
                cause = f"{agent.name} cannot play {player.role} in {group.name}: {error.reason}"
                self._project.notes.append(player.place.error(cause))
            again = partial(self._adopt, agent, group, player, tries - 1)
            system.call_at(system.now + _SECONDS_BETWEEN_TRIES, again)
