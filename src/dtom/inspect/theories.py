"""Each agent's theory of mind: attitudes, conclusions with their evidence, and nested beliefs."""

from __future__ import annotations

from collections import Counter
from functools import partial
from itertools import islice, permutations

from dtom.bdi import Agent
from dtom.inspect.sampler import Sampler
from dtom.inspect.text import cut, written
from dtom.inspect.timeline import Timeline
from dtom.logic import Literal
from dtom.tom.attitudes import BELIEVES, Key, split_attitude, with_certainty
from dtom.tom.contract import FusionFault
from dtom.tom.nested.events import Attitude, Claim, Event
from dtom.tom.nested.tracker import Tracker
from dtom.tom.stream import ConclusionChanged, StanceChanged
from dtom.tom.theory import TheoryOfMind

MOST_ATTITUDES = 300
MOST_EVIDENCE = 30
MOST_NAMES = 8
MOST_FACTS = 20
"""For each chain of one or two names."""
_COST_OF_AN_EVENT = 10


class Theories:
    """On the shelf of attitudes a value is `[certainty, is a conclusion]`."""

    def __init__(self, timeline: Timeline, sampler: Sampler) -> None:
        self._timeline = timeline
        self._sampler = sampler
        self._revisions: dict[str, int] = {}

    def start(self, agent: Agent) -> None:
        if (theory := agent.faculties.get(TheoryOfMind)) and theory.is_enabled:
            for attitude, certainty in theory.attitudes().items():
                self._put(agent.name, attitude, [certainty, False], 0)
            for topic, certainty in theory.conclusions().items():
                if not split_attitude(topic):  # no event would tell of its change
                    self._put(agent.name, topic, [certainty, True], 0)
        self._revisions.pop(agent.name, None)

    def note_stance(self, changed: StanceChanged, cause: int) -> None:
        stance, parts = changed.stance, split_attitude(changed.attitude)
        assert parts
        key = Key(changed.attitude.functor, *parts)
        for side in (True, False):
            value = [stance.certainty, False] if stance and stance.affirms == side else None
            self._put(changed.agent, key.literal(side), value, cause)

    def note_conclusion(self, agent: Agent, changed: ConclusionChanged, cause: int) -> int:
        """Gives the entry of the fusion."""
        standing, evidence = self._timeline.on(f"attitudes/{agent.name}"), []
        for stance in changed.evidence[:MOST_EVIDENCE]:
            text = written(Key(BELIEVES, stance.holder, changed.topic).literal(stance.affirms))
            evidence.append([text, stance.certainty, standing[text][4] if text in standing else 0])
        detail = {
            "certainty": changed.certainty,
            "arithmetic": "" if changed.certainty is None else _arithmetic(agent, changed.topic),
            "evidence": evidence,
            "more": len(changed.evidence) - len(evidence),
        }
        entry = self._timeline.note(agent.name, "fusion", written(changed.topic), cause, detail)
        value = None if changed.certainty is None else [changed.certainty, True]
        self._put(agent.name, changed.topic, value, entry)
        return entry

    def _put(self, agent: str, literal: Literal, value: list[float] | None, cause: int) -> None:
        shelf, key = f"attitudes/{agent}", written(literal)
        standing = self._timeline.on(shelf)
        if key in standing or len(standing) < MOST_ATTITUDES or value is None or value[1]:
            self._timeline.put(shelf, key, value, cause)
        else:
            self._timeline.put("limits", shelf, True)

    def refresh(self, agent: Agent) -> None:
        theory = agent.faculties.get(TheoryOfMind)
        if theory and theory.revision != self._revisions.get(agent.name, 0):
            self._revisions[agent.name] = theory.revision
            read = partial(self._read_nested, agent, theory.tracker)
            self._sampler.ask(("nested", agent.name), read)

    def _read_nested(self, agent: Agent, tracker: Tracker) -> int:
        """A value is the chain below the agent, the fact with any doubt, and what it rests on."""
        shelf, me = f"nested/{agent.name}", agent.name
        if agent.system.agents.get(me) is not agent:
            return 0
        sightings = (it for it in tracker.events if not isinstance(it, Claim))
        seen = Counter(name for sighting in sightings for name in sighting.audience)
        others = sorted(tracker.names - {me}, key=lambda name: (-seen[name], name))
        is_cut, others = len(others) > MOST_NAMES, others[:MOST_NAMES]
        pairs = (pair for pair in permutations([*others, me], 2) if pair[0] != me)
        chains = [(), *((name,) for name in others), *pairs]
        values = {}
        for chain in chains:
            facts = list(islice(tracker.beliefs((me, *chain)), MOST_FACTS + 1))
            is_cut |= len(facts) > MOST_FACTS
            for fact in facts[:MOST_FACTS]:
                ground = _ground(tracker.why((me, *chain), fact))
                held = with_certainty(fact, round(tracker.certainty((me, *chain), fact), 2))
                values[f"{chain} {written(fact)}"] = [chain, written(held), ground]
        self._timeline.replace(shelf, values)
        self._timeline.put("limits", shelf, is_cut or None)
        return len(chains) * len(tracker.events) * _COST_OF_AN_EVENT


def _arithmetic(agent: Agent, topic: Literal) -> str:
    theory = agent.faculties.get(TheoryOfMind)
    try:
        return cut(theory.mind.explain(topic, theory.now)) if theory else ""
    except FusionFault as fault:
        return str(fault)


def _ground(event: Event | None) -> str:
    if event is None:
        return ""
    if isinstance(event, Claim):
        listeners = ", ".join(sorted(event.listeners))
        return cut(f"{event.speaker} told {listeners}: {written(event.fact)}")
    names = ", ".join(sorted(event.audience))
    if isinstance(event, Attitude):
        how = "ascribed to" if event.holder else "fused from"
        return cut(f"{how} {names}: {written(event.fact)}")
    return cut(f"{names} saw {written(event.fact)}")
