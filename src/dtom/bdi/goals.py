"""How a goal ends before its plan does: it fails, is dropped, or is declared achieved."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from dtom.bdi.inspection import describe_failure, error_annotations
from dtom.bdi.intentions import EventKey, Frame, Intention, call_of, new_event, new_intention
from dtom.bdi.stream import GoalFailed, IntentionEnded, snapshot
from dtom.logic import Literal, Term, resolve
from dtom.logic.terms import as_set, atom
from dtom.logic.unify import undo, unifiable

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

_FAILURE_OF = {"+!": "-!", "+?": "-?"}
DROPPED: tuple[Term, ...] = (Literal("dropped"),)  # what `on_end` is then told
_NO_PLAN: tuple[Term, ...] = (Literal("error", (Literal("no_applicable"),)),)
_ERROR_FUNCTORS = frozenset(("error", "error_msg", "code", "code_src", "code_line"))


def set_atomic(agent: Agent, intention: Intention, frame: Frame, count: int) -> None:
    change = count - frame.atomic
    frame.atomic = count
    intention.atomic += change
    agent.atomic += change


def release(agent: Agent, intention: Intention, frames: Sequence[Frame]) -> None:
    """Give up what these frames hold, now that they are off the stack."""
    for frame in frames:
        if frame.atomic:
            set_atomic(agent, intention, frame, 0)
        if scope := frame.scope:
            frame.scope = None
            scope.close()


def detach(agent: Agent, intention: Intention) -> None:
    """Take the intention from wherever it is."""
    if agent.current is intention:
        agent.current = None
        agent.busy = True  # so that its plan yields at once
    elif not (intention.waiting or intention.event) and intention in agent.ready:
        agent.ready.remove(intention)
    intention.error = None
    if intention.waiting:
        intention.waiting.cancel()
    if event := intention.event:
        intention.event = None
        release(agent, intention, event.failed)
        for queue in (agent.events, agent.held_events):
            with suppress(ValueError):
                queue.remove(event)


def react(
    agent: Agent, signal: Literal, on_end: Callable[[tuple[Term, ...] | None], None]
) -> Intention:
    """Raise `+signal` in a new intention, whose end is told. Having no plan for it is a failure."""
    intention = new_intention(agent, [])
    intention.on_end = on_end
    event = new_event(call_of("+", signal), intention)
    event.fallback = partial(end, agent, intention, _NO_PLAN)
    agent.post(event)
    return intention


def end(agent: Agent, intention: Intention, error: tuple[Term, ...] | None = None) -> None:
    del agent.intentions[intention.id]
    if IntentionEnded in agent.stream.wanted:
        agent.stream.emit(IntentionEnded(agent.system.now, agent.name, intention.id, error))
    if intention.on_end:
        intention.on_end(error)


def drop(agent: Agent, intention: Intention) -> None:
    """End an intention with no failure event."""
    if agent.intentions.pop(intention.id, None) is None:
        return
    detach(agent, intention)
    for frame in _cut(agent, intention, 0)[::-1]:
        agent.report_state(frame.call, "dropped", finished=True)
    if IntentionEnded in agent.stream.wanted:
        agent.stream.emit(IntentionEnded(agent.system.now, agent.name, intention.id, DROPPED))
    if intention.on_end:
        intention.on_end(DROPPED)


def succeed(agent: Agent, intention: Intention, position: int) -> None:
    """The goal at this position of the stack is achieved; the plan below it goes on."""
    detach(agent, intention)
    for frame in _cut(agent, intention, position)[:1]:
        agent.report_state(frame.call, "achieved", finished=True)
        undo(intention.trail, frame.floor)  # only a plan that runs to its end gives values back
    intention.held = False
    if intention.stack:
        agent.schedule(intention)
    else:
        end(agent, intention)


def _cut(agent: Agent, intention: Intention, position: int) -> list[Frame]:
    frames = intention.stack[position:]
    del intention.stack[position:]
    release(agent, intention, frames)
    return frames


def fail_step(agent: Agent, intention: Intention, error: Exception) -> None:
    if agent.current is intention:
        fail(agent, intention, error_annotations(agent, error, intention.stack[-1]), error)


def fail(
    agent: Agent,
    intention: Intention,
    annots: tuple[Term, ...],
    error: Exception | None = None,
    position: int | None = None,
) -> None:
    """Raise `-!goal` for the nearest goal, from this position down, that has failure plans.

    With a position the failure is deliberate, and it is not reported if nothing handles it.
    """
    stack = intention.stack
    top = len(stack) - 1 if position is None else position
    if GoalFailed in agent.stream.wanted:
        failure = intention.id, stack[top].key[0], snapshot(stack[top].goal), annots
        agent.stream.emit(GoalFailed(agent.system.now, agent.name, *failure))
    detach(agent, intention)
    if agent.library.has_meta_plans:
        reason = next((each for each in annots if _is_named(each, "error")), None)
        agent.report_state(
            stack[top].call, "failed", reason.args[0] if type(reason) is Literal else ""
        )
    for at in range(top, -1, -1):
        key = _failure_key(stack[at])
        if key and agent.plans_for(key, intention) and not _is_being_handled(stack, at, top):
            if position is None and agent.library.has_meta_plans:
                agent.report_state(stack[top].call, "executing", atom("has_failure_plan"))
            _raise_failure(agent, intention, at, key, annots, keep_frames=position is None)
            return
    if position is None and intention.on_end is None:
        report_unhandled(agent, stack, annots, error)
    for frame in _cut(agent, intention, 0)[::-1]:
        agent.report_state(frame.call, "finished")
    end(agent, intention, annots)


def report_unhandled(
    agent: Agent, stack: Sequence[Frame], annots: tuple[Term, ...], error: Exception | None = None
) -> None:
    agent.system.failures += 1
    agent.warn(describe_failure(stack, annots, error))


def _is_named(term: Term, functor: str) -> bool:
    return type(term) is Literal and term.functor == functor and len(term.args) == 1


def _failure_key(frame: Frame) -> EventKey | None:
    op, functor, arity, negated, namespace = frame.call[0]
    return (_FAILURE_OF[op], functor, arity, negated, namespace) if op in _FAILURE_OF else None


def _is_being_handled(stack: list[Frame], at: int, top: int) -> bool:
    """Whether the frame above is a failure plan for this very goal, and has itself failed."""
    if at == top or stack[at + 1].key != _failure_key(stack[at]):
        return False
    return unifiable(stack[at + 1].call[1], stack[at].call[1])


def _raise_failure(
    agent: Agent,
    intention: Intention,
    position: int,
    key: EventKey,
    annots: tuple[Term, ...],
    keep_frames: bool,
) -> None:
    failed = intention.stack[position:]
    del intention.stack[position:]
    undo(intention.trail, failed[0].mark)
    goal = resolve(failed[0].goal)  # as its plan's trigger and context left it
    undo(intention.trail, failed[0].floor)  # but the caller gets no value from a plan that failed
    kept = [each for each in goal.annots if getattr(each, "functor", "") not in _ERROR_FUNCTORS]
    event = new_event((key, goal.args, as_set((*annots, *kept)), False), intention)
    if keep_frames:
        event.failed = failed
    else:
        release(agent, intention, failed)
    intention.held = False
    agent.post(event)
