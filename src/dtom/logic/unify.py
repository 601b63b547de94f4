"""Unification. A binding is made in the variable and noted on a trail, so that it can be undone.

As in Jason it is not symmetric: the annotations on the left must be among those on the right.
A failed unification may leave bindings behind; the caller undoes them.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeAlias

from dtom.logic.arithmetic import OPERATIONS
from dtom.logic.substitution import SCALARS, deref, outermost, rename, resolve
from dtom.logic.terms import (
    CALL,
    UNDEFINED,
    Body,
    Expr,
    Form,
    Literal,
    MoreAnnots,
    OpenList,
    Plan,
    Step,
    Term,
    Var,
    VarLiteral,
    as_structure,
    open_list,
)

__all__ = ["Trail", "match_annots", "rename", "undo", "unifiable", "unify", "unify_each"]

Trail: TypeAlias = list[Var]

_SHORT_LIST = 5


def undo(trail: Trail, mark: int) -> None:
    """Unbind what was bound since the trail had this length."""
    while len(trail) > mark:
        trail.pop().ref = None


def unifiable(left: Term, right: Term) -> bool:
    trail: Trail = []
    try:
        return unify(left, right, trail)
    finally:
        for variable in trail:
            variable.ref = None


def likely_matches(pattern: Term, items: Iterable[Term]) -> Iterable[Term]:
    """Of a long list, leaves out most of the items that do not unify with a resolved literal."""
    if type(pattern) is Literal and type(items) is tuple and len(items) > _SHORT_LIST:
        return _namesakes(pattern, items)
    return items


def _namesakes(pattern: Literal, items: tuple[Term, ...]) -> Iterator[Term]:
    functor, args = pattern.functor, pattern.args
    must_be_equal = SCALARS.issuperset(map(type, args))  # to those of a ground item
    for item in items:
        if type(item) is not Literal or (
            item.functor == functor
            and not (must_be_equal and item.known_ground and item.args != args)
        ):
            yield item


def unify(left: Any, right: Any, trail: Trail) -> bool:
    while type(left) is Var:
        if left.ref is None:
            while type(right) is Var:
                if right.ref is None:
                    if right is left:
                        return True
                    if right.serial > left.serial:
                        left, right = right, left  # young points to old, so that chains stay short
                    break
                right = right.ref
            left.ref = right
            trail.append(left)
            return True
        left = left.ref
    while type(right) is Var:
        if right.ref is None:
            right.ref = left
            trail.append(right)
            return True
        right = right.ref
    if left is right:
        return True
    kind = type(left)
    if kind is type(right):
        if kind is Literal:
            return (
                left.functor == right.functor
                and left.negated == right.negated
                and left.namespace == right.namespace
                and (left.args is right.args or unify_each(left.args, right.args, trail))
                and (not left.annots or unify_annots(left.annots, right.annots, trail))
            )
        if kind in SCALARS:
            return left == right  # type: ignore[no-any-return]
        if kind is tuple:
            return unify_each(left, right, trail)
    if isinstance(left, Form) or isinstance(right, Form):
        return _unify_forms(left, right, trail)
    return left == right  # type: ignore[no-any-return]


def unify_each(lefts: tuple[Any, ...], rights: tuple[Any, ...], trail: Trail) -> bool:
    if len(lefts) != len(rights):
        return False
    at = 0
    for left in lefts:  # faster than zip or all
        right = rights[at]
        at += 1
        if left is right:
            continue
        kind = type(left)
        if kind is int and type(right) is int:
            if left != right:
                return False
        elif kind is Var and left.ref is None and type(right) is not Var:
            left.ref = right
            trail.append(left)
        elif not unify(left, right, trail):
            return False
    return True


def unify_annots(wanted: tuple[Term, ...], present: tuple[Term, ...], trail: Trail) -> bool:
    """Keep the first way in which the wanted annotations are among those present."""
    is_single = len(wanted) == 1 and type(first := wanted[0]) is Literal
    if not is_single or (present and type(present[-1]) is MoreAnnots):
        return next(match_annots(wanted, present, trail), False)
    mark = len(trail)
    for annot in present:
        if first is annot or unify(first, annot, trail):
            return True
        if len(trail) > mark:
            undo(trail, mark)
    return False


def match_annots(
    wanted: tuple[Term, ...], present: tuple[Term, ...], trail: Trail
) -> Iterator[bool]:
    """Each subset of the annotations present that the wanted ones unify with.

    As in Jason, a pattern with a tail, such as `[source(S)|Others]`, takes only the first.
    """
    if len(wanted) < 2:
        return _choose_annots(wanted, present, trail, None)
    ways = _choose_annots(wanted, present, trail, set())
    return islice(ways, 1) if type(wanted[-1]) is MoreAnnots else ways


def _choose_annots(
    wanted: tuple[Term, ...], left_over: tuple[Term, ...], trail: Trail, seen: set[Any] | None
) -> Iterator[bool]:
    mark = len(trail)
    if not wanted:
        subset = tuple(map(id, left_over))
        if seen is None or subset not in seen:
            if seen is not None:
                seen.add(subset)
            yield True
        return
    first = wanted[0]
    if type(first) is MoreAnnots:
        if unify(first.args[0], left_over, trail):
            yield True
        undo(trail, mark)
        return
    for at, annot in enumerate(left_over):
        if type(annot) is MoreAnnots:
            if unify(annot.args[0], wanted, trail):
                yield True
        elif unify(first, annot, trail):
            if seen is None:
                yield True
            else:
                others = left_over[:at] + left_over[at + 1 :]
                yield from _choose_annots(wanted[1:], others, trail, seen)
        undo(trail, mark)


def _unify_forms(left: Any, right: Any, trail: Trail) -> bool:
    kinds = type(left), type(right)
    if OpenList in kinds:
        return _unify_lists(left, right, trail)
    if VarLiteral in kinds:
        return _unify_var_literals(left, right, trail)
    if Literal in kinds and (Plan in kinds or Body in kinds):
        left, right = as_structure(left), as_structure(right)
        return type(left) is type(right) and unify(left, right, trail)
    if Expr in kinds:
        left, right = _evaluated(left), _evaluated(right)
    if not isinstance(left, Form) or type(left) is not type(right) or left.op != right.op:
        return not isinstance(left, Form) and left == right
    if type(left) is Body:
        return _unify_steps(left.args, right.args, trail)
    if type(left) is Plan and UNDEFINED in (left.args[0], right.args[0]):
        unify(left.args[0], right.args[0], trail)
        return unify_each(left.args[1:], right.args[1:], trail)
    return unify_each(left.args, right.args, trail)


def _evaluated(term: Term) -> Term:
    computes = type(term) is Expr and (term.op in OPERATIONS or term.op == CALL)
    return resolve(term) if computes else term


def _unify_lists(left: Term, right: Term, trail: Trail) -> bool:
    left, right = outermost(left), outermost(right)
    while OpenList in (type(left), type(right)):
        if not isinstance(left, (tuple, OpenList)) or not isinstance(right, (tuple, OpenList)):
            return Var in (type(left), type(right)) and unify(left, right, trail)
        (lefts, left_tail), (rights, right_tail) = _items_and_tail(left), _items_and_tail(right)
        shared = min(len(lefts), len(rights))
        if not shared or not unify_each(lefts[:shared], rights[:shared], trail):
            return False
        left = open_list(lefts[shared:], deref(left_tail))
        right = open_list(rights[shared:], deref(right_tail))
    return unify(left, right, trail)


def _items_and_tail(items: tuple[Term, ...] | OpenList) -> tuple[tuple[Term, ...], Term]:
    return (items, ()) if isinstance(items, tuple) else (items.args[:-1], items.args[-1])


def _unify_var_literals(left: Term, right: Term, trail: Trail) -> bool:
    """`NS::~X[a]` takes a literal apart: X gets what the pattern does not name."""
    left, right = resolve(left), resolve(right)
    if type(left) is not VarLiteral and type(right) is not VarLiteral:
        return unify(left, right, trail)
    if type(left) is type(right):
        assert isinstance(left, VarLiteral) and isinstance(right, VarLiteral)
        return (
            left.op == right.op
            and unify_each(left.args[:2], right.args[:2], trail)
            and unify_annots(left.args[2], right.args[2], trail)
        )
    pattern, value = (left, right) if type(left) is VarLiteral else (right, left)
    assert isinstance(pattern, VarLiteral)
    namespace, core, annots = pattern.args
    if type(value) is not Literal:
        return not (annots or pattern.op) and unify(core, value, trail)
    negated = bool(pattern.op)
    if negated and not value.negated:
        return False
    wanted, present = (annots, value.annots) if pattern is left else (value.annots, annots)
    if annots and not unify_annots(wanted, present, trail):
        return False
    rest = Literal(
        value.functor, value.args, () if annots else value.annots, value.negated != negated
    )
    return unify(namespace, Literal(value.namespace), trail) and unify(core, rest, trail)


def _unify_steps(lefts: tuple[Step, ...], rights: tuple[Step, ...], trail: Trail) -> bool:
    """In `{ Head; Tail }`, a variable takes one step, and a last variable all that are left."""
    while lefts or rights:
        for patterns, steps in ((lefts, rights), (rights, lefts)):
            if len(patterns) == 1 and _is_variable(patterns[0]) and not _are_variables(steps):
                return unify(patterns[0].args[0], Body(";", steps), trail)
        if not (lefts and rights and _unify_step(lefts[0], rights[0], trail)):
            return False
        lefts, rights = lefts[1:], rights[1:]
    return True


def _unify_step(left: Step, right: Step, trail: Trail) -> bool:
    if _is_variable(left) == _is_variable(right):
        return unify(left, right, trail)
    pattern, step = (left, right) if _is_variable(left) else (right, left)
    return unify(pattern.args[0], Body(";", (step,)), trail)


def _is_variable(step: Step) -> bool:
    return not step.op and type(step.args[0]) is Var


def _are_variables(steps: tuple[Step, ...]) -> bool:
    return len(steps) == 1 and _is_variable(steps[0])
