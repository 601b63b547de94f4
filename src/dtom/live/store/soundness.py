"""Finding damage within rows. SQLite checks its pages and indexes, but has no checksums."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from sqlalchemy import Column

from dtom.live.store import tables
from dtom.live.store.database import Database
from dtom.logic import parse_literal
from dtom.people.schedule import Routine
from dtom.tom.ratings import as_level
from dtom.tom.records import Record
from dtom.tom.release import Release
from dtom.tom.settings import Settings
from dtom.tom.tuning import Tuning

_ANY_TUNING = Tuning()


def _certainty(value: float) -> None:
    if not 0 <= value <= 1:
        raise ValueError("not a certainty")


def _record(text: str) -> None:
    if "panels" in (saved := json.loads(text)):
        Release(Settings(), _ANY_TUNING, None).load(saved)
    else:
        Record.from_json(saved | {"reports": []}, _ANY_TUNING)


_DECODERS: dict[str, Callable[[Any], object]] = {
    "settings.value": json.loads,
    "traces.topic": lru_cache(maxsize=65536)(parse_literal),
    "traces.record": _record,
    "reports.certainty": _certainty,
    "reports.level": as_level,
    "people.routine": lambda text: Routine.from_json(json.loads(text)),
    "answers.given": json.loads,
    "history.certainty": _certainty,
    "outbox.content": parse_literal,
}


def check(database: Database) -> None:
    """Read every value as an office would. Raises Damaged."""
    with database.decoding(), database.transaction(snapshot=True) as connection:
        for table in tables.metadata.sorted_tables:
            names = ", ".join(column.name for column in table.columns)
            checks = list(map(_checker, table.columns))
            for row in connection.exec_driver_sql(f"SELECT {names} FROM {table.name}"):
                for check_value, value in zip(checks, row, strict=True):
                    check_value(value)


def _checker(column: Column[Any]) -> Callable[[object], None]:
    kind, decode = column.type.python_type, _DECODERS.get(str(column))
    allowed = int if kind is bool else kind  # SQLite has no booleans

    def check_value(value: object) -> None:
        if not (isinstance(value, allowed) or (value is None and column.nullable)):
            raise TypeError("not of its column's type")
        if decode and value is not None:
            decode(value)

    return check_value
