"""Desires and intentions: inspecting, dropping, ending and suspending them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from dtom.bdi import desires, goals
from dtom.bdi.actions.arguments import wrong
from dtom.bdi.agent import Agent
from dtom.bdi.inspection import Position, frame_as_term, remaining_steps
from dtom.bdi.intentions import (
    Event,
    Frame,
    Intention,
    Suspension,
    call_of,
    literal_of,
    new_event,
    new_frame,
    sourced,
)
from dtom.bdi.know_how import as_trigger
from dtom.bdi.registry import ActionError, standard
from dtom.logic import Literal, Term, Var, rename, text_of
from dtom.logic.terms import VarLiteral
from dtom.logic.unify import unifiable

_ACT = Literal("act")
_BY_SUSPEND = Literal("suspend_ia")
_BY_RESUME = Literal("resume_ia")


def _as_goal(term: Term) -> Term:
    if not isinstance(term, (Literal, Var, VarLiteral)):
        raise wrong(term, "a goal")
    return term


def _pursuing(agent: Agent, goal: Term, number: Term | None, held_too: bool) -> Iterator[None]:
    _as_goal(goal)
    pursued = [
        (frame.goal, intention.id)
        for intention in desires.all_intentions(agent)
        if held_too or not intention.held
        for frame in intention.frames()
        if desires.pursues(frame, goal)
    ]
    return _each_match(agent, goal, number, pursued)


def _each_match(
    agent: Agent, goal: Term, number: Term | None, found: list[tuple[Literal, int]]
) -> Iterator[None]:
    for literal, found_number in found:
        pair = (literal, found_number) if number is not None and found_number else (literal,)
        if agent.unify((goal, number or 0)[: len(pair)], rename(pair)):
            yield


def _number_of(intention: Intention | None) -> int:
    return intention.id if intention else 0


@standard.action(".intend")
def intend(agent: Agent, goal: Term, number: Term | None = None) -> Iterator[None]:
    """`.intend(go(X), Id)`: each goal that an intention pursues, unless it is suspended."""
    return _pursuing(agent, goal, number, held_too=False)


@standard.action(".desire")
def desire(agent: Agent, goal: Term, number: Term | None = None) -> Iterator[None]:
    """Like `.intend`, with suspended goals and those that have no plan yet."""
    events = desires.events_for(agent, _as_goal(goal))
    found = [(event.literal, _number_of(event.intention)) for event in events]
    if agent.selecting and agent.selecting[0][0] == "+!":
        found.insert(0, (literal_of(agent.selecting), _number_of(agent.current)))
    yield from _each_match(agent, goal, number, found)
    yield from _pursuing(agent, goal, number, held_too=True)


def _stack_of(intention: Intention) -> Term:
    return tuple(map(frame_as_term, intention.frames()))


def _is_action(reason: Term) -> bool:
    return type(reason) is Literal and reason.functor == "action"


def _state_of(intention: Intention) -> Term:
    if intention.held:
        return Literal("suspended")
    if intention.waiting:
        reason = rename(intention.waiting.reason)
        said = reason if _is_action(reason) else Literal("reason", (reason,))
        return Literal("waiting", (), (said,))
    return Literal("running")


@standard.action(".intention")
def intention(
    agent: Agent, number: Term, state: Term, stack: Term | None = None, which: Term = ""
) -> Iterator[None]:
    """`.intention(Id, State, Stack)`: each intention; with `current` as a fourth, only this one.

    The state is `running`, `waiting[reason(R)]`, `waiting[action(A)]` or `suspended`. The stack
    is a list of `im(Label, Trigger, RestOfBody, Bindings)`, innermost first.
    """
    for each in desires.all_intentions(agent):
        if text_of(which) == "current" and each is not agent.current:
            return
        wanted, found = (number, state), (each.id, _state_of(each))
        if stack is not None and unifiable(wanted, found):
            if agent.unify((wanted, stack), (found, _stack_of(each))):
                yield
        elif agent.unify(wanted, found):
            yield


@standard.action(".current_intention")
def current_intention(agent: Agent, result: Term) -> bool:
    """`.current_intention(intention(Id, Stack))`: the older form of `.intention`."""
    current = agent.current
    return current is not None and agent.unify(
        result, Literal("intention", (current.id, _stack_of(current)))
    )


@standard.action(".suspended")
def suspended(agent: Agent, goal: Term, reason: Term) -> bool:
    """`.suspended(go(1), Reason)`: the goal waits or is suspended, for this reason."""
    _as_goal(goal)
    for each in agent.intentions.values():
        if (each.waiting or each.held) and desires.lowest_position(each, goal) is not None:
            found = next(frame.goal for frame in each.frames() if desires.pursues(frame, goal))
            cause = each.waiting.reason if each.waiting else _BY_SUSPEND
            return agent.unify(
                (goal, reason), rename((found, _ACT if _is_action(cause) else cause))
            )
    return False


@standard.action(".drop_intention")
def drop_intention(agent: Agent, goal: Term | None = None) -> None:
    """`.drop_intention(go(_))`: ends each intention with the goal, or this one. Nothing fails."""
    if goal is not None:
        desires.drop_intentions(agent, _as_goal(goal))
    elif agent.current:
        goals.drop(agent, agent.current)


@standard.action(".drop_event")
def drop_event(agent: Agent, goal: Term) -> None:
    """`.drop_event(go(_))`: forgets the goals that unify and have no plan yet."""
    desires.drop_events(agent, _as_goal(goal))


@standard.action(".drop_desire")
def drop_desire(agent: Agent, goal: Term | None = None) -> None:
    """Both `.drop_event` and `.drop_intention`."""
    if goal is not None:
        drop_event(agent, goal)
    drop_intention(agent, goal)


@standard.action(".drop_future_intention")
def drop_future_intention(agent: Agent, goal: Term) -> None:
    """Drop the intentions whose top plan has this subgoal still to come."""
    for each in desires.all_intentions(agent):
        top = each.stack[-1] if each.stack else None
        if top and top.plan and (position := Position.of(top)):
            steps = remaining_steps(top.plan.plan.args[4], position.step)
            to_come = (position.filled(step.args[0]) for step in steps if step.op in ("!", "!!"))
            if any(unifiable(rename(subgoal), goal) for subgoal in to_come):
                goals.drop(agent, each)


@standard.action(".drop_all_intentions")
def drop_all_intentions(agent: Agent) -> None:
    """All but the one that calls it. It also cancels what `.at` has scheduled."""
    spared = set()
    current = agent.current
    while current:
        spared.add(current)
        current = current.parent
    for each in desires.all_intentions(agent):
        if each not in spared:
            goals.drop(agent, each)
    agent.agenda.clear()


@standard.action(".drop_all_events")
def drop_all_events(agent: Agent) -> None:
    """Forgets every event that has not been handled."""
    while agent.events or agent.held_events:
        desires.drop_event(agent, (agent.held_events or agent.events)[0])


@standard.action(".drop_all_desires")
def drop_all_desires(agent: Agent) -> None:
    """Both `.drop_all_intentions` and `.drop_all_events`."""
    drop_all_intentions(agent)
    drop_all_events(agent)


@standard.action(".succeed_goal")
def succeed_goal(agent: Agent, goal: Term) -> None:
    """`.succeed_goal(go(_))`: ends the goal as achieved; the plan that posted it goes on."""
    for each, position in desires.pursuits(agent, _as_goal(goal)):
        goals.succeed(agent, each, position)


@standard.action(".fail_goal")
def fail_goal(agent: Agent, goal: Term) -> None:
    """`.fail_goal(go(_))`: ends the goal as failed, which raises `-!go(_)`."""
    for each, position in desires.pursuits(agent, _as_goal(goal)):
        goals.fail(agent, each, (), position=position)


@standard.action(".done")
def done(agent: Agent, goal: Term | None = None) -> None:
    """End the running plan's goal, or this one. In a subplan, that is the goal of its scope."""
    current = agent.current
    if current is None:
        return
    if goal is not None:
        for each, position in desires.intentions_for(agent, goal):
            if each in (current, current.parent):
                goals.succeed(agent, each, position)
    elif scope := next((each for each in agent.scopes if current in each.reactions), None):
        goals.succeed(agent, scope.intention, scope.intention.stack.index(scope.frame))
    else:
        goals.succeed(agent, current, len(current.stack) - 1)


