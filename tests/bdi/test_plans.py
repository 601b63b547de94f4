import pytest

from dtom.bdi import plans
from dtom.bdi.trace import TRACED, trace_line
from tests.support.engine import World, printed

COUNT = "+!count(N) <- .print(N, a); .print(N, b); .print(N, c)."
WATCH = "+e(X)[|A] <- .print(add, X, A). -e(X)[|A] <- .print(del, X, A)."
SELF = "source(self)"

CASES = {
    "the first applicable plan wins": (
        "!g(2)",
        "+!g(1) <- .print(a). +!g(X) : X > 5 <- .print(b). +!g(_) <- .print(c)."
        "+!g(_) <- .print(d).",
        "c",
    ),
    "subgoals return bindings": (
        "!sum([1,2,3], S); .print(S)",
        "+!sum([], 0). +!sum([H|T], H + S) <- !sum(T, S).",
        "6",
    ),
    "a failed context leaves nothing bound": (
        "!g(X); .print(X)",
        "+!g(X) : X = 1 & false. +!g(2).",
        "2",
    ),
    "goals carry annotations": ("!g[k(1)]", "+!g[k(X), source(S)] <- .print(X, S).", "1self"),
    "a test goal falls back on plans": ("?t(X); .print(X)", "+?t(X) <- X = 7.", "7"),
    "belief plans run before the next step": (
        "+e(1); .print(x); -e(_); .print(y)",
        WATCH,
        f"add1[{SELF}] x del1[{SELF}] y",
    ),
    "only new annotations raise an event": (
        "+e(1)[a]; +e(1)[a,b]; +e(1)[b]",
        WATCH,
        f"add1[a,{SELF}] add1[b]",
    ),
    "a belief stays while it has a source": (
        "+k[source(bob)]; +k; -k; ?k[|A]; .print(A); -k[source(_)]; .print(.count(k))",
        "",
        "[source(bob)] 0",
    ),
    "a function waits for its arguments": (
        "!top([1,5,2], M); !sum(S); Y = math.abs(X) + 1; .print(Y); X = -2; .print(M, S, Y)",
        "+!top([X], X). +!top([H|T], math.max(H, M)) <- !top(T, M)."
        "+!sum(math.sum([A, B])) <- A = 1; B = 2.",
        "(math.abs(X)+1) 533",
    ),
    "a function in the template of .min": (
        ".min(math.abs(X), v(X), M); .max(.length(L), w(L), N); .print(M, N)",
        "v(-5). v(2). w([a]). w([a,b,c]).",
        "23",
    ),
    "dropping a branch leaves the others": (
        "!!stop(a); !w(a) ||| !w(b); .print(on); !!stop(c); !w(c) |&| !w(d); .print(never)",
        "+!stop(X) <- .wait(1); .drop_intention(w(X)). +!w(X) <- .wait(5); .print(X).",
        "b on d",
    ),
    "a deadline ends with its goal": (
        "!w[hard_deadline(100)]; !w[hard_deadline(100)]; .print(ok)",
        "+!w <- .wait(60).",
        "ok",
    ),
    "a variable in .resume picks one goal": (
        "!!g(1); !!g(2); .wait(1); .resume(g(X)); .wait(1); .suspended(g(Y), _); .print(X, Y)",
        "+!g(N) <- .suspend; .print(N).",
        "1 12",
    ),
    "statements and actions as Jason writes them": (
        ".foreach(.member(X, [1,2]), { .if_then_else(X > 1, { .print(a) }, { .print(b) }) });"
        ".loop(p(Y), { -p(Y) }); ?not p(_); .internal_action(.a); jason.stdlib.print(c)",
        "p(1).",
        "b a c",
    ),
    "removing binds": ("+k(5); -k(X); .print(X)", "", "5"),
    "replacing": ("-+k(1); -+k(2); .findall(X, k(X), L); .print(L)", "", "[2]"),
    "if, elif and else": (
        "for (.range(I,1,3)) { if (I == 1) { X = a } elif (p(I, X)) { } else { X = c };.print(X) }",
        "p(2, b).",
        "a b c",
    ),
    "a branch may leave a variable free": ("if (false) { X = 1 }; X = 2; .print(X)", "", "2"),
    "loops forget their bindings": (
        "Y = f(Z); +n(0); while (n(N) & N < 3) { Z = N; -+n(N + 1) }; .print(N, Y)",
        "",
        "N<no-value>f(Z)",
    ),
    "intentions interleave as in Jason": (
        "!!count(1); !!count(2); .print(m1); .print(m2)",
        COUNT,
        "1a m1 2a 1b m2 2b 1c 2c",
    ),
    "an atomic plan runs alone, subgoals and waits included": (
        "!!alone; .print(m1); .print(m2)",
        COUNT + "@[atomic] +!alone <- .wait(5); !count(1).",
        "1a 1b 1c m1 m2",
    ),
    "fork and join": (
        "(.print(a1); .print(a2); X = 1) |&| (.print(b1); Y = 2); .print(X, Y)",
        "",
        "a1 b1 a2 12",
    ),
    "the first branch to finish ends the others": (
        "(.wait(9); .print(c)) |&| ((.wait(5); .print(b)) ||| .print(a)); .print(d)",
        "",
        "a c d",
    ),
    "one branch of an or may fail": (".fail ||| (.wait(1); .print(a)); .print(b)", "", "a b"),
    "variables as steps": (
        "G = count(1); !G; A = .print(x); A; B = { .print(y); X = 3 }; B; .print(X)",
        COUNT,
        "1a 1b 1c x y 3",
    ),
    "taking plans apart": (
        ".plan_label({@_ +!T : C <- B}, one); B = {H; R}; .print(T); .print(H); .print(R)",
        "@one +!g(1) <- a; !b; c.",
        "g(1) a !b; c",
    ),
    "plans come and go": (
        '+>{+!g <- .print(a)}; !g; .add_plan("@b +!g <- .print(b).", self, begin); !g;'
        ".remove_plan(b); !g; .relevant_plans({+!g}, L); .print(.length(L))",
        "",
        "a b a 1",
    ),
    "rules come and go": (
        "+{r(X) :- X = 1}; ?r(Y); .print(Y); -{r(X) :- X = 1}; .print(.count(r(_)))",
        "",
        "1 0",
    ),
    "a plan for any goal": (
        "!whatever(1)",
        "+!G : G \\== main[source(self)] <- .print(G).",
        f"whatever(1)[{SELF}]",
    ),
    "namespaces": (
        "+v(0); !m::show; ?hidden::v(H); .print(H); .findall(N, N::v(_), L); .print(L)",
        "{ begin namespace(m) } v(1). +!show : v(X) <- ?default::v(Y); .print(X, Y). { end }"
        "{ begin namespace(hidden, local) } v(2). { end }",
        "10 2 [m,default]",
    ),
    "waiting for an event and for a condition": (
        "!!later; .wait({+n(X)}); .print(X); .wait(n(Y) & Y > 1, 100, T); .print(Y, t, T)",
        "+!later <- .wait(5); +n(1); .wait(20); +n(2).",
        "1 2t20",
    ),
    "events at a later time": (
        '.at("now +2 s", {+!count(2)}); .at("now +1 s", {+!count(1)})',
        COUNT,
        "1a 1b 1c 2a 2b 2c",
    ),
    "the states of a goal": (
        "!g",
        "+!g <- .wait(1). ^!g[state(S)] <- .print(S).",
        "pending executing waiting executing achieved finished",
    ),
    "an intention suspends itself": (
        "!!g; .wait(5); .print(b); .resume(g)",
        "+!g <- .print(a); .suspend; .print(c).",
        "a b c",
    ),
    "suspending holds the branches too": (
        "!!g; .wait(1); .suspend(g); .wait(9); .print(a); .resume(g)",
        "+!g <- (.wait(5); .print(b)) |&| true.",
        "a b",
    ),
    "a lone intention stays suspended": (".print(a); .suspend; .print(b)", "", "a"),
    "dropping": (
        "!!g(1); !!g(2); .wait(1); .drop_intention(g(1)); .findall(N, .intend(g(N)), L); .print(L)",
        "+!g(N) <- .wait(5); .print(N).",
        "[2] 2",
    ),
    "dropping oneself": ("!g; .print(no)", "+!g <- .print(a); .drop_intention; .print(no).", "a"),
    "declaring a goal achieved": (
        "!g; .print(b)",
        "+!g <- !h; .print(no). +!h <- .print(a); .succeed_goal(g); .print(no).",
        "a b",
    ),
    "a goal condition and subplans": (
        "!!world; !g(2); .print(over)",
        "+!world <- .wait(1); ++ping(1); ++ping(2); .wait(1); +enough; .wait(1); ++ping(2)[a]."
        "+!g(K) <: enough <- !inner. { +!inner <- .print(K). +ping(K) <- .print(ping). }",
        "2 ping over",
    ),
    "a declarative goal is tried until it holds": (
        "+n(0); !done; .print(over)",
        "{ begin bdg(done) } +!done : n(2) <- +done. +!done : n(N) <- -+n(N+1); .print(N). { end }",
        "0 1 over",
    ),
    "a rule chooses among plans": (
        "!g",
        "select__option(_, _, {@L +!T : _ <- _}, _) :- main = T | _[best] = L."
        "+!g <- .print(a). @[best] +!g <- .print(b).",
        "b",
    ),
    "a rule chooses among a plan's solutions": (
        "!g",
        "select__option(_, _, {@_ +!T : C <- _}, _) :- main = T | C = p(2). p(1). p(2)."
        "+!g : p(X) <- .print(X).",
        "2",
    ),
    "formatted text": (
        '?p(X); .puts("#{X}!"); .printf("%05.1f %s %d", 2.25, a, 3)',
        "p(1).",
        "1! 002.3 a 3",
    ),
}


