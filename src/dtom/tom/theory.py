"""Joins a Mind to a BDI agent: messages go in; beliefs and `+to_share(Attitude)` events come out.

Plans see one belief a trace, `believes(mary,busy(jane))[certainty(0.7),source(mary)]`, and one
a conclusion, `busy(jane)[certainty(0.88),source(dtom)]`.
"""

from __future__ import annotations

from collections.abc import Collection
from math import inf
from typing import TYPE_CHECKING, Final

from dtom.bdi import Agent, Message
from dtom.bdi.intentions import event_key
from dtom.logic import Literal, is_ground
from dtom.tom import wire
from dtom.tom.attitudes import (
    BELIEVES,
    DAY,
    DESIRES,
    Key,
    Report,
    certainty_of,
    split_attitude,
    subjects,
    topic_of,
)
from dtom.tom.contract import FusionFault
from dtom.tom.mind import Keeper, Mind
from dtom.tom.ratings import Rating
from dtom.tom.settings import Settings
from dtom.tom.stream import ConclusionChanged, FusionFailed, StanceChanged

if TYPE_CHECKING:
    from dtom.bdi.system import Timer

_ASCRIBED = {"tell": BELIEVES, "achieve": DESIRES}
_RETRACTED = {"untell": BELIEVES, "unachieve": DESIRES}
_CONCLUDED = Literal("source", (Literal("dtom"),))
_ON_ANY_CONCLUSION = event_key("+", Literal("concluded", (0, 0)))
_STILL_FADING = 0.001


