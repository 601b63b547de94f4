"""The ways to a session: an invitation, a link asked for by mail, or the company's sign-in."""

from __future__ import annotations

import asyncio
import os
import secrets
import time
from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING

from dtom.live.errors import BadRequest, NotAllowed, NotFound, Unauthorised, Unavailable
from dtom.live.limits import Allowances
from dtom.live.post import MAIL, Post
from dtom.live.store import Database, letters, tokens
from dtom.people.languages import translatable
from dtom.project.scenario import Scenario
from dtom.project.scenario.places import parse_email
from dtom.tom.attitudes import DAY

if TYPE_CHECKING:
    from dtom.live.company import Company

SESSION_LIFETIME = 90 * DAY
COMPANY_SESSION_LIFETIME = 30 * DAY
ASKED_LINK_LIFETIME = 3600.0

_BETWEEN_ASKED_LINKS = 600.0
_COMPANY_COST = 10
_LONGEST_CODE = 8192


class Joining:
    """Nobody is known yet, so each way has one allowance for all."""

    def __init__(
        self, scenario: Scenario, database: Database, post: Post, public_url: str, limit: Allowances
    ) -> None:
        self.can_mail = MAIL in post.services
        self.company: Company | None = None
        if os.environ.get("DTOM_OIDC_ISSUER", "").strip():
            from dtom.live import company  # authlib is slow to import

            self.company = company.Company.from_environment(public_url)
        self._roster = scenario.roster
        self._by_email = {person.email: person.id for person in scenario.people if person.email}
        self._database = database
        self._allowances = limit
        self._asked: dict[str, float] = {}
        self._writes: set[asyncio.Future[None]] = set()

    async def accept(self, invitation: object) -> str:
        """A session's token."""
        self._allowances.spend("an invitation")
        database = self._database
        person = await database.aside(tokens.redeem, database, _code(invitation, "invitation"))
        if person is None or person not in self._roster:
            raise Unauthorised(translatable("This link has expired, or has been used already."))
        return await database.aside(tokens.issue, database, person, SESSION_LIFETIME)

    def mail_a_link(self, written: object) -> None:
        """The answer is the same, and as quick, whether or not the address is listed."""
        if not self.can_mail:
            raise NotFound("This office sends no mail.")
        self._allowances.spend("a link by mail")
        try:
            person = self._by_email.get(parse_email(written))
        except ValueError:
            raise BadRequest(translatable("That is not a mail address.")) from None
        if person and time.monotonic() - self._asked.get(person, -inf) > _BETWEEN_ASKED_LINKS:
            self._asked[person] = time.monotonic()
            self._writes.add(write := asyncio.create_task(self._post(person)))
            write.add_done_callback(self._writes.discard)

    async def begin_with_company(self) -> dict[str, str]:
        secret = secrets.token_urlsafe(48)
        return await asyncio.to_thread(self._company().begin, secret) | {"secret": secret}

    async def finish_with_company(self, code: object, secret: object) -> str:
        """A session's token."""
        proof = _code(code, "code"), _code(secret, "secret")
        person = self._by_email.get(await asyncio.to_thread(self._company().finish, *proof))
        if person is None:
            raise NotAllowed(translatable("Your mail address is not on this office’s list."))
        database = self._database
        return await database.aside(tokens.issue, database, person, COMPANY_SESSION_LIFETIME)

    async def _post(self, person: str) -> None:
        with suppress(Unavailable):
            await self._database.aside(
                letters.invite, self._database, [person], ASKED_LINK_LIFETIME
            )

    def _company(self) -> Company:
        if self.company is None:
            raise NotFound("This office has no company sign-in.")
        self._allowances.spend("the company", _COMPANY_COST)
        return self.company


def _code(value: object, name: str) -> str:
    if not (isinstance(value, str) and 0 < len(value) <= _LONGEST_CODE):
        raise BadRequest(f"'{name}' is missing, or is not what the link gave.")
    return value
