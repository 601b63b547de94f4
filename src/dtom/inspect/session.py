"""Runs a system at a page's command.

The agents keep their own thread, which pauses inside a listener: between cycles, or just before a
step. It obeys commands only there, so nothing else ever touches an agent.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, Literal, NamedTuple, NoReturn

from dtom.bdi.artifacts import environment
from dtom.bdi.stream import CycleEnded, Occurrence, StepStarted
from dtom.errors import InputError
from dtom.inspect import console, controls, stops
from dtom.inspect.recorder import Recorder

USUAL_SPEED = 50
_GREATEST_LAG = 0.1  # seconds that a slow stretch may be made up for
_LONGEST_NAP = 0.5  # so that Ctrl-C is heeded on every platform

Mode = Literal["paused", "running", "idle", "ended"]


class Driver(NamedTuple):
    step: Callable[[], bool]
    """Reasons for a while, or moves on to the next event. False if there is no more to do."""
    wake: Callable[[], None]
    """From any thread: has a `step` that waits return."""
    has_ended: Callable[[], bool]
    """After `step` gave False: says what is stuck, and gives True if no new work can be done."""


class Session:
    """`status` and `ask` are for other threads. The other public methods are what they ask for."""

    def __init__(self, recorder: Recorder, driver: Driver) -> None:
        self.recorder = recorder
        self._system = recorder.system
        self._driver = driver
        self._commands: SimpleQueue[tuple[Callable[[], object], Future[object]]] = SimpleQueue()
        self._mode: Mode = "paused"
        self._stop: dict[str, str] | None = None
        self._stop_ahead: dict[str, str] | None = None
        self._stepping: str | None = None  # until a cycle of this agent, or with "" of any
        self._stops = stops.Stops()
        self._speed = USUAL_SPEED
        self._next_cycle_at = 0.0
        self._last_moment = recorder.timeline.moment
        self._is_obeying = False

    @property
    def status(self) -> dict[str, Any]:
        state = {"mode": self._mode, "stop": self._stop, "speed": self._speed}
        return state | {"stops": self._stops.to_json()}

    def ask(self, command: Callable[[], object]) -> Future[object]:
        answer: Future[object] = Future()
        self._commands.put((command, answer))
        self._driver.wake()
        return answer

    def serve(self) -> NoReturn:
        """Until Ctrl-C."""
        stop_listening = self._system.stream.listen(self._hear, CycleEnded, *stops.KINDS)
        try:
            self._obey()
            while True:
                goes_on = self._mode != "ended" and self._driver.step()
                mode: Mode = (
                    "running" if goes_on else "ended" if self._driver.has_ended() else "idle"
                )
                self.recorder.settle(at_any_cost=not goes_on)
                if not goes_on:
                    self._mode, self._stepping = mode, None
                self._end_of_work("")
        finally:
            stop_listening()

    def run(self, for_a_cycle_of: str | None = None) -> None:
        """With "", for a cycle of any agent."""
        if self._mode != "ended":
            self._mode, self._stop, self._stepping = "running", None, for_a_cycle_of
            self._last_moment = self.recorder.timeline.moment

    def pause(self) -> None:
        if self._mode == "running":
            self._mode = "paused"

    def set_speed(self, cycles_a_second: int) -> None:
        """0 is as fast as it goes."""
        self._speed, self._next_cycle_at = cycles_a_second, 0.0

    def set_stops(self, new: stops.Stops) -> None:
        self._stops = new

    def say(self, agent: str, line: str) -> list[str]:
        if agent not in self._system.agents:
            raise InputError(f"there is no agent {agent} now")
        with self.recorder.by_hand(agent, line):
            answer = console.obey(self._system.agents[agent], line, self._mode == "ended")
        self._heed_new_work()
        return answer

    def press(self, artifact: str, operation: str, texts: Sequence[str]) -> list[str]:
        """Gives what went wrong at once. What goes wrong later is only a warning."""
        entry, errors = environment(self._system).by_id.get(artifact), []
        if entry is None or self._mode == "ended":
            raise InputError("that artifact has gone" if entry is None else "the run has ended")

        def report(error: str) -> None:
            errors.append(error)
            self._system.warn(entry.name, f"{operation} failed: {error}")

        with self.recorder.by_hand(entry.name, f"{operation}({', '.join(texts)})"):
            controls.press(entry, operation, texts, report)
        self._heed_new_work()
        return errors.copy()

    def _heed_new_work(self) -> None:
        if self._mode == "idle":
            self.run()

    def _hear(self, event: Occurrence) -> None:
        if type(event) is CycleEnded:
            return self._end_of_work(event.agent)
        if not self._is_obeying and (reason := self._stops.reason(event, self.recorder.sources)):
            self._stop_ahead = self._stop_ahead or {"agent": event.agent, "at": reason}
        if self._stop_ahead and type(event) is StepStarted and not self._is_obeying:
            self._end_of_work(None)

    def _end_of_work(self, agent: str | None) -> None:
        moment = self.recorder.timeline.moment
        is_new, self._last_moment = moment != self._last_moment, moment
        if self._stop_ahead:
            self._stop, self._stop_ahead = self._stop_ahead, None
            self.pause()
        elif is_new and self._stepping in ("", agent):
            self.pause()
        self._obey(self._time_of_next_cycle() if is_new else 0.0)

    def _time_of_next_cycle(self) -> float:
        if not self._speed or self._stepping is not None:
            return 0.0
        earliest = time.monotonic() - min(_GREATEST_LAG, 1 / self._speed / 2)
        self._next_cycle_at = max(self._next_cycle_at, earliest) + 1 / self._speed
        return self._next_cycle_at

    def _obey(self, until: float = 0.0) -> None:
        """Do what has been asked, for as long as the run is not to go on."""
        while not _is_cancelled():
            is_running = self._mode == "running"
            if is_running and self._commands.empty() and until <= time.monotonic():
                return
            if not is_running:
                self.recorder.settle()
            wait = max(0.0, until - time.monotonic()) if is_running else _LONGEST_NAP
            try:
                command, answer = self._commands.get(timeout=wait)
            except Empty:
                continue
            until = 0.0
            if answer.set_running_or_notify_cancel():
                self._carry_out(command, answer)

    def _carry_out(self, command: Callable[[], object], answer: Future[object]) -> None:
        self._is_obeying = True
        try:
            outcome = command()
            if self._mode != "running":
                self.recorder.settle()
            answer.set_result(outcome)
        except Exception as error:
            answer.set_exception(error)
        finally:
            self._is_obeying = False


def _is_cancelled() -> bool:
    """On XMPP the agents run in a task, which Ctrl-C cancels and does not interrupt."""
    try:
        task = asyncio.current_task()
    except RuntimeError:
        return False
    return bool(task and task.cancelling())
