"""Observable properties for an artifact that a crowd observes, kept in the system's commons.

A change shows at once and is never undone, so the artifact checks before it changes anything.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from dtom.bdi.artifacts.commons import Commons, View
from dtom.bdi.artifacts.java_order import hashed_order, text_hash
from dtom.bdi.artifacts.percepts import forget, perceive
from dtom.bdi.artifacts.properties import (
    AS_PROPERTY,
    AS_SIGNAL,
    SOURCE_PERCEPT,
    Observable,
    seen_in,
)
from dtom.bdi.intentions import event_key
from dtom.bdi.revision import announce
from dtom.logic import is_ground
from dtom.logic.beliefs import Predicate, predicate_of
from dtom.logic.terms import DEFAULT_NAMESPACE, Literal, Term, as_set, assembled

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


class Notice(NamedTuple):
    moment: int
    fact: Literal


class _Column:
    """The facts of one predicate."""

    def __init__(self) -> None:
        self.facts: dict[int, Literal] = {}
        self.addressed: dict[str | None, dict[int, Literal]] = {}
        self.copies: dict[tuple[Agent, str], None] = {}  # who has their own, in which namespace
        self.is_shared = True


def _addressee(fact: Literal) -> str | None:
    first = fact.args[0] if fact.args else None
    return first.functor if type(first) is Literal else None


class Bulletin(Observable):
    def __init__(self, commons: Commons, origin: tuple[Term, ...]) -> None:
        super().__init__(origin)
        self._commons = commons
        self._as_property = as_set((*origin, AS_PROPERTY, SOURCE_PERCEPT))
        self._as_signal = as_set((*origin, AS_SIGNAL, SOURCE_PERCEPT))
        self._columns: dict[Predicate, _Column] = {}
        self._since: dict[Agent, int] = {}  # those who observe in the default namespace
        self._elsewhere: dict[tuple[Agent, str], None] = {}

    def post(self, name: str, args: tuple[Term, ...], *annots: Term, ground: bool = True) -> Notice:
        """With `ground`, the caller vouches that there is no variable, which saves a search."""
        every = as_set(self._as_property + annots) if annots else self._as_property
        fact = assembled(name, args, every, False, DEFAULT_NAMESPACE, ground)
        fact.known_ground = ground or is_ground(fact)
        predicate, moment = predicate_of(fact), self._commons.next_moment()
        column = self._columns.get(predicate) or self._open(predicate)
        if column.is_shared and not (fact.known_ground and fact.annots[0] is self.origin[0]):
            self._stop_sharing(predicate, column)
        column.facts[moment] = fact
        column.addressed.setdefault(_addressee(fact), {})[moment] = fact
        if column.is_shared:
            self._commons.put(predicate, moment, fact)
        copies = list(column.copies)
        self._announce("+", fact, column)
        for agent, namespace in copies:
            perceive(agent, seen_in(fact, namespace))
        return Notice(moment, fact)

    def withdraw(self, notice: Notice) -> None:
        moment, fact = notice
        predicate = predicate_of(fact)
        column = self._columns[predicate]
        del column.facts[moment], column.addressed[_addressee(fact)][moment]
        self._commons.remove(predicate, moment, fact)
        copies = list(column.copies)
        self._announce("-", fact, column)
        for agent, namespace in copies:
            forget(agent, seen_in(fact, namespace))

    def clear(self) -> None:
        for column in self._columns.values():
            for moment, fact in list(column.facts.items()):
                self.withdraw(Notice(moment, fact))

    def published(self) -> Iterator[tuple[Literal, str | None]]:
        return ((fact, None) for column in self._columns.values() for fact in column.facts.values())

    def tell(self, name: str, *args: Term, ground: bool = False) -> None:
        """A signal."""
        event = assembled(name, args, self._as_signal, False, DEFAULT_NAMESPACE, ground)
        event.known_ground = ground or is_ground(event)
        for agent in self._hearers("+", event):
            agent.signal(event)
        for agent, namespace in self._elsewhere:
            agent.signal(seen_in(event, namespace))

    def _open(self, predicate: Predicate) -> _Column:
        column = self._columns[predicate] = _Column()
        column.copies.update(self._elsewhere)
        for agent in self._since:
            if not self._share_with(agent, predicate):
                self.copy_to(agent, predicate)
        return column

    def _share_with(self, agent: Agent, predicate: Predicate) -> bool:
        table = agent.tables.get(predicate)
        if table is None:
            table = agent.tables[predicate] = View(self._commons, agent, predicate)
        if not (isinstance(table, View) and table.is_shared):
            return False
        table.sources[id(self.origin[0])] = self, self._since[agent]
        return True

    def _stop_sharing(self, predicate: Predicate, column: _Column) -> None:
        column.is_shared = False
        for agent in self._since:
            if isinstance(table := agent.tables.get(predicate), View) and table.is_shared:
                table.unshare()

    def copy_to(self, agent: Agent, predicate: Predicate) -> None:
        self._columns[predicate].copies[agent, DEFAULT_NAMESPACE] = None

    def _hearers(self, op: str, event: Literal) -> list[Agent]:
        observers = self._since
        if not (observers and event.known_ground) or self._commons.system.stream.tracing:
            return list(observers)
        return self._commons.interest(event_key(op, event)).among(observers, event)

    def _announce(self, op: str, fact: Literal, column: _Column) -> None:
        hearers = self._hearers(op, fact)
        for agent in [it for it in hearers if (it, DEFAULT_NAMESPACE) not in column.copies]:
            announce(agent, op, fact)

    def _heard_by(self, agent: Agent, op: str, predicate: Predicate) -> Iterable[Literal]:
        column = self._columns[predicate]
        interest = self._commons.interest((op, *predicate))
        if self._commons.system.stream.tracing or not interest.is_only_in_its_own(agent):
            return column.facts.values()
        return column.addressed.get(agent.name, {}).values() if interest.concerns(agent) else ()

    def _in_order(self) -> list[tuple[Predicate, _Column]]:
        return hashed_order(self._columns.items(), lambda item: text_hash(item[0][0]))

    def show_to(self, agent: Agent, namespace: str) -> None:
        _, namespaces = self.observers.setdefault(agent.name, (agent, []))
        if namespace in namespaces:
            return
        namespaces.append(namespace)
        is_default = namespace == DEFAULT_NAMESPACE
        if is_default:
            self._commons.admit(agent)
            self._since[agent] = self._commons.next_moment()
        else:
            self._elsewhere[agent, namespace] = None
        for predicate, column in self._in_order():
            if is_default and column.is_shared and self._share_with(agent, predicate):
                for fact in self._heard_by(agent, "+", predicate):
                    announce(agent, "+", fact)
            else:
                column.copies[agent, namespace] = None
                for fact in column.facts.values():
                    perceive(agent, seen_in(fact, namespace))

    def hide_from(self, agent: Agent, namespace: str) -> None:
        _, namespaces = self.observers[agent.name]
        namespaces.remove(namespace)
        if not namespaces:
            del self.observers[agent.name]
        for predicate, column in self._in_order():
            if (agent, namespace) in column.copies:
                del column.copies[agent, namespace]
                for fact in column.facts.values():
                    forget(agent, seen_in(fact, namespace))
            else:
                view = agent.tables[predicate]
                assert isinstance(view, View)
                del view.sources[id(self.origin[0])]
                for fact in self._heard_by(agent, "-", predicate):
                    announce(agent, "-", fact)
        if namespace == DEFAULT_NAMESPACE:
            del self._since[agent]
        else:
            del self._elsewhere[agent, namespace]

    def drop(self, observer: str) -> None:
        agent, namespaces = self.observers.pop(observer)
        self._commons.expel(agent)
        self._since.pop(agent, None)
        for namespace in namespaces:
            self._elsewhere.pop((agent, namespace), None)
            for column in self._columns.values():
                column.copies.pop((agent, namespace), None)
