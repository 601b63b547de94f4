"""What the steps of a compiled plan call on."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from dtom.bdi import desires, goals
from dtom.bdi.compiler.bodies import compile_body
from dtom.bdi.evaluation import evaluate
from dtom.bdi.inspection import brief
from dtom.bdi.intentions import Call, Suspension, call_of, event_key, sourced
from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, Var, rename, resolve, show
from dtom.logic.substitution import variables
from dtom.logic.terms import TRUE, Body, Expr, Plan, Rule, Step, VarLiteral
from dtom.logic.unify import Trail

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent
    from dtom.bdi.system import Timer

_NO_SOLUTION = object()


def waits(outcome: Any) -> bool:
    """Whether the plan must wait for the action. Raises if the action failed."""
    if type(outcome) is Suspension:
        return True
    if hasattr(outcome, "__next__"):
        outcome = next(outcome, _NO_SOLUTION) is not _NO_SOLUTION
    if not outcome:
        raise ActionError
    return False


def act(agent: Agent, action: Literal) -> Any:
    """An action on the environment."""
    if action.functor == "true" and action == TRUE:
        return True
    outcome = agent.system.environment(agent, action)
    if outcome is False:
        raise ActionError(f"{show(action)} failed", error="action_failed")
    return outcome


def body_literal(value: Term) -> Any:
    """The value of the variable in `!G` or `+B`."""
    if type(value) is Literal:
        return sourced(value)
    if isinstance(value, (Rule, Plan)):
        return value
    if isinstance(value, (Var, VarLiteral)):
        raise ActionError(f"{brief(value)} has no value", error="body_var_without_value")
    error = "body_var_with_op" if type(value) is Body else "body_var_not_literal"
    raise ActionError(f"{show(value)} is not a literal", error=error)


def body_goal(value: Term) -> Literal:
    """The same, where a rule or a plan will not do."""
    if type(goal := body_literal(value)) is not Literal:
        raise ActionError(f"{show(goal)} is not a literal", error="body_var_not_literal")
    return goal


def set_deadline(agent: Agent, goal: Literal, in_new_intention: bool) -> Timer:
    """`!goal[hard_deadline(Ms)]` fails if it is still pursued after that time."""
    deadline = goal.annotation("hard_deadline")
    if not (deadline and deadline.args and isinstance(deadline.args[0], (int, float))):
        raise ActionError("hard_deadline needs a number of milliseconds", "wrong_arguments")
    owner, pattern = None if in_new_intention else agent.current, rename(goal)
    annots = Literal("error", (Literal("deadline_reached"),)), Literal("error_msg", ("",))

    def expire() -> None:
        for intention, position in desires.pursuits(agent, pattern, owner):
            goals.fail(agent, intention, annots, position=position)

    return agent.system.call_at(agent.system.now + deadline.args[0] / 1000, expire)


def test_call(agent: Agent, query: Term, failure: ActionError, is_last: bool) -> Call:
    """A test goal that the beliefs do not answer is left to the `+?` plans, if there are any."""
    query = resolve(query)
    if type(query) is not Literal or not (agent.library[event_key("+?", query)] or agent.scopes):
        raise failure
    return call_of("+?", sourced(query), is_last)


def perform(agent: Agent, trail: Trail, value: Term, is_last: bool) -> Iterator[Call | None]:
    """A step that is a variable: its value is an action, a formula or a whole body."""
    if isinstance(value, (Body, Expr)):
        body = value if isinstance(value, Body) else Body(";", (Step("", (value,)),))
        cells = {id(variable): variable for variable in variables(body)}
        template = rename(body)
        yield from compile_body(template, agent.stream.tracing, is_last)(
            agent, trail, *cells.values()
        )
        return
    body_goal(value)
    assert isinstance(value, Literal)
    if "." in value.functor:
        outcome = agent.actions[value.functor](agent, *evaluate(agent, value.args))
    else:
        outcome = act(agent, value)
    if outcome is not None and waits(outcome):
        yield None
