"""Real servers for letters, on loopback: Mailpit for mail, and ntfy."""

import json
import shutil
import subprocess
from urllib.request import ProxyHandler, build_opener

from tests.support import free_port, needs
from tests.support.office import eventually

_opener = build_opener(ProxyHandler({}))


class _Server:
    program: str

    def __init__(self, folder):
        self.path = shutil.which(self.program)
        needs(self.path, f"{self.program} is not on PATH")
        self.folder, self.port, self.process = folder, free_port(), None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen([self.path, *self.arguments()], **quiet)
        eventually(self._answers)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def get(self, path):
        with _opener.open(f"http://127.0.0.1:{self.port}{path}", timeout=10) as response:
            return response.read().decode()

    def _answers(self):
        try:
            return self.get("/") is not None
        except OSError:
            return False


class Mailpit(_Server):
    """It keeps its mail across a restart."""

    program = "mailpit"

    def __init__(self, folder, accepts=""):
        super().__init__(folder)
        self.accepts = accepts
        self.smtp_port = free_port()
        self.url = f"mailto://127.0.0.1:{self.smtp_port}?from=dtom@example.org"

    def arguments(self):
        return [
            *("--listen", f"127.0.0.1:{self.port}", "--smtp", f"127.0.0.1:{self.smtp_port}"),
            *("--database", self.folder / "mail.db", "--max", "0"),
            *("--disable-version-check", "--smtp-disable-rdns"),
            *(("--smtp-allowed-recipients", self.accepts) if self.accepts else ()),
        ]

    def mail(self, to=None):
        """Oldest first."""
        found = json.loads(self.get("/api/v1/messages?limit=10000"))["messages"]
        return [it for it in reversed(found) if to in (None, it["To"][0]["Address"])]

    def text(self, message):
        return json.loads(self.get(f"/api/v1/message/{message['ID']}"))["Text"].replace("\r", "")


class Ntfy(_Server):
    program = "ntfy"

    def arguments(self):
        (self.folder / "ntfy.yml").write_text("{}")
        listen = f"127.0.0.1:{self.port}"
        return ["serve", "--config", self.folder / "ntfy.yml", "--listen-http", listen]

    def messages(self, topic):
        return [json.loads(line) for line in self.get(f"/{topic}/json?poll=1").splitlines()]
