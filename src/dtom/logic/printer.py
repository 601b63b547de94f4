"""Terms as text, in Jason's compact style. The parser reads back whatever is printed here."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from dtom.logic.terms import (
    CALL,
    DEFAULT_NAMESPACE,
    EMPTY_BODY,
    TRUE,
    UNDEFINED,
    Body,
    Expr,
    Fragment,
    Literal,
    MoreAnnots,
    OpenList,
    Plan,
    Rule,
    Step,
    Term,
    Trigger,
    Var,
    VarLiteral,
)
from dtom.logic.tokens import RESERVED, quote

_PLAIN_NAME = re.compile(r"\.?[^\W\d_]\w*(?:\.\w+)*")
_NEED_QUOTES = RESERVED | {"this_ns"}
_TIGHT_OPERATORS = frozenset(("+", "-", "*", "/", "**"))


def show(term: Term) -> str:
    """The term as AgentSpeak, with no character that XML cannot carry."""
    return _PRINTERS.get(type(term), str)(term)


def text_of(term: Term) -> str:
    """A string's own text; any other term as it is shown."""
    if isinstance(term, str):
        return term
    if isinstance(term, Fragment) and not term.braced:
        return _steps(term) if type(term) is Body else _trigger(term)
    return _PRINTERS.get(type(term), str)(term)


def show_clause(clause: Term) -> str:
    """A belief, rule or plan as it stands in a program: no braces, and a full stop."""
    if type(clause) is Plan:
        return _plan(clause, ".")
    return f"{_rule(clause) if type(clause) is Rule else show(clause)}."


def _joined(terms: Iterable[Term]) -> str:
    return ",".join([_literal(term) if type(term) is Literal else show(term) for term in terms])


@lru_cache(maxsize=4096)
def _name(name: str) -> str:
    is_plain = _PLAIN_NAME.fullmatch(name) and not name[0].isupper() and name not in _NEED_QUOTES
    return name if is_plain else quote(name, "'")


def _float(number: float) -> str:
    if not math.isfinite(number):
        return "NaN" if math.isnan(number) else "Infinity" if number > 0 else "-Infinity"
    if number.is_integer() and abs(number) < 2**63:
        return str(int(number))
    if 1e-3 <= abs(number) < 1e7:
        return repr(number)
    digits = repr(abs(number)).partition("e")[0].replace(".", "").strip("0")
    mantissa, _, exponent = f"{number:.{max(len(digits) - 1, 1)}e}".partition("e")
    return f"{mantissa[: mantissa.index('.') - 1]}{digits[0]}.{digits[1:] or 0}E{int(exponent)}"


def _annotations(annots: tuple[Term, ...]) -> str:
    if not annots:
        return ""
    last = annots[-1]
    if type(last) is MoreAnnots:
        return f"[{_joined(annots[:-1])}|{show(last.args[0])}]"
    return f"[{_joined(annots)}]"


def _literal(literal: Literal) -> str:
    text = _name(literal.functor)
    if literal.args:
        text = f"{text}({_joined(literal.args)})"
    if literal.annots:
        text += _annotations(literal.annots)
    if literal.negated:
        text = "~" + text
    if literal.namespace != DEFAULT_NAMESPACE:
        text = f"{_name(literal.namespace)}::{text}"
    return text


def _variable(variable: Var) -> str:
    if variable.ref is not None:
        return show(variable.ref)
    return f"_{variable.serial}{variable.name.lstrip('_')}" if variable.serial else variable.name


def _var_literal(literal: VarLiteral) -> str:
    namespace, core, annots = literal.args
    prefix = f"{show(namespace)}::"
    if prefix == f"{DEFAULT_NAMESPACE}::":
        prefix = ""
    return f"{prefix}{literal.op}{show(core)}{_annotations(annots)}"


def _operand(term: Term) -> str:
    return f"({show(term)})" if type(term) is Expr and term.op == "not" else show(term)


def _expression(expression: Expr) -> str:
    op = expression.op
    if op == CALL:
        return show(expression.args[0])
    if len(expression.args) == 2:
        left, right = map(show if op in ("&", "|") else _operand, expression.args)
        return f"({left}{op}{right})" if op in _TIGHT_OPERATORS else f"({left} {op} {right})"
    operand = expression.args[0]
    if op == "not":
        return f"not ({show(operand)})"
    return (
        f"({op}({show(operand)}))"
        if isinstance(operand, (int, float))
        else f"({op}{_operand(operand)})"
    )


def _braced(text: str) -> str:
    return f"{{ {text} }}" if text else "{ }"


def _steps(body: Term) -> str:
    return "; ".join(map(_step, body.args)) if type(body) is Body else show(body)


def _step(step: Step) -> str:
    if step.op in ("|&|", "|||"):
        return f" {step.op} ".join(map(_branch, step.args))
    if step.op not in ("if", "for", "while"):
        return step.op + show(step.args[0])
    condition, body, *otherwise = step.args
    test = _operand(condition) if type(condition) is Expr else f"({show(condition)})"
    text = f"{step.op} {test} {_braced(_steps(body))}"
    return f"{text} else {_braced(_steps(otherwise[0]))}" if otherwise else text


def _branch(body: Body) -> str:
    is_simple = len(body.args) == 1 and len(body.args[0].args) == 1
    return _steps(body) if is_simple else f"({_steps(body)})"


def _trigger(trigger: Term) -> str:
    return trigger.op + show(trigger.args[0]) if type(trigger) is Trigger else show(trigger)


def _rule(rule: Rule) -> str:
    return f"{show(rule.args[0])} :- {show(rule.args[1])}"


def _plan(plan: Plan, stop: str = "") -> str:
    label, trigger, context, goal_condition, body, subplans = plan.args
    text = _trigger(trigger) if label == UNDEFINED else f"@{show(label)} {_trigger(trigger)}"
    # With no other part, a plan in braces would read as a trigger.
    if context != TRUE or (not stop and label == UNDEFINED and body == EMPTY_BODY):
        text += f" : {show(context)}"
    if goal_condition != UNDEFINED:
        text += f" <: {show(goal_condition)}"
    if body != EMPTY_BODY:
        text += f" <- {_steps(body)}"
    if subplans:
        return f"{text}. {_braced(' '.join(map(show_clause, subplans)))}"
    return text + stop


_PRINTERS: dict[type, Callable[[Any], str]] = {
    float: _float,
    str: lambda text: quote(text, '"'),
    tuple: lambda items: f"[{_joined(items)}]",
    Literal: _literal,
    Var: _variable,
    VarLiteral: _var_literal,
    Expr: _expression,
    OpenList: lambda items: f"[{_joined(items.args[:-1])}|{show(items.args[-1])}]",
    MoreAnnots: lambda more: f"|{show(more.args[0])}",
    Step: _step,
    Body: lambda body: _braced(_steps(body)),
    Trigger: lambda trigger: _braced(_trigger(trigger)),
    Rule: lambda rule: _braced(_rule(rule)),
    Plan: lambda plan: _braced(_plan(plan)),
}
