"""Checks of an internal action's arguments, each of which names what was wrong."""

from __future__ import annotations

from dtom.bdi.registry import ActionError
from dtom.logic import show
from dtom.logic.terms import OpenList, Term


def wrong(term: Term, expected: str) -> ActionError:
    return ActionError(f"{show(term)} is not {expected}", error="wrong_arguments")


def is_list(term: Term) -> bool:
    return type(term) is tuple or type(term) is OpenList


def as_list(term: Term) -> tuple[Term, ...]:
    """The items of a list; of `[a,b|Tail]`, those before the tail."""
    if isinstance(term, tuple):
        return term
    if isinstance(term, OpenList):
        return term.args[:-1]
    raise wrong(term, "a list")


def as_sequence(term: Term) -> str | tuple[Term, ...]:
    if isinstance(term, (tuple, str)):
        return term
    if is_list(term):
        return as_list(term)
    raise wrong(term, "a list or a string")


def as_number(term: Term) -> float:
    if isinstance(term, (int, float)):
        return term
    raise wrong(term, "a number")


def as_integer(term: Term) -> int:
    return term if type(term) is int else int(as_number(term))


def as_string(term: Term) -> str:
    if isinstance(term, str):
        return term
    raise wrong(term, "a string")
