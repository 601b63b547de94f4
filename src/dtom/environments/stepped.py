"""An environment in which all agents act once, and then time moves on a step."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from inspect import iscoroutine
from typing import TYPE_CHECKING, Any

from dtom.bdi.artifacts import Artifact
from dtom.bdi.artifacts.java_order import java_order
from dtom.environments.environment import Environment, fail, finish
from dtom.logic import Literal

if TYPE_CHECKING:
    from dtom.bdi.intentions import Suspension
    from dtom.bdi.system import Timer

POLICIES = "queue", "fail_second", "ignore_second"


@dataclass
class _Request:
    action: Literal
    waiting: Suspension
    steps: int


class TimeSteppedEnvironment(Environment):
    """A step ends when every agent has asked for an action, or at the timeout if there is one.

    The actions are then done together. `init` takes that timeout in milliseconds.
    """

    def _construct(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        self._requests: dict[str, _Request] = {}
        self._queued: list[tuple[str, _Request]] = []
        self._step = 0
        self._agent_count = -1
        self._timeout = self._pause = 0.0
        self._policy = "fail_second"
        self._timer: Timer | None = None
        self._began = self.system.now
        self._is_stepping = False
        super()._construct(args, kwargs)

    def init(self, args: list[str]) -> None:
        """It may be called again, to start from step 0."""
        if args:
            if not args[0].isdecimal():
                raise ValueError(f"a step's timeout is a number of milliseconds, not {args[0]}")
            self._timeout = int(args[0]) / 1000
        self._step = 0
        self._begin_step()

    def step_started(self, step: int) -> Any:
        """Override this, with `def` or `async def`."""

    def step_finished(self, step: int, elapsed: int, by_timeout: bool) -> Any:
        """Override this, with `def` or `async def`. As in Jason, it needs a timeout to be set."""

    def update_ags_percept(self) -> None:
        """Override this. It is called after a step's actions, before the agents go on."""

    def required_steps_for_action(self, agent: str, action: Literal) -> int:
        return 1

    def test_end_cycle(self, finished: Set[str]) -> bool:
        """Whether the step is over, now that these agents have asked for an action."""
        return len(finished) >= self.get_nb_ags()

    def update_number_of_agents(self) -> None:
        self.set_nb_ags(len(self.system.agents))

    def get_step(self) -> int:
        return self._step

    def get_nb_ags(self) -> int:
        return self._agent_count

    def set_nb_ags(self, count: int) -> None:
        self._agent_count = count

    def set_sleep(self, milliseconds: float) -> None:
        """A pause before each step that all agents have ended."""
        self._pause = milliseconds / 1000

    def set_timeout(self, milliseconds: float) -> None:
        self._timeout = milliseconds / 1000
        self._set_timer()

    def set_over_actions_policy(self, policy: str) -> None:
        """What becomes of an agent's second action in one step."""
        if policy not in POLICIES:
            raise ValueError(f"the policy is {' or '.join(POLICIES)}, not {policy!r}")
        self._policy = policy

    def get_action_in_schedule(self, agent: str) -> Literal | None:
        return self._requests[agent].action if agent in self._requests else None

    async def _act(self, agent: str, action: Literal, waiting: Suspension) -> None:
        if self._agent_count < 0:
            self.update_number_of_agents()
        request = _Request(action, waiting, self.required_steps_for_action(agent, action))
        if agent not in self._requests:
            self._requests[agent] = request
            self._end_step_if_due()
        elif self._policy == "queue":
            self._queued.append((agent, request))
        else:
            finish(waiting, self._policy == "ignore_second")

    def _end_step_if_due(self) -> None:
        if self._requests and self.test_end_cycle(self._requests.keys()):
            self._end_step(by_timeout=False)

    def _end_step(self, by_timeout: bool) -> None:
        if not self._is_stepping:
            self._is_stepping = True
            if self._timer:
                self._timer.cancel()
            Artifact.spawn(self, self._do_step(by_timeout))

    async def _do_step(self, by_timeout: bool) -> None:
        try:
            if self._pause and not by_timeout:
                await Artifact.sleep(self, self._pause)
            if self._timeout:
                elapsed = round((self.system.now - self._began) * 1000)
                if iscoroutine(work := self.step_finished(self._step, elapsed, by_timeout)):
                    await work
            self._step += 1
            await self._do_actions()
        finally:
            self._is_stepping = False
        self._begin_step()
        self._end_step_if_due()

    async def _do_actions(self) -> None:
        outcomes: dict[str, bool] = {}
        for agent in java_order(self._requests):
            request = self._requests[agent]
            request.steps -= 1
            if request.steps <= 0:
                try:
                    outcomes[agent] = await self._execute(agent, request.action)
                except Exception as error:
                    fail(self._requests.pop(agent).waiting, error)
        self.update_ags_percept()
        self._ask_again()
        for agent, succeeded in outcomes.items():
            finish(self._requests.pop(agent).waiting, succeeded)
        queued, self._queued = self._queued, []
        for agent, request in queued:
            if self._requests.setdefault(agent, request) is not request:
                self._queued.append((agent, request))

    def _begin_step(self) -> None:
        self._began = self.system.now
        self._set_timer()
        if iscoroutine(work := self.step_started(self._step)):
            Artifact.spawn(self, work)

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._timeout:
            due = self._began + self._timeout
            self._timer = self.system.call_at(due, lambda: self._end_step(by_timeout=True))