@pytest.mark.parametrize(("body", "rest", "expected"), CASES.values(), ids=CASES)
def test_plans(body, rest, expected):
    assert printed(body, rest) == expected


def test_including_a_module_at_run_time(tmp_path):
    file = tmp_path / "module.asl"
    file.write_text("v(1). +!show : v(X) <- .print(X).")
    assert printed(f'.include("{file}", N); !N::show; .print(.count(v(_)))') == "1 0"


def test_a_saved_agent_loads_again(tmp_path):
    file = tmp_path / "saved.asl"
    rest = 'r(X) :- k(X). +!show : r(X) <- if (X = "a\\"b") { .print(X) }.'
    body = f'+k("a\\"b"); .save_agent("{file}", [show]); .create_agent(copy, "{file}")'
    assert printed(body, rest) == 'a"b'


def test_the_trace_shows_each_event_plan_and_step():
    world = World(me="+!g(X) <- +b(X);\n.print(X).")
    trace = []
    world.stream.listen(lambda event: trace.append(" ".join(trace_line(event).split())), *TRACED)
    world.agents["me"].achieve("g(1)")
    world.run()
    assert trace == [
        "event +!g(1)",
        "plan #1 @p__1 for +!g(1) (me.asl:1)",
        "step #1 +b(1) (me.asl:1)",
        "event +b(1)",
        "step #1 .print(1) (me.asl:2)",
    ]


