"""Watches a player, and keeps frames of its run. It changes nothing that the agents do.

A short script gets a frame after each step. A long one gets frames at even times, fewer as the
office grows, so that the page stays a few megabytes.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dtom.lab.replay import Player
from dtom.lab.replay.player import StepPlayed
from dtom.lab.replay.result import Result
from dtom.lab.report.tracks import Messages, Minds, Topics, with_titles
from dtom.project.scenario import Event
from dtom.project.scenario.quantities import parse_time

MAX_FRAMES = 200
MIN_FRAMES = 30
AGENT_FRAMES = 30_000
"""Agents times frames: what the number of frames is fitted to."""

_ROUND_TIMES = [parse_time(t) for t in ("1", "1m", "10m", "1h", "6h", "1d", "2d", "1w", "4w")]
_FRAMES_BETWEEN_STEPS = 40


class Frame(NamedTuple):
    at: float
    caption: str


class Recorder:
    def __init__(self, player: Player, every: float | None = None) -> None:
        """It takes a frame `every` so long, if there is room."""
        self.player = player
        self.frames: list[Frame] = []
        self.end = 0
        """The frame just after the last step. With `every`, later ones may follow."""
        scenario = player.script.scenario
        self.titles = {named.id: named.title for named in (*scenario.people, *scenario.sensors)}
        events, agents = player.script.events, len(player.system.agents)
        self._room = max(MIN_FRAMES, min(MAX_FRAMES, AGENT_FRAMES // agents))
        self._by_step = len(events) <= self._room
        span = self._span = events[-1].at if events else 0.0
        shortest = span / (_FRAMES_BETWEEN_STEPS if self._by_step else self._room)
        round_time = next((t for t in _ROUND_TIMES if t >= shortest), shortest)
        self._interval = every if every and every >= span / self._room else round_time
        self._steps: list[Event] = []
        expected = len(events) + 1 if self._by_step else int(span / self._interval) + 1
        self.topics = Topics(player.people.theories)
        self.minds = Minds(player.system, expected)
        self.messages = Messages(player.system)
        player.system.stream.listen(lambda played: self._steps.append(played.step), StepPlayed)

    def play(self, transport: str = "memory") -> Result:
        """In place of the player's own `play`: it also pauses for frames."""
        return self.player.play(transport, self._moments())

    def _moments(self) -> Iterator[float]:
        yield 0.0
        self._take("The start")
        due = self._interval
        for moment in self.player.moments():
            if moment > self._span:
                self._take_end()
            while due < moment:
                yield due
                if not self._by_step or self.topics.have_moved():
                    self._take(self._since())
                # The player may run on past its last step, for longer than was planned.
                self._interval *= 1 + (len(self.frames) > 2 * self._room)
                due += self._interval
            yield moment
            if self._by_step and self._steps:
                self._take(_caption(self._steps[-1], self.titles))
        self._take_end()
        if self.player.system.now > self.frames[-1].at:
            self._take(self._since(), is_last=True)

    def _take_end(self) -> None:
        if not self.end:
            if self._steps or self.player.system.now > self.frames[-1].at:
                self._take(self._since(), is_last=True)
            self.end = len(self.frames) - 1

    def _since(self) -> str:
        count = len(self._steps)
        steps = f"{count:,} step{'s' * (count != 1)} since the frame before"
        return steps if count else "Time passes"

    def _take(self, caption: str, is_last: bool = False) -> None:
        frame = len(self.frames)
        self.frames.append(Frame(self.player.system.now, caption))
        self._steps.clear()
        self.topics.take(frame)
        self.minds.take(frame, is_last)
        self.messages.frame = frame + 1


def _caption(step: Event, titles: Mapping[str, str]) -> str:
    speaker = titles.get(step.speaker, step.speaker)
    if isinstance(step.content, str):
        return f"{speaker} says “{step.content}”"
    if step.act == "untell":
        return f"{speaker} takes back {with_titles(step.content, titles)}"
    verb = "believes" if step.act == "tell" else "desires"
    return f"{speaker} {verb} {with_titles(step.content, titles)}, at {step.certainty:g}"
