"""An AgentSpeak program, parsed once and shared by any number of agents."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from dtom.bdi.compiler.terms import computes
from dtom.bdi.inspection import file_url
from dtom.bdi.intentions import sourced
from dtom.bdi.loader import Clauses, load_file, load_text
from dtom.bdi.plans import LibraryPlan, PlanLibrary, label_key, named, with_label
from dtom.errors import InputError
from dtom.logic import Literal, Term, is_ground, resolve, show
from dtom.logic.beliefs import Clause
from dtom.logic.terms import TRUE, Plan, Rule


class Program:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses = clauses
        self.beliefs = tuple(clauses.beliefs)
        self.goals = tuple(clauses.goals)
        self.plans = _labelled(clauses.plans)
        functions = frozenset(name for name, _ in clauses.rule_functions)
        self.library = PlanLibrary(
            (LibraryPlan(plan, functions) for plan in self.plans), clauses.rule_functions
        )
        self.initial_beliefs = tuple(_prepared(belief, functions) for belief in self.beliefs)
        self.computes_beliefs = any(
            type(each) is Literal and computes(each, functions) for each in self.initial_beliefs
        )

    @classmethod
    def from_file(
        cls, path: str | PathLike[str], search: Iterable[str | PathLike[str]] = ()
    ) -> Program:
        """`search` names the folders in which to look for included files, after the file's own."""
        return cls(load_file(Path(path), [Path(folder) for folder in search]))

    @classmethod
    def from_text(
        cls, text: str, name: str = "<text>", search: Iterable[str | PathLike[str]] = ()
    ) -> Program:
        return cls(load_text(text, name, [Path(folder) for folder in search]))

    @classmethod
    def combine(cls, programs: Iterable[Program]) -> Program:
        clauses = Clauses()
        for program in programs:
            clauses.extend(program.clauses)
        return cls(clauses)


def _prepared(belief: Literal | Rule, functions: frozenset[str]) -> Literal | Clause:
    if isinstance(belief, Literal) and is_ground(belief):
        return sourced(resolve(belief))
    head, body = belief.args if isinstance(belief, Rule) else (belief, TRUE)
    return Clause(Rule(":-", (sourced(head), body)), functions)


def _labelled(plans: list[Plan]) -> tuple[Plan, ...]:
    """Each plan under a label of its own, which names its source and its file."""
    by_label: dict[Term, Plan] = {}
    urls: dict[str, Literal] = {}
    for number, plan in enumerate(plans, 1):
        plan = named(plan, number)
        label = sourced(plan.args[0])
        if plan.place:
            file = plan.place[0]
            urls[file] = urls.get(file) or Literal("url", (file_url(file),))
            label = label.annotated(urls[file])
        earlier = by_label.setdefault(label_key(label), with_label(plan, label))
        if earlier.args[1:] != plan.args[1:]:
            cause = f"there already is a plan with the label {show(label_key(label))}"
            raise InputError(cause, *(plan.place or ()))
    return tuple(by_label.values())
