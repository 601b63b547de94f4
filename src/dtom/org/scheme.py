"""One scheme under way: who is committed to what, and how far its goals have got.

Invariants:
- A change costs only as much as it touches, and leaves what it touched in `changed_goals`.
- A goal stays satisfied until a reset, and becomes so only in `settle`.
- A `..._breaches` method changes nothing. It gives the rules that the change would break.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace

from dtom.logic import Literal, Term
from dtom.logic.terms import atom
from dtom.org.group import Group
from dtom.org.published import fact
from dtom.org.specification import GoalSpec, Limits, MissionSpec, SchemeSpec, Specification, reached

RULES = (
    *("mission_left", "ach_not_enabled_goal", "ach_not_committed_goal"),
    *("mission_permission", "mission_cardinality", "fail_not_enabled_goal"),
    *("exc_unknown", "exc_agent_not_allowed", "exc_condition_not_holding"),
    *("ach_thr_goal_exc_not_raised", "exc_arg_not_ground", "exc_arg_missing", "exc_arg_unknown"),
)


class Progress:
    """Of one goal."""

    def __init__(self, spec: GoalSpec) -> None:
        self.spec = spec
        self.committed: list[str] = []
        """Sorted, with an agent once for each of its missions that has the goal."""
        self.committed_atoms: list[Term] = []
        self.done_by: dict[str, Term] = {}
        self.is_satisfied = self.has_failed = self.is_released = False
        self.is_held = False
        """By its policy."""
        self.unmet = set(spec.preconditions)
        self.has_satisfied_precondition = False

    @property
    def is_ready(self) -> bool:
        return not self.unmet or (
            self.spec.operator == "choice" and self.has_satisfied_precondition
        )

    @property
    def is_enabled(self) -> bool:
        return self.spec.needed != 0 and not self.is_held and self.is_ready

    @property
    def is_due(self) -> bool:
        """Whether enough has been done for it to be satisfied."""
        needed = self.spec.needed
        if needed == 0:
            return bool(self.spec.subgoals) and self.is_ready
        return len(self.done_by) >= (needed or max(1, len(self.committed)))


class Scheme:
    def __init__(self, name: str, whole: Specification, spec: SchemeSpec) -> None:
        self.name = name
        self.whole = whole
        self.spec = spec = replace(spec, missions=dict(spec.missions))  # its owner may change them
        self.groups: dict[str, Group] = {}
        self.players: dict[str, dict[str, None]] = {mission: {} for mission in spec.missions}
        self.missions: dict[str, list[str]] = {}  # by agent
        self.goals = {name: Progress(goal) for name, goal in spec.goals.items()}
        self.arguments: dict[tuple[str, str], Term] = {}
        self.changed_goals = dict.fromkeys(self.goals)
        self.changed_missions: dict[str, None] = {}
        self.lacking: dict[str, None] = {}
        """The unfinished missions with too few or too many agents."""
        self.roles_for: dict[str, list[str]] = {}  # by mission
        self._leavers: set[tuple[str, str]] = set()
        self._unsettled = dict.fromkeys(self.goals)
        self._unfinished = {name: len(mission.goals) for name, mission in spec.missions.items()}
        for norm in spec.norms:
            self.roles_for.setdefault(norm.mission, []).append(norm.role)
        for mission in spec.missions:
            self._review(mission)

    @property
    def is_well_formed(self) -> bool:
        return not self.lacking

    @property
    def is_finished(self) -> bool:
        return self.goals[self.spec.root].is_satisfied

    def is_accomplished(self, mission: str) -> bool:
        return not self._unfinished.get(mission)

    def state(self, name: str) -> str:
        goal = self.goals[name]
        if goal.is_satisfied or self.lacking:
            return "satisfied" if goal.is_satisfied else "waiting"
        if goal.has_failed or goal.is_released:
            return "failed" if goal.has_failed else "released"
        return "enabled" if goal.is_enabled else "waiting"

    def permits(self, agent: str, mission: str, without: Group | None = None) -> bool:
        roles = self.roles_for.get(mission, ())
        groups = (group for group in self.groups.values() if group is not without)
        return any(group.plays(agent, role) for group in groups for role in roles)

    def commitment_breaches(self, agent: str, mission: str) -> Iterator[Literal]:
        if not self.permits(agent, mission):
            yield fact("mission_permission", agent, mission, self.name)
        if known := self.spec.missions.get(mission):
            count, most = len(self.players[mission]) + 1, known.limits.max
            if count > most:
                yield fact("mission_cardinality", mission, self.name, count, most)

    def leaving_breaches(self, agent: str, mission: str) -> Iterator[Literal]:
        if not self.is_accomplished(mission):
            yield fact("mission_left", agent, mission, self.name)
        known = self.spec.missions.get(mission)
        for name in sorted(known.goals) if known else ():
            goal = self.goals[name]
            if agent in goal.done_by and not any(
                self.is_accomplished(it) or (it != mission and agent in self.players[it])
                for it in goal.spec.missions
            ):
                yield fact("ach_not_committed_goal", self.name, name, agent)

    def reset_breaches(self, name: str) -> Iterator[Literal]:
        """It would reopen a mission that someone has left."""
        reopened = {it for goal in self._undone_with(name) for it in goal.spec.missions}
        for agent, mission in sorted(self._leavers):
            if mission in reopened:
                yield fact("mission_left", agent, mission, self.name)

    def permission_breaches(
        self, agents: Iterable[str], without: Group | None = None
    ) -> Iterator[Literal]:
        for agent in sorted(agents):
            for mission in sorted(self.missions.get(agent, ())):
                if not self.permits(agent, mission, without):
                    yield fact("mission_permission", agent, mission, self.name)

    def achievement_breaches(self, agent: str, name: str) -> Iterator[Literal]:
        goal = self.goals.get(name)
        missions = goal.spec.missions if goal else []
        if goal and not (goal.is_enabled or goal.is_satisfied) and self._any_unfinished(missions):
            yield fact("ach_not_enabled_goal", self.name, name, agent)
        if not any(agent in self.players[it] or self.is_accomplished(it) for it in missions):
            yield fact("ach_not_committed_goal", self.name, name, agent)

    def failure_breaches(self, name: str) -> Iterator[Literal]:
        goal = self.goals[name]
        if not goal.is_enabled and self._any_unfinished(goal.spec.missions):
            yield fact("fail_not_enabled_goal", self.name, name)

    def _any_unfinished(self, missions: list[str]) -> bool:
        return not all(map(self.is_accomplished, missions))

    def commit(self, agent: str, mission: str) -> None:
        self.players.setdefault(mission, {})[agent] = None
        self.missions.setdefault(agent, []).append(mission)
        self._leavers.discard((agent, mission))
        for goal in self._goals_of(mission):
            at = bisect_left(goal.committed, agent)
            goal.committed.insert(at, agent)
            goal.committed_atoms.insert(at, atom(agent))
        self._review(mission)

    def leave(self, agent: str, mission: str) -> None:
        del self.players[mission][agent]
        self.missions[agent].remove(mission)
        if self.is_accomplished(mission):
            self._leavers.add((agent, mission))
        for goal in self._goals_of(mission):
            at = bisect_left(goal.committed, agent)
            del goal.committed[at], goal.committed_atoms[at]
            self._unsettled[goal.spec.name] = None
        self._review(mission)

    def _goals_of(self, mission: str) -> list[Progress]:
        names = self.spec.missions[mission].goals if mission in self.spec.missions else []
        self.changed_goals.update(dict.fromkeys(names))
        return [self.goals[name] for name in names]

    def set_limits(self, mission: str, limits: Limits) -> None:
        known = self.spec.missions.get(mission, MissionSpec(mission))
        self.spec.missions[mission] = replace(known, limits=limits)
        self.players.setdefault(mission, {})
        self._review(mission)

    def _review(self, name: str) -> None:
        mission = self.spec.missions.get(name)
        if mission is None:
            return
        self.changed_missions[name] = None
        if self.is_accomplished(name) or mission.limits.admit(len(self.players[name])):
            self.lacking.pop(name, None)
        else:
            self.lacking[name] = None

    def achieve(self, agent: str, name: str) -> None:
        self.goals[name].done_by[agent] = atom(agent)
        self._touch(name)
        self.settle()

    def fail(self, name: str) -> None:
        self.goals[name].has_failed = True
        self._touch(name)

    def release(self, name: str) -> None:
        goal = self.goals[name]
        goal.is_released, goal.has_failed = True, False
        self._free_dependents(goal)
        self.settle()

    def satisfy(self, name: str) -> None:
        goal = self.goals[name]
        if goal.is_satisfied:
            return
        goal.is_satisfied = True
        self._free_dependents(goal)
        for mission in goal.spec.missions:
            self._unfinished[mission] -= 1
            if not self._unfinished[mission]:
                self._review(mission)

    def _free_dependents(self, goal: Progress) -> None:
        self._touch(goal.spec.name)
        for name in goal.spec.dependents:
            dependent = self.goals[name]
            dependent.unmet.discard(goal.spec.name)
            dependent.has_satisfied_precondition |= goal.is_satisfied
            self._touch(name)

    def _touch(self, name: str) -> None:
        self.changed_goals[name] = self._unsettled[name] = None

    def settle(self) -> None:
        while self._unsettled:
            name, _ = self._unsettled.popitem()
            if self.goals[name].is_due:
                self.satisfy(name)

    def _undone_with(self, name: str) -> list[Progress]:
        """A goal, its subgoals and all that follows them; or nothing, if none has been done."""
        inside = reached([name], lambda it: self.spec.goals[it].subgoals)
        names = reached(inside, lambda it: self.spec.goals[it].dependents)
        goals = [self.goals[it] for it in names]
        return goals if any(it.done_by or it.has_failed or it.is_released for it in goals) else []

    def reset(self, name: str) -> bool:
        """False if there was nothing to undo."""
        self._leavers.clear()
        if not (undone := self._undone_with(name)):
            return False
        for goal in undone:
            goal.done_by.clear()
            goal.has_failed = goal.is_released = False
        for goal in self.goals.values():
            goal.is_satisfied = goal.has_satisfied_precondition = False
            goal.unmet = {it for it in goal.spec.preconditions if not self.goals[it].is_released}
            self._touch(goal.spec.name)
        for mission in self.spec.missions.values():
            self._unfinished[mission.name] = len(mission.goals)
            self._review(mission.name)
        self.settle()
        return True

    def facts(self) -> Iterator[Literal]:
        name = self.name
        yield fact("scheme_id", name)
        for functor, holds in (
            ("well_formed", not self.lacking),
            ("is_finished", self.is_finished),
        ):
            if holds:
                yield fact(functor, name)
        for group in self.groups.values():
            yield fact("responsible", group.name, name)
            yield from group.role_facts()
        for mission in self.spec.missions.values():
            yield from self._mission_facts(mission)
        for goal_name, goal in self.goals.items():
            yield from (fact("done", name, goal_name, agent) for agent in sorted(goal.done_by))
            states = {
                "enabled": goal.is_enabled,
                "satisfied": goal.is_satisfied,
                "failed": goal.has_failed,
                "released": goal.is_released,
            }
            yield from (fact(state, name, goal_name) for state, holds in states.items() if holds)

    def _mission_facts(self, spec: MissionSpec) -> Iterator[Literal]:
        mission, players = spec.name, self.players[spec.name]
        yield fact("mission_cardinality", mission, *spec.limits)
        yield fact("mplayers", mission, self.name, len(players))
        yield from (fact("committed", agent, mission, self.name) for agent in sorted(players))
        yield from (fact("mission_goal", mission, goal) for goal in spec.goals)
        yield from (fact("mission_role", mission, it) for it in self.roles_for.get(mission, ()))
        if self.is_accomplished(mission):
            yield fact("mission_accomplished", self.name, mission)
