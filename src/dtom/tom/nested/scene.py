"""The artifact that says who witnessed an event."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import ClassVar

from dtom.bdi.artifacts import Artifact
from dtom.logic import Literal
from dtom.tom.nested.events import Claim, Sighting
from dtom.tom.nested.memory import Memory
from dtom.tom.nested.perception import perceive, tracker_of
from dtom.tom.nested.tracker import Tracker


class Scene(Artifact):
    """An artifact whose events enter the nested beliefs of those who were there.

    `single_valued` lists each functor and arity whose last argument has one value at a time.
    """

    single_valued: ClassVar[Sequence[tuple[str, int]]] = ()

    @cached_property
    def record(self) -> Tracker:
        """What this artifact showed and announced, for scoring. No agent can read it."""
        return self._informed(Tracker(memory=Memory()))

    def witness(self, fact: Literal, witnesses: Iterable[str], hidden: Iterable[str] = ()) -> None:
        """The witnesses see a fact together. The hidden see it, and them, without being noticed."""
        self._spread(self.record.witness(fact, witnesses, hidden))

    def announce(
        self, speaker: str, fact: Literal, listeners: Iterable[str], hidden: Iterable[str] = ()
    ) -> None:
        """The listeners hear the speaker claim a fact, and the hidden overhear it."""
        self._spread(self.record.tell(speaker, fact, listeners, hidden))

    def _spread(self, event: Sighting | Claim) -> None:
        for name in sorted(event.audience | event.hidden):
            if agent := self.system.agents.get(name):
                self._informed(tracker_of(agent))
                perceive(agent, event)

    def _informed(self, tracker: Tracker) -> Tracker:
        for functor, arity in self.single_valued:
            tracker.single_valued(functor, arity)
        return tracker
