"""Facts that many agents observe, stored once, so that a change costs the same for any audience.

Invariants:
- An observer's table for a predicate is either a `View` of the common table, or its own copy.
- Reading by `candidates` keeps a view. Anything that touches `entries` makes it a copy first, and
  the bulletins then keep that copy up to date as any artifact would.
- An event is raised only in agents for which it could make a difference.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any, Protocol, cast

from dtom.bdi.artifacts.interest import Interest
from dtom.logic.table import Entry, Predicate, Table
from dtom.logic.terms import Literal, Term

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.intentions import EventKey
    from dtom.bdi.system import System


class Source(Protocol):
    origin: tuple[Term, ...]
    """Its first item is the first annotation of each of its facts."""

    def copy_to(self, agent: Agent, predicate: Predicate) -> None:
        """The agent now has a copy of these facts, to be kept up to date."""


class Commons:
    """The shared facts of one system."""

    def __init__(self, system: System) -> None:
        self.system = system
        self.next_moment = count().__next__
        self._tables: dict[Predicate, Table] = {}
        self._moments: dict[int, int] = {}  # by a fact's id()
        self._members: dict[Agent, None] = {}
        self._interests: dict[EventKey, Interest] = {}

    @property
    def is_used(self) -> bool:
        return bool(self._tables)

    def admit(self, agent: Agent) -> None:
        if agent not in self._members:
            self._members[agent] = None
            for interest in self._interests.values():
                interest.unchecked[agent] = None

    def expel(self, agent: Agent) -> None:
        self._members.pop(agent, None)
        for interest in self._interests.values():
            interest.unchecked.pop(agent, None)
            interest.forget(agent)

    def interest(self, key: EventKey) -> Interest:
        """An agent's plans and waits change only while it runs, so the others need no look."""
        if stirred := {it: None for it in self.system.take_stirred() if it in self._members}:
            for each in self._interests.values():
                each.unchecked.update(stirred)
        interest = self._interests.get(key)
        if interest is None:
            interest = self._interests[key] = Interest(key, self._members)
        if interest.unchecked:
            interest.check()
        return interest

    def table(self, predicate: Predicate) -> Table:
        return self._tables.get(predicate) or self._tables.setdefault(predicate, Table())

    def put(self, predicate: Predicate, moment: int, fact: Literal) -> None:
        self.table(predicate).put(moment, fact)
        self._moments[id(fact)] = moment

    def remove(self, predicate: Predicate, moment: int, fact: Literal) -> None:
        if self._moments.pop(id(fact), None) is not None:
            self._tables[predicate].remove(moment)

    def moment_of(self, fact: Literal) -> int:
        return self._moments[id(fact)]


class View(Table):
    """The common facts of one predicate that come from the artifacts which an agent observes."""

    __slots__ = ("_agent", "_commons", "_predicate", "is_shared", "sources")

    def __init__(self, commons: Commons, agent: Agent, predicate: Predicate) -> None:
        super().__init__()
        self.few_facts = None
        del self.entries  # so that the first use of it comes to `__getattr__`
        self._commons = commons
        self._agent = agent
        self._predicate = predicate
        self.is_shared = True
        self.sources: dict[int, tuple[Source, int]] = {}
        """By the id() of their annotation, each with the moment of its focus."""

    def candidates(self, args: Sequence[Term | None]) -> Iterable[Entry]:
        return self._visible(args) if self.is_shared else super().candidates(args)

    def _visible(self, args: Sequence[Term | None]) -> Iterable[Literal]:
        sources, commons = self.sources, self._commons
        facts = cast("Iterable[Literal]", commons.table(self._predicate).candidates(args))
        visible = (fact for fact in facts if id(fact.annots[0]) in sources)
        if len(sources) < 2:
            return visible
        return sorted(
            visible, key=lambda it: -max(commons.moment_of(it), sources[id(it.annots[0])][1])
        )

    def unshare(self) -> None:
        facts = list(self._visible(()))
        self.is_shared = False
        self.entries, self.few_facts = {}, ()
        for fact in reversed(facts):
            self.put(fact if fact.args in self.entries else fact.args, fact)
        for source, _ in self.sources.values():
            source.copy_to(self._agent, self._predicate)

    def __getattr__(self, name: str) -> Any:
        if name != "entries":
            raise AttributeError(name)
        self.unshare()
        return self.entries
