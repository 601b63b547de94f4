"""What people report on. A project declares it; nothing else of dtom knows a topic by name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from dtom.logic import Literal, Term
from dtom.people.directory import identifier
from dtom.tom.attitudes import BELIEVES, Key, atom_name
from dtom.tom.tuning import Tuning


@dataclass(frozen=True)
class Side:
    """How one side of a topic is put into words, and how people state it."""

    word: str
    """On a button or a tag."""
    me: str
    you: str
    other: str
    """Whole clauses, since other languages do not build them as English does. `{0}` is a name."""
    commands: tuple[str, ...] = ()
    intents: tuple[str, ...] = ()
    """What a reader calls it."""


@dataclass(frozen=True)
class Cause:
    """What a rating may be about."""

    name: str
    title: str
    """As it follows "about": `life outside work`."""
    words: str = ""
    """What else people call it, parted by |."""


@dataclass(frozen=True)
class Topic:
    name: str
    """The functor: a report says `name(Person)`."""
    attitude: str
    kind: str
    """What the HTTP API calls it."""
    title: str
    holds: Side
    denies: Side
    tuning: Tuning
    examples: tuple[str, ...] = ()
    """Messages that a demo offers to try. `{0}` is a colleague's name."""
    rated: str | None = None
    """A clause for a person's own rating, whose level is `{0}`."""
    causes: tuple[Cause, ...] = ()

    @property
    def is_evidence(self) -> bool:
        """Beliefs are fused into a conclusion. Desires are only passed on."""
        return self.attitude == BELIEVES

    def side(self, holds: bool) -> Side:
        return self.holds if holds else self.denies

    def cause_named(self, written: str) -> Cause:
        """By its name or its title. Raises ValueError."""
        for cause in self.causes:
            if identifier(written[:100]) in (cause.name, identifier(cause.title)):
                return cause
        names = (
            ", ".join(cause.name for cause in self.causes) or "nothing: the topic lists no causes"
        )
        raise ValueError(f"a rating is about {names}")

    def of(self, person: str, holds: bool = True) -> Literal:
        return Literal(self.name, (Literal(person),), negated=not holds)


class Statement(NamedTuple):
    """What a report says."""

    topic: Topic
    subject: str
    holds: bool = True

    @property
    def fact(self) -> Literal:
        return self.topic.of(self.subject, self.holds)

    def act(self, certainty: float) -> Literal:
        return Literal("tell" if self.topic.is_evidence else "achieve", (self.fact, certainty))

    def key(self, holder: str) -> Key:
        return Key(self.topic.attitude, holder, self.topic.of(self.subject))


class Topics:
    def __init__(self, topics: Iterable[Topic]) -> None:
        self._by_name = {topic.name: topic for topic in topics}
        self.evidence = [topic for topic in self if topic.is_evidence]
        self.first = self.evidence[0]
        sides = [(topic, holds) for topic in self for holds in (True, False)]
        self.by_command = {name: it for it in sides for name in it[0].side(it[1]).commands}
        self.by_intent = {name: it for it in sides for name in it[0].side(it[1]).intents}

    def __iter__(self) -> Iterator[Topic]:
        return iter(self._by_name.values())

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> Topic:
        return self._by_name[name]

    def statement(self, fact: Term) -> Statement | None:
        """None unless it is one of these topics, of one person."""
        if isinstance(fact, Literal) and fact.functor in self and len(fact.args) == 1:
            subject = atom_name(fact.args[0])
            if subject is not None:
                return Statement(self[fact.functor], subject, not fact.negated)
        return None
