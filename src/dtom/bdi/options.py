"""`select__option(Event, Intention, Plan, Bindings)`: a rule that chooses among the plans."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dtom.bdi.inspection import Position
from dtom.bdi.intentions import EventKey
from dtom.bdi.plans import LibraryPlan
from dtom.logic import Literal, rename
from dtom.logic.terms import DEFAULT_NAMESPACE, Trigger
from dtom.logic.unify import undo

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

SELECT_OPTION = ("select__option", 4, False, DEFAULT_NAMESPACE)


def chosen(
    agent: Agent, plans: tuple[LibraryPlan, ...], key: EventKey, literal: Literal
) -> tuple[LibraryPlan, ...]:
    """The applicable plans that the rule accepts."""
    if SELECT_OPTION not in agent.tables:
        return plans
    event = Trigger(key[0], (literal,))
    intention = agent.current.id if agent.current else -1
    mark = len(agent.trail)
    accepted = []
    for plan in plans:
        if steps := plan.select(agent, agent.trail, literal):
            position = Position.at(steps.gi_frame, steps.gi_frame.f_lineno)
            option = (event, intention, position.filled(plan.plan), position.bindings_as_term())
            if agent.holds(rename(Literal(SELECT_OPTION[0], option)), agent.trail):
                accepted.append(plan)
        undo(agent.trail, mark)
    return tuple(accepted)
