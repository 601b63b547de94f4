"""Takes an agent's action to the artifact that has the operation, and the outcome back."""

from __future__ import annotations

from collections.abc import Iterator
from inspect import iscoroutine
from typing import TYPE_CHECKING, Any

from dtom.bdi.artifacts.artifact import Artifact, describe_error
from dtom.bdi.artifacts.builtin import ALIASES, Request
from dtom.bdi.artifacts.operations import Operation, OperationFailed, operations_of
from dtom.bdi.artifacts.tasks import Task
from dtom.bdi.artifacts.tuple_space import TupleSpace
from dtom.bdi.artifacts.workspaces import Entry, Workspaces
from dtom.bdi.registry import ActionError
from dtom.bdi.values import results_for, to_term
from dtom.logic.terms import DEFAULT_NAMESPACE, Literal

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.system import System

# A Jason environment may have actions of these names, which mean nothing without artifacts.
_COMMON_WORDS = frozenset(("focus", "print", "println"))


class Router(Workspaces):
    """Give this class, or a subclass, to a system as its `environment`."""

    def __call__(self, agent: Agent, action: Literal) -> Any:
        try:
            if self.catch_all and self._is_for_catch_all(action.functor):
                return self.catch_all._take(agent, action)
            request = Request(self, agent, action)
            name = action.functor
            builtin = operations_of(Request).get(ALIASES.get(name, name))
            entry = _provider(request, must_exist=builtin is None)
            if entry is not None:
                return _perform(request, entry.artifact, entry.operations[name])
            assert builtin is not None
            inputs, outputs = builtin.parameters.divide(name, action.args)
            result = getattr(request, builtin.method)(*inputs)
            if name == "focusWhenAvailable":
                return result
            return agent.unify(outputs, results_for(name, outputs, result))
        except Exception as error:
            raise as_action_error(error) from error

    def _is_for_catch_all(self, name: str) -> bool:
        if ALIASES.get(name, name) in operations_of(Request):
            return name in _COMMON_WORDS and len(self.by_id) == 1
        return not self.providers.get(name)


def environment(system: System) -> Workspaces:
    assert isinstance(system.environment, Workspaces), "this system was made without workspaces"
    return system.environment


def _provider(request: Request, must_exist: bool) -> Entry | None:
    name = request.action.functor
    named = request.annotation("artifact_id", "aid", "artifact_name", "art")
    if named is not None:
        entry = request.find_artifact(named)
        if name not in entry.operations:
            raise OperationFailed(f"the artifact {entry.name} has no operation {name}")
        return entry
    for entry in _candidates(request):
        if name in entry.operations:
            return entry
    if name in operations_of(TupleSpace):
        return request.find_artifact("blackboard")
    if not must_exist:
        return None
    raise OperationFailed(f"no artifact has an operation {name}")


def _candidates(request: Request) -> Iterator[Entry]:
    """Those seen in the action's namespace, those the agent made, those it observes, then any."""
    session, action = request.session, request.action
    providers = request.environment.providers.get(action.functor, {})
    if len(providers) < 2:  # no need to search among all that the agent has made or observes
        yield from (entry for entry in providers if entry.workspace in request.places)
        if not providers:
            return
    if action.namespace != DEFAULT_NAMESPACE:
        for entry in session.focused:
            if action.namespace in entry.artifact._observable.observers[request.agent.name][1]:
                yield entry
    anywhere = request.annotation("wid", "wsp") is None
    for own in (session.made, session.focused):
        yield from (entry for entry in own if anywhere or entry.workspace in request.places)
    for workspace in request.places:
        yield from workspace.providers.get(action.functor, ())


async def carry_out(artifact: Artifact, operation: Operation, inputs: list[Any]) -> Any:
    if (guard := operation.guard) is not None:
        await Artifact.until(artifact, lambda: guard(artifact, *inputs))
    result = getattr(artifact, operation.method)(*inputs)
    return await result if iscoroutine(result) else result


def _perform(request: Request, artifact: Artifact, operation: Operation) -> Any:
    inputs, outputs = operation.parameters.divide(operation.name, request.action.args)
    waiting = request.agent.suspend(Literal("action", (request.action,)))

    def succeed(result: Any) -> None:
        if result is False and not outputs:  # as from an action of Jason's environments
            raise OperationFailed(f"{operation.name} returned False")
        waiting.resume(outputs, results_for(operation.name, outputs, result))

    def fail(error: Exception) -> None:
        failure = as_action_error(error)
        waiting.fail(str(failure), error=failure.error, annots=failure.annots)

    task = Task(
        artifact._scheduler,
        carry_out(artifact, operation, inputs),
        request.agent.name,
        succeed,
        fail,
    )
    waiting.on_cancel = task.withdraw
    if artifact._acts_in_rounds:
        task.start_after_this_round()
    else:
        task.start()
    return waiting


def as_action_error(error: Exception) -> ActionError:
    if isinstance(error, ActionError):
        return ActionError(str(error), error="action_failed")
    if not isinstance(error, OperationFailed):
        return ActionError(describe_error(error), error="action_failed")
    reasons = () if error.reason is None else (to_term(error.reason),)
    annots = tuple(Literal("env_failure_reason", (reason,)) for reason in reasons)
    return ActionError(str(error), error="action_failed", annots=annots)
