"""`dtom.replay`"""

from __future__ import annotations

from collections.abc import Mapping
from datetime import timedelta
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from dtom.errors import InputError
from dtom.lab import files
from dtom.lab.documents import DataDocument, as_written
from dtom.lab.notebook import Rows, Shown, frame
from dtom.lab.replay.player import Player
from dtom.lab.replay.result import Result
from dtom.lab.report import Recorder, write_report
from dtom.lab.settings import fusion_choice
from dtom.project.scenario import Script
from dtom.project.scenario.loading import _Loader
from dtom.project.scenario.quantities import parse_duration
from dtom.tom.profiles import ProfileName

if TYPE_CHECKING:
    from pandas import DataFrame

_Path = str | PathLike[str]
_Length = str | float | timedelta
_FILE = (str, PathLike)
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
    scenario: _Path | Mapping[str, Any],
    *,
    every: _Length | None = None,
    fusion: str | Mapping[str, Any] | None = None,
    profile: ProfileName | None = None,
    expire: _Length | None = None,
    office: _Path | None = None,
    dates: str | None = None,
    transport: str = "memory",
    report: _Path | None = None,
) -> Replayed:
    """A scenario's path or bundled name, a CSV log's path, or a dict in a scenario file's shape."""
    period, age = _seconds("every", every), _seconds("expire", expire)
    script = _script(scenario, office, dates)
    if fusion:
        try:
            script.scenario.fusion = fusion_choice(as_written(fusion))
        except ValueError as error:
            raise InputError(f"fusion: {error}") from error
    if profile not in (None, *get_args(ProfileName)):
        raise InputError(f"the profile is {', '.join(get_args(ProfileName))}, not {profile!r:.40}")
    script.scenario.profile = profile or script.scenario.profile
    script.scenario.expire = age or script.scenario.expire
    page = Path(report) if report else None
    files.check_outputs([page], [str(it) for it in (scenario, office) if isinstance(it, _FILE)])
    player = Player(script, period)
    recorder = page and Recorder(player, period)
    result = (recorder or player).play(transport)
    if page and recorder:
        write_report(page, recorder)
    return Replayed(result)


def _script(scenario: object, office: _Path | None, dates: str | None) -> Script:
    if isinstance(scenario, _FILE):
        return files.load_script(str(Path(scenario)), str(office) if office else None, dates, None)
    if not isinstance(scenario, Mapping):
        raise InputError(f"a scenario is a path or a dict, not {type(scenario).__name__}")
    if office or dates:
        raise InputError("office and dates go with a .csv log, not with a scenario")
    return _Loader(DataDocument(scenario, "scenario")).script()


def _seconds(name: str, length: _Length | None) -> float | None:
    try:
        seconds = None if length is None else parse_duration(as_written(length))
    except ValueError as error:
        raise InputError(f"{name}: {error}") from error
    if seconds == 0:
        raise InputError(f"{name} must be longer than 0")
    return seconds
