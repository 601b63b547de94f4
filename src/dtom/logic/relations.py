"""The relations of a formula, other than `=`: order, equality and `=..`."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

from dtom.logic.substitution import NUMBERS, resolve
from dtom.logic.terms import (
    DEFAULT_NAMESPACE,
    UNDEFINED,
    Body,
    Literal,
    MoreAnnots,
    Plan,
    Term,
    Var,
    VarLiteral,
    as_structure,
    order_key,
)
from dtom.logic.unify import Trail, unify

_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
RELATIONS = frozenset((*_ORDERS, "==", "\\==", "=", "=.."))


def holds(op: str, left: Term, right: Term, trail: Trail) -> bool:
    if op == "=":
        return unify(left, right, trail)
    if op in ("==", "\\=="):
        return are_equal(left, right) == (op == "==")
    left, right = resolve(left), resolve(right)
    if op in _ORDERS:
        if type(left) in NUMBERS and type(right) in NUMBERS:
            return _ORDERS[op](left, right)
        return _ORDERS[op](order_key(left), order_key(right))
    return _has_parts(left, right, trail)


def are_equal(left: Term, right: Term) -> bool:
    if type(left) is Literal and type(right) is Literal:
        if left is right or left.functor != right.functor:
            return left is right
    elif type(left) is tuple and type(right) is tuple and len(left) != len(right):
        return False
    left, right = resolve(left), resolve(right)
    return (left is right and type(left) is Literal) or left == right


def _has_parts(whole: Term, parts: Term, trail: Trail) -> bool:
    """`L =.. [Namespace,Functor,Args,Annots]`, or `Plan =.. [Label,Trigger,Context,Body]`."""
    is_plan, whole = type(whole) is Plan, as_structure(whole)
    if type(whole) is Literal:
        if is_plan:
            return unify(whole.args, parts, trail)
        annots = tuple(each for each in whole.annots if type(each) is not MoreAnnots)
        found = Literal(whole.namespace), Literal(whole.functor, (), (), whole.negated), whole.args
        skipped = type(parts) is tuple and len(parts) == 3
        return unify((*found[skipped:], annots), parts, trail)
    built = (
        _built_from(parts)
        if isinstance(whole, (Var, VarLiteral)) and type(parts) is tuple
        else None
    )
    return built is not None and unify(whole, built, trail)


def _built_from(parts: tuple[Term, ...]) -> Term | None:
    namespace = DEFAULT_NAMESPACE
    match parts:
        case (label, trigger, Body(args=(step,)), Body() as body):
            return Plan("<-", (label, trigger, step.args[0], UNDEFINED, body, ()))
        case (label, trigger, context, Body() as body):
            return Plan("<-", (label, trigger, context, UNDEFINED, body, ()))
        case (Literal(functor=namespace), _, _, _):
            parts = parts[1:]
    match (*parts, (), ())[:3]:
        case (str() as functor, tuple() as args, tuple() as annots):
            return Literal(functor, args, annots, False, namespace)
        case (Literal() as name, tuple() as args, tuple() as annots):
            return Literal(name.functor, args, annots, name.negated, namespace)
    return None
