"""A specification as the terms that agents find in `specification/1`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cmp_to_key

from dtom.bdi.artifacts.java_order import java_order
from dtom.logic import Literal, ObjectTerm, Term
from dtom.logic.terms import atom
from dtom.org.specification import GroupSpec, MissionSpec, SchemeSpec, Specification


@dataclass(frozen=True)
class _Unquoted(ObjectTerm):
    """A name such as `What`, which JaCaMo shows as a variable."""

    name: str

    def __str__(self) -> str:
        return self.name


def atoms(names: Iterable[str]) -> tuple[Term, ...]:
    return tuple(map(atom, names))


def fact(functor: str, *args: str | int) -> Literal:
    """With an atom for each name."""
    made = Literal(functor, tuple([atom(it) if isinstance(it, str) else it for it in args]))
    made.known_ground = True
    return made


def _written(name: str) -> Term:
    return _Unquoted(name) if name[0].isupper() else atom(name)


def _properties(properties: dict[str, str]) -> Literal:
    listed = (Literal("property", (_written(name), value)) for name, value in properties.items())
    return Literal("properties", (tuple(listed),))


def whole_term(spec: Specification) -> Literal:
    structure = group_term(spec, spec.root_group) if spec.root_group else atom("no_group")
    schemes = tuple(map(scheme_term, spec.schemes.values()))
    norms = tuple(
        fact("norm", it.name, it.role, it.kind, f"{it.scheme}.{it.mission}")
        for it in spec.norms.values()
    )
    return Literal("os", (_written(spec.name), structure, schemes, norms))


def group_term(spec: Specification, group: GroupSpec) -> Literal:
    children: dict[str, list[str]] = {}
    for name in java_order(spec.roles):
        for parent in spec.roles[name].parents:
            children.setdefault(parent, []).append(name)
    roles = tuple(_role_term(spec, group, it, children.get(it, [])) for it in group.roles)
    subgroups = tuple(
        Literal("subgroup", (*each.limits, group_term(spec, each)))
        for each in group.subgroups.values()
    )
    parts = _written(group.name), roles, subgroups, _properties(group.properties)
    return Literal("group_specification", parts)


def _role_term(spec: Specification, group: GroupSpec, role: str, children: list[str]) -> Literal:
    compatible = [
        it.target if it.source == role else it.source
        for it in group.compatibilities
        if spec.entails(role, it.source) or (it.both_ways and spec.entails(role, it.target))
    ]
    links = tuple(
        fact("link", it.kind, it.target if starts else it.source, it.scope.replace("-", "_"))
        for it in group.links
        if (starts := spec.entails(role, it.source))
        or (it.both_ways and spec.entails(role, it.target))
    )
    family = atoms(java_order(children)), atoms(spec.roles[role].ancestors)
    return Literal("role", (atom(role), *family, *group.roles[role], atoms(compatible), links))


def scheme_term(scheme: SchemeSpec) -> Literal:
    missions = tuple(
        Literal("mission", (atom(it.name), *it.limits, atoms(it.goals), atoms(it.preferred)))
        for it in _by_preference(scheme)
    )
    root = _goal_term(scheme, scheme.root, {})
    parts = _written(scheme.name), root, missions, _properties(scheme.properties)
    return Literal("scheme_specification", parts)


def _by_preference(scheme: SchemeSpec) -> list[MissionSpec]:
    preferred: dict[str, set[str]] = {}

    def all_preferred(name: str) -> set[str]:
        if name not in preferred:
            direct = scheme.missions[name].preferred
            preferred[name] = set(direct).union(*map(all_preferred, direct))
        return preferred[name]

    def compare(one: MissionSpec, other: MissionSpec) -> int:
        return (other.name in all_preferred(one.name)) - (one.name in all_preferred(other.name))

    return sorted(scheme.missions.values(), key=cmp_to_key(compare))


def _goal_term(scheme: SchemeSpec, name: str, made: dict[str, Literal]) -> Literal:
    if name not in made:
        goal = scheme.goals[name]
        subgoals = tuple(_goal_term(scheme, each, made) for each in goal.subgoals)
        plan = Literal("plan", (atom(goal.operator), subgoals)) if subgoals else atom("noplan")
        needed = atom("all") if goal.needed is None else goal.needed
        details = goal.description, needed, goal.ttf or "infinity"
        arguments = tuple(map(_written, goal.arguments))
        annots = (Literal("location", (goal.location,)),) if goal.location else ()
        made[name] = Literal(
            "goal", (atom(name), atom(goal.kind), *details, arguments, plan), annots
        )
    return made[name]
