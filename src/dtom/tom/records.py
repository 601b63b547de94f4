"""All that an agent knows of one trace, and its form in storage."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple

from dtom.tom.attitudes import Key, Report, Stance
from dtom.tom.ratings import Rating, Ratings
from dtom.tom.tuning import Tuning


class Shared(NamedTuple):
    """What a holder's agent last shared."""

    after: int
    """It came after the report with this id, on any topic, and before the next."""
    stance: Stance | None


@dataclass(slots=True)
class Record:
    reports: list[Report] = field(default_factory=list)
    """The trace itself, oldest first. Empty for what was learnt through share_tom."""
    stance: Stance | None = None
    shared: Shared | None = None
    sent: Stance | None = None
    """What the owner last shared of its own. It differs from `stance` only after a sighting."""
    version: int = 0
    voids: int = 0
    counts_from: float | None = 0.0
    """Reports older than this were left out of `stance`; None if all were."""
    touched: float = 0.0
    """When it last changed. An emptied record outlives any late duplicate, then goes."""
    due: float = inf
    """When expiry next looks at it."""
    is_held: bool = False
    """Whether it came in under batches, so that its subject has never seen it."""
    released: int | None = None
    """The mark of this holder's stance at the last release."""
    is_voided: bool = False
    """Whether that stance rested on something that has been taken back."""

    def counting(self) -> Iterator[Report]:
        """The reports that consent lets in."""
        since = self.counts_from
        return (report for report in self.reports if since is not None and report.at >= since)

    def to_json(self) -> dict[str, Any]:
        return {
            "reports": [[r.id, r.at, r.affirms, r.certainty, r.rating] for r in self.reports],
            "stance": self.stance and stance_to_json(self.stance),
            **{name: getattr(self, name) for name in _PLAIN},
        }

    @classmethod
    def from_json(cls, saved: dict[str, Any], tuning: Tuning) -> Record:
        stance = saved.get("waiting") or saved["stance"]  # format 0001 kept a batch's apart
        stance = stance and stance_from_json(stance, tuning)
        return cls(
            [_report(*report) for report in saved["reports"]],
            stance,
            Shared(serial_at(stance.at), stance) if stance and not saved["reports"] else None,
            **{name: saved[name] for name in _PLAIN if name in saved},
        )


def in_order(traces: Mapping[Key, Record]) -> list[tuple[Key, Report | Shared]]:
    """All that counts in these traces, as it came in."""
    placed: list[tuple[tuple[int, int], Key, Report | Shared]] = []
    for key, record in traces.items():
        placed += (((report.id, -1), key, report) for report in record.counting())
        if record.shared:
            placed.append(((record.shared.after, record.version), key, record.shared))
    return [(key, said) for _, key, said in sorted(placed, key=itemgetter(0))]


def serial_at(time: float) -> int:
    """The lowest id or version that is given out at that time."""
    return int(time * 1000)


def serial_after(serial: int, now: float) -> int:
    """Led by the clock, so that ids and versions still rise after a trace has been erased."""
    return max(serial + 1, serial_at(now))


def time_of(serial: int) -> float:
    """Roughly: ids that are given out in one millisecond run ahead of the clock."""
    return serial / 1000


_PLAIN = ("version", "voids", "counts_from", "touched", "is_held", "released", "is_voided")
_OF_A_STANCE = ("holder", "own", "affirms", "certainty", "at", "weight")  # tallies are never live


def stance_to_json(stance: Stance) -> dict[str, Any]:
    # Not asdict, whose deep copy costs a twentieth of a delivery.
    saved = {name: getattr(stance, name) for name in _OF_A_STANCE}
    return saved | {"ratings": stance.ratings} if stance.ratings else saved


def stance_from_json(saved: dict[str, Any], tuning: Tuning) -> Stance:
    stance = Stance(**saved, tuning=tuning)
    return replace(stance, ratings=Ratings(*stance.ratings)) if stance.ratings else stance


def _report(id: int, at: float, affirms: bool, certainty: float, rating: Any = None) -> Report:
    return Report(id, at, affirms, certainty, rating and Rating(*rating))
