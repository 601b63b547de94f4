"""Why the rules for a query gave no proof.

This proves parts of them again, so it leaves alone any rule that may have an effect.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from dtom.bdi import Agent
from dtom.bdi.compiler.formulas import operands
from dtom.bdi.evaluation import evaluate
from dtom.bdi.intentions import call_of
from dtom.bdi.registry import ActionError
from dtom.inspect.sources import Sources
from dtom.inspect.text import written
from dtom.logic import Literal, Term, rename
from dtom.logic.table import Clause
from dtom.logic.terms import Form

_DEEPEST = 3
_MOST_RULES = 5
_MOST_SOLUTIONS = 1000
_ASKING = Literal("inspector")
_HARMLESS = frozenset(
    f".{name}"
    for name in (
        *("my_name", "count", "findall", "setof", "belief", "ground", "atom", "number", "string"),
        *("list", "member", "length", "empty", "nth", "min", "max", "sort", "reverse", "concat"),
        *("substring", "delete", "difference", "union", "intersection", "sublist", "all_names"),
    )
)


@contextmanager
def aside(agent: Agent) -> Iterator[None]:
    """What is proved in here binds nothing of a running plan, and cannot make it wait."""
    saved = agent.trail, agent.selecting
    agent.trail, agent.selecting = [], agent.selecting or call_of("+?", _ASKING)
    try:
        yield
    finally:
        agent.trail, agent.selecting = saved


def predicate_name(query: Term) -> str | None:
    """What the texts of the beliefs that it asks about begin with."""
    if isinstance(query, Form) and query.op == "not":
        return predicate_name(query.args[0])
    if type(query) is not Literal or "." in query.functor:
        return None
    return written(Literal(query.functor, (), (), query.negated, query.namespace))


class Refuter:
    def __init__(self, agent: Agent, sources: Sources) -> None:
        self._agent = agent
        self._sources = sources

    def described(self, condition: Term, filled: Term, depth: int = _DEEPEST) -> dict[str, Any]:
        """A false condition and, down to this depth, the false part of each rule for it."""
        found: dict[str, Any] = {"written": written(condition), "filled": written(filled)}
        if name := predicate_name(filled):
            found["about"] = name
        if depth and type(filled) is Literal:
            rules = self._agent.beliefs.table_of(filled).rules
            if rules and self._is_harmless(filled, set()):
                with aside(self._agent), suppress(ActionError, RecursionError):
                    tried = (self._try(it, filled, depth - 1) for it in list(rules)[:_MOST_RULES])
                    found["rules"] = [each for each in tried if each]
        return found

    def _try(self, clause: Clause, query: Literal, depth: int) -> dict[str, Any] | None:
        head, body = rename(clause.rule).args
        if not self._agent.unify(head.args, evaluate(self._agent, rename(query.args))):
            return None
        parts, reached = operands(body, "&"), [rename(operands(body, "&")[0])]
        for count, position in enumerate(self._reach(parts, 0)):
            if position == len(parts) or count > _MOST_SOLUTIONS:
                return None
            if position == len(reached):
                reached.append(rename(parts[position]))
        condition = operands(clause.rule.args[1], "&")[len(reached) - 1]
        rule = {"rule": written(clause.head.with_annots())}
        return rule | self.described(condition, reached[-1], depth)

    def _reach(self, parts: list[Term], position: int) -> Iterator[int]:
        yield position
        for _ in self._agent.solve(parts[position]):
            yield from self._reach(parts, position + 1)

    def _is_harmless(self, term: Term, seen: set[Clause]) -> bool:
        if isinstance(term, tuple | Form):
            parts = term if isinstance(term, tuple) else term.args
            return all(self._is_harmless(part, seen) for part in parts)
        if type(term) is not Literal:
            return True
        name = term.functor
        if name in self._agent.library.function_names or name == "math.random":
            return False
        if "." in name and name not in _HARMLESS and not name.startswith("math."):
            return False
        rules = [it for it in self._agent.beliefs.table_of(term).rules if it not in seen]
        seen.update(rules)
        return self._is_harmless((*term.args, *(it.rule for it in rules)), seen)
