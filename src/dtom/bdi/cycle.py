"""The reasoning cycle: one message, one event, then one step of one intention, as in Jason.

While an agent has nothing else to do, its one intention runs on without going round the cycle.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from dtom.bdi import goals, options
from dtom.bdi.inspection import error_annotations, show_event
from dtom.bdi.intentions import (
    NO_STEPS,
    Call,
    Event,
    Frame,
    Intention,
    literal_of,
    new_event,
    new_frame,
    new_intention,
)
from dtom.bdi.messages import receive, receive_goal
from dtom.bdi.plans import LibraryPlan
from dtom.bdi.registry import ActionError, Runaway
from dtom.bdi.stream import CycleEnded
from dtom.bdi.tracing import trace_choice, trace_selection
from dtom.logic.unify import Trail, undo

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

MAX_INTENTION_DEPTH = 250_000
_LONGEST_TAIL_CHAIN = 100  # frames at their last step, before a loop among them is folded
_TRAIL_SLACK = 32
_NEWS = ("+", "-", "^!", "^?")
_FINISHED: Any = object()


def run(agent: Agent, cycles: int) -> int:
    """Run until the agent is idle or the cycles are used up. Returns how many are left."""
    mailbox, events, ready = agent.mailbox, agent.events, agent.ready
    while cycles > 0 and agent.alive:
        cycles -= 1
        if mailbox:
            receive(agent, mailbox.popleft())
        while events and (not agent.atomic or _bring_forward_atomic_event(agent)):
            if _deliberate(agent, events.popleft()):
                break
        if ready and (not agent.atomic or ready[0].atomic):
            cycles = _execute(agent, ready.popleft(), cycles)
        if agent.watched:
            _test_conditions(agent)
        if not (ready or events or mailbox) or (agent.atomic and not agent.has_work):
            break
    agent.busy = True
    return cycles


def run_telling_of_each(agent: Agent, cycles: int) -> int:
    """`run`, for a listener to `CycleEnded`. It is apart so that other runs pay nothing."""
    while cycles > 0 and agent.alive:
        cycles -= 1
        run(agent, 1)
        agent.stream.emit(CycleEnded(agent.system.now, agent.name))
        if not agent.has_work:
            break
    return cycles


def _test_conditions(agent: Agent) -> None:
    if agent.waits and agent.waits.polled:
        agent.waits.poll()
    for scope in agent.scopes:
        scope.check()


def _bring_forward_atomic_event(agent: Agent) -> bool:
    event = None if agent.ready and agent.ready[0].atomic else agent.atomic_event()
    if event:
        agent.events.remove(event)
        agent.events.appendleft(event)
    return event is not None


def _deliberate(agent: Agent, event: Event) -> bool:
    """Returns whether that used up the cycle. As in Jason, news that no plan takes does not."""
    intention = event.intention
    if intention:
        intention.event = None
    elif agent.scopes and len(event.key[0]) == 1:
        _react_in_scopes(agent, event)
    agent.current = intention
    agent.trail = intention.trail if intention else []
    intention = _adopt(agent, intention, event.call, event)
    agent.current = None
    if intention is None:
        return event.intention is not None or event.call[0][0] not in _NEWS
    if intention.atomic or intention.held:
        agent.schedule(intention)
    else:
        agent.ready.append(intention)
    return True


def _react_in_scopes(agent: Agent, event: Event) -> None:
    """A change of belief also triggers the subplans of each intention, innermost first."""
    served, tracing = set(), agent.stream.tracing
    for scope in agent.scopes:
        plans = () if scope.intention in served else scope.library[event.key]
        if plans and tracing:
            trace_selection(agent, event.call, event)
        for plan in plans:
            trail: Trail = []
            agent.trail, agent.selecting = trail, event.call
            try:
                steps = (plan.traced if tracing else plan).select(agent, trail, event.call)
            finally:
                agent.selecting = None
            if steps:
                served.add(scope.intention)
                reaction = new_intention(agent, trail)
                reaction.parent = scope.intention
                reaction.stack.append(new_frame(event.call, plan, steps, 0, len(trail)))
                scope.reactions = [each for each in scope.reactions if each.stack] + [reaction]
                agent.schedule(reaction)
                trace_choice(agent, reaction, event.call, plan)
                break


def _adopt(
    agent: Agent, intention: Intention | None, call: Call, event: Event | None
) -> Intention | None:
    """Push the first applicable plan. Returns the intention, if it is to run on."""
    agent.selecting = call
    trail = agent.trail
    floor = len(trail)
    plans: Iterable[LibraryPlan] | None = agent.plain_choices.get(call[0])
    try:
        if plans is None:
            plans = _candidates(agent, intention, call, event)
        for plan in plans:
            select = plan.select  # Python looks a method up slowly if it is in a slot
            if steps := select(agent, trail, call):
                break
            if len(trail) > floor:
                undo(trail, floor)
        else:
            agent.selecting = None
            return _without_plan(agent, intention, call, event)
    except Exception as error:
        agent.selecting = None
        undo(trail, floor)
        _fail_unplanned(agent, intention, call, error)
        return None
    agent.selecting = None
    if intention is None:
        intention = new_intention(agent, trail)
    elif agent.current is not intention:  # the context dropped it
        return None
    elif steps is NO_STEPS and not (agent.busy or plan.atomic or intention.atomic):
        return intention
    elif (
        call[3]
        and (frame := intention.stack[-1]).call[0] == call[0]
        and not (plan.atomic or intention.atomic or agent.watched)
    ):
        # A plain loop: the frame itself goes round again.
        next(frame.steps, None)  # to end them is quicker than to drop them
        frame.call, frame.plan, frame.steps = call, plan, steps
        if len(trail) > frame.floor + _TRAIL_SLACK:
            _shorten(trail, frame)
        frame.mark = len(trail)
        return intention
    frame = new_frame(call, plan, steps, floor, len(trail))
    stack = intention.stack
    if call[3] or (event and event.failed and stack):
        _fold_tail_call(agent, intention, frame)
    if len(stack) >= MAX_INTENTION_DEPTH:
        message = (
            f"subgoals are nested more than {MAX_INTENTION_DEPTH:,} deep; is a base case missing?"
        )
        _fail_unplanned(agent, intention, call, Runaway(message))
        return None
    stack.append(frame)
    if event and event.failed:
        _inherit(agent, intention, frame, event)
    if plan.atomic:
        goals.set_atomic(agent, intention, frame, 1)
    if agent.watched:
        agent.report_state(call, "executing")
        trace_choice(agent, intention, call, plan)
    return intention


def _candidates(
    agent: Agent, intention: Intention | None, call: Call, event: Event | None
) -> Iterable[LibraryPlan]:
    if tracing := agent.stream.tracing:
        trace_selection(agent, call, event)
    plans: Sequence[LibraryPlan]
    if agent.chooses_options:
        plans = options.chosen(agent, agent.plans_for(call[0], intention), call)
    elif agent.scopes:
        plans = agent.plans_for(call[0], intention)
    else:
        plans = agent.library.narrowed(call[0], call[1])
    return (plan.traced for plan in plans) if tracing else plans


def _inherit(agent: Agent, intention: Intention, frame: Frame, event: Event) -> None:
    """A failure plan is atomic if what failed was, and it can still see what failed."""
    begun = [each for top in event.failed for each in (*top.failed, top) if each.plan]
    frame.failed = begun[-_LONGEST_TAIL_CHAIN:]
    if intention.atomic and any(failed.atomic for failed in event.failed):
        goals.set_atomic(agent, intention, frame, 1)
    goals.release(agent, intention, event.failed)


def _fold_tail_call(agent: Agent, intention: Intention, frame: Frame) -> None:
    """Let the new frame replace those that it repeats, so that a loop needs no more memory."""
    stack = intention.stack
    key, _, _, is_last = frame.call
    caller = stack[-1]
    position = len(stack) - 1
    if not (is_last and caller.call[0] == key):
        if is_last:
            caller.spent = 1 + stack[-2].spent if position else 1
        if caller.spent < _LONGEST_TAIL_CHAIN:
            return
        chain = range(position, position - caller.spent, -1)
        position = next((at for at in chain if stack[at].key == key), -1)
        if position < 0:
            return
    replaced = stack[position]
    frame.floor, frame.born = replaced.floor, replaced.born
    if intention.atomic or agent.watched:
        _retire(agent, intention, stack[position:])
    del stack[position:]
    if frame.mark > frame.floor + _TRAIL_SLACK:
        _shorten(intention.trail, frame)
        frame.mark = len(intention.trail)


def _retire(agent: Agent, intention: Intention, frames: list[Frame]) -> None:
    goals.release(agent, intention, frames)
    if agent.library.has_meta_plans:
        for frame in frames:
            agent.report_state(frame.call, "achieved", finished=True)


def _shorten(trail: Trail, frame: Frame) -> None:
    """Forget the bindings that no frame below could ever want undone."""
    born = frame.born
    trail[frame.floor :] = [each for each in trail[frame.floor :] if each.serial < born]


def _without_plan(
    agent: Agent, intention: Intention | None, call: Call, event: Event | None
) -> Intention | None:
    key, _, annots, is_last = call
    op = key[0]
    if intention:
        intention.unplanned = not is_last and len(op) == 1
    if event and event.fallback:
        event.fallback()
    elif op in _NEWS:
        return intention
    elif key[:3] == ("+!", "kqml_received", 4) and receive_goal(agent, literal_of(call)):
        return intention if intention and intention.id in agent.intentions else None
    elif op in ("+!", "+?"):
        kind = "applicable" if agent.plans_for(key, intention) else "relevant"
        message = f"there is no {kind} plan for {show_event(op, literal_of(call))}"
        _fail_unplanned(agent, intention, call, ActionError(message, f"no_{kind}"))
    elif op in ("-!", "-?") and intention:
        failed = event.failed if event else ()
        if failed and intention.on_end is None:
            goals.report_unhandled(agent, [*intention.stack, *failed], annots)
            shown = show_event(op, literal_of(call))
            agent.warn(f"no plan applies to {shown}, so the failure ends there")
        goals.release(agent, intention, [*intention.stack, *failed])
        goals.end(agent, intention, annots)
    else:
        return intention
    return None


def _fail_unplanned(
    agent: Agent, intention: Intention | None, call: Call, error: Exception
) -> None:
    intention = intention or new_intention(agent, [])
    caller = intention.stack[-1] if intention.stack else None
    intention.push_unplanned(call)
    goals.fail(agent, intention, error_annotations(agent, error, caller, literal_of(call)), error)


def _raise_event(agent: Agent, intention: Intention, call: Call) -> None:
    agent.current = None
    if agent.waits and len(call[0][0]) > 1:  # a change of belief has been announced
        agent.post(new_event(call, intention))
    else:
        agent.queue(new_event(call, intention))


def _pass_turn(agent: Agent, cycles: int) -> int:
    """After a subgoal that found no plan: its failure's event must wait for the cycle after."""
    agent.current = None
    if agent.ready and not agent.atomic:
        return _execute(agent, agent.ready.popleft(), cycles - 1)
    return cycles


