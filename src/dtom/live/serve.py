"""Starting and stopping an office: `dtom up`."""

from __future__ import annotations

import asyncio
import errno
import logging
import os
import signal
import socket
import threading
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dtom.errors import InputError
from dtom.hosts import RealTimeHost
from dtom.hosts.xmpp import Server, XmppHost, embedded_server
from dtom.live import folder, roster, shards
from dtom.live.agents import Agents
from dtom.live.channels.courier import courier
from dtom.live.channels.xmpp import xmpp_chat
from dtom.live.keeping import owners, versions
from dtom.live.keeping.clock import Clock
from dtom.live.limits import Limits
from dtom.live.office import Channel, Office
from dtom.live.post import MAIL, Post
from dtom.live.shards import Shard
from dtom.live.store import Database, backup, soundness
from dtom.live.store.database import unused_name
from dtom.live.welcome import welcome
from dtom.nlu import Reader, ReaderUnavailable
from dtom.project.people import LIVE_EXPIRY
from dtom.project.scenario import Scenario
from dtom.project.system import collecting_garbage_rarely

log = logging.getLogger(__name__)

_WHOLE_OFFICE = Shard()


class Address(NamedTuple):
    """Where the HTTP server listens."""

    host: str = "127.0.0.1"
    port: int = 8000

    @property
    def is_everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    @property
    def local_url(self) -> str:
        return self._url("127.0.0.1" if self.is_everywhere else self.host)

    @property
    def public_url(self) -> str:
        return _url_in("DTOM_PUBLIC_URL") or self.local_url

    @property
    def shard_url(self) -> str:
        host = socket.gethostname() if self.is_everywhere else self.host
        return _url_in("DTOM_SHARD_URL") or self._url(host)

    def listen(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            return socket.create_server(self, family=family, dualstack_ipv6=self.host == "::")
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                cause = f"port {self.port} is in use: stop what has it, or choose another --port"
                raise InputError(cause) from None
            raise InputError(f"cannot listen on {self.local_url}: {error.strerror}") from None

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


_DEFAULT_ADDRESS = Address()


@asynccontextmanager
async def running_office(
    scenario: Scenario,
    data: Path,
    *,
    server: Server | None = None,
    reader: Reader | None = None,
    database_url: str | None = None,
    limits: Limits | None = None,
    shard: Shard = _WHOLE_OFFICE,
    address: Address = _DEFAULT_ADDRESS,
    channels: Sequence[Channel] = (),
    connect: bool = True,
    allow_expiry: bool = False,
    post: Post | None = None,
) -> AsyncIterator[Office]:
    """An office with these channels, and XMPP chat. With no XMPP server given, it embeds one."""
    if server is None and shard.total > 1:
        raise InputError("shards share one XMPP server: name it in DTOM_XMPP_HOST")
    limits, task, loop = limits or Limits(), asyncio.current_task(), asyncio.get_running_loop()
    post = post or Post.from_environment()
    halted_by: InputError | None = None
    ousted = InputError("another office took over while the database was away")

    def halt(reason: InputError) -> None:
        nonlocal halted_by
        if task and not halted_by and task.cancel():
            halted_by = reason

    try:
        async with AsyncExitStack() as stack:
            stack.enter_context(collecting_garbage_rarely())
            database = stack.enter_context(folder.open_database(data, database_url, create=True))
            soundness.check(database)
            _keep_the_demo_apart(database, scenario, data)
            step_down = partial(loop.call_soon_threadsafe, halt, ousted)
            shards.claim(database, shard, address.shard_url, step_down)
            roster.refuse_a_new_id(database, scenario)
            owners.confirm(database, scenario.people, roster.Roster.read(database).names)
            clock = Clock(database, scenario.expire or LIVE_EXPIRY, halt)
            clock.start(allow_expiry)
            versions.keep(database, scenario)
            urls = address.public_url, address.local_url
            roster.adopt(database, scenario, *urls, can_mail=MAIL in post.services)
            server = server or await stack.enter_async_context(embedded_server())
            agents = Agents(scenario, database, server, reader, shard, clock)
            await agents.load()
            stack.push_async_callback(agents.stop)
            office = Office(agents, shard, limits, address.public_url, post)
            stack.callback(office.views.begin_closing)
            local = RealTimeHost(agents.system, agents.inbox, clock.now)
            host = XmppHost(agents.system, agents.connections, office.gate, local)
            for chore in (host.serve, *office.chores):
                stack.callback(asyncio.create_task(chore()).cancel)
            for channel in (xmpp_chat, courier, *channels):
                await stack.enter_async_context(channel(office))
            if connect:
                await agents.connections.start()
            yield office
    except asyncio.CancelledError:
        if halted_by:
            raise halted_by from None
        raise


def _keep_the_demo_apart(database: Database, scenario: Scenario, data: Path) -> None:
    before = roster.Roster.read(database)
    if scenario.demo and before.names and not before.demo:
        cause = "this is a real office's data, which a demo would show to anyone: use other --data"
        raise InputError(cause, database.place)
    if before.demo and not scenario.demo:
        with shards.while_stopped(database):
            if roster.Roster.read(database).demo:  # or another shard has just seen to it
                backup.move_out(database, file := unused_name(data / "demo.db"))
                log.warning("this office starts empty: the demo's data is now the backup %s", file)


async def serve(
    scenario: Scenario,
    data: Path,
    address: Address,
    shard: Shard,
    database_url: str | None,
    allow_expiry: bool = False,
) -> None:
    """Run until SIGINT, SIGTERM or SIGHUP."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # as by nohup
            loop.add_signal_handler(number, lambda: task.cancelling() or task.cancel())
    server = Server.from_environment()
    if server is None and any(named.jid for named in (*scenario.people, *scenario.sensors)):
        log.warning("the embedded XMPP server lets nobody in: a jid needs DTOM_XMPP_HOST")
    with suppress(asyncio.CancelledError), address.listen() as listener:
        address = address._replace(port=listener.getsockname()[1])
        from dtom.live.channels.web import web_chat  # aiohttp is slow to import

        async with running_office(
            scenario,
            data,
            server=server,
            database_url=database_url,
            shard=shard,
            address=address,
            channels=[partial(web_chat, listener=listener)],
            connect=False,
            allow_expiry=allow_expiry,
        ) as office:
            with folder.announced(data):
                await office.agents.connections.start(timeout=None)
                print(welcome(office, data, shard), flush=True)
                if reader := office.agents.people.reader:
                    threading.Thread(target=_warm_up, args=(reader,), daemon=True).start()
                await loop.create_future()


def _warm_up(reader: Reader) -> None:
    log.info("getting the language model ready; the first time, that can take minutes")
    try:
        reader.warm_up()
    except ReaderUnavailable as error:
        log.warning("%s Check-ins and /commands work without it.", error)
    else:
        log.info("the language model is ready")


def _url_in(variable: str) -> str:
    url = os.environ.get(variable, "").strip().rstrip("/")
    if url and not url.startswith(("http://", "https://")):
        raise InputError(f"{variable} starts with http:// or https://")
    return url
