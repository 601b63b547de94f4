"""Which facts answer the same question, and an index by that question.

`p` and `~p` share a slot, and so do the values of a single-valued predicate. A belief about a
belief goes in the slot of its innermost fact.
"""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from dtom.logic import Literal, Term, is_ground
from dtom.tom.attitudes import BELIEVES, split_attitude

Kind: TypeAlias = tuple[str, int, str]  # functor, arity, namespace
Slot: TypeAlias = tuple[Kind, tuple[Term, ...]]
_Item = TypeVar("_Item")


class Unwrapped(NamedTuple):
    """`~believes(ann, believes(bob, p))` has the path (ann, bob) and the fact p, and is denied."""

    path: tuple[str, ...]
    fact: Literal
    is_denied: bool


def unwrapped(fact: Literal) -> Unwrapped:
    path: tuple[str, ...] = ()
    is_denied = False
    while fact.functor == BELIEVES and not (is_denied and fact.negated):
        if (parts := split_attitude(fact)) is None:
            break
        is_denied |= fact.negated
        path, fact = path if path[-1:] == parts[:1] else (*path, parts[0]), parts[1]
    return Unwrapped(path, fact.with_annots() if fact.annots else fact, is_denied)


def wrapped(path: tuple[str, ...], fact: Literal) -> Literal:
    for name in reversed(path):
        fact = Literal(BELIEVES, (Literal(name), fact))
    return fact


class Slots(Generic[_Item]):
    """An item for each slot in use, by predicate and then in the order of first use."""

    def __init__(self, make: Callable[[], _Item], single_valued: Iterable[tuple[str, int]] = ()):
        self.single_valued = frozenset(single_valued)
        self._make = make
        self._by_kind: dict[Kind, dict[tuple[Term, ...], _Item]] = {}
        self._by_use: OrderedDict[Slot, None] = OrderedDict()

    def is_single_valued(self, fact: Literal) -> bool:
        return (fact.functor, len(fact.args)) in self.single_valued

    def of(self, fact: Literal) -> Slot:
        if fact.functor == BELIEVES:
            fact = unwrapped(fact).fact
        kind = fact.functor, len(fact.args), fact.namespace
        return kind, fact.args[:-1] if kind[:2] in self.single_valued else fact.args

    def get(self, slot: Slot) -> _Item | None:
        of_kind = self._by_kind.get(slot[0])
        return of_kind.get(slot[1]) if of_kind else None

    def use(self, slot: Slot) -> _Item:
        """Its item, made if need be. It is now the last that would be forgotten."""
        item = self.get(slot)
        if item is None:
            item = self._by_kind.setdefault(slot[0], {})[slot[1]] = self._make()
            self._by_use[slot] = None
        else:
            self._by_use.move_to_end(slot)
        return item

    def put(self, slot: Slot, item: _Item) -> None:
        """Replace the item of a slot in use."""
        self._by_kind[slot[0]][slot[1]] = item

    def drop(self, slot: Slot) -> None:
        del self._by_use[slot], self._by_kind[slot[0]][slot[1]]
        if not self._by_kind[slot[0]]:
            del self._by_kind[slot[0]]

    def like(self, pattern: Literal | None) -> list[Slot]:
        """The slots in use that may hold an instance of the pattern, or all."""
        if pattern is None:
            return [(kind, args) for kind, of_kind in self._by_kind.items() for args in of_kind]
        kind, args = self.of(pattern)
        if is_ground(args):
            return [(kind, args)] if (kind, args) in self._by_use else []
        return [(kind, args) for args in self._by_kind.get(kind, ())]

    def stalest(self, room: int) -> Slot | None:
        """The one unused for longest, if there are too many."""
        return next(iter(self._by_use)) if len(self._by_use) > room else None
