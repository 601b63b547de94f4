"""Answers the formulas that a specification or a normative program has."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from dtom.bdi import Agent, revision
from dtom.bdi.plans import PlanLibrary
from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, Var, rename, resolve, show
from dtom.logic.beliefs import Clause
from dtom.logic.substitution import substitute, variables

if TYPE_CHECKING:
    from dtom.bdi import System

Bindings = dict[str, Term]


def filled(term: Term, bindings: Mapping[str, Term]) -> Any:
    """With values for the variables that have these names, and its arithmetic done."""
    return resolve(substitute(term, lambda variable: bindings.get(variable.name, variable)))


class Facts:
    """A moment's state, held as the beliefs of an agent that never runs."""

    def __init__(
        self, system: System, name: str, facts: Iterable[Literal], clauses: Iterable[Clause] = ()
    ) -> None:
        self._agent = agent = Agent(name, system, PlanLibrary())
        for clause in clauses:
            revision.add_clause(agent, clause, last=True)
        for each in facts:
            revision.store(agent, each, last=True)

    def solutions(self, formula: Term) -> list[Bindings]:
        """For each, the values of the variables that it binds."""
        written = {it.name: it for it in variables(formula) if it.name != "_"}
        query, *unknowns = rename((formula, *written.values()))
        found = []
        try:
            for _ in self._agent.solve(query):
                values = zip(written, map(resolve, unknowns), strict=True)
                found.append({name: it for name, it in values if type(it) is not Var})
        except ActionError as error:
            self._agent.warn(f"cannot test {show(formula)}: {error}")
        return found

    def hold(self, formula: Term) -> bool:
        return self._agent.holds(rename(formula), [])
