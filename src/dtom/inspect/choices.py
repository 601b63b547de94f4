"""What became of each plan that was tried for an event."""

from __future__ import annotations

from difflib import get_close_matches
from typing import Any

from dtom.bdi import Agent
from dtom.bdi.intentions import event_key
from dtom.bdi.stream import EventSelected, PlanRejected
from dtom.inspect.refutation import Refuter
from dtom.inspect.sources import Sources
from dtom.inspect.text import trigger_text
from dtom.logic.terms import Literal, Plan

_MOST_OPTIONS = 20


class Choice:
    """`detail` has `options`, of which one may be `chosen`, and a count of those left out."""

    def __init__(self, agent: Agent, event: EventSelected, sources: Sources) -> None:
        self.agent = agent
        self.event = event
        self.has_warned = False
        """Then no rule is proved again, which would repeat the warning."""
        self._sources = sources
        self._options: dict[int, dict[str, Any]] = {}
        self._left_out = 0

    def reject(self, rejected: PlanRejected) -> None:
        if len(self._options) >= _MOST_OPTIONS:
            self._left_out += 1
            return
        refuter = Refuter(self.agent, self._sources)
        parts = rejected.condition, rejected.filled
        false = refuter.described(*parts, depth=0) if self.has_warned else refuter.described(*parts)
        self._options[id(rejected.plan)] = self._option(rejected.plan) | {"false": false}

    def detail(self, chosen: Plan | None) -> dict[str, Any]:
        if chosen:
            options = [*self._options.values(), self._option(chosen) | {"chosen": True}]
            return {"options": options, "more": self._left_out}
        key = event_key(self.event.operator, self.event.literal)
        relevant = self.agent.plans_for(key, self.agent.current)
        shown = [it.plan for it in relevant[:_MOST_OPTIONS]]
        unmatched = {id(plan): self._option(plan) for plan in shown}
        options = [*(unmatched | self._options).values()]
        found = {"options": options, "more": max(0, len(relevant) - len(options))}
        if not relevant and self.event.literal.functor != "kqml_received":
            found["near"] = near_misses(self.agent, key[0], self.event.literal, self._sources)
        return found

    def _option(self, plan: Plan) -> dict[str, Any]:
        return _option(plan, self._sources)


def near_misses(agent: Agent, op: str, literal: Literal, sources: Sources) -> list[dict[str, Any]]:
    """Plans of this name with other arguments or namespace; or else, for a goal, of a like name."""
    plans = [(it.key[1], it.plan) for it in agent.library.plans if it.key and it.key[0] == op]
    names, name = {name for name, _ in plans}, literal.functor
    like = [name] if name in names or len(op) == 1 else get_close_matches(name, names, cutoff=0.75)
    return [_option(plan, sources) for name, plan in plans if name in like][:_MOST_OPTIONS]


def _option(plan: Plan, sources: Sources) -> dict[str, Any]:
    return {"trigger": trigger_text(plan), "place": sources.place_of(plan)}
