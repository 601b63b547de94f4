"""A fake OpenAI-compatible server on loopback, for faults."""

import json
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

PROMPT_TOKENS, COMPLETION_TOKENS = 100, 7


@dataclass
class Raw:
    """An HTTP response in place of a completion."""

    status: int = 200
    body: str = "{}"
    headers: dict = field(default_factory=dict)
    delay: float = 0


class CutOff(str):
    """A reply that ran into the limit on tokens."""


def turn(action="wait", message="", **more):
    return json.dumps({**more, "action": action, "message": message})


class FakeModel(ThreadingHTTPServer):
    """Gives each reply of `script` in turn, and then `default(request)`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.requests, self.keys = [], [], []
        self.default = lambda request: turn()
        self.closing = Event()

    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.keys.append(self.headers["Authorization"])
        reply = server.script.pop(0) if server.script else server.default(request)
        if not isinstance(reply, Raw):
            usage = {"prompt_tokens": PROMPT_TOKENS, "completion_tokens": COMPLETION_TOKENS}
            reason = "length" if isinstance(reply, CutOff) else "stop"
            choice = {"message": {"role": "assistant", "content": reply}, "finish_reason": reason}
            reply = Raw(body=json.dumps({"choices": [choice], "usage": usage}))
        server.closing.wait(reply.delay)
        with suppress(OSError):  # the client may have given up
            self.send_response(reply.status)
            headers = {"Content-Type": "application/json", "Retry-After-Ms": "1", **reply.headers}
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply.body.encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def fake_model():
    with FakeModel() as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def model(tmp_path, monkeypatch):
    """A fake endpoint, with recordings kept out of the repository."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with fake_model() as server:
        yield server
