"""The class that the author of a Jason environment extends."""

from __future__ import annotations

from collections.abc import Coroutine, Iterable, Mapping, Sequence
from functools import lru_cache, partial
from inspect import iscoroutine
from random import Random
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from dtom.bdi.artifacts.artifact import CatchAll
from dtom.bdi.artifacts.routing import as_action_error
from dtom.bdi.artifacts.tasks import Task
from dtom.bdi.stream import AgentAdded, AgentRemoved
from dtom.bdi.values import to_term
from dtom.environments.perception import Perception
from dtom.logic import Literal, Term, is_ground, parse_literal, rename, show, text_of
from dtom.logic.substitution import with_plain_names
from dtom.logic.unify import unifiable

if TYPE_CHECKING:
    from dtom.bdi import Agent
    from dtom.bdi.intentions import Suspension

Percept: TypeAlias = Literal | str
Outcome: TypeAlias = bool | Coroutine[Any, Any, bool | None] | None


class Environment(CatchAll):
    """Every agent perceives it, and it is given the actions that no artifact takes.

    Override `init` and `execute_action`. A percept is a `Literal` or its text. The methods on
    percepts are about all agents, or about the one whose name is given first.
    """

    random: Random
    """The run's own, which `--seed` sets."""

    def _new_observable(self, origin: tuple[Term, ...]) -> Perception:
        self._perception = Perception(origin, self.system, self._percepts_of)
        return self._perception

    def _construct(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        self.random = self.system.random
        self._percepts: dict[str | None, dict[Literal, None]] = {None: {}}
        self._is_running = True
        self._computes_percepts = type(self).get_percepts is not Environment.get_percepts
        self._perception.holding = True
        super()._construct((), kwargs)
        self.init([text_of(to_term(each)) for each in args])
        self._perception.mark()
        self._perception.holding = False
        self._perception.publish()
        self._stop_listening = self.system.stream.listen(self._admit, AgentAdded, AgentRemoved)

    def init(self, args: list[str]) -> None:
        """Override this. It is given the arguments in the project file, as strings."""

    def execute_action(self, agent: str, action: Literal) -> Outcome:
        """Override this, with `def` or `async def`. False fails the action."""
        self.log(f"The action {show(action)} done by {agent} is not implemented.")
        return False

    def stop(self) -> None:
        """Override this to do something when the run has ended."""

    def is_running(self) -> bool:
        return self._is_running

    def log(self, text: object) -> None:
        """Print a line under the name of the class."""
        self.system.output(type(self).__name__, str(text))

    def get_agents_names(self) -> list[str]:
        return list(self.system.agents)

    def stop_mas(self, status: int = 0) -> None:
        self.system.stop(status)

    def add_percept(self, *percepts: Percept) -> None:
        agent, added = _divided(percepts)
        held = self._percepts.setdefault(agent, {})
        for percept in added:
            if agent is None or percept not in held:
                held[percept] = None
                self._perception.mark(agent)

    def remove_percept(self, *percept: Percept) -> bool:
        agent, (removed,) = _divided(percept)
        self._perception.mark(agent)
        return self._percepts.get(agent, {}).pop(removed, False) is None

    def remove_percepts_by_unif(self, *pattern: Percept) -> int:
        """Gives how many unified with the pattern."""
        agent, (wanted,) = _divided(pattern)
        held = self._percepts.get(agent, {})
        found = [it for it in held if it.functor == wanted.functor and unifiable(it, wanted)]
        for percept in found:
            del held[percept]
            self._perception.mark(agent)
        return len(found)

    def contains_percept(self, *percept: Percept) -> bool:
        agent, (wanted,) = _divided(percept)
        return wanted in self._percepts.get(agent, ())

    def clear_percepts(self, agent: str | None = None) -> None:
        """With no name, those for all agents; each agent keeps its own."""
        if self._percepts.get(agent):
            self._percepts[agent].clear()
            self._perception.mark(agent)

    def clear_all_percepts(self) -> None:
        for agent in self._percepts:
            self.clear_percepts(agent)

    def consult_percepts(self, agent: str) -> list[Literal]:
        return [*self._percepts[None], *self._percepts.get(agent, ())]

    def get_percepts(self, agent: str) -> Iterable[Percept] | None:
        """Override this to work an agent's percepts out after each action. None is no change."""
        return self.consult_percepts(agent)

    def inform_ags_environment_changed(self, *agents: str) -> None:
        """Have the agents perceive as soon as this code ends or waits."""
        self._perception.hurry()
        self._ask_again(*agents)

    async def sleep(self, seconds: float) -> None:
        if self.caller:
            self._perception.linger()
        await super().sleep(seconds)

    def _ask_again(self, *agents: str) -> None:
        if self._computes_percepts:
            for agent in agents or (None,):
                self._perception.mark(agent)

    def _percepts_of(self, agent: str) -> list[Literal] | None:
        if not self._computes_percepts:
            return self.consult_percepts(agent)
        try:
            percepts = self.get_percepts(agent)
            return None if percepts is None else [_as_percept(each) for each in percepts]
        except Exception as error:
            self._report(error)
            return None

    def _admit(self, event: AgentAdded | AgentRemoved) -> None:
        if type(event) is AgentRemoved:
            self._perception.forget(event.agent)
        else:
            self._perception.update(self.system.agents[event.agent])

    def _take(self, agent: Agent, action: Literal) -> Any:
        waiting = agent.suspend(Literal("action", (action,)))
        # Jason's variables are equal by name, so `action == parse_literal("get(X)")` can hold.
        work = self._act(agent.name, cast("Literal", with_plain_names(action)), waiting)
        task = Task(self._scheduler, work, agent.name, _ignore, partial(fail, waiting))
        task.start_after_this_round()
        return waiting

    async def _act(self, agent: str, action: Literal, waiting: Suspension) -> None:
        finish(waiting, await self._execute(agent, action))

    async def _execute(self, agent: str, action: Literal) -> bool:
        outcome = self.execute_action(agent, action)
        succeeded = await outcome if iscoroutine(outcome) else outcome
        self._ask_again()
        return succeeded is None or bool(succeeded)

    def _end(self) -> None:
        if self._is_running:
            self._is_running = False
            try:
                self.stop()
            except Exception as error:
                self._report(error)

    def on_dispose(self) -> None:
        self._stop_listening()
        self._end()


def _ignore(result: object) -> None:
    return


def finish(waiting: Suspension, succeeded: bool) -> None:
    if succeeded:
        waiting.resume()
    else:
        waiting.fail("")


def fail(waiting: Suspension, error: Exception) -> None:
    failure = as_action_error(error)
    waiting.fail(str(failure), failure.error, failure.annots)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Literal:
    return _checked(parse_literal(text))


def _checked(literal: Literal) -> Literal:
    literal = rename(literal)
    literal.known_ground = is_ground(literal)
    return literal


def _as_percept(percept: object) -> Literal:
    if isinstance(percept, str):
        return _parsed(percept)
    if type(percept) is Literal and percept.known_ground:
        return percept
    if isinstance(term := to_term(percept), Literal):
        return _checked(term)
    raise TypeError(f"a percept is a Literal or its text, not {percept!r}")


def _divided(arguments: tuple[Percept, ...]) -> tuple[str | None, list[Literal]]:
    """Of two or more, a first that is a string with no brackets is an agent's name."""
    if len(arguments) > 1 and isinstance(first := arguments[0], str) and "(" not in first:
        return first, [_as_percept(each) for each in arguments[1:]]
    return None, [_as_percept(each) for each in arguments]
