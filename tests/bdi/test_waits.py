import pytest

from dtom.bdi import waits
from tests.support.engine import World, printed


@pytest.mark.parametrize("others", [0, 9])
@pytest.mark.parametrize(
    ("awaited", "cause"),
    [
        ("p(1, X)", "+p(2, b); +p(1, a)"),
        ("p(N, X) & N = 1", "+p(2, b); +p(1, a)"),
        ("p(math.abs(-1), X)", "+p(2, b); +p(1, a)"),
        ("not old(1) & X = a", "-old(1)"),
        ("not old(_) & X = a", "-+old(2)"),
        ("through(1, X)", "+p(1, a)"),
        ("either(1, X)", "+p(2, a)"),
        ("late(1, X)", "+{ late(N, X) :- p(N, X) }; +p(1, a)"),
        ("late(1, X)", "+late(_, a)"),
        (".count(p(1, _), 2) & X = a", "+p(1, b); +p(1, c)"),
        (".count(p(1, _)) > 1 & X = a", "+p(1, b); +p(1, c)"),
        ("p(1, X)[source(bob)]", "+p(1, a); +p(1, a)[source(bob)]"),
        (".intend(slow(X))", "!slow(a)"),
        ("{ +p(1, X) }", "+p(2, b); +p(1, a)"),
        ("{ -old(1) }", "-old(1)"),
        ("{ +!go(1, X) }", "!go(2, b); !go(1, a)"),
        ("{ +!go(1, X) }", "!go(_, a)"),
        ("{ +p(1, X) }", ".signal({ +p(1, a) })"),
    ],
)
def test_a_wait_ends_whatever_else_waits_for_the_like(awaited, cause, others):
    rest = f"""old(1). through(N, X) :- inner(N, X). inner(N, X) :- p(N, X).
        either(N, X) :- inner(N, X) | inner(2, X).
        +!go(_, _). +!slow(_) <- .wait(5).
        +!other(I) <- .wait(p(I, z) | old(I) | late(I, z)). +!watch(I) <- .wait({{ +!go(I, z) }}).
        +!wait <- .wait({awaited}); X = a; .print(woke)."""
    crowd = f"for (.range(I, 10, 9 + {others})) {{ !!other(I); !!watch(I) }}"
    body = f"{crowd}; !!wait; .wait(1); .print(before); {cause}; .wait(1); .print(after)"
    assert printed(body, rest) == "before woke after"


@pytest.mark.parametrize("awaited", ["go(job, I)", "due(I)"])
def test_a_change_is_shown_to_few_of_the_waits_that_it_cannot_end(monkeypatch, awaited):
    tests, test = [], waits.Wait.test
    monkeypatch.setattr(waits.Wait, "test", lambda *args: tests.append(1) or test(*args))
    world = World(
        me=f"""!main. +!job(I) <- .wait({awaited}). due(I) :- go(job, I).
        +!main <- for (.range(I, 1, 200)) {{ !!job(I) }}; .wait(1);
            for (.range(I, 200, 1, -1)) {{ +go(job, I) }}."""
    ).run()
    agent = world.agents["me"]
    assert not agent.intentions and agent.waits is None
    assert len(tests) < 200 * 8


def test_a_wait_sees_the_moment_in_which_a_replaced_belief_is_gone():
    rest = "n(1). +!watch <- .wait(not n(1) & not n(2)); .print(gap)."
    assert printed("!!watch; .wait(1); -+n(2); .wait(1)", rest) == "gap"


def test_a_wait_sees_a_replacement_by_an_intention_that_runs_alone():
    rest = "n(1). +!watch <- .wait(n(2)); .print(seen)."
    assert printed("!!watch; .wait(1); -+n(2); .wait(1); .print(end)", rest) == "seen end"


def test_a_wait_that_is_dropped_or_out_of_time_is_forgotten():
    world = World(
        me="""!a. !b. !c. +!a <- .wait(p). +!b <- .wait({ +q }, 5, _).
        +!c <- .wait(1); .drop_intention(a)."""
    ).run()
    assert world.agents["me"].waits is None


def test_an_action_of_your_own_replaces_one_that_the_compiler_knows():
    world = World(me="!g. +!g : .member(X, [1]) & .range(Y, 1, 2) <- .wait(p); .print(X, Y).")
    world.actions[".member"] = lambda agent, item, items: agent.unify(item, 7)
    world.actions[".range"] = lambda agent, value, first, last: agent.unify(value, 8)
    world.actions[".wait"] = lambda agent, what: True
    assert world.run().lines == ["78"]
