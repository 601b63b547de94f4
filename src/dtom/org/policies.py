"""A scheme's exceptions and accounts: when their goals may start, and who may report what."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from dtom.logic import Literal, Term, is_ground
from dtom.logic.terms import atom
from dtom.org.facts import Facts
from dtom.org.published import fact
from dtom.org.scheme import Scheme
from dtom.org.specification import PolicyGoal

# For each kind of report, the goals that give it, and all the goals that it is part of.
_GIVEN_BY = {"raised": "raise-goal", "account": "accounting-goal"}
_PARTS = {
    "raised": ("raise-goal", "handle-goal"),
    "account": ("requesting-goal", "accounting-goal", "treatment-goal"),
}


class Given(NamedTuple):
    kind: str
    """`raised` or `account`."""
    report: str
    agent: str
    arguments: tuple[Term, ...]


class Policies:
    def __init__(self, scheme: Scheme, facts: Callable[[], Facts]) -> None:
        self.given: dict[Given, None] = {}
        self._scheme = scheme
        self._facts = facts

    def facts(self) -> Iterator[Literal]:
        for kind, report, agent, arguments in self.given:
            yield Literal(kind, (atom(report), atom(agent), arguments))

    def review(self) -> None:
        """Hold back or let go each goal that a policy has."""
        scheme = self._scheme
        if scheme.spec.policy_goals:
            facts = self._facts()
            for name, policy in scheme.spec.policy_goals.items():
                is_held = not self._is_called_for(policy, facts)
                if scheme.goals[name].is_held != is_held:
                    scheme.goals[name].is_held = is_held
                    scheme.changed_goals[name] = None

    def _is_called_for(self, policy: PolicyGoal, facts: Facts) -> bool:
        report = self._scheme.spec.reports[policy.report]

        def has_done(part: str) -> bool:
            return any(self._scheme.goals[name].is_satisfied for name in report.goals[part])

        def is_given(kind: str) -> bool:
            is_there = any(it[:2] == (kind, policy.report) for it in self.given)
            return is_there and has_done(_GIVEN_BY[kind])

        match policy.part:
            case "raise-goal":
                is_due = facts.hold(report.condition)
            case "handle-goal":
                is_due = is_given("raised")
            case "requesting-goal":
                has_context = not report.goals["context-goal"] or has_done("context-goal")
                is_due = has_context and facts.hold(report.condition)
            case "accounting-goal":
                is_due = has_done("requesting-goal")
            case "treatment-goal":
                is_due = is_given("account")
            case _:
                return True
        return is_due and facts.hold(policy.when)

    def exception_breaches(self, raised: Given) -> Iterator[Literal]:
        scheme, (_, name, agent, arguments) = self._scheme, raised
        report = scheme.spec.reports.get(name)
        if report is None:
            yield fact("exc_unknown", scheme.name, name, agent)
            return
        goals = [scheme.goals[it] for it in report.goals["raise-goal"]]
        if any(agent not in scheme.players[it] for goal in goals for it in goal.spec.missions):
            yield fact("exc_agent_not_allowed", scheme.name, name, agent)
        subject = atom(scheme.name), atom(name)
        if not (any(agent in it.done_by for it in goals) or self._facts().hold(report.condition)):
            yield Literal("exc_condition_not_holding", (*subject, atom(agent), report.condition))
        shapes = {(it.functor, len(it.args)): it for it in arguments if type(it) is Literal}
        for argument in arguments:
            if not is_ground(argument):
                yield Literal("exc_arg_not_ground", (*subject, argument))
        for shape in report.arguments:
            if shape not in shapes:
                yield fact("exc_arg_missing", scheme.name, name, *shape)
        for shape, argument in shapes.items():
            if shape not in report.arguments:
                yield Literal("exc_arg_unknown", (*subject, argument))

    def achievement_breaches(self, agent: str, goal: str) -> Iterator[Literal]:
        scheme = self._scheme
        policy = scheme.spec.policy_goals.get(goal)
        if (
            policy
            and policy.part == "raise-goal"
            and scheme.spec.goals[goal].parent is None
            and not any(it[:3] == ("raised", policy.report, agent) for it in self.given)
        ):
            yield fact("ach_thr_goal_exc_not_raised", scheme.name, goal, policy.report, agent)

    def drop_outdated(self) -> list[Given]:
        """After a reset: take back each report whose goals' `when` no longer holds."""
        spec, dropped = self._scheme.spec, []
        for given in [it for it in self.given if it.report in spec.reports]:
            goals, facts = spec.reports[given.report].goals, self._facts()
            givers = (spec.policy_goals[name] for name in goals[_GIVEN_BY[given.kind]])
            if not any(facts.hold(giver.when) for giver in givers):
                del self.given[given]
                dropped.append(given)
                for name in (name for part in _PARTS[given.kind] for name in goals[part]):
                    self._scheme.reset(name)
        return dropped
