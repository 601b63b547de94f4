"""`dtom invite --all`: it leaves letters for the office, which has the addresses and the server."""

from __future__ import annotations

import time
from typing import NamedTuple

from dtom.errors import InputError
from dtom.live.roster import Roster
from dtom.live.store import Database, letters, tables
from dtom.project.scenario.quantities import parse_duration
from dtom.tom.attitudes import DAY

USUAL_LIFETIME = 7 * DAY
LONGEST_LIFETIME = 90 * DAY

_PATIENCE_SECONDS = 10


class Outcome(NamedTuple):
    sent: int
    waiting: list[str]
    skipped: int
    """They have joined, or have a link that still works."""
    without_address: list[str]

    def in_words(self) -> str:
        lines = [f"Mailed {self.sent} invitation{'s' * (self.sent != 1)}."]
        if self.skipped:
            lines.append(f"{self.skipped} had joined already, or have a link that still works.")
        if self.without_address:
            names = ", ".join(self.without_address)
            lines.append(f"These have no email, so give each a link with dtom invite NAME: {names}")
        if self.waiting:
            lines.append(
                f"Not sent yet: {', '.join(self.waiting)}. The office is not running, or its mail "
                "server is down or refuses their address. It keeps trying, so there is no need to "
                "ask again."
            )
        return "\n".join(lines)


def lifetime_in(written: str | None) -> float:
    if written and written.strip().isdigit():  # or it would be seconds
        raise InputError(f"--expires needs a unit, as in {written.strip()[:9]}d")
    try:
        lifetime = USUAL_LIFETIME if written is None else parse_duration(written)
    except ValueError as error:
        raise InputError(f"--expires: {error}") from None
    if not 0 < lifetime <= LONGEST_LIFETIME:
        raise InputError("--expires is longer than 0 and at most 90d")
    return lifetime


def mail(
    database: Database, roster: Roster, person: str | None, lifetime: float, again: bool
) -> Outcome:
    """One person, or else all who need it. It waits for as long as letters are leaving."""
    if roster.mailed is None:
        raise InputError("the office has no mail server: start it with DTOM_MAIL_URL set")
    if person and person not in roster.mailed:
        raise InputError(f"{person} has no email in the office file")
    served = set() if person else _served(database, again)
    wanted = [person] if person else [it for it in roster.names if it not in served]
    mailed = set(roster.mailed).intersection(wanted)
    letters.invite(database, mailed, lifetime)
    waiting, deadline = mailed, time.monotonic() + _PATIENCE_SECONDS
    queue = letters.waiting(database)
    while waiting and time.monotonic() < deadline:
        time.sleep(0.1)
        before, queue = queue, letters.waiting(database)
        waiting = waiting & {it.person for it in queue if it.kind == letters.INVITATION}
        if len(queue) < len(before):
            deadline = time.monotonic() + _PATIENCE_SECONDS
    skipped = len(served & roster.names.keys())
    unaddressed = [it for it in wanted if it not in mailed]
    return Outcome(len(mailed) - len(waiting), sorted(waiting), skipped, unaddressed)


def _served(database: Database, again: bool) -> set[str]:
    now = time.time()
    live = (it for it in database.rows(tables.tokens) if it.expires is None or it.expires > now)
    joined = {row.person for row in database.rows(tables.people) if row.answered}
    return joined | {row.person for row in live if not again}
