"""The board of one scheme, with the duties to achieve its goals."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

from dtom.bdi.artifacts import OperationFailed, environment, operation
from dtom.bdi.artifacts.bulletin import Notice
from dtom.bdi.artifacts.java_order import hashed_order, java_order, term_hash
from dtom.logic import Literal, ParseError, Term, is_ground, parse_term
from dtom.logic.terms import atom
from dtom.org.boards.board import RuledBoard, limits_of, literal_of, lookup, name_of
from dtom.org.boards.normative import NormativeBoard
from dtom.org.duties import Duties, Duty
from dtom.org.facts import Facts
from dtom.org.goal_duties import GoalDuties
from dtom.org.group import Group
from dtom.org.mission_duties import FEW_AGENTS
from dtom.org.policies import Given, Policies
from dtom.org.published import atoms, fact, scheme_term
from dtom.org.scheme import RULES, Scheme
from dtom.org.specification import Limits, Specification

_REPORTERS = {"raised": "raiser", "account": "accountGiver"}


class SchemeBoard(RuledBoard):
    rules = RULES

    def __init__(
        self,
        source: Specification | str,
        kind: Any,
        *old_options: object,
        make_normative_board: Callable[[str], NormativeBoard] | None = None,
    ) -> None:
        self.whole = whole = self.specification(source)
        spec = lookup(whole.schemes, name_of(kind), "type of scheme")
        self.scheme = scheme = Scheme(self.name, whole, spec)
        self.duties = Duties(self.system, self.bulletin, self._ended, bool(spec.reports))
        self.normative_boards: dict[str, NormativeBoard] = {}  # by group
        self._make_normative_board = make_normative_board or self._lone_normative_board
        self._goal_duties = GoalDuties(scheme, self.duties)
        self._policies = Policies(scheme, lambda: Facts(self.system, self.name, self.facts()))
        self._dismissals: dict[str, Callable[[SchemeBoard], None]] = {}  # by group
        self._ranks = {name: rank for rank, name in enumerate(spec.goals)}
        self._unshown: set[str] = set()
        self._was_formed = scheme.is_well_formed
        self._states: dict[str, Notice] = {}
        self._commitments: dict[tuple[str, str], Notice] = {}
        self._arguments: list[Notice] = []
        self._reports: dict[Given, Notice] = {}
        for goal in spec.goals.values():
            given = {name: value for name, value in goal.arguments.items() if value}
            scheme.arguments |= {(goal.name, name): _read(it) for name, it in given.items()}
        self._update()
        self._show_arguments()
        self.publish("groups", ())
        self.publish("specification", scheme_term(spec))

    def facts(self) -> Iterator[Literal]:
        return chain(self.scheme.facts(), self._policies.facts(), self.duties.facts())

    def _update(self, show: bool = True, credit: Callable[[], None] = lambda: None) -> None:
        """Bring the goals' states and all duties into line with the scheme."""
        scheme = self.scheme
        self._policies.review()
        goals, missions = scheme.changed_goals, scheme.changed_missions
        scheme.changed_goals, scheme.changed_missions = {}, {}
        if self._was_formed != scheme.is_well_formed:
            self._was_formed = scheme.is_well_formed
            goals = dict.fromkeys(scheme.goals)
        self._unshown.update(goals)
        if show:
            self._show_goals()
        self._goal_duties.issue(goals)
        credit()
        self._goal_duties.conclude(goals)
        for board in self.normative_boards.values():
            board.review_missions(missions)
        self.tell_subscribers()

    def _show_goals(self) -> None:
        outdated = []
        for name in sorted(self._unshown, key=self._ranks.__getitem__):
            goal, old = self.scheme.goals[name], self._states.get(name)
            agents = tuple(goal.committed_atoms), self._achievers(name)
            args = atom(self.name), atom(name), *agents, atom(self.scheme.state(name))
            if old is None or old.fact.args != args:
                self._states[name] = self.bulletin.post("goalState", args)
                outdated += [old] if old else []
        self._unshown.clear()
        for notice in outdated:
            self.bulletin.withdraw(notice)

    def _achievers(self, goal: str) -> tuple[Term, ...]:
        done_by = self.scheme.goals[goal].done_by
        if not 1 < len(done_by) <= FEW_AGENTS:
            return tuple(done_by.values())
        agents = hashed_order(
            sorted(done_by), lambda it: term_hash(fact("done", self.name, goal, it))
        )
        return tuple(map(done_by.__getitem__, agents))

    def _ended(self, duty: Duty, by_deadline: bool) -> None:
        if by_deadline:
            self._update(show=False)

    def add_group(self, group: Group, dismiss: Callable[[SchemeBoard], None]) -> None:
        self.scheme.groups[group.name], self._dismissals[group.name] = group, dismiss
        self.publish("groups", atoms(java_order(self.scheme.groups)))
        board = self.normative_boards.get(group.name)
        if board is None or self.home.artifacts.get(board.name) is not board:
            board = self._make_normative_board(f"{group.name}.{self.name}")
            self.normative_boards[group.name] = board
            board.serve(self, self.scheme)
        self.scheme.changed_missions = dict.fromkeys(self.scheme.spec.missions)
        self._update(show=False)

    def _lone_normative_board(self, name: str) -> NormativeBoard:
        return environment(self.system).make(name, NormativeBoard, workspace=self.home.path)

    def remove_group(self, group: Group) -> None:
        del self.scheme.groups[group.name], self._dismissals[group.name]
        self.publish("groups", atoms(java_order(self.scheme.groups)))
        for board in self.normative_boards.values():
            board.dismiss(group)
        self.tell_subscribers()

    def welcome(self, group: Group, agent: str) -> None:
        """It has a new role in a responsible group."""
        for board in self.normative_boards.values():
            board.welcome(group, agent)
        self.tell_subscribers()

    def check_permissions(self, agent: str) -> None:
        """It has left a role. As in JaCaMo, the scheme can only complain."""
        with suppress(OperationFailed):
            self.enforce("", self.scheme.permission_breaches([agent]))
        self.tell_subscribers()

    @operation(name="commitMission")
    def commit_mission(self, mission: Any) -> None:
        self._commit(self.agent, name_of(mission))

    def _commit(self, agent: str, mission: str) -> None:
        if (agent, mission) in self._commitments:
            return
        breaches = self.scheme.commitment_breaches(agent, mission)
        self.enforce(f"Error committing to mission {mission}", breaches)
        self.scheme.commit(agent, mission)
        args = atoms((agent, mission, self.name))
        self._commitments[agent, mission] = self.bulletin.post("commitment", args)
        self._goal_duties.welcome(agent, mission)

        def credit() -> None:
            for board in self.normative_boards.values():
                board.credit(agent, mission)

        self._update(credit=credit)

    @operation(name="leaveMission")
    def leave_mission(self, mission: Any) -> None:
        self._leave(self.agent, name_of(mission))

    def _leave(self, agent: str, mission: str) -> None:
        if (agent, mission) in self._commitments:
            breaches = self.scheme.leaving_breaches(agent, mission)
            self.enforce(f"Error leaving mission {mission}", breaches)
            self._release(agent, mission)

    def _release(self, agent: str, mission: str) -> None:
        self.scheme.leave(agent, mission)
        self.bulletin.withdraw(self._commitments.pop((agent, mission)))
        self._update(show=False)  # as in JaCaMo, where goalState catches up at the next change

    def _on_departure(self, agent: str) -> None:
        for mission in list(self.scheme.missions.get(agent, ())):
            self.log(f"{agent} has quit, mission {mission} removed by the platform!")
            self._release(agent, mission)

    @operation(name="goalAchieved")
    def goal_achieved(self, goal: Any) -> None:
        self._achieve(self.agent, name_of(goal))

    def _achieve(self, agent: str, goal: str) -> None:
        checks = self.scheme, self._policies
        breaches = (it for each in checks for it in each.achievement_breaches(agent, goal))
        self.enforce(f"Error achieving goal {goal}", breaches)
        if goal in self.scheme.goals:
            self.scheme.achieve(agent, goal)
            self._update(credit=lambda: self._goal_duties.credit(agent, goal))

    def _known(self, goal: Any) -> str:
        if name_of(goal) not in self.scheme.goals:
            raise OperationFailed(f"Goal {name_of(goal)} does not exist in scheme {self.name}")
        return name_of(goal)

    @operation(name="goalFailed")
    def goal_failed(self, goal: Any) -> None:
        name = self._known(goal)
        breaches = self.scheme.failure_breaches(name)
        self.enforce(f"Error setting goal {name} as failed", breaches)
        self.scheme.fail(name)
        self._update()

    @operation(name="goalReleased")
    def goal_released(self, goal: Any) -> None:
        self.scheme.release(self._known(goal))
        self._update()

    def _satisfy(self, goal: str) -> None:
        self.scheme.satisfy(self._known(goal))
        self.scheme.settle()
        self._update()

    @operation(name="resetGoal")
    def reset_goal(self, goal: Any) -> None:
        name = self._known(goal)
        self.enforce(f"Error resetting goal {name}", self.scheme.reset_breaches(name))
        if self.scheme.reset(name):
            for given in self._policies.drop_outdated():
                self.bulletin.withdraw(self._reports.pop(given))
            self._goal_duties.start_again()
        self._update()

    @operation(name="setArgumentValue")
    def set_argument(self, goal: Any, name: Any, value: Term) -> None:
        self.scheme.arguments[name_of(goal), name_of(name)] = _read(value)
        self._update()
        self._show_arguments()

    def _show_arguments(self) -> None:
        for notice in self._arguments:
            self.bulletin.withdraw(notice)
        self._arguments = [
            self.bulletin.post("goalArgument", (*atoms((self.name, goal)), name, it), ground=False)
            for (goal, name), it in self.scheme.arguments.items()
        ]

    @operation(name="raiseException")
    def raise_exception(self, name: Any, arguments: Term) -> None:
        raised = Given("raised", name_of(name), self.agent, _literals(arguments))
        breaches = self._policies.exception_breaches(raised)
        self.enforce(f"Error raising exception {raised.report}", breaches)
        self._give(raised)

    @operation(name="giveAccount")
    def give_account(self, name: Any, arguments: Term) -> None:
        self._give(Given("account", name_of(name), self.agent, _literals(arguments)))

    def _give(self, given: Given) -> None:
        if given not in self._reports:
            self._policies.given[given] = None
            args, who = (
                (atom(given.report), given.arguments),
                fact(_REPORTERS[given.kind], given.agent),
            )
            self._reports[given] = self.bulletin.post(given.kind, args, who, ground=False)
            self._update(show=False)

    @operation(name="admCommand")
    def command(self, command: Term) -> None:
        commands: dict[tuple[str, int], Callable[..., None]] = {
            ("commitMission", 2): self._commit,
            ("leaveMission", 2): self._leave,
            ("goalDone", 2): self._achieve,
            ("goalSatisfied", 1): self._satisfy,
            ("setCardinality", 4): self.set_cardinality,
        }
        self.obey(command, commands)

    @operation(name="addMission")
    def add_mission(self, name: Any) -> None:
        self.check_owner(self.caller, "add missions", "addMission")
        if name_of(name) not in self.scheme.spec.missions:
            self._set_limits(name_of(name), Limits())

    @operation(name="setCardinality")
    def set_cardinality(self, element: str, name: Any, least: int, most: int) -> None:
        self.check_owner(self.caller, "set cardinality", "setCardinality")
        if element != "mission":
            raise OperationFailed(f"a scheme sets the cardinality of a mission, not of a {element}")
        lookup(self.scheme.spec.missions, name_of(name), "mission")
        self._set_limits(name_of(name), limits_of(least, most))

    def _set_limits(self, mission: str, limits: Limits) -> None:
        self.scheme.set_limits(mission, limits)
        self.publish("specification", scheme_term(self.scheme.spec))
        self._update()

    def unlink(self) -> None:
        self.duties.close()
        for dismiss in list(self._dismissals.values()):
            dismiss(self)
        boards, self.normative_boards = self.normative_boards, {}
        for board in boards.values():
            if environment(self.system).has(board):
                board.destroy_for(board.owner)


def _read(value: Term) -> Term:
    """JaCaMo reads an argument's text as a term, so that "leek" comes back as `leek`."""
    try:
        term = parse_term(value) if isinstance(value, str) else value
    except ParseError:
        return value
    return term if is_ground(term) else value


def _literals(arguments: Term) -> tuple[Term, ...]:
    if not isinstance(arguments, tuple):
        raise OperationFailed("a report takes a list of arguments")
    return tuple(map(literal_of, arguments))
