"""docker-compose.yml as Compose reads it, and its services run natively by their own commands."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from deploy.conversation import check_conversation, check_memory, write_office_file
from tests.support import ROOT, dtom, free_port, needs, rasa
from tests.support.office import eventually


@pytest.fixture(scope="module")
def config():
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    works = shutil.which(compose[0]) and not _run(*compose, "version").returncode
    needs(works, "docker compose is not installed")
    unset = {name: value for name, value in os.environ.items() if not name.startswith("DTOM_")}
    done = _run(*compose, "--env-file", os.devnull, "config", "--format", "json", env=unset)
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


def test_rasa_has_no_way_out(config):
    assert all(config["networks"][it]["internal"] for it in config["services"]["rasa"]["networks"])


def test_the_images_python_reads_the_agents():
    """The office's image has Debian's Python, which is years behind in its fixes."""
    python = "/usr/bin/python3.11"
    needs(Path(python).exists(), "Debian's Python 3.11 is not installed")
    read = "import sys; from dtom.bdi import Program; Program.from_file(sys.argv[1])"
    done = _run(python, "-B", "-c", read, ROOT / "agents" / "personal.asl", cwd=ROOT / "src")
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

    def localised(self, text):
        return f"{self.folder}{text}" if text.startswith("/") else self.local.get(text, text)

    def environment(self, name):
        programs = rasa.ENVIRONMENT / "bin" if name == "rasa" else Path(sys.executable).parent
        path = os.pathsep.join([str(ROOT / "deploy" / name), str(programs), os.environ["PATH"]])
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