@standard.action(".fail")
def fail(agent: Agent, *annots: Term) -> None:
    """The arguments become annotations of the failure event."""
    raise ActionError("fail", "internal_action", annots) if annots else ActionError()


@standard.action(".signal")
def signal(agent: Agent, event: Term, kind: Term = "") -> None:
    """`.signal({+alarm})`: raises the event, and changes no belief."""
    trigger = as_trigger(rename(event))
    literal = trigger.args[0]
    if type(literal) is not Literal:
        raise wrong(event, "an event with a literal")
    if text_of(kind) == "type_signal":
        literal = literal.annotated(Literal("signal"))
    agent.post(new_event(call_of(trigger.op, sourced(literal))))


@standard.action(".suspend")
def suspend(agent: Agent, goal: Term | None = None) -> Suspension | None:
    """`.suspend(go(1))`: holds each intention with the goal, or this one, until `.resume`.

    As in Jason, variables are bound by the first goal that unifies, so `go(_)` is one goal.
    """
    current = agent.current
    if goal is None:
        held = [(current, len(current.stack) - 1)] if current else []
    else:
        _choose_goal(agent, goal, held=False)
        held = _with_branches(agent, goal)
    for each, position in held:
        each.held = True
        if each in agent.ready:
            agent.ready.remove(each)
        agent.report_state(each.stack[position].call, "suspended", _BY_SUSPEND)
    for event in list(agent.events):
        is_goal = goal is not None and event.key[0] == "+!" and unifiable(goal, event.literal)
        if is_goal or (event.intention and event.intention.held):
            agent.events.remove(event)
            agent.held_events.append(event)
        if is_goal:
            agent.report_state(event.call, "suspended", _BY_SUSPEND)
    if current and current.held:
        agent.busy = True
        waiting = agent.suspend(_BY_SUSPEND)
        waiting.resume()  # the step is over; being held is what keeps the intention from running
        return waiting
    return None


