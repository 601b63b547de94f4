"""What a report follows from frame to frame. Each track keeps changes, not whole states."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, NamedTuple

from dtom.bdi import Agent, Message, System
from dtom.bdi.stream import MessageLost, MessageSent, PlanSelected, StepStarted
from dtom.bdi.trace import trace_line
from dtom.logic import Literal, Term, show, text_of
from dtom.logic.terms import Form
from dtom.tom.attitudes import Stance, subjects, tuning_of
from dtom.tom.theory import TheoryOfMind

MAX_MESSAGES = 100_000
MAX_BELIEFS = 300
"""Of one agent at one time."""
BELIEF_CHANGES = 150_000
INTENTION_LINES = 30_000
MAX_TEXT = 400

_MOST_LINES_A_FRAME = 60
_FEWEST_LINES_WITH_STEPS = 12
_UNSEEN_MOVE = 0.005
_LONG_DECIMAL = re.compile(r"(\d\.\d{3})\d+\b")


def brief(text: str) -> str:
    """With short decimals."""
    text = _LONG_DECIMAL.sub(r"\1", text)
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…"


@dataclass
class Topic:
    agent: str = ""
    """Whose evidence and conclusion are shown."""
    half_life: float = 0.0
    certainties: dict[int, float] = field(default_factory=dict)
    arithmetic: dict[int, str] = field(default_factory=dict)
    stances: dict[str, list[tuple[int, Stance | None]]] = field(default_factory=dict)
    """By holder, the frames at which the stance changed."""


class Topics:
    """Each topic as its subject's agent has it; with no subject, as the best informed has."""

    def __init__(self, faculties: Mapping[str, TheoryOfMind]) -> None:
        self.by_literal: dict[Literal, Topic] = defaultdict(Topic)
        self._faculties = faculties
        self._subject: dict[Literal, str | None] = {}
        self._frame = 0

    def have_moved(self) -> bool:
        for literal, name in self._keepers().items():
            before = self.by_literal.get(literal, Topic()).certainties.get(self._frame)
            now = self._faculties[name].conclusion(literal)
            if (before is None) != (now is None) or abs((now or 0) - (before or 0)) > _UNSEEN_MOVE:
                return True
        return False

    def take(self, frame: int) -> None:
        self._frame = frame
        for literal, name in self._keepers().items():
            topic, faculty = self.by_literal[literal], self._faculties[name]
            topic.agent = name
            topic.half_life = tuning_of(literal, faculty.mind.settings.tunings).half_life
            evidence = sorted(faculty.mind.evidence(literal), key=lambda stance: stance.holder)
            current = dict.fromkeys(topic.stances) | {stance.holder: stance for stance in evidence}
            for holder, stance in current.items():
                changes = topic.stances.setdefault(holder, [])
                if not changes or changes[-1][1] != stance:
                    changes.append((frame, stance))
            if (certainty := faculty.conclusion(literal)) is not None:
                topic.certainties[frame] = certainty
                topic.arithmetic[frame] = faculty.mind.explain(literal, faculty.now)

    def _keepers(self) -> dict[Literal, str]:
        keepers = {literal: topic.agent for literal, topic in self.by_literal.items()}
        most: dict[Literal, int] = defaultdict(int)
        for name, faculty in self._faculties.items():
            for literal in faculty.mind.topics():
                if literal not in self._subject:
                    named = (who for who in subjects(literal) if who in faculty.peers)
                    self._subject[literal] = next(named, None)
                if subject := self._subject[literal]:
                    keepers[literal] = subject
                elif (count := len(faculty.mind.evidence(literal))) > most[literal]:
                    keepers[literal], most[literal] = name, count
        return keepers


@dataclass
class Mind:
    beliefs: list[list[object]] = field(default_factory=list)
    """Each as its text, its first frame and, once it has gone, the first frame without it."""
    looked_at: list[tuple[int, int]] = field(default_factory=list)
    """Each frame at which the beliefs were read, and how many were left out."""
    waiting: dict[int, list[str]] = field(default_factory=dict)
    ran: dict[int, list[str]] = field(default_factory=dict)
    held: dict[Literal, list[object]] = field(default_factory=dict)


