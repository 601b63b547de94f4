"""Which stances ⊗ fuses on a topic, and how rival values share one unit of certainty."""

from __future__ import annotations

from dataclasses import replace
from math import fsum

from dtom.logic import Literal
from dtom.tom.attitudes import BELIEVES, Key, Stance
from dtom.tom.nested.events import Chain
from dtom.tom.slots import Slot, Unwrapped, unwrapped, wrapped
from dtom.tom.traces import Traces


class Evidence:
    def __init__(self, owner: str, traces: Traces) -> None:
        self.stated: dict[Literal, dict[str, Stance]] = {}
        """Each holder's stance that counts, by topic."""
        self._owner = owner
        self._traces = traces
        self._shares: dict[Literal, float] = {}
        self._shares_as_of: tuple[float, int] | None = None  # a time, and a revision
        self._by_slot: dict[Slot, dict[Literal, Unwrapped]] = {}  # stated rivals and attitudes

    def put(self, key: Key, stance: Stance | None) -> None:
        self._shares_as_of = None
        by_holder = self.stated.setdefault(key.topic, {})
        if stance is None:
            by_holder.pop(key.holder, None)
        else:
            by_holder[key.holder] = stance
        if not by_holder:
            del self.stated[key.topic]
        self._group(key.topic, bool(by_holder))

    def regroup(self) -> None:
        """After a predicate is declared single-valued."""
        self._by_slot.clear()
        for topic in self.stated:
            self._group(topic, is_stated=True)

    def stated_on(self, topic: Literal) -> list[Stance]:
        return list(self.stated.get(topic, {}).values())

    def on(self, topic: Literal) -> list[Stance]:
        if topic.functor == BELIEVES:
            path, fact, is_denied = unwrapped(topic)
            if path and not is_denied:
                return self._views(topic, path, fact)
        stances = self.stated_on(topic)
        # What the agent has seen for certain outdates all that it had heard.
        if not (stances and (look := self._traces.last_look(topic))):
            return stances
        return [
            it
            for it in stances
            if it.holder == self._owner or self._last_word(it.holder, topic) >= look
        ]

    def share(self, topic: Literal, now: float) -> float:
        """This value's part of the support for it and its rivals; 1 if it has none."""
        slots = self._traces.slots
        if not slots.single_valued:
            return 1.0
        if self._shares_as_of != (as_of := (now, self._traces.revision)):
            self._shares_as_of, self._shares = as_of, {}
        if (share := self._shares.get(topic)) is not None:
            return share
        path, fact, is_denied = unwrapped(topic)
        if is_denied or fact.negated or not slots.is_single_valued(fact):
            return 1.0
        support = self._support(slots.of(fact), path, now)
        total, even = fsum(support.values()), 1 / (len(support) or 1)
        self._shares |= {value: it / total if total else even for value, it in support.items()}
        return self._shares.get(wrapped(path, fact), 0.0 if total else even)

    def values(self, slot: Slot, path: Chain) -> list[Literal]:
        """The topics of a slot on which a chain may be thought to have a view."""
        (functor, arity, namespace), args = slot
        if not path and len(args) == arity:  # it has no rivals
            return [Literal(functor, args, namespace=namespace)]
        stated = self._by_slot.get(slot, {}).values()
        facts = [it.fact for it in stated if it.path == path and not it.is_denied]
        if path:
            facts += (entry.fact for entry in self._traces.first_hand(path, slot))
        return [wrapped(path, fact) for fact in dict.fromkeys(facts)]

    def _group(self, topic: Literal, is_stated: bool) -> None:
        slots = self._traces.slots
        if self._traces.may_have_rivals(topic):
            topics = self._by_slot.setdefault(slot := slots.of(topic), {})
            if is_stated:
                topics[topic] = unwrapped(topic)
            else:
                topics.pop(topic, None)
            if not topics:
                del self._by_slot[slot]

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

    def _last_word(self, holder: str, topic: Literal) -> int:
        standing = self._traces.standing(self._traces.slots.of(topic), BELIEVES, holder)
        record = standing[Key(BELIEVES, holder, topic)]
        sincere = (report.id for report in reversed(record.reports) if report.is_sincere)
        return max(next(sincere, 0), record.shared.after if record.shared else 0)
