"""Makes each agent's perceived beliefs equal to the environment's percepts.

Agents never see a change half made: they perceive when the environment's code ends or waits.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

from dtom.bdi import revision
from dtom.bdi.artifacts.java_order import hashed_order, term_hash
from dtom.bdi.artifacts.properties import SOURCE_PERCEPT, Observable
from dtom.logic import Literal, Term
from dtom.logic.beliefs import Predicate, predicate_of

if TYPE_CHECKING:
    from dtom.bdi import Agent, System
    from dtom.bdi.system import Timer

_Key: TypeAlias = tuple[Predicate, tuple[Term, ...]]  # as in Jason, annotations make no difference
_PERCEIVED = (SOURCE_PERCEPT,)
_OF_WORKSPACES = "focusing", "joinedWsp"
_SECONDS_BETWEEN_LOOKS = 0.05


class Perception(Observable):
    def __init__(
        self,
        origin: tuple[Term, ...],
        system: System,
        percepts_of: Callable[[str], Iterable[Literal] | None],
    ) -> None:
        super().__init__(origin)
        self._system = system
        self._percepts_of = percepts_of
        self._seen: dict[str, dict[_Key, Literal]] = {}
        self._stale: dict[str, None] = {}
        self._all_stale = False
        self._look: Timer | None = None
        self._lingers = self._is_urgent = False

    def mark(self, agent: str | None = None) -> None:
        """The percepts of one agent, or of all, may have changed."""
        if agent is None:
            self._all_stale = True
        else:
            self._stale[agent] = None
        if not self.holding:  # from outside, by code that may not have ended
            self._look_in(0)

    def _look_in(self, seconds: float) -> None:
        self._look = self._look or self._system.call_at(self._system.now + seconds, self.publish)

    def forget(self, agent: str) -> None:
        self._seen.pop(agent, None)

    def linger(self) -> None:
        """An action is about to sleep. Jason's idle agents would look only after a moment."""
        self._lingers = not self._is_urgent

    def hurry(self) -> None:
        self._is_urgent = True

    def publish(self) -> None:
        lingers, self._lingers, self._is_urgent = self._lingers, False, False
        if lingers:
            if self._stale or self._all_stale:
                self._look_in(_SECONDS_BETWEEN_LOOKS)
            return super().publish()
        agents = self._system.agents
        names = list(agents if self._all_stale else self._stale)
        if self._look:
            self._look.cancel()
        self._stale, self._all_stale, self._look = {}, False, None
        for name in names:
            if name in agents:
                self.update(agents[name])
        super().publish()

    def update(self, agent: Agent) -> None:
        percepts = self._percepts_of(agent.name)
        if percepts is None:
            return
        old = self._seen[agent.name] if agent.name in self._seen else _claimed_percepts(agent)
        self._seen[agent.name] = new = {(predicate_of(it), it.args): it for it in percepts}
        gone = [percept for key, percept in old.items() if key not in new]
        for percept in hashed_order(gone, term_hash, len(old)):
            agent.remove_belief(percept.with_annots(_PERCEIVED))
        news = [percept for key, percept in new.items() if not _perceives(agent, key, old)]
        for percept in hashed_order(news, term_hash, len(new)):
            belief = percept.annotated(SOURCE_PERCEPT)
            belief.known_ground = percept.known_ground
            if added := revision.store(agent, belief):
                revision.announce(agent, "+", added)


def _claimed_percepts(agent: Agent) -> dict[_Key, Literal]:
    """What its program says that it perceives lasts only if it does."""
    beliefs = (it for it in agent.beliefs if it.annots == _PERCEIVED)
    return {(predicate_of(it), it.args): it for it in beliefs if it.functor not in _OF_WORKSPACES}


def _perceives(agent: Agent, key: _Key, seen: dict[_Key, Literal]) -> bool:
    """An agent may have dropped the belief itself, and then perceives it anew."""
    if key not in seen:
        return False
    if not seen[key].known_ground:
        return True
    table = agent.tables.get(key[0])
    held = table.entries.get(key[1]) if table else None
    return type(held) is Literal and SOURCE_PERCEPT in held.annots
