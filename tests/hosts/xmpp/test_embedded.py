import asyncio
import os
import signal
import subprocess
import sys

import psutil
import pytest

from dtom.hosts.xmpp import embedded_server, wire
from tests.support.xmpp import Served, eventually

OWNER = """
import asyncio
from dtom.hosts.xmpp import embedded_server

async def main():
    async with embedded_server():
        print("up", flush=True)
        await asyncio.sleep(600)

asyncio.run(main())
"""


def process_of(server):
    [child] = [
        child
        for child in psutil.Process().children()
        if child.status() != psutil.STATUS_ZOMBIE
        and any(socket.laddr.port == server.port for socket in child.net_connections())
    ]
    return child


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_has_one_socket_on_loopback_and_no_secret_on_show(embedded):
    process = process_of(embedded)
    assert [(it.laddr.ip, it.status) for it in process.net_connections()] == [
        ("127.0.0.1", "LISTEN")
    ]
    assert embedded.secret not in str([process.cmdline(), process.environ()])


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "kill -9"])
async def test_it_ends_with_its_parent_and_leaves_no_file(ending, tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", OWNER],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as parent:
        assert parent.stdout.readline() == b"up\n"
        [child] = psutil.Process(parent.pid).children(recursive=True)
        parent.send_signal(ending)
    await eventually(lambda: has_ended(child))
    assert list(tmp_path.iterdir()) == []


async def test_a_cancellation_that_comes_just_as_it_is_ready_is_not_lost(monkeypatch):
    def wrap_when_ready(port):
        ready = asyncio.get_running_loop().create_future()
        ready.get_loop().call_soon(ready.set_result, port.result(timeout=60))
        ready.get_loop().call_soon(starting.cancel)
        return ready

    async def start():
        async with embedded_server():
            pass

    monkeypatch.setattr(asyncio, "wrap_future", wrap_when_ready)
    starting = asyncio.create_task(start())
    with pytest.raises(asyncio.CancelledError):
        await starting


async def test_it_sets_the_sender_itself(embedded):
    async with Served(embedded, {"ann": "", "bob": "", "cat": ""}) as served:
        stanza = wire.message(embedded.jid("bob"), "hi", {"performative": "tell"})
        forged = stanza.replace(b"<message", b"<message from='cat@agents.localhost'")
        served.connections.write("ann", forged)
        await eventually(lambda: served.arrivals)
    assert served.arrivals[0].message.sender == "ann"


async def test_nobody_can_register(embedded):
    from spade.xmpp_client import XMPPClient

    client = XMPPClient("eve@agents.localhost", "password", False, auto_register=True)
    client.connect(embedded.host, embedded.port)
    await client.wait_until("disconnected")
    client._run_out_filters.cancel()
    assert "starttls" in client.features
    assert not client.authenticated


@pytest.mark.parametrize("junk", [b"GET / HTTP/1.1\r\n\r\n", b"<a/>", b"<a " + b"x" * 20_000])
async def test_it_hangs_up_on_junk_and_carries_on(embedded, junk):
    reader, writer = await asyncio.open_connection(embedded.host, embedded.port)
    writer.write(junk)
    await asyncio.wait_for(asyncio.gather(reader.read(), return_exceptions=True), 30)
    writer.close()
    async with Served(embedded, {"ann": ""}) as served:
        assert served.connections.connected


async def test_it_is_started_again_if_it_dies(embedded):
    async with Served(embedded, {"ann": ""}) as served:
        process_of(embedded).kill()
        await eventually(lambda: served.counts["reconnections"] and served.connections.connected)
