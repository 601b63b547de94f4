"""Arithmetic and functions at run time."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from dtom.bdi.compiler.terms import computes
from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, Var, is_ground, rename, resolve, show
from dtom.logic.arithmetic import OPERATIONS
from dtom.logic.substitution import NUMBERS, SCALARS, calculate, substitute
from dtom.logic.terms import CALL, Expr, Function, OpenList, fresh, open_list

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


def arithmetic(agent: Agent, op: str, left: Any, right: Any) -> Term:
    if type(left) not in NUMBERS:
        left = resolve(left)
    if type(right) not in NUMBERS:
        right = resolve(right)
    if type(left) in NUMBERS and type(right) in NUMBERS:
        return OPERATIONS[op](left, right)
    result = calculate(op, left, right)
    if result is math.nan:
        agent.warn(f"{show(Expr(op, (left, right)))} is not a number")
    return result


def call_function(agent: Agent, name_and_arity: tuple[str, int], args: tuple[Term, ...]) -> Term:
    """`apply_function`, without making the literal unless it is needed."""
    if function := agent.actions.found_functions.get(name_and_arity):
        for arg in args:
            if type(arg) is not int and _is_unknown(arg, name_and_arity[0]):
                break
        else:  # `*args` would be a call from C, which is slower
            return function(agent, args[0]) if len(args) == 1 else function(agent, *args)  # type: ignore[no-any-return]
    return apply_function(agent, Literal(name_and_arity[0], args))


def apply_function(agent: Agent, call: Literal) -> Term:
    """The function's value, now or once its arguments are known; or the literal, if it is none."""
    predicate = agent.library.rule_functions.get((call.functor, len(call.args)))
    function = agent.actions.find_function(call.functor, len(call.args))
    if not (function or predicate):
        return call
    for arg in call.args:
        if _is_unknown(arg, call.functor):
            return Expr(CALL, (call, Function(partial(_apply_later, agent))))
    if predicate:
        result = fresh()
        answers = agent.solve(Literal(predicate, (*call.args, result)))
        return next((resolve(result) for _ in answers), math.nan)
    return function(agent, *call.args)  # type: ignore[misc,no-any-return]


def _is_unknown(arg: Term, function: str) -> bool:
    if type(arg) in SCALARS:
        return False
    if function.startswith("math."):
        return not is_ground(arg)
    return type(arg) is Var or (type(arg) is Expr and (arg.op in OPERATIONS or arg.op == CALL))


def _apply_later(agent: Agent, call: Literal) -> Term:
    """It must not raise: a term is also resolved outside any step, as for a report."""
    try:
        return apply_function(agent, call)
    except ActionError as error:
        agent.warn(f"{show(call)} has no value: {error}")
        return math.nan


def evaluate(agent: Agent, term: Term) -> Any:
    """Resolve the term and call its functions. Those in formulas and plans wait their turn."""
    return _with_functions(agent, resolve(term))


def evaluator(agent: Agent, template: Term) -> Callable[[Term], Term]:
    """What gives the template's value for each solution of a query."""
    if computes(template, agent.library.function_names):
        return lambda term: rename(evaluate(agent, term))
    return rename


def _with_functions(agent: Agent, term: Any) -> Any:
    kind = type(term)
    if kind is tuple:
        names = agent.library.function_names
        for item in term:
            if type(item) is Literal:
                if item.args or item.annots or "." in item.functor or item.functor in names:
                    break
            elif type(item) not in SCALARS and type(item) is not Var:
                break
        else:
            return term
        return tuple([_with_functions(agent, item) for item in term])
    if kind is Literal:
        if term.args or term.annots:
            args = _with_functions(agent, term.args)
            annots = term.annots and _with_functions(agent, term.annots)
            if args != term.args or annots != term.annots:
                term = Literal(term.functor, args, annots, term.negated, term.namespace)
        is_call = "." in term.functor or term.functor in agent.library.function_names
        return apply_function(agent, term) if is_call else term
    if kind is Expr and term.op in OPERATIONS:
        return calculate(term.op, *_with_functions(agent, term.args))
    if kind is OpenList:
        return open_list(_with_functions(agent, term.args[:-1]), term.args[-1])
    return term


def instantiate(template: Term, ids: tuple[int, ...], values: tuple[Term, ...]) -> Any:
    """The template, with these values in place of the variables that have these ids."""
    value_of = dict(zip(ids, values, strict=True))
    return substitute(template, lambda variable: value_of[id(variable)])
