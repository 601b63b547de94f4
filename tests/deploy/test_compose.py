"""docker-compose.yml as Compose reads it, and its services run natively by their own commands."""

import json
import os
import posixpath
import re
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from deploy.conversation import check_conversation, check_memory, request, write_office_file
from dtom.project.launch import LIBRARY
from tests.support import ROOT, dtom, free_port, needs, rasa
from tests.support.office import eventually


@pytest.fixture(scope="module")
def config():
    return _config()


def _config(**variables):
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    works = shutil.which(compose[0]) and not _run(*compose, "version").returncode
    needs(works, "docker compose is not installed")
    unset = {name: value for name, value in os.environ.items() if not name.startswith("DTOM_")}
    command = [*compose, "--env-file", os.devnull, "config", "--format", "json"]
    done = _run(*command, env=unset | variables)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def _run(*command, cwd=ROOT, **options):
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)


def test_ports_are_published_on_loopback_only(config):
    published = {
        (name, port["host_ip"], port["published"])
        for name, service in config["services"].items()
        for port in service.get("ports", [])
    }
    assert published == {("office", "127.0.0.1", "8000"), ("prosody", "127.0.0.1", "5222")}


def test_the_office_waits_for_healthy_services(config):
    waits_for = config["services"]["office"]["depends_on"]
    assert {name: how["condition"] for name, how in waits_for.items()} == {
        "prosody": "service_healthy",
        "rasa": "service_healthy",
    }


def test_no_service_is_root_and_each_owns_its_volumes(config):
    for service in config["services"].values():
        dockerfile = (ROOT / service["build"]["dockerfile"]).read_text()
        assert dockerfile.rpartition("\nUSER ")[2].startswith("10001\n")
        made = dockerfile.partition("install --directory --owner dtom")[2].splitlines()[0].split()
        for volume in service["volumes"]:
            if volume["type"] == "volume":
                assert volume["source"] in config["volumes"] and volume["target"] in made
            else:
                assert volume["read_only"] and Path(volume["source"]).is_file()


@pytest.mark.parametrize(
    ("variable", "source", "target"),
    [
        ("DTOM_OFFICE_FILE", "scenarios/team.yaml", "/etc/dtom/office.yaml"),
        ("DTOM_OFFICE_FOLDER", "deploy", "/etc/dtom"),
    ],
)
def test_an_office_is_mounted_as_a_file_or_with_its_folder(variable, source, target):
    volumes = _config(**{variable: source})["services"]["office"]["volumes"]
    [bind] = [it for it in volumes if it["type"] == "bind"]
    assert (bind["source"], posixpath.normpath(bind["target"])) == (str(ROOT / source), target)


def test_the_images_build_without_buildkit():
    for dockerfile in ROOT.glob("deploy/*/Dockerfile"):
        assert not re.search(
            r"(?m)^(COPY|RUN) .*(--chmod|--link|--mount|<<)", dockerfile.read_text()
        )


def test_rasa_has_no_way_out(config):
    assert all(config["networks"][it]["internal"] for it in config["services"]["rasa"]["networks"])


def test_the_images_python_reads_the_agents():
    """The office's image has Debian's Python, which is years behind in its fixes."""
    python = "/usr/bin/python3.11"
    needs(Path(python).exists(), "Debian's Python 3.11 is not installed")
    read = "import sys; from dtom.bdi import Program; Program.from_file(sys.argv[1], sys.argv[2:])"
    done = _run(python, "-B", "-c", read, ROOT / "agents/personal.asl", LIBRARY, cwd=ROOT / "src")
    assert (done.returncode, done.stderr) == (0, "")


