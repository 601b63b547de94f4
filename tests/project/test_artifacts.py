import asyncio
import threading

import pytest

from dtom import Artifact, Literal, OperationFailed, operation
from tests.support.agents import Recorded


class Counter(Artifact):
    disposed = False

    def __init__(self, start=0):
        self.count = self.define("count", start)

    @operation
    def add(self, amount):
        self.count.value += amount
        if self.count.value < 0:
            raise OperationFailed("below zero", Literal("short", (-self.count.value,)))
        self.signal("tick", self.caller)
        return self.count.value

    @operation
    def add_twice(self):
        self.count.value += 1
        self.count.value += 1

    @operation
    def divide(self, divisor):
        return divmod(self.count.value, divisor)

    @operation(name="takeMany", guard=lambda self, amount: self.count.value >= amount)
    def take(self, amount):
        self.count.value -= amount

    @operation
    async def slow(self, seconds):
        await self.sleep(seconds)
        return self.now

    @operation
    async def compute(self, divisor):
        return await self.offload(lambda: 6 // divisor)

    @operation
    def echo(self, value, term: Literal):
        return [repr(value), term, {"k": None}]

    @operation
    def whisper(self, name):
        self.signal("psst", to=name)
        self.define("~secret", Literal(name), to=name)

    @operation
    async def use_asyncio(self):
        await asyncio.sleep(0)

    @operation
    async def relay(self, amount):
        [other] = self.linked("out")
        await other.until(lambda: other.count.value >= amount)
        return await other.slow(1)

    def on_dispose(self):
        self.disposed = True


REPORT = '-!g[error(E), error_msg(M)] <- .print(E, ": ", M).'


def run(focus=(), **sources):
    mas = Recorded()
    for name, source in sources.items():
        mas.add_agent(name, source=source)
    mas.counter = mas.add_artifact("c", Counter, focus=focus)
    mas.run()
    return mas


def test_a_property_is_a_belief_that_says_where_it_is_from():
    mas = run(["a"], a="!g. +!g <- add(2). +count(N) <- .print(N). -count(N) <- .print(gone(N)).")
    assert mas.said("a") == ["0", "gone(0)", "2"]
    assert repr(mas.agents["a"].query("count(_)")) == (
        "[count(2)[artifact_id(cobj_1),artifact_name(c),percept_type(obs_prop),source(percept),"
        'workspace("/main",cobj_0)]]'
    )


def test_a_signal_is_an_event_for_observers_and_leaves_no_belief():
    listen = "+tick(Who)[artifact_name(A)] : not tick(_) <- .print(Who, A)."
    mas = run(["b"], a=f"!g. +!g <- add(1); add(1). {listen}", b=listen)
    assert mas.lines == ["[b] ac", "[b] ac"]


def test_an_artifact_logs_under_its_name():
    mas = run()
    mas.counter.log(3)
    assert mas.lines == ["[c] 3"]


def test_the_console_shows_an_artifact_by_its_name():
    mas = run(a='!g. +!g <- lookupArtifact(c, Id); println(Id, " ", f(Id)); .print(Id).')
    assert mas.said("a") == ["c f(cobj_1)", "cobj_1"]


def test_signals_and_properties_for_one_agent():
    listen = "+psst <- .print(psst). +~secret(X) <- .print(X)."
    mas = run(["a", "b"], a=f"!g. +!g <- whisper(b); whisper(d). {listen}", b=listen, d=listen)
    assert sorted(mas.lines) == ["[b] b", "[b] psst", "[d] psst"]


def test_outputs():
    mas = run(a="!g. +!g <- add(7, T); divide(2, Q, R); add(0, 7); .print([T, Q, R]); add(0, 8)."
              " -!g <- .print(mismatch).")  # fmt: skip
    assert mas.said("a") == ["[7,3,1]", "mismatch"]


def test_values_cross_in_both_directions():
    mas = run(a='!g. +!g <- echo([a, "b", 1.5, 8 / 2, true, f(x)], jane, R); .print(R).')
    assert mas.said("a") == ["""["['a', 'b', 1.5, 4, True, f(x)]",jane,[map("k",null)]]"""]


def test_a_failed_operation_says_why_and_changes_nothing():
    source = """!g. +!g <- add(-2). +count(N) <- .print(N).
    -!g[error_msg(M), env_failure_reason(R)] <- .print(M, " ", R)."""
    mas = run(["a"], a=source)
    assert mas.said("a") == ["0", "below zero short(2)"]
    assert mas.counter.count.value == 0


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("divide(0, Q, R)", "ZeroDivisionError"),
        ("compute(0, X)", "ZeroDivisionError"),
        ("add(X)", "needs values for: amount"),
        ("add_twice(X)", "gave 0 results"),
        ("fly", "no artifact has an operation fly"),
        ("fly[artifact_name(c)]", "the artifact c has no operation fly"),
        ("lookupArtifact(d, X)", "there is no artifact d"),
        ("joinWorkspace(mars, W)", "there is no workspace mars"),
        ('makeArtifact(c, "cartago.tools.Latch")', "already has an artifact called c"),
        ('makeArtifact(l, "cartago.tools.Latch", [1], L)', "TypeError"),
        ("adoptRole(boss)", "no artifact has an operation adoptRole"),
        ("use_asyncio", "can await only"),
        ("inp(nothing)", "no_match"),
    ],
)
def test_failures(step, cause):
    [line] = run(a=f"!g. +!g <- {step}. {REPORT}").said("a")
    assert line.startswith("action_failed: ")
    assert cause in line


