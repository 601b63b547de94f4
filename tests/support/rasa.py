"""The real Rasa server, trained and started by the script that `make rasa` runs."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from dtom.nlu import ReaderUnavailable, open_reader
from tests.support import ROOT, free_port, needs

ENVIRONMENT = Path(os.environ.get("DTOM_RASA_ENV", ROOT / ".venv-rasa"))
TOKEN = "a token & more"


@dataclass(frozen=True)
class Rasa:
    url: str
    token: str
    process: subprocess.Popen


@contextmanager
def rasa_server(folder, *options, seconds=500):
    """Train into `folder` and serve, with further options of nlu/serve.py."""
    installed = (ENVIRONMENT / "installed.txt").is_file()
    needs(installed, "Rasa is not installed: run python nlu/serve.py --install-only")
    port, log = free_port(), folder / "rasa.log"
    command = [sys.executable, ROOT / "nlu" / "serve.py", "--port", port, "--out", folder, *options]
    settings = {"DTOM_RASA_TOKEN": TOKEN, "RASA_CACHE_DIRECTORY": str(folder / "cache")}
    with log.open("w") as output:
        process = subprocess.Popen(
            list(map(str, command)),
            stdout=output,
            stderr=subprocess.STDOUT,
            env=os.environ | settings,
            start_new_session=True,
        )
    try:
        server = Rasa(f"http://127.0.0.1:{port}", TOKEN, process)
        _wait_for(server, log, time.monotonic() + seconds)
        yield server
    finally:
        if process.poll() is None:
            os.killpg(process.pid, 9)
        process.wait()


def _wait_for(server, log, deadline):
    while server.process.poll() is None and time.monotonic() < deadline:
        try:
            return open_reader(server.url, server.token).warm_up()
        except ReaderUnavailable:
            time.sleep(0.5)
    raise AssertionError(f"Rasa did not start:\n{log.read_text()[-4000:]}")
