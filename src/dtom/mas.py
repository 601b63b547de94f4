"""A multi-agent system, driven from Python."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, overload

from dtom.bdi import Agent, Program
from dtom.bdi.artifacts import Artifact
from dtom.bdi.stream import Occurrence
from dtom.bdi.trace import TRACED, trace_line
from dtom.errors import InputError
from dtom.hosts import Host, Inbox, Transports
from dtom.logic import Literal, parse_literal
from dtom.project.build import build, read_project
from dtom.project.python_actions import add_action
from dtom.project.spec import Project
from dtom.project.system import collecting_garbage_rarely, new_system

if TYPE_CHECKING:
    from spade.behaviour import CyclicBehaviour
    from spade.template import Template

    from dtom.hosts.xmpp import Server
    from dtom.inspect.recorder import Recorder

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Kind = TypeVar("_Kind", bound=Artifact)
_Writer = Callable[[str, str], None]


def _write(inbox: Inbox, name: str, text: str) -> None:
    try:
        print(f"[{name}] {text}", flush=inbox.threads)  # on a real clock
    except BrokenPipeError:  # as under `| head`; a plan must not take it for its own failure
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(0)


def _write_error(name: str, text: str) -> None:
    sys.stdout.flush()
    print(f"[{name}] {text}", file=sys.stderr)


class MAS:
    """Agents and artifacts that run together: those of a project file, and any that are added.

    `output(agent, line)` is given what agents print, and also their warnings. By default these
    go to standard output and standard error. The clock is virtual unless `realtime` is set.
    On XMPP the agents use `server`, or the one that DTOM_XMPP_HOST names, or an embedded one.
    """

    def __init__(
        self,
        file: str | PathLike[str] | None = None,
        *,
        seed: int = 0,
        realtime: bool = False,
        trace: bool = False,
        output: _Writer | None = None,
        server: Server | None = None,
    ) -> None:
        self._server = server
        self._host: Host | None = None
        self._transport = "memory"
        self._said_stuck: set[str] = set()
        self._title = "dtom" if file is None else "/".join(Path(file).resolve().parts[-2:])
        self._sources: dict[str, str] = {}
        self._recorder: Recorder | None = None
        self._transports = transports = Transports(realtime=realtime, paced=True, shared=True)
        write = output or partial(_write, transports.inbox)
        warn = output or _write_error
        self._system = new_system(
            seed, write, network=transports, executor=transports.inbox, warn=warn
        )
        if trace:
            self.listen(lambda event: warn(event.agent, trace_line(event)), *TRACED)
        project = Project(Path()) if file is None else read_project(Path(file))
        self._launcher = build(project, self._system).launcher
        for note in project.notes:
            self._system.warn("dtom", str(note))

    @property
    def agents(self) -> Mapping[str, Agent]:
        """By name. Each has `add_belief`, `remove_belief`, `achieve`, `query` and `beliefs`."""
        return self._system.agents

    @property
    def now(self) -> float:
        """Seconds since the start."""
        return self._system.now

    def organisations(self) -> list[dict[str, Any]]:
        """Their groups, schemes and duties as they are now, and why a scheme is stuck."""
        from dtom.org.overview import organisations

        return organisations(self._system)

    def grids(self) -> list[dict[str, Any]]:
        """What is where now, in each grid of the environment and the artifacts."""
        from dtom.environments.overview import grids

        return grids(self._system)

    def add_agent(
        self,
        name: str,
        file: str | PathLike[str] | None = None,
        *,
        source: str | None = None,
        beliefs: Iterable[str | Literal] = (),
        goals: Iterable[str | Literal] = (),
    ) -> Agent:
        """An agent with the program in a file (by default its name and .asl), or in `source`."""
        if name in self.agents:
            raise InputError(f"there is already an agent called {name}")
        if source is None:
            program = self._launcher.program(Path(file or f"{name}.asl"))
        elif file is None:
            program = Program.from_text(source, name, self._system.search)
            self._sources[name] = source
        else:
            raise InputError("give an agent a file or a source, not both")
        return self._system.add_agent(name, program, _literals(beliefs), _literals(goals))

    def add_artifact(
        self, name: str, kind: type[_Kind], /, *args: Any, focus: Iterable[str] = (), **kwargs: Any
    ) -> _Kind:
        """Make `kind(*args, **kwargs)`, for the agents named in `focus` to observe."""
        names = [focus] if isinstance(focus, str) else list(focus)
        for unknown in set(names) - self.agents.keys():
            raise InputError(f"there is no agent {unknown} to focus on {name}")
        artifact = self._launcher.environment.make(name, kind, *args, **kwargs)
        for observer in names:
            self._launcher.environment.focus(self.agents[observer], artifact)
        return artifact

    @overload
    def action(self, function: str, /) -> Callable[[_Function], _Function]: ...
    @overload
    def action(self, function: _Function, /) -> _Function: ...
    def action(self, function: Any, /) -> Any:
        """Make a function the internal action `.its_name`, or `@mas.action("geo.distance")`."""

        def register(name: str, function: Any) -> Any:
            add_action(self._system, name if "." in name else f".{name}", function)
            return function

        if isinstance(function, str):
            return partial(register, function)
        return register(function.__name__, function)

    def listen(
        self, listener: Callable[[Any], object], *kinds: type[Occurrence]
    ) -> Callable[[], None]:
        """Call `listener(event)` for these kinds from `dtom.events`, or for all of them.

        Gives a function that stops it. What a listener raises comes out of `run`.
        """
        return self._system.stream.listen(listener, *kinds)

    def record(self) -> None:
        """From now on, keep what happens, for `write_report` and for a notebook to show."""
        self._recording()

    def write_report(self, file: str | PathLike[str]) -> None:
        """The inspector's view as one file: of the present, and of what was recorded."""
        from dtom.inspect.view import write_report

        write_report(Path(file), self._look(), self._title)

    def _repr_html_(self) -> str:
        from dtom.inspect.view import in_a_frame

        return in_a_frame(self._look(), self._title)

    def inspect(
        self,
        until: float | None = None,
        transport: str = "memory",
        *,
        port: int = 0,
        on_ready: Callable[[str], object] = print,
    ) -> int:
        """Run at the command of a page on loopback, until Ctrl-C. `on_ready` gets its address."""
        from dtom.inspect.server import serving
        from dtom.inspect.session import Driver, Session

        def has_ended() -> bool:
            is_over = self._system.stopped or (until is not None and self.now >= until)
            self._report_end(None if is_over else math.inf)
            return is_over

        step = partial(self._host_for(transport).step, until)
        session = Session(self._recording(), Driver(step, self._transports.inbox.wake, has_ended))
        with suppress(KeyboardInterrupt), closing(self), serving(session, self._title, port) as url:
            on_ready(url)
            session.serve()
        return self._status

    def _recording(self) -> Recorder:
        from dtom.inspect.recorder import Recorder

        self._recorder = self._recorder or Recorder(self._system, self._sources)
        return self._recorder

    def _look(self) -> Recorder:
        """A look does not start a recording, which would slow what follows."""
        was_recording, recorder = self._recorder is not None, self._recording()
        if not was_recording:
            recorder.stop()
            self._recorder = None
        return recorder

    def add_behaviour(
        self, agent: str, behaviour: CyclicBehaviour, template: Template | None = None
    ) -> None:
        """Give an agent a SPADE behaviour, to start at the next step on XMPP.

        A message that matches `template` goes to the behaviour, and not to the plans. With no
        template the behaviour gets a copy of every message.
        """
        from spade.behaviour import CyclicBehaviour
        from spade.template import BaseTemplate

        if agent not in self.agents:
            raise InputError(f"there is no agent {agent} to give a behaviour")
        if not isinstance(behaviour, CyclicBehaviour):
            raise InputError(
                f"add_behaviour takes an instance of a SPADE behaviour, not {behaviour!r}"
            )
        if not isinstance(template, BaseTemplate | None):
            raise InputError(f"a behaviour's template is a SPADE Template, not {template!r}")
        behaviour.set_template(template)
        self._transports.behaviours.append((agent, behaviour))
        self._transports.inbox.wake()

    def run(self, until: float | None = None, transport: str = "memory") -> int:
        """Run until `.stopMAS`, until nothing is left to do, or until `now` reaches `until`.

        Gives the status for a process to exit with. It may be called again to go on.
        """
        host = self._host_for(transport)
        with closing(self), collecting_garbage_rarely():
            host.run(until)
            self._report_end(until)
        return self._status

    async def run_async(self, until: float | None = None, transport: str = "memory") -> int:
        """`run`, for a running event loop, whose other tasks go on meanwhile."""
        host = self._host_for(transport)
        try:
            await host.run_async(until)
            self._report_end(until)
        finally:
            await self.close_async()
        return self._status

    def step(self, until: float | None = None, transport: str = "memory") -> bool:
        """Reason until every agent waits, or for a short while. False when a run would end.

        On XMPP the agents stay connected until nothing is left to do, or until `close`.
        """
        goes_on = self._host_for(transport).step(until)
        if not goes_on and (until is None or self._system.stopped):
            self._report_end(until)
            self.close()
        return goes_on

    async def step_async(self, until: float | None = None, transport: str = "memory") -> bool:
        goes_on = await self._host_for(transport).step_async(until)
        if not goes_on and (until is None or self._system.stopped):
            self._report_end(until)
            await self.close_async()
        return goes_on

    def close(self) -> None:
        """After stepping: sign out of XMPP, and save the beliefs that are kept in files."""
        try:
            if self._host:
                self._host.close()
            self._host = None
        finally:
            self._launcher.belief_files.save()

    async def close_async(self) -> None:
        try:
            if self._host:
                await self._host.close_async()
        finally:
            self.close()

    def _report_end(self, until: float | None) -> None:
        system = self._system
        is_idle = not (system.stopped or system.busy) and system.next_wakeup() is None
        for line in self._launcher.stuck_schemes(is_idle):
            if line not in self._said_stuck:
                self._said_stuck.add(line)
                system.warn("dtom", line)
        if until is None or system.stopped:
            self.stop_environment()

    def stop_environment(self) -> None:
        """Call the environment's `stop`, once. A run with no `until` does so when it ends."""
        self._launcher.environment.end_run()

    @property
    def _status(self) -> int:
        return self._system.exit_status or (2 if self._launcher.environment.missing else 0)

    def _host_for(self, transport: str) -> Host:
        if self._host is None or self._host.is_closed:
            self._host = self._transports.host(self._system, transport, self._server)
            self._transport = transport
        elif transport != self._transport:
            raise InputError(
                f'this MAS is being stepped with transport="{self._transport}": '
                "pass that again, or close it first"
            )
        return self._host


def _literals(items: Iterable[str | Literal]) -> list[Literal]:
    items = [items] if isinstance(items, str) else items
    return [parse_literal(item) if isinstance(item, str) else item for item in items]