def test_observers_see_only_the_end_of_an_operation():
    assert run(["a"], a="!g. +!g <- add_twice. +count(N) <- .print(N).").said("a") == ["0", "2"]


def test_a_guard_holds_only_its_own_intention_and_lets_through_only_what_fits():
    mas = run(
        a="!t(x). !t(y). !g. +!t(N) <- takeMany(3); .print(N). +!g <- .wait(9); .print(go); add(4)."
    )
    assert mas.said("a") == ["go", "x"]
    assert mas.counter.count.value == 1


def test_a_guard_sees_a_change_made_from_outside():
    mas = run(a="!g. +!g <- takeMany(1); .print(done).")
    mas.counter.count.value = 1
    mas.run()
    assert mas.said("a") == ["done"]


def test_a_dropped_intention_takes_nothing():
    mas = run(a="!t. !g. +!t <- takeMany(1). +!g <- .wait(1); .drop_intention(t); add(1).")
    assert mas.counter.count.value == 1


def test_operations_overlap_in_virtual_time():
    mas = run(a="!g(3600). !g(2). +!g(S) <- slow(S, Now); .print(Now).")
    assert mas.said("a") == ["2", "3600"]


def test_slow_work_leaves_the_agents_running_in_real_time():
    released = threading.Event()

    class Gate(Artifact):
        @operation
        async def wait(self):
            return await self.offload(released.wait, 20)

        @operation
        def release(self):
            released.set()

    mas = Recorded(realtime=True)
    mas.add_agent("a", source="!w. !r. +!w <- wait(X); .print(X). +!r <- .wait(20); release.")
    mas.add_artifact("gate", Gate)
    mas.run()
    assert mas.said("a") == ["true"]


def two_counters(**sources):
    mas = Recorded()
    for name, source in sources.items():
        mas.add_agent(name, source=source)
    counters = [mas.add_artifact(name, Counter) for name in "cd"]
    mas.run()
    return mas, [counter.count.value for counter in counters]


def test_equal_properties_of_two_artifacts_are_two_beliefs():
    mas, _ = two_counters(
        a="""!g. +!g <- focus(c); focus(d); !show; add(5)[artifact_name(c)]; !show.
        +!show <- .findall([A,N], count(N)[artifact_name(A)], L); .sort(L, S); .print(S)."""
    )
    assert mas.said("a") == ["[[c,0],[d,0]]", "[[c,5],[d,0]]"]


def test_an_operation_goes_to_the_artifact_named_or_observed():
    _, counts = two_counters(
        a="!g. +!g <- lookupArtifact(d, D); add(1)[artifact_id(D)]; focus(D); add(10).",
        b="!g. +!g <- left::focus(c); right::focus(d); right::add(100); left::add(1000).",
    )
    assert counts == [1000, 111]


def test_focus_in_a_namespace():
    mas, _ = two_counters(
        a="""!g. +!g <- n::focus(c); add(1); .wait(1); n::stopFocus(c); add(1).
        +n::count(N) <- .print(N). +count(N) <- .print(wrong). +n::tick(_) <- .print(tick)."""
    )
    assert mas.said("a") == ["0", "1", "tick"]
    assert not mas.agents["a"].query("n::count(_)")


def test_a_linked_artifact_can_be_awaited():
    mas, _ = two_counters(
        a='!g. +!g <- linkArtifacts(c, "out", d); relay(1, T)[artifact_name(c)]; .print(T).',
        b="!g. +!g <- .wait(2000); add(1)[artifact_name(d)].",
    )
    assert mas.said("a") == ["3"]


