"""`dtom.replay`"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from dtom.lab.notebook import Rows, Shown, frame
from dtom.lab.replay.options import File, Length, Options
from dtom.lab.replay.result import Result
from dtom.tom.profiles import ProfileName

if TYPE_CHECKING:
    from pandas import DataFrame

_CONCLUSION = ("agent", "belief", "certainty")


class Replayed(Shown):
    frames = ("conclusions", "attitudes", "timeline", "conversation", "expectations")

    def __init__(self, result: Result) -> None:
        self._json = result.to_json()

    def to_json(self) -> dict[str, Any]:
        """As `dtom replay --json` prints it."""
        return self._json

    @property
    def passed(self) -> bool:
        return bool(self._json["passed"])

    @property
    def conclusions(self) -> DataFrame:
        return frame(self._beliefs("conclusions"), _CONCLUSION)

    @property
    def attitudes(self) -> DataFrame:
        return frame(self._beliefs("tom"), _CONCLUSION)

    @property
    def timeline(self) -> DataFrame:
        """Empty unless `every` was given."""
        return frame(self._json.get("timeline", ()), ("at", *_CONCLUSION))

    @property
    def conversation(self) -> DataFrame:
        return frame(self._json["conversation"], ("at", "person", "by_agent", "text"))

    @property
    def expectations(self) -> DataFrame:
        return frame(self._json["expectations"], ("agent", "belief", "wanted", "found", "passed"))

    def _beliefs(self, part: str) -> Rows:
        for agent, view in self._json["agents"].items():
            for belief, certainty in view[part].items():
                yield {"agent": agent, "belief": belief, "certainty": certainty}

    def _overview(self) -> tuple[str, Rows]:
        met = [each["passed"] for each in self._json["expectations"]]
        verdict = f"; {sum(met)} of {len(met)} expectations met" * bool(met)
        heading = f"Conclusions of {len(self._json['agents'])} agents{verdict}"
        return heading, self._beliefs("conclusions")


def replay(
    scenario: File | Mapping[str, Any],
    *,
    every: Length | None = None,
    fusion: str | Mapping[str, Any] | None = None,
    profile: ProfileName | None = None,
    expire: Length | None = None,
    office: File | None = None,
    dates: str | None = None,
    transport: str = "memory",
    report: File | None = None,
) -> Replayed:
    """A scenario's path or bundled name, a CSV log's path, or a dict in a scenario file's shape."""
    options = Options(every, fusion, profile, expire, office, dates, transport, report)
    return Replayed(options.replay(scenario))
