import json
import subprocess
import sys
import time

import pytest

from tests.support import DTOM, dtom
from tests.support.agents import Recorded, write

TESTER = '{ include("$jasonJar/test/jason/inc/tester_agent.asl") }\n'


def test_a_new_project_runs_on_both_transports_and_passes_its_tests(tmp_path):
    folder = tmp_path / "my project"
    assert dtom("new", folder).returncode == 0
    in_memory = dtom("run", "main.jcm", cwd=folder)
    assert (in_memory.returncode, in_memory.stderr) == (0, "")
    assert in_memory.stdout.endswith("[bob] Thank you for the lamp, seller.\n")
    assert dtom("run", folder / "main.jcm", "--transport", "xmpp").stdout == in_memory.stdout
    tested = dtom("test", folder / "tests")
    assert (tested.returncode, tested.stdout.splitlines()[-1]) == (0, "3 passed, 0 failed")
    again = dtom("new", folder)
    assert again.returncode == 2
    assert "has files in it" in again.stderr


def test_run_jumps_over_waits_and_exits_as_told(tmp_path):
    write(tmp_path, {"bob.asl": "!g. +!g <- .wait(86400000); .print(late); .stopMAS(0, 3)."})
    ran = dtom("run", tmp_path / "bob.asl", "--trace")
    assert (ran.returncode, ran.stdout) == (3, "[bob] late\n")
    assert ".wait(86400000)" in ran.stderr
    assert dtom("run", tmp_path / "bob.asl", "--until", 60).stdout == ""


@pytest.mark.parametrize(
    ("name", "cause"), [("bad.asl", "bad.asl:2"), ("no.jcm", "no such file"), ("x.txt", ".mas2j")]
)
def test_bad_input_exits_2(tmp_path, name, cause):
    write(tmp_path, {"bad.asl": "!g.\n+!g <- .print(1;"})
    ran = dtom("run", tmp_path / name)
    assert ran.returncode == 2
    assert cause in ran.stderr
    assert "Traceback" not in ran.stderr


def test_an_endless_loop_does_not_stop_the_virtual_clock():
    mas = Recorded()
    mas.add_agent("busy", source="!g. +!g <- !g.")
    mas.add_agent("timer", source="!g. +!g <- .wait(50); .print(rang).")
    mas.run(until=0.1)
    assert mas.lines == ["[timer] rang"]


def test_real_time_really_waits():
    mas = Recorded(realtime=True)
    mas.add_agent("a", source="!g. +!g <- .wait(200); .print(done).")
    start = time.monotonic()
    mas.run()
    assert time.monotonic() - start >= 0.2
    assert mas.lines == ["[a] done"]


