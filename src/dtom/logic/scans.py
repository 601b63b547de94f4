"""The commonest loops of a plan's matching, as functions: these can be machine code, and a plan's
own code cannot. An annotation's pattern here has a variable of its own for each argument."""

from __future__ import annotations

from typing import Any

from dtom.logic.substitution import is_settled, rename
from dtom.logic.table import Table
from dtom.logic.terms import Literal, Term
from dtom.logic.unify import Trail, unifiable, unify


def first_annotation(
    pattern: Literal, annots: tuple[Term, ...], trail: Trail
) -> tuple[Term, ...] | None:
    """The arguments of the first that unifies."""
    for annot in annots:
        if type(annot) is Literal:
            if _are_namesakes(pattern, annot):
                return annot.args
        elif unify(copy := rename(pattern), annot, trail):
            return copy.args
    return None


def count_facts(table: Table, args: tuple[Any, ...], annotation: Literal | None) -> int | None:
    """The solutions of a query, in which None matches anything. None if it may bind or derive."""
    if table.rules:
        return None
    for arg in args:
        if not (arg is None or type(arg) is int or is_settled(arg)):
            return None
    count = 0
    facts: Any = table.few_facts or table.candidates(args)
    for fact in facts:
        if not _agree(args, fact.args):
            continue
        if annotation is None:
            count += 1
            continue
        for annot in fact.annots:
            if type(annot) is Literal and _are_namesakes(annotation, annot):
                count += 1
    return count


def _agree(wanted: tuple[Any, ...], held: tuple[Term, ...]) -> bool:
    for at, arg in enumerate(wanted):
        if not (arg is None or arg is held[at] or unifiable(arg, held[at])):
            return False
    return True


def _are_namesakes(left: Literal, right: Literal) -> bool:
    if left.functor != right.functor or len(left.args) != len(right.args):
        return False
    return left.negated == right.negated and left.namespace == right.namespace
