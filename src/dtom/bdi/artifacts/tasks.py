"""Runs an artifact's code, one piece at a time, on the system's clock.

An `async def` here is not asyncio's: it may await only its artifact's `sleep`, `until` and
`offload`, so that a run on the virtual clock is exact.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Coroutine, Generator, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from dtom.bdi.artifacts.operations import OperationFailed
from dtom.bdi.stream import ArtifactPublished, ArtifactResumed

if TYPE_CHECKING:
    from dtom.bdi.artifacts.properties import Observable
    from dtom.bdi.system import System


class Pause:
    """What a task awaits. `arrange` sees to it that the task is resumed."""

    def __init__(self, arrange: Callable[[Task], None]) -> None:
        self.arrange = arrange

    def __await__(self) -> Generator[Pause, Any, Any]:
        return (yield self)


class Task:
    """An operation under way, or work that the artifact began by itself.

    It stays with its own artifact's scheduler even while it awaits a linked artifact's method.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        work: Coroutine[Any, Any, Any],
        caller: str | None,
        on_result: Callable[[Any], None],
        on_error: Callable[[Exception], None],
    ) -> None:
        self.scheduler = scheduler
        self.work = work
        self.caller = caller
        self.on_result = on_result
        self.on_error = on_error
        agent = scheduler.system.agents.get(caller or "")
        self.intention = agent.current.id if agent and agent.current else 0
        self.at_guard = False
        self.stop_waiting: Callable[[], object] = lambda: None

    def start(self) -> None:
        self.scheduler.tasks[self] = None
        self.resume()

    def start_after_this_round(self) -> None:
        self.scheduler.system.after_this_round(self._start_if_wanted)

    def _start_if_wanted(self) -> None:
        caller = self.scheduler.system.agents.get(self.caller or "")
        if caller and caller.alive:
            self.start()
        else:
            self.cancel()

    def resume(self, value: Any = None, error: Exception | None = None) -> None:
        self.at_guard = False
        self.scheduler.enqueue(self, value, error)

    def sleep(self, seconds: float) -> None:
        system = self.scheduler.system
        self.stop_waiting = system.call_at(system.now + max(seconds, 0), self.resume).cancel

    def offload(self, function: Callable[[], Any]) -> None:
        def attempt() -> tuple[Any, Exception | None]:
            try:
                return function(), None
            except Exception as error:
                return None, error

        self.scheduler.system.offload(attempt, lambda outcome: self.resume(*outcome))

    def withdraw(self) -> None:
        """The caller has gone. Work under way goes on, but none starts for it at a guard."""
        if self.at_guard:
            self.cancel()

    def cancel(self) -> None:
        self.scheduler.tasks.pop(self, None)
        self.stop_waiting()
        self.work.close()


class Scheduler:
    """The tasks of one artifact. One runs at a time, until it pauses or ends."""

    def __init__(self, system: System, state: Observable, artifact_id: str) -> None:
        self.system = system
        self._artifact_id = artifact_id
        self.current: Task | None = None
        self.tasks: dict[Task, None] = {}
        self._state = state
        self._ready: deque[tuple[Task, Any, Exception | None]] = deque()
        self._guarded: dict[Task, Callable[[], object]] = {}
        self._busy = False
        self._closed = False
        self._check_is_due = False
        state.on_publish = self._on_publish

    def enqueue(self, task: Task, value: Any, error: Exception | None) -> None:
        self._ready.append((task, value, error))
        self._run()

    def hold_until(self, task: Task, condition: Callable[[], object]) -> None:
        self._guarded[task] = condition
        task.at_guard = True
        task.stop_waiting = lambda: self._guarded.pop(task, None)

    @contextmanager
    def constructing(self) -> Iterator[None]:
        """Tasks that `__init__` starts wait until it has ended."""
        self._busy = True
        try:
            yield
        except BaseException:
            self.close()
            raise
        self._busy = False
        self._run()

    def close(self) -> None:
        self._closed = True
        for task in [*self.tasks, *self._guarded]:
            if task is not self.current and task in task.scheduler.tasks:
                self._abandon(task)

    def _abandon(self, task: Task) -> None:
        task.cancel()
        if task.caller is not None:
            task.on_error(OperationFailed("the artifact was disposed of"))

    def _run(self) -> None:
        if self._busy:
            return
        self._busy = True
        try:
            while self._ready or self._release_one():
                if self._ready:
                    self._advance(*self._ready.popleft())
        finally:
            self._busy = False

    def _advance(self, task: Task, value: Any, error: Exception | None) -> None:
        if task not in self.tasks:
            return
        if self._closed:
            return self._abandon(task)
        if ArtifactResumed in self.system.stream.wanted:
            resumed = task.caller or "", self._artifact_id, task.intention
            self.system.stream.emit(ArtifactResumed(self.system.now, *resumed))
        self.current, self._state.holding = task, True
        try:
            pause = self._step(task, value, error)
        except Exception as failure:
            pause = None
            self._state.undo()
            task.on_error(failure)
        finally:
            self.current, self._state.holding = None, False
        self._state.publish()
        if pause is None:
            del self.tasks[task]
        else:
            pause.arrange(task)

    def _step(self, task: Task, value: Any, error: Exception | None) -> Pause | None:
        try:
            pause = task.work.send(value) if error is None else task.work.throw(error)
        except StopIteration as end:
            task.on_result(end.value)
            return None
        if not isinstance(pause, Pause):
            raise TypeError("an artifact can await only self.sleep, self.until and self.offload")
        return pause

    def _release_one(self) -> bool:
        """Let through the task that has waited longest of those whose guard now holds."""
        for task, condition in self._guarded.items():
            error = None
            self.current = task
            try:
                if not condition():
                    continue
            except Exception as failure:
                error = failure
            finally:
                self.current = None
            del self._guarded[task]
            task.resume(error=error)
            return True
        return False

    def _on_publish(self) -> None:
        if ArtifactPublished in self.system.stream.wanted:
            self.system.stream.emit(ArtifactPublished(self.system.now, "", self._artifact_id))
        # A change may come from outside any task, by a method that has not ended yet.
        if self._guarded and not (self._busy or self._check_is_due):
            self._check_is_due = True
            self.system.call_at(self.system.now, self._check_guards)

    def _check_guards(self) -> None:
        self._check_is_due = False
        self._run()
