"""Joins a Mind to a BDI agent: messages go in; beliefs and `+to_share(Attitude)` events come out.

An agent has one, which all `tom.*` actions and its tracker use. It takes in the same whether or not
it is enabled. Once it is, plans see one belief a trace,
`believes(mary,busy(jane))[certainty(0.7),source(mary)]`, and one a conclusion,
`busy(jane)[certainty(0.88),source(dtom)]`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from math import inf
from typing import TYPE_CHECKING, Final

from dtom.bdi import Agent
from dtom.bdi.intentions import event_key
from dtom.logic import Literal
from dtom.tom import wire
from dtom.tom.attitudes import BELIEVES, DAY, Key, Report, Stance, split_attitude, subjects
from dtom.tom.contract import FusionFault
from dtom.tom.ledger import Keeper
from dtom.tom.messages import CONCLUDED, recall_told_beliefs, source, take_in, tidy_told_beliefs
from dtom.tom.mind import Mind
from dtom.tom.nested import Claim, Memory, Tracker, Trust, wary
from dtom.tom.ratings import Rating
from dtom.tom.reading import MindLog, in_company, occasion_of
from dtom.tom.records import Shared, in_order
from dtom.tom.settings import Settings
from dtom.tom.slots import Slot
from dtom.tom.stream import ConclusionChanged, FusionFailed, StanceChanged

if TYPE_CHECKING:
    from dtom.bdi.system import Timer

_ON_ANY_CONCLUSION = event_key("+", Literal("concluded", (0, 0)))
_STILL_FADING = 0.001
_FORGETTING = "the theory of mind is full, and forgets its oldest topics: see tom.memory"


def theory_of(agent: Agent) -> TheoryOfMind:
    """The one that its host set up, or else its own, which starts now if it has not yet."""
    if (theory := agent.faculties.get(TheoryOfMind)) is None:
        recall_told_beliefs(theory := start_theory(agent))
    return theory


def start_theory(agent: Agent) -> TheoryOfMind:
    return TheoryOfMind(agent, Settings(memory=Memory()), is_enabled=False)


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
        is_enabled: bool = True,
    ) -> None:
        self.agent = agent
        self.mind = Mind(agent.name, settings, keeper)
        self.tracker: Final = Tracker(log=MindLog(self))
        """Nested beliefs, read from the same mind. Its chains begin with the agent's name."""
        self.is_enabled = is_enabled
        """Whether plans see attitudes and conclusions as beliefs, and get `+to_share`."""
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
        self._in_company: dict[Slot, dict[Key, Stance | None]] = {}
        self._starts_until = -inf if is_enabled else inf
        self._has_policy = self._has_warned = False
        self._filter = partial(take_in, self)
        if at_birth := agent.faculties.get(TheoryOfMind):
            agent.message_filters.remove(at_birth._filter)
        agent.faculties[TheoryOfMind], agent.faculties[Tracker] = self, self.tracker
        agent.message_filters.append(self._filter)

    @property
    def now(self) -> float:
        return self.agent.system.now

    @property
    def revision(self) -> int:
        """Rises with any change but fading."""
        return self.mind.traces.revision

    def enable(self, settings: Settings) -> None:
        """What has come in so far counts as if these had been the settings from the start."""
        tidy_told_beliefs(self)
        is_wary = self._is_starting and self.tracker.trust is wary
        self._start_again(settings, wary if is_wary else None)
        self.is_enabled = True
        latest = {update.key: update for update in self.mind.outgoing}
        self.mind.outgoing = [update for update in latest.values() if update.stance]
        self.publish()

    def trust(self, policy: Trust) -> None:
        """For claims from now on, and for those that came in before the agent could say so."""
        if self._has_policy or not self._is_starting:
            self.has_started()
        self.tracker.trust, self._has_policy = policy, True
        self._judge_again()

    def single_valued(self, functor: str, arity: int) -> None:
        if (functor, arity) not in self.mind.traces.slots.single_valued:
            self.mind.single_valued(functor, arity, self.now)
            self.publish()
            if self.tracker.trust is wary:  # which rests on what rules out what
                self._judge_again()

    def has_started(self) -> None:
        """A plan has used nested beliefs, so what it was told stays as it was judged."""
        self._starts_until = -inf

    def hear(
        self, speaker: str, fact: Literal, listeners: Iterable[str], hidden: Iterable[str] = ()
    ) -> None:
        claim = self.tracker.tell(speaker, fact, listeners, hidden)
        if speaker != self.agent.name:
            self.notify(Literal("heard", (Literal(speaker), claim.fact)), claim.certainty)

    def notify(self, event: Literal, certainty: float) -> None:
        """Tell plans of a sighting or a claim."""
        self._starts_until = min(self._starts_until, self.now)
        self.agent.signal(event.annotated(Literal("certainty", (certainty,))))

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
        stances: dict[Key, Stance | None] = dict(self.mind.counted())
        for slot in self.mind.traces.slots.like(None):
            stances |= in_company(self.mind, slot)
        return {key.literal(it.affirms): it.certainty for key, it in stances.items() if it}

    def publish(self) -> None:
        """Show plans what has changed in the mind."""
        mind = self.mind
        moved = mind.moved.copy()
        mind.moved.clear()
        outgoing, mind.outgoing = mind.outgoing, []
        stirred, mind.traces.stirred = mind.traces.stirred, {}
        if mind.has_forgotten and not self._has_warned:
            self._has_warned = True
            self.agent.warn(_FORGETTING)
        if not self.is_enabled:
            return
        topics = [key.topic for key in moved if key.kind == BELIEVES]
        for slot in stirred:
            before, after = self._in_company.pop(slot, {}), in_company(mind, slot)
            if after:
                self._in_company[slot] = after
            moved |= dict.fromkeys(key for key, _ in _differing(before, after))
            topics += mind.values(slot)
        # What has gone goes first, so that no plan sees a holder with two values.
        for key in sorted(moved, key=lambda it: bool(self._stance(it))) if stirred else moved:
            self._show_stance(key)
        for update in outgoing:
            self.agent.signal(Literal("to_share", (wire.encode(update),)))
        for topic in dict.fromkeys(topics):
            # As a belief, a fused view of someone would merge with their own word.
            if not split_attitude(topic):
                self._show_conclusion(topic)
        self._set_timer()

    @property
    def _is_starting(self) -> bool:
        return self.now <= self._starts_until

    def _judge_again(self) -> None:
        if self._is_starting and self.mind.traces.has_occasions:
            self._start_again(self.mind.settings, self.tracker.trust)
            self.mind.outgoing.clear()  # no claim bears on the agent's own stances
            self.publish()

    def _start_again(self, settings: Settings, policy: Trust | None) -> None:
        """Give a new mind all that the old one was given, in the same order.

        With a policy, each claim is judged afresh.
        """
        old, now = self.mind, self.now
        mind = self.mind = old.successor(settings)
        mind.moved.update(dict.fromkeys(old.records))
        mind.traces.stirred = dict.fromkeys(self._in_company)
        for key, said in in_order(old.records):
            record = old.records[key]
            if isinstance(said, Shared):
                mind.receive(wire.Update(key, said.stance, record.version, record.voids), now)
                continue
            if not self.is_enabled:
                said = replace(said, certainty=said.certainty * settings.trust.get(key.holder, 1))
            if policy and said.occasion and isinstance(claim := said.occasion.event, Claim):
                occasion = occasion_of(mind.owner, claim, policy(claim, self.tracker))
                said = replace(said, occasion=occasion)
            mind.enter(key, said)
        mind.advance(now)

    def _concludes(self, topic: Literal) -> bool:
        owner = self.agent.name
        return (
            self.hears_everything
            or owner in subjects(topic)
            or any(stance.holder != owner for stance in self.mind.evidence(topic))
        )

    def _stance(self, key: Key) -> Stance | None:
        stated = self.mind.stance(key)
        if not self._in_company:
            return stated
        return self._in_company.get(self.mind.traces.slots.of(key.topic), {}).get(key, stated)

    def _show_stance(self, key: Key) -> None:
        stance, stated = self._stance(key), self.mind.stance(key)
        if StanceChanged in self._stream.wanted:
            self._stream.emit(StanceChanged(self.now, self.agent.name, key.literal(), stance))
        if stance is None or (stance is stated and self.mind.is_only_answered(key)):
            self._show(key, None)
        else:
            certainty = Literal("certainty", (stance.certainty,))
            by = key.holder if stance is stated else "self"
            self._show(key, key.literal(stance.affirms, certainty, source(by)))

    def _show_conclusion(self, topic: Literal) -> float | None:
        certainty, belief = self.conclusion(topic), None
        if certainty is None or self._rests_on_answers(topic):
            certainty = None
            self._fading.pop(topic, None)
        else:
            belief = topic.with_annots((Literal("certainty", (certainty,)), CONCLUDED))
            if self.mind.fades:
                self._fading[topic] = certainty
                self._refresh_at = min(self._refresh_at, self.now + DAY)
        if self._show(topic, belief):
            self._announce(topic, certainty)
        return certainty

    def _rests_on_answers(self, topic: Literal) -> bool:
        """To ask is not to be told: a plan for `+Fact` must not fire for the question's sake."""
        mind = self.mind
        if not mind.has_answers:
            return False
        keys = (Key(BELIEVES, stance.holder, topic) for stance in mind.evidence(topic))
        return all(map(mind.is_only_answered, keys))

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


def _differing(
    before: dict[Key, Stance | None], after: dict[Key, Stance | None]
) -> list[tuple[Key, Stance | None]]:
    changed = [it for it in before.items() if it not in after.items()]
    return changed + [it for it in after.items() if it not in before.items()]