def _choose_goal(agent: Agent, goal: Term, held: bool) -> None:
    """Bind the goal's variables to the oldest goal that is held, or that is not."""
    intentions = (each for each in agent.intentions.values() if each.held == held)
    pursuits = (frame for each in intentions for frame in each.frames())
    for frame in chain(pursuits, map(_unplanned, agent.held_events if held else agent.events)):
        if desires.pursues(frame, goal):
            agent.unify(goal, rename(frame.goal))
            return


def _with_branches(agent: Agent, goal: Term) -> list[tuple[Intention, int]]:
    found = dict(desires.intentions_for(agent, _as_goal(goal)))
    for each in agent.intentions.values():  # a branch is younger than its parent
        if each.parent in found and each.stack:
            found.setdefault(each, 0)
    return list(found.items())


def _unplanned(event: Event) -> Frame:
    return new_frame(event.call, None, None, 0, 0)


@standard.action(".resume")
def resume(agent: Agent, goal: Term) -> None:
    """`.resume(go(1))`: lets what `.suspend` held go on. Here too, `go(_)` is one goal."""
    _choose_goal(agent, goal, held=True)
    released = [each for each, _ in _with_branches(agent, goal) if each.held]
    for event in list(agent.held_events):
        if event.intention in released or (event.key[0] == "+!" and unifiable(goal, event.literal)):
            agent.held_events.remove(event)
            if event.intention:
                event.intention.held = False
            else:
                agent.report_state(event.call, "resumed", _BY_RESUME)
            agent.post(event)
    for each in released:
        each.held = False
        agent.report_state(each.stack[-1].call, "resumed", _BY_RESUME)
        if each.waiting:
            agent.report_state(each.stack[-1].call, "waiting", each.waiting.reason)
        elif not each.event:
            agent.report_state(each.stack[-1].call, "executing")
            agent.schedule(each)
