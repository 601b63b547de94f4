"""Small closed vocabularies, for what is read by rule: ratings, and when to be reminded."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dtom.nlu.names import fold
from dtom.people.languages import Language, translatable

NUMBER, CLOCK, DATE, UNKNOWN, FILLER = "number", "clock", "date", "unknown", "filler"

_NUMBERS = translatable("zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve")
_SHORTEST_WITH_SLIPS = 6
_TOKEN = re.compile(
    r"(?P<date>\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4})"
    r"|(?P<clock>\d{1,2}(?:[:.h]\d\d)? ?(?:[ap]\.?m\b\.?|h\b)|\d{1,2}[:.h]\d\d(?!\d))"
    r"|(?P<number>\d{1,6}(?:[.,]\d(?!\d))?)(?:st|nd|rd|th|ish)?(?!\w|\.\w)"
    r"|[^\W_]+(?:\.\w+)*|[-–/%]",
    re.ASCII,
)


class Token(NamedTuple):
    kind: str
    text: str
    value: float = 0
    is_a_slip: bool = False
    """Whether it is a letter away from a known word."""


class Vocabulary:
    """In one language. Of two kinds that have a phrase, the later has it."""

    def __init__(self, language: Language, kinds: Mapping[str, str]) -> None:
        """`kinds` gives each kind's phrases, parted by |, as they are in the source language."""
        self._phrases: dict[tuple[str, ...], tuple[str, float]] = {}
        self._slips: dict[str, tuple[str, float]] = {}
        self._longest = 1
        for value, words in enumerate(language.say(_NUMBERS).split("|")):
            self.add(NUMBER, words.replace(",", "|"), value)
        for kind, phrases in kinds.items():
            self.add(kind, language.say(phrases))

    def add(self, kind: str, phrases: str, value: float = 0, allows_slips: bool = False) -> None:
        for phrase in phrases.split("|"):
            if words := tuple(found[0] for found in _pieces(phrase)):
                self._phrases[words] = kind, value
                self._longest = max(self._longest, len(words))
                if allows_slips and len(words) == 1 and len(words[0]) >= _SHORTEST_WITH_SLIPS:
                    self._slips |= dict.fromkeys(_less_a_letter(words[0]), (kind, value))

    def read(self, text: str) -> list[Token]:
        """The longest phrase wins at each place."""
        return list(self._tokens(list(_pieces(text))))

    def _tokens(self, pieces: list[re.Match[str]]) -> Iterator[Token]:
        words, place = [piece[0] for piece in pieces], 0
        while place < len(words):
            sizes = range(min(self._longest, len(words) - place), 0, -1)
            size = next((n for n in sizes if tuple(words[place : place + n]) in self._phrases), 0)
            if size:
                kind, value = self._phrases[tuple(words[place : place + size])]
                yield Token(kind, " ".join(words[place : place + size]), value)
            elif number := pieces[place][NUMBER]:
                yield Token(NUMBER, words[place], float(number.replace(",", ".")))
            else:
                yield self._other(pieces[place])
            place += size or 1

    def _other(self, piece: re.Match[str]) -> Token:
        forms = _less_a_letter(piece[0]) if piece.lastgroup is None and len(piece[0]) < 20 else ()
        if near := next((self._slips[it] for it in forms if it in self._slips), None):
            return Token(near[0], piece[0], near[1], is_a_slip=True)
        return Token(piece.lastgroup or UNKNOWN, piece[0])


def count(tokens: list[Token], *kinds: str) -> int:
    return sum(token.kind in kinds for token in tokens)


def _less_a_letter(word: str) -> list[str]:
    """Two words with one of these in common differ by one slip of a finger."""
    return [word, *(word[:place] + word[place + 1 :] for place in range(1, len(word)))]


def _pieces(text: str) -> Iterator[re.Match[str]]:
    """Without case, accents or apostrophes. A word in another script is one that is not known."""
    plain = re.sub(r"['’`´]", "", fold(text))
    return _TOKEN.finditer(re.sub(r"[^\W\x00-\x7f]", "x", plain))
