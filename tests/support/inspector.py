"""A run under the real `dtom run --inspect`, and a recording read as the page reads it."""

import json
import re
import signal
import subprocess
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from dtom.inspect.timeline import Cursor
from tests.support import DTOM


class Inspected:
    def __init__(self, process):
        self.process = process
        self.welcome = line = process.stderr.readline()
        self.url = re.search(r"http://127\.0\.0\.1:\d+/|$", line)[0]
        assert self.url, line + process.stderr.read()

    def request(self, path, body=None, **headers):
        """Gives the status and the text."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.url + path, data, {"Content-Type": "application/json", **headers})
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=30) as reply:
                return reply.status, reply.read().decode()
        except HTTPError as refusal:
            with refusal:
                return refusal.code, refusal.read().decode()

    def do(self, what, **fields):
        reply = json.loads(self.request("command", {"do": what, **fields})[1])
        return reply.get("answer", reply.get("error"))

    def at_rest(self):
        """Waits until the agents are not running, and gives all the news."""
        version = ""
        while True:
            news = json.loads(self.request(f"news?status={version}")[1])
            if news["status"]["mode"] != "running":
                return news
            version = news["status"]["version"]

    def end(self):
        """Ctrl-C. Gives what the agents printed."""
        self.process.send_signal(signal.SIGINT)
        printed, errors = self.process.communicate(timeout=30)
        assert "Traceback" not in errors, errors
        return printed


@contextmanager
def inspected(file, *options):
    command = [*DTOM, "run", str(file), "--inspect", *map(str, options)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=_heed_ctrl_c, **pipes) as process:
        try:
            yield Inspected(process)
        finally:
            process.kill()


def _heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it


class Recording:
    def __init__(self, news):
        self.news = news = json.loads(json.dumps(news))
        self.entries = {int(number): row for number, row in news["fresh"]["older"].items()}
        self.entries.update(enumerate(news["entries"], news["fresh"]["entry"]))

    @classmethod
    def of(cls, recorder):
        recorder.settle()
        return cls(recorder.timeline.since(Cursor()))

    def changes(self, shelf, moment=float("inf")):
        latest = {it[2]: it for it in self.news["changes"] if it[1] == shelf and it[0] <= moment}
        return {key: change for key, change in latest.items() if change[3] is not None}

    def on(self, shelf, moment=float("inf")):
        return {key: change[3] for key, change in self.changes(shelf, moment).items()}

    def of_kind(self, kind):
        return [row for row in self.entries.values() if row[2] == kind]

    def chain(self, number):
        """Each cause in turn, as "agent kind text"."""
        links = []
        while number in self.entries:
            _, agent, kind, text, number, _ = self.entries[number]
            links.append(f"{agent} {kind} {text}".strip())
        return links

    def why(self, agent, belief):
        return self.chain(self.changes(f"beliefs/{agent}")[belief][4])
