"""A line typed for an agent: `!goal`, `+belief`, `-belief`, or a query."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from dtom.bdi import Agent
from dtom.bdi.stream import Printed
from dtom.errors import InputError
from dtom.inspect.refutation import aside
from dtom.inspect.text import written
from dtom.logic import Literal, Term, parse_literal, parse_term, rename, resolve
from dtom.logic.substitution import variables

MOST_ANSWERS = 50


def obey(agent: Agent, line: str, has_ended: bool) -> list[str]:
    """Gives the lines of the answer."""
    line = line.strip().removesuffix(".")
    if not line:
        raise InputError("type a query, !goal, +belief or -belief")
    if has_ended and line.startswith(("!", "+", "-")):
        raise InputError("the run has ended, so only queries remain")
    with aside(agent):
        if line.startswith("!"):
            agent.achieve(parse_literal(line.lstrip("!")))
            return ["It has the goal."]
        if line.startswith("-+"):
            belief = parse_literal(line[2:])
            agent.remove_belief(_any_like(belief))
            line = line[1:]
        if line.startswith("+"):
            return ["Added." if agent.add_belief(line[1:]) else "It believes that already."]
        if line.startswith("-"):
            return ["Removed." if agent.remove_belief(line[1:]) else _why_kept(agent, line[1:])]
        with _warnings(agent) as warnings:
            return _answers(agent, rename(parse_term(line.removeprefix("?")))) + warnings


@contextmanager
def _warnings(agent: Agent) -> Iterator[list[str]]:
    """They say why a query is answered with no, as when it names no action."""
    texts: list[str] = []

    def hear(printed: Printed) -> None:
        if printed.is_warning:
            texts.append(printed.text)

    stop = agent.stream.listen(hear, Printed)
    try:
        yield texts
    finally:
        stop()


def _any_like(belief: Literal) -> Literal:
    args = tuple(parse_term("_") for _ in belief.args)
    return Literal(belief.functor, args, belief.annots, belief.negated, belief.namespace)


def _why_kept(agent: Agent, belief: str) -> str:
    if parse_literal(belief).with_annots() in agent.beliefs:
        return "It has that from another source. Name it, as in -wet[source(_)]."
    return "It does not believe that."


def _answers(agent: Agent, query: Term) -> list[str]:
    named = list({id(it): it for it in variables(query) if it.name != "_"}.values())
    lines = [
        ", ".join(f"{it.name} = {written(resolve(it))}" for it in named) or "Yes."
        for _ in islice(agent.solve(query), MOST_ANSWERS + 1 if named else 1)
    ]
    if len(lines) > MOST_ANSWERS:
        lines[-1] = f"… and more; these are the first {MOST_ANSWERS}."
    return lines or ["No."]
