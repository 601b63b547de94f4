"""examples/workload, as `dtom new --live` writes it, under the real commands."""

import ast
import json
import os
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support import ROOT, dtom, dtom_here
from tests.support.office import LiveOffice, eventually, on_disk

NO_READER = {"DTOM_RASA_URL": ""}


@pytest.fixture
def project(tmp_path):
    assert "dtom up office.yaml" in dtom_here("new", tmp_path / "app", "--live").stdout
    return tmp_path / "app"


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def for_real_people(project):
    edit(project / "office.yaml", "demo: true", "demo: false")
    edit(project / "office.yaml", "consent: assumed, min_reporters: 1", "min_reporters: 2")


def say(office, person, text):
    return office.post(person, "/api/chat", {"text": text})["reply"]


def test_it_has_check_ins_consent_batches_export_and_erasure(project):
    for_real_people(project)
    with LiveOffice(project, project / "office.yaml", env=NO_READER) as office:
        assert "Ben Adler is next on the rota" in say(office, "ana", "/blocked")
        assert "/overloaded [NAME]" in say(office, "ana", "I have too much on")
        report = {"subject": "ana", "topic": "overloaded", "holds": True}
        assert office.request("POST", "/api/reports", office.token("ben"), report)[0] == 403
        for person in ("ana", "ben", "chidi"):
            say(office, person, "/consent on")
        assert (
            "you think Ana Costa is overloaded"
            in office.post("ben", "/api/reports", report)["reply"]
        )

        def conclusions():
            return office.get("ana", "/api/me")["conclusions"]

        assert list(conclusions()) == ["blocked(ana)"]
        say(office, "chidi", "/Overloaded Ana")
        eventually(lambda: conclusions().get("overloaded(ana)", 0) > 0.5)
        assert office.get("ana", "/api/trend?topic=overloaded")["trend"]
        export = office.get("ben", "/api/export")
        assert [(it["topic"], it["holds"]) for it in export["reports"]] == [("overloaded", True)]
        seen = [export, office.get("ana", "/api/view"), say(office, "ana", "/help"), office.log]
        assert not re.findall("(?i).{0,40}stress", json.dumps([*seen, office.request("GET", "/")]))

        assert office.request("DELETE", "/api/me", office.token("ana"))[0] == 200
        assert conclusions() == {} and office.get("ana", "/api/export")["remembered"] == []
        office.stop()
        assert office.command("revoke", "ana", "--erase", "--data", office.data).returncode == 0
        assert b"(ana)" not in on_disk(office.data)


def test_a_timer_and_a_marked_belief_survive_kill_9(project):
    edit(project / "workload.asl", '" d"', '"000 ms"')
    edit(project / "workdays.py", "{friday: 3, saturday: 2}.get(", "2 + 0 * {}.get(")
    with LiveOffice(project, project / "office.yaml", env=NO_READER) as office:
        say(office, "ana", "/blocked")
        office.kill()
        assert b"following_up" in on_disk(office.data) and b"still blocked" not in on_disk(
            office.data
        )
        office.start()

        def notices():
            return [it["text"] for it in office.get("ana", "/api/notices")["notices"]]

        eventually(lambda: any("still blocked" in text for text in notices()))
        assert "following_up" not in office.get("ana", "/api/export")["remembered"]


def test_its_reader_can_be_any_rasa_model(project):
    class Rasa(BaseHTTPRequestHandler):
        def do_POST(self):
            text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
            intent = {"name": "stuck" if "stuck" in text else "greet", "confidence": 0.9}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"intent": intent, "entities": []}).encode())

        def log_message(self, *_):
            pass

    edit(project / "week.yaml", "name: blocked,", "name: blocked, holds: {intents: stuck},")
    edit(project / "week.yaml", "say: /blocked", "say: I am stuck")
    with HTTPServer(("127.0.0.1", 0), Rasa) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        env = os.environ | {"DTOM_RASA_URL": f"http://127.0.0.1:{server.server_port}"}
        assert dtom("replay", project / "week.yaml", env=env).returncode == 0
        server.shutdown()


def test_it_replays_with_a_report_and_runs(project):
    run = dtom("replay", "week.yaml", "--report", "week.html", "--json", cwd=project)
    assert run.returncode == 0, run.stderr
    assert "Are you still blocked?" in run.stdout and "next on the rota" in run.stdout
    assert "overloaded(ana)" in (project / "week.html").read_text()
    (project / "log.csv").write_text("time,from,about,topic,holds\n1,Ben,Ana,Overloaded,yes\n")
    logged = dtom("replay", "log.csv", "--office", "office.yaml", "--json", cwd=project)
    assert list(json.loads(logged.stdout)["agents"]["ana"]["conclusions"]) == ["overloaded(ana)"]

    steps = "next_helper(ana, H); .print(H, workdays.days_to_next(2027, 1, 1))"
    begin = f"!go. +!go : me(ana) <- {steps}. +!go."
    edit(project / "workload.asl", "+!follow_up : ", f"{begin}\n+!follow_up : ")
    assert dtom("run", project / "office.yaml").stdout == "[ana] ben3\n"


def test_the_examples_and_the_root_folders_import_dtom_alone():
    folders = (ROOT / name for name in ("examples", "agents", "artifacts", "nlu"))
    for file in (file for folder in folders for file in folder.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text())):
            names = [it.name for it in node.names] if isinstance(node, ast.Import) else []
            names += [node.module] if isinstance(node, ast.ImportFrom) else []
            assert not [name for name in names if name.startswith("dtom.")], file


def test_the_platform_knows_no_topic():
    packages = (ROOT / "src/dtom" / name for name in ("tom", "people", "live", "project/library"))
    files = [it for package in packages for it in package.rglob("*.*") if it.suffix != ".pyc"]
    assert [it.name for it in files if re.search("(?i)stress|day.off", it.read_text())] == []
