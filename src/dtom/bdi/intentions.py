"""Events, intentions, and the wait of an intention for an action to end.

A live intention is in exactly one place: running, in `agent.ready`, behind its `event` in
`agent.events`, `waiting`, or held by `.suspend`.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, show
from dtom.logic.beliefs import has_source
from dtom.logic.terms import SOURCE_SELF, next_serial
from dtom.logic.unify import Trail, undo, unify

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.plans import LibraryPlan
    from dtom.bdi.scopes import Scope

EventKey: TypeAlias = tuple[str, str, int, bool, str]  # operator, then the predicate
Call: TypeAlias = tuple[EventKey, Literal, bool]  # a subgoal, and whether it is the last step
Steps: TypeAlias = Generator[Call | None, None, None]
NO_STEPS: Any = iter(())


def event_key(op: str, literal: Literal) -> EventKey:
    return op, literal.functor, len(literal.args), literal.negated, literal.namespace


def sourced(literal: Literal) -> Literal:
    """The literal, with `source(self)` unless it has a source."""
    return literal if has_source(literal) else literal.annotated(SOURCE_SELF)


class Frame:
    """One plan being carried out. A goal that found no plan has a frame with none."""

    __slots__ = (
        "atomic",
        "born",
        "failed",
        "floor",
        "goal",
        "key",
        "mark",
        "plan",
        "scope",
        "spent",
        "steps",
    )

    def __init__(
        self,
        key: EventKey,
        goal: Literal,
        plan: LibraryPlan | None,
        steps: Any,
        floor: int,
        mark: int,
    ) -> None:
        self.key = key
        self.goal = goal
        self.plan = plan
        self.steps: Steps = steps
        self.mark = mark  # the trail's length when the body began
        self.floor = floor  # the same, before it or any that it replaced was chosen
        self.born = next_serial()  # variables with a higher serial die with this frame
        self.spent = 0  # how many frames, down from this one, are at their last step
        self.atomic = 0
        self.failed: Sequence[Frame] = ()  # for a failure plan, the frames that it stands in for
        self.scope: Scope | None = None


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

    def __init__(self, number: int, trail: Trail) -> None:
        self.id = number
        self.trail = trail
        self.stack: list[Frame] = []
        self.atomic = 0
        self.held = False
        self.unplanned = False  # whether it comes back from a change of belief that had no plan
        self.event: Event | None = None
        self.waiting: Suspension | None = None
        self.error: ActionError | None = None  # to raise in the plan when it next runs
        self.parent: Intention | None = None  # of a branch, or of a subplan for a belief
        # Told of the end: None for success, or the annotations of a failure with no plan.
        self.on_end: Callable[[tuple[Term, ...] | None], None] | None = None

    def push_unplanned(self, key: EventKey, goal: Literal) -> None:
        self.stack.append(Frame(key, goal, None, None, len(self.trail), len(self.trail)))

    def frames(self) -> Iterator[Frame]:
        """From the top down, with those that failure plans stand in for."""
        for frame in reversed(self.stack):
            yield frame
            yield from reversed(frame.failed)


class Event:
    """It has a `serial` only if it was queued while reasoning was listened to."""

    serial: int
    __slots__ = ("failed", "fallback", "intention", "is_last", "key", "literal", "serial")

    def __init__(
        self,
        key: EventKey,
        literal: Literal,
        intention: Intention | None = None,
        is_last: bool = False,
    ) -> None:
        self.key = key
        self.literal = literal
        self.intention = intention
        self.is_last = is_last
        self.failed: Sequence[Frame] = ()
        self.fallback: Callable[[], None] | None = None  # runs if no plan applies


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
            self.active = False
            self.intention.waiting = None
            if self.on_cancel:
                self.on_cancel()

    def _end(self) -> None:
        agent, intention = self._agent, self.intention
        self.active = False
        intention.waiting = None
        if agent.current is not intention:
            if agent.library.has_meta_plans and intention.stack and not intention.held:
                agent.report_state(intention.stack[-1], "executing")
            agent.schedule(intention)
