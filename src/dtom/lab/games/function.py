"""`dtom.play`"""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dtom.errors import InputError
from dtom.lab import files
from dtom.lab.games.game import Game
from dtom.lab.games.occupants import ungraded
from dtom.lab.games.series import MAX_GAMES, Series
from dtom.lab.games.settings import Play
from dtom.lab.notebook import Rows, Shown, frame
from dtom.lab.settings import from_arguments
from dtom.lab.sweep.statistics import interval
from dtom.lab.tables import game_rows

if TYPE_CHECKING:
    from pandas import DataFrame

_TURN = ("round", "player", "action", "valid", "result", "message")


class Played(Shown):
    frames = ("games", "summary", "turns", "beliefs", "probes")

    def __init__(self, series: Series) -> None:
        self._series = series

    def to_json(self) -> dict[str, Any]:
        """As `dtom play --json` prints it."""
        return {"games": self._series.details}

    @property
    def games(self) -> DataFrame:
        return frame(game_rows(self.to_json()))

    @property
    def summary(self) -> DataFrame:
        """A row for each metric, with Student's 95% interval over the games."""
        return frame(self._summary())

    @property
    def turns(self) -> DataFrame:
        rows = ({"seed": seed, **turn} for seed, turn in self._turns())
        return frame(rows, ("seed", *_TURN))

    @property
    def beliefs(self) -> DataFrame:
        """After each turn, the mover's: its own, and those that it takes each `holder` to have."""
        columns = ("seed", "round", "player", "holder", "belief", "certainty")
        return frame((dict(zip(columns, row, strict=True)) for row in self._beliefs()), columns)

    @property
    def probes(self) -> DataFrame:
        rows = (
            {"seed": seed, **turn, "order": order, **probe}
            for seed, turn in self._turns()
            for order, probe in enumerate(turn.get("probes", ()))
        )
        return frame(rows, ("seed", "round", "player", "order", "question", "answer", "truth"))

    def _turns(self) -> list[tuple[int, dict[str, Any]]]:
        return [(game["seed"], turn) for game in self._series.details for turn in game["actions"]]

    def _beliefs(self) -> list[tuple[Any, ...]]:
        return [
            (seed, turn["round"], turn["player"], holder, *ungraded(line))
            for seed, turn in self._turns()
            for holder, lines in [
                (turn["player"], turn["mind"]["believes"]),
                *turn["mind"]["others"].items(),
            ]
            for line in lines
        ]

    def _summary(self) -> Rows:
        games = self._series.metrics
        for metric in dict.fromkeys(name for game in games for name in game):
            yield {"metric": metric, **interval(game.get(metric) for game in games)._asdict()}

    def _overview(self) -> tuple[str, Rows]:
        name, count = self._series.settings.source.name, len(self._series.details)
        if count > 1:
            return f"{name}: mean and 95% interval of {count} games", self._summary()
        payoffs = self._series.details[0]["payoffs"]
        result = ", ".join(f"{player} {payoff:.4g}" for player, payoff in payoffs.items())
        return f"{name}: {result}", ({key: it[key] for key in _TURN} for _, it in self._turns())


def play(
    game: str | PathLike[str] | type[Game],
    team: Any = None,
    *,
    games: int = 1,
    seed: int = 0,
    report: str | PathLike[str] | None = None,
    **settings: Any,
) -> Played:
    """A game's name, path or class. The settings are the options of `dtom play`, and the game's."""
    if not (hasattr(games, "__index__") and 1 <= games <= MAX_GAMES):
        raise InputError(f"games is a whole number from 1 to {MAX_GAMES:,}, not {games!r:.40}")
    if not (hasattr(seed, "__index__") and seed >= 0):
        raise InputError(f"the seed is a whole number from 0, not {seed!r:.40}")
    chosen = from_arguments(Play, {"game": game, "team": team, **settings})
    page = Path(report) if report else None
    files.check_outputs([page])
    series = Series(chosen, keeps_details=True, report=page)
    series.play(range(seed, seed + games))
    return Played(series)
