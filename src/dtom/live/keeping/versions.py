"""Each version of the organiser's notice, so that a recorded choice can be traced to its words."""

from __future__ import annotations

from dtom.errors import InputError
from dtom.live.store import settings, tables
from dtom.live.store.database import Changes, Database
from dtom.project.scenario import Scenario


def keep(database: Database, scenario: Scenario) -> None:
    """Raises InputError if words that people have answered have changed under one version."""
    if (notice := scenario.notice) is None:
        return
    name = f"notice {notice.mark}"
    before = settings.read(database, name, dict)
    if before not in (None, notice.text) and database.rows(tables.choices, notice=notice.mark):
        raise InputError(
            f"the notice has changed since people chose under version {notice.mark}: give it a "
            "new version, and each of them is shown it again",
            scenario.source.file,
        )
    database.write(settings.put(Changes(), name, notice.text))
