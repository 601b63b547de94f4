"""Intentions that wait for an event, or until a formula holds.

A wait is tested only on a change of the beliefs, or on the event, that can end it. One that depends
on more than beliefs is polled: tested after every event and every step.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from dtom.bdi.compiler.terms import computes
from dtom.bdi.intentions import Suspension
from dtom.bdi.registry import ActionError
from dtom.bdi.stream import EVERYTHING
from dtom.logic import Literal, Term, Var, show
from dtom.logic.substitution import SCALARS, deref
from dtom.logic.table import NO_TABLE, Clause, index_key, predicate_of
from dtom.logic.terms import CALL, SERIALS, Expr, Form, Trigger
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
        "concerns",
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
        self.number = next(SERIALS)
        self.concerns: Sequence[Literal] | None = None  # its queries or its event; None if polled
        self.places: Sequence[tuple[str, _Place]] = ()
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
        agent = self._agent
        if agent.waits and not agent.waits.remove(agent, self):
            agent.waits = None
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

    __slots__ = ("_all", "_filed", "heeded", "needing_steps", "polled")

    def __init__(self) -> None:
        self.heeded: Container[str] = ()  # the functors of which `notice` must be told
        self.polled: dict[Wait, None] = {}
        self.needing_steps = 0
        self._all: dict[Wait, None] = {}
        # Once there are many: by functor, then by an argument.
        self._filed: dict[str, dict[_Place, dict[Wait, None]]] | None = None

    def add(self, agent: Agent, wait: Wait) -> None:
        what = wait.what
        if type(what) is Trigger:
            wait.concerns = what.args if type(what.args[0]) is Literal else None
        else:
            wait.concerns = _all_queries(agent, what)
        self._all[wait] = None
        if wait.concerns is None:
            self.polled[wait] = None
        wait.needs_steps = wait.concerns is None or (type(what) is Trigger and len(what.op) > 1)
        if wait.needs_steps:
            self.needing_steps += 1
            agent.review_watchers()
        if self._filed is not None:
            _file(self._filed, wait)
        elif len(self._all) > _FEW_WAITS:
            self._filed = {}
            for each in self._all:
                _file(self._filed, each)
        self._review_heeded()

    def remove(self, agent: Agent, wait: Wait) -> bool:
        """Returns whether any is left."""
        if wait in self._all:
            del self._all[wait]
            self.polled.pop(wait, None)
            if wait.needs_steps:
                self.needing_steps -= 1
                agent.review_watchers()
            if self._filed:
                _unfile(self._filed, wait)
            self._review_heeded()
        return bool(self._all)

    def _review_heeded(self) -> None:
        if self.polled:
            self.heeded = EVERYTHING
        elif self._filed is not None:
            self.heeded = self._filed
        else:
            self.heeded = functors = set()
            for wait in self._all:
                for concern in wait.concerns or ():
                    functors.add(concern.functor)

    def notice(self, op: str, literal: Literal) -> None:
        for wait in self.concerned(literal):
            wait.test(op, literal)

    def concerned(self, literal: Literal) -> list[Wait]:
        """Those that an event about it may end."""
        waits = self._all if self._filed is None else self._filed_for(literal)
        return [wait for wait in waits if not wait.concerns or _is_among(literal, wait.concerns)]

    def _filed_for(self, literal: Literal) -> list[Wait]:
        filed = (self._filed or {}).get(literal.functor)
        if not filed:
            return [*self.polled]
        values = [*map(index_key, literal.args)]
        places: Iterable[_Place] = filed if None in values else [None, *enumerate(values)]
        found = {wait for place in places for wait in filed.get(place, ())}
        return sorted(found.union(self.polled), key=_oldest_first)

    def poll(self) -> None:
        for wait in [*self.polled]:
            wait.test()

    def rules_changed(self, agent: Agent) -> None:
        """A formula may now depend on other beliefs, and may hold."""
        for wait in [each for each in self._all if type(each.what) is not Trigger]:
            if wait.waiting.active:
                self.remove(agent, wait)
                self.add(agent, wait)
                wait.test()


def _is_among(literal: Literal, concerns: Sequence[Literal]) -> bool:
    """Unless its name or a whole number in it tells it from each of them."""
    args = literal.args
    for concern in concerns:
        if concern.functor == literal.functor and len(concern.args) == len(args):
            for at, wanted in enumerate(concern.args):
                if type(wanted) is int and type(args[at]) is int and wanted != args[at]:
                    break
            else:
                return True
    return False


def _file(files: dict[str, dict[_Place, dict[Wait, None]]], wait: Wait) -> None:
    places: dict[tuple[str, _Place], None] = {}
    for literal in wait.concerns or ():
        filed = files.setdefault(literal.functor, {})
        place = _emptiest(filed, literal)
        filed.setdefault(place, {})[wait] = None
        places[literal.functor, place] = None
    wait.places = tuple(places)


def _unfile(files: dict[str, dict[_Place, dict[Wait, None]]], wait: Wait) -> None:
    for functor, place in wait.places:
        filed = files[functor]
        del filed[place][wait]
        if not filed[place]:
            del filed[place]
            if not filed:
                del files[functor]


def _emptiest(filed: dict[_Place, dict[Wait, None]], literal: Literal) -> _Place:
    places = [place for place in enumerate(map(_value, literal.args)) if place[1] is not None]
    return min(places, key=lambda place: len(filed.get(place, ())), default=None)


def _all_queries(agent: Agent, formula: Term) -> list[Literal] | None:
    """Those of the formula and of the rules that it may use. None if it depends on more."""
    queries: list[Literal] = []
    if not _collect(formula, True, agent.library.function_names, queries):
        return None
    seen = set()
    for query in queries:  # which grows meanwhile
        for clause in agent.tables.get(predicate_of(query), NO_TABLE).rules:
            values = tuple(map(_value, query.args))
            if (clause, values) not in seen:
                seen.add((clause, values))
                is_steady, more = clause.reads = clause.reads or _reads(clause)
                if not is_steady:
                    return None
                given = dict(zip(map(id, clause.head.args), query.args, strict=True))
                queries += [_with_arguments(each, given) for each in more]
    return queries


def _with_arguments(query: Literal, given: dict[int, Term]) -> Literal:
    """A query in a rule, with what the rule's caller gives for the variables of its head."""
    args = tuple([given.get(id(arg), arg) if type(arg) is Var else arg for arg in query.args])
    return Literal(query.functor, args, (), query.negated, query.namespace)


def _value(arg: Term) -> Hashable:
    return None if computes(arg, frozenset()) else index_key(arg)


def _reads(clause: Clause) -> tuple[bool, list[Literal]]:
    queries: list[Literal] = []
    is_steady = _collect(clause.head.args, False, clause.functions, queries)
    return is_steady and _collect(clause.rule.args[1], True, clause.functions, queries), queries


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
        if type(part) in SCALARS and at not in formula_at:
            continue
        if not _collect(part, at in formula_at, functions, found):
            return False
    return True


def _is_steady(name: str) -> bool:
    return name == ".my_name" or (name.startswith("math.") and name != "math.random")
