"""Internal actions on lists. Many take a string as well."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from dtom.bdi.actions.arguments import as_integer, as_list, as_sequence, is_list, wrong
from dtom.bdi.actions.containers import Container, SetTerm, each_match, items_of
from dtom.bdi.actions.text import plain_text, regular_expression
from dtom.bdi.registry import ActionError, standard
from dtom.logic import is_ground, resolve, show, text_of
from dtom.logic.substitution import NUMBERS
from dtom.logic.terms import DEFAULT_NAMESPACE, Literal, OpenList, Term, Var, order_key
from dtom.logic.unify import unifiable

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

_by_functor = attrgetter("functor")


@standard.action(".concat")
def concat(agent: Agent, first: Term, second: Term, *rest: Term) -> bool:
    """`.concat([a], [b], X)` joins lists; `.concat("a", b, 1, X)` joins anything else as text."""
    arguments = (first, second, *rest)
    parts, result = arguments[:-1], arguments[-1]
    if is_list(first):
        if not (is_list(result) or isinstance(result, Var)):
            raise wrong(result, "a list or a variable")
        return agent.unify(tuple(chain.from_iterable(map(as_list, parts))), result)
    text = "".join(map(plain_text, parts))
    return agent.unify(result, text) if isinstance(result, Var) else text_of(result) == text


@standard.action(".delete")
def delete(agent: Agent, what: Term, second: Term, third: Term, fourth: Term | None = None) -> bool:
    """`.delete(What, From, X)`: a list or a string without some of its parts.

    What is a position (or two: from, and up to), a term that items unify with, or for a string
    a regular expression.
    """
    if isinstance(what, (int, float)):
        start = int(what)
        if fourth is None:
            return agent.unify(third, without_stretch(as_sequence(second), start, start + 1))
        return agent.unify(fourth, without_stretch(as_sequence(third), start, as_integer(second)))
    if is_list(second):
        return agent.unify(third, without_matches(as_list(second), what))
    if isinstance(what, str):
        return agent.unify(third, regular_expression(what).sub("", text_of(second)))
    raise wrong(second, "a list")


def without_stretch(whole: str | tuple[Term, ...], start: int, end: int) -> Term:
    if isinstance(whole, str):
        return whole[:start] + whole[end:] if 0 <= start <= end <= len(whole) else whole
    return whole[: max(start, 0)] + whole[max(start, end, 0) :]


def without_matches(items: tuple[Term, ...], pattern: Term) -> tuple[Term, ...]:
    functor = pattern.functor if type(pattern) is Literal else None
    kept = []
    for item in items:
        is_other = functor and type(item) is Literal and item.functor != functor
        if is_other or not (item is pattern or unifiable(pattern, item)):
            kept.append(item)
    return tuple(kept)


def _size(whole: Term) -> int | None:
    if isinstance(whole, (tuple, str, Container)):
        return len(whole)
    return len(whole.args) - 1 if type(whole) is OpenList else None


@standard.action(".length")
def length(agent: Agent, whole: Term, result: Term) -> bool:
    """`.length([a,b], N)`: the size of a list, string, set, queue or map."""
    size = _size(whole)
    return size is not None and agent.unify(result, size)


@standard.function(".length")
def length_of(agent: Agent, whole: Term) -> int:
    """`N = .length([a,b])`: the same, as a function."""
    size = _size(whole)
    if size is None:
        raise wrong(whole, "a list, a string or a collection")
    return size


@standard.action(".empty")
def empty(agent: Agent, whole: Term) -> bool:
    """`.empty([])`: whether a list, string, set, queue or map has nothing in it."""
    return _size(whole) == 0


@standard.action(".member")
def member(agent: Agent, item: Term, whole: Term) -> bool | Iterator[None]:
    """`.member(X, [a,b])`: each item of a list, set or queue that unifies, by backtracking."""
    if isinstance(whole, SetTerm) and is_ground(item):
        return item in whole.members
    return each_match(agent, item, items_of(whole))


@standard.action(".nth")
def nth(agent: Agent, position: Term, whole: Term, item: Term) -> bool | Iterator[None]:
    """`.nth(0, [a,b], X)`: the item of a list or string at a position, or each position of one."""
    items = as_sequence(whole)
    if isinstance(position, Var):
        return each_match(agent, (position, item), enumerate(items))
    index = as_integer(position)
    if not 0 <= index < len(items):
        raise ActionError(f"position {index} is outside {show(whole)}", "internal_action")
    return agent.unify(item, items[index])


def ordered(items: Collection[Any]) -> tuple[Term, ...]:
    return tuple(sorted(items, key=_order_for(items)))


def extreme(choose: Callable[..., Term], items: tuple[Term, ...]) -> Term:
    return choose(items, key=_order_for(items))


def _order_for(items: Collection[Term]) -> Any:
    """Numbers alone, or atoms alone, need less than the standard order's key."""
    numbers = atoms = 0
    for item in items:
        if type(item) is not Literal:
            if type(item) not in NUMBERS:
                return order_key
            numbers += 1
        elif item.args or item.annots or item.negated or item.namespace != DEFAULT_NAMESPACE:
            return order_key
        else:
            atoms += 1
    return None if not atoms else order_key if numbers else _by_functor


