"""Players written in Python: the base of a user's, and the baselines."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random
from typing import Any

from dtom.lab.games.facts import WAIT, Action, Fact
from dtom.lab.games.views import View


class Player:
    """One is made for each game, with no arguments. It is given its views, and never the game."""

    name: str
    tom: bool
    """Whether its theory of mind is switched on."""
    chance: Random
    """Seeded by the game and the seat."""

    def act(self, view: View) -> Action | str:
        """One of `view.actions`, or the same as text."""
        raise NotImplementedError

    def say(self, view: View) -> str:
        """The message that goes with the action just chosen, in a game that has messages."""
        return ""

    def beliefs(self, *chain: str) -> Iterable[Fact] | Mapping[Fact, float] | None:
        """Its own, `beliefs("bob")` Bob's as it pictures them, and so on. None if it has no idea.

        A mapping gives each a certainty.
        """
        return None


class Following(Player):
    def __init__(self, policy: Callable[[View], Action | str]) -> None:
        self._policy = policy

    def act(self, view: View) -> Action | str:
        return self._policy(view)


class Scripted(Player):
    def __init__(self, actions: Iterator[Action]) -> None:
        self._actions = actions

    def act(self, view: View) -> Action:
        return next(self._actions, WAIT)


class AtRandom(Player):
    def act(self, view: View) -> Action:
        """A kind of action, then one of that kind: or a hundred amounts would swamp the moves."""
        kind = self.chance.choice(sorted({action[0] for action in view.actions}))
        return self.chance.choice([action for action in view.actions if action[0] == kind])


def seated(kind: type[Player], name: str, tom: bool, seed: int, *arguments: Any) -> Player:
    """Its `__init__` can use its name and its chance, and need not call this class's."""
    player = kind.__new__(kind)
    player.name, player.tom, player.chance = name, tom, Random(f"{name} {seed}")
    player.__init__(*arguments)  # type: ignore[misc]
    return player
