"""How the world reaches a host: it leaves work for the agents' thread, and wakes that thread."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from types import FunctionType, MethodType
from typing import Any

from dtom.bdi.artifacts import Artifact

_LONGEST_WAIT = 3600.0
_MOST_AT_ONCE = 64  # on the virtual clock

_Job = tuple[Callable[[], Any], Callable[[Any], object]]


class Inbox:
    """A system's `Executor`, shared with its host. `put` and `wake` may come from any thread."""

    def __init__(self, threads: bool = True) -> None:
        self.threads = threads
        """False on the virtual clock, where slow work is held for `finish_held`."""
        self.offloaded = 0
        self._work: deque[Callable[[], object]] = deque()
        self._held: list[_Job] = []
        self._woken = False
        self._rouse: Callable[[], object] | None = None

    @property
    def has_news(self) -> bool:
        return self._woken or bool(self._work or (self.threads and self._held))

    def put(self, work: Callable[[], object]) -> None:
        self._work.append(work)
        self.wake()

    def wake(self) -> None:
        if not self._woken:
            self._woken = True
            if rouse := self._rouse:
                rouse()

    def offload(self, work: Callable[[], Any], done: Callable[[Any], object]) -> None:
        if self.threads:
            self.offloaded += 1
            Thread(target=self._on_thread, args=(work, done), daemon=True).start()
        elif _is_given_an_artifact(work):  # on threads, its changes would come in any order
            done(work())
        else:
            self._held.append((work, done))

    def finish_held(self) -> bool:
        """Do the held work side by side, while the agents stand still. False if there was none.

        Its results come in the order of asking, whichever ends first, so that a run is exact.
        """
        held, self._held = self._held, []
        for (_, done), result in zip(held, _side_by_side([work for work, _ in held]), strict=True):
            done(result)
        return bool(held)

    def empty(self) -> None:
        """Do the work that has come so far."""
        while self.threads and self._held:  # the clock has turned real
            self.offload(*self._held.pop(0))
        for _ in range(len(self._work)):
            self._work.popleft()()

    def mark_seen(self) -> None:
        self._woken = False

    def wait(self, seconds: float) -> None:
        """Return at the next news, or after so long."""
        news = Event()
        self._rouse = news.set
        if not self.has_news:
            news.wait(min(seconds, _LONGEST_WAIT))
        self._rouse = None

    async def wait_async(self, seconds: float) -> None:
        """The same. Other tasks get a turn even if there is news already."""
        import asyncio  # it would slow the start of every run in memory

        if self.has_news or seconds <= 0:
            return await asyncio.sleep(0)
        loop, news = asyncio.get_running_loop(), asyncio.Event()

        def rouse() -> None:
            with suppress(RuntimeError):  # a thread can outlive the loop
                loop.call_soon_threadsafe(news.set)

        self._rouse = rouse
        alarm = loop.call_later(min(seconds, _LONGEST_WAIT), news.set)
        try:
            if not self.has_news:
                await news.wait()
        finally:
            self._rouse = None
            alarm.cancel()

    def _on_thread(self, work: Callable[[], Any], done: Callable[[Any], object]) -> None:
        try:
            self.put(partial(self._finish, done, work()))
        except BaseException as error:
            self.put(partial(self._finish, _raise, error))

    def _finish(self, done: Callable[[Any], object], result: object) -> None:
        self.offloaded -= 1
        done(result)


def _is_given_an_artifact(work: object) -> bool:
    """As its `self`, as an argument, or in a closure."""
    seen: dict[int, object] = {}
    parts = [work]
    while parts:
        if id(part := parts.pop()) in seen:
            continue
        seen[id(part)] = part
        match part:
            case Artifact():
                return True
            case MethodType():
                parts.append(part.__self__)
            case partial():
                parts += [part.func, *part.args, *part.keywords.values()]
            case FunctionType():
                for cell in part.__closure__ or ():
                    with suppress(ValueError):  # it is not yet bound
                        parts.append(cell.cell_contents)
    return False


def _side_by_side(works: list[Callable[[], Any]]) -> list[Any]:
    if len(works) < 2:
        return [work() for work in works]
    waiting, results = deque(enumerate(works)), [None] * len(works)
    errors: list[BaseException] = []

    def serve() -> None:
        while not errors:
            try:
                index, work = waiting.popleft()
            except IndexError:
                return
            try:
                results[index] = work()
            except BaseException as error:
                errors.append(error)

    # Daemons, unlike a pool's threads, do not make Ctrl-C wait for a slow call.
    threads = [Thread(target=serve, daemon=True) for _ in works[:_MOST_AT_ONCE]]
    for thread in threads:
        thread.start()
    try:
        for thread in threads:
            thread.join()
    finally:
        waiting.clear()
    if errors:
        raise errors[0]
    return results


def _raise(error: BaseException) -> None:
    raise error
