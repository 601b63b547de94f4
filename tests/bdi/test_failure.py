import gc
import tracemalloc

import pytest

from dtom.bdi import cycle, queries
from tests.support.engine import World, printed


@pytest.mark.parametrize(
    ("step", "error"),
    [
        (".fail", "ia_failed"),
        (".fail(error(mine))", "mine"),
        (".fail(why(tired))", "internal_action"),
        (".no_such_action", "ia_failed"),
        (".my_name(a, b)", "wrong_arguments"),
        ("jump", "action_failed"),
        ("1 > 2", "constraint_failed"),
        ("?unknown", "test_goal_failed"),
        ("!unknown", "no_relevant"),
        ("!never", "no_applicable"),
        ("!G", "body_var_without_value"),
        ("G = 1; !G", "body_var_not_literal"),
        (".wait(unknown, 10)", "wait_timeout"),
        (".send(nobody, tell, x)", "receiver_not_found"),
        ("!slow[hard_deadline(10)]", "deadline_reached"),
        (".fail |&| (.wait(5); .print(no))", "ia_failed"),
        (".fail ||| 1 > 2", "constraint_failed"),
        ("+trap", "ia_failed"),
        ("X = f(X); .print(X)", "stack_overflow"),
        ("X = [a|X]; Y = [a|Y]; X = Y", "stack_overflow"),
        ("X = f(X, X); +X", "stack_overflow"),
        ("X = f(X); !X", "stack_overflow"),
        ("X = f(X); !unknown(X)", "no_relevant"),
    ],
)
def test_a_failure_plan_is_told_the_kind_of_error(step, error):
    rest = "+!never : false. +!slow <- .wait(99). +trap <- .fail. -!main[error(E)] <- .print(E)."
    assert printed(f"{step}; .print(no)", rest) == error


def test_a_failure_plan_is_told_the_code_and_its_place():
    rest = (
        "+!g(X) <- true;\n X > 2.\n-!g(_)[code(C), code_line(L), code_src(S)] <- .print(C, L, S)."
    )
    assert printed("!g(1)", rest) == "(1 > 2)2file:./me.asl"


def test_failure_goes_up_to_the_nearest_failure_plan_and_the_caller_goes_on():
    rest = "+!a <- !b; .print(no). +!b <- .fail. -!a <- .print(handled)."
    assert printed("!a; .print(next)", rest) == "handled next"


def test_a_failure_plan_starts_from_the_goal_as_it_was():
    rest = "+!g(X) <- !set(X); .fail. +!set(1). -!g(X) <- X = 2."
    assert printed("!g(X); .print(X)", rest) == "2"


def test_bindings_made_early_in_a_long_loop_are_undone_too():
    rest = """+!g(X) <- !loop(X, 500). -!g(free).
    +!loop(_, 0) <- .fail. +!loop(X, N) <- !set(X); !set(Y); !loop(Z, N - 1). +!set(1)."""
    assert printed("!g(X); .print(X)", rest) == "free"


def test_a_failure_plan_may_retry_or_fail_in_its_turn():
    retry = "+!g(N) <- N > 1. -!g(N) <- .print(N); !g(N + 1)."
    assert printed("!g(0); .print(ok)", retry) == "0 1 ok"
    assert printed("!g", "+!g <- .fail. -!g <- .print(a); .fail. -!main <- .print(b).") == "a b"


def test_failing_a_goal_from_outside():
    rest = "+!g <- !h. +!h <- .wait(99). -!g <- .print(failed)."
    assert printed("!!g; .wait(1); .fail_goal(h)", rest) == "failed"


def test_an_atomic_plan_that_fails_lets_the_others_run():
    world = World(me="!a. !b. @[atomic] +!a <- !c. +!c <- .fail. +!b <- .print(b).").run()
    assert (world.lines, world.failures) == (["b"], 1)


def test_a_goal_that_fails_shows_its_intention():
    world = World(me="!a.\n+!a <- !b(1).\n+!b(X) <- true;\n  ?price(X, P).").run()
    assert world.warnings == [
        "+!a failed (test_goal_failed): Failed to test 'price(X,P)'\n"
        "  intention, innermost first:\n"
        "    +!b(1) <- ?price(1,P)  (me.asl:4)\n"
        "    +!a <- !b(1)  (me.asl:2)"
    ]


def test_as_in_jason_a_failure_ends_where_failure_plans_exist_but_none_applies():
    world = World(me="!a. +!a <- !g(1). -!a <- .print(no). +!g(_) <- .fail. -!g(2).").run()
    assert world.lines == []
    assert "no plan applies to -!g(1)" in world.warnings[-1]
    assert not world.agents["me"].intentions


def test_a_python_action_that_raises_fails_only_its_plan():
    world = World(me="!a. +!a : my.odd <- true. +!a <- my.odd. -!a[error_msg(M)] <- .print(M).")
    world.actions["my.odd"] = lambda agent: 1 / 0
    world.run()
    assert world.lines == ["ZeroDivisionError: division by zero"]
    assert world.warnings == ["my.odd failed: division by zero"]


