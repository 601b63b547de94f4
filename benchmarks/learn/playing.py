"""Scores many policies on the same games of deal, and plays no line of play twice."""

from pathlib import Path

from dtom.lab.games.learnt.model import Model
from dtom.lab.games.learnt.player import Learnt
from dtom.lab.games.match import Match

STRANGERS = tuple(f"bob={file}" for file in sorted(Path(__file__).parent.glob("strangers/*.asl")))


class Arena:
    """A game follows from its seed and Ann's actions, so those say what she sees next."""

    def __init__(self, training, seeds):
        self.training, self.seeds = training, seeds
        self._next = {}

    def payoffs(self, folder, policy="learnt"):
        model = Model(folder)
        return [self._payoff(model, policy, seed) for seed in self.seeds]

    def _payoff(self, model, policy, seed):
        line = (seed,)
        while isinstance(found := self._next.get(line), list):
            line += (model.choose(found, policy),)
        if found is not None:
            return found

        class Seated(Learnt):
            def __init__(self):
                super().__init__(model, policy)

        match, line = self._match(Seated, seed), (seed,)
        views = match.game.views_of("ann")
        for number, turn in enumerate(it for it in match.game.turns if it.player == "ann"):
            self._next[line] = views[: number + 1]
            line += (turn.action,)
        self._next[line] = match.payoffs()["ann"]
        return self._next[line]

    def _match(self, player, seed):
        return Match(self.training.seated("ann", seed, player), seed).finish()
