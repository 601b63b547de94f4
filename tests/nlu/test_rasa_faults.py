"""A Rasa server that misbehaves. test_rasa.py has the real one."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from dtom.nlu import ReaderUnavailable
from dtom.nlu.rasa_client import RasaReader
from tests.support import free_port


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.texts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if self.server.reply is None:
            self.server.released.wait(10)
            return
        status, body = self.server.reply
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.texts, server.reply, server.released = [], None, threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.released.set()
        server.shutdown()


def read(port, text="Jane is stressed", timeout=10):
    return RasaReader(f"127.0.0.1:{port}/", "secret", timeout).read(text, "mary", {"jane": []})


def answer(intent, confidence):
    return 200, {"intent": {"name": intent, "confidence": confidence}, "entities": []}


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((401, {}), "refused its token"),
        ((409, {}), "no model"),
        ((500, {}), r"failed \(500\)"),
        ((200, "<html>"), "could not follow"),
        (answer("inform_self_stress", 7), "could not follow"),
    ],
)
def test_a_failure_is_explained_without_the_token(server, reply, cause):
    server.reply = reply
    with pytest.raises(ReaderUnavailable, match=cause) as failure:
        read(server.server_port)
    assert "secret" not in str(failure.value)


def test_slow(server):
    with pytest.raises(ReaderUnavailable, match="too slow"):
        read(server.server_port, timeout=0.2)


def test_down():
    with pytest.raises(ReaderUnavailable, match="cannot be reached"):
        read(free_port())


def test_neither_a_leading_slash_nor_empty_text_is_sent(server):
    server.reply = answer("greet", 0.9)
    for text in ["", " / ", "/inform_self_stress", "\u200b /deny@0.9", "/affirm //hello there"]:
        read(server.server_port, text)
    assert server.texts == [{"text": "hello there"}]


def test_the_roster_supplies_a_name_that_a_stock_model_missed(server):
    server.reply = answer("deny_other_stress", 0.8)
    (claim,) = read(server.server_port, "jane is fine").claims
    assert (claim.subject, claim.stressed, claim.confidence) == ("jane", False, 0.8)
