"""Adding plans to a running agent, and removing them. A plan stays while it has a source."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from dtom.bdi.plans import LibraryPlan, named, shape_of, with_label
from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, is_ground, rename, show
from dtom.logic.beliefs import has_source
from dtom.logic.substitution import variables
from dtom.logic.terms import Form, ObjectTerm, Plan, Trigger

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


def add_plan(agent: Agent, plan: Plan, source: Term, first: bool = False) -> None:
    if type(plan.args[1]) is not Trigger:
        raise ActionError(f"{show(plan)} has no trigger", error="wrong_arguments")
    origin, shape = Literal("source", (source,)), shape_of(plan)
    if twin := agent.own_library().with_shape(shape):
        _relabel(agent, twin, twin.label.annotated(origin))
        return
    label = plan.args[0]
    if type(label) is Literal and label.functor.startswith("p__"):  # another library's numbering
        plan = with_label(plan, Literal("undefined", (), label.annots))
    plan = named(rename(plan), agent.next_plan_number())
    if agent.library.labelled(label := plan.args[0]):
        raise ActionError(f"there already is a plan with the label {show(label.with_annots())}")
    former = agent.library.take_removed(shape)
    if former and _is_same_text(former.plan, plan):
        added = former.relabelled(label.annotated(origin))
    else:
        added = LibraryPlan(with_label(plan, label.annotated(origin)), agent.library.function_names)
    agent.library.add(added, first)
    agent.review_watchers()


def _is_same_text(old: Plan, new: Plan) -> bool:
    """For plans of one shape: whether their variables' names and their places agree too."""
    old_names, new_names = ([each.name for each in variables(plan)] for plan in (old, new))
    is_plain = is_ground((old.args[0], new.args[0])) and not _holds_objects(new)
    return is_plain and old.place == new.place and old_names == new_names


def _holds_objects(plan: Plan) -> bool:
    """Two sets may be equal now, and differ later."""
    pending: list[Any] = [plan]
    while pending:
        if type(term := pending.pop()) is Literal:
            pending += term.args + term.annots
        elif type(term) is tuple:
            pending += term
        elif isinstance(term, Form):
            pending += term.args
        elif isinstance(term, ObjectTerm):
            return True
    return False


def remove_plan(agent: Agent, plan_or_label: Plan | Literal, source: Term) -> None:
    if isinstance(plan_or_label, Plan):
        label = plan_or_label.args[0]
        found = type(label) is Literal and agent.library.labelled(label)
        found = found or agent.library.with_shape(shape_of(plan_or_label))
    else:
        found = agent.library.labelled(plan_or_label)
    if not found:
        return
    origin = Literal("source", (source,))
    label = found.label.with_annots(tuple(each for each in found.label.annots if each != origin))
    if has_source(label):
        _relabel(agent, found, label)
    else:
        agent.own_library().remove(found)
        agent.review_watchers()


def _relabel(agent: Agent, old: LibraryPlan, label: Literal) -> None:
    if label != old.label:
        agent.own_library().replace(old, old.relabelled(label))
