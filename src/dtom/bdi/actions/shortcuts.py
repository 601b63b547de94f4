"""The usual cases of common actions, as plain functions that compiled plans call directly.

Each gives the values of one argument, from the others. Those are resolved at their top level only.
None leaves the case to the action itself, which alone reports errors.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, TypeAlias

from dtom.bdi.actions import lists, text
from dtom.bdi.agent import Agent
from dtom.bdi.registry import standard
from dtom.logic import Literal, Term, resolve, show
from dtom.logic.substitution import SCALARS
from dtom.logic.terms import atom

_Values: TypeAlias = "Iterable[Term] | None"
_is_plain = re.compile(r"[^\\.^$*+?()[\]{}|]+").fullmatch  # as a regular expression


@standard.shortcut(".my_name", 1, takes_patterns=True, takes_agent=True)
def my_name(agent: Agent) -> _Values:
    return (atom(agent.name),)


@standard.shortcut(".member", 2, position=0, takes_patterns=True)
def member(whole: Term) -> _Values:
    return whole if type(whole) is tuple else None


@standard.shortcut(".range", 3, 4, position=0)
def count_through(first: Term, last: Term, step: Term = 1) -> _Values:
    if type(first) is int and type(last) is int and type(step) is int and step:
        return range(first, last + (1 if step > 0 else -1), step)
    return None


@standard.shortcut(".length", 2, takes_patterns=True)
def length(whole: Term) -> _Values:
    return (len(whole),) if type(whole) is tuple or type(whole) is str else None


@standard.shortcut(".nth", 3, takes_patterns=True)
def nth(position: Term, whole: Term) -> _Values:
    if type(position) is int and type(whole) is tuple and 0 <= position < len(whole):
        return (whole[position],)
    return None


@standard.shortcut(".reverse", 2)
def reverse(whole: Term) -> _Values:
    return (whole[::-1],) if type(whole) is tuple or type(whole) is str else None


@standard.shortcut(".concat", *range(3, 16))
def concat(*parts: Any) -> _Values:
    if type(parts[0]) is tuple:
        items: tuple[Term, ...] = ()
        for part in parts:
            if type(part) is not tuple:
                return None
            items += part
        return (items,)
    joined = ""
    for part in parts:
        if type(part) is str:
            joined += part
        elif type(part) in SCALARS or type(part) is Literal:
            joined += text.plain_text(resolve(part))
        else:
            return None
    return (joined,)


@standard.shortcut(".delete", 3)
def delete(what: Term, whole: Term) -> _Values:
    if type(what) is Literal and type(whole) is tuple:
        return (lists.without_matches(whole, what),)
    return None


@standard.shortcut(".delete", 4)
def delete_stretch(start: Term, end: Term, whole: Term) -> _Values:
    if type(start) is int and type(end) is int and (type(whole) is str or type(whole) is tuple):
        return (lists.without_stretch(whole, start, end),)
    return None


@standard.shortcut(".sort", 2)
def sort(items: Term) -> _Values:
    return (lists.ordered(resolve(items)),) if type(items) is tuple else None


@standard.shortcut(".min", 2, takes_patterns=True)
def minimum(items: Term) -> _Values:
    return (lists.extreme(min, resolve(items)),) if items and type(items) is tuple else None


@standard.shortcut(".max", 2, takes_patterns=True)
def maximum(items: Term) -> _Values:
    return (lists.extreme(max, resolve(items)),) if items and type(items) is tuple else None


@standard.shortcut(".union", 3)
def union(left: Term, right: Term) -> _Values:
    if type(left) is tuple and type(right) is tuple:
        return (lists.ordered(set(resolve(left + right))),)
    return None


@standard.shortcut(".difference", 3)
def difference(left: Term, right: Term) -> _Values:
    if type(left) is tuple and type(right) is tuple:
        return (lists.ordered(set(resolve(left)).difference(resolve(right))),)
    return None


@standard.shortcut(".upper_case", 2)
def upper_case(whole: Term) -> _Values:
    return (whole.upper(),) if type(whole) is str else None


@standard.shortcut(".lower_case", 2)
def lower_case(whole: Term) -> _Values:
    return (whole.lower(),) if type(whole) is str else None


@standard.shortcut(".substring", 3)
def substring(part: Term, whole: Term) -> _Values:
    return text.places_of(part, whole) if type(part) is str and type(whole) is str else None


@standard.shortcut(".replace", 4)
def replace(whole: Term, pattern: Term, new: Term) -> _Values:
    if type(whole) is not str or type(pattern) is not str or type(new) is not str:
        return None
    is_plain = _is_plain(pattern) and "$" not in new and "\\" not in new
    return (whole.replace(pattern, new),) if is_plain else None


@standard.shortcut(".term2string", 2)
def term2string(term: Term) -> _Values:
    return (show(resolve(term)),) if type(term) in (Literal, tuple, int, float, str) else None
