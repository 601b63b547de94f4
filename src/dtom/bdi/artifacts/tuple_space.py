"""CArtAgO's tuple space. Tuples, and the operations that wait for one, are filed by value."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable
from heapq import merge
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from dtom.bdi.artifacts.artifact import Artifact
from dtom.bdi.artifacts.operations import OperationFailed, operation
from dtom.bdi.artifacts.tasks import Pause, Task
from dtom.bdi.values import to_python
from dtom.logic.table import index_key
from dtom.logic.terms import Term, Var

_Tuple: TypeAlias = tuple[Term, ...]
_Place: TypeAlias = tuple[Hashable, ...]  # a length, then perhaps a position and its value


class _Waiter(NamedTuple):
    pattern: _Tuple
    takes: bool
    task: Task


class TupleSpace(Artifact):
    """`out` writes a tuple; `in` takes and `rd` reads the oldest; `inp` and `rdp` never wait."""

    def __init__(self) -> None:
        self._numbers = count()
        # The inner ones are OrderedDicts, which stay quick when their oldest entries go.
        self._tuples: dict[_Place, dict[int, _Tuple]] = {}  # under each of their places
        self._waiters: dict[_Place, dict[int, _Waiter]] = {}  # under one of theirs

    @operation
    def out(self, *values: Term) -> None:
        number, places = next(self._numbers), _places(values)
        for place in places:
            self._tuples.setdefault(place, OrderedDict())[number] = values
        for task in self._served_by(values, places):
            task.stop_waiting()
            task.resume()

    @operation
    def inp(self, *pattern: Term) -> Any:
        return self._read(pattern, takes=True)

    @operation
    def rdp(self, *pattern: Term) -> Any:
        return self._read(pattern, takes=False)

    @operation(name="in")
    async def take(self, *pattern: Term) -> Any:
        await self._wait_for(pattern, takes=True)
        return self.inp(*pattern)

    @operation
    async def rd(self, *pattern: Term) -> Any:
        await self._wait_for(pattern, takes=False)
        return self.rdp(*pattern)

    def _served_by(self, values: _Tuple, places: list[_Place]) -> list[Task]:
        """Those that wait for this tuple, oldest first, as far as the one that takes it."""
        served = []
        for _, waiter in merge(*(self._waiters.get(place, {}).items() for place in places)):
            if _matches(waiter.pattern, values):
                served.append(waiter.task)
                if waiter.takes:
                    break
        return served

    def _oldest_match(self, pattern: _Tuple) -> tuple[int, _Tuple] | None:
        fewest = min((self._tuples.get(place, {}) for place in _places(pattern)), key=len)
        return next((each for each in fewest.items() if _matches(pattern, each[1])), None)

    def _read(self, pattern: _Tuple, takes: bool) -> Any:
        if (match := self._oldest_match(pattern)) is None:
            raise OperationFailed("no_match")
        number, held = match
        for place in _places(held) if takes else ():
            _unfile(self._tuples, place, number)
        found = [v for wanted, v in zip(pattern, held, strict=True) if isinstance(wanted, Var)]
        return found[0] if len(found) == 1 else found

    async def _wait_for(self, pattern: _Tuple, takes: bool) -> None:
        """Not by a guard, since every guard is tested again after each operation."""

        def file(task: Task) -> None:
            number = next(self._numbers)
            place = min(_places(pattern)[::-1], key=lambda each: len(self._waiters.get(each, ())))
            self._waiters.setdefault(place, OrderedDict())[number] = _Waiter(pattern, takes, task)
            task.at_guard = True
            task.stop_waiting = lambda: _unfile(self._waiters, place, number)

        while self._oldest_match(pattern) is None:
            await Pause(file)


def _places(values: _Tuple) -> list[_Place]:
    keys = enumerate(map(index_key, values))
    return [(len(values),), *((len(values), at, key) for at, key in keys if key is not None)]


def _matches(pattern: _Tuple, held: _Tuple) -> bool:
    pairs = zip(pattern, held, strict=True)
    return all(isinstance(want, Var) or to_python(want) == to_python(has) for want, has in pairs)


def _unfile(files: dict[_Place, dict[int, Any]], place: _Place, number: int) -> None:
    filed = files.get(place, {})
    if filed.pop(number, None) is not None and not filed:
        del files[place]
