"""Where a run is to stop."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from dtom.bdi.stream import EventRaised, GoalFailed, Occurrence, PlanSelected, StepStarted
from dtom.errors import InputError
from dtom.inspect.sources import Sources
from dtom.inspect.text import event_text, trigger_text
from dtom.logic import Literal, parse_literal, rename
from dtom.logic.terms import Body, Placed, Plan
from dtom.logic.unify import unifiable

KINDS = (EventRaised, GoalFailed, PlanSelected, StepStarted)
MOST_STOPS = 200
_BREAKPOINT = Literal("breakpoint")


class Stops:
    def __init__(
        self,
        marked: bool = True,
        failures: bool = False,
        lines: Iterable[tuple[str, int]] = (),
        beliefs: Iterable[tuple[str, str]] = (),
    ) -> None:
        """A line is a file's name and a number; a belief is an agent, or "", and a pattern."""
        self._marked, self._failures = marked, failures
        self._lines = dict.fromkeys(lines)
        self._beliefs = {(agent, text): parse_literal(text) for agent, text in beliefs}
        if len(self._lines) + len(self._beliefs) > MOST_STOPS:
            raise InputError(f"there may be at most {MOST_STOPS} stops")

    def to_json(self) -> dict[str, Any]:
        switches = {"marked": self._marked, "failures": self._failures}
        return switches | {"lines": [*self._lines], "beliefs": [*self._beliefs]}

    def reason(self, event: Occurrence, sources: Sources) -> str | None:
        """Why this event stops the run, if it does."""
        match event:
            case StepStarted(step=step):
                return self._at_line(step, sources)
            case PlanSelected(label=label, plan=plan):
                if self._marked and _BREAKPOINT in label.annots:
                    return f"the breakpoint of {trigger_text(plan)}"
                return self._at_line(plan, sources, _lines_of_head(plan))
            case GoalFailed(operator=operator, literal=goal) if self._failures:
                return f"the failure of {event_text(operator, goal)}"
            case EventRaised(operator="+" | "-" as operator, literal=belief):
                for (agent, _), pattern in self._beliefs.items():
                    if agent in ("", event.agent) and unifiable(rename(pattern), belief):
                        return event_text(operator, belief.with_annots())
        return None

    def _at_line(self, part: Placed, sources: Sources, count: int = 1) -> str | None:
        if self._lines and (place := sources.place_of(part)):
            for line in range(place[1], place[1] + count):
                if (place[0], line) in self._lines:
                    return f"{place[0]}:{line}"
        return None


def _lines_of_head(plan: Plan) -> int:
    """Its label, trigger and context may each have lines of their own."""
    body = plan.args[4]
    first = body.args[0].place if isinstance(body, Body) and body.args else None
    return max(1, first[1] - plan.place[1]) if first and plan.place else 1
