"""The players of a role are obliged or permitted to commit to a mission while it has room."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable

from dtom.bdi.artifacts.java_order import hashed_order, text_hash
from dtom.logic import Term
from dtom.logic.terms import TRUE, Expr, atom
from dtom.org.duties import Duties, Duty
from dtom.org.facts import Facts, filled
from dtom.org.group import Group
from dtom.org.published import fact
from dtom.org.scheme import Scheme
from dtom.org.specification import Norm

# JaCaMo repeats some news at each arrival. Among more agents than this, dtom gives it once.
FEW_AGENTS = 16


class MissionDuties:
    def __init__(self, scheme: Scheme, duties: Duties, facts: Callable[[], Facts]) -> None:
        self._scheme = scheme
        self._duties = duties
        self._facts = facts
        self._norms: dict[str, list[Norm]] = {}  # by mission
        self._norms_of_role: dict[str, list[Norm]] = {}
        self._conditional = [norm for norm in scheme.spec.norms if norm.condition != TRUE]
        self._offered: dict[tuple[str, str], str] = {}  # by norm and group, the last kind of duty
        self._issued: set[Hashable] = set()
        self._open: dict[tuple[str, str], list[Duty]] = {}  # by agent and mission
        self._obligations: list[Duty] = []
        self._permissions: dict[str, list[Duty]] = {}  # by group
        for norm in scheme.spec.norms:
            self._norms.setdefault(norm.mission, []).append(norm)
            self._norms_of_role.setdefault(norm.role, []).append(norm)

    @property
    def has_conditions(self) -> bool:
        return bool(self._conditional)

    def review(self, missions: Iterable[str]) -> None:
        """After these missions' agents, limits or progress have changed."""
        norms = [
            it for name in missions for it in self._norms.get(name, ()) if it.condition == TRUE
        ]
        facts = self._facts() if self._conditional else None
        for norm, kind, name in self._in_force(norms + self._conditional):
            for group in self._scheme.groups.values():
                bearers = group.bearers(norm.role)
                is_same = self._offered.get((norm.name, group.name)) == kind
                if not is_same or norm.condition != TRUE or sum(map(len, bearers)) <= FEW_AGENTS:
                    self._offered[norm.name, group.name] = kind
                    for agent in (agent for players in bearers for agent in sorted(players)):
                        self._offer(norm, kind, name, group, agent, facts)
        if self._scheme.is_well_formed:
            lapsed, self._obligations = self._obligations, []
            for duty in lapsed:
                self._duties.end(duty, "inactive")

    def welcome(self, group: Group, agent: str) -> None:
        """It has a new role."""
        roles = dict.fromkeys(
            it for role in group.roles[agent] for it in group.whole.entailed(role)
        )
        norms = [norm for role in roles for norm in self._norms_of_role.get(role, ())]
        facts = self._facts() if self._conditional else None
        for norm, kind, name in self._in_force(norms):
            self._offer(norm, kind, name, group, agent, facts)

    def credit(self, agent: str, mission: str) -> None:
        """It has committed."""
        for duty in self._open.pop((agent, mission), ()):
            self._duties.end(duty, "fulfilled" if duty.kind == "obligation" else "inactive")

    def dismiss(self, group: str) -> None:
        """It is no longer responsible."""
        self._offered = {key: kind for key, kind in self._offered.items() if key[1] != group}
        for duty in self._permissions.pop(group, ()):
            self._duties.end(duty, "inactive")

    def _in_force(self, norms: list[Norm]) -> list[tuple[Norm, str, str]]:
        """Each with the kind of duty that it now gives, and the name that it then has."""
        scheme, found = self._scheme, []
        for norm in norms:
            count = len(scheme.players[norm.mission])
            least, most = scheme.spec.missions[norm.mission].limits
            obliges = norm.kind == "obligation" and least > 0
            if scheme.is_accomplished(norm.mission) or count >= most:
                for group in scheme.groups:
                    self._offered.pop((norm.name, group), None)
            elif obliges and count < least:
                found.append((norm, "obligation", norm.name))
            else:
                found.append((norm, "permission", f"p{norm.name}" if obliges else norm.name))
        return hashed_order(found, lambda it: text_hash(it[2]), len(scheme.spec.norms))

    def _offer(
        self, norm: Norm, kind: str, name: str, group: Group, agent: str, facts: Facts | None
    ) -> None:
        scheme, mission = self._scheme, norm.mission
        if agent in scheme.players[mission]:
            return
        least, most = scheme.spec.missions[mission].limits
        names = {"A": atom(agent), "S": atom(scheme.name), "Gr": atom(group.name)}
        known: dict[str, Term] = {"MMinCard": least, **names, "MMaxCard": most}
        known["V"] = len(scheme.players[mission])
        for more in facts.solutions(filled(norm.condition, known)) if facts else [{}]:
            bindings = known | more
            if (key := (name, *bindings.values())) in self._issued:
                continue
            self._issued.add(key)
            if kind == "obligation":
                lasts: Term = Expr("not", (fact("well_formed", scheme.name),))
                kept = self._obligations
            else:
                lasts = fact("responsible", group.name, scheme.name)
                kept = self._permissions.setdefault(group.name, [])
            aim = fact("committed", agent, mission, scheme.name)
            duty = Duty(
                kind, names["A"], lasts, aim, name, bindings, norm.seconds, is_ground=not more
            )
            kept.append(self._duties.issue(duty))
            self._open.setdefault((agent, mission), []).append(duty)
