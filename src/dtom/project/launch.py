"""Puts a project's workspaces, artifacts and agents into a system."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from dtom.bdi import Agent, Program, System
from dtom.bdi.artifacts import Artifact, OperationFailed
from dtom.bdi.artifacts.artifact import describe_error
from dtom.bdi.registry import JASON_LIBRARY, ActionError
from dtom.bdi.values import to_python
from dtom.errors import InputError
from dtom.project import classes
from dtom.project.belief_bases import BeliefFiles
from dtom.project.programs import shared_program
from dtom.project.python_actions import add_action
from dtom.project.spec import EVERYONE, AgentSpec, ArtifactSpec, Place, Project
from dtom.project.workspaces import ProjectWorkspaces

LIBRARY = Path(__file__).with_name("library")
_AGENT_FOLDERS = (".", "agents", "src/agt", "src/agt/inc", "src/asl")
_PYTHON_FOLDERS = (".", "artifacts", "src/env", "src/agt", "src/java", "src")


class Launcher:
    """Knows where a system's AgentSpeak and Python files are."""

    def __init__(self, system: System) -> None:
        self.system = system
        assert isinstance(system.environment, ProjectWorkspaces), "use new_system"
        self.environment = system.environment
        self.belief_files = BeliefFiles()
        self._programs: dict[Path, Program] = {}
        system.search = [LIBRARY]
        system.actions.on_missing.append(self._load_action)

    def look_in(self, root: Path, more: Iterable[Path] = ()) -> None:
        more = list(more)
        folders = [*more, *(root / name for name in _AGENT_FOLDERS)]
        self.system.search = _existing([*self.system.search[:-1], *folders, LIBRARY])
        folders = [*(root / name for name in _PYTHON_FOLDERS), *more]
        self.environment.python_folders = _existing([*self.environment.python_folders, *folders])

    def program(self, source: str | Path, place: Place | None = None) -> Program:
        names = [source] if Path(source).suffix else [source, f"{source}.asl"]
        beside = [] if place is None else [place.file.parent]
        for file in (folder / name for name in names for folder in [*beside, *self.system.search]):
            if file.is_file():
                if file not in self._programs:
                    self._programs[file] = shared_program(file, self.system.search)
                return self._programs[file]
        folders = ", ".join(map(str, self.system.search[:-1]))
        raise InputError(f"there is no file {source} in {folders}", *(place or ()))

    def look_for(self, project: Project) -> None:
        # Jason reads paths from the folder it is started in, which need not be the project's.
        self.look_in(project.folder, project.search)
        self.look_in(Path(), [_from_here(path, project.folder) for path in project.search])

    def launch(self, project: Project) -> None:
        refusals = list(project.refusals)
        kinds = [self._class_of(artifact, refusals) for artifact in project.artifacts]
        if refusals:
            first, *others = sorted(refusals, key=lambda error: (str(error.file), error.line or 0))
            lines = [first.cause, *(f"dtom: {other}" for other in others)]
            raise InputError("\n".join(lines), first.file, first.line)
        agents = self._add_agents(project)
        for workspace in project.workspaces:
            self.environment.workspace(project.path_of(workspace))
        for artifact, kind in zip(project.artifacts, kinds, strict=True):
            self._make(artifact, kind, project.path_of(artifact.workspace))
        if not (project.organisations or project.players):
            return self._connect(project, agents)
        from dtom.project.organisations import Organisations  # the others start sooner

        organisations = Organisations(self.system, project)
        self._connect(project, agents)
        organisations.cast(agents)

    def stuck_schemes(self, is_idle: bool = True) -> list[str]:
        """Why each scheme that has not finished is stuck."""
        if not self.environment.commons.is_used:
            return []
        from dtom.org.overview import stuck_schemes

        return list(stuck_schemes(self.system, is_idle))

    def _class_of(self, artifact: ArtifactSpec, refusals: list[InputError]) -> type[Artifact]:
        try:
            return classes.find_class(
                artifact.kind.name, self.environment.python_folders, artifact.base
            )
        except InputError as error:
            refusals.append(error if error.file else artifact.kind.place.error(error.cause))
            return Artifact

    def _make(self, artifact: ArtifactSpec, kind: type[Artifact], workspace: str) -> None:
        home, use = self.environment.workspace(workspace), artifact.kind
        try:
            self.environment.make_in(home, artifact.name, kind, use.name, to_python(use.arguments))
        except OperationFailed as error:
            raise use.place.error(str(error)) from error
        except Exception as error:
            raise use.place.error(f"{use.name} cannot be made: {describe_error(error)}") from error

    def _add_agents(self, project: Project) -> dict[str, list[Agent]]:
        """The agents that each name in the file stands for."""
        here = self.system.agents
        people = project.scenario.roster if project.scenario else ()
        agents = {name: [here[name]] if name in here else [] for name in people}
        agents[EVERYONE] = [here[name] for name in people if name in here]
        for spec in project.agents:
            program = self.program(spec.source or f"{spec.name}.asl", spec.place)
            made = [self._add_agent(name, spec, program) for name in spec.names]
            agents[EVERYONE] += made
            agents |= {agent.name: [agent] for agent in made} | {spec.name: made}
        return agents

    def _add_agent(self, name: str, spec: AgentSpec, program: Program) -> Agent:
        if name in self.system.agents:
            raise spec.place.error(f"there is already an agent called {name}")
        agent = self.system.add_agent(name, program, spec.beliefs, spec.goals, program_last=True)
        if spec.verbosity is not None:
            agent.verbose = spec.verbosity >= 2
        for use in spec.belief_bases:
            self.belief_files.apply(agent, use)
        return agent

    def _connect(self, project: Project, agents: dict[str, list[Agent]]) -> None:
        def named(name: str, place: Place) -> list[Agent]:
            if name not in agents:
                raise place.error(f"the project has no agent {name}")
            return agents[name]

        declared = {"main", *project.workspaces, *(it.name for it in project.organisations)}
        for name, workspace, place in project.memberships:
            if workspace not in declared:
                raise place.error(f"the project has no workspace {workspace}")
            for agent in named(name, place):
                self.environment.join(agent, self.environment.workspace(project.path_of(workspace)))
        for name, reference, place, namespace in project.focuses:
            artifact = self._artifact(reference, place)
            if artifact is self.environment.catch_all:  # every agent perceives it anyway
                continue
            home = self.environment.entry(artifact).workspace
            for agent in named(name, place):
                if home is not self.environment.main:
                    self.environment.join(agent, home)
                self.environment.focus(agent, artifact, namespace)

    def _artifact(self, reference: str, place: Place) -> Artifact:
        found = [
            entry.artifact
            for entry in self.environment.by_id.values()
            if reference in (entry.name, f"{Path(entry.workspace.path).name}.{entry.name}")
        ]
        if len(found) > 1:
            raise place.error(f"several workspaces have a {reference}: write workspace.{reference}")
        if not found:
            raise place.error(f"the project has no artifact {reference}")
        return found[0]

    def _load_action(self, name: str) -> None:
        """Asked of every dotted name, even one that is only an atom and is never called."""
        if name.startswith((".", "tom.", "math.", JASON_LIBRARY)) or "." not in name:
            return
        if name in ("test.goals", "test.check"):  # a file of tests, run as a program
            from dtom.project.tester import Tester

            Tester(self.system, live=True)
        if name in self.system.actions:
            return
        try:
            add_action(
                self.system, name, classes.find_function(name, self.environment.python_folders)
            )
        except InputError as error:
            refuse = partial(self._refuse_action, name, error)
            self.system.actions.action(name)(refuse)
            if self._is_meant_as_function(name):
                self.system.actions.function(name)(refuse)

    def _is_meant_as_function(self, name: str) -> bool:
        java = name.replace(".", "/") + ".java"
        return any(
            name in program.clauses.declared_functions for program in self._programs.values()
        ) or any((folder / java).is_file() for folder in self.environment.python_folders)

    def _refuse_action(self, name: str, error: InputError, *arguments: object) -> None:
        self.environment.report_missing(error)
        raise ActionError(f"the action {name} cannot be loaded")


def _existing(folders: Iterable[Path]) -> list[Path]:
    distinct: dict[Path, Path] = {}
    for folder in filter(Path.is_dir, folders):
        distinct.setdefault(folder.resolve(), folder)
    return list(distinct.values())


def _from_here(path: Path, root: Path) -> Path:
    return path.relative_to(root) if path.is_relative_to(root) else path
