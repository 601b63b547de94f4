"""One game, set up from its project in a system of its own, and its clock."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from dtom.bdi import Message, System
from dtom.bdi.artifacts import OperationFailed, environment
from dtom.bdi.artifacts.artifact import describe_error
from dtom.bdi.registry import ActionError
from dtom.errors import InputError
from dtom.hosts import Inbox
from dtom.lab.games import declarations
from dtom.lab.games.game import Game
from dtom.lab.games.sources import Source
from dtom.project.build import build
from dtom.project.spec import EVERYONE, AgentSpec, Focus, Membership, Player, Project
from dtom.project.system import new_system

_MAX_CYCLES = 2_000_000  # at one moment of the clock
_THINKING_SECONDS = 60.0  # of that clock, for an agent that waits before it plays

Writer = Callable[[str, str], None]
_Entry = TypeVar("_Entry", Focus, Membership, Player)


def to_stderr(agent: str, text: str) -> None:
    print(f"[{agent}] {text}", file=sys.stderr)


def unheard(agent: str, text: str) -> None:
    pass


class Table:
    """`agents` are those that take seats. The project's other agents and artifacts are kept."""

    def __init__(
        self,
        source: Source,
        layout: str = "paper",
        seed: int = 0,
        options: Mapping[str, Any] | None = None,
        agents: Sequence[AgentSpec] = (),
        output: Writer = unheard,
        warn: Writer = to_stderr,
    ) -> None:
        options = {**source.options, **(options or {})}
        sample = sample_game(source, options)
        self._inbox, self._warn = Inbox(threads=False), warn
        network = _SeatsApart(() if sample.agents_may_send else sample.players)
        self.system = new_system(
            seed, output, network=network, executor=self._inbox, warn=self._warn_unless_broken
        )
        project, onlookers = _reseated(source, sample.players, agents)
        self.environment = build(project, self.system).launcher.environment
        self.game = _make(source, self.system, layout, seed, options)
        if list(self.game.players) != list(sample.players):
            raise InputError(f"the players of {source.kind.__name__} must not depend on the seed")
        for name in dict.fromkeys([*(agent.name for agent in agents), *onlookers]):
            self.environment.focus(self.system.agents[name], self.game)

    def proceed(self) -> None:
        """Go on to the next turn, or to the end."""
        while not (self.game.to_move or self.game.over):
            self.settle()
            self.system.advance(self.system.next_wakeup() or self.system.now)
            self._stop_at_a_fault()
        if self.game.over:
            self.settle()

    def let_agents_act(self, is_done: Callable[[], object]) -> None:
        deadline = self.system.now + _THINKING_SECONDS
        self.settle()
        while not is_done() and (due := self.system.next_wakeup()) is not None and due <= deadline:
            self.system.advance(due)
            self.settle()

    def settle(self) -> None:
        """Run the agents, and their slow work side by side, until all wait."""
        system = self.system
        while True:
            if system.run_ready(_MAX_CYCLES):
                busy = ", ".join(name for name, agent in system.agents.items() if agent.has_work)
                raise InputError(f"{busy} did not stop reasoning, in round {self.game.round}")
            self._stop_at_a_fault()
            self._inbox.finish_held()
            system.advance(system.now)
            if not (system.busy or self._inbox.finish_held()):
                return

    def _stop_at_a_fault(self) -> None:
        if self.game.fault:
            raise self.game.fault
        if self.system.stopped and not self.game.over:
            raise InputError(f"an agent called .stopMAS in round {self.game.round}")

    def _warn_unless_broken(self, agent: str, text: str) -> None:
        if not (hasattr(self, "game") and self.game.fault):  # which is about to be raised
            self._warn(agent, text)


def sample_game(source: Source, options: Mapping[str, Any]) -> Game:
    """For what no seed changes, such as its players. It is never played."""
    return _sample(source, json.dumps({**source.options, **options}))


@contextmanager
def blaming_the_author() -> Iterator[None]:
    """An exception in a game's or a player's Python becomes a message with its file and line."""
    try:
        yield
    except (InputError, OSError):
        raise
    except OperationFailed as error:
        raise InputError(str(error)) from error
    except Exception as error:
        cause = describe_error(error)
        is_in_dtom = f"({Path(__file__).parent}" in cause  # a line that would tell them nothing
        raise InputError(cause.rpartition(" (")[0] if is_in_dtom else cause) from error


@lru_cache(maxsize=32)
def _sample(source: Source, options: str) -> Game:
    if faults := declarations.misshapen(source.kind, Game):
        raise InputError(f"{source.kind.__name__} {'; '.join(faults)}")
    return _make(source, new_system(), "paper", 0, json.loads(options))


def _make(
    source: Source, system: System, layout: str, seed: int, options: Mapping[str, Any]
) -> Game:
    spec, home = source.artifact, environment(system)
    workspace = source.project.path_of(spec.workspace) if spec else "main"
    # A game with no options may have the first release's __init__, which takes none.
    arguments = (layout, seed, options) if options else (layout, seed)
    with blaming_the_author():
        return home.make(
            spec.name if spec else "game", source.kind, *arguments, workspace=workspace
        )


def _reseated(
    source: Source, seats: Sequence[str], agents: Sequence[AgentSpec]
) -> tuple[Project, list[str]]:
    """The project with these agents in its seats and no game, and who else observes the game."""
    project, game = source.project, source.artifact
    others = [
        replace(spec, name=name, source=spec.source or f"{spec.name}.asl", instances=None)
        for spec in project.agents
        for name in spec.names
        if name not in seats
    ]
    present = [spec.name for spec in (*agents, *others)]
    meant = {spec.name: spec.names for spec in project.agents} | {EVERYONE: present}

    def kept(entries: Sequence[_Entry]) -> list[_Entry]:
        named = ((it, name) for it in entries for name in meant.get(it.agent, [it.agent]))
        return [
            it._replace(agent=name) for it, name in named if name in present or name not in seats
        ]

    def is_on_the_game(focus: Focus) -> bool:
        return game is not None and focus.artifact in (game.name, f"{game.workspace}.{game.name}")

    focuses = kept(project.focuses)
    reseated = replace(
        project,
        agents=[*agents, *others],
        artifacts=[artifact for artifact in project.artifacts if artifact is not game],
        focuses=[focus for focus in focuses if not is_on_the_game(focus)],
        memberships=kept(project.memberships),
        players=kept(project.players),
    )
    return reseated, [it.agent for it in focuses if is_on_the_game(it) and it.agent in present]


class _SeatsApart:
    """With `.send`, a player could tell what the rules keep it from saying, or ask for a secret."""

    def __init__(self, seats: Sequence[str]) -> None:
        self._seats = seats

    def post(self, system: System, message: Message) -> None:
        sender, receiver = message.sender, message.receiver
        if sender != receiver and sender in self._seats and receiver in self._seats:
            cause = "in this game players talk only through play, unless it sets agents_may_send"
            raise ActionError(cause, error="action_failed")
        system.deliver(message)