def test_disposal_takes_the_beliefs_and_fails_those_who_wait():
    mas = run(
        ["a"],
        a=f"!g. +!g <- takeMany(1). {REPORT}",
        b="!g. +!g <- .wait(1); lookupArtifact(c, C); disposeArtifact(C).",
    )
    assert mas.said("a") == ["action_failed: the artifact was disposed of"]
    assert list(mas.agents["a"].beliefs) == []
    assert mas.counter.disposed


def test_a_killed_observer_is_forgotten():
    mas = run(["a", "b"], a="!g. +!g <- .kill_agent(b); .wait(1); add(1).", b="")
    assert mas.counter.observers == ["a"]


def test_workspaces_keep_names_apart():
    mas = run(
        a="""{ include("$jacamo/templates/common-cartago.asl") }
        !g. +!g <- createWorkspace(w); joinWorkspace("/main/w", W); ?joined(w, W);
            makeArtifact(c, "cartago.tools.Clock", [], Id); focus(Id); ?focused(w, Name, Id);
            lookupArtifact("/main/c", Other); Id \\== Other; println(Name, " ", 1);
            quitWorkspace(W); not nticks(_); not joined(w, _); .print(done).""",
        b='!g. +!g <- .wait(1); joinWorkspace(w); focusWhenAvailable("late"); .print(focused).',
        d='!g. +!g <- .wait(5); makeArtifact("w/late", "cartago.tools.Latch").',
    )
    assert mas.lines == ['[a] c[artifact_type("cartago.tools.Clock")] 1', "[a] done", "[b] focused"]


def test_the_blackboard():
    mas = run(
        a="!g. +!g <- in(job, 2, X); .print(X); rd(job, N, Y); rdp(job, N, Y); .print(N, Y).",
        b='!g. +!g <- .wait(5); out("job", 1, a); out(job, 2, [b]).',
    )
    assert mas.said("a") == ["[b]", "1a"]


def test_a_tuple_goes_to_those_that_waited_longest_as_far_as_the_first_that_takes_it():
    mas = run(
        a="""!g. +!g <- !!take(dropped, 1); !!read(early); !!take(other, 2); !!take(first, _);
            !!take(second, 1); !!read(late); .wait(5); .drop_intention(take(dropped, _));
            out(job, 1); .wait(5); .print(again); out(job, 1); .wait(5);
            out(job, 3); out(job, 4); inp(job, Oldest); .print(Oldest).
            +!take(Name, N) <- in(job, N); .print(Name).
            +!read(Name) <- rd(job, _); .print(Name)."""
    )
    assert mas.said("a") == ["early", "first", "again", "second", "late", "3"]


def test_the_clock_latch_and_barrier():
    mas = run(
        a="""!g. +!g <- makeArtifact(k, "cartago.tools.Clock", [], K); focus(K);
            makeArtifact(l, "cartago.tools.Latch"); makeArtifact(b, "cartago.tools.Barrier", [3]);
            setFrequency(2); start; waitForAll; stop; ?nticks(N); .print(N); set.
        +tick <- hit.""",
        b="!g. +!g <- .wait(1); waitForSet; .print(set).",
    )
    assert mas.lines == ["[a] 1500", "[b] set"]


def test_a_timer_starts_after_construction_and_its_error_is_reported():
    class Alarm(Artifact):
        def __init__(self):
            self.spawn(self.ring())
            self.sound = "ring"
            self.after(2, lambda: 1 / 0)

        async def ring(self):
            self.define(self.sound)

    mas = Recorded()
    mas.add_agent("a", source="+ring <- .print(up).")
    mas.add_artifact("alarm", Alarm, focus=["a"])
    mas.run()
    assert mas.said("a") == ["up"]
    assert "ZeroDivisionError" in mas.said("alarm")[0]


def test_a_guard_named_as_in_cartago_and_an_operation_that_returns_false():
    class Door(Artifact):
        unlocked = False

        def is_unlocked(self):
            return self.unlocked

        @operation
        def unlock(self, key):
            self.unlocked = key == "brass"
            return self.unlocked

        @operation(guard="is_unlocked")
        def enter(self, who):
            return who

    mas = Recorded()
    mas.add_artifact("door", Door)
    source = """!in. !g. +!in <- enter(me, X); .print(X).
        +!g <- .suspended(in, R); .intention(_, waiting[action(enter(W, _))]); .print(R, W); !h.
        +!h <- unlock(iron). -!h[error_msg(M)] <- .print(M); unlock(brass)."""
    mas.add_agent("a", source=source)
    mas.run()
    assert mas.said("a") == ["actme", "unlock returned False", "me"]
