"""The operations that every agent has: on workspaces, on artifacts as wholes, and the console's."""

from __future__ import annotations

from posixpath import basename, join, normpath, split
from typing import TYPE_CHECKING, Any

from dtom.bdi.artifacts.artifact import Artifact
from dtom.bdi.artifacts.operations import OperationFailed, operation
from dtom.bdi.artifacts.tools import TOOLS
from dtom.bdi.artifacts.tuple_space import TupleSpace
from dtom.bdi.artifacts.workspaces import MAIN, Entry, Workspace, Workspaces
from dtom.logic import text_of
from dtom.logic.terms import DEFAULT_NAMESPACE, Literal, Term, Var

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


class Request:
    """One action of one agent, and the place that its annotations point to."""

    def __init__(self, environment: Workspaces, agent: Agent, action: Literal) -> None:
        self.environment = environment
        self.agent = agent
        self.action = action
        self.session = environment.session(agent)
        self.places = self.session.joined[::-1]
        if (workspace := self.annotation("wid", "wsp")) is not None:
            self.places = [self.find_workspace(workspace)]

    def annotation(self, *functors: str) -> str | None:
        for annot in self.action.annots:
            if isinstance(annot, Literal) and annot.functor in functors and annot.args:
                value = annot.args[0]
                if isinstance(value, Var):  # JaCaMo ignores it, and programs rely on that
                    continue
                return value.functor if isinstance(value, Literal) else text_of(value)
        return None

    def find_workspace(self, reference: str) -> Workspace:
        known = self.environment.workspaces
        if reference in self.environment.workspaces_by_id:
            return self.environment.workspaces_by_id[reference]
        for base in (self.places[0].path, MAIN, "/"):
            if (path := normpath(join(base, reference))) in known:
                return known[path]
        namesakes = [it for it in known.values() if basename(it.path) == reference]
        if len(namesakes) == 1:  # one that a project file put under a parent
            return namesakes[0]
        raise OperationFailed(f"there is no workspace {reference}")

    def find_artifact(self, reference: str) -> Entry:
        """The artifact with this id, path or name."""
        if reference in self.environment.by_id:
            return self.environment.by_id[reference]
        folder, name = split(str(reference))
        places = [self.find_workspace(folder)] if folder else self.places
        for workspace in places:
            if name in workspace.artifacts:
                return self.environment.entry(workspace.artifacts[name])
        if name == "blackboard":
            made = self.environment.make(name, TupleSpace, workspace=places[0].path)
            return self.environment.entry(made)
        raise OperationFailed(f"there is no artifact {reference} in {places[0].path}")

    @operation(name="makeArtifact")
    def make(self, name: str, kind: str, arguments: Any = ()) -> Literal:
        if not isinstance(arguments, list | tuple):
            raise OperationFailed("makeArtifact takes a name, a class and a list of arguments")
        folder, name = split(str(name))
        home = self.find_workspace(folder) if folder else self.places[0]
        found = TOOLS.get(kind) or self.environment.find_class(kind)
        made = self.environment.make_in(home, name, found, kind, arguments)
        self.environment.credit(self.agent, made)
        return self.environment.entry(made).id

    @operation(name="lookupArtifact")
    def lookup(self, name: str) -> Literal:
        return self.find_artifact(name).id

    @operation(name="lookupArtifactByType")
    def lookup_by_type(self, kind: str) -> Literal:
        for entry in self.environment.by_id.values():
            if entry.kind == kind and entry.workspace in self.places:
                return entry.id
        raise OperationFailed(f"there is no artifact of the class {kind}")

    @operation(name="getCurrentArtifacts")
    def list_artifacts(self) -> list[str]:
        return list(self.places[0].artifacts)

    @operation(name="disposeArtifact")
    def dispose(self, artifact: str) -> None:
        self.environment.dispose(self.find_artifact(artifact).artifact)

    @operation(name="linkArtifacts")
    def link(self, source: str, port: str, target: str) -> None:
        ports = self.find_artifact(source).artifact._ports
        ports.setdefault(port, []).append(self.find_artifact(target).artifact)

    @operation
    def focus(self, artifact: str) -> None:
        found = self.find_artifact(artifact).artifact
        self.environment.focus(self.agent, found, self.action.namespace)

    @operation(name="focusWhenAvailable")
    def focus_when_available(self, name: str) -> object:
        if any(name in workspace.artifacts for workspace in self.places):
            self.focus(name)
            return None
        waiting = self.agent.suspend(Literal("action", (self.action,)))

        def arrive(artifact: Artifact) -> None:
            if waiting.active:
                self.environment.focus(self.agent, artifact, self.action.namespace)
                waiting.resume()

        self.places[0].awaited.setdefault(name, []).append(arrive)
        return waiting

    @operation(name="stopFocus")
    def stop_focus(self, artifact: str) -> None:
        namespace = None if self.action.namespace == DEFAULT_NAMESPACE else self.action.namespace
        self.environment.stop_focus(self.agent, self.find_artifact(artifact).artifact, namespace)

    @operation(name="createWorkspace")
    def create_workspace(self, name: str) -> None:
        path = normpath(join(self.places[0].path, name))
        if path in self.environment.workspaces:
            raise OperationFailed(f"there is a workspace {path} already")
        self.environment.workspace(path)

    @operation(name="joinWorkspace")
    def join_workspace(self, name: str) -> Literal:
        workspace = self.find_workspace(name)
        self.environment.join(self.agent, workspace)
        return workspace.id

    @operation(name="quitWorkspace")
    def quit_workspace(self, name: str = ".") -> None:
        self.environment.quit(self.agent, self.find_workspace(name))

    @operation
    def println(self, *parts: Term) -> list[Term] | Term:
        self.agent.print("".join(map(self._text_of, parts)))
        unbound = [part for part in parts if isinstance(part, Var)]
        return unbound[0] if len(unbound) == 1 else list(unbound)

    def _text_of(self, part: Term) -> str:
        """CArtAgO's console shows an artifact by its name, where `.print` shows its id."""
        entry = self.environment.by_id.get(part.functor) if isinstance(part, Literal) else None
        return entry.name if entry else text_of(part)


ALIASES = dict.fromkeys(("print", "printWithAgName", "printlnWithAgName"), "println")
