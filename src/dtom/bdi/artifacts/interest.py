"""Which agents could react to an event, judged by the names in their plans' triggers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from dtom.logic.terms import Expr, Literal, Term, Var

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.intentions import EventKey
    from dtom.bdi.plans import LibraryPlan

_Path: TypeAlias = tuple[int, ...]  # to an argument, or to an argument of one
_Filter: TypeAlias = tuple[tuple[_Path, ...], tuple[str | None, ...]]  # the functor at each path
_ANYTHING: _Filter = (), ()


class Interest:
    """In one kind of event. Call `check` before asking."""

    def __init__(self, key: EventKey, agents: dict[Agent, None]) -> None:
        self.unchecked = agents.copy()
        self._key = key
        self._filters: dict[Agent, list[_Filter]] = {}
        self._plans: dict[Agent, list[LibraryPlan] | None] = {}  # None: it could react to anything
        self._agents: dict[tuple[_Path, ...], dict[tuple[str | None, ...], dict[Agent, None]]] = {}

    def check(self) -> None:
        for agent in self.unchecked:
            plans = None if agent.waits or agent.scopes else [*agent.library[self._key]]
            if plans != self._plans.get(agent, []):
                self.forget(agent)
                filters = [_ANYTHING] if plans is None else [_filter(it, agent) for it in plans]
                self._plans[agent], self._filters[agent] = plans, filters
                for paths, functors in filters:
                    self._agents.setdefault(paths, {}).setdefault(functors, {})[agent] = None
        self.unchecked = {}

    def forget(self, agent: Agent) -> None:
        self._plans.pop(agent, None)
        for paths, functors in self._filters.pop(agent, ()):
            self._agents[paths][functors].pop(agent, None)

    def among(self, observers: dict[Agent, int], event: Literal) -> list[Agent]:
        """The event has no variables."""
        found: dict[Agent, None] = {}
        for paths, by_functors in self._agents.items():
            if agents := by_functors.get(tuple([_functor_at(path, event) for path in paths])):
                few = agents if len(agents) < len(observers) else observers
                found |= {it: None for it in few if it in agents and it in observers}
        return list(found)

    def concerns(self, agent: Agent) -> bool:
        return bool(self._filters.get(agent))

    def is_only_in_its_own(self, agent: Agent) -> bool:
        """In events whose first argument is the agent's name."""
        filters = self._filters.get(agent, ())
        return all(paths[:1] == ((0,),) and names[0] == agent.name for paths, names in filters)


def _functor_at(path: _Path, term: Term) -> str | None:
    for position in path:
        if type(term) is not Literal or position >= len(term.args):
            return None
        term = term.args[position]
    return term.functor if type(term) is Literal else None


def _filter(plan: LibraryPlan, agent: Agent) -> _Filter:
    pattern, test = plan.trigger.args[0], plan.plan.args[2]
    while type(test) is Expr and test.op == "&":
        test = test.args[0]
    is_my_name = type(test) is Literal and test.functor == ".my_name" and len(test.args) == 1
    me = test.args[0] if is_my_name and type(test.args[0]) is Var else None
    named: dict[_Path, str] = {}
    for path, term in _parts(pattern, ()):
        if type(term) is Literal and "." not in term.functor:  # a dotted name may be a function
            named[path] = term.functor
        elif me is not None and me.name != "_" and term == me:
            named[path] = agent.name
    return tuple(named), tuple(named.values())


def _parts(term: Term, path: _Path) -> Iterator[tuple[_Path, Term]]:
    if type(term) is Literal and len(path) < 2:
        for position, arg in enumerate(term.args):
            yield (*path, position), arg
            yield from _parts(arg, (*path, position))
