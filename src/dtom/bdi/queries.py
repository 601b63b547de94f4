"""Proving a formula: what drives compiled rules, and formulas that are run-time values.

Each generator here binds variables for one solution, yields, and undoes them when it is resumed.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from dtom.bdi.compiler.formulas import compile_rule
from dtom.bdi.evaluation import evaluate
from dtom.bdi.registry import ActionError, Runaway
from dtom.logic import Literal, Term, Var, rename, resolve, show
from dtom.logic.relations import RELATIONS, holds
from dtom.logic.substitution import SCALARS, deref
from dtom.logic.table import Clause, Table
from dtom.logic.terms import (
    CALL,
    DEFAULT_NAMESPACE,
    FALSE,
    TRUE,
    Body,
    Expr,
    VarLiteral,
    fresh,
    is_local,
)
from dtom.logic.unify import Trail, match_annots, undo, unify, unify_each

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

Proof: TypeAlias = Generator[Any, Any, None]  # yields an answer, or a proof whose next one it needs

MAX_RULE_DEPTH = 100_000
MOST_NESTED_RULES = 40  # on Python's stack, which is quicker; deeper ones go on that of `proofs`
_ONCE = (None,)
_DEFAULT = Literal(DEFAULT_NAMESPACE)


def derive(agent: Agent, trail: Trail, table: Table, goal: Literal, level: int) -> Iterator[Any]:
    """The facts that may match the goal, and the goal itself for each proof of it by a rule.

    The caller undoes the bindings that are left when there are no more.
    """
    if level > MOST_NESTED_RULES:
        return proofs(derive_stacked(agent, trail, table, goal))
    if len(table.entries) == 1:
        clause = table.rules[0]
        return (clause.nested or _nested(clause))(agent, trail, level + 1, goal)  # type: ignore[no-any-return]
    return _derive_nested(agent, trail, table, goal, level + 1)


def derive_once(
    agent: Agent, trail: Trail, table: Table, goal: Literal, level: int
) -> Iterable[Any]:
    """Like `derive`, but the first answer alone, for a goal with no annotations."""
    if level > MOST_NESTED_RULES:
        return derive(agent, trail, table, goal, level)
    mark = len(trail)
    for entry in table.candidates(goal.args) if table.may_have_facts else table.rules:
        if type(entry) is Clause:
            if (entry.once or _once(entry))(agent, trail, level + 1, goal):
                return (goal,)
        elif unify_each(goal.args, entry.args, trail):  # type: ignore[union-attr]
            return (goal,)
        while len(trail) > mark:
            trail.pop().ref = None
    return ()


def _once(clause: Clause) -> Any:
    clause.once = compile_rule(clause, "once")
    return clause.once


def _nested(clause: Clause) -> Any:
    clause.nested = compile_rule(clause, "nested")
    return clause.nested


def _derive_nested(
    agent: Agent, trail: Trail, table: Table, goal: Literal, level: int
) -> Iterator[Literal]:
    mark = len(trail)
    for entry in table.candidates(goal.args) if table.may_have_facts else table.rules:
        if type(entry) is Clause:
            yield from (entry.nested or _nested(entry))(agent, trail, level, goal)
            while len(trail) > mark:
                trail.pop().ref = None
        elif not goal.args or _may_unify(goal.args[0], entry.args[0]):  # type: ignore[union-attr]
            yield entry  # type: ignore[misc]


def _may_unify(given: Any, held: Any) -> bool:
    kind = type(given)
    if kind is Literal:
        return type(held) is not Literal or given.functor == held.functor
    return kind not in SCALARS or bool(given == held)


def derive_stacked(agent: Agent, trail: Trail, table: Table, goal: Literal) -> Proof:
    """Like `derive`, for `proofs` to drive."""
    mark = len(trail)
    for entry in table.candidates(goal.args):
        if isinstance(entry, Clause):
            entry.stacked = entry.stacked or compile_rule(entry, "stacked")
            yield from entry.stacked(agent, trail, MOST_NESTED_RULES + 1, goal)
            undo(trail, mark)
        elif not goal.args or _may_unify(goal.args[0], entry.args[0]):
            yield entry


def proofs(proof: Proof) -> Iterator[Any]:
    """The answers of a proof, and of all that it depends on, without Python's own recursion."""
    callers: list[Proof] = []
    reply = None
    while True:
        try:
            reply = proof.send(reply)
        except StopIteration:
            reply = None
        if not (reply is None or type(reply) is Literal or type(reply) is tuple):  # a proof
            callers.append(proof)
            if len(callers) > MAX_RULE_DEPTH:
                raise _runaway(callers)
            proof, reply = reply, None
        elif callers:
            proof = callers.pop()
        elif reply is None:
            return
        else:
            yield reply
            reply = None


def _runaway(callers: list[Any]) -> Runaway:
    rule = next(caller.gi_yieldfrom for caller in reversed(callers) if caller.gi_yieldfrom)
    goal = rule.gi_frame.f_locals["goal"]
    while callers:
        callers.pop().close()
    return Runaway(
        f"the rules for {goal.functor}/{len(goal.args)} recursed more than {MAX_RULE_DEPTH:,} "
        "deep; is a base case missing, or does a rule call itself first?"
    )


