"""Reading and changing the plan library."""

from __future__ import annotations

from collections.abc import Iterator

from dtom.bdi import know_how
from dtom.bdi.actions.arguments import wrong
from dtom.bdi.agent import Agent
from dtom.bdi.inspection import caller_position, place_annotations
from dtom.bdi.registry import standard
from dtom.logic import Literal, Term, Var, rename, text_of
from dtom.logic.printer import show_clause
from dtom.logic.terms import SELF, Body, Plan


@standard.action(".add_plan")
def add_plan(agent: Agent, plans: Term, source: Term = SELF, position: Term = "end") -> None:
    """`.add_plan({+!g <- a}, Source, begin)`: a plan, its text or a list; last by default."""
    know_how.add_plans(agent, plans, source, first=text_of(position) == "begin")


@standard.action(".remove_plan")
def remove_plan(agent: Agent, labels: Term, source: Term = SELF) -> None:
    """`.remove_plan(Label, Source)`: takes a source from plans. One goes with its last source."""
    know_how.remove_plans(agent, labels, source)


@standard.action(".relevant_plans")
def relevant_plans(agent: Agent, trigger: Term, plans: Term, labels: Term | None = None) -> bool:
    """`.relevant_plans({+!go(_)}, Plans, Labels)`: the plans whose trigger unifies."""
    found = know_how.relevant_plans(agent, trigger)
    return agent.unify(found, plans) and (
        labels is None or agent.unify(tuple(plan.args[0] for plan in found), labels)
    )


@standard.action(".relevant_plan")
def relevant_plan(agent: Agent, trigger: Term, plan: Term) -> Iterator[None] | bool:
    """`.relevant_plan({+!go(_)}, Plan)`: each plan whose trigger unifies, by backtracking."""
    if type(trigger) is Var and type(plan) is Plan:
        return agent.unify(trigger, plan.args[1])
    return (None for each in know_how.relevant_plans(agent, trigger) if agent.unify(plan, each))


@standard.action(".plan_label")
def plan_label(agent: Agent, plan: Term, label: Term) -> Iterator[None] | bool:
    """`.plan_label(Plan, Label)`: the plan with a label, or the label of a plan."""
    if type(plan) is Plan and type(label) is Var:
        return agent.unify(label, plan.args[0])
    if type(plan) is Var and isinstance(label, Literal | str):
        found = agent.library.labelled(Literal(label) if isinstance(label, str) else label)
        return found is not None and agent.unify(plan, rename(found.plan))
    copies = (rename(each.plan) for each in agent.library.plans)
    return (None for each in copies if agent.unify((label, plan), (each.args[0], each)))


@standard.action(".list_plans")
def list_plans(agent: Agent, trigger: Term | None = None) -> None:
    """Prints every plan, or those for a trigger."""
    every_plan = tuple(each.plan for each in agent.library.plans)
    for plan in every_plan if trigger is None else know_how.relevant_plans(agent, trigger):
        agent.print(show_clause(plan))


@standard.action(".get_src_info")
def get_src_info(agent: Agent, term: Term, result: Term) -> bool:
    """The literal with `code_src` and `code_line`: those of a step in braces, or of this call."""
    position = caller_position()
    step = position.step if position else None
    if type(term) is Body and term.args:
        step = term.args[0]
        term = step.args[0]
    if type(term) is not Literal:
        raise wrong(term, "a literal")
    return agent.unify(result, term.annotated(*place_annotations(step)))