def _extreme(
    agent: Agent, choose: Callable[..., Term], first: Term, second: Term, third: Term | None
) -> bool:
    if third is None:
        items, result = as_list(first), second
    else:
        items, result = tuple(resolve(first) for _ in agent.solve(second)), third
    return bool(items) and agent.unify(result, extreme(choose, items))


@standard.action(".min")
def minimum(agent: Agent, first: Term, second: Term, third: Term | None = None) -> bool:
    """`.min([3,1], X)`, or `.min(P, price(P), X)` over a query: the least, in `.sort`'s order."""
    return _extreme(agent, min, first, second, third)


@standard.action(".max")
def maximum(agent: Agent, first: Term, second: Term, third: Term | None = None) -> bool:
    """`.max([3,1], X)`, or `.max(P, price(P), X)` over a query: the greatest."""
    return _extreme(agent, max, first, second, third)


@standard.action(".sort")
def sort(agent: Agent, items: Term, result: Term) -> bool:
    """`.sort([b,"c",1], X)`: numbers, then strings, lists, literals and variables."""
    return agent.unify(ordered(as_list(items)), result)


@standard.action(".reverse")
def reverse(agent: Agent, whole: Term, result: Term) -> bool:
    """`.reverse([a,b], X)`: a list or a string, backwards."""
    backwards = as_sequence(whole)[::-1]
    if isinstance(whole, OpenList):
        return agent.unify(OpenList("|", (*backwards, whole.args[-1])), result)
    return agent.unify(backwards, result)


@standard.action(".prefix")
def prefix(agent: Agent, part: Term, whole: Term) -> Iterator[None]:
    """`.prefix(X, [a,b])`: each beginning of a list or string, the longest first."""
    items = as_sequence(whole)
    return each_match(agent, part, (items[:size] for size in _sizes(part, len(items))))


@standard.action(".suffix")
def suffix(agent: Agent, part: Term, whole: Term) -> Iterator[None]:
    """`.suffix(X, [a,b])`: each ending of a list or string, the longest first."""
    items = as_sequence(whole)
    return each_match(agent, part, (items[len(items) - n :] for n in _sizes(part, len(items))))


@standard.action(".sublist")
def sublist(agent: Agent, part: Term, whole: Term) -> Iterator[None]:
    """`.sublist(X, [a,b,c])`: each run of neighbouring items, and last the empty list."""
    items = as_list(whole)
    runs = (
        items[start : start + size]
        for start in range(len(items))
        for size in _sizes(part, len(items) - start)
        if size
    )
    return each_match(agent, part, chain(runs, [()]))


def _sizes(part: Term, longest: int) -> Iterable[int]:
    """The lengths that a part may have, from the longest down."""
    if isinstance(part, (str, tuple)):
        return [len(part)] if len(part) <= longest else []
    if isinstance(part, (Var, OpenList)):
        return range(longest, -1, -1)
    raise wrong(part, "a list, a string or a variable")


@standard.action(".union")
def union(agent: Agent, left: Term, right: Term, result: Term) -> bool:
    """`.union([b,a], [c,b], X)`: what is in either list, sorted and without repeats."""
    return agent.unify(result, ordered({*as_list(left), *as_list(right)}))


@standard.action(".intersection")
def intersection(agent: Agent, left: Term, right: Term, result: Term) -> bool:
    """`.intersection([b,a], [c,b], X)`: what is in both lists, sorted and without repeats."""
    return agent.unify(result, ordered(set(as_list(left)) & set(as_list(right))))


@standard.action(".difference")
def difference(agent: Agent, left: Term, right: Term, result: Term) -> bool:
    """`.difference([b,a], [c,b], X)`: what is in the first alone, sorted and without repeats."""
    return agent.unify(result, ordered(set(as_list(left)) - set(as_list(right))))


@standard.action(".range")
def count_through(
    agent: Agent, value: Term, first: Term, last: Term, step: Term = 1
) -> bool | Iterator[None]:
    """`.range(X, 1, 5, 2)`: 1, 3 and 5, by backtracking. Given a number, whether it is between."""
    start, end, stride = as_integer(first), as_integer(last), as_integer(step)
    if not isinstance(value, Var):
        return start <= as_integer(value) <= end
    if stride == 0:
        raise wrong(step, "a step")
    return each_match(agent, value, range(start, end + (1 if stride > 0 else -1), stride))
