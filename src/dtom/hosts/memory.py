"""Hosts a system on a virtual clock, which jumps over waits."""

from __future__ import annotations

import math
from collections.abc import Callable

from dtom.bdi import System
from dtom.hosts.host import Host
from dtom.hosts.inbox import Inbox

_CYCLES_AT_ONCE = 1000
_SECONDS_A_CYCLE = 1e-5


class MemoryHost(Host):
    """If `paced`, a long stretch of reasoning takes time.

    Otherwise one agent's endless loop would keep another's `.wait` from ever ending.
    """

    def __init__(self, system: System, inbox: Inbox | None = None, *, paced: bool = False) -> None:
        self.busy_seconds = 0.0
        self._system = system
        self._inbox = inbox or Inbox(threads=False)
        self._pace = _CYCLES_AT_ONCE * _SECONDS_A_CYCLE if paced else 0.0

    def step(self, until: float | None = None) -> bool:
        system, end = self._system, math.inf if until is None else until
        started = system.now
        self._inbox.empty()
        is_busy = system.run_ready(_CYCLES_AT_ONCE)
        if not system.stopped and self._inbox.finish_held() and not is_busy:
            return True  # slow work takes no time on this clock
        if is_busy:
            if self._pace:
                self.busy_seconds += self._pace
                system.advance(system.now + self._pace)
            return not started < system.now >= end
        wakeup = system.next_wakeup()
        if system.stopped or (wakeup is None and end == math.inf):
            return False
        is_due = wakeup is not None and wakeup <= end
        system.advance(wakeup if wakeup is not None and is_due else end)
        return is_due

    async def step_async(self, until: float | None = None) -> bool:
        await self._inbox.wait_async(0)
        return self.step(until)

    def inject(self, work: Callable[[], object]) -> None:
        self._inbox.put(work)
