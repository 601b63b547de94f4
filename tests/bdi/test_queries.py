import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dtom.logic import Literal, parse_literal, show
from dtom.logic.beliefs import BeliefBase
from tests.support.engine import World, printed

KNOWLEDGE = """
p(1). p(2). p(3). ~p(4). any(_). ns::p(9).
q(1)[a, b(1), b(2)]. q(2)[b(3), source(bob)]. q(f(a[x])). q([1,2]).
odd(X)[rank(R)] :- p(X) & X mod 2 == 1 & R = X * 10.
size([], 0). size([_|T], N + 1) :- size(T, N).
join([], L, L). join([H|T], L, [H|R]) :- join(T, L, R).
even(0). even(N) :- N > 0 & not even(N - 1).
"""


@pytest.mark.parametrize(
    ("formula", "values"),
    [
        ("p(X)", "[1,2,3]"),
        ("~p(X)", "[4]"),
        ("p(X) & not p(X + 1)", "[3]"),
        ("p(X) & X > 2 | ~p(X)", "[3,4]"),
        ("q(_)[b(X)]", "[1,2,3]"),
        ("q(X)[source(bob)]", "[2]"),
        ("q(1)[b(A), b(B)] & X = [A,B]", "[[1,2]]"),
        ("q(1)[a, source(self) | X]", "[[b(1),b(2)]]"),
        ("q(f(a)) & X = yes", "[yes]"),
        ("q(f(a[y])) & X = yes", "[]"),
        ("q([X|_])", "[1]"),
        ("odd(_)[rank(X)]", "[10,30]"),
        ("odd(X)[source(self)]", "[1,3]"),
        ("any(7) & X = yes", "[yes]"),
        ("size([a,b,c], X)", "[3]"),
        ("join(X, _, [a,b])", "[[],[a],[a,b]]"),
        ("X::p(9)", "[ns]"),
        ("ns::X", "[p(9)[source(self)]]"),
        ("~X", "[p(4)[source(self)]]"),
        ("F = p(X) & F & X < 3", "[1,2]"),
        ("X[a] = p[a,b]", "[p]"),
        ("p[a,b] = p[a] & X = yes", "[]"),
        ("f(a,b)[c] =.. X", "[[default,f,[a,b],[c]]]"),
        ("X =.. [~f,[1],[c]]", "[~f(1)[c]]"),
        ("X = Y + 1 & Y = 2", "[3]"),
        ("p(Y) & X = math.max(Y, 2) + .count(p(_))", "[5,5,6]"),
        (".member(X, [-7 div 2, -7 mod 3, 7 / 2, 2 ** -1, 1 / 0])", "[-3,-1,3.5,0.5,Infinity]"),
        ('1 < "a" & "a" < [z] & [z] < a & 1 == 1.0 & a \\== "a" & X = yes', "[yes]"),
        (".setof(Y mod 2, p(Y), X)", "[[0,1]]"),
        (" & ".join(["p(X)"] * 40), "[1,2,3]"),
    ],
)
def test_a_formula_has_these_solutions_compiled_and_as_a_value(formula, values):
    assert printed(f".findall(X, {formula}, L); .print(L)", KNOWLEDGE) == values
    assert printed(f"Q = ({formula}); .findall(X, Q, L); .print(L)", KNOWLEDGE) == values
    rule = f"answer(X) :- {formula}."
    assert printed(".findall(X, answer(X), L); .print(L)", KNOWLEDGE + rule) == values


values = st.sampled_from(["X", "Y", "Z", "_", "1", "2", "f(X)", "[X|Y]", "[1,Z]", "f(a)"])
atoms = st.one_of(
    st.builds("{}({})".format, st.sampled_from(["p", "q", "odd", "any", "~p"]), values),
    st.builds("q({})[b({})]".format, values, values),
    st.builds("W = {}".format, st.sampled_from(["f(X)", "[X|Y]", "[1,Z]", "f(a)", "f(_)"])),
    st.builds("{} = {}".format, st.sampled_from("XYZ"), st.sampled_from(["1", "2", "[2]"])),
    st.builds("p({0}) & {0} {1} 2".format, st.sampled_from("XYZ"), st.sampled_from(["<", "=="])),
    st.builds(".member({}, [1,f(2),[1,2]])".format, values),
)
formulas = st.recursive(
    atoms,
    lambda parts: (
        st.builds("({} {} {})".format, parts, st.sampled_from("&&|"), parts)
        | st.builds("not ({})".format, parts)
    ),
    max_leaves=7,
)


