"""From a <scheme> element to a `SchemeSpec`, with what each goal waits for worked out."""

from __future__ import annotations

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from dtom.bdi.artifacts.java_order import hashed_order, java_order, text_hash
from dtom.org import attributes
from dtom.org.attributes import ordered, reference
from dtom.org.specification import GoalSpec, MissionSpec, PolicyGoal, Report, SchemeSpec, reached
from dtom.org.vocabulary import POLICY_GOALS
from dtom.org.xml_tree import Element


def read_scheme(element: Element) -> SchemeSpec:
    root = element.one("goal")
    if root is None:
        raise element.error("<scheme> needs a <goal>")
    name, properties = element.need("id"), attributes.properties(element)
    scheme = SchemeSpec(name, root.need("id"), {}, {}, {}, {}, properties)
    _SchemeReader(scheme).read(element, root)
    return scheme


class _SchemeReader:
    def __init__(self, scheme: SchemeSpec) -> None:
        self.scheme = scheme
        self.elements: dict[str, Element] = {}
        self.dependencies: list[tuple[GoalSpec, Element]] = []
        self.earlier_sibling: dict[str, str | None] = {}

    def read(self, element: Element, root: Element) -> None:
        scheme = self.scheme
        self._goal(root, ())
        for policy in element.all("notification-policy"):
            for report in policy.all("report"):
                self._report(policy, report)
        scheme.goals = ordered(scheme.goals)
        for mission in element.all("mission"):
            self._mission(mission)
        scheme.missions = {name: scheme.missions[name] for name in self._in_order(scheme.missions)}
        self._link_goals()

    def _in_order(self, missions: Iterable[str]) -> list[str]:
        return hashed_order(missions, lambda it: text_hash(f"{self.scheme.name}.{it}"))

    def _goal(self, element: Element, above: tuple[str, ...]) -> str:
        """A goal that is written twice is one goal, in the later place."""
        name = element.need("id")
        inside = self._with_subgoals(name) if name in self.scheme.goals else ()
        if any(each in above for each in inside):
            raise element.error(f"the goal {name} is inside itself")
        goal = self.scheme.goals.setdefault(name, GoalSpec(name))
        self.elements[name] = element
        goal.parent = above[-1] if above else None
        self.earlier_sibling[name] = None
        kinds = "performance", "achievement", "maintenance"
        goal.kind = attributes.choice(element, "type", kinds, goal.kind)
        goal.description = element.attributes.get("ds", "")
        goal.location = element.get("location", goal.location)
        if element.get("type") == "achievement":
            goal.needed = 1
        if element.get("min"):
            goal.needed = attributes.number(element, "min")
        if element.get("ttf"):
            goal.ttf, goal.seconds = element.get("ttf"), attributes.length(element, "ttf")
        goal.arguments |= {it.need("id"): it.get("value") for it in element.all("argument")}
        self.dependencies += [(goal, each) for each in element.all("depends-on")]
        if plan := element.one("plan"):
            goal.operator = attributes.choice(plan, "operator", ("sequence", "choice", "parallel"))
            goal.subgoals = [self._goal(each, (*above, name)) for each in plan.all("goal")]
            if not goal.subgoals:
                raise plan.error("<plan> needs a <goal>")
            if goal.operator == "sequence":
                for earlier, later in reversed(list(pairwise(goal.subgoals))):
                    self.earlier_sibling[later] = earlier
                self.earlier_sibling[goal.subgoals[0]] = None
        return name

    def _report(self, policy: Element, element: Element) -> None:
        scheme = self.scheme
        name = attributes.new_name(element, scheme.reports)
        arguments = [
            (it.need("id"), attributes.number(it, "arity") or 0) for it in element.all("argument")
        ]
        report = Report(attributes.formula(policy, "condition"), arguments, {})
        scheme.reports[name] = report
        for part in POLICY_GOALS:
            report.goals[part] = []
            for each in element.all(part):
                goals = self._with_subgoals(self._goal(each, ()))
                report.goals[part] += goals
                role = PolicyGoal(part, name, attributes.formula(each, "when"))
                scheme.policy_goals |= dict.fromkeys(goals, role)

    def _with_subgoals(self, name: str) -> list[str]:
        return reached([name], lambda it: self.scheme.goals[it].subgoals)

    def _mission(self, element: Element) -> None:
        scheme = self.scheme
        name = attributes.new_name(element, scheme.missions)
        goals = [reference(it, "id", scheme.goals, "goal") for it in element.all("goal")]
        if not goals:
            raise element.error("<mission> needs a <goal>")
        goals = java_order(dict.fromkeys(goals))
        preferred = [
            reference(it, "mission", scheme.missions, "earlier mission")
            for it in element.all("preferred")
        ]
        scheme.missions[name] = MissionSpec(
            name, attributes.limits(element), goals, self._in_order(preferred)
        )
        for goal in goals:
            scheme.goals[goal].missions.append(name)

    def _link_goals(self) -> None:
        goals = self.scheme.goals
        for goal, element in self.dependencies:
            goal.preconditions.append(reference(element, "goal", goals, "goal"))
        for goal in goals.values():
            goal.preconditions = list(dict.fromkeys(goal.preconditions + self._implied(goal)))
            for precondition in goal.preconditions:
                goals[precondition].dependents.append(goal.name)
            if goal.needed is None and not goal.missions:
                goal.needed = 0
        # A choice needs only one of its goals, so a circle through it may still be escaped.
        needs = {it.name: it.preconditions for it in goals.values() if it.operator != "choice"}
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            cause = f"these goals wait for each other: {', '.join(circle[:10])}"
            raise self.elements[circle[0]].error(cause) from None

    def _implied(self, goal: GoalSpec) -> list[str]:
        """A goal with a plan follows its subgoals; any other, what is before it in a sequence."""
        if goal.subgoals:
            return goal.subgoals[-1:] if goal.operator == "sequence" else goal.subgoals
        name: str | None = goal.name
        seen = set()
        while name is not None and name not in seen:
            if earlier := self.earlier_sibling[name]:
                return [earlier]
            seen.add(name)
            name = self.scheme.goals[name].parent
        return []
