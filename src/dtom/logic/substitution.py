"""Reading a term through its variables: its value now, its variables, a copy with new ones."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from operator import is_
from typing import Any, TypeVar

from dtom.logic.arithmetic import OPERATIONS
from dtom.logic.terms import (
    CALL,
    Expr,
    Form,
    Literal,
    MoreAnnots,
    OpenList,
    Term,
    Var,
    VarLiteral,
    as_set,
    assembled,
    fresh,
    open_list,
    var_literal,
)

_Term = TypeVar("_Term", bound=Term)

SCALARS = frozenset((int, float, str))
NUMBERS = frozenset((int, float))
_LONG_LIST = 1000


def deref(term: Term) -> Term:
    """Follow bound variables, but not into arguments."""
    while type(term) is Var and term.ref is not None:
        term = term.ref
    return term


def resolve(term: Any) -> Any:
    """The term with values in place of its bound variables, and its arithmetic worked out."""
    kind = type(term)
    while kind is Var:
        if term.ref is None:
            return term
        term = term.ref
        kind = type(term)
    if kind is Literal:
        if term.known_ground or _is_settled(term):
            return term
        return resolved_literal(term.functor, term.args, term.annots, term.negated, term.namespace)
    if kind is tuple:
        return term if _are_settled(term) else tuple(map(resolve, term))
    if kind in SCALARS:
        return term
    if kind is OpenList and type(term := outermost(term)) is tuple:
        return resolve(term)
    return _rebuilt(term, tuple(map(resolve, term.args))) if isinstance(term, Form) else term


def resolved_literal(
    functor: str, args: tuple[Any, ...], annots: tuple[Any, ...], negated: bool, namespace: str
) -> Literal:
    """Builds and resolves in one pass. Annotations that need no resolving must be in order."""
    if not (settled := _are_settled(args)):
        args = tuple(map(resolve, args))
        settled = _are_settled(args)
    if annots and not _are_settled(annots):
        annots = as_set(_spliced(tuple(map(resolve, annots))))
        settled = settled and _are_settled(annots)
    return assembled(functor, args, annots, negated, namespace, settled)


def is_settled(term: Any) -> bool:
    """Whether it holds no variable and no arithmetic."""
    if type(term) is tuple:
        return _are_settled(term)
    return type(term) in SCALARS or (type(term) is Literal and _is_settled(term))


def _is_settled(literal: Literal) -> bool:
    """The literal remembers a yes."""
    literal.known_ground = _are_settled(literal.args + literal.annots)
    return literal.known_ground


def _are_settled(terms: tuple[Any, ...]) -> bool:
    for term in terms:
        if (kind := type(term)) is Literal:
            if not (term.known_ground or _is_settled(term)):
                return False
        elif kind is not int and not (_are_settled(term) if kind is tuple else kind in SCALARS):
            return False
    return True


def outermost(term: Any) -> Any:
    """The term's top level: past bound variables, and with a list's pieces joined."""
    while type(term) is Var and term.ref is not None:
        term = term.ref
    return _joined(term) if type(term) is OpenList else term


def _joined(term: Term) -> Term:
    items: list[Term] = []
    pieces: set[int] = set()
    while True:
        if type(term) is Var and term.ref is not None:
            term = term.ref
        elif type(term) is OpenList:
            if len(items) > _LONG_LIST:  # as one that contains itself becomes
                if id(term) in pieces:
                    raise RecursionError("a list contains itself")
                pieces.add(id(term))
            items += term.args
            term = items.pop()
        else:
            return open_list(tuple(items), term) if items else term


def _rebuilt(term: Form, args: tuple[Any, ...]) -> Term:
    if type(term) is Expr and term.op in OPERATIONS:
        return calculate(term.op, *args)
    if type(term) is Expr and term.op == CALL:
        return args[1].apply(args[0])  # type: ignore[no-any-return]
    if type(term) is VarLiteral:
        return var_literal(args[0], bool(term.op), args[1], _spliced(args[2]))
    if type(term) is OpenList:
        return open_list(args[:-1], args[-1])
    return term if all(map(is_, args, term.args)) else term.rebuilt(args)


def _spliced(annots: tuple[Term, ...]) -> tuple[Term, ...]:
    if annots and type(last := annots[-1]) is MoreAnnots and type(last.args[0]) is tuple:
        return annots[:-1] + last.args[0]
    return annots


def calculate(op: str, *operands: Any) -> Term:
    """Arithmetic on resolved operands. It stays an expression while one of them is unknown."""
    if NUMBERS.issuperset(map(type, operands)):
        return OPERATIONS[op](*operands) if len(operands) == 2 else OPERATIONS[op](0, *operands)
    return Expr(op, operands) if all(map(_may_be_number, operands)) else math.nan


def _may_be_number(term: Term) -> bool:
    is_function = type(term) is Literal and ("." in term.functor or not is_ground(term))
    return is_function or isinstance(term, (int, float, Var, Expr))


def variables(term: Any) -> Iterator[Var]:
    """Each occurrence of an unbound variable, from left to right."""
    pending = [term]
    while pending:
        term = pending.pop()
        if type(term) is Var and term.ref is not None:
            term = resolve(term)  # which, unlike this loop, stops at a term that contains itself
        if type(term) is Var:
            yield term
        elif type(term) is tuple:
            pending += reversed(term)
        elif type(term) is Literal and not term.known_ground:
            pending += reversed(term.args + term.annots)
        elif isinstance(term, Form):
            pending += reversed(term.args)


def is_ground(term: Term) -> bool:
    if type(term) is Literal and (term.known_ground or _is_settled(term)):
        return True
    if type(term) is tuple and _are_settled(term):
        return True
    return type(term) in SCALARS or next(variables(term), None) is None


def substitute(term: Any, value_of: Callable[[Var], Term]) -> Any:
    """The resolved term, with `value_of` each unbound variable in its place."""
    kind = type(term)
    while kind is Var:
        if term.ref is None:
            return value_of(term)
        term = term.ref
        kind = type(term)
    if kind in SCALARS or (kind is Literal and (term.known_ground or _is_settled(term))):
        return term
    if kind is Literal or kind is tuple:
        parts = []
        for part in term.args if kind is Literal else term:
            parts.append(part if type(part) in SCALARS else substitute(part, value_of))
        if kind is tuple:
            return tuple(parts)
        annots = term.annots and _spliced(substitute(term.annots, value_of))
        return Literal(term.functor, tuple(parts), annots, term.negated, term.namespace)
    if kind is OpenList and type(term := outermost(term)) is tuple:
        return substitute(term, value_of)
    return _rebuilt(term, substitute(term.args, value_of)) if isinstance(term, Form) else term


def with_plain_names(term: Term) -> Term:
    """For people to read: `X`, not `_12X`. Different variables may then look alike."""
    return term if is_ground(term) else substitute(term, lambda variable: Var(variable.name))


def rename(term: _Term) -> _Term:
    """A resolved copy that shares no variable with the original."""
    value: Any = term
    while type(value) is Var and value.ref is not None:
        value = value.ref
    kind = type(value)
    if not (
        kind in SCALARS
        or (kind is Literal and (value.known_ground or _is_settled(value)))
        or (kind is tuple and _are_settled(value))
    ):
        copies: dict[int, Var] = {}
        value = substitute(value, partial(_copy_of, copies))
        if not copies and type(value) is Literal:
            _is_settled(value)
    return value  # type: ignore[no-any-return]


def _copy_of(copies: dict[int, Var], variable: Var) -> Var:
    return copies.get(id(variable)) or copies.setdefault(id(variable), fresh(variable.name))
