"""The compiled interpreter: when it is used, and that it is Python in all but speed."""

import gc
import inspect
import os
import shutil
import signal
import subprocess
import sys
import weakref

import pytest

from dtom import native
from dtom.bdi import Agent, Message
from dtom.logic import Literal, Var, resolve, show
from dtom.logic.terms import Expr
from tests.support import ROOT, dtom, needs
from tests.support.engine import World, printed

PING_PONG = """!go. +!go <- for (.range(N, 1, 200)) { .send(me, achieve, ask(N, [a, f(N)])) }.
    +!ask(N, L)[source(S)] : N mod 2 == 0 <- -+last(N, L); .wait(.count(last(_, _), 1)); .fail.
    -!ask(N, L) <- .sort(L, M); .term2string(M, T); +seen(T); .abolish(seen(_))."""


@pytest.fixture(autouse=True)
def compiled():
    needs(native.describe() == "compiled", "the interpreter is not compiled")


def python(script, **options):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.mark.parametrize(("setting", "kind"), [("", "compiled"), ("1", "pure Python")])
def test_the_command_says_which_is_in_use(setting, kind):
    env = os.environ | {"DTOM_PURE_PYTHON": setting}
    assert dtom("--version", "--verbose", env=env).stdout.endswith(f"Interpreter: {kind}\n")
    script = f"from importlib import import_module as load\nfor name in {native.MODULES}: "
    files = python(f"{script}print(load(name).__file__)", env=env)
    assert {file.endswith(".py") for file in files.splitlines()} == {bool(setting)}


def test_a_module_that_was_edited_since_is_not_hidden_by_its_machine_code(tmp_path):
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=shutil.ignore_patterns("trained"))
    with (tmp_path / "src/dtom/bdi/cycle.py").open("a") as source:
        source.write("EDITED = True\n")
    script = "from dtom import native, bdi; print(bdi.cycle.EDITED, native.describe())"
    count = len(native.MODULES)
    assert (
        python(script, env=os.environ | {"PYTHONPATH": str(tmp_path / "src")})
        == f"True {count - 1} of {count} modules compiled"
    )


@pytest.mark.parametrize("where", ["class", "instance"])
def test_a_method_that_is_replaced_later_is_the_one_called(where, monkeypatch):
    world, sent = World(me="+!go <- .send(me, tell, a).", other=""), []
    agent = world.agents["me"]
    for _ in range(3):
        agent.achieve("go")
        world.run()
    monkeypatch.setattr(Agent if where == "class" else agent, "send", lambda *a: sent.append(a[-1]))
    agent.achieve("go")
    world.run()
    assert sent == [Literal("a")]


def test_public_functions_keep_their_signatures():
    assert list(inspect.signature(show).parameters) == ["term"]
    assert list(inspect.signature(Agent.add_plan).parameters) == ["self", "plan", "first"]


def test_an_attribute_is_read_by_pythons_rules():
    class Renamed(Expr):
        __slots__ = ()
        op = property(lambda _: "other", lambda *_: None)

    assert [hash(kind("+", ())) for kind in (Expr, Expr, Renamed)] == [
        hash((op, ())) for op in ("+", "+", "other")
    ]
    literal = Literal("p")
    assert show(literal) == show(literal) == "p"
    del literal.functor
    with pytest.raises(AttributeError, match="functor"):
        show(literal)


def test_an_instance_of_a_subclass_frees_all_that_it_holds():
    class Held:
        pass

    class Tagged(Var):
        pass

    variable = Tagged()
    variable.ref, variable.tag = Held(), Held()
    references = [weakref.ref(each) for each in (variable, variable.ref, variable.tag)]
    del variable
    assert [each() for each in references] == [None] * 3


def test_a_message_that_was_sent_is_an_ordinary_tuple():
    agent = World(me="").agents["me"]
    agent.send("me", "tell", 1)
    assert {Message("me", "me", "tell", 1, "mid1")} == set(agent.mailbox)


def test_a_long_run_leaks_nothing():
    def blocks_after(runs):
        for _ in range(runs):
            assert not World(me=PING_PONG).run().warnings
        gc.collect()
        return sys.getallocatedblocks()

    settled = blocks_after(3)
    assert blocks_after(20) - settled < 1000  # of 4,000 messages


def test_a_term_that_contains_itself_fails_the_step():
    rest = "+!loop <- X = f(X); +p(X). -!loop[error(E)] <- .print(E)."
    assert printed("!loop", rest) == "stack_overflow"
    variable = Var()
    variable.ref = (variable,)
    with pytest.raises(RecursionError):
        resolve(variable)


def test_deep_terms_crash_neither_a_small_stack_nor_their_freeing():
    script = """if True:
        import threading
        from dtom.logic import Literal, Var, resolve, show
        term, chain = (), None
        for _ in range(300_000):
            term, before, chain = Literal("s", (term,)), chain, Var()
            chain.ref = before
        def work():
            for action in (resolve, show, hash):
                try:
                    action(term)
                except RecursionError:
                    print("refused")
        work()
        threading.stack_size(256 * 1024)
        (thread := threading.Thread(target=work)).start()
        thread.join()
        del term, before, chain"""
    assert python(script).split() == ["refused"] * 6


def test_a_term_too_large_to_resolve_heeds_threads_and_ctrl_c():
    script = """if True:
        import os, signal, threading
        from dtom.logic import Var
        from dtom.logic.unify import unifiable
        def doubled(times):
            term = (Var(),)
            for _ in range(times):
                term = (term, term)
            return term
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        unifiable(doubled(60), doubled(60))"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert done.returncode == -signal.SIGINT
