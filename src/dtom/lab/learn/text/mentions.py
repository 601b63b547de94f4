"""Where a message names food, water or firewood, and the words around each mention.

No feature says which item it is about, so what is learnt of one item holds for all three.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

ITEMS = ("food", "water", "firewood")
PACKS = 3

_NAMES = [re.compile(it) for it in (r"foods?", r"waters?|h2o", r"fi\w*wo+d?s?|wood|fw|logs")]
_HINTS = [
    re.compile(it)
    for it in (
        r"eat(s|ing|ers?)?|hung(ry|er)|snacks?|meals?|feed|fish(ing)?|hunt(ing)?|diabet\w+|starv\w+"
        r"|sugar|calories|berries|appetites?",
        r"drink(s|ing)?|thirsty?|\w*hydrat\w+|stream|river|lake|desert|sweat\w*|bottles?",
        r"(camp|bon)?fires?|cold(er)?|warm(th)?|freez\w+|chilly|axe|chop|trees|burn(ing)?",
    )
]
_TOKEN = re.compile(r"h2o|[^\W\d_]+|\d+|[.!?,;:&]")
_PLAIN = {"zero": "0", "none": "0", "one": "1", "two": "2", "three": "3", "&": "and", "u": "you"}
_PLAIN |= {"!": ".", ";": ",", "ll": "will", "d": "would", "m": "am", "t": "not"}
_PADDING = {"package", "packages", "pack", "packs", "packets", "unit", "units", "of", "the"}
_PADDING |= {"extra", "additional", "bundles", "bundle"}
_AMOUNTS = {"0": 0, "no": 0, "1": 1, "2": 2, "both": 2, "3": 3, "all": 3}
_GIVING = {"give", "giving", "offer", "offering", "spare", "trade", "sacrifice", "part", "provide"}
_MINE, _YOURS = {"i", "me", "we", "us", "myself"}, {"you", "yourself"}
_LISTED = {*_AMOUNTS, "and", ",", "ITEM"}
_STOPS = {".", "?"}
_CLAUSE_ENDS = {*_STOPS, ",", "but", "if", "because", "so", "since"}


class Mention(NamedTuple):
    item: int
    named: bool
    """Or only hinted at, as "thirsty" hints at water."""
    claimed: int | None
    """The packs that this leaves to the speaker, if it is part of an offer."""
    features: list[str]


def item_of(word: str) -> int | None:
    """The item that a word names or hints at."""
    return _find(_NAMES + _HINTS, word.lower())


def tokens_of(text: str) -> list[str]:
    text = re.sub(r"\bfire\s+wood", "firewood", text.lower())
    return [_PLAIN.get(token, token) for token in _TOKEN.findall(text)]


def gist(tokens: Sequence[str]) -> list[str]:
    """Features of a whole message."""
    words = ["^", *_masked(tokens)]
    return [*(f"any {word}" for word in words), *(f"any {it}" for it in _runs(words, 2))]


def mentions_in(tokens: Sequence[str]) -> Iterator[Mention]:
    tokens = [token for token in tokens if token not in _PADDING]
    words = _masked(tokens)
    for place, token in enumerate(tokens):
        if (item := item_of(token)) is None:
            continue
        before, after = words[:place][::-1], words[place + 1 :]
        if words[place] == "ITEM":
            claimed = _claimed(before, after)
            yield Mention(item, True, claimed, [f"claims {claimed}", *_around(before, after)])
        else:
            nearby = _until(before, _CLAUSE_ENDS) + _until(after, _CLAUSE_ENDS)
            yield Mention(item, False, None, [f"hint {word}" for word in (token, "", *nearby)])


def _around(before: list[str], after: list[str]) -> Iterator[str]:
    """`before` runs backwards from the mention."""
    for left, right in ((1, 0), (2, 0), (3, 0), (4, 0), (0, 1), (0, 2), (0, 3), (1, 1), (2, 1)):
        yield " ".join([*before[:left][::-1], "_", *after[:right]])
    for side, words in (("before", before), ("after", after)):
        clause = _until(words, _CLAUSE_ENDS)
        near = _until(words, {*_CLAUSE_ENDS, "ITEM"})
        yield from (f"{side} {word}" for word in clause)
        yield from (f"just {side} {run}" for size in (1, 2) for run in _runs(near, size))
        yield from (f"sentence {side} {word}" for word in _until(words, _STOPS)[len(clause) :])


def _claimed(before: list[str], after: list[str]) -> int | None:
    near = ["all"] if before[:3] == ["and", "ITEM", "all"] else _until(before, {"ITEM"})[:2]
    amount = next((_AMOUNTS[word] for word in near if word in _AMOUNTS), -1)
    if amount < 0:
        return None
    return amount if _is_for_the_speaker(before, after) else PACKS - amount


def _is_for_the_speaker(before: list[str], after: list[str]) -> bool:
    match [word for word in after if word not in _LISTED][:2]:
        case ["for" | "to", whom] if whom in _MINE | _YOURS:
            return whom in _MINE
    turned = False  # "I give" and "you get" both mean that it goes to the listener
    for place, word in enumerate(before):
        if word in _MINE | _YOURS:
            return (word in _MINE) != turned
        if word in ("about", "do"):  # "how about 2 water", "can you do 2 water"
            break
        if word in _GIVING or (word == "for" and before[place + 1 : place + 2] != ["ask"]):
            turned = not turned
    return not turned


def _masked(tokens: Sequence[str]) -> list[str]:
    return [token if _find(_NAMES, token) is None else "ITEM" for token in tokens]


def _find(patterns: Sequence[re.Pattern[str]], word: str) -> int | None:
    found = (place for place, pattern in enumerate(patterns) if pattern.fullmatch(word))
    return next((place % len(ITEMS) for place in found), None)


def _until(words: list[str], ends: set[str]) -> list[str]:
    return words[: next((place for place, word in enumerate(words) if word in ends), None)]


def _runs(words: Sequence[str], size: int) -> Iterator[str]:
    return (" ".join(words[start : start + size]) for start in range(len(words) - size + 1))