@settings(max_examples=250, derandomize=True, deadline=None)
@given(formulas)
def test_the_compiler_and_the_interpreter_agree(formula):
    compiled = printed(f"for ({formula}) {{ !show([X,Y,Z]) }}", SHOW + KNOWLEDGE)
    as_value = printed(f"Q = ({formula}); for (Q) {{ !show([X,Y,Z]) }}", SHOW + KNOWLEDGE)
    by_rule = f"{SHOW} {KNOWLEDGE} r(X,Y,Z) :- {formula}."
    assert compiled == as_value == printed("for (r(X,Y,Z)) { !show([X,Y,Z]) }", by_rule)


SHOW = """+!show([]) <- .print(";").
+!show([H|T]) <- if (.ground(H)) { .print(H) } else { .print("?") }; !show(T)."""


@pytest.mark.parametrize(
    "query",
    [
        *("p(_)", "p(N)", "p(1.0)", "p(Later)", "p(N + 1)", "none(_)", "true", "odd(_)", "any(N)"),
        *("q(_)[b(_)]", "q(N)[source(_)]", "q(_)[a]", "q(X)[b(X)]", "q(_)[b(_), a]", "q(_)[~a]"),
        *("q(f(a))", "q(f(a[y]))", "q([N|_])", "q([N, 2])", "r(X, X)", "r(Free, Free)", "r(N, _)"),
    ],
)
def test_a_count_is_the_number_of_solutions(query):
    given = "N = 1; Free = Other; Later = Then; Then = 2"
    body = f"{given}; .findall(x, {query}, L); .count({query}, C); .print(C, ' ', .length(L))"
    counted, found = printed(body.replace("'", '"'), KNOWLEDGE + "r(1, 1). r(1, 2).").split()
    assert counted == found


@pytest.mark.parametrize(
    ("goal", "values"),
    [("g[t(1), t(2)]", "1"), ("g[~t(1), t(1, 2), t(3)]", "3"), ("g[A]", "free"), ("g[u]", "no")],
)
def test_a_trigger_takes_the_first_annotation_of_its_name(goal, values):
    plans = "+!g[t(X)] : .ground(X) <- .print(X). +!g[t(free)] <- .print(free). +!g <- .print(no)."
    assert printed(f"!{goal}", plans) == values


def test_a_variable_may_stand_as_deep_as_the_source_may_nest():
    deep = f"{'s(' * 120}X{')' * 120}"
    assert printed(f"X = 1 + 1; !show({deep})", "+!show(T) <- .print(T).") == deep.replace("X", "2")


def test_rules_recurse_far_deeper_than_python_does():
    body = (
        ".findall(I, .range(I, 1, 3000), L); ?join(L, [x], M); ?size(M, N); ?even(20000); .print(N)"
    )
    assert printed(body, KNOWLEDGE) == "3001"


def test_a_deep_proof_can_be_abandoned():
    assert printed("?down(60000); .print(ok)", "down(0). down(N) :- N > 0 & down(N - 1).") == "ok"


def test_a_rule_can_be_a_function():
    rule = '{ register_function("my.twice", 1, "twice") } twice(X, 2 * X).'
    assert printed(".print(my.twice(4) + 1)", rule) == "9"


def test_newer_beliefs_come_first_unless_added_at_the_end():
    body = "+o(2); +>o(3); +o(1); .assertz(o(4)); .findall(X, o(X), L); .print(L)"
    assert printed(body) == "[1,2,3,4]"


def test_facts_and_rules_keep_their_order_under_an_index():
    facts = "r(k,1). r(k,2) :- true. r(k,3). " + "".join(f"r({n},0). " for n in range(20))
    assert printed(".findall(X, r(k,X), L); .print(L)", facts) == "[1,2,3]"


