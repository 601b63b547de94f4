"""Why a scheme has not finished."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dtom.logic import Term, text_of
from dtom.org.duties import Duty
from dtom.org.group import Group
from dtom.org.published import fact
from dtom.org.scheme import Progress, Scheme
from dtom.org.specification import reached

_MOST_NAMED = 5


class Reason(NamedTuple):
    text: str
    may_pass: bool = False
    """Some agent still has the duty, so this means nothing while agents are at work."""


def why_unfinished(scheme: Scheme, groups: list[Group], missed: Iterable[Duty]) -> list[Reason]:
    """`groups` are all those of its organisation."""
    if scheme.is_finished:
        return []
    if not scheme.groups:
        waiting = [group for group in groups if scheme.name in group.awaiting]
        if reasons := [Reason(text) for group in waiting for text in why_unformed(group)]:
            return reasons
        causes = [text for group in groups if not group.parent for text in why_unformed(group)]
        return [Reason("; ".join(["no group is responsible for it", *causes[:_MOST_NAMED]]))]
    late = {(text_of(duty.agent), duty.aim) for duty in missed}
    if scheme.lacking:
        return [_why_lacking(scheme, mission, late) for mission in scheme.lacking]
    return [it for goal in _frontier(scheme) if (it := _why_unsatisfied(scheme, goal, late))]


def why_unformed(group: Group) -> Iterator[str]:
    for role, limits in group.spec.roles.items():
        if not limits.admit(count := group.count(role)):
            yield f"in the group {group.name}, the role {role} {_has(count, 'player', *limits)}"
    for kind, spec in group.spec.subgroups.items():
        if not spec.limits.admit(count := group.count_subgroups(kind)):
            yield f"the group {group.name} {_has(count, f'{kind} subgroup', *spec.limits)}"
    for subgroup in group.subgroups.values():
        yield from why_unformed(subgroup)


def _has(count: int, noun: str, least: int, most: int) -> str:
    bound = f"needs {least}" if count < least else f"may have only {most}"
    return f"has {count} {noun}{'' if count == 1 else 's'} and {bound}"


def _listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    rest = len(distinct) - _MOST_NAMED
    return ", ".join(distinct[:_MOST_NAMED]) + (f" and {rest} more" if rest > 0 else "")


def _why_lacking(scheme: Scheme, mission: str, late: set[tuple[str, Term]]) -> Reason:
    players, limits = scheme.players[mission], scheme.spec.missions[mission].limits
    state = f"the mission {mission} {_has(len(players), 'agent', *limits)}"
    norms = [norm for norm in scheme.spec.norms if norm.mission == mission]
    if len(players) > limits.max:
        return Reason(state)
    if not norms:
        return Reason(f"{state}, but no norm gives it to a role")
    able = [
        (agent, norm.kind)
        for norm in norms
        for group in scheme.groups.values()
        for bearers in group.bearers(norm.role)
        for agent in bearers
        if agent not in players
    ]
    if not able:
        roles = _listed(norm.role for norm in norms)
        return Reason(f"{state}, but nobody {'else ' * bool(players)}plays the role {roles}")
    if absent := [
        it for it, _ in able if (it, fact("committed", it, mission, scheme.name)) in late
    ]:
        return Reason(f"{state}: {_listed(absent)} missed the deadline to commit")
    if obliged := [agent for agent, kind in able if kind == "obligation"]:
        return Reason(f"{state}: {_listed(obliged)} should commit, and did not", True)
    return Reason(f"{state}: {_listed(it for it, _ in able)} may commit, and did not", True)


def _frontier(scheme: Scheme) -> list[Progress]:
    """The goals that the root is waiting for, and that wait for no other."""

    def awaited(name: str) -> list[str]:
        goal = scheme.goals[name]
        return [] if goal.is_ready else [it for it in goal.spec.preconditions if it in goal.unmet]

    goals = (scheme.goals[name] for name in reached([scheme.spec.root], awaited))
    return [goal for goal in goals if goal.is_ready]


def _why_unsatisfied(scheme: Scheme, goal: Progress, late: set[tuple[str, Term]]) -> Reason | None:
    spec, name = goal.spec, goal.spec.name
    if goal.is_released:
        return None
    if goal.has_failed:
        return Reason(f"the goal {name} has failed")
    if not spec.missions or spec.needed == 0:
        cause = 'has min="0"' if spec.missions else "is in no mission"
        return Reason(f"the goal {name} {cause}, so nobody can achieve it")
    if not goal.committed:
        missions = _listed(spec.missions)
        return Reason(f"nobody is committed to the mission {missions}, which has the goal {name}")
    owing = [agent for agent in goal.committed if agent not in goal.done_by]
    if not owing:
        count = f"{len(goal.done_by)} of the {spec.needed or len(goal.committed)}"
        why = "" if spec.needed else ", as an agent counts once for each mission that has the goal"
        return Reason(f"the goal {name} was achieved by {count} agents that it needs{why}")
    shared = fact("satisfied", scheme.name, name)
    absent = [
        it for it in owing if late & {(it, shared), (it, fact("done", scheme.name, name, it))}
    ]
    if absent:
        return Reason(f"{_listed(absent)} missed the deadline ({spec.ttf}) for the goal {name}")
    if spec.kind == "maintenance":
        return Reason(f"{name} is a maintenance goal, and {_listed(owing)} did not end it", True)
    return Reason(f"{_listed(owing)} did not achieve the goal {name}", True)