def test_an_action_may_finish_later_or_be_cancelled():
    program = """!a(1). !a(2). !a(3).
    +!a(N) <- fetch(N, X); .print(X). -!a(_)[error(E), error_msg(M)] <- .print(E, M)."""
    world, pending = World(me=program), {}

    def environment(agent, action):
        pending[action.args[0]] = waiting = agent.suspend()
        waiting.on_cancel = lambda: world.lines.append("cancelled")
        outputs.append(action.args[1])
        return waiting

    world.environment, outputs = environment, []
    world.run()
    assert world.agents["me"].describe_intentions()[0] == "+!a(1) <- fetch(1,X)  (me.asl:2)"
    pending[1].resume(outputs[0], "got")
    pending[2].fail(" gone")
    world.run().remove_agent("me")
    assert world.lines == ["got", "action_failed gone", "cancelled"]


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("+!main <- !main; .print(no).", "subgoals are nested more than"),
        ("p(X) :- p(X). +!main <- ?p(1).", "the rules for p/1 recursed more than"),
        ("p(X) :- not p(X + 1). +!main : p(1).", "the rules for p/1 recursed more than"),
        ("p(N) :- .count(p(N + 1), _). +!main <- ?p(1).", "nested too deeply"),
        (
            "+!main <- !grow(z). +!grow(T) <- .ground(T); .term2string(T, _); "
            f"!grow({'s(' * 100}T{')' * 100}).",
            "nested too deeply",
        ),
    ],
)
def test_runaway_recursion_is_a_clear_error(program, cause, monkeypatch):
    monkeypatch.setattr(cycle, "MAX_INTENTION_DEPTH", 5000)
    monkeypatch.setattr(queries, "MAX_RULE_DEPTH", 5000)
    (warning,) = World(me="!main. " + program).run().warnings
    assert "stack_overflow" in warning
    assert cause in warning
    assert len(warning) < 5000


@pytest.mark.parametrize(
    "loop",
    [
        "+!loop(N, R) <- !loop(N + 1, R).",
        "+!loop(N, R) : p(X) <- !get(Y); if (X == Y) { !loop(N + 1, R) }. +!get(1). p(1).",
        "+!loop(N, R) <- !other(N, R). +!other(N, R) <- !get(Y); !loop(N + Y, R). +!get(1).",
        "+!loop(N, R) <- .fail. -!loop(N, R) <- !loop(N + 1, R).",
        "+!loop(_, _) <- +n(0). +n(N) <- -+n(N + 1).",
        "+!loop(_, _) <- while (true) { !get(Y) }. +!get(1).",
        "+!loop(N, R) <- !!loop(N + 1, R).",
        "+!loop(N, R) <- !get(Y)[hard_deadline(9)]; !loop(N + Y, R). +!get(1).",
        "!loop(0, _). @[atomic] +!get(1). +!loop(N, R) <- !get(Y); !loop(N + Y, R).",
    ],
)
def test_a_loop_runs_in_constant_memory(loop):
    world = World(me="!loop(0, _). " + loop)
    tracemalloc.start()
    try:
        world.run_ready(1500)
        gc.collect()
        before = tracemalloc.get_traced_memory()[0]
        assert world.run_ready(6000)
        gc.collect()
        growth = tracemalloc.get_traced_memory()[0] - before
    finally:
        tracemalloc.stop()
    assert growth < 60_000
    assert not world.warnings


def test_a_body_in_a_variable_may_end_in_a_tail_call():
    loop = "+!l(0) <- .intention(_, _, S, current); .print(.length(S))."
    assert printed("!l(9)", loop + "+!l(N) <- B = { !l(N - 1) }; B.") == "2"


def test_a_misspelt_action_suggests_the_right_one():
    assert "did you mean .print?" in World(me="!g. +!g <- .pritn(a).").run().warnings[0]


@pytest.mark.parametrize(
    ("plans", "expected"),
    [
        ("+!pick(1, _) <- .fail. -!pick(X, _) <- .print(X).", "1 [X,Y]"),
        ("+!pick(X, _) : X = 1 <- .fail. -!pick(X, 3) <- .print(X).", "1 [X,3]"),
        ("+!pick(X, _) <- X = 1; .fail. -!pick(X, _) <- X = 2.", "[2,Y]"),
        (
            "+!pick(1, Y) <- !pick(2, Y). +!pick(2, 5) <- .fail. -!pick(_, Y) <- .print(Y).",
            "5 [X,Y]",
        ),
        ("+!pick(1, Y) <- Y = 2; .succeed_goal(pick(_, _)).", "[X,Y]"),
        ("+!pick(1, Y) <- Y = 2; .done.", "[X,Y]"),
        ("+!pick(1, Y) <: p(Y) <- +p(2).", "[X,Y]"),
    ],
)
def test_only_a_plan_that_runs_to_its_end_gives_values_to_its_caller(plans, expected):
    assert printed("!pick(X, Y); .print([X, Y])", plans) == expected
