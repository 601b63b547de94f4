"""`dtom run --inspect`, through its routes."""

import socket
from urllib.parse import urlsplit

import pytest

from tests.support import dtom
from tests.support.agents import write
from tests.support.inspector import Recording, inspected

PROGRAM = """stock(2).
!day.
+!day <- .print(open);
    !sell;
    !sell;
    !sell.
@sale[breakpoint]
+!sell : stock(N) & N > 0 <- -+stock(N - 1).
-!day <- .print(closed).
@greeting
+!greet(Whom)
    <- .print(hello, Whom).
"""
NO_STOPS = {"marked": False, "failures": False, "lines": [], "beliefs": []}


@pytest.fixture
def shop(tmp_path):
    write(tmp_path, {"shop.asl": PROGRAM})
    return tmp_path / "shop.asl"


def stop_and_stock(run):
    run.do("run")
    stop = run.at_rest()["status"]["stop"]
    return stop and stop["at"], run.do("say", agent="shop", line="stock(N)")


def test_each_kind_of_stop_then_the_console_and_the_report(shop):
    with inspected(shop, "--report", shop.with_suffix(".html")) as run:
        assert run.at_rest()["entries"] == []
        run.do("speed", speed=0)
        run.do("step")
        assert len(run.at_rest()["moments"]) == 2
        assert stop_and_stock(run) == ("the breakpoint of +!sell", ["N = 2"])
        run.do("stops", **NO_STOPS | {"lines": [["shop.asl", 5]]})
        assert stop_and_stock(run) == ("shop.asl:5", ["N = 1"])
        answer, warning = run.do("say", agent="shop", line=".wait(5)")
        assert (answer, "can only be a step of a plan" in warning) == ("No.", True)
        run.do("stops", **NO_STOPS | {"beliefs": [["", "stock(0)"]]})
        assert stop_and_stock(run) == ("+stock(0)", ["N = 0"])
        run.do("stops", **NO_STOPS | {"failures": True})
        assert stop_and_stock(run)[0] == "the failure of +!sell"
        assert stop_and_stock(run)[0] is None
        assert run.at_rest()["status"]["mode"] == "idle"

        run.do("stops", **NO_STOPS | {"lines": [["shop.asl", 11]]})
        assert run.do("say", agent="shop", line="!greet(ann).") == ["It has the goal."]
        assert run.at_rest()["status"]["stop"]["at"] == "shop.asl:11"
        assert stop_and_stock(run)[0] is None
        assert run.do("say", agent="shop", line="-+stock(7)") == ["Added."]
        assert Recording(run.at_rest()).why("shop", "stock(7)")[-1] == "shop hand -+stock(7)"
        assert run.do("say", agent="shop", line="?stock(0)") == ["No."]
        assert len(run.do("say", agent="shop", line=".range(X, 1, 1000000)")) == 51
        assert "expected" in run.do("say", agent="shop", line="stock(")
        assert run.do("say", agent="nobody", line="x") == "there is no agent nobody now"
        run.do("say", agent="shop", line=".stopMAS")
        assert run.at_rest()["status"]["mode"] == "ended"
        assert "only queries remain" in run.do("say", agent="shop", line="!greet(bob)")
        assert run.end() == "[shop] open\n[shop] closed\n[shop] helloann\n"
        assert run.process.returncode == 0
    assert "helloann" in shop.with_suffix(".html").read_text(encoding="utf-8")


def test_it_is_on_loopback_alone_and_refuses_other_sites_and_hosts(shop):
    with inspected(shop) as run:
        port, command = urlsplit(run.url).port, {"do": "say", "agent": "shop", "line": "+evil"}
        for headers in (
            {"Host": f"rebound.example:{port}"},
            {"Origin": "https://other.example"},
            {"Origin": "null"},
            {"Origin": "http://127.0.0.1:1"},
            {"Sec-Fetch-Site": "cross-site"},
        ):
            assert run.request("news", **headers)[0] == 403
            assert run.request("command", command, **headers)[0] == 403
        assert run.request("", Host="rebound.example")[0] == 403
        assert run.request("command", command, **{"Content-Type": "text/plain"})[0] == 415
        assert run.request("command", command | {"line": "x" * 70_000})[0] == 413
        assert run.request("command", {"do": "speed", "speed": "fast"})[0] == 400
        assert run.request("news?cursor=x")[0] == 400
        assert run.do("say", agent="shop", line="evil") == ["No."]
        with socket.socket() as other:
            other.bind(("127.0.0.2", port))  # which a listener on all addresses would prevent
        taken = dtom("run", shop, "--inspect", "--port", port)
        assert (taken.returncode, f"cannot use port {port}" in taken.stderr) == (2, True)


def test_over_xmpp_in_real_time_a_command_does_not_wait_for_a_timer(tmp_path):
    files = {
        "p.jcm": "mas p { agent ann agent bob }",
        "ann.asl": "!nap. +!nap <- .wait(600000). +!ask <- .send(bob, tell, hi).",
        "bob.asl": "@a[breakpoint] +hi <- .print(heard).",
    }
    write(tmp_path, files)
    with inspected(tmp_path / "p.jcm", "--transport", "xmpp", "--realtime") as run:
        run.do("run")
        assert run.do("say", agent="ann", line="!ask") == ["It has the goal."]
        assert Recording(run.at_rest()).why("bob", "hi")[-1] == "ann hand !ask"
        run.end()


def test_a_report_never_overwrites_a_program(shop):
    refused = dtom("run", shop, "--report", shop)
    assert (refused.returncode, shop.read_text()) == (2, PROGRAM)
