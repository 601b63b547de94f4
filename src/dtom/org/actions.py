"""The internal action that org-obedient.asl needs."""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING

from dtom.logic import Literal, Term

if TYPE_CHECKING:
    from dtom.bdi import Agent, System

_FEW_INTENTIONS = 32


class _Undertakings:
    """The numbers of the intentions that an agent's obligations started, by their aims."""

    def __init__(self) -> None:
        self.numbers: dict[Term, int] = {}
        self.newest = 0

    def catch_up(self, agent: Agent) -> None:
        news = takewhile(lambda it: it.id > self.newest, reversed(agent.intentions.values()))
        for intention in reversed(list(news)):
            self.newest = intention.id
            if intention.stack and intention.stack[0].key[:3] == ("+", "obligation", 4):
                self.numbers[intention.stack[0].goal.args[2]] = intention.id


def may_pursue(agent: Agent, aim: Term, goal: Literal) -> bool:
    """Saves an agent with many duties from searching all its intentions as each duty ends."""
    undertakings = agent.faculties.of(_Undertakings)
    if len(agent.intentions) <= _FEW_INTENTIONS:
        undertakings.numbers.pop(aim, None)
        return True
    undertakings.catch_up(agent)
    intention = agent.intentions.get(undertakings.numbers.pop(aim, 0))
    return bool(intention and any(it.key[:2] == ("+!", goal.functor) for it in intention.frames()))


def install(system: System) -> None:
    system.actions.action("moise.may_pursue")(may_pursue)
