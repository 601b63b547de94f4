"""Who believes what, to any depth.

Only events are stored, never chains. A question walks back through the events on its own topic
until one settles it, so it costs at most (those events) × (the chain's length).
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain as concatenate
from itertools import permutations

from dtom.logic import Literal, Term, is_ground
from dtom.tom.nested.events import (
    Chain,
    Claim,
    Event,
    Sighting,
    chain_of,
    listed,
    reaches,
)
from dtom.tom.nested.topic import Topic
from dtom.tom.nested.trust import Trust, credulous

_Kind = tuple[str, int, str]  # functor, arity, namespace
_NO_TOPIC = Topic()


class Tracker:
    """A record of sightings and claims of ground literals, and the beliefs that follow from it.

    `before` asks a question as of a moment: it counts only the events whose `time` is lower.
    """

    def __init__(self, trust: Trust = credulous) -> None:
        self.trust = trust
        self.events: list[Event] = []
        self.names: set[str] = set()
        self._adopts: dict[int, Callable[[Chain], bool]] = {}
        self._single_valued: set[tuple[str, int]] = set()
        # Events by kind and then by all their arguments, or by all but the last.
        self._by_fact: defaultdict[_Kind, dict[Hashable, Topic]] = defaultdict(dict)
        self._by_slot: defaultdict[_Kind, dict[Hashable, Topic]] = defaultdict(dict)

    def single_valued(self, functor: str, arity: int) -> None:
        """Say that the last argument has one value at a time: a ball is in only one place."""
        self._single_valued.add((functor, arity))

    def witness(
        self, fact: Literal, witnesses: Iterable[str], hidden: Iterable[str] = ()
    ) -> Sighting:
        """Record that the witnesses saw a fact together, watched unnoticed by the hidden."""
        audience = frozenset(listed(witnesses))
        unnoticed = frozenset(listed(hidden)) - audience
        sighting = Sighting(len(self.events), _recordable(fact), audience, unnoticed)
        self._record(sighting)
        return sighting

    def tell(
        self, speaker: str, fact: Literal, listeners: Iterable[str], hidden: Iterable[str] = ()
    ) -> Claim:
        """Record that the speaker asserted a fact to the listeners, overheard by the hidden."""
        audience = frozenset((speaker, *listed(listeners)))
        unnoticed = frozenset(listed(hidden)) - audience
        claim = Claim(len(self.events), _recordable(fact), audience, unnoticed, speaker)
        self._adopts[claim.time] = self.trust(claim, self)
        self._record(claim)
        return claim

    def believes(self, chain: Iterable[str], fact: Literal, before: int | None = None) -> bool:
        """Whether chain[0] thinks that chain[1] thinks … that the fact holds."""
        return self.why(chain, fact, before) is not None

    def why(self, chain: Iterable[str], fact: Literal, before: int | None = None) -> Event | None:
        """The event that the chain's belief in the fact rests on; None if it has no such belief."""
        value_denied = set()
        for event in self._topic(fact).adopted(chain_of(chain), before, self._took_in):
            if event.fact.args == fact.args:
                return event if event.fact.negated == fact.negated else None
            if event.fact.negated:
                value_denied.add(event.fact.args)
            else:  # Another value rules this one out, for as long as it is itself believed.
                return event if fact.negated and event.fact.args not in value_denied else None
        return None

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
        if like is not None and is_ground(self._key(like)):
            topics = [self._topic(like)]
        else:
            kinds = self._by_fact if like is None else [_kind(like)]
            topics = [topic for kind in kinds for topic in self._topics(kind).values()]
        for topic in topics:
            yield from self._standing(chain, topic, before)

    def about(
        self, chain: Iterable[str], fact: Literal, before: int | None = None
    ) -> list[Literal]:
        """What the chain believes on the fact's topic; if single-valued, any value names that."""
        return list(self._standing(chain_of(chain), self._topic(fact), before))

    def history(self, fact: Literal) -> Sequence[Event]:
        """The events on the fact's topic, oldest first."""
        return tuple(self._topic(fact).events)

    def adopts(self, chain: Iterable[str], event: Event) -> bool:
        """Whether the event set the chain's belief when it happened."""
        return self._took_in(chain_of(chain), event)

    def lies(self, within: Iterable[str] = ()) -> Iterator[Claim]:
        """The claims whose speakers believed the opposite, as seen from the chain `within`."""
        within = chain_of(within)
        for time in list(self._adopts):
            claim = self.events[time]
            assert isinstance(claim, Claim)
            speaker = (*within, claim.speaker)
            if reaches(claim, within) and self.believes(speaker, claim.fact.negation(), time):
                yield claim

    def common(self, group: Iterable[str], fact: Literal, within: Iterable[str] = ()) -> bool:
        """Whether every chain of the group's members believes the fact, as seen from `within`."""
        members, within, fact = frozenset(listed(group)), chain_of(within), fact.with_annots()
        everyone = members.union(within)
        recent: list[Event] = []
        for event in reversed(self._topic(fact).events):
            if isinstance(event, Sighting) and event.fact == fact and event.audience >= everyone:
                break
            recent.append(event)
        return bool(members) and all(
            self.believes(within + chain, fact) for chain in _hardest_chains(members, fact, recent)
        )

    def _record(self, event: Event) -> None:
        self.events.append(event)
        self.names.update(event.audience, event.hidden)
        fact = event.fact
        for topics, key in ((self._by_fact, fact.args), (self._by_slot, fact.args[:-1])):
            of_kind = topics[_kind(fact)]
            (of_kind.get(key) or of_kind.setdefault(key, Topic())).events.append(event)

    def _topics(self, kind: _Kind) -> dict[Hashable, Topic]:
        return (self._by_slot if kind[:2] in self._single_valued else self._by_fact).get(kind, {})

    def _topic(self, fact: Literal) -> Topic:
        return self._topics(_kind(fact)).get(self._key(fact), _NO_TOPIC)

    def _key(self, fact: Literal) -> tuple[Term, ...]:
        return fact.args[:-1] if _kind(fact)[:2] in self._single_valued else fact.args

    def _took_in(self, chain: Chain, event: Event) -> bool:
        return reaches(event, chain) and (
            isinstance(event, Sighting) or (bool(chain) and self._adopts[event.time](chain))
        )

    def _standing(self, chain: Chain, topic: Topic, before: int | None) -> Iterator[Literal]:
        """The facts of one topic that no later event has overturned for the chain."""
        settled = set()
        for event in topic.adopted(chain, before, self._took_in):
            fact = event.fact
            if fact.args not in settled:
                settled.add(fact.args)
                yield fact
            if not fact.negated or _kind(fact)[:2] not in self._single_valued:
                return


def _kind(fact: Literal) -> _Kind:
    return fact.functor, len(fact.args), fact.namespace


def _recordable(fact: Literal) -> Literal:
    if not isinstance(fact, Literal) or not is_ground(fact.args):
        raise ValueError(f"a fact must be a Literal with no variables, not {fact!r}")
    return fact.with_annots() if fact.annots else fact


def _hardest_chains(
    members: frozenset[str], fact: Literal, events: Sequence[Event]
) -> Iterator[Chain]:
    """A finite set of chains that includes a doubter of the fact, if any chain doubts it.

    Adding a name to a chain only hides events from it. So if an event makes some chain doubt, it
    does the same to the chain that holds its whole audience and has the same two ends.
    """
    contrary = [event for event in events if event.fact != fact]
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
    any_claim = any(isinstance(event, Claim) for event in events)

    yield from ((name,) for name in members)
    if any_claim:
        yield from permutations(members, 2)
    for circle in filter(None, circles):
        endings = permutations(circle, 2) if any_claim and len(circle) > 1 else [()]
        for ending in endings:
            for head in heads:
                # Twice, so that the first name is an inner one too, and cannot have been hidden.
                yield (*head, *circle, *circle, *ending)
