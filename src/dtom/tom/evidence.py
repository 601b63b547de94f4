"""Which stances ⊗ fuses on a topic, and how rival values share one unit of certainty."""

from __future__ import annotations

from dataclasses import replace
from math import fsum

from dtom.logic import Literal
from dtom.tom.attitudes import BELIEVES, Key, Stance
from dtom.tom.nested.events import Chain
from dtom.tom.records import Record
from dtom.tom.slots import Slot, unwrapped, wrapped
from dtom.tom.traces import Traces


class Evidence:
    def __init__(self, owner: str, traces: Traces) -> None:
        self.stated: dict[Literal, dict[str, Stance]] = {}
        """Each holder's stance that counts, by topic."""
        self._owner = owner
        self._traces = traces
        self._supports: tuple[object, dict[Literal, float]] = None, {}  # the last worked out

    def put(self, key: Key, stance: Stance | None) -> None:
        self._supports = None, {}
        by_holder = self.stated.setdefault(key.topic, {})
        if stance is not None:
            by_holder[key.holder] = stance
            return
        by_holder.pop(key.holder, None)
        if not by_holder:
            del self.stated[key.topic]

    def stated_on(self, topic: Literal) -> list[Stance]:
        return list(self.stated.get(topic, {}).values())

    def on(self, topic: Literal) -> list[Stance]:
        if topic.functor == BELIEVES:
            path, fact, is_denied = unwrapped(topic)
            if path and not is_denied:
                return self._views(topic, path, fact)
        stances = self.stated_on(topic)
        # What the agent has seen for certain outdates all that it had heard.
        if not (stances and self._traces.has_occasions and (look := self._traces.last_look(topic))):
            return stances
        records = self._traces.records(self._traces.slots.of(topic))
        outdated = {
            key.holder
            for key, record in records
            if key.kind == BELIEVES and key.topic == topic and _last_word(record) < look
        }
        return [it for it in stances if it.holder not in outdated or it.holder == self._owner]

    def share(self, topic: Literal, now: float) -> float:
        """This value's part of the support for it and its rivals; 1 if it has none."""
        slots = self._traces.slots
        if not slots.single_valued:
            return 1.0
        path, fact, is_denied = unwrapped(topic)
        if is_denied or fact.negated or not slots.is_single_valued(fact):
            return 1.0
        asked = slots.of(fact), path, now, self._traces.revision
        if self._supports[0] != asked:
            self._supports = asked, self._support(asked[0], path, now)
        support = self._supports[1]
        total = fsum(support.values())
        return support.get(wrapped(path, fact), 0.0) / total if total else 1 / (len(support) or 1)

    def values(self, slot: Slot, path: Chain) -> list[Literal]:
        """The topics of a slot on which a chain may be thought to have a view."""
        (functor, arity, namespace), args = slot
        if not path and len(args) == arity:  # it has no rivals
            return [Literal(functor, args, namespace=namespace)]
        topics = dict.fromkeys(key.topic for key, _ in self._traces.records(slot))
        stated = (topic for topic in topics if topic in self.stated)
        facts = [it.fact for it in map(unwrapped, stated) if it.path == path and not it.is_denied]
        if path:
            facts += (entry.fact for entry in self._traces.first_hand(path, slot))
        return [wrapped(path, fact) for fact in dict.fromkeys(facts)]

    def _support(self, slot: Slot, path: Chain, now: float) -> dict[Literal, float]:
        values = (it for it in self.values(slot, path) if not unwrapped(it).fact.negated)
        return {
            value: fsum(it.certainty * it.fading(now) for it in evidence if it.affirms)
            for value in values
            if (evidence := self.on(value))
        }

    def _views(self, topic: Literal, path: Chain, fact: Literal) -> list[Stance]:
        """Of whether a chain believes a fact: each holder's, and what is known at first hand."""
        views = {
            it.holder: replace(it, affirms=False, weight=it.weight and -it.weight)
            for it in self.stated_on(wrapped(path, fact.negation()))
            if it.affirms
        }
        views |= self.stated.get(topic, {})
        for entry in self._traces.first_hand(path, self._traces.slots.of(fact)):
            if entry.fact.args == fact.args and not entry.lapses:
                views[path[0]] = self._traces.stance_of(path[0], topic, entry.fact == fact, entry)
        return list(views.values())


def _last_word(record: Record) -> int:
    sincere = (report.id for report in reversed(record.reports) if report.is_sincere)
    return max(next(sincere, 0), record.shared.after if record.shared else 0)
