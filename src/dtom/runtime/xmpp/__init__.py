"""Agents on XMPP: a host that gives each one a SPADE agent, and an embedded server."""

from dtom.runtime.xmpp.embedded import embedded_server
from dtom.runtime.xmpp.exchange import Arrival
from dtom.runtime.xmpp.host import Host
from dtom.runtime.xmpp.server import Server, ServerUnavailable

__all__ = ["Arrival", "Host", "Server", "ServerUnavailable", "embedded_server"]
