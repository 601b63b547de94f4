"""Each agent's beliefs, rules, pending events and intentions, on shelves that bear its name."""

from __future__ import annotations

from itertools import islice
from typing import Any

from dtom.bdi import Agent
from dtom.bdi.inspection import Position
from dtom.bdi.intentions import Frame, Intention
from dtom.inspect.sources import Sources
from dtom.inspect.text import annotations_text, event_text, written
from dtom.inspect.timeline import Timeline
from dtom.logic import Literal
from dtom.logic.terms import TRUE, Rule, Step, Term

BELIEFS_IN_ALL = 100_000
MOST_BELIEFS, FEWEST_BELIEFS = 5000, 20
MOST_INTENTIONS = 50
MOST_FRAMES = 20
MOST_PENDING = 8
_ALWAYS_READ = 5  # intentions: nothing tells of one that another suspends or a timer resumes
_SHELVES = ("beliefs", "rules", "intentions", "pending", "attitudes", "nested")


def step_text(step: Step, filled: Term) -> str:
    if len(step.args) == 1:
        return written(filled)
    return f"… {step.op} …" if step.op.startswith("|") else f"{step.op} ({written(filled)})"


class _Course:
    """What is known of one intention."""

    def __init__(self) -> None:
        self.last_step = 0  # or the answer, or the branch's failure, that ended that step
        self.fork = 0  # the intention of which this is a branch
        self.choices: dict[int, int] = {}  # by depth, the entry in which that plan was chosen
        self.grounds: dict[int, int] = {}  # by depth, that choice or the latest answer it awaited
        self.shown: dict[int, Frame] = {}
        self.depth = 0


class Mind:
    def __init__(self, agent: Agent, timeline: Timeline, sources: Sources) -> None:
        self.agent = agent
        self.courses: dict[int, _Course] = {}
        self.touched: dict[int, None] = dict.fromkeys(agent.intentions)
        self.trigger_names = {it.key[:2] for it in agent.library.plans if it.key}
        self._timeline = timeline
        self._sources = sources
        self._beliefs, self._rules, self._intentions, self._pending = (
            f"{shelf}/{agent.name}" for shelf in _SHELVES[:4]
        )
        self._shown_intentions: set[int] = set()

    def start(self, files: list[str]) -> None:
        self._timeline.put("agents", self.agent.name, {"files": files})
        for entry in self.agent.beliefs.entries():
            if isinstance(entry, Literal):
                self.read_belief(entry, 0)
            else:
                self.set_rule(entry.rule, True, 0)

    def end(self) -> None:
        self._timeline.put("agents", self.agent.name, None)
        self._timeline.put("limits", self._beliefs, None)
        for shelf in _SHELVES:
            self._timeline.replace(f"{shelf}/{self.agent.name}", {})

    def course(self, intention: int) -> _Course:
        self.touched[intention] = None
        return self.courses.get(intention) or self.courses.setdefault(intention, _Course())

    def read_belief(self, literal: Literal, cause: int) -> None:
        """Its value is the annotations of each copy: two artifacts may have equal properties."""
        key = written(literal.with_annots())
        if self._has_room(self._beliefs, key):
            held = [*map(annotations_text, self.copies_of(literal))]
            self._timeline.put(self._beliefs, key, held or None, cause)

    def copies_of(self, literal: Literal) -> list[Literal]:
        found = self.agent.beliefs.table_of(literal).candidates(literal.args)
        return [it for it in found if type(it) is Literal and it.args == literal.args]

    def set_rule(self, rule: Rule, is_held: bool, cause: int) -> None:
        head, body = rule.args
        key = written(head.with_annots()) + ("" if body == TRUE else f" :- {written(body)}")
        if self._has_room(self._rules, key):
            self._timeline.put(self._rules, key, is_held or None, cause)

    def _has_room(self, shelf: str, key: str) -> bool:
        standing = self._timeline.on(shelf)
        share = BELIEFS_IN_ALL // (len(self.agent.system.agents) or 1)
        if key in standing or len(standing) < max(FEWEST_BELIEFS, min(MOST_BELIEFS, share)):
            return True
        self._timeline.put("limits", self._beliefs, True)
        return False

    def refresh(self) -> None:
        agent, touched = self.agent, self.touched
        for number in {*touched, *islice(agent.intentions, _ALWAYS_READ)}:
            self._read_intention(number, number in touched)
        touched.clear()
        events = islice(agent.events, MOST_PENDING)
        pending = [event_text(event.key[0], event.literal) for event in events]
        unshown = len(agent.intentions) - len(self._shown_intentions)
        counts = len(agent.events), len(agent.mailbox), unshown if unshown > 0 else 0
        self._timeline.put(self._pending, "", [*counts, pending] if any(counts) else None)

    def _read_intention(self, number: int, has_run: bool) -> None:
        intention, shown = self.agent.intentions.get(number), self._shown_intentions
        if intention is None:
            self._drop_intention(number)
        elif number in shown or len(shown) < MOST_INTENTIONS:
            shown.add(number)
            state = [_state(intention), len(intention.stack)]
            self._timeline.put(self._intentions, str(number), state)
            course = self.courses.get(number) or self.courses.setdefault(number, _Course())
            if has_run or not course.shown:
                self._read_frames(intention, course)

    def _drop_intention(self, number: int) -> None:
        course = self.courses.pop(number, None)
        if course and number in self._shown_intentions:
            self._shown_intentions.remove(number)
            for key in (str(number), *(f"{number}/{depth}" for depth in course.shown)):
                self._timeline.put(self._intentions, key, None)

    def _read_frames(self, intention: Intention, course: _Course) -> None:
        stack, before = intention.stack, course.shown
        depths = range(max(0, len(stack) - MOST_FRAMES), len(stack))
        for gone in [depth for depth in before if depth not in depths]:
            self._timeline.put(self._intentions, f"{intention.id}/{gone}", None)
        may_have_moved = min(course.depth, len(stack)) - 1
        for depth in depths:
            if depth >= may_have_moved or before.get(depth) is not stack[depth]:
                described = self._frame(stack[depth])
                cause = course.choices.get(depth, 0)
                self._timeline.put(self._intentions, f"{intention.id}/{depth}", described, cause)
        course.shown, course.depth = {depth: stack[depth] for depth in depths}, len(stack)

    def _frame(self, frame: Frame) -> list[Any]:
        """Its event, the step that it has reached, the place of that, and its bindings."""
        event, position = event_text(frame.key[0], frame.goal), Position.of(frame)
        step = position.step if position else None
        place = self._sources.place_of(step or (frame.plan.plan if frame.plan else None))
        if position is None:
            return [event, "", place, []]
        try:
            bindings = [(each.name, written(value)) for each, value in position.bindings()]
        except RecursionError:
            bindings = []
        return [event, step_text(step, position.filled_step(step)) if step else "", place, bindings]


def _state(intention: Intention) -> str:
    if intention.held:
        return "suspended"
    if intention.waiting:
        return f"waits: {written(intention.waiting.reason)}"
    return "waits for a plan" if intention.event else "ready"