class TheoryOfMind:
    def __init__(
        self,
        agent: Agent,
        settings: Settings,
        keeper: Keeper | None = None,
        *,
        peers: Collection[str] | None = None,
        relays: Collection[str] = (),
        is_relay: bool = False,
        hears_everything: bool = True,
    ) -> None:
        self.agent = agent
        self.mind: Final = Mind(agent.name, settings, keeper)
        self.peers: Final = agent.system.agents if peers is None else peers
        """The agents that attitudes can be about and can go to."""
        self.relays: Final = relays
        """Coordinators, who may pass on other holders' attitudes."""
        self.is_relay: Final = is_relay
        """Whether what is received is offered to plans again, as `+to_relay(Attitude, From)`."""
        self.hears_everything: Final = hears_everything
        """If not, the owner's own opinion of someone else is too little to conclude from."""
        self._stream = agent.stream
        self._faults: dict[Literal, FusionFault] = {}
        self._shown: dict[Key | Literal, Literal] = {}
        self._fading: dict[Literal, float] = {}
        self._refresh_at = inf
        self._timer: Timer | None = None
        self._timer_at = inf
        agent.faculties[TheoryOfMind] = self
        agent.message_filters.append(self._on_message)

    @property
    def now(self) -> float:
        return self.agent.system.now

    def ascribe(
        self, key: Key, affirms: bool, certainty: float, rating: Rating | None = None
    ) -> Report:
        report = self.mind.ascribe(key, affirms, certainty, self.now, rating)
        self.publish()
        return report

    def retract(self, key: Key, report_id: int | None = None) -> bool:
        retracted = self.mind.retract(key, self.now, report_id)
        self.publish()
        return retracted

    def restore(self, key: Key, report: Report) -> bool:
        restored = self.mind.restore(key, report, self.now)
        self.publish()
        return restored

    def forget(self, holder: str | None = None, about: str | None = None) -> None:
        self.mind.forget(self.now, holder, about)
        self.publish()

    def conclusion(self, topic: Literal) -> float | None:
        """⊗ at this very moment. The belief that plans see follows fading a day at a time.

        While the operator is at fault there is none, and the agent is warned once.
        """
        try:
            certainty = self.mind.fuse(topic, self.now) if self._concludes(topic) else None
        except FusionFault as fault:
            if topic not in self._faults:
                if FusionFailed in self._stream.wanted:
                    self._stream.emit(FusionFailed(self.now, self.agent.name, topic, fault))
                self.agent.warn(str(fault))
            self._faults[topic] = fault
            return None
        if self._faults:
            self._faults.pop(topic, None)
        return certainty

    def fault(self, topic: Literal) -> FusionFault | None:
        """Why the conclusion is withheld at this moment, if it is."""
        self.conclusion(topic)
        return self._faults.get(topic)

    def conclusions(self) -> dict[Literal, float]:
        fused = ((topic, self.conclusion(topic)) for topic in self.mind.topics())
        return {topic: certainty for topic, certainty in fused if certainty is not None}

    def attitudes(self) -> dict[Literal, float]:
        """Every attitude that counts, with its certainty."""
        return {key.literal(it.affirms): it.certainty for key, it in self.mind.counted()}

    def publish(self) -> None:
        """Show plans what has changed in the mind."""
        mind = self.mind
        moved, mind.moved = mind.moved, {}
        outgoing, mind.outgoing = mind.outgoing, []
        for key in moved:
            self._show_stance(key)
        for update in outgoing:
            self.agent.signal(Literal("to_share", (wire.encode(update),)))
        for topic in dict.fromkeys(key.topic for key in moved if key.kind == BELIEVES):
            self._show_conclusion(topic)
        self._set_timer()

    def _concludes(self, topic: Literal) -> bool:
        owner = self.agent.name
        return (
            self.hears_everything
            or owner in subjects(topic)
            or any(stance.holder != owner for stance in self.mind.evidence(topic))
        )

    def _show_stance(self, key: Key) -> None:
        stance = self.mind.stance(key)
        if StanceChanged in self._stream.wanted:
            self._stream.emit(StanceChanged(self.now, self.agent.name, key.literal(), stance))
        if stance is None:
            self._show(key, None)
        else:
            certainty = Literal("certainty", (stance.certainty,))
            self._show(key, key.literal(stance.affirms, certainty, _source(key.holder)))

    def _show_conclusion(self, topic: Literal) -> float | None:
        certainty, belief = self.conclusion(topic), None
        if certainty is None:
            self._fading.pop(topic, None)
        else:
            belief = topic.with_annots((Literal("certainty", (certainty,)), _CONCLUDED))
            if self.mind.fades:
                self._fading[topic] = certainty
                self._refresh_at = min(self._refresh_at, self.now + DAY)
        if self._show(topic, belief):
            self._announce(topic, certainty)
        return certainty

    def _announce(self, topic: Literal, certainty: float | None) -> None:
        if ConclusionChanged in self._stream.wanted:
            why = tuple(self.mind.evidence(topic))
            self._stream.emit(ConclusionChanged(self.now, self.agent.name, topic, certainty, why))
        # For plans on any topic, which would otherwise have to catch every new belief.
        if self.agent.library.names(_ON_ANY_CONCLUSION):
            self.agent.signal(Literal("concluded", (topic, certainty or 0)))

    def _show(self, slot: Key | Literal, belief: Literal | None) -> bool:
        """Whether that is a change."""
        before = self._shown.pop(slot, None)
        if belief is not None:
            self._shown[slot] = belief
        if belief != before:
            if before is not None:
                self.agent.remove_belief(before)
            if belief is not None:
                self.agent.add_belief(belief)
        return belief != before

    def _set_timer(self) -> None:
        due = min(self.mind.next_due(), self._refresh_at)
        if due < self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer, self._timer_at = self.agent.system.call_at(due, self._on_timer), due

    def _on_timer(self) -> None:
        self._timer, self._timer_at = None, inf
        self.mind.advance(self.now)
        if self._refresh_at <= self.now:
            self._refresh_at = inf
            for topic, before in list(self._fading.items()):
                certainty = self._show_conclusion(topic)
                if certainty is not None and abs(certainty - before) < _STILL_FADING:
                    del self._fading[topic]
        self.publish()

    def _on_message(self, message: Message) -> bool:
        try:
            if message.performative == "share_tom":
                self._on_shared(message)
                return True
            return self._on_speech(message)
        except ValueError as error:
            refusal = f"refused {message.performative} from {message.sender}: {error}"
            self.agent.system.warn(self.agent.name, refusal)
            return True

    def _on_shared(self, message: Message) -> None:
        if not is_ground(message.content):
            raise ValueError("a shared attitude has no variables")
        update = wire.decode(message.content, self.now, self.mind.settings.tunings)
        if update.key.holder != message.sender and message.sender not in self.relays:
            raise ValueError("an attitude is accepted only from its holder's own agent")
        if update.version:
            if self.mind.receive(update, self.now) and self.is_relay:
                self.agent.signal(Literal("to_relay", (message.content, Literal(message.sender))))
            self.publish()
        elif update.stance:
            self.ascribe(update.key, update.stance.affirms, update.stance.certainty)
        else:
            self.retract(update.key)

    def _on_speech(self, message: Message) -> bool:
        """Ascribe an attitude to the sender. The message then has its usual effect too."""
        said, performative = message.content, message.performative
        if not isinstance(said, Literal) or not is_ground(said) or message.in_reply_to:
            return False
        if performative in _RETRACTED:
            self.retract(Key(_RETRACTED[performative], message.sender, topic_of(said)))
        if performative not in _ASCRIBED:
            return False
        certainty = certainty_of(said)
        key = Key(_ASCRIBED[performative], message.sender, topic_of(said))
        self.ascribe(key, not said.negated, 1.0 if certainty is None else certainty)
        if performative != "tell" or (certainty is None and not split_attitude(said)):
            return False
        # As a plain belief, its certainty would merge with the conclusion's, and an attitude would
        # pass for its holder's own word.
        if not split_attitude(said):
            self.agent.add_belief(said.with_annots((_source(message.sender),)))
        return True


def _source(name: str) -> Literal:
    return Literal("source", (Literal(name),))
