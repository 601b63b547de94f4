"""Observable properties, and the beliefs that mirror them.

Observers never see an operation half done: changes reach them when it ends, pauses or signals.
If it fails, those not yet seen are undone.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from dtom.bdi.artifacts.percepts import forget, perceive
from dtom.bdi.values import to_term
from dtom.logic.terms import DEFAULT_NAMESPACE, Literal, Term

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from dtom.bdi.agent import Agent

SOURCE_PERCEPT = Literal("source", (Literal("percept"),))
AS_PROPERTY = Literal("percept_type", (Literal("obs_prop"),))
AS_SIGNAL = Literal("percept_type", (Literal("obs_ev"),))


class Property:
    """One observable property. Agents that focus on its artifact believe `name(values...)`."""

    def __init__(self, state: Observable, name: str, audience: str | None) -> None:
        self.name = name
        self._state = state
        self._audience = audience
        self._values: tuple[Any, ...] | None = None
        self._seen_values: tuple[Any, ...] | None = None
        self._belief: Literal | None = None

    @property
    def values(self) -> tuple[Any, ...]:
        if self._values is None:
            raise LookupError(f"the property {self.name} was removed")
        return self._values

    @property
    def value(self) -> Any:
        """The first value. Setting it leaves the others as they are."""
        return self.values[0]

    @value.setter
    def value(self, value: Any) -> None:
        self.update(value, *self.values[1:])

    def update(self, *values: Any) -> None:
        self._state.change(self, values)

    def remove(self) -> None:
        self._state.change(self, None)


class Observable:
    """An artifact's properties, and who observes them in which namespaces."""

    def __init__(self, origin: tuple[Term, ...] = ()) -> None:
        self.origin = origin  # the annotations that say which artifact this is
        self.observers: dict[str, tuple[Agent, list[str]]] = {}
        self.holding = False
        self.on_publish: Callable[[], None] = lambda: None
        self._properties: dict[str, dict[Property, None]] = {}
        self._changed: dict[Property, None] = {}

    def find(self, name: str, first_values: tuple[Any, ...]) -> Property | None:
        for candidate in self._properties.get(name, ()):
            if candidate.values[: len(first_values)] == first_values:
                return candidate
        return None

    def change(self, changed: Property, values: tuple[Any, ...] | None) -> None:
        self._store(changed, values)
        self._changed[changed] = None
        if not self.holding:
            self.publish()

    def _store(self, changed: Property, values: tuple[Any, ...] | None) -> None:
        changed._values = values
        namesakes = self._properties.setdefault(changed.name, {})
        if values is None:
            namesakes.pop(changed, None)
        else:
            namesakes[changed] = None

    def undo(self) -> None:
        for changed in self._changed:
            self._store(changed, changed._seen_values)
        self._changed.clear()

    def publish(self) -> None:
        changes, self._changed = self._changed, {}
        for changed in changes:
            old, values = changed._belief, changed._values
            new = None if values is None else self._percept(changed.name, values, AS_PROPERTY)
            changed._belief, changed._seen_values = new, values
            for agent, namespace in self._views(changed._audience):
                if old is not None:
                    forget(agent, seen_in(old, namespace))
                if new is not None:
                    perceive(agent, seen_in(new, namespace))
        self.on_publish()

    def signal(self, name: str, values: tuple[Any, ...], receiver: Agent | None) -> None:
        self.publish()
        event = self.event(name, values)
        if receiver is not None and receiver.name not in self.observers:
            receiver.signal(event)
            return
        for agent, namespace in self._views(None if receiver is None else receiver.name):
            agent.signal(seen_in(event, namespace))

    def event(self, name: str, values: tuple[Any, ...]) -> Literal:
        return self._percept(name, values, AS_SIGNAL)

    def show_to(self, agent: Agent, namespace: str) -> None:
        _, namespaces = self.observers.setdefault(agent.name, (agent, []))
        if namespace not in namespaces:
            namespaces.append(namespace)
            for belief in self._beliefs_of(agent):
                perceive(agent, seen_in(belief, namespace))

    def hide_from(self, agent: Agent, namespace: str) -> None:
        _, namespaces = self.observers[agent.name]
        namespaces.remove(namespace)
        if not namespaces:
            del self.observers[agent.name]
        for belief in self._beliefs_of(agent):
            forget(agent, seen_in(belief, namespace))

    def drop(self, observer: str) -> None:
        """The agent is no more."""
        del self.observers[observer]

    def published(self) -> Iterator[tuple[Literal, str | None]]:
        """Each property as a belief, with the one agent that it is for, if it has one."""
        for namesakes in self._properties.values():
            yield from ((it._belief, it._audience) for it in namesakes if it._belief is not None)

    def _beliefs_of(self, agent: Agent) -> list[Literal]:
        return [belief for belief, audience in self.published() if audience in (None, agent.name)]

    def _views(self, audience: str | None) -> list[tuple[Agent, str]]:
        names = self.observers if audience is None else self.observers.keys() & {audience}
        observers = map(self.observers.__getitem__, names)
        return [(agent, namespace) for agent, namespaces in observers for namespace in namespaces]

    def _percept(self, name: str, values: tuple[Any, ...], kind: Literal) -> Literal:
        annots = (*self.origin[:2], kind, SOURCE_PERCEPT, *self.origin[2:])  # in sorted order
        return Literal(name.lstrip("~"), tuple(map(to_term, values)), annots, name.startswith("~"))


def seen_in(percept: Literal, namespace: str) -> Literal:
    return percept if namespace == DEFAULT_NAMESPACE else percept.in_namespace(namespace)
