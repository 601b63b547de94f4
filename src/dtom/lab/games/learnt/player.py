"""The trained policy in a seat."""

from __future__ import annotations

from collections.abc import Sequence

from dtom.lab.games.facts import Action, written
from dtom.lab.games.learnt.model import Model
from dtom.lab.games.players import Player
from dtom.lab.games.views import View


class Learnt(Player):
    """`policy` is `learnt` or `imitator`. Like any Python player, it is given only its views."""

    def __init__(self, model: Model, policy: str) -> None:
        self._model, self._policy = model, policy
        self._views: list[View] = []

    def act(self, view: View) -> Action:
        self._views.append(view)
        return self.choose(self._views)

    def choose(self, views: Sequence[View]) -> Action:
        return self._model.choose(views, self._policy)

    def say(self, view: View) -> str:
        """Messages are not learnt: where there are any, it tells what it has just seen."""
        shown = (*(view.last.shown if view.last else ()), *view.sees)
        return " ".join(map(written, {fact[:-1]: fact for fact in shown}.values()))