def test_an_endless_loop_does_not_starve_other_agents():
    world = World(
        a="!spin. +!spin <- while (true) { }.",
        b="!spin. +!spin <- !spin.",
        c="!g. +!g <- .print(hi).",
    )
    assert world.run_ready(1000)
    assert world.lines == ["hi"]


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("!a. !count(1). !count(2). +!a <- +unheeded; .print(x).", "1a 1b 2a 1c x 2b 2c"),
        (
            "!a. !count(1). +!a <- .print(x) |&| .print(y); .print(z); .print(w)."
            "+!count(N) <- for (.range(I, 1, 3)) { .print(I) }.",
            "x y 1 z w 2 3",
        ),
    ],
    ids=["a belief with no plan waits behind other events", "a join takes one turn"],
)
def test_intentions_take_turns_as_in_jason(program, expected):
    assert " ".join(World(me=program + COUNT).run().lines) == expected


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (  # A belief for which no plan applies takes no cycle.
            "t(0). t(1). t(2). !g. +!g <- .print(g). +t(2) <- .print(a); .print(b); .print(c).",
            "a b g c",
        ),
        (  # Each test of an elif is a step.
            """!f. !g. +!f <- if (no) { .print(no) } elif (yes) { .print(f) }. yes.
            +!g <- .print(g1); .print(g2).""",
            "g1 f g2",
        ),
    ],
)
def test_intentions_interleave_as_in_jason(program, expected):
    assert " ".join(World(me=program).run().lines) == expected


def test_a_plan_that_comes_back_is_compiled_once_and_is_the_plan_now_given(monkeypatch):
    compiled, compile_plan = [], plans.compile_plan
    monkeypatch.setattr(
        plans, "compile_plan", lambda *given: compiled.append(given[0]) or compile_plan(*given)
    )
    body = """for (.member(text(L, V), [text(a, "X"), text(b, "X"), text(c, "Y")])) {
        .concat("@", L, " +!g(", V, ") <- .intention(_, _, [im(Label, _, _, Values)|_], current);",
            ".print(Values); Label =.. [_, Name, _, _]; .print(Name).", Text);
        .add_plan(Text); !g(1); .remove_plan(L) }"""
    assert printed(body) == "[map(X,1)] a [map(X,1)] b [map(Y,1)] c"
    assert [plan.args[0].functor for plan in compiled[1:]] == ["a", "c"]


def test_a_plan_that_comes_back_with_an_equal_set_has_that_set():
    body = """for (.range(N, 1, 2)) { .set.create(S); .add_plan({ @l +!g <- .set.add(S, x) });
        !g; .print(S); .set.clear(S); .remove_plan(l) }"""
    assert printed(body) == "{x} {x}"


@pytest.mark.parametrize(("trigger", "count"), [("g(1)", "2"), ("g(_)", "3"), ("g(3)", "1")])
def test_a_variable_on_either_side_makes_a_plan_relevant(trigger, count):
    body = f".relevant_plans({{ +!{trigger} }}, Plans); .print(.length(Plans))"
    assert printed(body, "+!g(1). +!g(2). +!g(X). +!g(1, 1). +g(1).") == count
