"""Nouns of one story that may be two ways to name one thing. Told apart, they mislead."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dtom.lab.stories.sentences import Action, Enter, Move, Peek, Place, Question, Tell, key

_ENDINGS = ("", "s"), ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves")  # singular, plural


class Nouns:
    """Things, containers and rooms, each as first written."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], str] = {}
        self._by_part: dict[tuple[str, str], str] = {}

    def add(self, sentence: Action | Question) -> Iterator[tuple[str, str]]:
        """Each new noun in it that looks like an earlier one, with that one."""
        for role, noun, is_introduced in _nouns_in(sentence):
            if (role, key(noun)) in self._known:
                continue
            alike = [self._known.get((role, other)) for other in _other_numbers(key(noun))]
            if not is_introduced:  # "the red key" may well be "the key", and the other way round
                alike += (self._known.get((role, part)) for part in _parts(noun))
                alike.append(self._by_part.get((role, key(noun))))
            if earlier := next(filter(None, alike), None):
                yield noun, earlier
            self._known[role, key(noun)] = noun
            self._by_part.update(((role, part), noun) for part in _parts(noun))


def _nouns_in(sentence: Action | Question) -> Sequence[tuple[str, str, bool]]:
    """With its role, and whether the sentence may well be the first to name it."""
    match sentence:
        case Place(thing, container):
            return [("thing", thing, True), ("container", container, True)]
        case Move(_, thing, container) | Tell(_, _, thing, str(container)):
            return [("thing", thing, False), ("container", container, True)]
        case Tell(thing=thing) | Question(thing):
            return [("thing", thing, False)]
        case Peek(_, container):
            return [("container", container, False)]
        case Enter(_, room):
            return [("room", room, True)]
    return []


@lru_cache(maxsize=4096)
def _other_numbers(noun: str) -> tuple[str, ...]:
    changes = (change for pair in _ENDINGS for change in (pair, pair[::-1]))
    return tuple(noun.removesuffix(old) + new for old, new in changes if noun.endswith(old))


def _parts(noun: str) -> list[str]:
    """Without its first words."""
    words = noun.split()
    return [key(" ".join(words[start:])) for start in range(1, len(words))]
