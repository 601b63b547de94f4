"""The inspector's page and its routes: on loopback, and on a thread of their own."""

from __future__ import annotations

import asyncio
import json
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from secrets import token_hex
from threading import Thread
from typing import Annotated, Any, Literal

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from dtom.bdi.artifacts.artifact import describe_error
from dtom.bdi.registry import ActionError
from dtom.errors import InputError
from dtom.inspect.kit.guard import PRIVATE_HEADERS, is_for_our_host, is_from_another_site
from dtom.inspect.session import Session
from dtom.inspect.stops import Stops
from dtom.inspect.timeline import Cursor
from dtom.inspect.view import page

LARGEST_COMMAND = 64 * 1024
_LONGEST_POLL, _SECONDS_BETWEEN_LOOKS = 10.0, 0.02
_PATIENCE = 10.0


class _Command(BaseModel, extra="forbid"):
    def carry_out(self, session: Session) -> object:
        raise NotImplementedError


class _Move(_Command):
    do: Literal["run", "pause", "step"]
    agent: str = ""

    def carry_out(self, session: Session) -> None:
        if self.do == "pause":
            session.pause()
        else:
            session.run(self.agent if self.do == "step" else None)


class _Speed(_Command):
    do: Literal["speed"]
    speed: int = Field(ge=0, le=1_000_000)

    def carry_out(self, session: Session) -> None:
        session.set_speed(self.speed)


class _Stops(_Command):
    do: Literal["stops"]
    marked: bool
    failures: bool
    lines: list[tuple[str, int]]
    beliefs: list[tuple[str, str]]

    def carry_out(self, session: Session) -> None:
        session.set_stops(Stops(self.marked, self.failures, self.lines, self.beliefs))


class _Say(_Command):
    do: Literal["say"]
    agent: str
    line: str

    def carry_out(self, session: Session) -> list[str]:
        return session.say(self.agent, self.line)


class _Press(_Command):
    do: Literal["press"]
    artifact: str
    operation: str
    fields: list[str]

    def carry_out(self, session: Session) -> list[str]:
        return session.press(self.artifact, self.operation, self.fields)


_COMMAND: TypeAdapter[_Command] = TypeAdapter(
    Annotated[_Move | _Speed | _Stops | _Say | _Press, Field(discriminator="do")]
)


def _refusal(status: int, cause: str) -> web.Response:
    return web.json_response({"error": cause}, status=status)


class _Routes:
    def __init__(self, session: Session, title: str) -> None:
        self._session = session
        self._run = token_hex(8)  # a page left open must not mix two runs on one port
        self._page = page().text(title, {"run": self._run}, is_served=True)
        policy = f"{page().policy(is_served=True)}; frame-ancestors 'none'"
        self._headers = PRIVATE_HEADERS | {"Content-Security-Policy": policy}

    def application(self) -> web.Application:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not is_for_our_host(request.headers):
                return _refusal(403, "The inspector answers only to 127.0.0.1 and localhost.")
            if request.path != "/" and is_from_another_site(request.headers):
                return _refusal(403, "The inspector does not answer other sites.")
            return await handler(request)

        app = web.Application(middlewares=[guard], client_max_size=LARGEST_COMMAND)
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/", self._show)
        app.router.add_get("/news", self._news)
        app.router.add_post("/command", self._command)
        return app

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(self._headers)

    async def _show(self, request: web.Request) -> web.Response:
        return web.Response(text=self._page, content_type="text/html")

    async def _news(self, request: web.Request) -> web.Response:
        """It waits for something that the page, by its `cursor` and `status`, does not have."""
        try:
            cursor = TypeAdapter(Cursor).validate_json(request.query.get("cursor", "[]"))
        except ValidationError:
            return _refusal(400, "The cursor is the one that came with the last news.")
        for _ in range(int(_LONGEST_POLL / _SECONDS_BETWEEN_LOOKS)):
            status = self._session.status  # first, so that the news is never older than it
            version = str(hash(json.dumps(status)))
            news = self._session.recorder.timeline.since(cursor)
            if news["cursor"] != cursor or version != request.query.get("status"):
                break
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        news |= {"status": status | {"version": version}, "run": self._run}
        return web.json_response(news, dumps=partial(json.dumps, separators=(",", ":")))

    async def _command(self, request: web.Request) -> web.Response:
        if request.content_type != "application/json":  # which no other site's form can send
            return _refusal(415, "A command is JSON.")
        try:
            command = _COMMAND.validate_json(await request.read())
        except ValidationError as error:
            return _refusal(400, f"That is no command: {error.errors()[0]['msg']}.")
        answer = self._session.ask(partial(command.carry_out, self._session))
        try:
            outcome = await asyncio.wait_for(asyncio.wrap_future(answer), _PATIENCE)
        except TimeoutError:
            return _refusal(503, f"The agents have been in one step for {_PATIENCE:g} seconds.")
        except Exception as error:
            return _refusal(400, _cause(error))
        return web.json_response({"answer": outcome})


def _cause(error: Exception) -> str:
    if isinstance(error, InputError):
        return error.cause
    return str(error) if isinstance(error, ActionError) else describe_error(error)


@contextmanager
def serving(session: Session, title: str, port: int) -> Iterator[str]:
    """Gives the page's address. Port 0 is any that is free."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise InputError(f"the inspector cannot use port {port}: {cause}; try another") from None
    app, loop = _Routes(session, title).application(), asyncio.new_event_loop()
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
    thread = Thread(target=loop.run_forever, name="inspector", daemon=True)
    thread.start()

    def complete(work: Callable[[], Any]) -> None:
        asyncio.run_coroutine_threadsafe(work(), loop).result()

    try:
        complete(runner.setup)
        complete(web.SockSite(runner, listener).start)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
    finally:
        complete(runner.cleanup)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
