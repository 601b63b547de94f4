"""`dtom.MentalModel`: a trained encoder and reward, for plans to ask."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dtom.bdi.artifacts import Artifact, OperationFailed, environment, operation
from dtom.errors import InputError
from dtom.lab.games.facts import Action, as_literal, from_literal, read
from dtom.lab.games.game import Game
from dtom.lab.games.learnt import model
from dtom.lab.games.views import View
from dtom.logic import Literal, Term
from dtom.project.workspaces import ProjectWorkspaces
from dtom.tom.attitudes import Key, read_attitude
from dtom.tom.theory import theory_of

_LEAST_CHANCE = 0.01


class MentalModel(Artifact):
    """With no folder, it takes the model that `--team learnt` would."""

    def __init__(self, folder: str | None = None) -> None:
        self._folder = folder
        self._ascribed: dict[str, list[tuple[Key, int]]] = {}
        self.askers: dict[str, model.Model] = {}
        """The players who have asked it anything."""

    @operation
    def read_minds(self) -> Term:
        """`read_minds` ascribes the likeliest answer on each subject, in place of its last.

        `read_minds(All)` also gives every answer with a chance, as attitudes with certainties.
        """
        with self._asked() as (trained, views):
            inferred = trained.infer(views)
        theory = theory_of(self.system.agents[views[-1].player])
        for earlier in self._ascribed.get(views[-1].player, ()):
            theory.retract(*earlier)
        ascribed = self._ascribed[views[-1].player] = []
        for each in inferred:
            answer, chance = each.likeliest
            if answer:
                key, affirms = read_attitude(each.question.attitude(answer))
                ascribed.append((key, theory.ascribe(key, affirms, round(chance, 3)).id))
        return tuple(
            question.attitude(answer).annotated(Literal("certainty", (round(chance, 3),)))
            for question, chances in inferred
            for answer, chance in sorted(chances.items(), key=lambda it: -it[1])
            if answer and chance >= _LEAST_CHANCE
        )

    @operation
    def rank_actions(self, candidates: Term) -> Term:
        """`rank_actions(Candidates, Ranked)`: `option(Reward, Action)`, the best first.

        A candidate is a term or its text. What is no valid action now is left out.
        """
        if not isinstance(candidates, tuple):
            raise OperationFailed("rank_actions takes a list of actions")
        with self._asked() as (trained, views):
            if (seat := views[-1].player) not in trained.card.practised:
                raise InputError(f"this has no reward for {seat}: train it with --seat {seat}")
            rewards = trained.rewards(views)
        actions = dict.fromkeys(_as_action(each, seat) for each in candidates)
        ranked = sorted((it for it in actions if it in rewards), key=lambda it: -rewards[it])
        return tuple(Literal("option", (round(rewards[it], 2), as_literal(it))) for it in ranked)

    @contextmanager
    def _asked(self) -> Iterator[tuple[model.Model, list[View]]]:
        """The model, and what the caller knew at each of its turns."""
        artifacts = (entry.artifact for entry in environment(self.system).by_id.values())
        games = (it for it in artifacts if isinstance(it, Game) and self.caller in it.players)
        if (game := next(games, None)) is None:
            raise OperationFailed(f"{self.caller} has no seat in a game")
        if not (views := game.views_of(str(self.caller))):
            raise OperationFailed(f"{self.caller} has not had a turn yet")
        try:
            trained = model.load(self._find(self._folder)) if self._folder else model.usual(game)
            trained.check(game)
            yield trained, views
        except InputError as error:
            raise OperationFailed(str(error)) from error
        self.askers[views[-1].player] = trained

    def _find(self, folder: str) -> Path:
        home = environment(self.system)
        folders = home.python_folders if isinstance(home, ProjectWorkspaces) else ()
        return next(filter(Path.is_dir, (it / folder for it in folders)), Path(folder))


def _as_action(candidate: Term, player: str) -> Action:
    if isinstance(candidate, str):
        return read(candidate, player) or ()
    try:
        return from_literal(candidate)  # type: ignore[arg-type]
    except ValueError:
        return ()
