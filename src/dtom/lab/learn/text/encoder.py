"""The reader's base with no adapters, in 8 bits: a vector for each word of a text.

The base was trained on entailment, so a text is read beside a hypothesis where one is at hand.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file

from dtom.errors import InputError
from dtom.nlu import ReaderUnavailable
from dtom.nlu.base import DEFAULT_BASE, MAX_TOKENS, Array, Base, open_base
from dtom.nlu.encoder import Encoder
from dtom.nlu.tokens import Splitter

SHIPPED = Path(__file__).with_name("trained")
GRAPH, RANGES = "base.onnx", "ranges.safetensors"

_MOST_TOKENS_A_HYPOTHESIS = 48

Run = Callable[[tuple[int, ...]], Array]


class Encoding(NamedTuple):
    words: list[str]
    vectors: Array
    """[word, width]"""
    verdict: Array
    """[part, width]: the start token's, which says whether the hypothesis follows."""
    hypothesis: Array
    """[word of the hypothesis, width]: the mean over parts."""


def reader_base() -> Base:
    try:
        return open_base(DEFAULT_BASE)
    except ReaderUnavailable as error:
        raise InputError(str(error)) from None


class TextEncoder:
    def __init__(self, remember: Callable[[Run], Run] | None = None) -> None:
        """`remember` wraps the run of the base in a cache. By default, it is a small one."""
        self.base = reader_base()
        self.splitter = Splitter(self.base.folder)
        ranges = {name: it.astype(np.float32) for name, it in load_file(SHIPPED / RANGES).items()}
        encoder = Encoder(self.base, (SHIPPED / GRAPH).read_bytes(), ranges)
        self._run = (remember or lru_cache(maxsize=512))(
            lambda tokens: encoder.features(list(tokens)).astype(np.float16)
        )

    def encode(self, text: str, hypothesis: str = "") -> Encoding:
        """A long text is read in parts, each beside the hypothesis."""
        claim = next(self.splitter.split(hypothesis).parts(_MOST_TOKENS_A_HYPOTHESIS))
        ending = claim.ids[1:] if hypothesis else []
        words, vectors, verdicts, claims = [], [], [], []
        for part in self.splitter.split(text).parts(MAX_TOKENS - 2 - len(ending)):
            features = self._run((*part.ids, *ending)).astype(np.float32)
            words += [text[word.start : word.end] for word in part.words]
            vectors.append(features[[word.token for word in part.words]])
            verdicts.append(features[0])
            claims.append(features[[len(part.ids) - 1 + word.token for word in claim.words]])
        return Encoding(words, np.concatenate(vectors), np.stack(verdicts), np.mean(claims, 0))

    def spellings(self, words: Sequence[str]) -> Array:
        """[word, width], out of context: the base's embedding of each word's rarest piece."""
        pieces = [max(self.splitter.split(word).ids[1:-1], default=0) for word in words]
        return self.base.embed(pieces)
