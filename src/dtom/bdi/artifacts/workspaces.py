"""Which artifacts there are, where, and who has joined or focuses on what.

Ids are atoms such as `cobj_3`, as in CArtAgO, so they can be sent in messages.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from posixpath import basename, dirname, join, normpath
from typing import TYPE_CHECKING, Any, TypeVar, cast

from dtom.bdi.artifacts.artifact import Artifact, CatchAll
from dtom.bdi.artifacts.commons import Commons
from dtom.bdi.artifacts.operations import OperationFailed, operations_of
from dtom.bdi.artifacts.percepts import forget, perceive
from dtom.bdi.artifacts.properties import SOURCE_PERCEPT
from dtom.bdi.artifacts.tasks import Scheduler
from dtom.bdi.stream import AgentRemoved
from dtom.logic.terms import DEFAULT_NAMESPACE, Literal

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.system import System

MAIN = "/main"
_Kind = TypeVar("_Kind", bound=Artifact)


class Workspace:
    def __init__(self, path: str, identity: Literal) -> None:
        self.path = path
        self.id = identity
        self.artifacts: dict[str, Artifact] = {}
        self.providers: dict[str, dict[Entry, None]] = {}  # by the name of an operation
        self.awaited: dict[str, list[Callable[[Artifact], None]]] = {}
        self.description = (identity, Literal(basename(path)), path)
        self.attendants: dict[Entry, None] = {}  # artifacts that care who leaves

    def see_off(self, agent: str) -> None:
        for entry in list(self.attendants):
            entry.artifact._on_departure(agent)


class Entry:
    """What the workspaces know of one artifact."""

    def __init__(
        self, artifact: Artifact, name: str, kind: str, identity: Literal, workspace: Workspace
    ) -> None:
        self.artifact = artifact
        self.name = name
        self.kind = kind
        self.id = identity
        self.workspace = workspace
        self.operations = operations_of(cast("type", type(artifact)))
        self.maker: Session | None = None

    @property
    def focusing(self) -> Literal:
        """What an agent believes while it observes the artifact."""
        described = (self.id, Literal(self.name), self.kind, *self.workspace.description)
        return Literal("focusing", described, (SOURCE_PERCEPT,))


class Session:
    """One agent's part in the environment."""

    def __init__(self, main: Workspace) -> None:
        self.joined = [main]  # the last is where it makes and looks up artifacts
        self.made: dict[Entry, None] = {}
        self.focused: dict[Entry, None] = {}


