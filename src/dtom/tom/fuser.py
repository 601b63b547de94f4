"""⊗ for one mind: its operator, with what that has learnt, over its evidence."""

from __future__ import annotations

from collections.abc import Sequence

from dtom.logic import Literal
from dtom.tom.attitudes import BELIEVES, Key, Stance
from dtom.tom.batches import Batches
from dtom.tom.contract import Fusion, FusionFault
from dtom.tom.evidence import Evidence
from dtom.tom.fusion import Robust
from dtom.tom.lessons import Lessons
from dtom.tom.settings import Settings


class Fuser:
    def __init__(self, settings: Settings, evidence: Evidence, batches: Batches) -> None:
        self._operator = settings.operator
        self.learns = self._operator.learner is not None
        self._evidence = evidence
        self._batches = batches
        self._lessons, self._held_lessons = Lessons(self._operator), Lessons(self._operator)

    def informed(self, topic: Literal) -> Fusion:
        """The fusion operator, with whatever it has learnt about this topic's holders."""
        return self._lessons.informed(topic)

    def fuse(
        self, topic: Literal, now: float, evidence: list[Stance] | None = None
    ) -> float | None:
        """⊗ of the evidence that counts, or of this. None if there is none. Raises FusionFault."""
        evidence = self._evidence.on(topic) if evidence is None else evidence
        if not evidence:
            return None
        fused = self._operator.fuse(topic, self.informed(topic), evidence, now)
        return fused * self._evidence.share(topic, now)

    def explain(self, topic: Literal, now: float) -> str:
        """The operator's arithmetic, in the order of the holders' names. Raises FusionFault."""
        evidence = sorted(self._evidence.on(topic), key=lambda stance: stance.holder)
        arithmetic = self._operator.explain(topic, self.informed(topic), evidence, now)
        if (share := self._evidence.share(topic, now)) == 1 or not evidence:
            return arithmetic
        rivalry = f"× {share:.2f}, its share among rival values → {self.fuse(topic, now):.2f}"
        return ";  ".join(filter(None, (arithmetic, rivalry)))

    def judge(self, topic: Literal, colleagues: Sequence[Stance], at: float) -> list[float]:
        """⊗ of colleagues' stances, alone and beside the rest."""
        cases = [*colleagues], [*self._unbatched_evidence(topic), *colleagues]
        notes = self._lessons.notes.get(topic, {}) | self._held_lessons.notes.get(topic, {})
        try:
            informed = self._operator.informed(topic, notes)
            return [self._operator.fuse(topic, informed, evidence, at) for evidence in cases]
        except FusionFault:  # it is reported when the panel is fused
            return [Robust().fuse(evidence, at) for evidence in cases]

    def lessons_of(self, key: Key) -> Lessons:
        """What is learnt of a held stance must not move the conclusion before its release."""
        return self._held_lessons if self._batches.holds(key) else self._lessons

    def learn(self, key: Key, stance: Stance | None) -> list[Key]:
        """Gives the traces whose notes may have changed."""
        others = self._evidence.stated_on(key.topic)
        if self._batches.holds(key):
            others = [
                *self._unbatched_evidence(key.topic),
                *self._batches.of(key).standing.values(),
            ]
        others = [other for other in others if other is not stance]
        notes = self.lessons_of(key).learn(key.topic, key.holder, stance, others)
        return [key._replace(holder=holder) for holder in notes]

    def drop(self, topic: Literal) -> None:
        """Forget what was learnt of a topic, if no stance on it is left."""
        if topic not in self._evidence.stated:
            self._lessons.drop(topic)

    def _unbatched_evidence(self, topic: Literal) -> list[Stance]:
        evidence = self._evidence.stated_on(topic)
        return [
            it for it in evidence if Key(BELIEVES, it.holder, topic) not in self._batches.seated
        ]
