"""Listens to a system, and writes what happens, and because of what, on a timeline.

Events come one at a time, so the cause of each is the step, message or work that is under way.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from dtom.bdi import System, stream
from dtom.bdi.messages import AWAITED_ID_PREFIX
from dtom.inspect.choices import Choice, near_misses
from dtom.inspect.minds import Mind, step_text
from dtom.inspect.sampler import Sampler
from dtom.inspect.sources import Sources
from dtom.inspect.text import cut, event_text, written
from dtom.inspect.theories import Theories
from dtom.inspect.timeline import CAPACITY, Timeline
from dtom.inspect.worlds import Worlds
from dtom.logic import Literal, is_ground, text_of
from dtom.logic.terms import Plan
from dtom.tom.stream import ConclusionChanged, StanceChanged

_MOST_IN_FLIGHT = 100_000  # events and messages: some are dropped, and never come out


class Recorder:
    def __init__(
        self, system: System, texts: Mapping[str, str] | None = None, capacity: int = CAPACITY
    ) -> None:
        """`texts` holds, by their names, the programs that are in no file."""
        self.system = system
        self.timeline = timeline = Timeline(capacity)
        self.sources = Sources(timeline, {} if texts is None else texts)
        self._sampler = Sampler(timeline)
        self._worlds = Worlds(system, timeline, self._sampler)
        self._theories = Theories(timeline, self._sampler)
        self._minds: dict[str, Mind] = {}
        self._stirred: dict[str, Mind] = {}
        self._in_flight: dict[object, int] = {}
        self._cause = 0
        self._at_work: list[tuple[str, int]] = []  # artifacts, each with the cause before its work
        self._selected = 0, 0
        self._choice: Choice | None = None
        self._seconds = system.now
        self._handlers: dict[type[stream.Occurrence], Callable[[Any], None]] = {
            stream.AgentAdded: self._on_agent_added,
            stream.AgentRemoved: self._on_agent_removed,
            stream.ArtifactPublished: self._on_artifact_published,
            stream.ArtifactResumed: self._on_artifact_resumed,
            stream.CycleEnded: self._on_cycle_ended,
            stream.EventRaised: self._on_event_raised,
            stream.EventSelected: self._on_event_selected,
            stream.GoalFailed: self._on_goal_failed,
            stream.IntentionEnded: self._on_intention_ended,
            stream.MessageReceived: self._on_message_received,
            stream.MessageSent: self._on_message_sent,
            stream.PlanRejected: self._on_plan_rejected,
            stream.PlanSelected: self._on_plan_selected,
            stream.Printed: self._on_printed,
            stream.RuleChanged: self._on_rule_changed,
            stream.StepStarted: self._on_step_started,
            ConclusionChanged: self._on_conclusion_changed,
            StanceChanged: self._on_stance_changed,
        }
        for name in system.agents:
            self._mind(name)
        self.settle()
        self.stop = system.stream.listen(self._hear, *self._handlers)

    def settle(self, agent: str = "", at_any_cost: bool = True) -> bool:
        """End the moment, having read all that has changed. False if nothing has."""
        self._catch_up()
        return self._end_moment(agent, at_any_cost)

    @contextmanager
    def by_hand(self, agent: str, text: str) -> Iterator[None]:
        """What is done in here is put down to the person at the page."""
        self._catch_up()
        outer, self._cause = self._cause, self.timeline.note(agent, "hand", cut(text), 0)
        try:
            yield
        finally:
            self._catch_up()
            self._cause = outer
            self.settle()

    def _catch_up(self) -> None:
        """Work that has ended causes no more. What was done earlier is a moment of its own."""
        while self._at_work and not self._worlds.is_at_work(self._at_work[-1][0]):
            self._cause = self._at_work.pop()[1]
        if self._seconds != self.system.now:
            self._end_moment("", at_any_cost=False)
            self._seconds, self._cause = self.system.now, 0
            self._worlds.touch_shared()

    def _end_moment(self, agent: str, at_any_cost: bool) -> bool:
        stirred, self._stirred = self._stirred, {}
        for mind in stirred.values():
            mind.refresh()
            self._theories.refresh(mind.agent)
        self._worlds.refresh()
        self._sampler.run(at_any_cost)
        return self.timeline.end_moment(self._seconds, agent)

    def _hear(self, event: stream.Occurrence) -> None:
        self._catch_up()
        if self._choice and not (
            self._choice.agent.selecting or type(event) is stream.PlanSelected
        ):
            self._end_choice(None)
        self._handlers[type(event)](event)
        if self.timeline.is_overlong:
            self.timeline.end_moment(self._seconds, "")

    def _mind(self, name: str) -> Mind:
        mind = self._minds.get(name)
        if mind is None:
            agent = self.system.agents[name]
            mind = self._minds[name] = Mind(agent, self.timeline, self.sources)
            mind.start(self.sources.files_of(each.plan for each in agent.library.plans))
            self._theories.start(agent)
        self._stirred[name] = mind
        return mind

    def _present(self, name: str) -> Mind | None:
        """An agent that is being removed still has events."""
        return self._mind(name) if name in self.system.agents else None

    def _note(self, event: stream.Occurrence, kind: str, text: str, detail: object = None) -> int:
        return self.timeline.note(event.agent, kind, text, self._cause, detail)

    def _remember(self, key: object, entry: int) -> None:
        if len(self._in_flight) >= _MOST_IN_FLIGHT:
            self._in_flight = dict(list(self._in_flight.items())[_MOST_IN_FLIGHT // 2 :])
        self._in_flight[key] = entry

    def _on_agent_added(self, event: stream.AgentAdded) -> None:
        self._note(event, "created", "")
        self._mind(event.agent)

    def _on_agent_removed(self, event: stream.AgentRemoved) -> None:
        self._note(event, "removed", "")
        self._stirred.pop(event.agent, None)
        if mind := self._minds.pop(event.agent, None):
            mind.end()

    def _on_cycle_ended(self, event: stream.CycleEnded) -> None:
        self._present(event.agent)
        self._cause = 0
        self.settle(event.agent, at_any_cost=False)

    def _on_message_sent(self, event: stream.MessageSent) -> None:
        sent = event.message
        detail = [sent.performative, sent.receiver]
        entry = self._note(event, "sent", written(sent.content), detail)
        self._remember((sent.sender, sent.receiver, sent.id), entry)
        asker = self._present(event.agent) if sent.id.startswith(AWAITED_ID_PREFIX) else None
        if asker and asker.agent.current:
            self._remember((event.agent, sent.id), asker.agent.current.id)
        self._present(sent.receiver)

    def _on_message_received(self, event: stream.MessageReceived) -> None:
        sent = event.message
        self._cause = self._in_flight.pop((sent.sender, sent.receiver, sent.id), 0)
        detail = [sent.performative, sent.sender]
        self._cause = self._note(event, "received", written(sent.content), detail)
        asker = self._in_flight.get((event.agent, sent.in_reply_to))
        if asker and sent.in_reply_to in self.system.agents[event.agent].awaited_replies:
            mind = self._mind(event.agent)
            course, depth = mind.course(asker), len(mind.agent.intentions[asker].stack) - 1
            course.grounds[depth] = course.last_step = self._cause

    def _on_event_raised(self, event: stream.EventRaised) -> None:
        mind, literal = self._present(event.agent), event.literal
        is_signal = (
            mind and event.operator == "+" and is_ground(literal) and not mind.copies_of(literal)
        )
        entry = self._note(event, "event", event_text(event.operator, literal), is_signal or None)
        if event.serial:
            self._remember(event.serial, entry)
        elif mind and (event.operator, literal.functor) in mind.trigger_names:
            near = near_misses(mind.agent, event.operator, literal, self.sources)
            text, detail = event_text(event.operator, literal), {"options": [], "near": near}
            self.timeline.note(event.agent, "choice", text, entry, detail)
        if mind and len(event.operator) == 1 and not is_signal:
            mind.read_belief(literal, entry)

    def _on_rule_changed(self, event: stream.RuleChanged) -> None:
        if mind := self._present(event.agent):
            mind.set_rule(event.rule, event.operator == "+", self._cause)

    def _on_event_selected(self, event: stream.EventSelected) -> None:
        self._end_choice(None)
        self._choice = Choice(self.system.agents[event.agent], event, self.sources)
        if event.serial != self._selected[0]:  # subplans and then plans are tried for one event
            self._selected = event.serial, self._in_flight.pop(event.serial, 0)
        self._cause = self._selected[1]

    def _on_plan_rejected(self, event: stream.PlanRejected) -> None:
        if self._choice:
            self._choice.reject(event)

    def _on_plan_selected(self, event: stream.PlanSelected) -> None:
        self._end_choice(event.plan, event.literal)
        if mind := self._present(event.agent):
            depth = len(mind.agent.intentions[event.intention].stack) - 1
            course = mind.course(event.intention)
            course.choices[depth] = course.grounds[depth] = self._cause

    def _end_choice(self, chosen: Plan | None, literal: Literal | None = None) -> None:
        if choice := self._choice:
            self._choice, event = None, choice.event
            detail = choice.detail(chosen)
            if detail["options"] or event.literal.functor != "kqml_received":
                text = event_text(event.operator, literal or event.literal)
                self._cause = self._note(event, "choice", text, detail)

    def _on_step_started(self, event: stream.StepStarted) -> None:
        if (mind := self._present(event.agent)) and (intention := mind.agent.current):
            course = mind.course(event.intention)
            if intention.parent and not (intention.stack[0].plan or course.fork):
                course.fork = intention.parent.id
                course.grounds[0] = mind.course(course.fork).last_step
            self._cause = course.grounds.get(len(intention.stack) - 1, 0)
            text, place = step_text(event.step, event.filled), self.sources.place_of(event.step)
            self._cause = course.last_step = self._note(event, "step", text, place)

    def _on_goal_failed(self, event: stream.GoalFailed) -> None:
        if not (mind := self._present(event.agent)):
            return
        course, intention = mind.course(event.intention), mind.agent.intentions[event.intention]
        if mind.agent.current is intention and intention.stack[-1].steps:
            self._cause = course.last_step  # which may have waited since an earlier cycle
        told = {
            it.functor: it.args[0] for it in event.annotations if type(it) is Literal and it.args
        }
        detail = [cut(text_of(told.get(name, ""))) for name in ("error", "error_msg")]
        self._cause = self._note(
            event, "failure", event_text(event.operator, event.literal), detail
        )

    def _on_intention_ended(self, event: stream.IntentionEnded) -> None:
        if mind := self._present(event.agent):
            course = mind.course(event.intention)
            if course.fork and event.failure:
                mind.course(course.fork).last_step = self._cause
            elif not (event.failure or mind.agent.current):  # it may now answer a question
                self._cause = course.grounds.get(0, 0)

    def _on_printed(self, event: stream.Printed) -> None:
        self._note(event, "warning" if event.is_warning else "print", cut(event.text))
        if self._choice and event.is_warning:
            self._choice.has_warned = True

    def _on_artifact_resumed(self, event: stream.ArtifactResumed) -> None:
        if self._at_work and self._at_work[-1][0] == event.artifact:
            self._cause = self._at_work.pop()[1]
        self._at_work.append((event.artifact, self._cause))
        if event.intention and (mind := self._present(event.agent)):
            self._cause = mind.course(event.intention).last_step
        self._cause = self._note(event, "work", self._worlds.name_of(event.artifact))

    def _on_artifact_published(self, event: stream.ArtifactPublished) -> None:
        self._worlds.touch(event.artifact)

    def _on_stance_changed(self, event: StanceChanged) -> None:
        self._theories.note_stance(event, self._cause)

    def _on_conclusion_changed(self, event: ConclusionChanged) -> None:
        if mind := self._present(event.agent):
            entry = self._theories.note_conclusion(mind.agent, event, self._cause)
            self.timeline.put_down_to(f"beliefs/{event.agent}", written(event.topic), entry)
