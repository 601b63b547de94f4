"""The artifacts of `cartago.tools` that need no screen or socket."""

from __future__ import annotations

from dtom.bdi.artifacts.artifact import Artifact
from dtom.bdi.artifacts.operations import operation
from dtom.bdi.artifacts.tuple_space import TupleSpace


class Latch(Artifact):
    """`waitForSet` waits until some agent has done `set`."""

    _is_set = False

    @operation(name="set")
    def release(self) -> None:
        self._is_set = True

    @operation(name="waitForSet")
    async def wait(self) -> None:
        await self.until(lambda: self._is_set)


class Barrier(Artifact):
    """`waitForAll` waits until there was a `hit` for each participant."""

    def __init__(self, participants: int) -> None:
        self._participants = participants
        self._hits = 0

    @operation
    def hit(self) -> None:
        self._hits += 1

    @operation(name="waitForAll")
    async def wait(self) -> None:
        await self.until(lambda: self._hits >= self._participants)
        self._hits = 0


class Clock(Artifact):
    """Between `start` and `stop`, signals `tick` and counts milliseconds in `nticks`."""

    def __init__(self) -> None:
        self._elapsed = self.define("nticks", 0)
        self._period = 10
        self._run: object = None

    @operation
    def start(self) -> None:
        self._run = object()
        self.after(0, self._tick, self._run)

    @operation
    def stop(self) -> None:
        self._run = None

    @operation(name="setFrequency")
    def set_frequency(self, hertz: int) -> None:
        self._period = max(1, int(1000 // hertz))

    def _tick(self, run: object) -> None:
        if run is self._run:
            self._elapsed.value += self._period
            self.signal("tick")
            self.after(self._period / 1000, self._tick, run)


TOOLS: dict[str, type[Artifact]] = {
    f"cartago.tools.{kind.__name__}": kind for kind in (TupleSpace, Latch, Barrier, Clock)
}
