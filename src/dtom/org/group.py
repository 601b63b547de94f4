"""One group: who plays what, its subgroups, and the rules on both.

A `..._breaches` method changes nothing. It gives the rules that the change would break.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from dtom.logic import Literal
from dtom.org.attributes import ordered
from dtom.org.published import fact
from dtom.org.specification import GroupSpec, Limits, Specification

RULES = (
    *("role_in_group", "role_cardinality", "role_compatibility"),
    *("well_formed_responsible", "subgroup_in_group", "subgroup_cardinality"),
)


class Group:
    def __init__(self, name: str, whole: Specification, spec: GroupSpec) -> None:
        self.name = name
        self.whole = whole
        self.spec = replace(spec)  # its owner may change the limits
        self.players: dict[str, dict[str, None]] = {}  # by role
        self.roles: dict[str, list[str]] = {}  # by agent
        self.parent: Group | None = None
        self.subgroups: dict[str, Group] = {}
        self.schemes: dict[str, None] = {}
        self.awaiting: list[str] = []
        """The schemes that it takes on once it is well formed."""
        self._kinds: Counter[str] = Counter()
        self._unformed: set[str] = set()
        self._misfilled = {role for role, limits in spec.roles.items() if limits.min}
        self._played_as: dict[str, list[str]] = {}  # by role, it and the roles that extend it

    def count(self, role: str) -> int:
        return len(self.players.get(role, ()))

    def count_subgroups(self, kind: str) -> int:
        return self._kinds[kind]

    def plays(self, agent: str, role: str) -> bool:
        """Itself, or a role that extends it."""
        return any(self.whole.entails(held, role) for held in self.roles.get(agent, ()))

    def bearers(self, role: str) -> list[dict[str, None]]:
        """The players of this role, then of each that extends it."""
        roles = sorted(self._played_as.get(role, ()), key=role.__ne__)
        return [self.players[it] for it in roles]

    @property
    def is_well_formed(self) -> bool:
        return self._is_formed_with("", 0)

    def _is_formed_with(self, role: str, more: int) -> bool:
        limits, subgroups = self.spec.roles.get(role), self.spec.subgroups.items()
        return (
            not self._unformed
            and len(self._misfilled) <= (role in self._misfilled)
            and (limits is None or limits.admit(self.count(role) + more))
            and all(spec.limits.admit(self._kinds[kind]) for kind, spec in subgroups)
        )

    def adoption_breaches(self, agent: str, role: str) -> Iterator[Literal]:
        if role not in self.spec.roles:
            yield fact("role_in_group", agent, role, self.name)
        elif self.count(role) >= (most := self.spec.roles[role].max):
            yield fact("role_cardinality", role, self.name, self.count(role) + 1, most)
        for held in sorted(self.roles.get(agent, ())):
            first, second = sorted((held, role))
            if not self._are_compatible(first, second):
                yield fact("role_compatibility", first, second, self.name)
        if self.schemes and not self._is_formed_with(role, 1):
            yield fact("well_formed_responsible", self.name)

    def _are_compatible(self, first: str, second: str) -> bool:
        """As in JaCaMo, only from the name that sorts first to the other, and never by a chain."""
        entails = self.whole.entails
        return entails(first, second) or any(
            (entails(first, it.source) and entails(second, it.target))
            or (it.both_ways and entails(first, it.target) and entails(second, it.source))
            for it in self.spec.compatibilities
            if it.scope == "intra-group"
        )

    def leaving_breaches(self, role: str) -> Iterator[Literal]:
        if self.schemes and not self._is_formed_with(role, -1):
            yield fact("well_formed_responsible", self.name)

    def responsibility_breaches(self) -> Iterator[Literal]:
        if not self.is_well_formed:
            yield fact("well_formed_responsible", self.name)

    def subgroup_breaches(self, subgroup: Group) -> Iterator[Literal]:
        kind = subgroup.spec.name
        if kind not in self.spec.subgroups:
            yield fact("subgroup_in_group", subgroup.name, kind, self.name)
        elif self._kinds[kind] >= (most := self.spec.subgroups[kind].limits.max):
            yield fact("subgroup_cardinality", kind, self.name, self._kinds[kind] + 1, most)
            if self.schemes:
                yield fact("well_formed_responsible", self.name)

    def adopt(self, agent: str, role: str) -> None:
        if role not in self.players:
            self.players[role] = {}
            for entailed in self.whole.entailed(role):
                self._played_as.setdefault(entailed, []).append(role)
        self.players[role][agent] = None
        self.roles.setdefault(agent, []).append(role)
        self._recount(role)

    def leave(self, agent: str, role: str) -> None:
        del self.players[role][agent]
        self.roles[agent].remove(role)
        self._recount(role)

    def set_limits(self, role: str, limits: Limits) -> None:
        self.spec.roles = ordered(self.spec.roles | {role: limits})
        self._recount(role)

    def _recount(self, role: str) -> None:
        is_filled = self.spec.roles.get(role, Limits()).admit(self.count(role))
        (self._misfilled.discard if is_filled else self._misfilled.add)(role)
        self._tell_parents()

    def move_under(self, parent: Group | None) -> None:
        if old := self.parent:
            del old.subgroups[self.name]
            old._kinds[self.spec.name] -= 1
            old._unformed.discard(self.name)
            old._tell_parents()
        self.parent = parent
        if parent:
            parent.subgroups[self.name] = self
            parent._kinds[self.spec.name] += 1
            self._tell_parents()

    def _tell_parents(self) -> None:
        """After any change that may bear on whether this group is well formed."""
        if self.parent:
            unformed = self.parent._unformed
            (unformed.discard if self.is_well_formed else unformed.add)(self.name)
            self.parent._tell_parents()

    def lineage(self) -> Iterator[Group]:
        """Itself, then each group above it."""
        yield self
        if self.parent:
            yield from self.parent.lineage()

    def facts(self) -> Iterator[Literal]:
        yield fact("group_id", self.name)
        yield fact("parent_group", self.parent.name if self.parent else "root")
        yield from (fact("responsible", self.name, scheme) for scheme in self.schemes)
        yield from self.role_facts()
        if self.is_well_formed:
            yield fact("well_formed", self.name)
        for each in self.subgroups.values():
            yield fact("subgroup", each.name, each.spec.name, self.name)
            yield from each.role_facts()
            if each.is_well_formed:
                yield fact("subgroup_well_formed", each.name)

    def role_facts(self) -> Iterator[Literal]:
        for agent in sorted(self.roles):
            for role in sorted(self.roles[agent]):
                yield fact("play", agent, role, self.name)
                for entailed in self.whole.entailed(role):
                    yield fact("fplay", agent, entailed, self.name)
