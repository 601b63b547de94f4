"""Who believes what, to any depth, and how certainly.

Only events are stored, never chains. A question walks back through the events on its own topic
until one settles it, so it costs at most (those events) × (the chain's length).
"""

from __future__ import annotations

import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain as concatenate
from itertools import permutations

from dtom.logic import Literal, is_ground
from dtom.tom.attitudes import BELIEVES, stated_certainty
from dtom.tom.nested.entries import Entry, standing
from dtom.tom.nested.events import Chain, Claim, Event, Sighting, chain_of, listed, reaches
from dtom.tom.nested.log import Journal, Log
from dtom.tom.nested.memory import Memory
from dtom.tom.nested.topic import Topic
from dtom.tom.nested.trust import Trust, credulous
from dtom.tom.slots import unwrapped


class Tracker:
    """The beliefs that follow from sightings and claims of ground literals.

    A fact may carry `[certainty(0.7)]`. `before` asks a question as of a moment: it counts only the
    events whose `time` is lower. An agent's tracker keeps nothing: its `log` is the agent's mind.
    """

    def __init__(
        self, trust: Trust = credulous, *, memory: Memory | None = None, log: Log | None = None
    ) -> None:
        self.trust = trust
        self._log = log or Journal(memory)

    @property
    def events(self) -> list[Event]:
        """Those that are remembered, oldest first."""
        return self._log.events

    @property
    def names(self) -> set[str]:
        return self._log.names

    @property
    def next_time(self) -> int:
        """The `time` that the next event will have."""
        return self._log.next_time

    def single_valued(self, functor: str, arity: int) -> None:
        """Say that the last argument has one value at a time: a ball is in only one place."""
        self._log.single_valued(functor, arity)

    def witness(
        self, fact: Literal, witnesses: Iterable[str], hidden: Iterable[str] = ()
    ) -> Sighting:
        """Record that the witnesses saw a fact together, watched unnoticed by the hidden."""
        audience = frozenset(listed(witnesses))
        unnoticed = frozenset(listed(hidden)) - audience
        fact, certainty = _recordable(fact)
        sighting = Sighting(self.next_time, fact, audience, unnoticed, certainty)
        self._log.add(sighting, None)
        return sighting

    def tell(
        self,
        speaker: str,
        fact: Literal,
        listeners: Iterable[str],
        hidden: Iterable[str] = (),
        *,
        is_answer: bool = False,
    ) -> Claim:
        """Record that the speaker asserted a fact to the listeners, overheard by the hidden."""
        audience = frozenset((speaker, *listed(listeners)))
        unnoticed = frozenset(listed(hidden)) - audience
        fact, certainty = _recordable(fact)
        claim = Claim(self.next_time, fact, audience, unnoticed, speaker, certainty, is_answer)
        self._log.add(claim, self.trust(claim, self))
        return claim

    def believes(self, chain: Iterable[str], fact: Literal, before: int | None = None) -> bool:
        """Whether chain[0] thinks that chain[1] thinks … that the fact holds."""
        return self._grounds(chain_of(chain), fact, before) is not None

    def certainty(self, chain: Iterable[str], fact: Literal, before: int | None = None) -> float:
        """How certainly; 0 if the chain has no such belief."""
        grounds = self._grounds(chain_of(chain), fact, before)
        return grounds.certainty if grounds else 0.0

    def why(self, chain: Iterable[str], fact: Literal, before: int | None = None) -> Event | None:
        """The event that the chain's belief in the fact rests on; None if it has no such belief."""
        grounds = self._grounds(chain_of(chain), fact, before)
        return grounds.event if grounds else None

    def ignorant(self, chain: Iterable[str], fact: Literal) -> bool:
        """Whether the chain believes neither the fact nor its opposite."""
        chain = chain_of(chain)
        return not self.believes(chain, fact) and not self.believes(chain, fact.negation())

    def wrong(self, chain: Iterable[str], fact: Literal) -> bool:
        """Whether the last of the chain and the rest of it (or the world) take opposite sides."""
        chain = chain_of(chain)
        return any(
            self.believes(chain, side) and self.believes(chain[:-1], side.negation())
            for side in (fact, fact.negation())
        )

    def beliefs(
        self, chain: Iterable[str], like: Literal | None = None, before: int | None = None
    ) -> Iterator[Literal]:
        """Every recorded fact that the chain believes; `like` narrows it to a pattern's topics.

        A denial that only follows from another value is believed too, but is not listed.
        """
        chain = chain_of(chain)
        for topic in self._log.topics(like):
            yield from self._held(chain, topic, before)
            if like is None:
                yield from self._held_of_others(chain, topic, before)

    def about(
        self, chain: Iterable[str], fact: Literal, before: int | None = None
    ) -> list[Literal]:
        """What the chain believes on the fact's topic; if single-valued, any value names that."""
        return self._held(chain_of(chain), self._log.topic(fact), before)

    def history(self, fact: Literal) -> Sequence[Event]:
        """The events on the fact's topic, oldest first."""
        return tuple(entry.event for entry in self._log.topic(fact).entries)

    def adopts(self, chain: Iterable[str], event: Event) -> bool:
        """Whether the chain took the event in when it happened."""
        topic = self._log.topic(event.fact)
        then = topic.entries[topic.place_of(event.time) : topic.place_of(event.time + 1)]
        return any(
            it.event == event and it.sets(chain_of((*listed(chain), *it.path))) for it in then
        )

    def lies(self, within: Iterable[str] = ()) -> Iterator[Claim]:
        """The claims whose speakers believed the opposite, as seen from the chain `within`."""
        within = chain_of(within)
        for claim in self.events:
            if isinstance(claim, Claim) and reaches(claim, within):
                speaker = (*within, claim.speaker)
                if self.believes(speaker, claim.fact.negation(), claim.time):
                    yield claim

    def common(self, group: Iterable[str], fact: Literal, within: Iterable[str] = ()) -> bool:
        """Whether every chain of the group's members believes the fact, as seen from `within`."""
        members, within, fact = frozenset(listed(group)), chain_of(within), fact.with_annots()
        everyone = members.union(within)
        recent: list[Entry] = []
        for entry in reversed(self._log.topic(fact).entries):
            event = entry.event
            is_plain = isinstance(event, Sighting) and entry.certainty == 1 and not entry.path
            if is_plain and event.fact == fact and event.audience >= everyone:
                break
            recent.append(entry)
        chains = _hardest_chains(members, unwrapped(fact).fact, recent)
        return bool(members) and all(self.believes(within + chain, fact) for chain in chains)

    def _grounds(self, chain: Chain, fact: Literal, before: int | None) -> Entry | None:
        if fact.functor != BELIEVES:
            return _settling(self._standing(chain, self._log.topic(fact), before), fact)
        path, fact, is_denied = unwrapped(fact)
        held = self._standing(chain_of(chain + path), self._log.topic(fact), before)
        if is_denied:
            lapses = (entry for entry in held if entry.lapses and entry.fact == fact)
            return next(lapses, None) or _settling(held, fact.negation())
        return _settling(held, fact)

    def _standing(self, chain: Chain, topic: Topic, before: int | None) -> list[Entry]:
        if not topic.entries:
            return []
        is_single_valued = self._log.is_single_valued(topic.entries[0].fact)
        held = standing(topic.adopted(chain, before), is_single_valued, self._log.most_certain)
        if not held:
            return self._log.fused(chain, topic) if before is None else held
        return [entry for entry in held if entry.certainty]

    def _held(self, chain: Chain, topic: Topic, before: int | None) -> list[Literal]:
        return [entry.fact for entry in self._standing(chain, topic, before) if not entry.lapses]

    def _held_of_others(self, chain: Chain, topic: Topic, before: int | None) -> Iterator[Literal]:
        """The beliefs about beliefs that it has had in so many words, and still holds."""
        for entry in topic.entries:
            fact = entry.event.fact
            if (
                entry.path
                and entry.is_adopted(chain)
                and self._grounds(chain, fact, before) is entry
            ):
                yield fact


