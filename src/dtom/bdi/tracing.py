"""What plans and the cycle call while reasoning is listened to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from dtom.bdi.compiler.formulas import operands
from dtom.bdi.inspection import Position
from dtom.bdi.intentions import Call, Event, Intention, literal_of
from dtom.bdi.stream import EventSelected, PlanRejected, PlanSelected, StepStarted, snapshot
from dtom.logic import Term
from dtom.logic.terms import TRUE, Plan, Step

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.compiler.source import SourceMap
    from dtom.bdi.plans import LibraryPlan


class _Furthest:
    """How far the context that is being tested has got."""

    position = -1
    condition: Term = TRUE
    filled: Term = TRUE


def trace_selection(agent: Agent, call: Call, event: Event | None) -> None:
    if EventSelected in agent.stream.wanted:
        selected = call[0][0], snapshot(literal_of(call)), getattr(event, "serial", 0)
        agent.stream.emit(EventSelected(agent.system.now, agent.name, *selected))


def trace_choice(agent: Agent, intention: Intention, call: Call, plan: LibraryPlan) -> None:
    if PlanSelected in agent.stream.wanted:
        choice = intention.id, call[0][0], snapshot(literal_of(call)), plan.label, plan.plan
        agent.stream.emit(PlanSelected(agent.system.now, agent.name, *choice))


def trace_condition(
    agent: Agent, position: int, values: Mapping[str, Any], source_map: SourceMap
) -> bool:
    """This part of a context is about to be tested. Noting it, unlike testing again, is safe."""
    if PlanRejected in agent.stream.wanted:
        furthest = agent.faculties.of(_Furthest)
        if position == 0 or position > furthest.position:
            assert isinstance(source_map.clause, Plan)
            condition = operands(source_map.clause.args[2], "&")[position]
            furthest.position, furthest.condition = position, condition
            try:
                furthest.filled = snapshot(Position(None, values, source_map).filled(condition))
            except RecursionError:
                furthest.filled = condition
    return True


def trace_rejection(agent: Agent, plan: Plan) -> None:
    if PlanRejected in agent.stream.wanted:
        furthest = agent.faculties.of(_Furthest)
        rejected = plan, furthest.condition, furthest.filled
        agent.stream.emit(PlanRejected(agent.system.now, agent.name, *rejected))


def trace_step(agent: Agent, step: Step, values: Mapping[str, Any], source_map: SourceMap) -> None:
    if StepStarted in agent.stream.wanted and agent.current:
        filled = snapshot(Position(step, values, source_map).filled_step(step))
        agent.stream.emit(StepStarted(agent.system.now, agent.name, agent.current.id, step, filled))
