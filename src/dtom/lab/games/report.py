"""Games turn by turn, with every player's mind, as one page."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from dtom.inspect.kit import Page
from dtom.lab.games.facts import Fact, read, written
from dtom.lab.games.maps import MapGame
from dtom.lab.games.match import Match, State
from dtom.lab.games.occupants import Mind, ungraded
from dtom.lab.games.seats import LEARNT, label
from dtom.lab.games.views import Turn

MAX_GAMES = 50
_STATIC = Path(__file__).parent / "static"


class Report:
    """A mind changes little in a turn, so the page has each line and each list of lines once."""

    def __init__(self) -> None:
        self._games: list[dict[str, Any]] = []
        self._played = 0
        self._lines: dict[tuple[str, Fact | None], int] = {}
        self._lists: dict[tuple[int, ...], int] = {}
        self._pictures: dict[str | None, int] = {None: 0}

    @property
    def has_room(self) -> bool:
        return len(self._games) < MAX_GAMES

    def add(self, match: Match) -> None:
        """A finished match. While there is room, it must have kept its minds."""
        self._played += 1
        if not self.has_room:
            return
        self._last = match
        frames = [self._frame(match, match.start, [])]
        for count, moment in enumerate(match.moments, 1):
            state = self._frame(match, moment.after, match.game.turns[:count])
            frames.append(match.described(moment) | state | {"heard": moment.view.messages})
        payoffs = None if match.game.is_for_a_team else match.payoffs()
        summary = {"seed": match.seed, "metrics": match.metrics(), "payoffs": payoffs}
        self._games.append({**summary, "frames": frames})

    def write(self, path: Path) -> None:
        game, settings = self._last.game, self._last.settings
        data = {
            "team": [[seat.name, _kind(it, seat.tom)] for seat, it in _seated(self._last)],
            "given": [[fact, game.sentence(fact)] for fact in game.given],
            "rules": game.rules,
            "map": _map(game) if isinstance(game, MapGame) else None,
            "lines": [_line(*each) for each in self._lines],
            "lists": list(self._lists),
            "pictures": list(self._pictures),
            "games": self._games,
            "played": self._played,
        }
        layout = f", {game.layout} layout" * (len(game.layouts) > 1)
        name = re.sub(r"[-_]", " ", settings.source.name).capitalize()
        Page(_STATIC, "game").write(path, name + layout, data)

    def _frame(self, match: Match, state: State, turns: Sequence[Turn]) -> dict[str, Any]:
        # What a player says of itself, such as its goal, stands until it says otherwise.
        said = {it[:-1]: it for turn in turns for it in turn.claims if it[1:2] == (turn.player,)}
        truth = {fact[:-1]: fact for fact in state.truth}
        stated = (fact for topic, fact in said.items() if topic not in truth)
        return {
            "truth": self._listed(map(written, state.truth), ""),
            "stated": self._listed(map(written, stated), ""),
            "score": state.score if match.game.is_for_a_team else None,
            "picture": self._pictures.setdefault(state.picture, len(self._pictures)),
            "minds": {name: self._mind(mind, name) for name, mind in state.minds.items()},
        }

    def _mind(self, mind: Mind, name: str) -> dict[str, Any]:
        return {
            "believes": self._listed(mind.believes, name),
            "others": {other: self._listed(lines, name) for other, lines in mind.others.items()},
            "of_me": {other: self._listed(lines, name) for other, lines in mind.of_me.items()},
            "notes": self._listed(mind.notes, name),
        }

    def _listed(self, texts: Iterable[str], speaker: str) -> int:
        lines = ((text, _fact_in(text, speaker)) for text in texts)
        numbers = tuple(self._lines.setdefault(line, len(self._lines)) for line in lines)
        return self._lists.setdefault(numbers, len(self._lists))


def _seated(match: Match) -> Iterable[Any]:
    return zip(match.settings.seats, match.settings.team, strict=True)


def _kind(choice: Any, tom: bool) -> str:
    name = label(choice)
    has_no_mind = name.partition(":")[0] in ("random", "idle", "optimal", *LEARNT)
    return name if has_no_mind or "+" in name else f"{name}, ToM {'on' if tom else 'off'}"


def _map(game: MapGame) -> dict[str, Any]:
    places = [
        {"name": place, "at": at, "topics": [fact[:-1] for fact in game.contents(place)]}
        for place, at in game.places.items()
    ]
    return {"noun": game.place_name, "places": places, "edges": game.edges}


@lru_cache(maxsize=4096)
def _fact_in(text: str, speaker: str) -> Fact | None:
    return read(ungraded(text)[0], speaker or "me")


def _line(text: str, fact: Fact | None) -> dict[str, Any]:
    plain, certainty = ungraded(text)
    return {"text": plain, "fact": fact, "certainty": f"{certainty:g}" if certainty < 1 else None}
