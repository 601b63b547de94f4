"""The embedded XMPP server, seen from the process that owns it."""

from __future__ import annotations

import asyncio
import datetime
import json
import logging
import secrets
import subprocess
import sys
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from importlib import import_module

from dtom.hosts.xmpp.server import AGENT_DOMAIN, Server, ServerUnavailable

log = logging.getLogger(__name__)

Witness = Callable[[str, str], None]

_START_SECONDS = 120
_RESTART_PAUSE = 0.5


@asynccontextmanager
async def embedded_server(witness: Witness | None = None) -> AsyncIterator[Server]:
    """Run a server on a free loopback port, for the agents of this process alone.

    `witness` is called, on another thread, with the sender and receiver of each routed message.
    """
    secret = secrets.token_hex(32)
    key, certificate = _self_signed_certificate(AGENT_DOMAIN)
    process = _Supervisor(
        {"secret": secret, "pem": key + certificate, "port": 0, "report": witness is not None},
        witness,
    )
    process.start()
    try:
        import_module("dtom.hosts.xmpp.spade_agent")  # SPADE takes a second, and so does the child
        try:
            # Python 3.11's wait_for would swallow a Ctrl-C that comes as the port does.
            async with asyncio.timeout(_START_SECONDS):
                port = await asyncio.wrap_future(process.port)
        except TimeoutError:
            raise ServerUnavailable("the embedded XMPP server did not start in time") from None
        yield Server("127.0.0.1", port, AGENT_DOMAIN, secret, certificate)
    finally:
        process.stop()


class _Supervisor(threading.Thread):
    """Runs the child, and runs it again on the same port if it dies.

    The child's settings go through its standard input, and it exits when that closes: so no
    secret shows in a process list, and the child outlives no way in which the parent can end.
    """

    def __init__(self, settings: dict[str, object], witness: Witness | None) -> None:
        super().__init__(name="embedded XMPP server", daemon=True)
        self.port: Future[int] = Future()
        self.port.set_running_or_notify_cancel()
        self._settings = settings
        self._witness = witness
        self._stopping = threading.Event()
        self._spawning = threading.Lock()
        self._child = self._spawn()

    def stop(self) -> None:
        with self._spawning:
            self._stopping.set()
            self._child.kill()  # it holds nothing to save
        self.join()

    def run(self) -> None:
        while True:
            self._follow_child()
            if not self.port.done():
                self.port.set_exception(ServerUnavailable("the embedded XMPP server did not start"))
                return
            self._stopping.wait(_RESTART_PAUSE)
            with self._spawning:
                if self._stopping.is_set():
                    return
                log.warning("the embedded XMPP server died; starting it again")
                self._child = self._spawn()

    def _spawn(self) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "dtom.hosts.xmpp.pyjabber_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,  # Ctrl-C is for the parent, which signs its agents out first
        )

    def _follow_child(self) -> None:
        with suppress(BrokenPipeError), self._child as child:
            assert child.stdin and child.stdout
            print(json.dumps(self._settings), file=child.stdin, flush=True)
            for line in child.stdout:
                match line.split():
                    case ["listening", port] if not self.port.done():
                        self._settings["port"] = int(port)
                        self.port.set_result(int(port))
                    case ["routed", sender, receiver] if self._witness:
                        self._witness(sender, receiver)


def _self_signed_certificate(domain: str) -> tuple[str, str]:
    """A key and its certificate, in PEM."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, domain)])
    now = datetime.datetime.now(datetime.UTC)
    certificate = (
        x509.CertificateBuilder(
            issuer_name=name,
            subject_name=name,
            public_key=key.public_key(),
            serial_number=x509.random_serial_number(),
            not_valid_before=now - datetime.timedelta(days=1),
            not_valid_after=now + datetime.timedelta(days=3650),
        )
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(domain)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    return (
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
        certificate.public_bytes(Encoding.PEM).decode(),
    )
