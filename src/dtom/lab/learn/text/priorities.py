"""A negotiator's hidden order of food, water and firewood, from what was said."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from dtom.lab.learn.text.encoder import SHIPPED, TextEncoder
from dtom.lab.learn.text.mentions import ITEMS
from dtom.lab.learn.text.negotiation import NegotiationInputs, Turn, is_speech
from dtom.lab.learn.text.trained_model import TrainedModel

MODEL = "priorities.onnx"
ORDERS = list(permutations(ITEMS))


class Priorities(NamedTuple):
    order: tuple[str, ...]
    """Highest first."""
    certainty: float
    """That the whole order is right."""
    highest: dict[str, float]
    lowest: dict[str, float]

    @property
    def is_a_guess(self) -> bool:
        return self.certainty < 1 / len(ORDERS) + 1e-3


class PriorityReader:
    def __init__(self, model: TrainedModel, encoder: TextEncoder) -> None:
        self._model = model
        self._inputs = NegotiationInputs(encoder, model.notes["vocabulary"].split("\n"))

    @classmethod
    def load(cls, folder: Path | None = None) -> PriorityReader:
        return cls(TrainedModel.read((folder or SHIPPED) / MODEL), TextEncoder())

    def infer(self, dialogue: Sequence[Turn]) -> Priorities:
        spoken = [turn for turn in dialogue if is_speech(turn.text)]
        even = [1 / len(ORDERS)] * len(ORDERS)
        chances = self._model.chances(self._inputs([spoken])) if spoken else even
        by_order = dict(zip(ORDERS, chances, strict=True))
        best = max(ORDERS, key=lambda order: round(by_order[order], 5))  # the first of equals

        def chances_at(place: int) -> dict[str, float]:
            return {it: sum(by_order[each] for each in ORDERS if each[place] == it) for it in best}

        return Priorities(best, by_order[best], chances_at(0), chances_at(-1))
