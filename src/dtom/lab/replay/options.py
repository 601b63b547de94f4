"""The options that `dtom replay` and `dtom.replay` share, and the run that they set up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from dtom.errors import InputError
from dtom.lab import files
from dtom.lab.documents import DataDocument, as_written
from dtom.lab.replay.player import Player
from dtom.lab.replay.result import Result
from dtom.lab.report import Recorder, write_report
from dtom.lab.settings import fusion_choice
from dtom.project.classes import allow_imports_from
from dtom.project.scenario import Script
from dtom.project.scenario.loading import script_of
from dtom.project.scenario.quantities import parse_duration
from dtom.tom.profiles import ProfileName

File = str | PathLike[str]
Length = str | float | timedelta


@dataclass(frozen=True)
class Options:
    every: Length | None
    fusion: str | Mapping[str, Any] | None
    profile: ProfileName | None
    expire: Length | None
    office: File | None
    dates: str | None
    transport: str
    report: File | None
    prefix: str = ""
    """Before an option's name in a message: `--` for the command."""

    def replay(self, scenario: File | Mapping[str, Any], *outputs: Path | None) -> Result:
        """`outputs` are files that the caller will write, which are checked before the run."""
        period, age = self._seconds("every", self.every), self._seconds("expire", self.expire)
        if self.profile not in (None, *(profiles := get_args(ProfileName))):
            raise InputError(f"the profile is {', '.join(profiles)}, not {self.profile!r:.40}")
        script = self._script(scenario)
        if self.fusion:
            beside = [] if isinstance(scenario, Mapping) else [Path(scenario).resolve().parent]
            allow_imports_from(*beside, Path.cwd())
            try:
                script.scenario.fusion = fusion_choice(as_written(self.fusion))
            except ValueError as error:
                raise InputError(f"{self.prefix}fusion: {error}") from error
        script.scenario.profile = self.profile or script.scenario.profile
        script.scenario.expire = age or script.scenario.expire
        page = Path(self.report) if self.report else None
        inputs = [str(it) for it in (scenario, self.office) if isinstance(it, str | PathLike)]
        files.check_outputs([page, *outputs], inputs)
        player = Player(script, period)
        recorder = page and Recorder(player, period)
        result = (recorder or player).play(self.transport)
        if page and recorder:
            write_report(page, recorder)
        return result

    def _script(self, scenario: object) -> Script:
        if isinstance(scenario, str | PathLike):
            office = str(self.office) if self.office else None
            return files.load_script(str(scenario), office, self.dates)
        if not isinstance(scenario, Mapping):
            raise InputError(f"a scenario is a path or a dict, not {type(scenario).__name__}")
        if self.office or self.dates:
            raise InputError("office and dates go with a .csv log, not with a scenario")
        return script_of(DataDocument(scenario, "scenario"))

    def _seconds(self, name: str, length: Length | None) -> float | None:
        try:
            seconds = None if length is None else parse_duration(as_written(length))
        except ValueError as error:
            raise InputError(f"{self.prefix}{name}: {error}") from error
        if seconds == 0:
            raise InputError(f"{self.prefix}{name} must be longer than 0")
        return seconds
