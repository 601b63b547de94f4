"""The embedded server's process: all that dtom knows of pyjabber 0.4.5.

pyjabber parses the streams and negotiates TLS and resources. Its `Server` is never made: that
binds the LAN address, dials other domains and serves an admin API with no login. Its accounts
and its router are replaced: the first lets anyone register, the second delivers a forged `from`.
"""

from __future__ import annotations

import asyncio
import base64
import hmac
import json
import os
import ssl
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, ClassVar
from xml.etree.ElementTree import Element, tostring

if __name__ == "__main__":
    # pyjabber imports these, which take most of its start, and this server runs none of them.
    # In their place goes a module whose every name is None, so that a use would fail.
    _absent = ModuleType("absent")
    vars(_absent).update(__getattr__=lambda name: None, __path__=[])
    sys.modules["sqlalchemy"] = _absent
    for _part in ("server", "db.database", "db.model", "plugins.PluginManager"):
        sys.modules[f"pyjabber.{_part}"] = _absent

from loguru import logger
from pyjabber import AppConfig
from pyjabber.features.SASL.SASL import SASL
from pyjabber.network.ConnectionManager import ConnectionManager
from pyjabber.network.parsers.XMLParser import XMLParser
from pyjabber.network.protocols import XMLProtocol as protocol_module  # noqa: N813
from pyjabber.stream.JID import JID
from pyjabber.stream.negotiators import StreamNegotiator as negotiator_module  # noqa: N813
from pyjabber.stream.utils.Enums import Stage

from dtom.hosts.xmpp.server import AGENT_DOMAIN, allow_many_sockets, password_for

_SASL = "urn:ietf:params:xml:ns:xmpp-sasl"
_SIGN_IN_BYTES = 16_384  # all that a stranger may send


class _Accounts(SASL):  # type: ignore[misc]
    """Lets in whoever knows the password that the secret gives for the account."""

    async def feed(self, element: Element) -> Any:
        try:
            _, account, password = base64.b64decode(element.text or "").decode().split("\0")
        except ValueError:
            account = password = ""
        expected = password_for(account, AppConfig.app_config.secret)
        if not hmac.compare_digest(password.encode(), expected.encode()):
            self._transport.write(f"<failure xmlns='{_SASL}'><not-authorized/></failure>".encode())
            ConnectionManager().close(self._peer)
            return None
        ConnectionManager().set_jid(self._peer, JID(user=account, domain=AGENT_DOMAIN))
        self._transport.write(f"<success xmlns='{_SASL}'/>".encode())
        return Stage.AUTH


class _Session:
    """Routes the stanzas of one agent that has signed in."""

    by_jid: ClassVar[dict[str, asyncio.Transport]] = {}

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._jid = ConnectionManager().get_jid(transport.get_extra_info("peername"))
        self.by_jid[self._jid.bare()] = transport

    async def feed(self, stanza: Element) -> None:
        if stanza.tag == "{jabber:client}message":
            self._route(stanza)
        elif stanza.find("{urn:xmpp:ping}ping") is not None:
            pong = Element("iq", type="result", id=stanza.get("id", ""))
            self._transport.write(tostring(pong))

    def _route(self, message: Element) -> None:
        receiver = message.get("to", "").partition("/")[0]
        transport = self.by_jid.get(receiver)
        if transport is None or transport.is_closing():
            if message.get("type") != "error":
                returned = {"type": "error", "from": receiver, "id": message.get("id", "")}
                self._transport.write(tostring(Element("message", returned), encoding="utf-8"))
            return
        if AppConfig.app_config.report:
            print("routed", self._jid.bare(), receiver, flush=True)
        message.set("from", str(self._jid))
        transport.write(tostring(message, encoding="utf-8"))


class _Parser(XMLParser):  # type: ignore[misc]
    """Starts afresh at each stream header.

    pyjabber does so once its TLS handshake returns, which can be after the header has come.
    """

    def __init__(self, transport: asyncio.Transport, protocol: asyncio.Protocol) -> None:
        super().__init__(transport, protocol, stanza_handler=_Session)

    def startElementNS(self, name: tuple[str, str], *rest: object) -> None:  # noqa: N802
        if name == ("http://etherx.jabber.org/streams", "stream"):
            self._stack.clear()
        super().startElementNS(name, *rest)

    def reset_stack(self) -> None:
        pass


class _Connection(protocol_module.XMLProtocol):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("jabber:client", connection_timeout=None)
        self._received = 0

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        try:
            if self._received > _SIGN_IN_BYTES and not ConnectionManager().get_jid(self._peer):
                raise ConnectionError("too much before signing in")
            self._xml_parser.feed(data)
            if hasattr(self._xml_parser, "flush"):  # Expat 2.6 holds back a split token
                self._xml_parser.flush()
        except Exception:  # pyjabber raises plain Exceptions at what is not XMPP
            self._transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._xml_parser.getContentHandler().cancel_queue_bridge()
        ConnectionManager()._peerList.pop(self._peer, None)


async def _serve(secret: str, pem: str, port: int, report: bool) -> None:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with tempfile.TemporaryDirectory() as private:  # OpenSSL takes keys from files only
        key_file = Path(private, "server.pem")
        key_file.write_text(pem)
        tls.load_cert_chain(key_file)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    AppConfig.app_config = SimpleNamespace(
        semaphore=None,
        process_pool_exe=None,
        host=AGENT_DOMAIN,
        ssl_context=tls,
        plugins=[],
        verbose=False,
        secret=secret,
        report=report,
    )
    negotiator_module.SASL = _Accounts
    protocol_module.XMLParser = _Parser
    listener = await asyncio.get_running_loop().create_server(_Connection, "127.0.0.1", port)
    print("listening", listener.sockets[0].getsockname()[1], flush=True)
    await listener.serve_forever()


def remove_upload_folder() -> None:
    """Importing pyjabber, as SPADE does, makes a temporary folder that it never removes."""
    from pyjabber.plugins.xep_0363.upload_server import TEMP_DIR

    with suppress(OSError):
        Path(TEMP_DIR).rmdir()


def _exit_with_parent() -> None:
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(0)


if __name__ == "__main__":
    logger.remove()  # pyjabber logs every byte
    allow_many_sockets()
    asyncio.run(_serve(**json.loads(sys.stdin.readline())))
