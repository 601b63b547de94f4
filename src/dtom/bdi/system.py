"""The agents of one process, their timers and their actions. Time and messages are handed in."""

from __future__ import annotations

import heapq
from collections import deque
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, Final, Protocol

from dtom.bdi import cycle, goals
from dtom.bdi.agent import Agent
from dtom.bdi.intentions import event_key
from dtom.bdi.lasting import Storage
from dtom.bdi.messages import Message
from dtom.bdi.program import Program
from dtom.bdi.registry import ActionError, Actions, standard
from dtom.bdi.stream import AgentAdded, AgentRemoved, CycleEnded, Printed, Stream
from dtom.errors import InputError
from dtom.logic import Literal, show

_CYCLES_IN_A_TURN = 100
_EPOCH = datetime(2000, 1, 1)
_FEW_TIMERS = 16
_SLEEPING, _AWAKING = Literal("jag_sleeping"), Literal("jag_awaking")


class Timer:
    __slots__ = ("callback",)

    def __init__(self, callback: Callable[[], object]) -> None:
        self.callback: Callable[[], object] | None = callback

    def cancel(self) -> None:
        self.callback = None


def _print(name: str, text: str) -> None:
    print(f"[{name}] {text}")


def _no_environment(agent: Agent, action: Literal) -> Any:
    raise ActionError(f"there is no environment to do {show(action)}", error="action_failed")


class Network(Protocol):
    def post(self, system: System, message: Message) -> None:
        """See that the message gets to `deliver` in its receiver's system, now or later."""


class Surroundings(Protocol):
    def __call__(self, agent: Agent, action: Literal) -> Any:
        """Do an action, with the outcomes that an internal action may have."""


class Executor(Protocol):
    """The thread on which the agents run, as its host shows it to them."""

    def offload(self, work: Callable[[], Any], done: Callable[[Any], object]) -> None:
        """`work` runs off that thread and must not raise; `done` gets its result on it."""

    def wake(self) -> None:
        """An agent has work, and none had before."""


