"""A story, a question and its choices, as the network's inputs.

Each sentence is read alone, and beside each choice. Nothing depends on a sentence's number,
and choices are only compared as a set.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dtom.lab.learn.text.encoder import TextEncoder
from dtom.lab.learn.text.question import Question
from dtom.nlu.base import Array

CUES, OVERLAPS = 6, 5

_ATTITUDE = re.compile(
    r"^(?:(?!not\b|never\b)\w+ ){1,3}(?:believes|thinks|assumes|knows) (?:that )?(?=\w)", re.I
)
_MENTAL = re.compile(
    r"\b(?:believ|belief|think|thought|expect|assum|suppos|know|will|would|going|look|search|next)",
    re.I,
)
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an the and or but of to in on at for with by from as into that this it its is are was"
        " were be been has have had will would does do did he she they his her their him them s"
        " what where which who how why when believe believes think thinks",
    )
)
_PRONOUNS = {"he", "she", "they"}
_NEGATIONS = {"not", "t", "no", "never", "unaware", "without", "unnoticed", "oblivious"}
_STEM = 5


class _Words(NamedTuple):
    all: list[str]
    stems: list[str]
    """Of the words that carry meaning."""
    directions: Array
    """[stem, width], of length 1."""
    vector: Array
    """The mean of all its words, then that of the second and third, where its verb tends to be."""


class _Match(NamedTuple):
    """Of a sentence with a choice."""

    verdict: Array
    has: Array
    """For each of the choice's stems, whether the sentence has it."""
    near: Array
    """For each, the likeness of the sentence's nearest word."""


def batch(questions: Sequence[Mapping[str, Array]]) -> dict[str, Array]:
    """The inputs of several questions, padded with zeros."""
    stacked = {}
    for name in questions[0]:
        arrays = [question[name] for question in questions]
        shape = np.max([array.shape for array in arrays], 0)
        stacked[name] = np.zeros((len(arrays), *shape), np.float32)
        for target, array in zip(stacked[name], arrays, strict=True):
            target[tuple(map(slice, array.shape))] = array
    return stacked


class ProseInputs:
    def __init__(self, encoder: TextEncoder, remembered: int | None = 512) -> None:
        self._encoder = encoder
        self._words = lru_cache(remembered)(self._read)
        self._match = lru_cache(remembered)(self._compare)

    def __call__(self, question: Question) -> dict[str, Array]:
        claims = [_ATTITUDE.sub("", choice) for choice in question.choices]
        sentences = [self._words(text) for text in question.sentences]
        choices = [self._words(claim) for claim in claims]
        matches = [[self._match(text, claim) for text in question.sentences] for claim in claims]
        names = {it.lower() for it in re.findall(r"\w+", question.text) if it[0].isupper()}
        names -= _FUNCTION_WORDS
        mental = _MENTAL.search(question.text) is not None
        overlaps = [_overlaps(row, place, choices) for place, row in enumerate(matches)]
        inputs = {
            "sentences": [it.vector for it in sentences],
            "cues": [[*cues, mental] for cues in _cues(sentences, names)],
            "links": _links(sentences, names)[..., None],
            "choices": [it.vector for it in choices],
            "verdicts": np.array([[it.verdict for it in row] for row in matches]).swapaxes(0, 1),
            "overlaps": np.stack(overlaps, 1),
            "present": np.ones((len(sentences), len(choices), 1)),
        }
        return {name: np.asarray(value, np.float32) for name, value in inputs.items()}

    def _compare(self, text: str, claim: str) -> _Match:
        encoding = self._encoder.encode(text, claim)
        sentence, choice = self._words(text), self._words(claim)
        return _Match(
            np.concatenate([encoding.verdict.mean(0), _mean(encoding.hypothesis)]),
            np.array([stem in sentence.stems for stem in choice.stems], bool),
            (choice.directions @ sentence.directions.T).max(1, initial=0),
        )

    def _read(self, text: str) -> _Words:
        encoding = self._encoder.encode(text)
        words, vectors = [word.lower() for word in encoding.words], encoding.vectors
        meaningful = [word for word in words if word not in _FUNCTION_WORDS]
        spellings = self._encoder.spellings(meaningful)
        return _Words(
            words,
            [_stem(word) for word in meaningful],
            spellings / np.linalg.norm(spellings, axis=1, keepdims=True),
            np.concatenate([_mean(vectors), _mean(vectors[1:3] if len(words) > 1 else vectors)]),
        )


def _mean(vectors: Array) -> Array:
    mean: Array = vectors.sum(0) / max(len(vectors), 1)
    return mean


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word)[:_STEM]


def _cues(sentences: Sequence[_Words], names: set[str]) -> list[list[float]]:
    """Whether each sentence is about the person in question, denies, and says something new."""
    cues, seen = [], set[str]()
    for sentence in sentences:
        words, opening = set(sentence.all), set(sentence.all[:1])
        new = len(set(sentence.stems) - seen) / max(len(sentence.stems), 1)
        about = [words & names, opening & names, opening & _PRONOUNS, words & _NEGATIONS]
        cues.append([*map(bool, about), new])
        seen.update(sentence.stems)
    return cues


def _links(sentences: Sequence[_Words], names: set[str]) -> Array:
    """[sentence, earlier sentence]: how many of its words it takes up from there, by shares."""
    links = [[0.0] * len(sentences) for _ in sentences]
    sources, ignored = defaultdict[str, list[int]](list), set(map(_stem, names))
    for row, sentence in enumerate(sentences):
        stems = sorted(set(sentence.stems) - ignored)
        for stem in stems:
            for source in sources[stem]:
                links[row][source] += 1 / len(sources[stem]) / len(stems) ** 0.5
            sources[stem].append(row)
    return np.array(links)


def _overlaps(matches: Sequence[_Match], place: int, choices: Sequence[_Words]) -> Array:
    """[sentence, OVERLAPS]: how far it has the words that set one choice apart from the others,
    and how far it is the first to."""
    rivals = [*choices[:place], *choices[place + 1 :]]
    lacking = [sum(stem not in it.stems for it in rivals) for stem in choices[place].stems]
    weights = (np.array(lacking) / max(len(rivals), 1)) ** 3
    has, near = np.array([it.has for it in matches]), np.array([it.near for it in matches])
    found = np.array([has, has & (has.cumsum(0) == 1), near]) @ weights
    return np.concatenate([found / max(weights.sum(), 1), np.minimum(found[:2], 1)]).T
