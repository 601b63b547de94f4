"""When each of a mind's traces next has something that expires."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf

from dtom.tom.attitudes import BELIEVES, Key
from dtom.tom.fuser import Fuser
from dtom.tom.records import Record


class Expiries:
    def __init__(self, expire: float | None, fuser: Fuser) -> None:
        self._expire = expire
        self._fuser = fuser
        self._queue: list[tuple[float, int, Key]] = []
        self._tiebreak = count()

    @property
    def next_due(self) -> float:
        return self._queue[0][0] if self._queue else inf

    def take_due(self, now: float) -> Iterator[Key]:
        while self._queue and self.next_due <= now:
            yield heappop(self._queue)[2]

    def is_old(self, at: float, now: float) -> bool:
        return self._expire is not None and at + self._expire <= now

    def watch(self, key: Key, record: Record) -> None:
        """Make sure that a record is due when its oldest content expires."""
        if self._expire is None:
            return
        contents = (*record.reports[:1], record.stance, record.shared and record.shared.stance)
        oldest = min((item.at for item in contents if item), default=record.touched)
        if self._fuser.learns and key.kind == BELIEVES:
            oldest = min(oldest, self._fuser.lessons_of(key).oldest(key.topic, key.holder))
        due = oldest + self._expire
        if due < record.due:
            record.due = due
            heappush(self._queue, (due, next(self._tiebreak), key))