class Workspaces:
    """The workspaces of one system."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.commons = Commons(system)
        self.catch_all: CatchAll | None = None
        self.workspaces: dict[str, Workspace] = {}
        self.workspaces_by_id: dict[str, Workspace] = {}
        self.providers: dict[str, dict[Entry, None]] = {}  # of all the workspaces together
        self.by_id: dict[str, Entry] = {}
        self._entries: dict[int, Entry] = {}  # by id(), as an artifact may define equality
        self._sessions: dict[str, Session] = {}
        self._serials = count()
        self.main = self.workspace(MAIN)
        system.stream.listen(self._forget, AgentRemoved)

    def find_class(self, name: str) -> type[Artifact]:
        """For `makeArtifact`. A project knows where to look."""
        raise OperationFailed(f"there is no artifact class {name}")

    def _new_id(self) -> Literal:
        return Literal(f"cobj_{next(self._serials)}")

    def workspace(self, name: str) -> Workspace:
        """The workspace of this path, or of this name under main; made if there is none."""
        path = MAIN if name == "main" else normpath(join(MAIN, name))
        if path not in self.workspaces:
            if dirname(path).startswith(MAIN):
                self.workspace(dirname(path))
            made = Workspace(path, self._new_id())
            self.workspaces[path] = self.workspaces_by_id[made.id.functor] = made
        return self.workspaces[path]

    def session(self, agent: Agent) -> Session:
        if agent.name not in self._sessions:
            self._sessions[agent.name] = Session(self.main)
        return self._sessions[agent.name]

    def entry(self, artifact: Artifact) -> Entry:
        return self._entries[id(artifact)]

    def has(self, artifact: Artifact) -> bool:
        return id(artifact) in self._entries

    def make(
        self, name: str, kind: type[_Kind], /, *args: Any, workspace: str = "main", **kwargs: Any
    ) -> _Kind:
        return self.make_in(self.workspace(workspace), name, kind, kind.__name__, args, kwargs)

    def make_in(
        self,
        home: Workspace,
        name: str,
        kind: type[_Kind],
        class_name: str,
        args: Sequence[Any],
        kwargs: Mapping[str, Any] | None = None,
    ) -> _Kind:
        if name in home.artifacts:
            reason = Literal("makeArtifactFailure", ("artifact_already_present", name))
            raise OperationFailed(f"{home.path} already has an artifact called {name}", reason)
        if issubclass(kind, CatchAll) and self.catch_all:
            raise OperationFailed(f"there already is an environment, {self.catch_all.name}")
        artifact = kind.__new__(kind)
        entry = Entry(artifact, name, class_name, self._new_id(), home)
        self._attach(entry)
        with artifact._scheduler.constructing():
            artifact._construct(args, kwargs or {})
        if isinstance(artifact, CatchAll):
            self.catch_all = artifact
        home.artifacts[name] = artifact
        self.by_id[entry.id.functor] = self._entries[id(artifact)] = entry
        for operation in entry.operations:
            home.providers.setdefault(operation, {})[entry] = None
            self.providers.setdefault(operation, {})[entry] = None
        if kind._on_departure is not Artifact._on_departure:
            home.attendants[entry] = None
        for notify in home.awaited.pop(name, ()):
            notify(artifact)
        return artifact

    def _attach(self, entry: Entry) -> None:
        artifact = entry.artifact
        artifact.name, artifact.system = entry.name, self.system
        origin = (
            Literal("artifact_id", (entry.id,)),
            Literal("artifact_name", (Literal(entry.name),)),
            Literal("workspace", (entry.workspace.path, entry.workspace.id)),
        )
        artifact._observable = artifact._new_observable(origin)
        artifact._scheduler = Scheduler(self.system, artifact._observable, entry.id.functor)

    def credit(self, agent: Agent, artifact: Artifact) -> None:
        """The agent made it, so its actions go there before they go to others."""
        entry = self.entry(artifact)
        entry.maker = self.session(agent)
        entry.maker.made[entry] = None

    def dispose(self, artifact: Artifact) -> None:
        entry = self.entry(artifact)
        for agent, _ in list(artifact._observable.observers.values()):
            self.stop_focus(agent, artifact)
        artifact._scheduler.close()
        del self._entries[id(artifact)], self.by_id[entry.id.functor]
        del entry.workspace.artifacts[entry.name]
        entry.workspace.attendants.pop(entry, None)
        for operation in entry.operations:
            del entry.workspace.providers[operation][entry], self.providers[operation][entry]
        if entry.maker is not None:
            del entry.maker.made[entry]
        if artifact is self.catch_all:
            self.catch_all = None
        artifact.on_dispose()

    def focus(self, agent: Agent, artifact: Artifact, namespace: str = DEFAULT_NAMESPACE) -> None:
        entry, session = self.entry(artifact), self.session(agent)
        if entry not in session.focused:
            session.focused[entry] = None
            perceive(agent, entry.focusing)
        artifact._observable.show_to(agent, namespace)

    def stop_focus(self, agent: Agent, artifact: Artifact, namespace: str | None = None) -> None:
        """Stop observing in one namespace, or in all."""
        entry, observers = self.entry(artifact), artifact._observable.observers
        if agent.name not in observers:
            return
        for each in list(observers[agent.name][1]):
            if namespace in (None, each):
                artifact._observable.hide_from(agent, each)
        if agent.name not in observers:
            del self.session(agent).focused[entry]
            forget(agent, entry.focusing)

    def join(self, agent: Agent, workspace: Workspace) -> None:
        joined = self.session(agent).joined
        if workspace in joined:
            joined.remove(workspace)
        else:
            perceive(agent, _membership(workspace))
        joined.append(workspace)

    def quit(self, agent: Agent, workspace: Workspace) -> None:
        session = self.session(agent)
        if workspace is self.main or workspace not in session.joined:
            raise OperationFailed(f"{agent.name} cannot quit {workspace.path}")
        for entry in [entry for entry in session.focused if entry.workspace is workspace]:
            self.stop_focus(agent, entry.artifact)
        session.joined.remove(workspace)
        forget(agent, _membership(workspace))
        workspace.see_off(agent.name)

    def end_run(self) -> None:
        if self.catch_all:
            self.catch_all._end()

    def _forget(self, removed: AgentRemoved) -> None:
        session = self._sessions.pop(removed.agent, None)
        for entry in session.focused if session else ():
            entry.artifact._observable.drop(removed.agent)
        for workspace in session.joined if session else ():
            workspace.see_off(removed.agent)


def _membership(workspace: Workspace) -> Literal:
    return Literal("joinedWsp", workspace.description, (SOURCE_PERCEPT,))
