"""Deleting what has expired and is in no running mind, and ridding the files of what is deleted."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress

from dtom.live.errors import Unavailable
from dtom.live.store import tables
from dtom.live.store.database import Changes, Database
from dtom.tom.attitudes import DAY

KEY_LIFETIME = 7 * DAY

_LEAST_PAUSE = 1.0
_SCRUB_SHARE = 0.02


class Cleaner:
    def __init__(self, database: Database, absent: Collection[str]) -> None:
        self._database = database
        self._absent = absent
        self._timer: asyncio.TimerHandle | None = None
        self._pause = _LEAST_PAUSE
        self._scrubs: set[asyncio.Task[None]] = set()

    async def sweep(self, now: float, expired: float) -> None:
        with suppress(Unavailable):  # the next sweep will do
            await self._database.aside(self._sweep, now, expired)
        self.scrub_soon()

    def scrub_soon(self) -> None:
        if not self._timer:
            self._timer = asyncio.get_running_loop().call_later(self._pause, self._begin_scrub)

    async def scrub(self) -> None:
        """Now, if something was deleted."""
        self._begin_scrub()
        await asyncio.gather(*self._scrubs)

    async def close(self) -> None:
        await self.scrub()
        if self._timer:
            self._timer.cancel()

    def _sweep(self, now: float, expired: float) -> None:
        changes = Changes().delete(tables.tokens, expires_below=now)
        changes.delete(tables.requests, at_below=max(expired, now - KEY_LIFETIME))
        for table in (
            tables.history,
            tables.notices,
            tables.outbox,
            tables.answers,
            tables.letters,
        ):
            changes.delete(table, at_below=expired)
        for name in self._absent:
            changes.delete(tables.reports, owner=name, at_below=expired)
            changes.delete(tables.traces, owner=name, touched_below=expired)
        for row in self._database.rows(tables.memories, due_below=expired):
            if row.person in self._absent:  # no agent has run to tidy up since
                changes.delete(tables.memories, person=row.person)
        self._database.write(changes)

    def _begin_scrub(self) -> None:
        timer, self._timer = self._timer, None
        if timer:
            timer.cancel()
            self._scrubs.add(task := asyncio.create_task(self._scrub()))
            task.add_done_callback(self._scrubs.discard)

    async def _scrub(self) -> None:
        started, is_done = time.monotonic(), False
        with suppress(Unavailable):
            is_done = await self._database.aside(self._database.scrub)
        self._pause = max(_LEAST_PAUSE, (time.monotonic() - started) / _SCRUB_SHARE)
        if not is_done:
            self.scrub_soon()