class System:
    """Agents take turns in the order in which they got work; an idle one costs nothing."""

    __slots__ = (
        "__dict__",
        "__weakref__",
        "_deferred",
        "_executor",
        "_most_timers",
        "_output",
        "_passing",
        "_queue",
        "_sleepers",
        "_stirred",
        "_timer_numbers",
        "_timers",
        "_turns_in_round",
        "_warn",
        "actions",
        "agents",
        "environment",
        "epoch",
        "exit_status",
        "failures",
        "message_numbers",
        "nano_time",
        "now",
        "post",
        "programs",
        "random",
        "search",
        "stopped",
        "stream",
    )

    def __init__(
        self,
        seed: int = 0,
        output: Callable[[str, str], None] | None = None,
        *,
        network: Network | None = None,
        executor: Executor | None = None,
        warn: Callable[[str, str], None] | None = None,
        epoch: datetime = _EPOCH,
        environment: Callable[[System], Surroundings] | None = None,
    ) -> None:
        """With no network a message is delivered at once, and with no executor work is done so.

        Warnings go to `output` unless `warn` is given. `epoch` is the date when `now` is 0.
        `environment` makes what takes this system's actions.
        """
        self.agents: dict[str, Agent] = {}
        self.actions = Actions(standard)
        self.stream = Stream(self._review_agents)
        self.random = Random(seed)
        self.now = 0.0  # seconds
        self.stopped = False
        self.exit_status = 0
        self.failures = 0  # goals that failed with no plan to handle it
        self.search: list[Path] = []
        self.programs: dict[tuple[Path, int], Program] = {}  # by file and its time of change
        self.epoch: Final = epoch
        self.message_numbers = count(1)
        self.post: Final[Callable[[Message], None]] = (
            partial(network.post, self) if network else self.deliver
        )
        self.nano_time: Callable[[], int] = lambda: round(self.now * 1e9)

        self._output = _print if output is None else output
        self._warn = warn or self._output
        self._executor = executor
        self._queue: deque[Agent] = deque()  # the first is the one whose turn it is
        self._sleepers: set[Agent] = set()
        self._timers: list[tuple[float, int, Timer]] = []
        self._timer_numbers = count()
        self._most_timers = _FEW_TIMERS
        self._passing: list[tuple[float, int, Timer]] = []
        self._deferred: list[Callable[[], object]] = []
        self._turns_in_round = 0
        self._stirred: dict[Agent, None] = {}
        self.environment: Surroundings = environment(self) if environment else _no_environment

    def add_agent(
        self,
        name: str,
        program: Program,
        beliefs: Iterable[Literal | str] = (),
        goals: Iterable[Literal | str] = (),
        program_last: bool = False,
        storage: Storage | None = None,
    ) -> Agent:
        """With `program_last`, these beliefs and goals precede the program's, as a project's do."""
        if name in self.agents:
            raise InputError(f"there already is an agent called {name}")
        agent = self.agents[name] = Agent(name, self, program.library, storage)
        if program_last:
            for belief in beliefs:
                agent.add_belief(belief)
            agent.adopt(program, first_goals=goals)
        else:
            agent.adopt(program, beliefs)
            for goal in goals:
                agent.achieve(goal)
        if agent.library.has_sleep_plans:
            agent.wake()
        if AgentAdded in self.stream.wanted:
            self.stream.emit(AgentAdded(self.now, name))
        return agent

    def remove_agent(self, name: str) -> None:
        agent = self.agents.pop(name)
        agent.alive = False
        for intention in list(agent.intentions.values()):
            goals.drop(agent, intention)
        agent.mailbox.clear()
        agent.events.clear()
        self._sleepers.discard(agent)
        self._stirred.pop(agent, None)
        if AgentRemoved in self.stream.wanted:
            self.stream.emit(AgentRemoved(self.now, name))

    def _review_agents(self) -> None:
        for agent in list(self.agents.values()):
            agent.review_watchers()

    def deliver(self, message: Message) -> None:
        """Put a message in its receiver's mailbox. Raises ActionError if there is no such agent."""
        agent = self.agents.get(message.receiver)
        if agent is None:
            who = Literal("agent_not_found", (Literal(message.receiver),))
            cause = f"there is no agent called {message.receiver}"
            raise ActionError(cause, "receiver_not_found", (who,))
        agent.mailbox.append(message)
        agent.busy = True
        if not agent.awake:
            self.enqueue(agent)

    def output(self, name: str, text: str) -> None:
        self._output(name, text)
        if Printed in self.stream.wanted:
            self.stream.emit(Printed(self.now, name, text, False))

    def warn(self, name: str, text: str) -> None:
        self._warn(name, text)
        if Printed in self.stream.wanted:
            self.stream.emit(Printed(self.now, name, text, True))

    def offload(self, work: Callable[[], Any], done: Callable[[Any], object]) -> None:
        if self._executor:
            self._executor.offload(work, done)
        else:
            done(work())

    def stop(self, status: int = 0) -> None:
        self.stopped = True
        self.exit_status = status
        for agent in self.agents.values():
            agent.alive, agent.busy = False, True

    @property
    def busy(self) -> bool:
        """Whether some agent is ready to run."""
        return bool(self._queue) and not self.stopped

    def enqueue(self, agent: Agent) -> None:
        agent.awake = True
        self._queue.append(agent)
        if self._executor and len(self._queue) == 1:
            self._executor.wake()

    def run_ready(self, max_cycles: int | None = None) -> bool:
        """Run the agents until all are idle, or for about so many cycles. Returns `busy`.

        A turn is never cut short, so running in pieces gives the same order as running at once.
        """
        queue, stream, stirred = self._queue, self.stream, self._stirred
        run = cycle.run_telling_of_each if CycleEnded in stream.wanted else cycle.run
        used = 0
        while queue and not self.stopped and (max_cycles is None or used < max_cycles):
            agent = queue[0]
            if self._sleepers and agent in self._sleepers:
                self._rouse(agent)
            left = run(agent, _CYCLES_IN_A_TURN)
            stirred[agent] = None
            used += _CYCLES_IN_A_TURN - left
            if agent.alive and (
                (left <= 0 and agent.has_work)
                or (agent.library.has_sleep_plans and self._fall_asleep(agent))
            ):
                queue.rotate(-1)
            else:
                queue.popleft().awake = False
            if self._deferred:
                self._count_turn()
            if stream.error:
                break
        if error := stream.error:
            stream.error = None
            raise error
        return self.busy

    def after_this_round(self, callback: Callable[[], object]) -> None:
        """From an agent's turn: call it once the agents that are ready have had theirs.

        What is asked for in one round is then done together, as if the agents ran side by side.
        """
        if not self._deferred:
            self._turns_in_round = len(self._queue)
        self._deferred.append(callback)

    def _count_turn(self) -> None:
        self._turns_in_round -= 1
        if self._turns_in_round <= 0 or self.stopped:
            deferred, self._deferred = self._deferred, []
            for callback in deferred:
                callback()

    def take_stirred(self) -> dict[Agent, None]:
        """The agents that have run since this was last asked, and the one that is running."""
        stirred = self._stirred.copy()
        self._stirred.clear()
        if self._queue and self._queue[0].current:
            stirred[self._queue[0]] = None
        return stirred

    def _fall_asleep(self, agent: Agent) -> bool:
        """Let `+jag_sleeping` run. Returns whether that left the agent with work."""
        if agent.library[event_key("+", _SLEEPING)]:
            agent.signal(_SLEEPING)
            cycle.run(agent, _CYCLES_IN_A_TURN)
        self._sleepers.add(agent)
        return agent.has_work

    def _rouse(self, agent: Agent) -> None:
        self._sleepers.discard(agent)
        agent.signal(_AWAKING)

    def call_at(self, time: float, callback: Callable[[], object]) -> Timer:
        if len(self._timers) > self._most_timers:  # time limits that were met would pile up
            self._timers[:] = sorted(each for each in self._timers if each[2].callback)
            self._most_timers = _FEW_TIMERS + 2 * len(self._timers)
        timer = Timer(callback)
        heapq.heappush(self._timers, (time, next(self._timer_numbers), timer))
        return timer

    def call_in_passing(self, time: float, callback: Callable[[], object]) -> Timer:
        """Call it if the clock gets that far, which is no reason for a run to go on."""
        timer = Timer(callback)
        heapq.heappush(self._passing, (time, next(self._timer_numbers), timer))
        return timer

    def _pass(self, time: float) -> None:
        passing = self._passing
        while passing and (passing[0][0] <= time or passing[0][2].callback is None):
            due, _, timer = heapq.heappop(passing)
            if timer.callback:
                self.now = max(self.now, due)
                timer.callback()

    def next_wakeup(self) -> float | None:
        timers = self._timers
        while timers and timers[0][2].callback is None:
            heapq.heappop(timers)
        return timers[0][0] if timers else None

    def advance(self, now: float) -> None:
        """Move the clock on, and call the timers that are due, each at its own time."""
        while (due := self.next_wakeup()) is not None and due <= now:
            timer = heapq.heappop(self._timers)[2]
            if self._passing:
                self._pass(due)
            self.now = max(self.now, due)
            if timer.callback:
                timer.callback()
        if self._passing:
            self._pass(now)
        self.now = max(self.now, now)
