"""Logs, health and metrics. None has a name, a JID, a certainty or a word of chat in it."""

from __future__ import annotations

import logging
import os
import sys
import traceback
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from dtom.live.agents import Agents
from dtom.live.errors import Unavailable
from dtom.live.gate import Gate
from dtom.live.store import tables
from dtom.live.views import Json, Views

_COUNTERS = {
    "messages": "Chat messages and check-ins answered.",
    "repeats": "Requests that were known by their idempotency key.",
    "acknowledged": "share_tom messages that their receiver has stored.",
    "retried": "share_tom messages sent again.",
    "commits": "Transactions stored.",
    "failed_commits": "Transactions that failed.",
    "agent_warnings": "Goals that failed, and messages that an agent refused.",
}

# In a quiet office, these would tell a reporter whether their subject has opted in.
_TELLING = frozenset(("acknowledged", "retried", "commits", "sent", "received"))
_TELLING |= {"letters_waiting"}  # and this, who has checked in


class _Discreet(logging.Formatter):
    """Other libraries' messages and any exception's text can quote users, so they are left out."""

    def format(self, record: logging.LogRecord) -> str:
        if record.name.partition(".")[0] == "dtom":
            words = record.getMessage()
        else:
            words = f"a message from {record.module}:{record.lineno}"
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)[-3:]
            places = "".join(f" < {frame.filename}:{frame.lineno}" for frame in reversed(frames))
            words += f": {type(error).__name__}{places}"
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} {words}"


def set_up_logging() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Discreet())
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    logging.getLogger("dtom").setLevel(logging.INFO)
    logging.captureWarnings(True)


class Monitor(Collector):
    def __init__(self, agents: Agents, gate: Gate, views: Views) -> None:
        self._agents = agents
        self._gate = gate
        self._views = views
        is_guarded = os.environ.get("DTOM_METRICS_TOKEN", "").strip()
        self._withheld = () if is_guarded or agents.scenario.demo else _TELLING
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.registry.register(self)

    async def health(self) -> Json:
        agents = self._agents
        has_storage = not agents.ledger.failure
        try:
            await agents.database.aside(agents.database.rows, tables.shards)
        except Unavailable:
            has_storage = False
        return {
            "ok": agents.connections.connected and has_storage and not self._views.is_closing,
            "agents": len(agents.participants),
            "connected": agents.connections.online,
            "storage": has_storage,
        }

    def metrics(self) -> bytes:
        return generate_latest(self.registry)

    def collect(self) -> Iterator[Metric]:
        agents = self._agents
        gauges = {
            "agents": ("Agents in this process.", len(agents.participants)),
            "agents_connected": ("Agents connected to XMPP.", agents.connections.online),
            "outbox_pending": ("Messages not yet acknowledged.", agents.outbox.pending),
            "letters_waiting": ("Letters not yet sent.", agents.counts["letters_waiting"]),
            "storage_ok": ("1 unless the last commit failed.", not agents.ledger.failure),
        }
        for name, (meaning, value) in gauges.items():
            if name not in self._withheld:
                yield GaugeMetricFamily(f"dtom_{name}", meaning, value)
        for name, meaning in _COUNTERS.items():
            if name not in self._withheld:
                yield CounterMetricFamily(f"dtom_{name}", meaning, agents.counts[name])
        for name, meaning, label, counts in (
            ("refusals", "Stanzas refused.", "reason", self._gate.refusals),
            ("xmpp_events", "What the XMPP connections saw.", "kind", agents.connections.counts),
        ):
            family = CounterMetricFamily(f"dtom_{name}", meaning, labels=[label])
            for kind, count in sorted(counts.items()):
                if kind not in self._withheld:
                    family.add_metric([kind], count)
            yield family
