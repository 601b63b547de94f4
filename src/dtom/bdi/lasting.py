"""What of an agent can outlast its process: the beliefs that it marks, and what `.at` awaits."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Protocol

from dtom.bdi.intentions import call_of, new_event
from dtom.logic import Literal
from dtom.logic.beliefs import BeliefBase, Predicate, predicate_of
from dtom.logic.table import Table
from dtom.logic.terms import Trigger

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.system import Timer


class Storage(Protocol):
    """Whoever stores an agent."""

    def keeps(self, belief: Literal) -> bool: ...

    def agent_changed(self) -> None:
        """A kept belief or the agenda is about to differ: read it later, not from here."""


class KeptBeliefs(BeliefBase):
    """Knows which of its facts are kept, so that nobody has to search for them."""

    def __init__(self, storage: Storage) -> None:
        super().__init__()
        self._storage = storage
        self._kept: dict[tuple[Predicate, Hashable], None] = {}

    def kept(self) -> list[Literal]:
        """Oldest first."""
        for table in self.tables.values():
            table.catch_up()
        facts = (self.tables[predicate].entries[key] for predicate, key in self._kept)
        return [fact for fact in facts if type(fact) is Literal]

    def add(self, fact: Literal, last: bool = False) -> Literal | None:
        news = super().add(fact, last)
        if news and self._storage.keeps(fact):
            self._kept[predicate_of(fact), fact.args] = None
            self._storage.agent_changed()
        return news

    def replace_only(self, table: Table, fact: Literal) -> None:
        self.drop(predicate_of(fact), next(iter(table.entries)))
        self.add(fact)

    def drop(self, predicate: Predicate, key: Hashable) -> None:
        super().drop(predicate, key)
        if self._kept and self._kept.pop((predicate, key), False) is None:
            self._storage.agent_changed()


class Agenda:
    """The events that an agent has scheduled, each with its time."""

    __slots__ = ("_agent", "_storage", "entries")

    def __init__(self, agent: Agent, storage: Storage | None) -> None:
        self.entries: dict[Timer, tuple[float, Trigger]] = {}
        self._agent = agent
        self._storage = storage

    def add(self, time: float, trigger: Trigger) -> None:
        def fire() -> None:
            self.cancel(timer)
            if self._agent.alive:
                self._agent.post(new_event(call_of(trigger.op, trigger.args[0])))

        timer = self._agent.system.call_at(time, fire)
        self.entries[timer] = time, trigger
        if self._storage:
            self._storage.agent_changed()

    def cancel(self, timer: Timer) -> None:
        timer.cancel()
        del self.entries[timer]
        if self._storage:
            self._storage.agent_changed()

    def clear(self) -> None:
        for timer in list(self.entries):
            self.cancel(timer)