class Native:
    """The compose file's commands and environment, with paths, hosts and ports made local."""

    def __init__(self, services, folder):
        self.services, self.folder = services, folder
        self.ports = {name: str(free_port()) for name in services}
        self.local = {"0.0.0.0": "127.0.0.1", "prosody": "127.0.0.1", "8000": self.ports["office"]}
        self.local["http://rasa:5005"] = f"http://127.0.0.1:{self.ports['rasa']}"
        for service in services.values():
            for volume in service["volumes"]:
                is_file = volume["type"] == "bind"
                path = Path(self.localised(volume["target"]))
                (path.parent if is_file else path).mkdir(parents=True, exist_ok=True)
        (folder / "bin").mkdir()
        (folder / "bin/dtom").symlink_to(ROOT / "deploy/office/office.sh")  # as in the image

    def localised(self, text):
        return f"{self.folder}{text}" if text.startswith("/") else self.local.get(text, text)

    def environment(self, name):
        programs = rasa.ENVIRONMENT / "bin" if name == "rasa" else Path(sys.executable).parent
        folders = [self.folder / "bin", ROOT / "deploy" / name, programs, os.environ["PATH"]]
        path = os.pathsep.join(map(str, folders))
        own = {key: self.localised(it) for key, it in self.services[name]["environment"].items()}
        ports = {"DTOM_XMPP_PORT": self.ports["prosody"], "RASA_PORT": self.ports["rasa"]}
        return os.environ | own | ports | {"PATH": path, "XDG_STATE_HOME": str(self.folder)}

    @contextmanager
    def running(self, name, *options):
        service, log = self.services[name], self.folder / f"{name}.log"
        place = {"env": self.environment(name), "cwd": ROOT / "nlu"}
        health = [self.localised(word) for word in service["healthcheck"]["test"][1:]]
        command = [*map(self.localised, service["command"]), *options]

        def is_healthy():
            time.sleep(0.5)
            assert process.poll() is None, log.read_text()
            return _run(*health, **place).returncode == 0

        assert _run(*health, **place).returncode != 0
        with (
            log.open("a") as output,
            subprocess.Popen(
                command, stdout=output, stderr=output, start_new_session=True, **place
            ) as process,
        ):
            try:
                eventually(is_healthy, 400)
                yield
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, 9)


def test_the_services_work_natively(config, tmp_path, rasa_model):
    needs(shutil.which("prosody"), "Prosody is not installed")
    native = Native(config["services"], tmp_path)
    port, office_file = int(native.ports["office"]), tmp_path / "etc/dtom/office.yaml"
    write_office_file(office_file)
    with native.running("rasa", "--model", rasa_model):
        with native.running("prosody"), native.running("office"):
            invites = {
                name: dtom("invite", name, "--json", env=native.environment("office")).stdout
                for name in ("mary", "jane")
            }
            tokens = {name: json.loads(invite)["token"] for name, invite in invites.items()}
            certainty = check_conversation(port, tokens)
        write_office_file(office_file, with_changed_staff=True)
        with native.running("prosody"), native.running("office"):
            check_memory(port, tokens, certainty)

    logs = "".join(log.read_text() for log in tmp_path.glob("*.log"))
    assert "docker compose exec office dtom invite" in logs
    secrets = [tmp_path / "secrets/xmpp/secret", tmp_path / "secrets/rasa/token"]
    assert [secret.stat().st_mode & 0o777 for secret in secrets] == [0o600, 0o600]
    for private in ("seems really", *tokens.values(), *(it.read_text().strip() for it in secrets)):
        assert private not in logs


