"""Puts the routes together."""

from __future__ import annotations

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from dtom.live.channels.web import demo, door, monitoring, pages, personal
from dtom.live.channels.web.forwarding import shard_client
from dtom.live.channels.web.guards import add_headers
from dtom.live.channels.web.problems import answer_in_json, protocol_log
from dtom.live.channels.web.requests import MAX_BODY, OFFICE
from dtom.live.office import Office

_GRACE_SECONDS = 2.0


@asynccontextmanager
async def web_chat(office: Office, listener: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(make_app(office), access_log=None, shutdown_timeout=_GRACE_SECONDS)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=1024).start()
        yield
    finally:
        office.views.begin_closing()
        await runner.cleanup()


def make_app(office: Office) -> web.Application:
    app = web.Application(
        middlewares=[monitoring.count_requests(office), answer_in_json],
        client_max_size=MAX_BODY,
        handler_args={"access_log": None, "logger": protocol_log},
    )
    app[OFFICE] = office
    app.on_response_prepare.append(add_headers)
    app.cleanup_ctx.append(shard_client)
    app.add_routes([*pages.routes(office), *door.routes, *personal.routes, *monitoring.routes])
    if office.scenario.demo:
        app.add_routes(demo.routes)
    return app
