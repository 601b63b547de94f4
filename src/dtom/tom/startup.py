"""Gives an agent its theory of mind before its first message, if its program may ask for one.

A plain Jason program gets none, and pays nothing for it: not even the import.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from importlib import import_module

from dtom.bdi import Agent, System
from dtom.bdi.plans import PlanLibrary
from dtom.bdi.stream import AgentAdded
from dtom.logic import Literal, Term
from dtom.logic.terms import Form

_MOST_PROGRAMS = 64
_ACTION = re.compile(r"\btom\.[a-z_]+")


def attend(system: System) -> None:
    """Call it before any agent is added."""
    judged: dict[int, tuple[PlanLibrary, bool]] = {}  # agents of one program share their library

    def on_added(added: AgentAdded) -> None:
        agent = system.agents[added.agent]
        if id(agent.library) not in judged:
            if len(judged) >= _MOST_PROGRAMS:
                judged.clear()
            judged[id(agent.library)] = agent.library, bool(actions_named(agent))
        if judged[id(agent.library)][1]:
            import_module("dtom.tom.theory").start_theory(agent)

    system.stream.listen(on_added, AgentAdded)


def actions_named(agent: Agent) -> set[str]:
    """The `tom.*` actions in its plans and rules."""
    rules = (clause.rule for table in agent.beliefs.tables.values() for clause in table.rules)
    return _actions_in([*(plan.plan for plan in agent.library.plans), *rules])


def _actions_in(terms: Iterable[Term]) -> set[str]:
    found, waiting = set(), list(terms)
    while waiting:
        term = waiting.pop()
        if isinstance(term, Literal) and term.functor.startswith("tom."):
            found.add(term.functor)
        elif isinstance(term, str):  # a plan as text, for .add_plan
            found.update(_ACTION.findall(term))
        if isinstance(term, Literal | Form):
            waiting += term.args
        elif isinstance(term, tuple | list):
            waiting += term
    return found
