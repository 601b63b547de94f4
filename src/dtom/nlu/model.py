"""The trained model: labels each word of a message, and the message itself, in one pass."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save

from .base import Array, Base, find_base
from .encoder import Encoder
from .heads import HEADS, head_inputs, softmax
from .labels import NO_NAME, REST_OF_NAME, TAGS, Mention, Parse
from .reading import INTENTS, ReaderUnavailable
from .tokens import Splitter, Tokens, Word

WEIGHTS, GRAPH = "weights.safetensors", "graph.onnx"

_STRESSED, _DAY_OFF, _BOTH = map(TAGS.index, ("stressed", "day_off", "stressed_day_off"))


def model_folder() -> Path:
    chosen = os.environ.get("DTOM_NLU_MODEL")
    return Path(chosen).expanduser() if chosen else Path(__file__).with_name("trained")


def save_weights(folder: Path, weights: dict[str, Array]) -> None:
    contiguous = {name: np.ascontiguousarray(value) for name, value in weights.items()}
    (folder / WEIGHTS).write_bytes(save(contiguous))


class Model:
    """Thread-safe. `heads` may be replaced by others that were fitted to `features`."""

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or model_folder()
        if not all((folder / name).is_file() for name in (WEIGHTS, GRAPH)):
            raise ReaderUnavailable(
                "The language model is missing: its folder (DTOM_NLU_MODEL) lacks "
                f"{WEIGHTS} or {GRAPH}. `dtom nlu train` makes them."
            )
        base = find_base()
        try:
            weights = load_file(folder / WEIGHTS)
            self.learnt = frozenset(weights.pop("learnt").tolist())
            weights = {name: value.astype(np.float32) for name, value in weights.items()}
            self.heads = {name: v for name, v in weights.items() if name.startswith((*HEADS,))}
            self.splitter = Splitter(base)
            self._encoder = Encoder(Base(base), (folder / GRAPH).read_bytes(), weights)
        except Exception as error:  # three libraries read these files, each with its own errors
            raise ReaderUnavailable(
                "The language model could not be loaded: its files are damaged or wrong."
            ) from error

    def features(self, tokens: Tokens) -> dict[str, Array]:
        """What each head reads."""
        return head_inputs(self._encoder.features(tokens.ids), tokens, self.heads)

    def scores(self, head: str, features: Array) -> Array:
        scores: Array = features @ self.heads[head].T + self.heads[f"{head}_bias"]
        return scores

    def parse(self, text: str) -> Parse:
        """A long message is read in parts. Its last word on the speaker stands."""
        parts = [self._parse_part(text, part) for part in self.splitter.split(text).parts()]
        main = max(parts, key=lambda part: (_weight_of(part.intent), part.confidence))
        own = next((part for part in reversed(parts) if part.speaker != "none"), main)
        return replace(
            main,
            speaker=own.speaker,
            speaker_confidence=own.speaker_confidence,
            mentions=tuple(mention for part in parts for mention in part.mentions),
        )

    def _parse_part(self, text: str, tokens: Tokens) -> Parse:
        shares = {
            head: softmax(self.scores(head, features))
            for head, features in self.features(tokens).items()
        }
        intents = shares["intent"][0]
        speaker, speaker_confidence = _choose(shares["speaker"][0])
        mentions = tuple(_mentions(tokens.words, shares["words"]))
        intent, confidence = INTENTS[int(intents.argmax())], float(intents.max())
        return Parse(text, intent, speaker, mentions, confidence, speaker_confidence)


def _weight_of(intent: str) -> int:
    """In a long message, a greeting or a thank-you is not the point."""
    return {"self_harm": 3, "day_off": 2, "retract": 2, "report": 1}.get(intent, 0)


def _choose(shares: Array) -> tuple[str, float]:
    """The likeliest tag. Stress is one question, whether or not a day off comes with it."""
    shares = shares[: len(TAGS)].copy()
    leading, other = (
        (_BOTH, _STRESSED) if shares[_BOTH] + shares[_DAY_OFF] > 0.5 else (_STRESSED, _BOTH)
    )
    shares[leading], shares[other] = shares[leading] + shares[other], 0.0
    return TAGS[int(shares.argmax())], min(float(shares.max()), 1.0)


def _mentions(words: list[Word], shares: Array) -> Iterator[Mention]:
    for number, word in enumerate(words):
        if shares[number, REST_OF_NAME] + shares[number, NO_NAME] < 0.5:
            last = number
            while last + 1 < len(words) and shares[last + 1, REST_OF_NAME] > 0.5:
                last += 1
            yield Mention(word.start, words[last].end, *_choose(shares[number]))