def test_a_loop_over_many_beliefs_may_change_them():
    facts = "".join(f"n({n}). " for n in range(100))
    body = "for (n(X)) { -n(X); +n(X + 100) }; .findall(X, n(X), L); .print(.min(L), .length(L))"
    assert printed(body.replace(".min", "math.min"), facts) == "100100"


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from("++>-?"), st.integers(0, 2), st.integers(0, 25)), min_size=30
    )
)
def test_indexes_follow_every_change(changes):
    beliefs, expected = BeliefBase(), []
    for op, kind, number in changes:
        fact = parse_literal(f"f(k({kind}),{number})[source(self)]")
        if op == "-":
            assert beliefs.remove(fact) == (fact in expected)
            expected = [each for each in expected if each != fact]
        elif op == "?":
            for at, key in enumerate(fact.args):
                args = (key, None) if at == 0 else (None, key)
                found = [
                    each for each in beliefs.table_of(fact).candidates(args) if each.args[at] == key
                ]
                assert found == [each for each in expected if each.args[at] == key]
        elif beliefs.add(fact, last=op == ">"):
            expected.insert(len(expected) if op == ">" else 0, fact)
    assert list(beliefs) == expected


def test_a_keyed_query_looks_at_few_beliefs():
    beliefs = BeliefBase()
    for number in range(2000):
        beliefs.add(fact := Literal("edge", (Literal("road"), number)))
    assert list(beliefs.table_of(fact).candidates(fact.args)) == [fact]


def test_python_reads_and_changes_beliefs():
    agent = World(me=KNOWLEDGE).agents["me"]
    assert agent.add_belief("p(0)[source(eye)]")
    assert not agent.add_belief("p(0)[source(eye)]")
    assert not agent.remove_belief("p(0)")
    assert agent.remove_belief("p(2)")
    assert (
        show(tuple(agent.query("p(_)")))
        == "[p(0)[source(eye)],p(1)[source(self)],p(3)[source(self)]]"
    )
    assert show(tuple(agent.query("odd(X) & X > 1"))) == "[(odd(3) & (3 > 1))]"


@pytest.mark.parametrize("seed", range(4))
def test_a_fact_with_many_sources_follows_every_change(seed):
    rng, beliefs, expected = random.Random(seed), BeliefBase(), set()
    for _ in range(400):
        number = rng.randrange(60)
        fact = parse_literal(f"rain[source({number})]")
        if rng.random() < 0.7:
            assert bool(beliefs.add(fact)) == (number not in expected)
            expected.add(number)
        else:
            assert beliefs.remove(fact) == (number in expected)
            expected.discard(number)
        if rng.random() < 0.1:
            assert [annot.args[0] for each in beliefs for annot in each.annots] == sorted(expected)
    assert all(beliefs.remove(parse_literal(f"rain[source({each})]")) for each in expected)
    assert not beliefs.tables


def test_each_anonymous_source_is_another_one():
    facts = "p(1)[source(a)]. p(2)[source(a), source(b)]."
    assert printed(".findall(X, p(X)[source(_), source(_)], L); .print(L)", facts) == "[2]"


def test_rules_give_the_same_answers_on_either_stack(monkeypatch):
    rules = """pick(X, [X|T], T). pick(X, [H|T], [H|R]) :- pick(X, T, R).
        order([], []). order(L, [X|P]) :- pick(X, L, R) & not X = 9 & (order(R, P) | false)."""
    for most_nested in (0, 2, 40):
        monkeypatch.setattr("dtom.bdi.queries.MOST_NESTED_RULES", most_nested)
        assert (
            printed(".findall(P, order([1,2,3], P), L); .print(L)", rules)
            == "[[1,2,3],[1,3,2],[2,1,3],[2,3,1],[3,1,2],[3,2,1]]"
        )


@pytest.mark.parametrize("first", ["a", "1"])
def test_a_belief_may_mix_variables_of_any_kind_with_arithmetic(first):
    body = f"A = {first}; N = 2; +p(A, N, N + 1, A, N * 2); ?p(B, C, D, E, F)"
    assert printed(f"{body}; .print(B, C, D, E, F)") == f"{first}23{first}4"
