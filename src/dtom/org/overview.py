"""The state of a system's organisations, as data that JSON can hold."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from dtom.bdi.artifacts import environment
from dtom.logic import show, text_of
from dtom.org.boards import GroupBoard, NormativeBoard, SchemeBoard
from dtom.org.boards.board import Board
from dtom.org.duties import Duty
from dtom.org.group import Group
from dtom.org.scheme import Scheme
from dtom.org.specification import UNLIMITED, Limits
from dtom.org.stuck import Reason, why_unfinished, why_unformed

if TYPE_CHECKING:
    from dtom.bdi import System


def _boards(system: System) -> Iterator[tuple[str, list[Board]]]:
    for path, workspace in environment(system).workspaces.items():
        if boards := [it for it in workspace.artifacts.values() if isinstance(it, Board)]:
            yield path, boards


def _schemes(boards: list[Board]) -> Iterator[tuple[Scheme, list[Reason]]]:
    groups = [it.group for it in boards if isinstance(it, GroupBoard)]
    for board in boards:
        if isinstance(board, SchemeBoard):
            keepers: list[SchemeBoard | NormativeBoard] = [board, *board.normative_boards.values()]
            missed = (duty for keeper in keepers for duty in keeper.duties.missed.values())
            yield board.scheme, why_unfinished(board.scheme, groups, missed)


def stuck_schemes(system: System, is_idle: bool) -> Iterator[str]:
    """A sentence for each reason. Unless the agents are idle, a duty in hand is no reason."""
    for _, boards in _boards(system):
        for scheme, reasons in _schemes(boards):
            for reason in reasons:
                if is_idle or not reason.may_pass:
                    yield f"the scheme {scheme.name} is stuck: {reason.text}"


def organisations(system: System) -> list[dict[str, Any]]:
    """One for each workspace that has boards."""
    return [
        {
            "workspace": path,
            "groups": [_group(it.group) for it in boards if isinstance(it, GroupBoard)],
            "schemes": [_scheme(scheme, reasons) for scheme, reasons in _schemes(boards)],
            "duties": [
                _duty(board.name, duty)
                for board in boards
                if isinstance(board, SchemeBoard | NormativeBoard)
                for duty in (*board.duties.missed.values(), *board.duties.active)
            ],
        }
        for path, boards in _boards(system)
    ]


def _limits(limits: Limits) -> dict[str, int | None]:
    return {"min": limits.min, "max": None if limits.max == UNLIMITED else limits.max}


def _group(group: Group) -> dict[str, Any]:
    return {
        "name": group.name,
        "type": group.spec.name,
        "parent": group.parent.name if group.parent else None,
        "roles": [
            {"name": role, **_limits(limits), "players": list(group.players.get(role, ()))}
            for role, limits in group.spec.roles.items()
        ],
        "schemes": list(group.schemes),
        "well_formed": group.is_well_formed,
        "why_not": list(why_unformed(group)),
    }


def _scheme(scheme: Scheme, reasons: list[Reason]) -> dict[str, Any]:
    arguments: dict[str, dict[str, str]] = {}
    for (goal, name), value in scheme.arguments.items():
        arguments.setdefault(goal, {})[name] = show(value)
    return {
        "name": scheme.name,
        "type": scheme.spec.name,
        "groups": list(scheme.groups),
        "missions": [
            {
                "name": name,
                **_limits(it.limits),
                "goals": it.goals[:],
                "agents": [*scheme.players[name]],
            }
            for name, it in scheme.spec.missions.items()
        ],
        "root": scheme.spec.root,
        "goals": {
            name: {
                "state": scheme.state(name),
                "description": goal.spec.description,
                "operator": goal.spec.operator or None,
                "subgoals": goal.spec.subgoals[:],
                "after": goal.spec.preconditions[:],
                "committed": list(dict.fromkeys(goal.committed)),
                "achieved_by": list(goal.done_by),
                "arguments": arguments.get(name, {}),
            }
            for name, goal in scheme.goals.items()
        },
        "well_formed": scheme.is_well_formed,
        "finished": scheme.is_finished,
        "stuck": [reason.text for reason in reasons if not reason.may_pass],
        "waiting": [reason.text for reason in reasons if reason.may_pass],
    }


def _duty(board: str, duty: Duty) -> dict[str, Any]:
    has_deadline = duty.seconds is not None and duty.seconds < math.inf
    return {
        "board": board,
        "kind": duty.kind,
        "agent": text_of(duty.agent),
        "aim": show(duty.aim),
        "norm": duty.norm,
        "state": duty.state,
        "created": duty.created,
        "deadline": duty.deadline if has_deadline else None,
    }
