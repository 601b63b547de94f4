"""Internal actions that ask what kind a term is, or copy one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from dtom.bdi.actions.arguments import is_list
from dtom.bdi.actions.containers import MapTerm, QueueTerm, SetTerm, each_match
from dtom.bdi.registry import standard
from dtom.logic import is_ground, rename
from dtom.logic.terms import (
    Body,
    Expr,
    Literal,
    Plan,
    Rule,
    Term,
    Trigger,
    Var,
    VarLiteral,
)

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


@standard.action(".number")
def is_number(agent: Agent, term: Term) -> bool:
    """`.number(1.5)`: whether a term is a number."""
    return isinstance(term, int | float)


@standard.action(".atom")
def is_atom(agent: Agent, term: Term) -> bool:
    """`.atom(b)`: whether a term is a literal with no arguments, annotations or `~`."""
    return isinstance(term, Literal) and term.is_atom


@standard.action(".literal")
def is_literal(agent: Agent, term: Term) -> bool:
    """`.literal(~b(1))`: whether a term is a literal. Atoms, rules and plans are."""
    return isinstance(term, Literal | Rule | Plan | Trigger | Body | Expr)


@standard.action(".string")
def is_string(agent: Agent, term: Term) -> bool:
    """`.string("b")`: whether a term is a string."""
    return isinstance(term, str)


@standard.action(".list")
def is_a_list(agent: Agent, term: Term) -> bool:
    """`.list([a|T])`: whether a term is a list."""
    return is_list(term)


@standard.action(".structure")
def is_structure(agent: Agent, term: Term) -> bool:
    """`.structure(b(1))`: whether a term is a literal or a list."""
    return is_literal(agent, term) or is_list(term)


@standard.action(".internal_action")
def is_internal_action(agent: Agent, term: Term) -> bool:
    """`.internal_action(.print(a))`: whether a term is a call of an internal action."""
    return isinstance(term, Literal) and "." in term.functor


@standard.action(".ground")
def has_no_variables(agent: Agent, term: Term) -> bool:
    """`.ground(b(1))`: whether a term has no unbound variable."""
    return is_ground(term)


def _instance_of(*classes: type) -> Callable[[Agent, Term], bool]:
    return lambda agent, term: isinstance(term, classes)


_KINDS: dict[str, Callable[[Agent, Term], bool]] = {
    "number": is_number,
    "atom": is_atom,
    "literal": is_literal,
    "string": is_string,
    "list": is_a_list,
    "set": _instance_of(SetTerm),
    "map": _instance_of(MapTerm),
    "structure": lambda agent, term: is_structure(agent, term) and not is_atom(agent, term),
    "rule": _instance_of(Rule),
    "plan": _instance_of(Body),
    "queue": _instance_of(QueueTerm),
    "ground": has_no_variables,
    "free": _instance_of(Var, VarLiteral),
}


@standard.action(".type")
def kind_of(agent: Agent, term: Term, kind: Term) -> Iterator[None]:
    """`.type(b, T)`: each kind that a term is, by backtracking.

    In order: number, atom, literal, string, list, set, map, structure, rule, plan (a plan's
    body), queue, ground, free.
    """
    kinds = [Literal(name) for name, test in _KINDS.items() if test(agent, term)]
    return each_match(agent, kind, kinds)


@standard.action(".add_annot")
def add_annot(agent: Agent, term: Term, annot: Term, result: Term) -> bool:
    """`.add_annot(b, sure, X)`: X is b[sure]. Given a list, annotates each literal in it."""

    def annotated(part: Term) -> Term:
        if isinstance(part, tuple):
            return tuple(map(annotated, part))
        return part.annotated(annot) if isinstance(part, Literal) else part

    return agent.unify(annotated(term), result)


@standard.action(".rename_apart")
@standard.action(".copy_term")
def copy_term(agent: Agent, term: Term, result: Term) -> bool:
    """`.copy_term(b(X), Y)`, or `.rename_apart`: the same term with new variables."""
    return agent.unify(result, rename(term))
