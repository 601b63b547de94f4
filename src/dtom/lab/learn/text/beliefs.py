"""Which of some choices fits what a story's character believes, or will do."""

from __future__ import annotations

from pathlib import Path

from dtom.lab.learn.text.encoder import SHIPPED, TextEncoder
from dtom.lab.learn.text.prose import ProseInputs, batch
from dtom.lab.learn.text.question import Question
from dtom.lab.learn.text.trained_model import TrainedModel

MODEL = "stories.onnx"


class BeliefReader:
    def __init__(self, model: TrainedModel, encoder: TextEncoder) -> None:
        self._model, self._inputs = model, ProseInputs(encoder)

    @classmethod
    def load(cls, folder: Path | None = None) -> BeliefReader:
        return cls(TrainedModel.read((folder or SHIPPED) / MODEL), TextEncoder())

    def weigh(self, question: Question) -> dict[str, float]:
        """Each choice's certainty, the likeliest first."""
        choices = sorted(set(question.choices))  # so that their order cannot even break a tie
        chances = self._model.chances(batch([self._inputs(question._replace(choices=choices))]))
        return dict(sorted(zip(choices, chances, strict=True), key=lambda pair: -pair[1]))
