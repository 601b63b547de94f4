"""Intentions that wait for an event, or until a formula holds.

A wait is filed under the beliefs or the event that can end it, so that no other change costs it
anything. One that depends on more than beliefs is tested after every event and every step.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from dtom.bdi.compiler.terms import computes
from dtom.bdi.intentions import Suspension
from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, show
from dtom.logic.substitution import SCALARS, deref
from dtom.logic.table import NO_TABLE, index_key, predicate_of
from dtom.logic.terms import CALL, Expr, Form, Trigger, next_serial
from dtom.logic.unify import undo, unify

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

_Place = tuple[int, Hashable] | None  # an argument's position and value; None for any arguments
_FEW_WAITS = 4
_FORMULA_OF = {".count": 0, ".findall": 1, ".setof": 1}  # which argument is a formula
_oldest_first = attrgetter("number")


def suspend(agent: Agent, cause: Term) -> Suspension:
    return agent.suspend(Literal("wait", (agent.current.id if agent.current else 0,), (cause,)))


class Wait:
    """`solution` tests a formula, and gives None unless it holds. A trigger has none.

    With `elapsed`, which gets the milliseconds that passed, reaching `due` is no failure.
    """

    __slots__ = (
        "_agent",
        "_elapsed",
        "_solution",
        "_started",
        "_testing",
        "_timer",
        "needs_steps",
        "number",
        "places",
        "waiting",
        "what",
    )

    def __init__(
        self,
        agent: Agent,
        what: Term,
        solution: Callable[[], object] | None,
        due: float | None = None,
        elapsed: Term | None = None,
    ) -> None:
        self.waiting = suspend(agent, what.args[0] if type(what) is Trigger else what)
        self.waiting.on_cancel = self._stop
        self.what = what
        self.number = next_serial()
        self.places: list[tuple[str, _Place]] = []
        self.needs_steps = False
        self._agent, self._solution, self._elapsed = agent, solution, elapsed
        self._started = agent.system.now
        self._testing = False
        self._timer = None if due is None else agent.system.call_at(due, self._time_out)
        agent.waits = agent.waits or Waits()
        agent.waits.add(agent, self)

    def test(self, op: str = "", literal: Literal | None = None) -> None:
        """End the wait if this event, or else its formula, says so."""
        if self._testing or not self.waiting.active:
            return
        agent, trail = self._agent, self.waiting.intention.trail
        what: Any = self.what
        mark = len(trail)
        if self._solution is None:
            happened = op == what.op and unify(what.args[0], literal, trail)
        else:
            outer, agent.trail = agent.trail, trail
            self._testing = True  # a formula may itself raise events
            try:
                happened = self._solution() is not None
            except (ActionError, RecursionError) as error:
                happened = False
                agent.warn(f"cannot test {show(what)}: {error}")
            finally:
                agent.trail, self._testing = outer, False
        if happened:
            self._resume()
        elif len(trail) > mark:
            undo(trail, mark)

    def _stop(self) -> None:
        if (waits := self._agent.waits) and not waits.remove(self):
            self._agent.waits = None
        if self._timer:
            self._timer.cancel()

    def _resume(self) -> None:
        self._stop()
        if self._elapsed is None:
            self.waiting.resume()
        else:
            passed = round((self._agent.system.now - self._started) * 1000)
            self.waiting.resume(self._elapsed, passed)

    def _time_out(self) -> None:
        if self._elapsed is None:
            self._stop()
            self.waiting.fail("timeout in .wait", error="wait_timeout")
        else:
            self._resume()


class Waits:
    """All of one agent's. While `needing_steps`, its plans take no short cut past an event."""

    __slots__ = ("_all", "_filed", "needing_steps", "polled")

    def __init__(self) -> None:
        self.polled: dict[Wait, None] = {}
        self.needing_steps = 0
        self._all: dict[Wait, None] = {}
        self._filed: dict[str, dict[_Place, dict[Wait, None]]] = {}

    def add(self, agent: Agent, wait: Wait) -> None:
        what = wait.what
        literals: Iterable[Literal] | None
        if type(what) is Trigger:
            literals = what.args if type(what.args[0]) is Literal else None
        else:
            literals = _all_queries(agent, what)
        self._all[wait] = None
        if literals is None:
            self.polled[wait] = None
        for literal in literals or ():
            filed = self._filed.setdefault(literal.functor, {})
            place = None if len(filed.get(None, ())) < _FEW_WAITS else _emptiest(filed, literal)
            if wait not in (others := filed.setdefault(place, {})):
                others[wait] = None
                wait.places.append((literal.functor, place))
        wait.needs_steps = literals is None or (type(what) is Trigger and len(what.op) > 1)
        if wait.needs_steps:
            self.needing_steps += 1
            agent.busy = True

    def remove(self, wait: Wait) -> bool:
        """Returns whether any is left."""
        if wait not in self._all:
            return True
        del self._all[wait]
        self.polled.pop(wait, None)
        self.needing_steps -= wait.needs_steps
        while wait.places:
            functor, place = wait.places.pop()
            filed = self._filed[functor]
            del filed[place][wait]
            if not filed[place]:
                del filed[place]
                if not filed:
                    del self._filed[functor]
        return bool(self._all)

    def notice(self, op: str, literal: Literal) -> None:
        filed = self._filed.get(literal.functor)
        if filed is None:
            if not self.polled:
                return
            concerned = [*self.polled]
        elif len(filed) == 1 and None in filed and not self.polled:
            concerned = [*filed[None]]
        else:
            places: Iterable[Any] = [None, *enumerate(map(index_key, literal.args))]
            if any(place and place[1] is None for place in places):
                places = filed
            found = {wait for place in places for wait in filed.get(place, ())}
            concerned = sorted(found.union(self.polled), key=_oldest_first)
        for wait in concerned:
            wait.test(op, literal)

    def poll(self) -> None:
        for wait in [*self.polled]:
            wait.test()

    def rules_changed(self, agent: Agent) -> None:
        """A formula may now depend on other beliefs, and may hold."""
        for wait in [each for each in self._all if type(each.what) is not Trigger]:
            if wait.waiting.active:
                self.remove(wait)
                self.add(agent, wait)
                wait.test()


