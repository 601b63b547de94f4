"""For a system that is made before anyone knows where it will run."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from dtom.bdi import Message, System
from dtom.errors import InputError
from dtom.hosts.host import Host
from dtom.hosts.inbox import Inbox
from dtom.hosts.memory import MemoryHost
from dtom.hosts.realtime import RealTimeHost

if TYPE_CHECKING:
    from dtom.hosts.xmpp import Server, XmppRun


class Transports:
    """Give it to a system as its network, and `inbox` as its executor. It then makes its hosts."""

    __slots__ = ("_paced", "_realtime", "_shared", "_xmpp", "behaviours", "inbox")

    def __init__(
        self, *, realtime: bool = False, paced: bool = False, shared: bool = False
    ) -> None:
        """XMPP has an embedded server, unless `shared` is set and DTOM_XMPP_HOST names one."""
        self.inbox = Inbox(threads=realtime)
        self.behaviours: list[tuple[str, Any]] = []
        """SPADE behaviours that wait to be started, each with its agent's name."""
        self._realtime = realtime
        self._paced = paced
        self._shared = shared
        self._xmpp: XmppRun | None = None

    def post(self, system: System, message: Message) -> None:
        if self._xmpp is None:
            system.deliver(message)
        else:
            self._xmpp.post(system, message)

    def host(self, system: System, transport: str, server: Server | None = None) -> Host:
        """Close it before asking for another."""
        if transport not in ("memory", "xmpp"):
            raise InputError(f"the transport is memory or xmpp, not {transport}")
        virtual = None if self._realtime else MemoryHost(system, self.inbox, paced=self._paced)
        if transport == "memory":
            if self.behaviours:
                raise InputError('SPADE behaviours run only with transport="xmpp"')
            return virtual or RealTimeHost(system, self.inbox)
        from dtom.hosts.xmpp import Connections, Server, XmppRun  # slow to import

        if server is None and self._shared:
            server = Server.from_environment()
        self._xmpp = XmppRun(system, Connections(server, self.inbox), virtual, self.behaviours)
        return self._xmpp
