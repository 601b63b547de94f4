"""Obligations, permissions and prohibitions, from their making to their end.

A duty is `active`, and then exactly one of `fulfilled`, `unfulfilled` and `inactive`.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from dtom.bdi.artifacts.bulletin import Bulletin, Notice
from dtom.logic import Literal, Term
from dtom.logic.terms import atom
from dtom.org.times import YEAR, date_text

if TYPE_CHECKING:
    from dtom.bdi.system import System, Timer

_SIGNALS = {"fulfilled": "oblFulfilled", "unfulfilled": "oblUnfulfilled"}
_AT_THE_DEADLINE = {
    "obligation": "unfulfilled",
    "permission": "inactive",
    "prohibition": "fulfilled",
}


@dataclass(eq=False)
class Duty:
    kind: str
    agent: Term
    lasts_while: Term
    aim: Term
    norm: str
    bindings: Mapping[str, Term]
    seconds: float | None
    """None if no time was stated. It then shows a year, which never runs out."""
    until: Term | None = None
    """A formula, in place of a time."""
    is_ground: bool = True
    """False if it may have variables."""
    state: str = "active"
    created: float = 0.0
    ended: float = 0.0
    instances: set[Term] = field(default_factory=set)
    """Of a duty of any agent, the aims that some agent has brought about."""

    @property
    def deadline(self) -> float:
        return self.created + (YEAR if self.seconds is None else self.seconds)


class Duties:
    """Those of one board. `on_end` is told of each as it ends, and whether by its deadline."""

    def __init__(
        self,
        system: System,
        bulletin: Bulletin,
        on_end: Callable[[Duty, bool], None],
        remembers: bool = False,
    ) -> None:
        self.active: dict[Duty, tuple[Notice, Timer | None]] = {}
        self.missed: dict[tuple[Term, Term], Duty] = {}
        self.remembers = remembers
        self._system = system
        self._bulletin = bulletin
        self._on_end = on_end
        self._past: list[Literal] = []

    @property
    def now(self) -> float:
        return self._system.now

    def issue(self, duty: Duty) -> Duty:
        system, timer = self._system, None
        duty.created = system.now
        if self.missed:  # it has another chance
            self.missed.pop((duty.agent, duty.aim), None)
        if duty.seconds is not None and duty.seconds < math.inf:
            call = system.call_in_passing if duty.kind == "permission" else system.call_at
            timer = call(duty.deadline, partial(self.expire, duty))
        notice = self._bulletin.post(
            duty.kind, self._args(duty), _norm(duty), ground=duty.is_ground
        )
        self.active[duty] = notice, timer
        return duty

    def expire(self, duty: Duty) -> None:
        state = "inactive" if duty.instances else _AT_THE_DEADLINE[duty.kind]
        self.end(duty, state, by_deadline=True)

    def end(self, duty: Duty, state: str, by_deadline: bool = False) -> None:
        """Does nothing to one that has ended."""
        if duty in self.active:
            notice, timer = self.active.pop(duty)
            if timer:
                timer.cancel()
            self._bulletin.withdraw(notice)
            duty.state, duty.ended = state, self._system.now
            if state in _SIGNALS:
                self._bulletin.tell(_SIGNALS[state], self.term(duty), ground=duty.is_ground)
            self.record(duty, by_deadline)

    def record(self, duty: Duty, by_deadline: bool = False) -> None:
        """One that has ended; or one agent's instance of a duty of all, which sends no signal."""
        state = duty.state
        if state == "unfulfilled":
            self.missed[duty.agent, duty.aim] = duty
        if self.remembers and (by_deadline or state != "inactive"):
            self._past.append(Literal(state, (self.term(duty),)))
        self._on_end(duty, by_deadline)

    def close(self) -> None:
        for _, timer in self.active.values():
            if timer:
                timer.cancel()
        self.active.clear()

    def facts(self) -> Iterator[Literal]:
        yield from (Literal("active", (self.term(duty),)) for duty in self.active)
        yield from self._past

    def date(self, time: float) -> str:
        return date_text(self._system.epoch, time)

    def _args(self, duty: Duty) -> tuple[Term, ...]:
        deadline = self.date(duty.deadline) if duty.until is None else duty.until
        return duty.agent, duty.lasts_while, duty.aim, deadline

    def term(self, duty: Duty) -> Literal:
        annots = [Literal("created", (self.date(duty.created),)), _norm(duty)]
        if duty.state != "active":
            annots.append(Literal(duty.state, (self.date(duty.ended),)))
        if duty.state == "fulfilled" and duty.deadline < math.inf:
            annots.append(Literal("done", (round((duty.ended - duty.deadline) * 1000),)))
        return Literal(duty.kind, self._args(duty), tuple(annots))


def _norm(duty: Duty) -> Literal:
    return Literal("norm", (atom(duty.norm), tuple(duty.bindings.items())))
