"""The goal patterns of `{ begin dg(goal) } ... { end }` and its kin.

They are those of Hübner, Bordini and Wooldridge, "Programming Declarative Goals Using Plan
Patterns" (DALT 2006), under the names that Jason gives them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from dtom.logic import Literal, Term, rename, text_of
from dtom.logic.parser import parse_plan
from dtom.logic.terms import Body, Expr, Plan, Step
from dtom.logic.unify import unifiable

if TYPE_CHECKING:
    from dtom.bdi.loader import Clauses

PATTERNS = {  # and the numbers of arguments that each takes
    "dg": (1,),
    "bdg": (1,),
    "ebdg": (1,),
    "bc": (1, 2),
    "smc": (2,),
    "rc": (2,),
    "omc": (3,),
    "mg": (1, 2),
    "sga": (3,),
}
_BUILT_ON = {"bdg": "dg", "bc": "bdg", "smc": "bc", "rc": "bc", "omc": "bc", "mg": "bc"}
_PLANS_BEFORE = {"dg": ("+!{0} : {0}.",), "ebdg": ("+!{0} : {0}.",)}
_PLANS_AFTER = {
    "dg": ("+{0} <- .succeed_goal({0}).",),
    "bdg": ("-!{0} <- !{0}.",),
    "ebdg": (
        "-!{0} <- !{0}.",
        "+{0} <- .abolish(p__f(_,{0})); .succeed_goal({0}).",
        "-{0} <- .abolish(p__f(_,{0})).",
    ),
    "bc": ("+!{0} <- !{0}.",),
    "smc": ("+{1} <- .fail_goal({0}).",),
    "rc": ("-{1} <- .succeed_goal({0}).",),
    "omc": ("+{1} <- .fail_goal({0}).", "-{2} <- .succeed_goal({0})."),
    "mg": ("-{0} <- !{0}.",),
    "sga": (
        "{0} : not f__l(_) & ({1}) <- !f__g({2}).",
        "{0} : f__l(_) & ({1}) <- +f__l({2}).",
        "+!f__g({2}) <- +f__l({2}); !{2}; -f__l({2}).",
        "-!f__g({2}) <- -f__l({2}).",
        "-f__l({2}) : f__l({2}) <- !f__g({2}).",
    ),
}


def apply_pattern(pattern: Literal, clauses: Clauses) -> None:
    name, goal = pattern.functor, pattern.args[0]
    if name in ("bc", "mg") and type(base := pattern.args[-1]) is Literal and len(pattern.args) > 1:
        if len(base.args) in PATTERNS.get(base.functor, ()):
            apply_pattern(base, clauses)
    elif name in _BUILT_ON:
        apply_pattern(Literal(_BUILT_ON[name], (goal,)), clauses)
    elif name != "sga":
        clauses.plans = [
            _checked(plan, number if name == "ebdg" else None) if _is_for(plan, goal) else plan
            for number, plan in enumerate(clauses.plans, 1)
        ]
    if name == "mg" and type(goal) is Literal:
        clauses.beliefs.append(goal)
    texts = [text_of(arg) for arg in pattern.args]
    before = [parse_plan(each.format(*texts)) for each in _PLANS_BEFORE.get(name, ())]
    after = [parse_plan(each.format(*texts)) for each in _PLANS_AFTER[name]]
    clauses.plans = [*before, *clauses.plans, *after]


def _is_for(plan: Plan, goal: Term) -> bool:
    trigger = plan.args[1]
    return trigger.op == "+!" and unifiable(rename(trigger.args[0]), rename(goal))


def _checked(plan: Plan, once_as: int | None) -> Plan:
    """The plan, ending in a test of its goal; with a number, it is also tried only once."""
    label, trigger, context, goal_condition, body, subplans = plan.args
    steps = (*body.args, Step("?", trigger.args, plan.place))
    if once_as is not None:
        tried = Literal("p__f", (once_as, *trigger.args))
        context = Expr("&", (Expr("not", (tried,)), context))
        steps = (Step("+", (tried,), plan.place), *steps)
    return plan.rebuilt((label, trigger, context, goal_condition, Body(";", steps), subplans))
