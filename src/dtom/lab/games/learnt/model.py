"""A trained model's folder: a card in JSON, and three networks in ONNX."""

from __future__ import annotations

import inspect
import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from math import exp
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from dtom.errors import InputError
from dtom.lab.games.facts import Action, written
from dtom.lab.games.game import Game
from dtom.lab.games.learnt.annotations import Question
from dtom.lab.games.learnt.features import Tokens, history_tokens
from dtom.lab.games.views import View
from dtom.nlu.runtime import open_session

CARD = "model.json"
POLICIES = {"learnt": "policy.onnx", "imitator": "imitation.onnx"}
MIND = "mind.onnx"
_TRAINED = Path("dtom-learnt")


class Card(BaseModel):
    format: Literal[1] = 1
    game: str
    players: tuple[str, ...]
    actions: tuple[str, ...]
    options: dict[str, str] = {}
    scales: dict[str, float]
    """Each token that the networks know, in their order, with the most that it weighed."""
    questions: tuple[Question, ...] = ()
    practised: tuple[str, ...] = ()
    """The seats in which other actions were tried. Only there does the reward mean anything."""
    settings: dict[str, Any] = {}


class Inferred(NamedTuple):
    question: Question
    chances: Mapping[str | None, float]

    @property
    def likeliest(self) -> tuple[str | None, float]:
        return max(self.chances.items(), key=lambda it: it[1])


class Model:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            self.card = Card.model_validate_json((folder / CARD).read_bytes())
        except FileNotFoundError:
            raise InputError("there is no trained model here", folder) from None
        except ValidationError as error:
            cause = "this model is damaged, or from a later dtom: train it again"
            raise InputError(cause, folder / CARD) from error
        self._place = cache(lambda action: self.card.actions.index(written(action)))
        self._session = cache(self._open)

    def check(self, game: Game) -> None:
        card = self.card
        if (card.players, card.actions) != (tuple(game.players), action_names(game)):
            cause = f"this model of {card.game} has other seats or actions than this game"
            raise InputError(f"{cause}: train it again", self.folder)

    def choose(self, views: Sequence[View], policy: str = "learnt") -> Action:
        """The likeliest valid action. It uses neither the encoder nor the reward."""
        # GRPO moves the weights that all seats share, and keeps only the practised ones in order.
        is_practised = views[-1].player in self.card.practised
        [logits] = self._run(POLICIES[policy if is_practised else "imitator"], views)
        return max(views[-1].actions, key=lambda it: logits[self._place(it)])

    def infer(self, views: Sequence[View]) -> list[Inferred]:
        logits, _ = self._run(MIND, views)
        return [
            Inferred(it, dict(zip(it.answers, _softmax(row[: len(it.answers)]), strict=True)))
            for it, row in zip(self.card.questions, logits, strict=False)
            if it.subject.player == views[-1].player
        ]

    def rewards(self, views: Sequence[View]) -> dict[Action, float]:
        """For each valid action, the payoff that it expects if the imitator plays on."""
        _, rewards = self._run(MIND, views)
        return {it: rewards[self._place(it)] for it in views[-1].actions}

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.card.scales)

    def _run(self, file: str, views: Sequence[View]) -> list[Any]:
        numbers, weights = self._vocabulary.encode(history_tokens(views))
        outputs = self._session(file).run(None, {"tokens": [numbers], "weights": [weights]})
        return [output[0].tolist() for output in outputs]

    def _open(self, file: str) -> Any:
        try:
            return open_session((self.folder / file).read_bytes())
        except FileNotFoundError:
            cause = "this model is not finished: run dtom learn train again"
            raise InputError(cause, self.folder) from None
        except Exception as error:  # onnxruntime's own have no common base
            raise InputError("this is damaged: train it again", self.folder / file) from error


class Vocabulary:
    def __init__(self, scales: Mapping[str, float]) -> None:
        self._entries = {it: (number, scales[it]) for number, it in enumerate(scales)}

    def encode(self, tokens: Tokens) -> tuple[list[int], list[float]]:
        """What training never met is left out."""
        known = [(*self._entries[it], tokens[it]) for it in tokens if it in self._entries]
        return [number for number, _, _ in known], [weight / scale for _, scale, weight in known]


def action_names(game: Game) -> tuple[str, ...]:
    return tuple(map(written, game.all_actions()))


def option_values(game: Game) -> dict[str, str]:
    return {name: str(value) for name, value in game.options.items()}


def trained_folder(kind: type[Game]) -> Path:
    """Where `dtom learn train` writes, unless it is told otherwise."""
    return _TRAINED / re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", kind.__name__).lower()


def usual(game: Game) -> Model:
    """Other options may make it another game, so for those a model has to be named."""
    trained = load(_usual_folder(type(game)))
    if trained.card.options != option_values(game):
        known = " ".join(map("=".join, trained.card.options.items())) or "none"
        cure = f"train it again, or name it, as in learnt:{trained.folder}"
        raise InputError(f"this was trained with other options ({known}): {cure}", trained.folder)
    return trained


def _usual_folder(kind: type[Game]) -> Path:
    """The user's own model of the game, or else the one in `learnt/` beside the game's class."""
    file = getattr(inspect.getmodule(kind), "__file__", None)
    for folder in (trained_folder(kind), *([Path(file).parent / "learnt"] if file else [])):
        if (folder / POLICIES["learnt"]).is_file():
            return folder
    cause = f"there is no trained model in {trained_folder(kind)}"
    raise InputError(f"{cause}: run dtom learn train on this game first")


def load(folder: Path) -> Model:
    """Shared by all games, until it is trained again."""
    card = folder / CARD
    return _loaded(folder, folder.resolve(), card.is_file() and card.stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _loaded(folder: Path, *identity: object) -> Model:
    return Model(folder)


def _softmax(logits: Sequence[float]) -> list[float]:
    most = max(logits)
    odds = [exp(logit - most) for logit in logits]
    total = sum(odds)
    return [each / total for each in odds]
