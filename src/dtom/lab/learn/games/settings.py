"""What `dtom learn train` can set, and the teams that follow from it."""

from __future__ import annotations

import re
from typing import Any

from pydantic import BaseModel, Field

from dtom.errors import InputError
from dtom.lab.games.game import Game
from dtom.lab.games.seats import Choice
from dtom.lab.games.settings import Play
from dtom.lab.games.table import sample_game
from dtom.lab.settings import from_options

MAX_GAMES = 200_000
_USUAL_TURNS = 240_000
_USUAL_GAMES = 20_000
_LLM = re.compile(r"(?:^|[\s,=])llm(?:$|[\s,:+])", re.I)


class Training(BaseModel, frozen=True, extra="forbid"):
    game: str
    options: tuple[str, ...] = ()
    layout: str | None = None
    seat: tuple[str, ...] = ()
    """Those to practise in; by default the first."""
    teacher: str | None = None
    partners: tuple[str, ...] = ()
    """Teams as `--team` takes them. The games take them in turn."""
    games: int | None = Field(None, ge=60, le=MAX_GAMES)
    steps: int = Field(3000, ge=1, le=1_000_000)
    seed: int = Field(0, ge=0, le=1_000_000)

    def completed(self) -> Training:
        """With the defaults that depend on the game. Raises InputError."""
        if any(map(_LLM.search, (self.teacher or "", *self.partners))):
            raise InputError("an LLM cannot teach or be a partner: training replays each game")
        usual = self._play(None)
        game, has_agents = self.sample(), usual.seats[0].kind == "bdi"
        if strangers := set(self.seat) - {*game.players, "all"}:
            seats = ", ".join(game.players)
            raise InputError(f"--seat: the seats are {seats} or all, not {min(strangers)!r:.40}")
        chosen = game.players if "all" in self.seat else self.seat or game.players[:1]
        games = _USUAL_TURNS // (len(game.players) * game.max_rounds)
        whole = self.model_copy(
            update={
                "layout": self.layout or ("random" if "random" in game.layouts else "paper"),
                "seat": tuple(it for it in game.players if it in chosen),
                "teacher": self.teacher or ("bdi+no-tom" if has_agents else "random"),
                "games": self.games or max(60, min(games, _USUAL_GAMES)),
            }
        )
        for number in range(max(len(self.partners), 1)):
            whole.seated(game.players[0], number, str(whole.teacher))
        return whole

    @property
    def imitation_steps(self) -> int:
        return max(self.steps // 3, 1)

    def sample(self) -> Game:
        usual = self._play(None)
        return sample_game(usual.source, usual.options)

    def seated(self, seat: str, number: int, learner: Choice) -> Play:
        """The learner in its seat, among the partners whose turn it is in game `number`."""
        partners = self.partners[number % len(self.partners)] if self.partners else None
        others = self._play(partners, "--partners")
        team = {it.name: each for it, each in zip(others.seats, others.team, strict=True)}
        return self._play(team | {seat: learner}, "--teacher")

    def _play(self, team: Any, flag: str = "") -> Play:
        given = {"game": self.game, "options": self.options, "layout": self.layout, "team": team}
        try:
            return from_options(Play, given)
        except InputError as error:
            cause = f"{flag}: {error.cause.removeprefix('--team: ')}" if flag else error.cause
            raise InputError(cause, error.file, error.line) from error
