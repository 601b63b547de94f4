"""Cases that random programs found. Each expected value is what Jason prints."""

import pytest

from tests.support.engine import printed


def test_a_pattern_with_a_tail_takes_only_its_first_annotation():
    body = ".findall(S, p[source(S)|_], Tail); .findall(S, p[source(S)], All); .print(Tail, All)"
    assert printed(body, "p[source(a), source(b)].") == "[a][a,b]"


@pytest.mark.parametrize("op", ["!", "+"])
@pytest.mark.parametrize("annotations", ["k(X)", "k(X), source(_)", "k(X), k(_)"])
def test_a_context_does_not_backtrack_into_the_triggers_annotations(op, annotations):
    trigger = "+!e" if op == "!" else "+e"
    plans = f"{trigger}[{annotations}] : X > 1 <- .print(X). {trigger} <- .print(no)."
    assert printed(f"{op}e[k(1), k(2)]", plans) == "no"


def test_the_events_of_abolish_have_no_annotations():
    plans = "-p(_)[source(S)] <- .print(S). -p(X) <- .print(X)."
    assert printed("+p(1)[source(self), source(percept)]; .abolish(p(_))", plans) == "1"


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("!alone", "a 0 x y b 1 c 2"),
        ("!alone; !alone", "a 0 x y x y b 1 c 2"),
        ("!through", "a 0 1 x y b 2 c"),
    ],
)
def test_the_step_after_an_atomic_subgoal_comes_before_other_intentions(steps, expected):
    plans = """@one[atomic] +!alone <- .print(x); .print(y). +!through <- !alone.
        +!tick <- .print(0); .print(1); .print(2)."""
    assert printed(f"!!tick; .print(a); {steps}; .print(b); .print(c)", plans) == expected


@pytest.mark.parametrize(
    ("plans", "expected"),
    [
        ("+!h <- .fail.", "true"),
        ("+!h : false.", "false"),
        ("+!h <- .fail. -!h <- .fail.", "true"),
    ],
)
def test_a_failure_plan_intends_the_failed_goals_that_had_a_plan(plans, expected):
    assert printed("!g", f"+!g <- !h. -!g <- .eval(X, .intend(h)); .print(X). {plans}") == expected


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (".add_annot(a, k, a)", "false"),
        (".add_annot(a, k, a[k, j])", "true"),
        (".sort([a[k]], [a])", "false"),
        (".reverse([a], [a[k]])", "true"),
        (".concat([a], [b], [a[k], b])", "true"),
    ],
)
def test_a_result_that_is_given_may_have_more_annotations_but_not_fewer(action, expected):
    assert printed(f".eval(X, {action}); .print(X)") == expected