def _settling(held: Iterable[Entry], fact: Literal) -> Entry | None:
    for entry in held:
        if entry.lapses:
            continue
        if entry.fact.args == fact.args:
            return entry if entry.fact.negated == fact.negated else None
        if entry.is_value:  # Another value rules this one out, for as long as it is believed.
            return entry if fact.negated else None
    return None


def _recordable(fact: Literal) -> tuple[Literal, float]:
    if not isinstance(fact, Literal) or not is_ground(fact.args):
        raise ValueError(f"a fact must be a Literal with no variables, not {fact!r}")
    if not fact.annots:
        return fact, 1.0
    return fact.with_annots(), stated_certainty(fact, partial(warnings.warn, stacklevel=4))


def _hardest_chains(
    members: frozenset[str], fact: Literal, entries: Sequence[Entry]
) -> Iterator[Chain]:
    """A finite set of chains that includes a doubter of the fact, if any chain doubts it.

    Adding a name to a chain only hides events from it. So if an event makes some chain doubt, it
    does the same to the chain that holds its whole audience and has the same two ends.
    """
    events = [entry.event for entry in entries]
    contrary = [it.event for it in entries if it.fact != fact or it.lapses]
    circles = {members, *(members & event.audience for event in contrary)}
    if fact.negated:  # A value, then its denial, leaves those who saw both without an opinion.
        denials: defaultdict[Literal, set[frozenset[str]]] = defaultdict(set)
        for event in contrary:
            if event.fact.negated:
                denials[event.fact.negation()].add(members & event.audience)
            else:
                circles.update(event.audience & circle for circle in denials[event.fact])
    hidden = members.intersection(concatenate.from_iterable(event.hidden for event in events))
    heads: list[Chain] = [(), *((name,) for name in hidden)]
    any_claim = not all(isinstance(event, Sighting) for event in events)
    tails = {(), *(entry.path for entry in entries if members.issuperset(entry.path))}

    chains: list[Chain] = [(name,) for name in members]
    if any_claim:
        chains += permutations(members, 2)
    yield from (chain + tail for chain in chains for tail in tails)
    for circle in filter(None, circles):
        endings = permutations(circle, 2) if any_claim and len(circle) > 1 else [()]
        for ending in endings:
            for head in heads:
                # Twice, so that the first name is an inner one too, and cannot have been hidden.
                yield from ((*head, *circle, *circle, *ending, *tail) for tail in tails)
