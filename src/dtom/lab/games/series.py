"""Games on seeds in a row: what `dtom play` and `dtom.play` share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dtom.lab.games.match import Match, Moment
from dtom.lab.games.report import Report
from dtom.lab.games.settings import Play
from dtom.lab.games.table import Writer, unheard

MAX_GAMES = 100_000


@dataclass
class Series:
    settings: Play
    keeps_details: bool = False
    report: Path | None = None
    output: Writer = unheard
    """Takes what the agents print."""
    metrics: list[dict[str, Any]] = field(default_factory=list)
    details: list[dict[str, Any]] = field(default_factory=list)
    """Each game's JSON."""

    def play(
        self,
        seeds: range,
        on_turn: Callable[[Match, Moment], object] = lambda match, moment: None,
        on_game: Callable[[Match], object] = lambda match: None,
    ) -> None:
        page = Report()
        for seed in seeds:
            keeps_minds = self.keeps_details or bool(self.report and page.has_room)
            match = Match(self.settings, seed, keeps_minds, self.output)
            for moment in match.play():
                on_turn(match, moment)
            self.metrics.append(match.metrics())
            if self.keeps_details:
                self.details.append(match.to_json())
            if self.report:
                page.add(match)
            on_game(match)
        if self.report:
            page.write(self.report)