@contextmanager
def stand_in_for_rasa(port, token_file):
    """Finds nothing in any message, and asks for the token."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200 if self.path.endswith(token_file.read_text()) else 401)
            self.end_headers()
            self.wfile.write(b'{"intent": {"name": "other", "confidence": 1}, "entities": []}')

    with HTTPServer(("127.0.0.1", int(port)), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()


class Guide:
    """Runs the guide's commands on the native office and Prosody."""

    def __init__(self, native, here):
        self.native, self.here = native, here
        self.token = Path(native.localised("/secrets/rasa/token"))
        self.services = {"office": ExitStack(), "prosody": ExitStack()}
        self.started = set()
        text = (ROOT / "docs/guides/deployment.md").read_text(encoding="utf-8")
        self.blocks = re.findall(r"(?s)```sh\n(.*?)```", text)
        (native.folder / "tmp").mkdir()

    def follow(self, words):
        """The first block left that has these words. Gives what its commands print."""
        block = next(it for it in self.blocks if words in it)
        self.blocks.remove(block)
        return "".join(self._run(line) or "" for line in block.splitlines())

    def stop(self, *names):
        for name in names or self.services:
            self.services[name].close()
            self.started.discard(name)

    def _start(self):
        if not self.token.exists():
            self.token.write_text(os.urandom(16).hex())
        for name in ("prosody", "office"):
            if name not in self.started:
                self.services[name].enter_context(self.native.running(name))
                self.started.add(name)

    def _run(self, line):
        match shlex.split(line, comments=True)[2:]:
            case ["up", "--detach", "--force-recreate", *names]:
                self.stop(*names)
                self._start()
            case ["up"] | ["up", "--detach"] | ["start", "office"]:
                self._start()
            case ["stop", name]:
                self.stop(name)
            case ["cp", source, "."]:
                shutil.copy(self.native.localised(source.partition(":")[2]), self.here)
            case ["exec", name, *command]:
                assert name in {*self.started, "rasa"}
                return self._inside(name, command)
            case ["run", "--rm", "--no-deps", "-T", name, *command, file] if file[0] == "<":
                with (self.here / file[1:]).open() as given:
                    return self._inside(name, command, given)
            case ["run", "--rm", "--no-deps", name, *command]:
                return self._inside(name, command)
            case _:
                pytest.fail(f"this test does not know how to run {line}")

    def _inside(self, name, command, stdin=None):
        local = [re.sub(r"/(tmp|secrets)/", rf"{self.native.folder}\g<0>", it) for it in command]
        done = _run(*local, env=self.native.environment(name), stdin=stdin)
        assert done.returncode == 0, done.stderr
        return done.stdout


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


def test_every_command_of_the_guide_does_what_it_says(config, tmp_path, stack):
    needs(shutil.which("prosody"), "Prosody is not installed")
    native = Native(config["services"], tmp_path)
    guide, port = Guide(native, tmp_path), int(native.ports["office"])
    stack.callback(guide.stop)
    stack.enter_context(stand_in_for_rasa(native.ports["rasa"], guide.token))
    office_file, secret = tmp_path / "etc/dtom/office.yaml", tmp_path / "secrets/xmpp/secret"

    def invite(name):
        done = dtom("invite", name, "--json", env=native.environment("office"))
        return json.loads(done.stdout)["token"]

    def is_signed_in(token):
        return request(port, token, "/api/me")[0] == 200

    write_office_file(office_file)
    assert "http://localhost:8000" in guide.follow("invite mary")
    office_file.write_text(office_file.read_text().replace("- Mary", "- Mary\n  - Olga"))
    guide.follow("--force-recreate office")
    olga, peter, jane = map(invite, ("olga", "peter", "jane"))
    assert is_signed_in(olga) and is_signed_in(peter)
    guide.follow("nlu parse")
    assert not is_signed_in(peter)

    guide.follow("dtom backup")
    guide.follow("--erase")
    assert not is_signed_in(jane)
    guide.follow("dtom restore")
    assert is_signed_in(jane)

    before = secret.read_text(), guide.token.read_text()
    guide.follow("rm /secrets")
    assert is_signed_in(jane) and not {secret.read_text(), guide.token.read_text()} & {*before}
    assert "sam@people.localhost " in guide.follow("prosody.sh account")
    assert "CERTIFICATE" in (tmp_path / "ca.crt").read_text()
    assert guide.blocks == []


@pytest.fixture
def rasa_model(tmp_path):
    """Trained as the image trains it."""
    needs(
        rasa.ENVIRONMENT.is_dir(), "Rasa is not installed: run python nlu/serve.py --install-only"
    )
    settings = {"RASA_TELEMETRY_ENABLED": "false", "RASA_CACHE_DIRECTORY": str(tmp_path / "cache")}
    command = [rasa.ENVIRONMENT / "bin/rasa", "train", "nlu", "--out", tmp_path / "models"]
    done = _run(*command, cwd=ROOT / "nlu", env=os.environ | settings)
    assert done.returncode == 0, done.stderr
    return tmp_path / "models"
