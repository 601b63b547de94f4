"""Runs a system over XMPP on a real clock: arrivals and timers each wake it for a short turn."""

from __future__ import annotations

import asyncio
import atexit
import logging
import math
import traceback
from collections.abc import Callable, Coroutine
from typing import Any, NoReturn, TypeVar

from dtom.bdi import System
from dtom.errors import InputError
from dtom.hosts.host import Host
from dtom.hosts.realtime import RealTimeHost
from dtom.hosts.xmpp.connections import Connections
from dtom.hosts.xmpp.intake import Intake
from dtom.hosts.xmpp.mailroom import Mailroom
from dtom.hosts.xmpp.waiting import OwnLoop, running_loop

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")


class XmppHost(Host):
    """`realtime` and `connections` share the system's inbox. The first step connects.

    With `warns`, an agent warns of each message that is returned to it or that it cannot read.
    """

    def __init__(
        self,
        system: System,
        connections: Connections,
        mailroom: Mailroom,
        realtime: RealTimeHost,
        *,
        warns: bool = False,
    ) -> None:
        self.connections = connections
        self._system = system
        self._mailroom = mailroom
        self._realtime = realtime
        self._intake = Intake(system, connections, mailroom, warns)
        self._own_loop: OwnLoop | None = None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._is_closed = False
        connections.follow(system.agents.keys())

    @property
    def is_closed(self) -> bool:
        return self._is_closed or (self._loop is not None and self._loop.is_closed())

    def step(self, until: float | None = None) -> bool:
        return self._complete(self.step_async, until)

    def run(self, until: float | None = None) -> None:
        self._complete(self.run_async, until)

    def close(self) -> None:
        if self._loop and not self.is_closed:
            self._complete(self.close_async)
        self._is_closed = True
        if self._own_loop:
            atexit.unregister(self.close)
            self._own_loop.close()

    async def step_async(self, until: float | None = None) -> bool:
        self._require_one_loop()
        if not self.connections.started:
            await self.connections.start()
        return await self._step(until)

    async def close_async(self) -> None:
        if self._own_loop and running_loop() is not self._loop:
            self.close()
        elif not self.is_closed:
            self._is_closed = True
            await self._sign_out()

    def inject(self, work: Callable[[], object]) -> None:
        self._realtime.inject(work)

    async def serve(self) -> NoReturn:
        """Run until cancelled, whether connected or not, and through any error."""
        while True:
            try:
                pause = self._realtime.pause(math.inf)
                await self._sleep(math.inf if pause is None else pause)
                self._turn(None)
            except Exception as error:
                self.connections.counts["errors"] += 1
                log.error("%s", _discreetly(error))

    async def _step(self, until: float | None) -> bool:
        pause = self._pause(until)
        if pause is not None:
            await self._sleep(pause)
            self._turn(until)
        return pause is not None

    def _pause(self, until: float | None) -> float | None:
        is_awaiting = until is None and self.connections.under_way
        return self._realtime.pause(math.inf if is_awaiting else until)

    async def _sleep(self, seconds: float) -> None:
        await self.connections.inbox.wait_async(0 if self.connections.received else seconds)

    def _turn(self, until: float | None) -> None:
        try:
            self.inject(self._intake.open_all)
            self._realtime.turn(until)
        finally:
            self._mailroom.on_turn_end()
            self.connections.follow(self._system.agents.keys())

    async def _sign_out(self) -> None:
        await self.connections.stop()

    def _complete(self, call: Callable[..., Coroutine[Any, Any, _Result]], *args: Any) -> _Result:
        if self._own_loop is None:
            if self._loop:
                raise InputError(
                    "these agents were connected by an awaited step: go on with "
                    "`await mas.step_async(...)` or `run_async`, or `await mas.close_async()`"
                )
            self._own_loop = OwnLoop()
            atexit.register(self.close)
        return self._own_loop.complete(call(*args))

    def _require_one_loop(self) -> None:
        self._loop = self._loop or running_loop()
        if self._loop is not running_loop():
            raise InputError(
                "these agents were connected on another event loop: go on with "
                "`mas.step(...)` or `run`, or call `mas.close()` first"
            )


def _discreetly(error: Exception) -> str:
    """An error's text can quote a message. An LLM's does so only after its first colon."""
    *_, (frame, line) = traceback.walk_tb(error.__traceback__)
    if isinstance(error, InputError) and frame.f_globals.get("__package__") == "dtom.llm":
        return error.cause.partition(": ")[0]
    return f"{type(error).__name__} at {frame.f_code.co_filename}:{line}"
