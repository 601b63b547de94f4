"""This process's agents: built from the project, loaded from the database, and joined to XMPP."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from datetime import datetime

from dtom.errors import InputError
from dtom.hosts import Inbox
from dtom.hosts.xmpp import Connections, Server
from dtom.live import roster
from dtom.live.account import Account, Journal
from dtom.live.consent import Consents
from dtom.live.keeping.accounts import StoredAccounts
from dtom.live.keeping.cleaner import Cleaner
from dtom.live.keeping.clock import Clock, redate_future_consents
from dtom.live.keeping.ledger import Ledger
from dtom.live.keeping.minds import StoredMinds
from dtom.live.keeping.outbox import Outbox
from dtom.live.participant import Participant, Participants
from dtom.live.shards import Shard
from dtom.live.store import Database
from dtom.logic import Literal
from dtom.nlu import Reader
from dtom.people.languages import translatable
from dtom.project.build import build, project_of
from dtom.project.people import Venue
from dtom.project.scenario import Scenario
from dtom.project.system import new_system

log = logging.getLogger(__name__)

_MORE_HELP = translatable(
    "Reminders: /remind, /pause. Your data: /consent, /reports, /export, /erase, /language."
)
_SWEEP_SECONDS = 3600.0
_REFRESH_SECONDS = 5.0
_CYCLES_OF_A_START = 200_000


class Agents:
    def __init__(
        self,
        scenario: Scenario,
        database: Database,
        server: Server,
        reader: Reader | None,
        shard: Shard,
        clock: Clock,
    ) -> None:
        self.scenario = scenario
        self.database = database
        self._clock = clock
        self.counts: Counter[str] = Counter()
        project = project_of(scenario)
        if (project.agents or project.organisations) and shard.total > 1:
            cause = "a project with agents or an organisation of its own runs in one shard"
            raise InputError(cause, scenario.project)
        here = {person for person in scenario.roster if shard.of(person) == shard}
        self.consents = Consents(scenario.roster, here, scenario.privacy.consent == "assumed")
        self.inbox = inbox = Inbox()
        self.connections = Connections(server, inbox, self.consents.elsewhere)
        self.outbox = Outbox(self.connections, scenario.roster, self.counts)
        self.system = system = new_system(
            output=self._print,
            network=self.outbox,
            executor=inbox,
            warn=self._warn,
            epoch=datetime.fromtimestamp(0),
        )
        system.advance(clock.now())

        self.journal = journal = Journal(inbox, clock.now)
        accounts = {
            it.id: Account(it.id, scenario.language_of(it), system, self.consents, journal)
            for it in scenario.people
            if it.id in here
        }
        more_help = Literal("more_help", (_MORE_HELP,))
        venue = Venue(reader, accounts.__getitem__, only=here, beliefs=(more_help,))
        people = build(project, system, venue).people
        assert people
        self.people = people
        for note in project.notes:
            log.warning("%s", note)
        self.participants = Participants(
            {name: Participant(member, accounts[name]) for name, member in people.members.items()}
        )
        self.absent = absent = roster.known(database) - scenario.roster.keys()
        self._minds = minds = StoredMinds(
            self.participants, scenario.community.topics, absent, StoredAccounts(journal)
        )
        self.cleaner = Cleaner(database, absent)
        self.ledger = Ledger(
            database, system, inbox, journal, minds, self.outbox, self.cleaner, self.counts
        )
        if absent:
            log.info("the data of %d who are no longer in the office file is kept", len(absent))

    def now(self) -> float:
        """Bring the agents' clock up to date: it stands still while they are idle."""
        self.system.advance(self._clock.now())
        return self.system.now

    async def catch_up(self) -> None:
        """Before a person changes anything."""
        await self.refresh()
        self.now()

    async def refresh(self, **where: str) -> None:
        """Act on what the people of other shards have chosen."""
        for person in await self.consents.refresh(self.database, **where):
            self.erase_what_was_said_of(person)

    def erase_what_was_said_of(self, person: str) -> None:
        until = self.consents.of[person].erased_at or 0.0
        for participant in self.participants.values():
            participant.take_back_reports_on({person: until})
            if participant.id != person:
                participant.forget_person(person)

    async def stop(self) -> None:
        await self.ledger.commit()
        await self.connections.stop()
        await self.ledger.close()
        await self.cleaner.close()
        await self._clock.mark()
        self.outbox.close()

    async def load(self) -> None:
        minds = self._minds
        await self._sweep()
        redate_future_consents(self.database, self.participants, self.system.now)
        await self.consents.refresh(self.database)
        self.outbox.load(self.database, self.participants)
        minds.load(self.database, self.consents.default)
        erased = {name: it.erased_at for name, it in self.consents.of.items() if it.erased_at}
        for participant in self.participants.values() if erased else ():
            participant.take_back_reports_on(erased)
        self.system.run_ready(_CYCLES_OF_A_START)
        minds.memories.resume_timers()
        for participant in self.participants.values():
            participant.reminders.start()
        self.now()
        await self.ledger.commit()
        if failure := self.ledger.failure:
            raise type(failure)(failure.cause, self.database.place)

    async def keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await self._sweep()
            await self._clock.mark()

    async def keep_refreshing(self) -> None:
        """For what plans ascribe unasked. A request refreshes for itself."""
        while self.consents.elsewhere:
            await asyncio.sleep(_REFRESH_SECONDS)
            await self.refresh()

    async def _sweep(self) -> None:
        assert self.people.settings.expire
        now = self._clock.now()
        expired = now - self.people.settings.expire
        for account in (participant.account for participant in self.participants.values()):
            if account.notices and account.notices[0].at < expired:
                account.keep_notices([it for it in account.notices if it.at >= expired])
            if any(answer.at < expired for answer in account.answers):
                account.keep_answers([it for it in account.answers if it.at >= expired])
        self.outbox.expire(expired)
        await self.cleaner.sweep(now, expired)

    def _print(self, name: str, text: str) -> None:
        """What plans print can be anything that they know, so only a demo shows it."""
        if self.scenario.demo:
            print(f"[{name}] {text}", flush=True)

    def _warn(self, name: str, text: str) -> None:
        self.counts["agent_warnings"] += 1
        count = self.counts["agent_warnings"]
        if name == "dtom":  # of the project's files, such as an action that is missing
            log.warning("%s", text)
        elif self.scenario.demo:
            self._print(name, text)
        elif count.bit_count() == 1:  # ever more rarely
            log.warning("an agent failed a goal or refused a message (%d so far)", count)
