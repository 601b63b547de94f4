"""Sets, queues and maps: terms that change in place, and the actions that change them."""

from __future__ import annotations

import heapq
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

from dtom.bdi.actions.arguments import as_list, wrong
from dtom.bdi.registry import standard
from dtom.logic import show
from dtom.logic.terms import Literal, ObjectTerm, Term, Var, order_key
from dtom.logic.unify import likely_matches

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


class Container(ObjectTerm):
    kind: str

    def __len__(self) -> int:
        raise NotImplementedError

    def listed(self) -> tuple[Term, ...]:
        raise NotImplementedError


class SetTerm(Container):
    kind = "set"

    def __init__(self, members: Iterable[Term] = ()) -> None:
        self.members = set(members)

    def __len__(self) -> int:
        return len(self.members)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SetTerm) and self.members == other.members

    def __hash__(self) -> int:
        return 0  # it may change while a belief that holds it is indexed

    def __str__(self) -> str:
        return "{" + ",".join(map(show, self.listed())) + "}"

    def listed(self) -> tuple[Term, ...]:
        return tuple(sorted(self.members, key=order_key))


class MapTerm(Container):
    kind = "map"

    def __init__(self, entries: Iterable[tuple[Term, Term]] = ()) -> None:
        self.entries = dict(entries)

    def __len__(self) -> int:
        return len(self.entries)

    def __str__(self) -> str:
        return "{" + ",".join(f"{show(k)}->{show(self.entries[k])}" for k in self.listed()) + "}"

    def listed(self) -> tuple[Term, ...]:
        return tuple(sorted(self.entries, key=order_key))


class QueueTerm(Container):
    """First in, first out."""

    kind = "queue"

    def __init__(self) -> None:
        self._items: deque[Term] = deque()

    def __len__(self) -> int:
        return len(self._items)

    def __str__(self) -> str:
        return "[" + ", ".join(map(show, self.listed())) + "]"

    def listed(self) -> tuple[Term, ...]:
        return tuple(self._items)

    def add(self, item: Term) -> None:
        self._items.append(item)

    def head(self) -> Term:
        return self._items[0]

    def take(self) -> Term:
        return self._items.popleft()

    def clear(self) -> None:
        self._items.clear()


class PriorityQueueTerm(QueueTerm):
    """The least item first."""

    def __init__(self) -> None:
        self._heap: list[tuple[Any, int, Term]] = []
        self._arrivals = count()

    def __len__(self) -> int:
        return len(self._heap)

    def listed(self) -> tuple[Term, ...]:
        return tuple(item for _, _, item in sorted(self._heap))

    def add(self, item: Term) -> None:
        heapq.heappush(self._heap, (order_key(item), next(self._arrivals), item))

    def head(self) -> Term:
        return self._heap[0][2]

    def take(self) -> Term:
        return heapq.heappop(self._heap)[2]

    def clear(self) -> None:
        self._heap.clear()


_Kind = TypeVar("_Kind", SetTerm, MapTerm, QueueTerm)


def items_of(whole: Term) -> tuple[Term, ...]:
    return whole.listed() if isinstance(whole, Container) else as_list(whole)


def each_match(agent: Agent, pattern: Term, candidates: Iterable[Term]) -> Iterator[None]:
    """Succeed once for each candidate that unifies with the pattern."""
    unify = agent.unify
    for candidate in likely_matches(pattern, candidates):
        if unify(pattern, candidate):
            yield


def _open(agent: Agent, term: Term, kind: type[_Kind]) -> _Kind:
    """The container that a term is; an unbound variable is given a new one."""
    if isinstance(term, Var):
        made = kind()
        agent.unify(term, made)
        return made
    if isinstance(term, kind):
        return term
    raise wrong(term, f"a {kind.kind}")


@standard.action(".set.create")
def set_create(agent: Agent, result: Term) -> bool:
    """`.set.create(S)`: a new, empty set."""
    return isinstance(result, Var) and agent.unify(result, SetTerm())


@standard.action(".set.add")
def set_add(agent: Agent, target: Term, item: Term) -> None:
    """`.set.add(S, a)`: puts an item in a set."""
    _open(agent, target, SetTerm).members.add(item)


@standard.action(".set.union")
@standard.action(".set.add_all")
def set_add_all(agent: Agent, target: Term, items: Term) -> None:
    """`.set.add_all(S, [a,b])`, or `.set.union`: puts a list's or a set's items in a set."""
    _open(agent, target, SetTerm).members.update(items_of(items))


@standard.action(".set.remove")
def set_remove(agent: Agent, target: Term, item: Term) -> None:
    """`.set.remove(S, a)`: takes an item out, if it is there."""
    _open(agent, target, SetTerm).members.discard(item)


@standard.action(".set.difference")
def set_difference(agent: Agent, target: Term, items: Term) -> None:
    """`.set.difference(S, [a,b])`: takes these items out."""
    _open(agent, target, SetTerm).members.difference_update(items_of(items))


@standard.action(".set.intersection")
def set_intersection(agent: Agent, target: Term, items: Term) -> None:
    """`.set.intersection(S, [a,b])`: keeps only these items."""
    _open(agent, target, SetTerm).members.intersection_update(items_of(items))