class Minds:
    """Each agent's beliefs, its suspended intentions, and those it ran since the frame before."""

    def __init__(self, system: System, frames: int) -> None:
        self.by_agent: dict[str, Mind] = defaultdict(Mind)
        self._system = system
        self._allowance = BELIEF_CHANGES / frames
        self._credit = BELIEF_CHANGES / 3
        lines = max(3, min(_MOST_LINES_A_FRAME, INTENTION_LINES // (frames * len(system.agents))))
        self._ran: dict[str, deque[PlanSelected | StepStarted]]
        self._ran = defaultdict(lambda: deque(maxlen=lines))
        steps = [StepStarted] if lines >= _FEWEST_LINES_WITH_STEPS else []
        system.stream.listen(lambda ran: self._ran[ran.agent].append(ran), PlanSelected, *steps)

    def take(self, frame: int, is_last: bool) -> None:
        # Under broadcast every agent holds every report, so some frames' beliefs are passed over.
        self._credit += self._allowance
        can_read = is_last or self._credit > 0
        for name, agent in self._system.agents.items():
            mind = self.by_agent[name]
            if ran := self._ran.pop(name, None):
                mind.ran[frame] = list(map(_line, ran))
            if waiting := agent.describe_intentions(folders=False):
                mind.waiting[frame] = list(map(brief, waiting[:_MOST_LINES_A_FRAME]))
            if can_read:
                self._credit -= _read_beliefs(agent, mind, frame)


def _line(ran: PlanSelected | StepStarted) -> str:
    if isinstance(ran, PlanSelected):
        ran = replace(ran, literal=_tidied(ran.literal))
    else:
        ran = replace(ran, filled=_tidied(ran.filled))
    return brief(trace_line(ran, folders=False))


def _tidied(term: Any) -> Any:
    """Each percept and each shared attitude in a term keeps no annotation but its certainty."""
    if isinstance(term, tuple):
        return tuple(map(_tidied, term))
    if isinstance(term, Form):
        return term.rebuilt(_tidied(term.args))
    if not isinstance(term, Literal):
        return term
    annots = term.annots
    if term.annotation("artifact_id") or term.annotation("at"):
        annots = tuple(filter(None, [term.annotation("certainty")]))
    return Literal(term.functor, _tidied(term.args), annots, term.negated, term.namespace)


def _read_beliefs(agent: Agent, mind: Mind, frame: int) -> int:
    """Gives the number of new beliefs."""
    beliefs = iter(agent.beliefs)
    kept = dict.fromkeys(islice(beliefs, MAX_BELIEFS))
    mind.looked_at.append((frame, sum(1 for _ in beliefs)))
    for gone in [belief for belief in mind.held if belief not in kept]:
        mind.held.pop(gone).append(frame)
    new = [belief for belief in kept if belief not in mind.held]
    for belief in new:
        mind.held[belief] = [brief(show(belief)), frame]
        mind.beliefs.append(mind.held[belief])
    return len(new)


class Sent(NamedTuple):
    """One content, sent to one agent or to many in a row."""

    frame: int
    at: float
    message: Message
    receivers: list[str]
    lost: list[str]


class Messages:
    def __init__(self, system: System) -> None:
        self.frame = 0
        self.sent: list[Sent] = []
        self.left_out = 0
        system.stream.listen(self._note, MessageSent)
        system.stream.listen(self._note_loss, MessageLost)

    def _note(self, event: MessageSent) -> None:
        if not (self.sent and _is_copy(event.message, self.sent[-1], event.at)):
            if len(self.sent) >= MAX_MESSAGES:
                self.left_out += 1
                return
            self.sent.append(Sent(self.frame, event.at, event.message, [], []))
        self.sent[-1].receivers.append(event.message.receiver)

    def _note_loss(self, event: MessageLost) -> None:
        if _is_copy(event.message, self.sent[-1], event.at):
            self.sent[-1].lost.append(event.message.receiver)


def _is_copy(message: Message, last: Sent, now: float) -> bool:
    first = last.message
    same_act = (message.sender, message.performative) == (first.sender, first.performative)
    return same_act and last.at == now and message.content == first.content


def with_titles(term: Term, titles: Mapping[str, str]) -> str:
    """For a reader: people's names in place of their ids."""
    if not isinstance(term, Literal):
        return text_of(term)
    sign = "~" * term.negated
    if not term.args:
        return sign + titles.get(term.functor, term.functor)
    return f"{sign}{term.functor}({', '.join(with_titles(each, titles) for each in term.args)})"


def gist(content: Term) -> str:
    """A message's content without its bookkeeping."""
    if isinstance(content, Literal):
        content = content.with_annots(tuple(_telling(content)))
    return brief(show(content))


def _telling(content: Literal) -> Iterator[Term]:
    for annotation in content.annots:
        if getattr(annotation, "functor", "") not in ("at", "origin", "version", "voids", "weight"):
            yield annotation
