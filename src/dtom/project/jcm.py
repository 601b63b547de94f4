"""JaCaMo's project file."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from dtom.logic.terms import DEFAULT_NAMESPACE
from dtom.project import java
from dtom.project.jcm_organisation import OrganisationReader
from dtom.project.scanner import NAME, STRING, Scanner
from dtom.project.spec import AgentSpec, ArtifactSpec, Focus, Membership, Place, Player, Project

_Item = TypeVar("_Item")
_KEY = r"([\w-]+)[ \t]*:(?![:/\\])"
_BLOCK = r"(agent|workspace|organi[sz]ation|institution|artifact|node|uses)[ \t]+(?=\w)"
_END_OF_LIST = rf"{_KEY}|{_BLOCK}|(?:group|scheme)[ \t]+\w+[ \t]*:|debug[ \t]*[\n}}]|}}|\Z"
_DOTTED = rf"{NAME}(?:\.{NAME})*"
_ROLES = {"ag-arch": "architecture", "ag-class": "agent class"}


def read_jcm(file: Path) -> Project:
    project = Project(file.parent)
    _Reader(file, project, set()).read()
    return project


class _Reader:
    def __init__(self, file: Path, project: Project, seen: set[Path]) -> None:
        self.scanner = Scanner(file)
        self.project = project
        self.seen = seen
        seen.add(file.resolve())

    def read(self) -> None:
        scanner = self.scanner
        scanner.expect(r"(?i)mas\b", "'mas' and the project's name")
        scanner.expect(r"\w[\w.-]*", "the project's name")
        while scanner.accept(r"uses\b|,"):
            self._use(scanner.place, scanner.path())
        scanner.symbol("{")
        while not scanner.accept("}"):
            self._part(scanner.place)
        scanner.finish()

    def _use(self, place: Place, name: str) -> None:
        file = place.file.parent / (name if name.endswith(".jcm") else f"{name}.jcm")
        if not file.is_file():
            raise place.error(f"there is no project file {file}")
        if file.resolve() not in self.seen:
            _Reader(file, self.project, self.seen).read()

    def _list(self, item: Callable[[], _Item]) -> list[_Item]:
        """Items, on lines of their own or between commas."""
        items = []
        while not self.scanner.sees(_END_OF_LIST):
            items.append(item())
            self.scanner.accept(rf"@\s*{NAME}")  # a node, which is refused where it is declared
            self.scanner.accept(",")
        return items

    def _part(self, place: Place) -> None:
        scanner, project = self.scanner, self.project
        if scanner.accept(r"agent\b"):
            self._agent(place)
        elif scanner.accept(r"workspace\b"):
            self._workspace()
        elif scanner.accept(r"organi[sz]ation\b"):
            OrganisationReader(scanner, project, self._list).read()
        elif block := scanner.accept(r"institution\b[^{}]*(?={)"):
            scanner.bracketed()
            self._refuse(place, f"remove this {block.strip()}: dtom has no institutions")
        elif scanner.accept(r"(?:asl|java|org)-path\s*:"):
            project.search += [place.file.parent / path for path in self._list(scanner.path)]
        elif scanner.accept(r"class-path\s*:"):
            self._list(scanner.path)
        elif scanner.accept(r"platform\s*:"):
            for use in self._list(scanner.class_use):
                java.refuse(project, use, "platform")
        elif scanner.accept(r"uses\s+package\s*:"):
            self._list(lambda: scanner.expect(rf"{NAME}\s+{STRING}", 'name "package"'))
            self._refuse(place, "Java packages cannot be fetched: copy in their .asl files")
        elif scanner.accept(r"node\b[^\n}]*"):
            self._refuse(place, "remove this node: dtom runs a project in one process")
        else:
            raise scanner.error("'agent', 'workspace', 'organisation', 'asl-path:' or '}'")

    def _refuse(self, place: Place, cause: str) -> None:
        self.project.refusals.append(place.error(cause))

    def _agent(self, place: Place) -> None:
        scanner, agents = self.scanner, self.project.agents
        name = scanner.expect(NAME, "the agent's name")
        agent = next((known for known in agents if known.name == name), None)
        if agent is None:  # a second block of the same name adds to the first
            agents.append(agent := AgentSpec(name, place))
        if scanner.accept(":"):
            agent.source = scanner.path()
        if scanner.accept("{"):
            while not scanner.accept("}"):
                self._agent_entry(agent, scanner.place)

    def _agent_entry(self, agent: AgentSpec, place: Place) -> None:
        scanner, project = self.scanner, self.project
        key = scanner.expect(_KEY, "'beliefs:', 'goals:', 'focus:', another entry or '}'")
        if key in ("beliefs", "goals"):
            getattr(agent, key).extend(self._list(scanner.literal))
        elif key == "instances":
            self._instances(agent, place)
        elif key == "focus":
            for namespace, artifact in self._list(lambda: self._in_namespace(_DOTTED)):
                project.focuses.append(Focus(agent.name, artifact, place, namespace))
        elif key == "join":
            for workspace in self._list(lambda: scanner.expect(_DOTTED, "a workspace")):
                project.memberships.append(Membership(agent.name, workspace, place))
        elif key == "roles":
            project.players += self._list(lambda: self._role(agent.name))
        elif key in _ROLES:
            for use in self._list(scanner.class_use):
                java.refuse(project, use, _ROLES[key])
        elif key == "ag-bb-class":
            java.use_belief_base(project, agent, scanner.class_use())
        else:
            value = scanner.expect(rf"(?:{STRING}|[^\n}}])+", "a value").strip()
            java.set_option(project, agent, key, value, place)

    def _role(self, agent: str) -> Player:
        scanner, place = self.scanner, self.scanner.place
        role = scanner.expect(rf"({NAME})\s+in\b", "a role, 'in' and a group")
        return Player(agent, role, scanner.expect(_DOTTED, "a group"), place)

    def _instances(self, agent: AgentSpec, place: Place) -> None:
        if number := self.scanner.accept(r"-?\d[\w.]*"):
            agent.multiply(number, place)
            self.scanner.accept(",")
        else:
            agent.instances = self._list(lambda: self.scanner.expect(NAME, "a number or names"))

    def _in_namespace(self, pattern: str) -> tuple[str, str]:
        namespace = self.scanner.accept(rf"({NAME})\s*::") or DEFAULT_NAMESPACE
        return namespace, self.scanner.expect(pattern, "a name")

    def _workspace(self) -> None:
        scanner, project = self.scanner, self.project
        workspace = scanner.expect(NAME, "the workspace's name")
        project.workspaces.append(workspace)
        scanner.symbol("{")
        while not scanner.accept("}"):
            place = scanner.place
            if scanner.accept(r"artifact\b"):
                self._artifact(workspace)
            elif scanner.accept(r"agents\s*:"):
                for agent in self._list(lambda: scanner.expect(rf"{NAME}|\*", "an agent")):
                    project.memberships.append(Membership(agent, workspace, place))
            elif scanner.accept(r"parent\s*:"):
                project.parents[workspace] = scanner.expect(NAME, "a workspace"), place
            elif scanner.accept(r"debug\b"):
                project.notes.append(place.error(java.NO_WINDOW))
            elif scanner.accept(r"(?:host|node)\s*:[^\n}]*"):
                self._refuse(place, "remove this host: dtom's workspaces are all local")
            else:
                raise scanner.error("'artifact', 'agents:', 'parent:' or '}'")

    def _artifact(self, workspace: str) -> None:
        scanner, project = self.scanner, self.project
        name = scanner.expect(NAME, "the artifact's name")
        scanner.symbol(":")
        project.artifacts.append(ArtifactSpec(name, workspace, scanner.class_use()))
        if scanner.accept("{"):
            while not scanner.accept("}"):
                place = scanner.place
                scanner.expect(r"focused-by\s*:", "'focused-by:' or '}'")
                for namespace, agent in self._list(lambda: self._in_namespace(rf"{NAME}|\*")):
                    project.focuses.append(Focus(agent, f"{workspace}.{name}", place, namespace))
