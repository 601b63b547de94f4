"""Who has agreed to what. Minds ask here, so this never reads the database by itself."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from dtom.live.errors import Unavailable
from dtom.live.store import Database, tables
from dtom.logic import Literal
from dtom.tom.attitudes import subjects

RESEARCH = "research"


@dataclass(frozen=True)
class Consent:
    answered: bool = False
    """Whether the person has chosen. Until then, the office file's default holds."""
    reporting: bool = False
    reported_since: float | None = None
    """Others' reports count from this time on; None if they do not count."""
    erased_at: float | None = None
    """What anyone said of them until then is deleted, in every shard."""
    research_since: float | None = None
    pseudonym: str | None = None
    notice: str | None = None
    """The version of the organiser's notice under which they last chose."""

    @classmethod
    def of(cls, row: Any) -> Consent:
        dates = row.reported_since, row.erased_at, row.research_since
        return cls(bool(row.answered), bool(row.reporting), *dates, row.pseudonym, row.notice)

    def to_json(self) -> dict[str, bool]:
        return {
            "reporting": self.reporting,
            "reported_on": self.reported_since is not None,
            RESEARCH: self.research_since is not None,
            "answered": self.answered,
        }


class Consents:
    def __init__(self, roster: Collection[str], here: Collection[str], is_assumed: bool) -> None:
        self.default = Consent(False, is_assumed, 0.0 if is_assumed else None)
        self.of = dict.fromkeys(roster, self.default)
        self.elsewhere = frozenset(roster) - frozenset(here)
        """The people of other shards."""

    def counts_from(self, topic: Literal) -> float | None:
        """Since when everyone whom a topic is about has agreed to be reported on."""
        latest = 0.0
        for person in subjects(topic):
            since = self.of[person].reported_since if person in self.of else 0.0
            if since is None:
                return None
            latest = max(latest, since)
        return latest

    async def refresh(self, database: Database, **where: str) -> list[str]:
        """Learn what the people of other shards have chosen. Gives those who have just erased."""
        if not self.elsewhere:
            return []
        try:
            rows = await database.aside(database.rows, tables.people, **where)
        except Unavailable:  # an outage must not pass for a withdrawal of consent
            return []
        chosen = {row.person: Consent.of(row) for row in rows if row.person in self.elsewhere}
        erased = [name for name, it in chosen.items() if it.erased_at != self.of[name].erased_at]
        self.of |= chosen
        return erased
