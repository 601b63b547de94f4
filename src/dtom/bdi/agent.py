"""An agent: its beliefs, plans, events and intentions. `cycle` makes it think."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from dtom.bdi import know_how, queries, revision
from dtom.bdi.compiler.terms import computes
from dtom.bdi.evaluation import evaluate
from dtom.bdi.faculties import Faculties
from dtom.bdi.inspection import describe_frame
from dtom.bdi.intentions import (
    Call,
    Event,
    EventKey,
    Intention,
    Suspension,
    call_of,
    literal_of,
    new_event,
    sourced,
)
from dtom.bdi.lasting import Agenda, KeptBeliefs, Storage
from dtom.bdi.messages import Message
from dtom.bdi.plans import LibraryPlan, PlanLibrary
from dtom.bdi.registry import ActionError
from dtom.bdi.stream import EventRaised, MessageSent, snapshot
from dtom.bdi.values import to_term
from dtom.errors import InputError
from dtom.logic import Literal, Term, Var, parse_literal, parse_term, rename, show
from dtom.logic.beliefs import BeliefBase, Clause
from dtom.logic.terms import SELF, atom
from dtom.logic.unify import Trail, undo, unify

if TYPE_CHECKING:
    from dtom.bdi.program import Program
    from dtom.bdi.scopes import Scope
    from dtom.bdi.system import System
    from dtom.bdi.waits import Waits

_new_tuple = tuple.__new__  # skips the Python half of a named tuple's constructor


class Agent:
    """Made by `System.add_agent`."""

    # With more than 30 attributes in its dict, Python would be slow to read any of them.
    __slots__ = (
        "__dict__",
        "__weakref__",
        "_plan_count",
        "actions",
        "agenda",
        "alive",
        "atomic",
        "awaited_replies",
        "awake",
        "beliefs",
        "busy",
        "chooses_options",
        "current",
        "events",
        "faculties",
        "held_events",
        "intention_count",
        "intentions",
        "library",
        "mailbox",
        "message_filters",
        "name",
        "plain_choices",
        "ready",
        "scopes",
        "selecting",
        "stream",
        "system",
        "tables",
        "trail",
        "verbose",
        "waits",
        "watched",
    )

    def __init__(
        self, name: str, system: System, library: PlanLibrary, storage: Storage | None = None
    ) -> None:
        self.name = name
        self.system = system
        self.actions = system.actions
        self.stream = system.stream
        self.library = library
        self.beliefs = KeptBeliefs(storage) if storage else BeliefBase()
        self.agenda = Agenda(self, storage)
        self.tables = self.beliefs.tables
        self.message_filters: list[Callable[[Message], bool]] = []
        self.faculties = Faculties()
        self.verbose = False  # whether `.log` prints its fine levels

        self.mailbox: deque[Message] = deque()
        self.events: deque[Event] = deque()
        self.ready: deque[Intention] = deque()
        self.held_events: list[Event] = []
        self.intentions: dict[int, Intention] = {}
        self.awaited_replies: dict[str, Callable[[Message], None]] = {}
        self.waits: Waits | None = None
        self.scopes: tuple[Scope, ...] = ()  # innermost first

        self.current: Intention | None = None
        self.selecting: Call | None = None  # while contexts are tested
        self.trail: Trail = []
        self.atomic = 0
        self.busy = True  # False only while one intention runs with nothing else to heed
        self.watched = False  # whether something must see each event and each step
        self.awake = False  # in the system's queue, or running
        self.alive = True
        self.chooses_options = False  # whether it has had a rule for select__option
        self.intention_count = 0
        self._plan_count = len(library.plans)
        self.review_watchers()

    def __repr__(self) -> str:
        return f"<Agent {self.name}>"

    def _repr_html_(self) -> str:
        from dtom.bdi.notebook import agent_html

        return agent_html(self)

    # For hosts, artifacts and actions

    def add_belief(self, belief: Literal | str) -> bool:
        """Returns whether anything about it was new."""
        added = revision.store(self, sourced(_as_literal(belief)))
        if added:
            revision.announce(self, "+", added)
        return added is not None

    def remove_belief(self, belief: Literal | str) -> bool:
        mark = len(self.trail)
        removed = revision.discard(self, sourced(_as_literal(belief)))
        undo(self.trail, mark)
        if removed:
            revision.announce(self, "-", removed)
        return removed is not None

    def add_plan(self, plan: str, first: bool = False) -> None:
        """Add a plan, given as AgentSpeak text. It is tried after the others, or else first."""
        if not isinstance(plan, str):
            raise InputError(f"a plan is text, such as '+!greet <- .print(hello).', not {plan!r}")
        try:
            know_how.add_plans(self, plan, SELF, first)
        except ActionError as error:
            raise InputError(error.message) from None
        self.wake()

    def achieve(self, goal: Literal | str) -> None:
        goal = sourced(_as_literal(goal.removeprefix("!") if isinstance(goal, str) else goal))
        self.post(new_event(call_of("+!", goal)))

    def signal(self, literal: Literal | str) -> None:
        """Raise `+literal`, adding no belief."""
        revision.announce(self, "+", _as_literal(literal))

    def query(self, formula: Term) -> list[Any]:
        """The formula with its variables' values, for each solution. A str is parsed first.

        A literal with no annotations gives each belief with its own.
        """
        formula = rename(parse_term(formula) if isinstance(formula, str) else formula)
        if type(formula) is Literal and not formula.annots and "." not in formula.functor:
            return [rename(answer) for answer in queries.answers(self, formula)]
        return [rename(formula) for _ in self.solve(formula)]

    def solve(self, formula: Term) -> Iterator[object]:
        """One item for each solution; the formula's variables are bound meanwhile."""
        return queries.solve(self, formula)

    def holds(self, formula: Term, trail: Trail) -> bool:
        """Whether the formula has a solution; the first one's bindings go on this trail."""
        outer, self.trail = self.trail, trail
        try:
            return any(True for _ in self.solve(formula))
        except (ActionError, RecursionError) as error:
            self.warn(f"cannot test {show(formula)}: {error}")
            return False
        finally:
            self.trail = outer

    def unify(self, left: Term, right: Term) -> bool:
        """All or nothing. The annotations on the left must be among those on the right."""
        trail = self.trail
        if type(left) is Var and left.ref is None and type(right) is not Var:
            left.ref = right
            trail.append(left)
            return True
        mark = len(trail)
        if unify(left, right, trail):
            return True
        undo(trail, mark)
        return False

    def suspend(self, reason: Term = "action") -> Suspension:
        """Make the running intention wait. The action that calls this returns the result."""
        if self.current is None or self.selecting:
            raise ActionError("an action that waits can only be a step of a plan")
        reason = atom(reason) if type(reason) is str else reason
        self.current.waiting = Suspension(self, self.current, reason)
        return self.current.waiting

    def send(
        self,
        receiver: str,
        performative: str,
        content: Term,
        in_reply_to: str | None = None,
        message_id: str | None = None,
    ) -> None:
        system = self.system
        if message_id is None:
            message_id = f"mid{next(system.message_numbers)}"
        fields = self.name, receiver, performative, content, message_id, in_reply_to
        message = _new_tuple(Message, fields)
        if MessageSent in self.stream.wanted:
            self.stream.emit(MessageSent(system.now, self.name, message))
        system.post(message)

    def print(self, text: str) -> None:
        self.system.output(self.name, text)

    def warn(self, text: str) -> None:
        self.system.warn(self.name, text)

    def describe_intentions(self, folders: bool = True) -> list[str]:
        """One line each: its plans, outermost first, with the step that each has reached."""
        stacks = (intention.stack for intention in self.intentions.values() if intention.stack)
        describe = partial(describe_frame, folders=folders)
        return [" | ".join(map(describe, stack[-10:])) for stack in stacks]

    def adopt(
        self,
        program: Program,
        beliefs: Iterable[Literal | str] = (),
        first_goals: Iterable[Literal | str] = (),
    ) -> None:
        """Take the program's beliefs, these others, these goals, and the program's goals."""
        for warning in program.clauses.warnings:
            self.warn(warning)
        for belief in reversed(program.initial_beliefs):
            if isinstance(belief, Clause):
                revision.add_clause(self, belief)
            else:
                self.add_belief(evaluate(self, belief) if program.computes_beliefs else belief)
        for extra in beliefs:
            self.add_belief(extra)
        for first in first_goals:
            self.achieve(first)
        for goal in program.goals:
            is_computed = computes(goal, self.library.function_names)
            self.achieve(evaluate(self, goal) if is_computed else goal)

    # For the reasoning cycle

    @property
    def has_work(self) -> bool:
        if self.mailbox or not self.atomic:
            return bool(self.mailbox or self.events or self.ready)
        return bool((self.ready and self.ready[0].atomic) or self.atomic_event())

    def atomic_event(self) -> Event | None:
        waiting = (each.event for each in self.intentions.values() if each.atomic and not each.held)
        return next((event for event in waiting if event), None)

    def wake(self) -> None:
        self.busy = True
        if not self.awake:
            self.system.enqueue(self)

    def review_watchers(self) -> None:
        """Call it when one of them may have come or gone."""
        self.watched = bool(
            (self.waits and self.waits.needing_steps)
            or self.scopes
            or self.library.has_meta_plans
            or self.stream.tracing
        )
        self.busy |= self.watched
        is_plain = not (self.watched or self.chooses_options)
        self.plain_choices = self.library.short_lists if is_plain else {}  # plans to try in order

    def next_plan_number(self) -> int:
        self._plan_count += 1
        return self._plan_count

    def use_library(self, library: PlanLibrary) -> None:
        self.library = library
        self.review_watchers()
        self.busy = True

    def own_library(self) -> PlanLibrary:
        """Its library, to be changed."""
        self.use_library(self.library.unshared())
        return self.library

    def plans_for(self, key: EventKey, intention: Intention | None) -> Sequence[LibraryPlan]:
        if not self.scopes:
            return self.library[key]
        subplans = (plan for scope in self.scopes for plan in scope.plans_for(key, intention))
        return (*subplans, *self.library[key])

    def schedule(self, intention: Intention) -> None:
        if intention.held:
            return
        if intention.atomic:
            self.ready.appendleft(intention)
        else:
            self.ready.append(intention)
        self.busy = True
        if not self.awake:
            self.system.enqueue(self)

    def post(self, event: Event) -> None:
        self.queue(event)
        if self.waits and event.call[0][1] in self.waits.heeded:
            self.waits.notice(event.key[0], event.literal)

    def queue(self, event: Event) -> None:
        """Post an event of which the waiting intentions know already."""
        intention = event.intention
        if intention:
            intention.event = event
        if intention and intention.held:
            self.held_events.append(event)
        else:
            self.events.append(event)
        self.busy = True
        if not self.awake:
            self.system.enqueue(self)
        if self.watched and (self.library.has_meta_plans or self.stream.tracing):
            self.report_state(event.call, "pending")
            event.serial = self.stream.next_serial()
            self.trace_event(event.key[0], event.literal, event.serial)

    def trace_event(self, op: str, literal: Literal, serial: int = 0) -> None:
        if EventRaised in self.stream.wanted:
            self.stream.emit(EventRaised(self.system.now, self.name, op, snapshot(literal), serial))

    def report_state(
        self, call: Call, state: str, reason: Term = "", finished: bool = False
    ) -> None:
        """Raise the meta-event `^!goal[state(S)]`. It goes ahead of all ordinary events."""
        if not self.library.has_meta_plans or call[0][0] not in ("+!", "+?"):
            return
        key = ("^" + call[0][0][1], *call[0][1:])
        if self.library[key]:
            annot = Literal("state", (Literal(state),), (Literal("reason", (reason,)),))
            ordinary = (at for at, each in enumerate(self.events) if each.key[0][0] != "^")
            event = new_event(call_of(key[0], rename(literal_of(call).annotated(annot))))
            self.events.insert(next(ordinary, len(self.events)), event)
            self.wake()
        if finished:
            self.report_state(call, "finished")


def _as_literal(literal: Literal | str) -> Literal:
    if type(literal) is Literal:
        if literal.known_ground or (literal := rename(literal)).known_ground:
            return literal
        return cast("Literal", to_term(literal))  # it may hold Python's lists, True or None
    if not isinstance(literal, str):
        raise ActionError(f"{literal!r} is not a literal", error="wrong_arguments")
    return rename(parse_literal(literal.rstrip().removesuffix(".")))
