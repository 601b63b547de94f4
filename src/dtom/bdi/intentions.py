"""Events, intentions, and the wait of an intention for an action to end.

A live intention is in exactly one place: running, in `agent.ready`, behind its `event` in
`agent.events`, `waiting`, or held by `.suspend`.

Frames, intentions and events are made by functions, in half the time that `__init__` would take.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, show
from dtom.logic.beliefs import has_source
from dtom.logic.terms import SERIALS, SOURCE_SELF, assembled
from dtom.logic.unify import Trail, undo, unify

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.plans import LibraryPlan
    from dtom.bdi.scopes import Scope

EventKey: TypeAlias = tuple[str, str, int, bool, str]  # operator, then the predicate
# What needs a plan: a key, arguments, annotations, and whether it is a plan's last step.
# No literal is made of it until something asks for one.
Call: TypeAlias = tuple[EventKey, tuple[Term, ...], tuple[Term, ...], bool]
Steps: TypeAlias = Generator[Call | None, None, None]
NO_STEPS: Any = iter(())


def event_key(op: str, literal: Literal) -> EventKey:
    return op, literal.functor, len(literal.args), literal.negated, literal.namespace


def call_of(op: str, literal: Literal, is_last: bool = False) -> Call:
    key = op, literal.functor, len(literal.args), literal.negated, literal.namespace
    return key, literal.args, literal.annots, is_last


def literal_of(call: Call) -> Literal:
    (_, functor, _, negated, namespace), args, annots, _ = call
    return assembled(functor, args, annots, negated, namespace, False)


def sourced(literal: Literal) -> Literal:
    """The literal, with `source(self)` unless it has a source."""
    return literal if has_source(literal) else literal.annotated(SOURCE_SELF)


class Frame:
    """One plan being carried out. A goal that found no plan has a frame with none."""

    __slots__ = (
        "atomic",
        "born",
        "call",
        "failed",
        "floor",
        "mark",
        "plan",
        "scope",
        "spent",
        "steps",
    )

    call: Call
    plan: LibraryPlan | None
    steps: Steps
    mark: int  # the trail's length when the body began
    floor: int  # the same, before it or any that it replaced was chosen
    born: int  # variables with a higher serial die with this frame
    spent: int  # how many frames, down from this one, are at their last step
    atomic: int
    failed: Sequence[Frame]  # for a failure plan, the frames that it stands in for
    scope: Scope | None

    @property
    def key(self) -> EventKey:
        return self.call[0]

    @property
    def goal(self) -> Literal:
        return literal_of(self.call)


def new_frame(call: Call, plan: LibraryPlan | None, steps: Any, floor: int, mark: int) -> Frame:
    frame = Frame()
    frame.call = call
    frame.plan = plan
    frame.steps = steps
    frame.mark = mark
    frame.floor = floor
    frame.born = next(SERIALS)
    frame.spent = frame.atomic = 0
    frame.failed = ()
    frame.scope = None
    return frame


class Intention:
    __slots__ = (
        "atomic",
        "error",
        "event",
        "held",
        "id",
        "on_end",
        "parent",
        "stack",
        "trail",
        "unplanned",
        "waiting",
    )

    id: int
    trail: Trail
    stack: list[Frame]
    atomic: int
    held: bool
    unplanned: bool  # whether it comes back from a change of belief that had no plan
    event: Event | None
    waiting: Suspension | None
    error: ActionError | None  # to raise in the plan when it next runs
    parent: Intention | None  # of a branch, or of a subplan for a belief
    # Told of the end: None for success, or the annotations of a failure with no plan.
    on_end: Callable[[tuple[Term, ...] | None], None] | None

    def push_unplanned(self, call: Call) -> None:
        self.stack.append(new_frame(call, None, None, len(self.trail), len(self.trail)))

    def frames(self) -> Iterator[Frame]:
        """From the top down, with those that failure plans stand in for."""
        for frame in reversed(self.stack):
            yield frame
            yield from reversed(frame.failed)


def new_intention(agent: Agent, trail: Trail) -> Intention:
    intention = Intention()
    intention.id = agent.intention_count = agent.intention_count + 1
    intention.trail = trail
    intention.stack = []
    intention.atomic = 0
    intention.held = intention.unplanned = False
    intention.event = intention.waiting = intention.error = None
    intention.parent = intention.on_end = None
    agent.intentions[intention.id] = intention
    return intention


class Event:
    __slots__ = ("call", "failed", "fallback", "intention", "serial")

    call: Call
    intention: Intention | None
    failed: Sequence[Frame]
    fallback: Callable[[], None] | None  # runs if no plan applies
    serial: int  # only if it was queued while reasoning was listened to

    @property
    def key(self) -> EventKey:
        return self.call[0]

    @property
    def literal(self) -> Literal:
        return literal_of(self.call)


def new_event(call: Call, intention: Intention | None = None) -> Event:
    event = Event()
    event.call = call
    event.intention = intention
    event.failed = ()
    event.fallback = None
    return event


class Suspension:
    """An intention's wait for an action to end. It may be ended before the action returns it."""

    __slots__ = ("_agent", "active", "intention", "on_cancel", "reason")

    def __init__(self, agent: Agent, intention: Intention, reason: Term) -> None:
        self._agent = agent
        self.intention = intention
        self.reason = reason
        self.active = True
        self.on_cancel: Callable[[], object] | None = None

    def resume(self, pattern: Term = (), value: Term = ()) -> None:
        """Go on with the plan, having unified these; if they do not unify, the step fails."""
        if not self.active:
            return
        trail = self.intention.trail
        mark = len(trail)
        if pattern is value or unify(pattern, value, trail):
            self._end()
        else:
            undo(trail, mark)
            self.fail(f"{show(value)} does not unify with {show(pattern)}")

    def fail(
        self, message: str, error: str = "action_failed", annots: tuple[Term, ...] = ()
    ) -> None:
        if self.active:
            self.intention.error = ActionError(message, error, annots)
            self._end()

    def cancel(self) -> None:
        if self.active:
            on_cancel = self.on_cancel
            self._close()
            if on_cancel:
                on_cancel()

    def _close(self) -> None:
        self.active = False
        self.intention.waiting = self.on_cancel = None  # which leaves no cycle to collect

    def _end(self) -> None:
        agent, intention = self._agent, self.intention
        self._close()
        if agent.current is not intention:
            if agent.library.has_meta_plans and intention.stack and not intention.held:
                agent.report_state(intention.stack[-1].call, "executing")
            agent.schedule(intention)