@standard.action(".set.clear")
def set_clear(agent: Agent, target: Term) -> None:
    """`.set.clear(S)`: empties a set."""
    _open(agent, target, SetTerm).members.clear()


@standard.action(".set.copy")
def set_copy(agent: Agent, source: Term, result: Term) -> bool:
    """`.set.copy(S, T)`: a new set with the same items."""
    return agent.unify(result, SetTerm(_open(agent, source, SetTerm).members))


@standard.action(".set.to_list")
def set_to_list(agent: Agent, source: Term, result: Term) -> bool:
    """`.set.to_list(S, L)`: the items, sorted."""
    return agent.unify(result, _open(agent, source, SetTerm).listed())


@standard.action(".map.create")
def map_create(agent: Agent, result: Term) -> bool:
    """`.map.create(M)`: a new, empty map."""
    return isinstance(result, Var) and agent.unify(result, MapTerm())


@standard.action(".map.put")
def map_put(agent: Agent, target: Term, key: Term, value: Term) -> None:
    """`.map.put(M, a, 1)`: gives a key its value."""
    _open(agent, target, MapTerm).entries[key] = value


@standard.action(".map.get")
def map_get(
    agent: Agent, source: Term, key: Term, result: Term, default: Term | None = None
) -> bool:
    """`.map.get(M, a, V, 0)`: a key's value, or the default. With neither, it fails."""
    value = _open(agent, source, MapTerm).entries.get(key, default)
    return value is not None and agent.unify(result, value)


@standard.action(".map.remove")
def map_remove(agent: Agent, target: Term, key: Term, result: Term) -> bool:
    """`.map.remove(M, a, V)`: takes a key out and gives its value; fails if there is none."""
    value = _open(agent, target, MapTerm).entries.pop(key, None)
    return value is not None and agent.unify(result, value)


@standard.action(".map.key")
def map_key(agent: Agent, source: Term, key: Term) -> Iterator[None]:
    """`.map.key(M, K)`: each key, in order, by backtracking."""
    return each_match(agent, key, _open(agent, source, MapTerm).listed())


@standard.action(".map.value")
def map_value(agent: Agent, source: Term, value: Term) -> Iterator[None]:
    """`.map.value(M, V)`: each value, in the order of the keys, by backtracking."""
    whole = _open(agent, source, MapTerm)
    return each_match(agent, value, [whole.entries[key] for key in whole.listed()])


@standard.action(".map.clear")
def map_clear(agent: Agent, target: Term) -> None:
    """`.map.clear(M)`: empties a map."""
    _open(agent, target, MapTerm).entries.clear()


@standard.action(".map.copy")
def map_copy(agent: Agent, source: Term, result: Term) -> bool:
    """`.map.copy(M, N)`: a new map with the same entries."""
    return agent.unify(result, MapTerm(_open(agent, source, MapTerm).entries.items()))


@standard.action(".queue.create")
def queue_create(agent: Agent, result: Term, order: Term | None = None) -> bool:
    """`.queue.create(Q)`: a new queue. `.queue.create(Q, priority)` gives its least item first."""
    queue = PriorityQueueTerm() if order == Literal("priority") else QueueTerm()
    return isinstance(result, Var) and agent.unify(result, queue)


@standard.action(".queue.add")
def queue_add(agent: Agent, target: Term, item: Term) -> None:
    """`.queue.add(Q, a)`: puts an item in a queue."""
    _open(agent, target, QueueTerm).add(item)


@standard.action(".queue.add_all")
def queue_add_all(agent: Agent, target: Term, items: Term) -> None:
    """`.queue.add_all(Q, [a,b])`: puts a list's items in a queue."""
    queue = _open(agent, target, QueueTerm)
    for item in items_of(items):
        queue.add(item)


@standard.action(".queue.head")
def queue_head(agent: Agent, source: Term, result: Term) -> bool:
    """`.queue.head(Q, X)`: the first item; fails if there is none."""
    queue = _open(agent, source, QueueTerm)
    return len(queue) > 0 and agent.unify(result, queue.head())


@standard.action(".queue.remove")
def queue_remove(agent: Agent, target: Term, result: Term) -> bool:
    """`.queue.remove(Q, X)`: takes the first item out; fails if there is none."""
    queue = _open(agent, target, QueueTerm)
    return len(queue) > 0 and agent.unify(result, queue.take())


@standard.action(".queue.clear")
def queue_clear(agent: Agent, target: Term) -> None:
    """`.queue.clear(Q)`: empties a queue."""
    _open(agent, target, QueueTerm).clear()


@standard.action(".queue.copy")
def queue_copy(agent: Agent, source: Term, result: Term) -> bool:
    """`.queue.copy(Q, R)`: a new queue of the same kind, with the same items."""
    queue = _open(agent, source, QueueTerm)
    copy = type(queue)()
    queue_add_all(agent, copy, queue)
    return agent.unify(result, copy)


@standard.action(".queue.to_list")
def queue_to_list(agent: Agent, source: Term, result: Term) -> bool:
    """`.queue.to_list(Q, L)`: the items, from the first on."""
    return agent.unify(result, _open(agent, source, QueueTerm).listed())
