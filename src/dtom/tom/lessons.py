"""What a fusion operator that learns has noted of holders, by topic."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf

from dtom.logic import Literal
from dtom.tom.attitudes import Stance
from dtom.tom.contract import Fusion, FusionFault, Notes, Operator


class Lessons:
    def __init__(self, operator: Operator) -> None:
        self.notes: dict[Literal, Notes] = {}
        self._operator = operator
        self._faults: dict[Literal, FusionFault] = {}
        """Topics whose notes the operator failed to bring up to date."""
        self._informed: dict[Literal, Fusion] = {}

    def informed(self, topic: Literal) -> Fusion:
        if self._operator.learner is None:
            return self._operator.fusion
        if fault := self._faults.get(topic):
            raise fault.with_traceback(None)
        if topic not in self._informed:
            self._informed[topic] = self._operator.informed(topic, self.notes.get(topic, {}))
        return self._informed[topic]

    def learn(
        self, topic: Literal, holder: str, stance: Stance | None, others: Sequence[Stance]
    ) -> Notes:
        """Gives the topic's notes, any of which may have changed."""
        notes = self.notes.setdefault(topic, {})
        self._faults.pop(topic, None)
        self._informed.pop(topic, None)
        if stance is None:
            notes.pop(holder, None)
            return {}
        try:
            self._operator.learn(topic, stance, others, notes)
        except FusionFault as fault:
            self._faults[topic] = fault
        return notes

    def drop(self, topic: Literal) -> None:
        for by_topic in (self.notes, self._faults, self._informed):
            by_topic.pop(topic, None)

    def oldest(self, topic: Literal, holder: str) -> float:
        """The time of the first report that is noted."""
        return min(map(float, self._dated(topic, holder)), default=inf)

    def forget(self, topic: Literal, holder: str, is_old: Callable[[float], bool]) -> bool:
        """Whether any note was that old."""
        notes = self._dated(topic, holder)
        old = [at for at in notes if is_old(float(at))]
        for at in old:
            del notes[at]
            self._informed.pop(topic, None)
        return bool(old)

    def _dated(self, topic: Literal, holder: str) -> dict[str, float]:
        return self.notes.get(topic, {}).get(holder, {}) if self._operator.dates_notes else {}
