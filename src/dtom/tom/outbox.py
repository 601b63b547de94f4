"""What an agent has to share of its own stances, each change with a higher version."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from dtom.tom.attitudes import Key, Stance
from dtom.tom.records import Record, serial_after
from dtom.tom.settings import Settings
from dtom.tom.wire import Update

MOST_TALLIED = 40
"""Of the owner's latest reports on each topic."""


class Outbox:
    def __init__(self, settings: Settings, records: Mapping[Key, Record]) -> None:
        self.updates: list[Update] = []
        self.last_version = 0
        """Apart from reports' ids, or an id would tell whether the report before it was shared."""
        self._settings = settings
        self._records = records

    def put(
        self, key: Key, record: Record, stance: Stance | None, now: float, voiding: bool
    ) -> Stance | None:
        """Gives the stance as it goes out."""
        if self._settings.operator.wants_tally and stance and not stance.own:
            stance = self._with_tally(key, stance)
        record.sent, is_first = stance, not record.version
        record.version = self.last_version = serial_after(self.last_version, now)
        if voiding or stance is None or (is_first and self._settings.batches):
            record.voids = record.version
        self.updates.append(Update(key, stance, record.version, record.voids))
        return stance

    def _with_tally(self, key: Key, stance: Stance) -> Stance:
        sort = key.holder, key.kind, key.topic.functor
        sides = [
            report.affirms
            for other, record in self._records.items()
            if (other.holder, other.kind, other.topic.functor) == sort and other != key
            if record.stance and not record.stance.own
            for report in record.reports[-MOST_TALLIED:]
        ]
        return replace(stance, said_yes=sides.count(True), said_no=sides.count(False))
