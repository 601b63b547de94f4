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


FACTS = """p(1, a). p(2, f(b))[source(bob)]. p(2, f(a))[k]. p(3, [1, 2])[source(self), source(bob)].
    p(a[x], 1). p(a, 2). -p(X, Y)[source(S)] <- .print(gone, X, Y, S)."""
PATTERNS = ["p(1, a)", "p(2, X)", "p(2, f(X))[source(bob)]", "p(a, _)", "p(X, [_|Y])", "p(X, X)"]


@pytest.mark.parametrize("rules", ["", " p(X, 9) :- X = 0. p(_, f(c))."])
@pytest.mark.parametrize("change", ["-{}", ".abolish({})"])
@pytest.mark.parametrize("pattern", [*PATTERNS, "p(_, _)[k]", "p(_, _)[source(X)]", "p(9, X)"])
def test_a_written_pattern_removes_what_the_same_in_a_variable_does(rules, change, pattern):
    report = """if (.ground(X)) { .print(X) }; .wait(1);
        .findall([A, B], p(A, B)[source(self)], Mine); .print(Mine, .count(p(_, _)))"""
    written = printed(f"{change.format(pattern)}; {report}", FACTS + rules)
    assert written == printed(f"P = {pattern}; {change.format('P')}; {report}", FACTS + rules)


def test_a_long_list_has_the_members_that_unify():
    body = """L = [s(1, 2), s(1, 3), t(1, 2), s(1, Y), Z, s(1.0, 2)[k], s(f(1), 2), 4, s(1, 2, 3)];
        P = s(1, 2); Q = s(f(_), 2); .print(.count(.member(P, L)), .count(.member(Q, L)))"""
    assert printed(body) == "42"


def test_an_action_that_replaces_a_standard_one_is_called():
    world = World(
        me="!go. p. +!go <- .abolish(p); .my_name(N); for (.range(X, 1, 9)) { .print(N, X) }."
    )
    world.actions[".abolish"] = lambda agent, pattern: agent.print("kept")
    world.actions[".my_name"] = lambda agent, name: agent.unify(name, "you")
    world.actions[".range"] = lambda agent, value, *_: agent.unify(value, 0)
    assert world.run().lines == ["kept", "you0"]
    assert "p" in world.agents["me"].beliefs


@pytest.mark.parametrize("other", ["", ",2", ",~b", ",n::a", ",b(1)", ",b[x]"])
def test_atoms_sort_among_themselves_as_they_do_among_other_terms(other):
    alone = printed(f".sort([c,'B',a,b{other}], L); .print(L)")
    among = printed(f".sort([c,\"text\",'B',a,b{other}], L); .print(L)")
    assert alone == among.replace('"text",', "")


def test_a_term_sorts_before_one_that_goes_on_from_it():
    terms = (
        "[[],[[]],[[],0],[[0]],f,f[k],f(0),f(0)[k],f(0,0),f([0],9),f([0,0]),f(g),f(g,0),f(g(0))]"
    )
    assert printed(f".reverse({terms}, L); .sort(L, Sorted); .print(Sorted)") == terms
