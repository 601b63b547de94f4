"""`select__option(Event, Intention, Plan, Bindings)`: a rule that chooses among the plans."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from dtom.bdi.inspection import Position
from dtom.bdi.intentions import Call, literal_of
from dtom.bdi.plans import LibraryPlan
from dtom.logic import Literal, rename
from dtom.logic.terms import DEFAULT_NAMESPACE, Trigger
from dtom.logic.unify import undo

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

SELECT_OPTION = ("select__option", 4, False, DEFAULT_NAMESPACE)


def chosen(agent: Agent, plans: Sequence[LibraryPlan], call: Call) -> Sequence[LibraryPlan]:
    """The plans that the rule accepts. Each is offered once for each solution of its context."""
    if SELECT_OPTION not in agent.tables:
        return plans
    event = Trigger(call[0][0], (literal_of(call),))
    mark = len(agent.trail)
    accepted = []
    for plan in plans:
        for number, steps in enumerate(plan.in_every_way(agent, agent.trail, call)):
            if _accepts(agent, event, plan, steps):
                accepted.append(_in_one_way(plan, number) if number else plan)
        undo(agent.trail, mark)
    return tuple(accepted)


def _accepts(agent: Agent, event: Trigger, plan: LibraryPlan, steps: Any) -> bool:
    position = Position.at(steps.gi_frame)
    intention = agent.current.id if agent.current else -1
    option = (event, intention, position.filled(plan.plan), position.bindings_as_term())
    return agent.holds(rename(Literal(SELECT_OPTION[0], option)), [])


def _in_one_way(plan: LibraryPlan, number: int) -> LibraryPlan:
    def select(*arguments: object) -> Any:
        return next(islice(plan.in_every_way(*arguments), number, None), None)

    variant = LibraryPlan(plan.plan, plan.functions)
    variant.select = variant.traced.select = select
    return variant