def _emptiest(filed: dict[_Place, dict[Wait, None]], literal: Literal) -> _Place:
    values = (None if computes(arg, frozenset()) else index_key(arg) for arg in literal.args)
    places = [place for place in enumerate(values) if place[1] is not None]
    return min(places, key=lambda place: len(filed.get(place, ())), default=None)


def _all_queries(agent: Agent, formula: Term) -> list[Literal] | None:
    """Those of the formula and of the rules that it may use. None if it depends on more."""
    functions = agent.library.function_names
    queries = _queries(formula, functions)
    seen = set()
    for query in queries or ():  # which grows meanwhile
        for clause in agent.tables.get(predicate_of(query), NO_TABLE).rules:
            if clause not in seen:
                seen.add(clause)
                if clause.reads is None:
                    body = Expr("&", (Expr("=", (clause.head.args, ())), clause.rule.args[1]))
                    clause.reads = (_queries(body, clause.functions),)
                if queries is None or clause.reads[0] is None:
                    return None
                queries += clause.reads[0]
    return queries


def _queries(formula: Term, functions: frozenset[str]) -> list[Literal] | None:
    queries: list[Literal] = []
    return queries if _collect(formula, True, functions, queries) else None


def _collect(term: Any, is_formula: bool, functions: frozenset[str], found: list[Literal]) -> bool:
    """Gathers a term's queries. Returns whether its value depends on nothing else."""
    kind = type(term := deref(term))
    formula_at: Container[int] = ()
    if kind is Literal:
        name, parts = term.functor, term.args + term.annots
        if name in _FORMULA_OF:
            formula_at = (_FORMULA_OF[name],)
        elif name in functions or ("." in name and not _is_steady(name)):
            return False
        elif is_formula:
            found.append(term)
    elif kind is Expr and term.op != CALL:
        parts = term.args
        formula_at = (0, 1) if is_formula and term.op in ("&", "|", "not") else ()
    elif is_formula or kind is Expr:
        return False
    else:
        parts = term if kind is tuple else term.args if isinstance(term, Form) else ()
    for at, part in enumerate(parts):
        if (at in formula_at or type(part) not in SCALARS) and not _collect(
            part, at in formula_at, functions, found
        ):
            return False
    return True


def _is_steady(name: str) -> bool:
    return name == ".my_name" or (name.startswith("math.") and name != "math.random")
