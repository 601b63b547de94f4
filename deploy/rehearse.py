"""Rehearse docker-compose.yml with no Docker engine. Needs root, buildah and docker compose.

Builds the real Dockerfiles, runs the images with the compose file's commands, environment,
volumes and health checks, and chats through them. The services share one private network
namespace that has only loopback, so this also shows that they need no internet.
"""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from conversation import check_conversation, check_memory, write_office_file

ROOT = Path(__file__).resolve().parents[1]
HEALTHY_WITHIN = 300


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def compose_services() -> dict[str, Any]:
    """As Compose itself reads them, in the order in which it would start them."""
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    config = output_of(*compose, "-f", ROOT / "docker-compose.yml", "config", "--format", "json")
    services = json.loads(config)["services"]
    needs = {name: service.get("depends_on", {}) for name, service in services.items()}
    return {name: services[name] for name in TopologicalSorter(needs).static_order()}


def build(name: str, service: dict[str, Any], stand_ins: bool) -> None:
    context = Path(service["build"]["context"])
    dockerfile = context / service["build"]["dockerfile"]
    command = ["buildah", "build", "--layers", "--tag", f"dtom-{name}", "--file", str(dockerfile)]
    if stand_ins:
        base = re.findall(r"^FROM (\S+)", dockerfile.read_text(), re.MULTILINE)[0]
        command += ["--from", f"localhost/stand-in/{base}", "--pull-never"]
    subprocess.run([*command, str(context)], check=True)


class Container:
    def __init__(self, name: str, services: dict[str, Any], volumes: Path) -> None:
        self.name = name
        self.service = services[name]
        self.id = output_of("buildah", "from", "--pull-never", f"dtom-{name}")
        # Mounted here, or the service would mount it where its health check cannot see it.
        self.root = output_of("buildah", "mount", self.id)
        self.options = [f"--cap-drop={it}" for it in self.service["cap_drop"]]
        self.options += [f"--env={key}={text}" for key, text in self.service["environment"].items()]
        self.options += [self._mount(volume, volumes) for volume in self.service["volumes"]]
        hosts = volumes / "hosts"
        hosts.write_text(f"127.0.0.1 localhost {' '.join(services)}\n")
        self.options += ["--no-hosts", f"--volume={hosts}:/etc/hosts:ro"]

    def _mount(self, volume: dict[str, Any], volumes: Path) -> str:
        source = volumes / volume["source"]
        if volume["type"] == "volume" and not source.exists():
            # As Docker does, start a new volume as a copy of the image's folder, owner included.
            output_of("cp", "--archive", self.root + volume["target"], source)
        return f"--volume={source}:{volume['target']}:{'ro' if volume.get('read_only') else 'rw'}"

    def command(self, *arguments: str) -> list[str]:
        return ["buildah", "run", *self.options, self.id, "--", *arguments]

    def is_healthy(self) -> bool:
        _, *test = self.service["healthcheck"]["test"]
        return subprocess.run(self.command(*test), capture_output=True).returncode == 0

    @contextmanager
    def running(self) -> Iterator[None]:
        started = time.monotonic()
        # In a process namespace of its own, all that the service starts ends with it.
        isolated = ["unshare", "--pid", "--mount-proc", "--kill-child"]
        command = [*isolated, *self.command(*self.service["command"])]
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
        try:
            while not self.is_healthy():
                if process.poll() is not None or time.monotonic() > started + HEALTHY_WITHIN:
                    sys.exit(f"{self.name} did not become healthy")
                time.sleep(3)
            user = output_of(*self.command("id", "--user"))
            print(f"== {self.name} is healthy after {time.monotonic() - started:.0f} s, uid {user}")
            assert user != "0"
            yield
        finally:
            process.send_signal(signal.SIGKILL)
            process.wait()


@contextmanager
def all_running(services: dict[str, Any], volumes: Path) -> Iterator[dict[str, Container]]:
    """New containers on the volumes given, as after `docker compose down` and `up`."""
    containers = {}
    with ExitStack() as stack:
        for name in services:
            containers[name] = container = Container(name, services, volumes)
            stack.callback(output_of, "buildah", "rm", container.id)
            stack.enter_context(container.running())
        yield containers


def rehearse(folder: Path) -> None:
    output_of("ip", "link", "set", "lo", "up")
    office_file = folder / "office.yaml"
    os.environ["DTOM_OFFICE_FILE"] = str(office_file)
    services = compose_services()
    port = services["office"]["ports"][0]["target"]

    write_office_file(office_file)
    with all_running(services, folder) as containers:
        invite = containers["office"].command("dtom", "invite", "--json")
        tokens = {name: json.loads(output_of(*invite, name))["token"] for name in ("mary", "jane")}
        certainty = check_conversation(port, tokens)
        account = output_of(*containers["prosody"].command("prosody.sh", "account", "sam"))
        print("== made the account", account.split()[0])

    print("== killed and removed the containers; one person leaves and another joins")
    write_office_file(office_file, with_changed_staff=True)
    with all_running(services, folder):
        check_memory(port, tokens, certainty)
        check_conversation(port, tokens)
    print("== the rehearsal passed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stand-ins", action="store_true", help="build on stand-in-bases.sh's")
    parser.add_argument("--only-build", nargs="+", metavar="SERVICE")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    os.environ |= {"BUILDAH_ISOLATION": "chroot", "PYTHONUNBUFFERED": "1"}
    if options.inside:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder).chmod(0o755)
            return rehearse(Path(folder))
    services = compose_services()
    for name in options.only_build or services:
        build(name, services[name], options.stand_ins)
    if not options.only_build:
        os.execvp("unshare", ["unshare", "--net", sys.executable, __file__, "--inside"])


if __name__ == "__main__":
    main()
