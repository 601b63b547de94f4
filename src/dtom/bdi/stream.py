"""What happens in a system, as frozen events for any number of listeners.

Invariants:
- An event is made only if someone listens for its kind: test `Kind in stream.wanted` first.
- Its terms are copies, so later bindings do not show in them.
- A listener cannot fail a plan: what it raises comes out of `System.run_ready`.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple, TypeVar

from dtom.errors import InputError
from dtom.logic import Literal, Term, rename
from dtom.logic.terms import Plan, Rule, Step

_Term = TypeVar("_Term", bound=Term)


class Message(NamedTuple):
    sender: str
    receiver: str
    performative: str
    content: Term
    id: str = ""
    in_reply_to: str | None = None


@dataclass(frozen=True, slots=True)
class Occurrence:
    """The base of all events. "Event" alone is AgentSpeak's word for what triggers a plan."""

    at: float
    agent: str


@dataclass(frozen=True, slots=True)
class AgentAdded(Occurrence):
    pass


@dataclass(frozen=True, slots=True)
class AgentRemoved(Occurrence):
    pass


@dataclass(frozen=True, slots=True)
class MessageSent(Occurrence):
    message: Message


@dataclass(frozen=True, slots=True)
class MessageLost(Occurrence):
    """By a simulated network, just after it was sent."""

    message: Message


@dataclass(frozen=True, slots=True)
class MessageReceived(Occurrence):
    """The agent has taken it from its mailbox."""

    message: Message


@dataclass(frozen=True, slots=True)
class EventRaised(Occurrence):
    """A change of belief, a signal, a goal or a goal's failure, whether or not a plan is for it."""

    operator: str
    """`+`, `-`, `+!`, `-!`, `+?` or `-?`."""
    literal: Literal
    serial: int = 0
    """Its `EventSelected` has the same. 0 if it is not queued, since no plan is for it."""


@dataclass(frozen=True, slots=True)
class EventSelected(Occurrence):
    """Its plans are about to be tried."""

    operator: str
    literal: Literal
    serial: int
    """0 if nobody listened when it was raised."""


@dataclass(frozen=True, slots=True)
class PlanRejected(Occurrence):
    """Its trigger matched, but its context has no solution."""

    plan: Plan
    condition: Term
    """The last part of the context's conjunction that was reached, as it was written."""
    filled: Term
    """With the values that its variables had when it was first reached."""


@dataclass(frozen=True, slots=True)
class PlanSelected(Occurrence):
    intention: int
    operator: str
    literal: Literal
    label: Literal
    plan: Plan


@dataclass(frozen=True, slots=True)
class StepStarted(Occurrence):
    intention: int
    step: Step
    """As it was written."""
    filled: Term
    """With its variables' values. Of an `if` or a loop, this is the condition alone."""


@dataclass(frozen=True, slots=True)
class IntentionEnded(Occurrence):
    intention: int
    failure: tuple[Term, ...] | None
    """None if it succeeded; otherwise `dropped`, or the annotations of its failure."""


@dataclass(frozen=True, slots=True)
class GoalFailed(Occurrence):
    """The innermost goal or plan, before any failure plan is looked for."""

    intention: int
    operator: str
    literal: Literal
    annotations: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class CycleEnded(Occurrence):
    """The agent has taken at most one message, one event and one step."""


@dataclass(frozen=True, slots=True)
class RuleChanged(Occurrence):
    operator: str
    rule: Rule


@dataclass(frozen=True, slots=True)
class Printed(Occurrence):
    """`agent` is the name before the text, which may be an artifact's."""

    text: str
    is_warning: bool


@dataclass(frozen=True, slots=True)
class ArtifactResumed(Occurrence):
    """Its code starts or goes on: for this agent's intention, or with "" and 0 for itself."""

    artifact: str
    """Its id, such as `cobj_3`."""
    intention: int


@dataclass(frozen=True, slots=True)
class ArtifactPublished(Occurrence):
    """Its observers have seen whatever it changed. `agent` is empty."""

    artifact: str


_OF_REASONING = (EventRaised, EventSelected, PlanRejected, PlanSelected, StepStarted, CycleEnded)


class _Everything:
    def __contains__(self, kind: object) -> bool:
        return True


EVERYTHING: Container[Any] = _Everything()


class _Subscription(NamedTuple):
    listener: Callable[[Any], object]
    kinds: Container[type[Occurrence]]


class Stream:
    __slots__ = ("_on_tracing", "_subscriptions", "error", "next_serial", "tracing", "wanted")

    def __init__(self, on_tracing: Callable[[], object]) -> None:
        """`on_tracing` is called when `tracing` has changed."""
        self.wanted: Container[type[Occurrence]] = frozenset()
        self.tracing = False
        """Whether reasoning is listened to, so that it must go step by step, with no short cut."""
        self.error: Exception | None = None
        """The first that a listener raised, until the system takes it."""
        self.next_serial = count(1).__next__
        self._subscriptions: tuple[_Subscription, ...] = ()
        self._on_tracing = on_tracing

    def listen(
        self, listener: Callable[[Any], object], *kinds: type[Occurrence]
    ) -> Callable[[], None]:
        """Tell a listener of these kinds of event, or of all. Gives the function that stops it."""
        if not callable(listener):
            raise InputError(f"a listener is a function that takes an event, not {listener!r}")
        for kind in kinds:
            if not (isinstance(kind, type) and issubclass(kind, Occurrence)):
                raise InputError(
                    f"{kind!r} is not a kind of event, such as dtom.events.MessageSent"
                )
        is_for_all = not kinds or Occurrence in kinds
        new = _Subscription(listener, EVERYTHING if is_for_all else frozenset(kinds))
        self._subscribe((*self._subscriptions, new))
        return lambda: self._subscribe(tuple(s for s in self._subscriptions if s is not new))

    def emit(self, event: Occurrence) -> None:
        for listener, kinds in self._subscriptions:
            if type(event) in kinds:
                try:
                    listener(event)
                except Exception as error:
                    self.error = self.error or error

    def _subscribe(self, subscriptions: tuple[_Subscription, ...]) -> None:
        self._subscriptions = subscriptions
        listed = [kinds for _, kinds in subscriptions if isinstance(kinds, frozenset)]
        is_for_all = len(listed) < len(subscriptions)
        self.wanted = EVERYTHING if is_for_all else frozenset().union(*listed)
        if self.tracing != any(kind in self.wanted for kind in _OF_REASONING):
            self.tracing = not self.tracing
            self._on_tracing()


def snapshot(term: _Term) -> _Term:
    try:
        return rename(term)
    except RecursionError:  # too deep to copy, which is no reason for the plan to fail
        return term
