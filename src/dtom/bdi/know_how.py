"""Plans and triggers as actions and messages name them: terms, strings, or lists of either."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dtom.bdi.library_changes import add_plan, remove_plan
from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, parse_literal, rename, show
from dtom.logic.beliefs import has_source
from dtom.logic.parser import parse_plan, parse_trigger
from dtom.logic.table import index_key
from dtom.logic.terms import EMPTY_BODY, TRUE, UNDEFINED, Body, Plan, Trigger, fresh
from dtom.logic.unify import unifiable

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


def trigger_in(term: Term) -> Trigger | None:
    """`{ +b }` reads as a body, but here it means the trigger."""
    if type(term) is str:
        return rename(parse_trigger(term))
    if type(term) is Body and len(term.args) == 1 and term.args[0].op in ("+", "-"):
        return Trigger(term.args[0].op, term.args[0].args)
    return term if type(term) is Trigger else None


def as_trigger(term: Term) -> Trigger:
    trigger = trigger_in(term)
    if trigger is None:
        raise ActionError(f"{show(term)} is not a trigger, such as {{+!goal}}", "wrong_arguments")
    return trigger


def add_plans(agent: Agent, plans: Term, source: Term, first: bool = False) -> None:
    for plan in plans if type(plans) is tuple else (plans,):
        if type(plan) is str:
            plan = parse_plan(plan)
        elif type(plan) is not Plan:
            plan = Plan("<-", (UNDEFINED, as_trigger(plan), TRUE, UNDEFINED, EMPTY_BODY, ()))
        add_plan(agent, plan, source, first)


def remove_plans(agent: Agent, labels: Term, source: Term) -> None:
    for label in labels if type(labels) is tuple else (labels,):
        if type(label) is str:
            label = parse_literal(label.removeprefix("@"))
        if not isinstance(label, (Literal, Plan)):
            raise ActionError(f"{show(label)} is not the label of a plan", "wrong_arguments")
        remove_plan(agent, label, source)


def relevant_plans(agent: Agent, wanted: Term) -> tuple[Plan, ...]:
    """Copies of the plans for a trigger. One with no source stands for any source."""
    trigger = as_trigger(wanted)
    event = trigger.args[0]
    if type(event) is Literal and not has_source(event):
        trigger = trigger.rebuilt((event.annotated(Literal("source", (fresh(),))),))
    return tuple(
        rename(each.plan)
        for each in agent.library.plans
        if _may_unify(each.trigger, trigger) and unifiable(rename(each.trigger), trigger)
    )


def _may_unify(left: Trigger, right: Trigger) -> bool:
    """Spares a copy of most that do not."""
    if left.op != right.op:
        return False
    mine, theirs = left.args[0], right.args[0]
    if type(mine) is not Literal or type(theirs) is not Literal:
        return True
    if mine.functor != theirs.functor or len(mine.args) != len(theirs.args):
        return False
    keys = (index_key(mine.args[0]), index_key(theirs.args[0])) if mine.args else (None, None)
    return keys[0] == keys[1] or None in keys
