"""An agent's mind as its tracker's log, and as the attitudes of those who were there."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from dtom.logic import Literal, is_ground
from dtom.tom.attitudes import (
    BELIEVES,
    DESIRES,
    Key,
    Occasion,
    Stance,
    read_attitude,
    split_attitude,
    topic_of,
)
from dtom.tom.contract import FusionFault
from dtom.tom.mind import Mind
from dtom.tom.nested.entries import Entry
from dtom.tom.nested.events import Attitude, Chain, Claim, Convinces, Event, Sighting, source_of
from dtom.tom.nested.topic import Topic
from dtom.tom.slots import Slot, unwrapped


class Theory(Protocol):
    mind: Mind

    @property
    def now(self) -> float: ...

    def publish(self) -> None: ...

    def single_valued(self, functor: str, arity: int) -> None: ...


class MindLog:
    def __init__(self, theory: Theory) -> None:
        self._theory = theory

    @property
    def events(self) -> list[Event]:
        events = (entry.event for topic in self.topics(None) for entry in topic.entries)
        return sorted(events, key=lambda event: event.time)

    @property
    def names(self) -> set[str]:
        traces = self._theory.mind.traces
        desiring = (key.holder for key in self._desires())
        present = (traces.topic(slot).names for slot in traces.slots.like(None))
        return set(desiring).union(*present)

    @property
    def next_time(self) -> int:
        return self._theory.mind.next_id(self._theory.now)

    @property
    def most_certain(self) -> bool:
        return self._theory.mind.traces.most_certain

    def add(self, event: Sighting | Claim, convinces: Convinces | None) -> None:
        """A sighting is a report of the agent's own, and a claim one of its speaker's."""
        mind, fact = self._theory.mind, event.fact
        key = Key(BELIEVES, source_of(event) or mind.owner, topic_of(fact))
        occasion = occasion_of(mind.owner, event, convinces)
        mind.ascribe(key, not fact.negated, event.certainty, self._theory.now, occasion=occasion)
        self._theory.publish()

    def single_valued(self, functor: str, arity: int) -> None:
        self._theory.single_valued(functor, arity)

    def is_single_valued(self, fact: Literal) -> bool:
        return self._theory.mind.traces.slots.is_single_valued(fact)

    def topic(self, fact: Literal) -> Topic:
        mind = self._theory.mind
        topic = mind.traces.topic(mind.traces.slots.of(fact))
        if fact.functor == DESIRES and split_attitude(fact) and is_ground(fact.args):
            key, affirms = read_attitude(topic_of(fact))
            if (stance := mind.stance(key)) and stance.affirms == affirms:
                return Topic([mind.traces.desire(key, stance), *topic.entries])
        return topic

    def topics(self, like: Literal | None) -> Iterable[Topic]:
        traces = self._theory.mind.traces
        traces.index()
        if like is None or (like.functor, len(like.args)) != (DESIRES, 2):
            return map(traces.topic, traces.slots.like(like))
        said = [it.fact for slot in traces.slots.like(like) for it in traces.topic(slot).entries]
        said += (key.literal(affirms) for key in self._desires() for affirms in (True, False))
        return map(self.topic, dict.fromkeys(map(topic_of, said)))

    def fused(self, chain: Chain, topic: Topic) -> list[Entry]:
        """The conclusion from what was ascribed and shared, if it takes a side."""
        mind, path = self._theory.mind, chain[1:]
        if chain[:1] != (mind.owner,) or not topic.has_attitudes:
            return []
        held = []
        for value in mind.values(mind.traces.slots.of(topic.entries[0].fact), path):
            try:
                certainty = mind.fuse(value, self._theory.now)
            except FusionFault:  # it is reported with the conclusion
                continue
            if certainty is None or certainty == 0.5:
                continue
            fact, affirms = unwrapped(value).fact, certainty > 0.5
            holders = frozenset(it.holder for it in mind.evidence(value) if it.affirms == affirms)
            if holders and (affirms or not path):
                fact, certainty = (fact, certainty) if affirms else (fact.negation(), 1 - certainty)
                owner = frozenset((mind.owner,))
                event = Attitude(self.next_time, fact, holders, owner - holders, None, certainty)
                held.append(Entry.of(event, None, certainty))
        return sorted(held, key=lambda entry: entry.is_value)

    def _desires(self) -> list[Key]:
        mind = self._theory.mind
        mind.traces.index()
        keys = (*mind.records, *mind.batches.seated)
        return [key for key in keys if key.kind == DESIRES and mind.stance(key)]


def occasion_of(owner: str, event: Sighting | Claim, convinces: Convinces | None) -> Occasion:
    """Speakers never convince themselves, so an agent's own claim is no evidence to it."""
    speaker = source_of(event) or owner
    is_sincere = convinces is None or (speaker != owner and convinces((owner, speaker)))
    return Occasion(event, convinces, is_sincere, isinstance(event, Claim) and event.is_answer)


def in_company(mind: Mind, slot: Slot) -> dict[Key, Stance | None]:
    """Where those stand who saw or heard something on a slot. It overrides their earlier word."""
    company = mind.traces.company(slot)
    if not company:
        return {}
    stances: dict[Key, Stance | None] = {
        key: None
        for name in sorted(company)
        for key in mind.traces.standing(slot, BELIEVES, name)
        if mind.stance(key) and not unwrapped(key.topic).path
    }
    for name in sorted(company):
        for entry in mind.traces.first_hand((name,), slot):
            key, affirms = Key(BELIEVES, name, topic_of(entry.fact)), not entry.fact.negated
            stated = mind.stance(key) if source_of(entry.event) == name else None
            if stated and (stated.affirms, stated.certainty) == (affirms, entry.certainty):
                stances.pop(key, None)
            elif not entry.lapses:
                stances[key] = mind.traces.stance_of(name, key.topic, affirms, entry)
    return stances
