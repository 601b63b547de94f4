"""The board of one group."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from dtom.bdi.artifacts import OperationFailed, environment, operation
from dtom.bdi.artifacts.bulletin import Notice
from dtom.bdi.artifacts.java_order import java_order
from dtom.logic import Literal, Term
from dtom.logic.terms import atom
from dtom.org.boards.board import RuledBoard, limits_of, lookup, name_of
from dtom.org.boards.scheme import SchemeBoard
from dtom.org.group import RULES, Group
from dtom.org.mission_duties import FEW_AGENTS
from dtom.org.published import atoms, group_term
from dtom.org.specification import EVERY_ROLE, Limits, Role, Specification


class GroupBoard(RuledBoard):
    rules = RULES

    def __init__(self, source: Specification | str, kind: Any, *old_options: object) -> None:
        self.whole = whole = self.specification(source)
        self.group = Group(self.name, whole, lookup(whole.groups, name_of(kind), "type of group"))
        self._plays: dict[tuple[str, str], Notice] = {}
        self._schemes: dict[str, SchemeBoard] = {}
        self._scheme_atoms: dict[str, Term] = {}
        self._parent: GroupBoard | None = None
        self._children: dict[str, GroupBoard] = {}
        self._was_formed = self.group.is_well_formed
        self._status = "nok"
        self.publish("schemes", ())
        self.publish("formationStatus", atom(self._status))
        self.publish("specification", group_term(whole, self.group.spec))
        self.publish("subgroups", ())
        self.publish("parentGroup", atom("root"))

    def facts(self) -> Iterator[Literal]:
        return self.group.facts()

    @operation(name="adoptRole")
    def adopt_role(self, role: Any) -> None:
        self.adopt(self.agent, name_of(role))

    def adopt(self, agent: str, role: str) -> None:
        group = self.group
        if (agent, role) in self._plays:
            return
        self.enforce(f"Error adopting role {role}", group.adoption_breaches(agent, role))
        group.adopt(agent, role)
        self._show_status(again=len(group.roles) <= FEW_AGENTS)
        self._plays[agent, role] = self.bulletin.post("play", atoms((agent, role, self.name)))
        for scheme in self._schemes.values():
            scheme.welcome(group, agent)
        self._changed()

    @operation(name="leaveRole")
    def leave_role(self, role: Any) -> None:
        self._leave(self.agent, name_of(role))

    def _leave(self, agent: str, role: str) -> None:
        if (agent, role) in self._plays:
            self.enforce(f"Error leaving role {role}", self.group.leaving_breaches(role))
            self._take_role(agent, role)
            for scheme in self._schemes.values():
                scheme.check_permissions(agent)

    def _take_role(self, agent: str, role: str) -> None:
        self.group.leave(agent, role)
        self._show_status()
        self.bulletin.withdraw(self._plays.pop((agent, role)))
        self._changed()

    def _on_departure(self, agent: str) -> None:
        for role in list(self.group.roles.get(agent, ())):
            self.log(f"{agent} has quit, role {role} removed by the platform!")
            self._take_role(agent, role)

    def _show_status(self, again: bool = False) -> None:
        """Like JaCaMo's, a group that needs nobody shows `nok` until its first player comes."""
        is_formed = self.group.is_well_formed
        status = "ok" if is_formed else "nok"
        if again or is_formed != self._was_formed or (self.group.roles and status != self._status):
            self._status, self._was_formed = status, is_formed
            self.publish("formationStatus", atom(status))

    def _changed(self) -> None:
        self._show_status()
        while self.group.awaiting and self._was_formed:
            scheme = self.home.artifacts.get(self.group.awaiting.pop(0))
            if isinstance(scheme, SchemeBoard):
                self._take_on(scheme)
        self.tell_subscribers()
        if self._parent:
            self._parent._changed()

    @operation(name="addScheme")
    def add_scheme(self, name: Any) -> None:
        scheme = self.neighbour(name_of(name), SchemeBoard)
        breaches = self.group.responsibility_breaches()
        self.enforce(f"Error adding scheme {scheme.name}", breaches)
        self._take_on(scheme)
        self.tell_subscribers()

    @operation(name="addSchemeWhenFormationOk")
    def add_scheme_when_formed(self, name: Any) -> None:
        if self.group.is_well_formed:
            self.add_scheme(name)
        else:
            self.group.awaiting.append(name_of(name))

    def _take_on(self, scheme: SchemeBoard) -> None:
        self._schemes[scheme.name], self._scheme_atoms[scheme.name] = scheme, atom(scheme.name)
        self.group.schemes[scheme.name] = None
        scheme.add_group(self.group, self._give_up)
        for child in self._children.values():
            child._take_on(scheme)
        self._show_schemes()

    def _show_schemes(self) -> None:
        self.publish(
            "schemes", tuple(map(self._scheme_atoms.__getitem__, java_order(self._schemes)))
        )

    @operation(name="removeScheme")
    def remove_scheme(self, name: Any) -> None:
        scheme = self.neighbour(name_of(name), SchemeBoard)
        if scheme.name in self._schemes:
            breaches = scheme.scheme.permission_breaches(self.group.roles, without=self.group)
            scheme.enforce(f"Error removing scheme {scheme.name}", breaches)
            self._give_up(scheme)

    def _give_up(self, scheme: SchemeBoard) -> None:
        del self._schemes[scheme.name], self._scheme_atoms[scheme.name]
        del self.group.schemes[scheme.name]
        scheme.remove_group(self.group)
        self._show_schemes()
        self.tell_subscribers()

    @operation(name="unseenSchemeBoards")
    def unseen_scheme_boards(self) -> list[Literal]:
        """For common-moise.asl: the boards of this group's schemes that the caller does not see."""
        agent, workspaces = self.agent, environment(self.system)
        unseen = []
        for name, scheme in reversed(self._schemes.items()):
            if agent in scheme.normative_boards[self.name].bulletin.observers:
                break
            unseen.append(name)
        schemes = [self._schemes[name] for name in java_order(reversed(unseen))]
        boards = [it for scheme in schemes for it in (scheme, scheme.normative_boards[self.name])]
        return [workspaces.entry(board).id for board in boards if workspaces.has(board)]

    @operation(name="setParentGroup")
    def set_parent(self, name: Any) -> None:
        parent = self.neighbour(name_of(name), GroupBoard)
        if parent is self._parent:
            return
        if self.group in parent.group.lineage():
            raise OperationFailed(f"the group {self.name} cannot be inside itself")
        breaches = parent.group.subgroup_breaches(self.group)
        parent.enforce(f"Error setting the parent of {self.name}", breaches)
        self._move_under(parent)

    def _move_under(self, parent: GroupBoard | None) -> None:
        old, self._parent = self._parent, parent
        self.group.move_under(parent.group if parent else None)
        if old:
            del old._children[self.name]
        if parent:
            parent._children[self.name] = self
        for each in filter(None, (old, parent)):
            each.publish("subgroups", atoms(java_order(each._children)))
            each._changed()
        self.publish("parentGroup", atom(parent.name if parent else "root"))

    @operation(name="admCommand")
    def command(self, command: Term) -> None:
        acts = {("adoptRole", 2): self.adopt, ("leaveRole", 2): self._leave}
        self.obey(command, {**acts, ("setCardinality", 4): self.set_cardinality})

    @operation(name="addRole")
    def add_role(self, name: Any) -> None:
        self.check_owner(self.caller, "add roles", "addRole")
        role, whole = name_of(name), self.whole
        if role in whole.roles:
            raise OperationFailed(f"there already is a role {role}")
        roles = {**whole.roles, role: Role([EVERY_ROLE], [EVERY_ROLE])}
        self.whole = self.group.whole = replace(whole, roles=roles)
        self._set_limits(role, Limits())

    @operation(name="setCardinality")
    def set_cardinality(self, element: str, name: Any, least: int, most: int) -> None:
        self.check_owner(self.caller, "change cardinality", "setCardinality")
        if element != "role":
            raise OperationFailed(f"a group sets the cardinality of a role, not of a {element}")
        lookup(self.group.spec.roles, name_of(name), "role")
        self._set_limits(name_of(name), limits_of(least, most))

    def _set_limits(self, role: str, limits: Limits) -> None:
        self.group.set_limits(role, limits)
        self._show_status(again=True)
        self.publish("specification", group_term(self.whole, self.group.spec))
        self._changed()

    def unlink(self) -> None:
        self.group.awaiting.clear()
        for scheme in list(self._schemes.values()):
            scheme.remove_group(self.group)
        self._schemes.clear()
        for board in [*self._children.values(), *([self] if self._parent else [])]:
            board._move_under(None)
