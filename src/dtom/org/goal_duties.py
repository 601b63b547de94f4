"""Each agent that is committed to an enabled goal is obliged to achieve it, once."""

from __future__ import annotations

from collections.abc import Iterable

from dtom.logic.terms import Expr, Term, atom
from dtom.org.duties import Duties, Duty
from dtom.org.published import fact
from dtom.org.scheme import Progress, Scheme
from dtom.org.times import YEAR, length_text

_UNASKED = "requesting-goal", "context-goal"  # agents do these of their own accord


class GoalDuties:
    def __init__(self, scheme: Scheme, duties: Duties) -> None:
        self._scheme = scheme
        self._duties = duties
        self._open: dict[str, dict[str, list[Duty]]] = {}  # by goal, then agent
        self._issued: set[tuple[str, str, str]] = set()
        self._announced: set[str] = set()  # goals whose agents so far have all been told
        self._newcomers: list[tuple[str, str]] = []
        self._ranks = {
            (mission.name, goal): rank
            for mission in scheme.spec.missions.values()
            for rank, goal in enumerate(mission.goals)
        }

    def welcome(self, agent: str, mission: str) -> None:
        if mission in self._scheme.spec.missions:
            self._newcomers.append((agent, mission))

    def start_again(self) -> None:
        self._issued.clear()
        self._announced.clear()

    def issue(self, goals: Iterable[str]) -> None:
        """For these goals, which include those of any newcomer."""
        scheme = self._scheme
        due = [
            (agent, mission, name)
            for agent, mission in self._newcomers
            for name in scheme.spec.missions[mission].goals
            if name in self._announced and self._is_wanted(scheme.goals[name])
        ]
        self._newcomers.clear()
        for name in goals:
            goal = scheme.goals[name]
            if not self._is_wanted(goal):
                self._announced.discard(name)
            elif name not in self._announced:
                self._announced.add(name)
                due += [(ag, it, name) for it in goal.spec.missions for ag in scheme.players[it]]
        for agent, mission, name in sorted(due, key=lambda it: (*it[:2], self._ranks[it[1:]])):
            self._oblige(agent, mission, scheme.goals[name])

    def _is_wanted(self, goal: Progress) -> bool:
        scheme, spec = self._scheme, goal.spec
        policy = scheme.spec.policy_goals.get(spec.name)
        return (
            scheme.state(spec.name) == "enabled"
            and spec.kind != "maintenance"
            and not (spec.parent and scheme.goals[spec.parent].is_satisfied)
            and not (policy and policy.part in _UNASKED)
        )

    def _oblige(self, agent: str, mission: str, goal: Progress) -> None:
        scheme, spec, name = self._scheme.name, goal.spec, goal.spec.name
        is_own = spec.kind == "performance"
        if (agent, mission, name) in self._issued or (is_own and agent in goal.done_by):
            return
        self._issued.add((agent, mission, name))
        aim = fact("done", scheme, name, agent) if is_own else fact("satisfied", scheme, name)
        unfailed = Expr("not", (fact("failed", scheme, name),))
        lasts = Expr("&", (fact("enabled", scheme, name), unfailed))
        time = length_text(YEAR if spec.seconds is None else spec.seconds)
        bearer = atom(agent)
        bindings: dict[str, Term] = {"A": bearer, "S": atom(scheme), "D": time, "G": atom(name)}
        bindings |= {"M": atom(mission), "What": aim}
        duty = Duty("obligation", bearer, lasts, aim, "ngoal", bindings, spec.seconds)
        self._open.setdefault(name, {}).setdefault(agent, []).append(self._duties.issue(duty))

    def credit(self, agent: str, name: str) -> None:
        """The agent has done its part."""
        if self._scheme.goals[name].spec.kind == "performance":
            for duty in self._open.get(name, {}).pop(agent, ()):
                self._duties.end(duty, "fulfilled")

    def conclude(self, goals: Iterable[str]) -> None:
        """As in JaCaMo, a duty to perform stands even when others have satisfied the goal."""
        for name in goals:
            goal = self._scheme.goals[name]
            is_met = goal.is_satisfied and goal.spec.kind == "achievement"
            if is_met or goal.has_failed or not goal.is_enabled:
                for duties in self._open.pop(name, {}).values():
                    for duty in duties:
                        self._duties.end(duty, "fulfilled" if is_met else "inactive")
