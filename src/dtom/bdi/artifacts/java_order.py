"""The order in which Java's hash tables give their items.

Jason and JaCaMo raise events and list names in that order, so it shows in what programs print.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from dtom.logic import Literal, Term

_Item = TypeVar("_Item")
_MOST_ORDERED = 96  # nobody reads the order of more, and sorting at every change would be slow
_BITS = 0xFFFFFFFF


@lru_cache(maxsize=4096)
def text_hash(text: str) -> int:
    code = 0
    for character in text:
        code = (31 * code + ord(character)) & _BITS
    return code


def term_hash(term: Term) -> int:
    if type(term) is Literal:
        code = text_hash(term.functor) + text_hash(term.namespace) + 3271 * term.negated
        return code + sum(weight * term_hash(arg) for weight, arg in enumerate(term.args, 7))
    if isinstance(term, str):
        return text_hash(term)
    if isinstance(term, tuple):
        return 37 + sum(37 + term_hash(item) for item in term)
    return 37 * int(term) if isinstance(term, int | float) and abs(term) < 2**31 else 0


def hashed_order(
    items: Iterable[_Item], code: Callable[[_Item], int], room: int = 0
) -> list[_Item]:
    """`room` is how many items the table has held, if that is more than these."""
    listed = list(items)
    if not 1 < len(listed) <= _MOST_ORDERED:
        return listed
    buckets = 16
    while max(len(listed), room) > buckets * 0.75:
        buckets *= 2

    def bucket(item: _Item) -> int:
        bits = code(item) & _BITS
        return (bits ^ bits >> 16) % buckets

    return sorted(listed, key=bucket)


def java_order(names: Iterable[str]) -> list[str]:
    return hashed_order(names, text_hash)
