"""A plan's goal condition (`<:`) and its subplans, which exist only while that plan runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from dtom.bdi import goals
from dtom.bdi.intentions import EventKey, Intention
from dtom.bdi.plans import LibraryPlan, PlanLibrary, named
from dtom.logic import Literal, Term, rename
from dtom.logic.terms import UNDEFINED, Plan

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


class Scope:
    def __init__(self, agent: Agent, condition: Term, subplans: tuple[Plan, ...]) -> None:
        assert agent.current is not None
        self.agent = agent
        self.intention = agent.current
        self.frame = agent.current.stack[-1]
        self.condition = condition
        self.reactions: list[Intention] = []  # started by its subplans for beliefs
        self.library = PlanLibrary(
            LibraryPlan(named(rename(plan), number), agent.library.function_names)
            for number, plan in enumerate(subplans)
        )

    def stay(self) -> Iterator[None]:
        """With a goal condition, the goal outlasts its body."""
        if self.condition != UNDEFINED:
            self.agent.suspend(Literal("wait_goal_condition"))
            yield

    def check(self) -> None:
        agent, stack = self.agent, self.intention.stack
        if self.condition == UNDEFINED or self.frame not in stack:
            return
        if agent.holds(self.condition, self.intention.trail):
            goals.succeed(agent, self.intention, stack.index(self.frame))

    def close(self) -> None:
        self.agent.scopes = tuple(each for each in self.agent.scopes if each is not self)
        self.agent.review_watchers()
        for reaction in self.reactions:
            goals.drop(self.agent, reaction)

    def plans_for(self, key: EventKey, intention: Intention | None) -> Sequence[LibraryPlan]:
        """Its subplans, if the event comes from within the scope."""
        while intention is not None and intention is not self.intention:
            intention = intention.parent
        return self.library[key] if intention else ()


def enter_scope(agent: Agent, condition: Term, subplans: tuple[Plan, ...]) -> Scope:
    scope = Scope(agent, condition, subplans)
    scope.frame.scope = scope
    agent.scopes = (scope, *agent.scopes)
    agent.review_watchers()
    return scope
