"""Sends the letters that wait in the database: invitations by mail, reminders by any channel.

Invariants:
- A letter is deleted only once its server has taken it. So an outage delays and loses nothing, and
  only a crash between the two can send one twice.
- A reminder has fixed words and the office's address, and no token.
"""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from dtom.live.errors import Unavailable
from dtom.live.office import Office
from dtom.live.participant import Participant
from dtom.live.post import MAIL, PAGE, XMPP
from dtom.live.roster import invitation_link
from dtom.live.store import letters, tokens
from dtom.live.store.letters import INVITATION, REMINDER, Letter

log = logging.getLogger(__name__)

_LOOK_SECONDS = 1.0
_LONGEST_PAUSE = 900.0
_PAUSE_SHARE = 0.1
"""Of the time for which a letter has been failing."""


@asynccontextmanager
async def courier(office: Office) -> AsyncIterator[None]:
    sender = _Courier(office)
    task = asyncio.create_task(sender.keep_delivering())
    try:
        yield
    finally:  # a letter under way is seen through, or the next start would repeat it
        sender.is_closing = True
        office.agents.journal.posted.set()
        await task


class _Courier:
    def __init__(self, office: Office) -> None:
        self.is_closing = False
        self._office = office
        self._agents = office.agents
        self._database = office.agents.database
        self._post = office.post
        self._failures: dict[Letter, tuple[float, float]] = {}
        """When each first failed, and when it is next tried."""
        self._sent: set[Letter] = set()
        self._down: set[str] = set()

    async def keep_delivering(self) -> None:
        posted = self._agents.journal.posted
        while not self.is_closing:
            posted.clear()
            with suppress(Unavailable):
                await self._round()
            with suppress(TimeoutError):
                await asyncio.wait_for(posted.wait(), _LOOK_SECONDS)

    async def _round(self) -> None:
        stored = await self._database.aside(letters.waiting, self._database)
        waiting = [it for it in stored if it.person in self._agents.participants]
        self._failures = {it: self._failures[it] for it in waiting if it in self._failures}
        self._agents.journal.undelivered = {it.person for it in waiting if it.kind == REMINDER}
        self._agents.counts["letters_waiting"] = len(waiting)
        failed: set[str] = set()
        for letter in sorted(waiting, key=self._place):
            participant = self._agents.participants[letter.person]
            channel = self._channel(letter, participant)
            if (
                self.is_closing
                or channel in failed
                or not self._is_due(letter, participant, channel)
            ):
                continue
            if letter in self._sent or await self._deliver(letter, participant, channel):
                self._sent.add(letter)  # in case the database is away just now
                self._agents.journal.undelivered.discard(letter.person)
                await self._database.aside(letters.remove, self._database, letter)
                self._sent.remove(letter)
                self._note_success(channel)
            else:
                failed.add(channel)
                self._note_failure(letter, channel)

    def _place(self, letter: Letter) -> tuple[float, bool]:
        """An address that is refused holds up no other, and someone may be waiting for a link."""
        return self._failures.get(letter, (0, 0))[1], letter.kind != INVITATION

    def _channel(self, letter: Letter, participant: Participant) -> str:
        """The page is no channel at all: what goes there is dropped."""
        person, schedule = participant.person, participant.reminders.schedule
        if letter.kind == INVITATION:
            return MAIL if MAIL in self._post.channels(person) else PAGE
        if not schedule.is_on or schedule.resumes(self._agents.now()):
            return PAGE
        return self._post.channel(person, schedule.routine.channel, schedule.routine.address)

    def _is_due(self, letter: Letter, participant: Participant, channel: str) -> bool:
        if time.monotonic() < self._failures.get(letter, (0, 0))[1]:
            return False
        is_any_time = letter.kind == INVITATION or channel == PAGE
        return is_any_time or participant.reminders.schedule.is_open(self._agents.now())

    async def _deliver(self, letter: Letter, participant: Participant, channel: str) -> bool:
        if channel == PAGE:
            return True
        if letter.kind == INVITATION:
            return await self._invite(letter, participant)
        title = participant.conversation.voice.say("Time for a check-in")
        link = f"{self._office.public_url}/"
        if channel == XMPP:
            jid = str(participant.person.jid)
            return self._agents.connections.say(participant.id, jid, f"{title}: {link}")
        return await self._send(channel, participant, title, link)

    async def _invite(self, letter: Letter, participant: Participant) -> bool:
        database, lifetime = self._database, letter.lifetime or 0.0
        code = await database.aside(tokens.invite, database, participant.id, lifetime)
        language, office = participant.conversation.voice.language, self._office.scenario.name
        say = language.say
        paragraphs = [
            say("Hello, {0}.", participant.person.title),
            say("Here is your own link to {0}. Taking part is your choice.", office),
            invitation_link(self._office.public_url, code),
            say(
                "It works once, within {0}. Please do not pass it on: it opens your own data.",
                language.duration(lifetime),
            ),
        ]
        title = say("Your link to {0}", office)
        is_sent = await self._send(MAIL, participant, title, "\n\n".join(paragraphs))
        if not is_sent:
            await database.aside(tokens.revoke, database, code)
        return is_sent

    async def _send(self, channel: str, participant: Participant, title: str, body: str) -> bool:
        to = channel, participant.person, participant.account.routine.address
        try:
            return await asyncio.to_thread(self._post.send, *to, title, body)
        except Exception as error:  # its own words could quote an address
            log.error("sending by %s raised %s", channel, type(error).__name__)
            return False

    def _note_failure(self, letter: Letter, channel: str) -> None:
        now = time.monotonic()
        since = self._failures.get(letter, (now,))[0]
        self._failures[letter] = since, now + min((now - since) * _PAUSE_SHARE, _LONGEST_PAUSE)
        if channel not in self._down:
            self._down.add(channel)
            log.warning("a letter could not be sent by %s: it waits, and is tried again", channel)

    def _note_success(self, channel: str) -> None:
        if channel in self._down:
            self._down.remove(channel)
            self._failures = {it: (since, 0) for it, (since, _) in self._failures.items()}
            log.info("letters are going by %s again", channel)