def test_a_run_imports_nothing_heavy(tmp_path):
    write(tmp_path, {"a.asl": "!g. +!g <- .print(hi)."})
    script = (
        "import sys, dtom; "
        "assert [m for m in sys.modules if m.startswith('dtom.')] == ['dtom.native'];"
        "dtom.MAS('a.asl').run();"
        "print({'asyncio', 'spade', 'numpy', 'pydantic', 'dtom.tom.mind'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed == "[a] hi\nset()\n"


def test_every_public_name_loads():
    import dtom as package

    assert all(getattr(package, name) for name in package.__all__)
    assert not hasattr(package, "System")


PASSING_AND_FAILING = [
    ("assert_true(b(_))", "assert_true(b(2))"),
    ("assert_true(b(X) & X < 2)", "assert_true(.nth(5, [], _))"),
    ("assert_false(b(2))", "assert_false(b(1))"),
    ("assert_equals(2, 1 + 1)", 'assert_equals(a, "a")'),
    ("assert_equals([1,2], [2,1])", "assert_equals([1,2], [1,2,3])"),
    ("assert_equals(1, 1.05, 0.1)", "assert_equals(1, a, 0.1)"),
    ("assert_not_equals(1, 2)", "assert_not_equals(1, 1)"),
    ("assert_contains([1,2], 1)", "assert_contains(one, 1)"),
    ("assert_not_contains([1,2], 3)", "assert_not_contains([1,2], 1)"),
    ("assert_greater_than(2, 1)", "assert_greater_than(b, a)"),
    ("assert_greater_than_equals(1, 1)", "assert_greater_than_equals(0, 1)"),
    ("assert_between(1, 1, 2)", "assert_between(3, 1, 2)"),
    ("force_pass", 'force_failure("why {not}")'),
]


def test_each_assertion_can_pass_and_can_fail(tmp_path):
    steps = ";\n".join(f"!{passing}; !{failing}" for passing, failing in PASSING_AND_FAILING)
    write(tmp_path, {"t.asl": f"{TESTER}b(1). @[test] +!t <- .print(noise);\n{steps}."})
    tested = dtom("test", "t.asl", "--json", cwd=tmp_path)
    report = json.loads(tested.stdout)
    assert (tested.returncode, report["passed"], report["failed"]) == (1, 13, 13)
    assert report["failures"][3] == 't.asl:6: assert_equals: expected a, but had "a"'
    assert [int(failure.split(":")[1]) for failure in report["failures"]] == list(range(3, 16))


def test_no_test_passes_by_silence(tmp_path):
    files = {
        "crashes.asl": f"{TESTER}@[test] +!t <- ?nothing. @[test] +!u <- !force_pass.",
        "inapplicable.asl": f"{TESTER}@[test] +!t : false.",
        "hangs.asl": f"{TESTER}@[test] +!t <- .wait(never).",
        "loops.asl": f"{TESTER}@[test] +!t <- !t.",
        "background.asl": f"{TESTER}@[test] +!t <- !!u; !!v. +!u <- .wait(5000); !force_pass.",
        "no_include.asl": "@one[atomic, test] +!t <- !force_failure(seen).",
        "helper.asl": "this is not a test, and is not even read",
    }
    write(tmp_path, files)
    report = json.loads(dtom("test", tmp_path, "--json", "--timeout", 2).stdout)
    assert (report["passed"], report["failed"]) == (2, 6)


def test_a_mock_agent(tmp_path):
    source = """@[test] +!t <- !create_mock_agent(m); .send(m, tell, b(1)); !wait_idle(m);
        .send(m, askOne, b(_), b(X)); !assert_equals(1, X);
        !check_performance(force_pass, 2, Mean); !assert_greater_than(Mean, 0)."""
    write(tmp_path, {"t.asl": TESTER + source})
    assert dtom("test", tmp_path).stdout.endswith("4 passed, 0 failed\n")


def test_finding_no_tests_is_an_error(tmp_path):
    tested = dtom("test", tmp_path)
    assert tested.returncode == 2
    assert "no plan here is labelled @[test]" in tested.stderr


@pytest.mark.parametrize("clock", [[], ["--realtime"]])
def test_awkward_strings_reach_a_new_agent_over_xmpp(tmp_path, clock):
    text = r'"a, \"b\" <&> \r\n\t\u0000\uffff é"'
    files = {
        "main.asl": f"""!g. +!g <- .create_agent(echo, "echo.asl");
            .send(echo, askOne, same({text}, _), same(_, Back)); Back == {text}; .print(same).""",
        "echo.asl": "same(X, X).",
    }
    write(tmp_path, files)
    ran = dtom("run", tmp_path / "main.asl", "--transport", "xmpp", *clock)
    assert (ran.stdout, ran.stderr, ran.returncode) == ("[main] same\n", "", 0)


def test_an_endless_program_ends_quietly_when_its_reader_does(tmp_path):
    write(tmp_path, {"a.asl": "!g. +!g <- .print(x); !g. -!g <- !g."})
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*DTOM, "run", tmp_path / "a.asl", "--until", "5"], **pipes) as process:
        assert process.stdout.readline() == b"[a] x\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
