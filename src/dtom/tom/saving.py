"""A trace, with what was learnt of its holder, or a release, to JSON and back."""

from __future__ import annotations

from typing import Any

from dtom.tom.attitudes import BELIEVES, Key
from dtom.tom.batches import COLLEAGUES
from dtom.tom.ledger import Ledger
from dtom.tom.records import Record
from dtom.tom.tuning import Tuning


def save_trace(ledger: Ledger, key: Key) -> dict[str, Any] | None:
    if key.holder == COLLEAGUES:
        return ledger.batches.of(key).to_json()
    record, notes = ledger.records.get(key), ledger.fuser.lessons_of(key).notes.get(key.topic, {})
    learnt = notes.get(key.holder) if key.kind == BELIEVES else None
    return None if record is None else {**record.to_json(), "notes": learnt}


def load_trace(ledger: Ledger, key: Key, saved: dict[str, Any], tuning: Tuning) -> None:
    if key.holder == COLLEAGUES:
        ledger.batches.of(key).load(saved)
        return ledger.batches.changed(key)
    record = ledger.records[key] = Record.from_json(saved, tuning)
    if key.holder == ledger.owner:
        record.sent = record.stance
    ledger.traces.file(key, record)
    if ledger.batches.holds(key):
        ledger.batches.of(key).records[key.holder] = record
    else:
        ledger.index(key, record.stance)
    if saved["notes"] is not None:
        ledger.fuser.lessons_of(key).notes.setdefault(key.topic, {})[key.holder] = saved["notes"]
    ledger.expiries.watch(key, record)
