"""Games on their map, turn by turn, as one page."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from dtom.inspect.kit import Page
from dtom.lab.games.facts import Fact, read, written
from dtom.lab.games.match import Match, Moment

MAX_GAMES = 50
_STATIC = Path(__file__).parent / "static"


class Report:
    def __init__(self) -> None:
        self._games: list[dict[str, Any]] = []
        self._frames: list[dict[str, Any]] = []

    def note(self, match: Match, moment: Moment) -> None:
        """Call this as each turn ends: minds keep no history."""
        if len(self._games) < MAX_GAMES:
            minds = {
                name: {
                    heading: [_judged(line, name, moment.truth) for line in lines]
                    for heading, lines in mind.items()
                }
                for name, mind in match.minds().items()
            }
            state = {"truth": moment.truth, "score": moment.score, "minds": minds}
            self._frames.append(match.described(moment) | state)

    def finish(self, match: Match) -> None:
        if self._frames:
            start = {"truth": match.game.opening, "minds": {}}
            summary = {"seed": match.seed, **match.metrics(), "ending": match.ending}
            self._games.append({**summary, "frames": [start, *self._frames]})
        self._frames = []

    def write(self, path: Path, match: Match) -> None:
        game, settings = match.game, match.settings
        data = {
            "place": game.place_name,
            "places": game.places,
            "edges": game.edges,
            "given": game.given,
            "team": dict(zip(game.players, settings.team, strict=True)),
            "games": self._games,
        }
        title = f"{settings.game.title()}, {settings.layout} layout"
        Page(_STATIC, "game").write(path, title, data)


def _judged(line: str, speaker: str, truth: list[Fact]) -> dict[str, Any]:
    """A belief, with what is true instead if it is false."""
    fact = read(line, speaker)
    actual = next((each for each in truth if fact and each[:-1] == fact[:-1]), fact)
    instead = written(actual) if actual and actual != fact else None
    return {"text": line, "fact": fact, "instead": instead}
