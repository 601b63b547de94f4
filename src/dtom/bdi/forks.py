"""`a |&| b` and `a ||| b`: each branch runs as an intention of its own while the plan waits."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dtom.bdi import goals
from dtom.bdi.intentions import Intention, Steps, call_of, new_frame, new_intention
from dtom.logic import Literal, Term, rename
from dtom.logic.unify import undo, unify

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

_BRANCH = call_of("", Literal("branch"))


def fork(
    agent: Agent,
    needs_all: bool,
    branches: tuple[Callable[..., Steps], ...],
    values: tuple[Term, ...],
) -> None:
    """Each branch has its own copy of the plan's variables, which is merged back at its end."""
    waiting = agent.suspend("fork")
    parent = waiting.intention
    running: list[Intention] = []
    dropped: list[Intention] = []

    def drop_branches() -> None:
        while running:
            running[-1].on_end = None  # or the parent would go with it
            goals.drop(agent, running.pop())

    def on_end(child: Intention, results: tuple[Term, ...], error: tuple[Term, ...] | None) -> None:
        running.remove(child)
        if error is None:
            _merge(parent, values, results)
        elif error is goals.DROPPED:
            dropped.append(child)
        if running and (error is goals.DROPPED or needs_all == (error is None)):
            return
        drop_branches()
        if error is goals.DROPPED or (error is None and needs_all and dropped):
            goals.drop(agent, parent)  # the join can never be passed
        elif error is None:
            waiting.resume()
        else:
            waiting.fail("", annots=error)

    waiting.on_cancel = drop_branches
    for branch in branches:
        child, copies = new_intention(agent, []), rename(values)
        steps = branch(agent, child.trail, *copies)
        child.stack.append(new_frame(_BRANCH, None, steps, 0, 0))
        child.parent, child.on_end = parent, partial(on_end, child, copies)
        if parent.atomic:
            goals.set_atomic(agent, child, child.stack[0], 1)
        running.append(child)
        agent.schedule(child)


def _merge(parent: Intention, values: tuple[Term, ...], results: tuple[Term, ...]) -> None:
    for value, result in zip(values, rename(results), strict=True):
        mark = len(parent.trail)
        if not unify(value, result, parent.trail):  # an earlier branch chose otherwise
            undo(parent.trail, mark)
