"""A shortcut gives what its action gives."""

import random

import pytest

from dtom.bdi.registry import standard
from dtom.logic import parse_term, rename, resolve, show
from dtom.logic.terms import fresh
from dtom.logic.unify import undo
from tests.support.engine import World, printed

TERMS = rename(
    parse_term(
        """[0, 1, 3, -1, 2.5, a, f(1), b[k], X, "", "ab", "a.", "$1", [], [a], [3,1,2,1],
        [b,a,"s",2], [f(2),f(1),a[k]], [a|T], [[2],[1]], [f(Y),a], f(Z)]"""
    )
)


@pytest.mark.parametrize(("name", "arity"), [key for key in standard.shortcuts if key[1] < 5])
def test_a_shortcut_agrees_with_its_action(name, arity):
    agent, rng = World(me="").agents["me"], random.Random(0)
    shortcut, taken = standard.shortcuts[name, arity], 0
    for _ in range(1500 if arity == 4 else 300):
        args = rng.choices(TERMS, k=arity - 1)
        if (values := shortcut.values(*[agent][: shortcut.takes_agent], *args)) is not None:
            args.insert(shortcut.position, output := fresh())
            outcome, found = shortcut.action(agent, *args), []
            for _ in [None][:outcome] if isinstance(outcome, bool) else outcome:
                found.append(resolve(output))
                undo(agent.trail, 0)
            assert show(tuple(values)) == show(tuple(found)), args
            taken += 1
    assert taken


def test_a_shortcut_sees_through_variables_that_were_bound_later():
    body = """L = [X, Y|T]; X = 2; Y = 0 + Z; Z = 1; T = [a]; .sort(L, A); .nth(1, L, B);
        .reverse(L, C); .delete(a, L, D); .concat("", f(X), Y, E); .print(A, B, C, D, E)"""
    assert printed(body) == "[1,2,a]1[a,1,2][2,1]f(2)1"
