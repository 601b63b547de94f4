"""What a game lets a player know. Every kind of player gets these facts, and no others."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from dtom.lab.games.facts import Action, Fact


class News(NamedTuple):
    """A fact that an audience saw together or, if it has a speaker, heard claimed."""

    fact: Fact
    audience: tuple[str, ...]
    speaker: str | None = None


@dataclass(frozen=True)
class Turn:
    round: int
    player: str
    action: Action
    message: str
    claims: tuple[Fact, ...]
    """The facts of this game that the message states."""
    valid: bool
    result: str
    shown: tuple[Fact, ...]
    """What the player saw on acting."""
    intends: tuple[str, ...] = ()
    """The goals for which an agent acted, from the outermost in."""


@dataclass(frozen=True)
class View:
    """All that the rules let a player see at its turn."""

    player: str
    round: int
    score: float | None
    """Its own payoff, if that is public or the game is over."""
    sees: tuple[Fact, ...]
    last: Turn | None
    messages: tuple[tuple[str, str], ...]
    heard: tuple[Fact, ...]
    """The facts in those messages."""
    news: tuple[News, ...]
    """Since its last turn."""
    history: tuple[News, ...]
    """Since the start."""
    actions: tuple[Action, ...]
    """The valid ones."""
