"""The real commands, as from two terminals."""

import json
import os
import pty
import resource
import select
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from tests.support import DTOM, free_port
from tests.support.office import LiveOffice, eventually


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with LiveOffice(tmp_path_factory.mktemp("demo")) as office:
        yield office


def fails(done, cause):
    return done.returncode == 2 and cause in done.stderr and "Traceback" not in done.stderr


def test_chat_finds_the_office_and_shows_its_check_in(demo):
    eventually(lambda: "dtom chat mary" in demo.log and "dtom invite mary" in demo.log)
    said = demo.command("chat", "Mary", input="\ufeff/stressed Jane\r\n\r\nhello there\r\n")
    noted, unread = said.stdout.splitlines()
    assert "Noted: you think Jane Alvarez is stressed" in noted
    assert "cannot be reached" in unread
    eventually(lambda: demo.get("jane", "/api/me")["conclusions"])

    said = demo.command("chat", "jane", "--data", demo.data, input="/stressed\n/status")
    assert said.returncode == 0
    assert said.stdout.count("Just checking in") == 1 and "may be under stress" in said.stdout
    assert fails(demo.command("chat", "jnae", input=""), "did you mean jane")


def test_a_terminal_is_shown_a_check_in_while_it_waits(demo):
    ours, theirs = pty.openpty()
    chat = subprocess.Popen([*DTOM, "chat", "omar"], env=demo.env, stdin=theirs, stdout=theirs)
    shown = bytearray()

    def shows(text):
        if select.select([ours], [], [], 0.1)[0]:
            shown.extend(os.read(ours, 4096))
        return text in shown

    try:
        eventually(lambda: shows(b"you> "))
        demo.post("omar", "/api/reports", {"subject": "omar", "stressed": True, "certainty": 1})
        eventually(lambda: shows(b"Just checking in"))
        os.write(ours, b"/quit\n")
        assert chat.wait(30) == 0
    finally:
        chat.kill()
        os.close(ours)
        os.close(theirs)


def test_invite_and_revoke_while_it_runs(demo):
    invitation = json.loads(demo.command("invite", "Pete", "--data", demo.data, "--json").stdout)
    assert invitation["url"] == f"{demo.url}/#token={invitation['token']}"
    assert demo.request("GET", "/api/me", invitation["token"])[1]["name"] == "peter"
    assert "Revoked 1 sign-in of peter" in demo.command("revoke", "peter").stdout
    assert demo.request("GET", "/api/me", invitation["token"])[0] == 401
    assert fails(demo.command("revoke", "peter", "--erase"), "already running")


def test_a_busy_port_and_a_second_office_harm_nothing(demo, tmp_path):
    busy = demo.command("up", "--port", demo.port, "--data", tmp_path / "unused")
    assert fails(busy, f"port {demo.port} is in use")
    assert not (tmp_path / "unused").exists()
    second = demo.command("up", "--port", free_port(), "--data", demo.data)
    assert fails(second, f"already running on this data, at {demo.url}")
    assert fails(demo.command("up", "--port", 0, "--shard", "1/2"), "DTOM_XMPP_HOST")
    assert fails(demo.command("up", "--shard", "3/2"), "K/N")
    assert demo.is_healthy()


def assert_it_stops_cleanly(office, number):
    children = psutil.Process(office.process.pid).children()
    assert children and office.stop(number) == 0
    assert not [child for child in children if child.is_running()]
    assert "Traceback" not in office.log


@pytest.mark.skipif(sys.platform != "linux", reason="limits a running process")
def test_a_real_office_from_invitation_to_restored_backup(tmp_path):
    file = tmp_path / "team.yaml"
    file.write_text("people: [Zelda Fitz, Quentin]\nprivacy: {consent: assumed}")
    office = LiveOffice(tmp_path, file)
    early = office.command("invite", "Zelda", "--data", office.data, "--json")
    token, check_in = json.loads(early.stdout)["token"], {"subject": "zelda", "stressed": True}
    with office:
        assert office.request("POST", "/api/reports", token, check_in)[0] == 200
        pid = office.process.pid
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
        status, answer = office.request("POST", "/api/reports", token, check_in)
        assert status == 507 and "disk" in answer["error"]
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        eventually(office.is_healthy)

        office.request("POST", "/api/chat", token, {"text": "Quentin is xylophoned"})
        with socket.create_connection(("127.0.0.1", office.port)) as connection:
            connection.sendall(b"GET /zelda xylophone\r\n\r\n")
            connection.recv(100)
        metrics = office.request("GET", "/metrics")[1]
        assert "dtom_agents_connected 2.0" in metrics
        for private in ("zelda", "quentin", "xylophon", token.lower()):
            assert private not in (metrics + office.log).lower()

        assert office.command("backup", tmp_path / "copy.db").returncode == 0
        assert fails(office.command("restore", tmp_path / "copy.db"), "already running")
        assert_it_stops_cleanly(office, signal.SIGINT)
    with_copy = LiveOffice(tmp_path, file, data=tmp_path / "restored")
    assert office.command("restore", tmp_path / "copy.db", "--data", with_copy.data).returncode == 0
    with with_copy:
        assert len(with_copy.request("GET", "/api/reports", token)[1]["reports"]) == 1
        assert_it_stops_cleanly(with_copy, signal.SIGTERM)
    assert fails(office.command("chat", "zelda", input="", cwd=tmp_path), "dtom up")
