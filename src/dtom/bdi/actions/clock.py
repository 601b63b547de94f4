"""Reading the system's clock, and waiting on it."""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from dtom.bdi.actions.arguments import as_number, as_string, wrong
from dtom.bdi.agent import Agent
from dtom.bdi.intentions import Suspension
from dtom.bdi.know_how import as_trigger, trigger_in
from dtom.bdi.registry import standard
from dtom.bdi.waits import Wait, suspend
from dtom.logic import Literal, Term, rename

_DELAY = re.compile(
    r"now\s*\+\s*(\d+(?:\.\d+)?)\s*(ms|s|m|h|d|(?:millisecond|second|minute|hour|day)s?)?"
)
_SECONDS_IN = {"s": 1, "m": 60, "h": 3600, "d": 86400}


def _now(agent: Agent) -> datetime:
    return agent.system.epoch + timedelta(seconds=agent.system.now)


def after(agent: Agent, milliseconds: Term) -> float:
    """The system's time so long from now."""
    delay = as_number(milliseconds)
    if delay != delay:
        raise wrong(milliseconds, "a time in milliseconds")
    return agent.system.now + max(delay, 0) / 1000


@standard.action(".date")
def date(agent: Agent, year: Term, month: Term, day: Term) -> bool:
    """`.date(Year, Month, Day)`, on the system's clock."""
    now = _now(agent)
    return agent.unify((year, month, day), (now.year, now.month, now.day))


@standard.action(".time")
def time(agent: Agent, hour: Term, minute: Term, second: Term, millis: Term | None = None) -> bool:
    """`.time(Hour, Minute, Second)`, and the milliseconds if asked, on the system's clock."""
    now = _now(agent)
    return agent.unify((hour, minute, second), (now.hour, now.minute, now.second)) and (
        millis is None or agent.unify(millis, now.microsecond // 1000)
    )


@standard.function("system.time")
def milliseconds_since_1970(agent: Agent) -> Term:
    """`system.time`, on the system's clock."""
    return round(_now(agent).timestamp() * 1000)


@standard.action(".nano_time")
def nano_time(agent: Agent, result: Term) -> bool:
    """`.nano_time(T)`: nanoseconds from an arbitrary start, for measuring."""
    return agent.unify(result, agent.system.nano_time())


@standard.action(".wait")
def wait(
    agent: Agent,
    what: Term,
    timeout: Term | None = None,
    elapsed: Term | None = None,
    *,
    solution: Callable[[], object] | None = None,  # the formula, if the compiler has compiled it
) -> Suspension | bool:
    """Wait some milliseconds, for an event, or until a formula holds.

    A timeout fails the step, unless there is a third argument for the time that passed.
    """
    if isinstance(what, (int, float)):
        due = after(agent, what)
        waiting = suspend(agent, Literal("time", (what,)))
        waiting.on_cancel = agent.system.call_at(due, waiting.resume).cancel
        return waiting
    if trigger := trigger_in(what):
        return Wait(agent, trigger, None, _due(agent, timeout), elapsed).waiting
    solution = solution or partial(_solution, agent, what)
    if solution() is not None:
        return elapsed is None or agent.unify(elapsed, 0)
    return Wait(agent, what, solution, _due(agent, timeout), elapsed).waiting


def _solution(agent: Agent, formula: Term) -> object:
    return next((True for _ in agent.solve(formula)), None)


def _due(agent: Agent, timeout: Term | None) -> float | None:
    return None if timeout is None or as_number(timeout) < 0 else after(agent, timeout)


@standard.action(".at")
def at(agent: Agent, when: Term, what: Term) -> None:
    """Raise an event later: `.at("now +3 minutes", {+!g})`."""
    match = _DELAY.fullmatch(as_string(when).strip())
    if match is None:
        raise wrong(when, 'a time such as "now +3 s"; the units are ms, s, m, h and d')
    amount, unit = float(match[1]), match[2] or "ms"
    seconds = amount / 1000 if unit.startswith(("ms", "mil")) else amount * _SECONDS_IN[unit[0]]
    trigger = as_trigger(rename(what))
    if type(trigger.args[0]) is not Literal:
        raise wrong(what, "an event with a literal")
    agent.agenda.add(agent.system.now + seconds, trigger)
