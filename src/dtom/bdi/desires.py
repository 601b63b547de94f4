"""Finding the events and the intentions that pursue a goal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from dtom.bdi import goals
from dtom.bdi.intentions import Event, Frame, Intention, new_intention
from dtom.logic import Literal, Term
from dtom.logic.unify import unifiable

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


def all_intentions(agent: Agent) -> list[Intention]:
    """The current one first, then the others by age."""
    current = agent.current
    others = [each for each in agent.intentions.values() if each is not current]
    return [current, *others] if current and len(others) < len(agent.intentions) else others


def goal_events(agent: Agent) -> list[Event]:
    return [event for event in (*agent.events, *agent.held_events) if event.key[0] == "+!"]


def events_for(agent: Agent, goal: Term) -> list[Event]:
    return [event for event in goal_events(agent) if unifiable(goal, event.literal)]


def pursues(frame: Frame, goal: Term) -> bool:
    key = frame.call[0]
    if type(goal) is Literal and goal.functor != key[1]:
        return False
    return key[0] == "+!" and unifiable(goal, frame.goal)


def intentions_for(agent: Agent, goal: Term) -> Iterator[tuple[Intention, int]]:
    """Each intention with the goal, and the goal's lowest position on its stack."""
    for intention in all_intentions(agent):
        if (position := lowest_position(intention, goal)) is not None:
            yield intention, position


def lowest_position(intention: Intention, goal: Term) -> int | None:
    functor = goal.functor if type(goal) is Literal else None
    for position, frame in enumerate(intention.stack):
        if (functor is None or functor == frame.call[0][1]) and pursues(frame, goal):
            return position
        for failed in frame.failed:
            if pursues(failed, goal):
                return position
    return None


def drop_intentions(agent: Agent, goal: Term) -> None:
    for intention, _ in intentions_for(agent, goal):
        goals.drop(agent, intention)


def drop_event(agent: Agent, event: Event) -> None:
    if event.intention:
        goals.drop(agent, event.intention)
    elif event in agent.held_events:
        agent.held_events.remove(event)
    else:
        agent.events.remove(event)


def drop_events(agent: Agent, goal: Term) -> None:
    for event in events_for(agent, goal):
        drop_event(agent, event)


def pursuits(
    agent: Agent, goal: Term, only: Intention | None = None
) -> Iterator[tuple[Intention, int]]:
    """Where the goal is on each stack, counting the events that have no plan yet.

    The caller is to end each pursuit, which may end others.
    """
    found = {each: at for each, at in intentions_for(agent, goal) if only in (None, each)}
    for event in events_for(agent, goal):
        if event.intention not in found and only in (None, event.intention):
            found.update([_as_intention(agent, event)])
    return ((each, at) for each, at in found.items() if each.id in agent.intentions)


def _as_intention(agent: Agent, event: Event) -> tuple[Intention, int]:
    """Put a goal that has no plan yet on its stack, so that it can be ended like any other."""
    intention = event.intention or new_intention(agent, [])
    intention.event = event
    intention.push_unplanned(event.call)
    return intention, len(intention.stack) - 1
