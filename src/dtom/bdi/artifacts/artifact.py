"""The class that an artifact's author extends."""

from __future__ import annotations

import sys
from collections.abc import Callable, Coroutine, Mapping, Sequence
from functools import partial
from inspect import iscoroutine
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from dtom.bdi.artifacts.properties import Observable, Property
from dtom.bdi.artifacts.tasks import Pause, Scheduler, Task

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.system import System
    from dtom.logic import Literal, Term

_Result = TypeVar("_Result")


class Artifact:
    """Something that agents act on through its `@operation` methods, and observe.

    `makeArtifact`'s arguments go to `__init__`, which need not call this class's.
    """

    name: str
    system: System
    _observable: Observable
    _scheduler: Scheduler
    _ports: dict[str, list[Artifact]]
    _acts_in_rounds = False  # else an operation starts at once, in its caller's turn

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        artifact = super().__new__(cls)
        artifact._observable = Observable()
        artifact._ports = {}
        return artifact

    def __init__(self) -> None:
        """Here so that arguments for a class that takes none are an error."""

    def _new_observable(self, origin: tuple[Term, ...]) -> Observable:
        return Observable(origin)

    def _construct(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        self.__init__(*args, **kwargs)  # type: ignore[misc]

    @property
    def now(self) -> float:
        """Seconds on the system's clock."""
        return self._scheduler.system.now

    @property
    def caller(self) -> str | None:
        """The name of the agent whose operation is running."""
        task = self._scheduler.current
        return None if task is None else task.caller

    @property
    def observers(self) -> list[str]:
        """The names of the agents that focus on this artifact."""
        return list(self._observable.observers)

    def define(self, name: str, *values: Any, to: str | None = None) -> Property:
        """Add an observable property, for every observer or for one. `~name` negates it."""
        defined = Property(self._observable, name, to)
        defined.update(*values)
        return defined

    def find(self, name: str, *first_values: Any) -> Property | None:
        """The first property of this name whose values begin so."""
        return self._observable.find(name, first_values)

    def signal(self, name: str, *values: Any, to: str | None = None) -> None:
        """Raise the event `+name(values)` in every observer, or in one agent. No belief stays."""
        receiver = None if to is None else self._scheduler.system.agents.get(to)
        if to is None or receiver is not None:
            self._observable.signal(name, values, receiver)

    def log(self, text: object) -> None:
        """Print a line under the artifact's name."""
        self.system.output(self.name, str(text))

    def linked(self, port: str) -> list[Any]:
        """The artifacts that `linkArtifacts` joined to a port. Call their methods directly."""
        return list(self._ports.get(port, ()))

    async def sleep(self, seconds: float) -> None:
        await Pause(lambda task: task.sleep(seconds))

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for a condition, which is checked again whenever the artifact has done something."""
        if not condition():
            await Pause(lambda task: self._scheduler.hold_until(task, condition))

    async def offload(self, function: Callable[..., _Result], *args: Any) -> _Result:
        """Call a slow function while the agents go on. It may run on another thread."""
        work = partial(function, *args)
        return cast("_Result", await Pause(lambda task: task.offload(work)))

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Run an `async def` of this artifact on its own: CArtAgO's internal operation."""
        Task(self._scheduler, work, None, lambda result: None, self._report).start()

    def after(self, seconds: float, function: Callable[..., Any], *args: Any) -> None:
        """Call a function later, unless the artifact is disposed of first."""

        async def later() -> None:
            await Artifact.sleep(self, seconds)
            if iscoroutine(result := function(*args)):
                await result

        Artifact.spawn(self, later())

    def picture(self) -> str | None:
        """Override this to give the inspector an SVG drawing of the artifact as it is now."""
        return None

    def on_dispose(self) -> None:
        """Override this to release what the artifact holds."""

    def _on_departure(self, agent: str) -> None:
        """The agent has quit this artifact's workspace, or is no more."""

    def _report(self, error: Exception) -> None:
        self._scheduler.system.failures += 1
        self._scheduler.system.warn(self.name, describe_error(error))


class CatchAll(Artifact):
    """Is given the actions that no artifact has an operation for. A system has at most one."""

    def _take(self, agent: Agent, action: Literal) -> Any:
        """With the outcomes that an internal action may have."""
        raise NotImplementedError

    def _end(self) -> None:
        """The run is over."""


def describe_error(error: BaseException) -> str:
    """An exception in a user's Python, with the last line that is neither Python's nor ours."""
    place, frame = "", error.__traceback__
    while frame is not None:
        package = frame.tb_frame.f_globals.get("__name__", "").partition(".")[0]
        if not place or not (package == "dtom" or package in sys.stdlib_module_names):
            place = f" ({frame.tb_frame.f_code.co_filename}:{frame.tb_lineno})"
        frame = frame.tb_next
    return f"{type(error).__name__}: {error}{place}"
