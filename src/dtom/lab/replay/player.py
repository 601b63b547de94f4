"""Plays a script. The same steps drive either host, so their results are equal."""

from __future__ import annotations

import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from math import ceil

from dtom.bdi import Network
from dtom.bdi.stream import MessageSent, Occurrence
from dtom.errors import InputError
from dtom.hosts import Transports
from dtom.lab.replay.result import Conclusion, Line, Result, Sample, View
from dtom.nlu import Reader, ReaderUnavailable
from dtom.people.turn import Turn
from dtom.project.build import build, project_of
from dtom.project.people import Venue
from dtom.project.scenario import Event, Scenario, Script
from dtom.project.scenario.quantities import format_time
from dtom.project.system import new_system
from dtom.tom.settings import Settings
from dtom.tom.stream import FusionFailed
from dtom.tom.theory import TheoryOfMind

MAX_SAMPLES = 5_000_000


@dataclass(frozen=True, slots=True)
class StepPlayed(Occurrence):
    step: Event


class Player:
    def __init__(
        self,
        script: Script,
        every: float | None = None,
        reader: Reader | None = None,
        network: Network | None = None,
    ) -> None:
        """A `network` takes the place of the transport's own."""
        self.script = script
        self.result = Result(script, timeline=None if every is None else [])
        self._end = script.events[-1].at if script.events else 0.0
        self._sample_times = self._multiples(every)
        self._transports = Transports()
        self.inbox = self._transports.inbox
        self.system = new_system(
            output=self._print, network=network or self._transports, executor=self.inbox
        )
        self._fault: InputError | None = None
        self.system.stream.listen(self._count, MessageSent)
        self.system.stream.listen(self._note_fault, FusionFailed)
        venue = Venue(reader, on_notice=lambda person, text: self._log(person, True, text))
        project = project_of(script.scenario)
        self._launcher, people = build(project, self.system, venue)
        assert people
        self.people = people
        _make_ready(people.reader, script)
        self.result.settings = _described(script.scenario, people.settings)
        for warning in (*script.scenario.source.warnings, *project.notes):
            self._print("dtom", str(warning))

    def play(self, transport: str = "memory", moments: Iterator[float] | None = None) -> Result:
        """`moments` is `self.moments()`, with more pauses among them."""
        with closing(self._transports.host(self.system, transport)) as host:
            for moment in moments or self.moments():
                host.run(until=moment)
                self._stop_at_a_fault()
        self._stop_at_a_fault()
        for line in self._launcher.stuck_schemes(is_idle=False):
            self._print("dtom", line)
        self._launcher.environment.end_run()
        return self.result

    def _stop_at_a_fault(self) -> None:
        if self._fault:
            raise self._fault

    def moments(self) -> Iterator[float]:
        """Play the script, pausing with each time to which the host must run the agents."""
        times = iter(self._sample_times)
        due = next(times, None)
        for event in self.script.events:
            while due is not None and due < event.at:
                yield due
                self.sample()
                due = next(times, None)
            yield event.at
            yield from self._perform(event)
        yield self._end
        self.result.views = {name: view(f) for name, f in self.people.theories.items()}
        if due is not None:
            yield due
            self.sample()

    def sample(self) -> None:
        assert self.result.timeline is not None
        self.result.timeline += (
            Sample(self.system.now, name, topic, certainty)
            for name, faculty in self.people.theories.items()
            for topic, certainty in faculty.conclusions().items()
        )

    def _perform(self, event: Event) -> Generator[float, None, Turn | None]:
        """Gives the chat's turn, if something was said."""
        if StepPlayed in self.system.stream.wanted:
            self.system.stream.emit(StepPlayed(self.system.now, event.speaker, event))
        if not isinstance(event.content, str):
            self.people.perform(event)
            yield event.at
            return None
        self._log(event.speaker, False, event.content)
        place = len(self.result.conversation)
        turn = self.people.perform(event)
        yield event.at
        assert turn
        self.result.replies[event.speaker] = turn.reply
        self.result.conversation.insert(place, Line(event.at, event.speaker, True, turn.reply))
        return turn

    def _log(self, person: str, by_agent: bool, text: str) -> None:
        self.result.conversation.append(Line(self.system.now, person, by_agent, text))

    def _count(self, sent: MessageSent) -> None:
        self.result.messages[sent.message.performative] += 1

    def _note_fault(self, failed: FusionFailed) -> None:
        self._fault = self._fault or failed.fault.in_full

    def _print(self, agent: str, text: str) -> None:
        if not self._fault:  # which ends the run, and is told once
            print(f"[{agent}] {text}", file=sys.stderr)

    def _multiples(self, every: float | None) -> list[float]:
        if every is None:
            return []
        if every <= 0:
            raise InputError("--every must be longer than 0")
        count = max(1, ceil(self._end / every))
        if count * len(self.script.scenario.people) > MAX_SAMPLES:
            raise InputError(f"that --every gives over {MAX_SAMPLES:,} samples; take a longer one")
        count += count * every < self._end
        count -= count > 1 and (count - 1) * every >= self._end
        return [index * every for index in range(1, count + 1)]


def view(faculty: TheoryOfMind) -> View:
    conclusions = {}
    for topic, certainty in faculty.conclusions().items():
        evidence = sorted(faculty.mind.evidence(topic), key=lambda stance: stance.holder)
        arithmetic = faculty.mind.explain(topic, faculty.now)
        conclusions[topic] = Conclusion(certainty, evidence, arithmetic)
    own = [key for key in faculty.mind.records if key.holder == faculty.agent.name]
    sides = ((key, report.affirms) for key in own for report in faculty.mind.records[key].reports)
    return View(
        conclusions, faculty.attitudes(), [key.literal(side).args[1] for key, side in sides]
    )


def replay(script: Script, transport: str = "memory", every: float | None = None) -> Result:
    return Player(script, every).play(transport)


def _described(scenario: Scenario, applied: Settings) -> dict[str, str]:
    parameters = (f"{name}={value}" for name, value in scenario.fusion.parameters.items())
    settings = {
        "fusion": " ".join([scenario.fusion.method, *parameters]),
        "profile": applied.operator.profile or scenario.profile,
        "expire": applied.expire and _duration(applied.expire),
        "sharing": scenario.sharing,
        "organisation": scenario.organisation,
        "min_reporters": applied.min_reporters > 1 and applied.min_reporters,
        "release": applied.release and _duration(applied.release),
    }
    return {name: str(value) for name, value in settings.items() if value}


def _duration(seconds: float) -> str:
    return format_time(seconds).removesuffix(" 00:00")


def _make_ready(reader: Reader | None, script: Script) -> None:
    """A replay without its reader would pass off "I could not read that" as a result."""
    if reader and any(
        event.act == "say" and not str(event.content).startswith("/") for event in script.events
    ):
        try:
            reader.warm_up()
        except ReaderUnavailable as error:
            raise InputError(f"the say: steps need the reader. {error}") from error