def refuted(trail: Trail, mark: int, solution: object) -> bool:
    if solution is None:
        return True
    undo(trail, mark)
    return False


def consult(agent: Agent, name: str, args: tuple[Term, ...]) -> Iterable[None]:
    """The solutions of an internal action in a formula. One that goes wrong has none.

    The caller undoes the bindings that are left when there are no more.
    """
    try:
        outcome = agent.actions[name](agent, *args)
    except Exception as error:
        _report(agent, name, args, error)
        return ()
    if outcome is True or outcome is None:
        return _ONCE
    if hasattr(outcome, "__next__"):
        return _each_outcome(agent, name, args, outcome)
    return _ONCE if outcome else ()


def _each_outcome(agent: Agent, name: str, args: tuple[Term, ...], outcome: Any) -> Iterator[None]:
    trail = agent.trail
    mark = len(trail)
    try:
        for _ in outcome:
            yield
            if len(trail) > mark:
                undo(trail, mark)
    except Exception as error:
        _report(agent, name, args, error)


def _report(agent: Agent, name: str, args: tuple[Term, ...], error: Exception) -> None:
    if isinstance(error, (Runaway, RecursionError)):
        raise error
    if not isinstance(error, ActionError) or error.message:
        agent.warn(f"{show(Literal(name, args))} failed: {error}")


def values_at(agent: Agent, name: str, args: tuple[Term, ...], position: int) -> Iterator[Term]:
    """What a shortcut would give, from the action itself."""
    return (deref(args[position]) for _ in consult(agent, name, args))


def _consulted(agent: Agent, action: Literal) -> Iterator[None]:
    trail = agent.trail
    mark = len(trail)
    yield from consult(agent, action.functor, evaluate(agent, action.args))
    undo(trail, mark)


def solve(agent: Agent, formula: Term) -> Iterator[Any]:
    formula = deref(formula)
    if type(formula) is VarLiteral:
        formula = resolve(formula)
    if type(formula) is Literal:
        if "." in formula.functor:
            return _consulted(agent, formula)
        if formula.functor in ("true", "false") and formula in (TRUE, FALSE):
            return iter((None,) if formula == TRUE else ())
        return answers(agent, formula)
    if type(formula) is Expr:
        return _solve_expression(agent, formula)
    if type(formula) is Body and len(formula.args) == 1:
        return solve(agent, formula.args[0].args[0])
    if isinstance(formula, (Var, VarLiteral)):
        return _any_belief(agent, formula)
    raise ActionError(f"{show(formula)} is not a formula", error="wrong_arguments")


def _solve_expression(agent: Agent, formula: Expr) -> Iterator[None]:
    trail, op = agent.trail, formula.op
    mark = len(trail)
    if op == "&":
        for _ in solve(agent, formula.args[0]):
            yield from solve(agent, formula.args[1])
    elif op == "|":
        for alternative in formula.args:
            yield from solve(agent, alternative)
    elif op == "not":
        if not any(True for _ in solve(agent, formula.args[0])):
            yield
    elif op == CALL:  # a Python function is also an action
        yield from solve(agent, formula.args[0])
    elif op not in RELATIONS:
        raise ActionError(f"{show(formula)} is not a formula", error="wrong_arguments")
    elif holds(op, evaluate(agent, formula.args[0]), evaluate(agent, formula.args[1]), trail):
        yield
    undo(trail, mark)


def answers(agent: Agent, goal: Literal) -> Iterator[Literal]:
    """For each solution, the fact that gave it; or the goal, if a rule did."""
    trail, table = agent.trail, agent.beliefs.table_of(goal)
    args = evaluate(agent, goal.args)
    start = len(trail)
    if table.rules:
        goal = Literal(goal.functor, args, goal.annots, goal.negated, goal.namespace)
    found: Any = derive(agent, trail, table, goal, 0) if table.rules else table.candidates(args)
    for answer in found:
        mark = len(trail)
        if args is answer.args or unify_each(args, answer.args, trail):
            if goal.annots:
                for _ in match_annots(goal.annots, answer.annots, trail):
                    yield answer
            else:
                yield answer
        if len(trail) > mark:
            undo(trail, mark)
    undo(trail, start)


def _any_belief(agent: Agent, pattern: Var | VarLiteral) -> Iterator[None]:
    """A variable ranges over all that the agent believes; `NS::p(X)` over all namespaces."""
    trail = agent.trail
    space, core, _ = pattern.args if isinstance(pattern, VarLiteral) else (_DEFAULT, pattern, ())
    must_be_negated = isinstance(pattern, VarLiteral) and bool(pattern.op)
    for functor, arity, negated, namespace in list(agent.tables):
        in_space = space.functor == namespace if type(space) is Literal else not is_local(namespace)
        if not in_space or (must_be_negated and not negated):
            continue
        if type(core) is Literal and (core.functor, len(core.args)) != (functor, arity):
            continue
        args = rename(core.args) if type(core) is Literal else tuple(fresh() for _ in range(arity))
        for answer in answers(agent, Literal(functor, args, (), negated, namespace)):
            mark = len(trail)
            if unify(pattern, resolve(answer), trail):
                yield
            undo(trail, mark)
