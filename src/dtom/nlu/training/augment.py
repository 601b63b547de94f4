"""Varies an example each time it is seen: other names, other typing, other talk around it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

from ..labels import Mention, Parse
from ..names import ORDINARY_WORDS, fold

_NAMES = Path(__file__).with_name("names.txt").read_text(encoding="utf-8").split()
_WORD_NAMES = sorted(word.capitalize() for word in ORDINARY_WORDS if len(word) > 2)
_SURNAMES = (
    "Okafor",
    "Nguyen",
    "Patel",
    "García",
    "Kowalski",
    "Smith",
    "Brown",
    "Tanaka",
    "Haddad",
)
_OPENERS = ("hey ", "Hi, ", "btw ", "FYI ", "ok so ", "Honestly, ", "tbh ", "Just a note: ", "so ")
_CLOSERS = (" tbh", " lol", " btw", "...", "!", " imo", " fwiw")
_SHORTHAND = {
    "you": "u",
    "are": "r",
    "really": "rly",
    "please": "pls",
    "because": "bc",
    "about": "abt",
    "with": "w",
    "and": "&",
    "today": "2day",
    "tomorrow": "tmrw",
}


class Augmenter:
    def __init__(self, examples: Sequence[Parse], random: Random) -> None:
        self._random = random
        self._asides = [e for e in examples if e.intent == "other" and len(e.text) < 60]
        self._reports = [e for e in examples if e.intent == "report" and len(e.text) < 60]

    def vary(self, example: Parse) -> Parse:
        example = self._rename(example)
        if example.intent == "report" and self._chance(0.08):
            example = self._join(example)
        opener = closer = ""
        if len(example.text) > 20:
            opener = self._random.choice(_OPENERS) if self._chance(0.04) else ""
            closer = self._random.choice(_CLOSERS) if self._chance(0.04) else ""
        parts = _parts(example)
        parts[0], parts[-1] = opener + parts[0], parts[-1] + closer
        return _assemble(example, self._retype(parts))

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _rename(self, example: Parse) -> Parse:
        """Keep the names where gender or a pun may carry the meaning."""
        parts = _parts(example)
        keys = [fold(name.split()[0]) for name in parts[1::2]]
        gendered = len(set(keys)) > 1 and re.search(r"(?i)\b(s?he|her|him|his)", example.text)
        if gendered or ORDINARY_WORDS.intersection(keys) or self._chance(0.25):
            return example
        pool = _WORD_NAMES if self._chance(0.15) else _NAMES
        new = dict(zip(keys, self._random.sample(pool, len(keys)), strict=True))
        if keys and self._chance(0.2):  # a name that nobody has
            new[keys[0]] = new[keys[0]][:3] + self._random.choice(_NAMES)[-3:].lower()
        parts[1::2] = [new[key] for key in keys]
        if keys and self._chance(0.05):
            parts[1] += " " + self._random.choice(_SURNAMES)
        return _assemble(example, parts)

    def _join(self, example: Parse) -> Parse:
        """Two sentences, when neither could change what the other says."""
        pool = self._asides if self._chance(0.6) else self._reports
        if not pool:
            return example
        other = self._rename(self._random.choice(pool))
        first, second = self._random.sample([example, other], 2)
        names = [{fold(name.split()[0]) for name in _parts(e)[1::2]} for e in (first, second)]
        if names[0] & names[1] or "none" not in (first.speaker, second.speaker):
            return example
        if first.mentions and second.speaker != "none" and not re.search(r"\bI\b", second.text):
            return example  # a dropped subject would seem to be the colleague
        head = first.text + (" " if first.text[-1] in ".?!" else ". ")
        moved = [
            replace(m, start=m.start + len(head), end=m.end + len(head)) for m in second.mentions
        ]
        speaker = first.speaker if second.speaker == "none" else second.speaker
        return Parse(head + second.text, "report", speaker, (*first.mentions, *moved))

    def _retype(self, parts: list[str]) -> list[str]:
        words, names = parts[::2], parts[1::2]
        if self._chance(0.3):
            words = [part.lower() for part in words]
            names = [name.lower() for name in names] if self._chance(0.6) else names
        if self._chance(0.2):
            words = [re.sub(r"(?<=\w)['’](?=\w)", "", part) for part in words]
        if self._chance(0.05):  # janes drowning
            words = [re.sub(r"^['’]s\b", "s", part) for part in words]
        if self._chance(0.15):
            words = [re.sub(r"[A-Za-z]+", self._mistype, part) for part in words]
        words[-1] = words[-1].rstrip(".")
        if self._chance(0.35) and (words[-1][-1:].isalnum() or not words[-1]):
            words[-1] += "."
        parts[::2], parts[1::2] = words, names
        return parts

    def _mistype(self, match: re.Match[str]) -> str:
        word = match[0]
        if word in _SHORTHAND and self._chance(0.4):
            return _SHORTHAND[word]
        if len(word) < 5 or not self._chance(0.6 if "stress" in word else 0.25):
            return word
        i = self._random.randrange(1, len(word) - 1)
        swapped = word[:i] + word[i + 1] + word[i] + word[i + 2 :]
        return self._random.choice([swapped, word[:i] + word[i + 1 :], word[: i + 1] + word[i:]])


def _parts(example: Parse) -> list[str]:
    """The text between the names at even places, and the names at odd ones."""
    cuts = [0, *(cut for m in example.mentions for cut in (m.start, m.end)), len(example.text)]
    return [example.text[start:end] for start, end in pairwise(cuts)]


def _assemble(example: Parse, parts: list[str]) -> Parse:
    text, mentions = parts[0], []
    for old, name, after in zip(example.mentions, parts[1::2], parts[2::2], strict=True):
        mentions.append(Mention(len(text), len(text) + len(name), old.tag))
        text += name + after
    return replace(example, text=text, mentions=tuple(mentions))