def _execute(agent: Agent, intention: Intention, cycles: int) -> int:
    """Run the intention until its turn is over."""
    stack = intention.stack
    agent.current = intention
    agent.trail = trail = intention.trail
    if ((agent.ready or agent.events) and not intention.atomic) or agent.mailbox:
        agent.busy = True
    else:
        agent.busy = agent.watched
    keeps_turn = False  # as in Jason, for one step after an atomic subgoal
    while True:
        frame = stack[-1]
        try:
            if intention.error:
                frame.steps.throw(intention.error)
            call = next(frame.steps, _FINISHED)
        except Exception as error:
            goals.fail_step(agent, intention, error)
            return cycles
        if agent.current is not intention:  # the step dropped it, or ended one of its goals
            return cycles
        if call is None:
            if ((agent.busy or cycles <= 0) and not keeps_turn) or intention.waiting:
                break
            keeps_turn = False
            cycles -= 1
        elif call is _FINISHED:
            stack.pop()
            if frame.atomic or agent.watched:
                agent.busy = True
                keeps_turn = keeps_turn or frame.atomic > 0
                _retire(agent, intention, [frame])
            if not stack:
                agent.current = None
                goals.end(agent, intention)
                if not (intention.on_end and agent.ready and agent.ready[-1] is intention.parent):
                    return cycles
                intention = agent.current = agent.ready.pop()  # the join is this same turn
                stack = intention.stack
                trail = agent.trail = intention.trail
            elif trail and len(trail) > frame.floor + _TRAIL_SLACK:
                _shorten(trail, frame)
        elif not agent.busy:
            if not _adopt(agent, intention, call, None):
                agent.current = None
                return cycles
            if cycles <= 0:
                break
            cycles -= 1
        elif agent.events or agent.mailbox or cycles <= 0 or agent.watched:
            _raise_event(agent, intention, call)
            return cycles
        elif _adopt(agent, intention, call, None):  # the next cycle would take its event first
            break
        else:
            return _pass_turn(agent, cycles)
    agent.current = None
    if not (intention.waiting or intention.atomic or intention.held):
        agent.ready.append(intention)
        agent.busy = True
    elif not intention.waiting:
        agent.schedule(intention)
    elif agent.library.has_meta_plans and not intention.held:
        agent.report_state(stack[-1].call, "waiting", intention.waiting.reason)
    return cycles
