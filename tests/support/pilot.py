"""An office in this process on a fast clock, reached through its real HTTP routes."""

import asyncio
import time
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import aiohttp

from dtom.live.channels.web import web_chat
from dtom.live.post import Post
from dtom.live.serve import Address, running_office
from dtom.live.store import letters, tokens
from dtom.project.scenario import load_office
from tests.support.scripts import StagedReader


def moment(written, zone="UTC"):
    return datetime.fromisoformat(written).replace(tzinfo=ZoneInfo(zone)).timestamp()


class Pilot:
    """Its clock runs at the usual speed from wherever it is put."""

    def __init__(self, folder, server, monkeypatch, start, database_url=None):
        self.file, self.data = folder / "office.yaml", folder / "data"
        self.reader, self.post, self.tokens = StagedReader(), Post(), {}
        self._options = {"server": server, "database_url": database_url}
        self._real_time, self._offset = time.time, 0
        monkeypatch.setattr(time, "time", lambda: self._real_time() + self._offset)
        self.set_clock(start)

    def set_clock(self, at):
        self._offset = at - self._real_time()

    def write(self, *lines):
        self.file.write_text("\n".join(lines), encoding="utf-8")
        return self

    @asynccontextmanager
    async def running(self):
        with Address(port=0).listen() as listener:
            address = Address(port=listener.getsockname()[1])
            async with (
                running_office(
                    load_office(self.file),
                    self.data,
                    reader=self.reader,
                    post=self.post,
                    address=address,
                    channels=[partial(web_chat, listener=listener)],
                    **self._options,
                ) as self.office,
                aiohttp.ClientSession(address.local_url) as self._http,
            ):
                yield self

    async def at(self, when):
        """Move the clock on, and wait until all that fell due is stored."""
        self.set_clock(when)
        self.office.agents.now()
        await self.office.agents.ledger.stored()
        self.office.agents.journal.posted.set()

    def letters(self):
        return letters.waiting(self.office.agents.database)

    async def letters_gone(self):
        async with asyncio.timeout(30):
            while self.letters():
                await asyncio.sleep(0.01)

    async def request(self, method, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self._http.request(method, f"/api/{path}", json=body, headers=headers) as answer:
            return answer.status, await answer.json()

    async def ask(self, person, method, path, body=None):
        if person not in self.tokens:
            self.tokens[person] = tokens.issue(self.office.agents.database, person)
        return await self.request(method, path, body, self.tokens[person])

    async def get(self, person, path):
        return _succeeded(await self.ask(person, "GET", path))

    async def post_as(self, person, path, **body):
        return _succeeded(await self.ask(person, "POST", path, body))

    async def rate(self, person, level, **more):
        return await self.post_as(person, "reports", subject=person, level=level, **more)

    async def say(self, person, text):
        return (await self.post_as(person, "chat", text=text))["reply"]


def _succeeded(answer):
    assert answer[0] == 200, answer
    return answer[1]
