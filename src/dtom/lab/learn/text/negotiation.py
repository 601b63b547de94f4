"""A dialogue as the network's inputs. They are made from who spoke and what they said, alone."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from dtom.lab.learn.text.encoder import TextEncoder
from dtom.lab.learn.text.mentions import (
    ITEMS,
    PACKS,
    Mention,
    gist,
    item_of,
    mentions_in,
    tokens_of,
)
from dtom.nlu.base import Array

FACTS = 15
"""For a message and an item: `_facts`, then `_turn_facts`."""
VIEWS = 3
"""Of the base on a mention: its word, the words around it, and its place in the hypothesis."""

_HYPOTHESIS, _PLACES_IN_IT = "I need food, water and firewood.", (2, 3, 5)
_WORTH_READING = re.compile("food|water|wood|fire", re.I)
_NAMED = re.compile("food|water|wood", re.I)
_BUTTONS = {"submit-deal", "accept-deal", "reject-deal", "walk-away"}
_USUAL_LENGTH = 14  # a longer dialogue's messages count for less, or any would seem certain


class Turn(NamedTuple):
    by_partner: bool
    text: str


class _Message(NamedTuple):
    vectors: dict[int, Array]
    """For each item that the base has read of."""
    words: Array
    """[pair, 2]: an item, or len(ITEMS) for the whole message; and a feature's number."""
    facts: Array


def is_speech(text: str) -> bool:
    return bool(text.strip()) and text.strip().lower() not in _BUTTONS


def word_features(text: str) -> Iterator[tuple[int, str]]:
    tokens = tokens_of(text)
    yield from ((it.item, feature) for it in mentions_in(tokens) for feature in it.features)
    yield from ((len(ITEMS), feature) for feature in gist(tokens))


class NegotiationInputs:
    def __init__(
        self, encoder: TextEncoder, vocabulary: Sequence[str], remembered: int | None = 512
    ) -> None:
        self._encoder = encoder
        self._numbers: Mapping[str, int] = {word: place for place, word in enumerate(vocabulary)}
        self._message = lru_cache(remembered)(self._read)

    def __call__(self, dialogues: Sequence[Sequence[Turn]]) -> dict[str, Array]:
        """`rows` has a place in `vectors`, where 0 is for none; `words` has one in `facts`."""
        shape = (len(dialogues), max(map(len, dialogues)), len(ITEMS))
        rows, facts = np.zeros(shape, np.int64), np.zeros((*shape, FACTS), np.float32)
        vectors, items = [np.zeros(VIEWS * self._encoder.base.width, np.float32)], [0]
        words = [np.zeros((0, 2), np.int64)]
        for number, turns in enumerate(dialogues):
            messages = [self._message(turn.text.strip()) for turn in turns]
            for place, message in enumerate(messages):
                for item, vector in message.vectors.items():
                    rows[number, place, item] = len(vectors)
                    vectors.append(vector)
                    items.append(item)
                start = (number * shape[1] + place) * (len(ITEMS) + 1)
                words.append(message.words + np.array([start, 0]))
            said = np.stack([message.facts for message in messages])
            facts[number, : len(turns)] = np.concatenate([said, _turn_facts(turns, said)], -1)
        return {
            "vectors": np.stack(vectors),
            "items": np.eye(len(ITEMS), dtype=np.float32)[items],
            "rows": rows,
            "words": np.concatenate(words),
            "facts": facts,
        }

    def _read(self, text: str) -> _Message:
        known = {(at, self._numbers[it]) for at, it in word_features(text) if it in self._numbers}
        mentions = list(mentions_in(tokens_of(text)))
        return _Message(
            dict(self._vectors(text)) if _WORTH_READING.search(text) else {},
            np.array(sorted(known), np.int64).reshape(-1, 2),
            np.array([_facts(item, mentions) for item in range(len(ITEMS))], np.float32),
        )

    def _vectors(self, text: str) -> Iterator[tuple[int, Array]]:
        encoding = self._encoder.encode(text, _HYPOTHESIS)
        about = [item_of(word) for word in encoding.words]
        for item, in_hypothesis in enumerate(_PLACES_IN_IT):
            places = [place for place, each in enumerate(about) if each == item]
            if places := [it for it in places if _NAMED.search(encoding.words[it])] or places:
                # Centred on the word before, as an amount and its verb come first.
                distances = np.abs(np.arange(len(about))[:, None] + 1 - places).min(1)
                nearness = np.exp(-distances / 2.5, dtype=np.float32)
                around = nearness @ encoding.vectors / nearness.sum()
                word = encoding.vectors[places].mean(0)
                yield item, np.concatenate([word, around, encoding.hypothesis[in_hypothesis]])


def _facts(item: int, mentions: Sequence[Mention]) -> list[float]:
    named = [it.item for it in mentions if it.named]
    claims = [it.claimed for it in mentions if it.item == item and it.claimed is not None]
    return [
        item in named,
        any(it.item == item and not it.named for it in mentions),
        named[:1] == [item],
        set(named) == {item},
        named.count(item) > 1,
        sum(claims) / len(claims) - PACKS / 2 if claims else 0,
        *(claims[-1:] == [packs] for packs in range(PACKS + 1)),
    ]


def _turn_facts(turns: Sequence[Turn], said: Array) -> Array:
    """Whether it is the speaker's first word of the item, and of any; how far the talk has gone;
    who speaks; and the message's weight."""
    own, named = np.array([[turn.by_partner] for turn in turns]), said[..., 0]
    earlier = np.tril(own == own.T, -1).astype(np.float32)
    times_named = earlier @ named
    facts = [
        named * (times_named == 0),
        named * (times_named.sum(1, keepdims=True) == 0),
        (earlier.sum(1, keepdims=True).clip(max=7) - 2) / 3,
        own * 2 - 1,
        np.array(min(_USUAL_LENGTH / len(turns), 1)),
    ]
    return np.stack(np.broadcast_arrays(*facts), -1)
