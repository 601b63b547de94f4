"""The sentence forms of the ToMi and Hi-ToM generators.

Names and nouns are matched without regard to case, and kept as they were written.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias, TypeVar
from unicodedata import normalize


@dataclass(frozen=True)
class Enter:
    people: tuple[str, ...]
    room: str


@dataclass(frozen=True)
class Exit:
    people: tuple[str, ...]
    room: str


@dataclass(frozen=True)
class Place:
    thing: str
    container: str


@dataclass(frozen=True)
class Move:
    person: str
    thing: str
    container: str


@dataclass(frozen=True)
class Peek:
    person: str
    container: str


@dataclass(frozen=True)
class Tell:
    speaker: str
    listeners: tuple[str, ...] | None  # None: everyone in the story
    thing: str
    container: str | None  # None: where the speaker thinks it is


@dataclass(frozen=True)
class Aside:
    """Understood, and of no bearing on where things are."""

    person: str


Action: TypeAlias = Enter | Exit | Place | Move | Peek | Tell | Aside


@dataclass(frozen=True)
class Question:
    thing: str
    chain: tuple[str, ...] = ()
    at_beginning: bool = False

    @property
    def kind(self) -> str:
        if self.at_beginning:
            return "memory"
        return f"order {len(self.chain)}" if self.chain else "reality"


_WORD = r"[^\W_][\w'’-]*"
# A noun of several words ends where a word of the grammar begins, so that "moved the ball to the
# box and left" is refused rather than read as a container called "box and left".
_GRAMMAR = (
    "the|a|an|and|or|but|then|is|are|was|not|to|in|into|from|of|on|at|with|without|for|while|when"
    "|as|after|before|because|that|now|really|again|too|thinks?"
)
_NOUN_WORD = rf"(?!(?:{_GRAMMAR})(?![\w'’-])){_WORD}"
# Nor does it run on into a word of manner or time, which may change who saw what.
_ADVERBS = (
    r"\w+(?<!jel)(?<!bel)(?<!fami)(?<!supp)(?<!assemb)(?<!li)(?<!f)(?<!dol)(?<!hol)ly"
    r"|un(?:\w+ed|seen|known|heard|beknownst|awares?)|alone|together|instead|anyway|also|here|there"
    "|later|earlier|soon|first|last|next|twice|once|today|yesterday|tonight|overnight|afterwards?"
    "|already|meanwhile|behind|away|back|upstairs|downstairs|outside|inside|(?:him|her)self"
)
_LATER_WORD = rf"(?!(?:{_ADVERBS})(?![\w'’-])){_NOUN_WORD}"
# Taken for a name, "She left" would leave Sally in the room.
_PRONOUNS = "i|me|you|s?he|him|her|it|we|us|they|them|both|all|(?:every|some|any|no-?)(?:one|body)"
_NAME = rf"(?!(?:{_PRONOUNS})(?![\w'’-])){_WORD}"
_THINKS = " (?:really )?(?:think|believe)s? (?:that )?"
_SLOTS = {
    "NAMES": rf"({_NAME}(?:(?:,? and |, ){_NAME})*)",
    "NAME": f"({_NAME})",
    "NOUN": rf"({_NOUN_WORD}(?: {_LATER_WORD}){{0,2}})",
    "THINKERS": f"((?:{_NAME}{_THINKS})+)",
}
_T = TypeVar("_T")
_Forms: TypeAlias = list[tuple[re.Pattern[str], Callable[..., _T]]]


def _compile(forms: dict[str, Callable[..., _T]]) -> _Forms[_T]:
    def pattern(form: str) -> re.Pattern[str]:
        return re.compile(re.sub("|".join(_SLOTS), lambda slot: _SLOTS[slot[0]], form), re.I)

    return [(pattern(form), build) for form, build in forms.items()]


def _people(names: str) -> tuple[str, ...]:
    return tuple(re.split(r",? and |, ", names, flags=re.I))


def _thinkers(clauses: str) -> tuple[str, ...]:
    return tuple(re.findall(f"({_WORD}){_THINKS}", clauses, re.I))


_ACTIONS: _Forms[Action] = _compile(
    {
        "the NOUN (?:is|are) in the NOUN": Place,
        "NAMES (?:(?:re-?)?entered|came into|is in|are in) the NOUN": (
            lambda who, room: Enter(_people(who), room)
        ),
        "NAMES (?:exited|left|went out of) the NOUN(?: and stayed in the waiting[_ ]room)?": (
            lambda who, room: Exit(_people(who), room)
        ),
        "NAME moved the NOUN to the NOUN": Move,
        "NAME (?:put|placed) the NOUN in the NOUN": Move,
        "NAME looked in the NOUN": Peek,
        "NAME publicly claimed that (?:the )?NOUN (?:is|are) in the NOUN(?: now)?": (
            lambda who, thing, container: Tell(who, None, thing, container)
        ),
        "NAME (?:privately )?told NAMES that (?:the )?NOUN (?:is|are) in the NOUN(?: now)?": (
            lambda who, whom, thing, container: Tell(who, _people(whom), thing, container)
        ),
        "NAME told NAMES where the NOUN (?:is|are)": (
            lambda who, whom, thing: Tell(who, _people(whom), thing, None)
        ),
        r"NAME made no movements and stayed in the NOUN for \d+ minutes?": (
            lambda who, _: Aside(who)
        ),
        "NAME (?:(?:likes|dislikes|loves|hates) the|saw an?|lost (?:his|her|their)) NOUN": (
            lambda who, _: Aside(who)
        ),
    }
)

_QUESTIONS: _Forms[Question] = _compile(
    {
        "where (?:is|are) the NOUN(?: really| now)?": Question,
        "where (?:was|were) the NOUN at the beginning": lambda thing: Question(thing, (), True),
        "where will NAME (?:look|search) for the NOUN": lambda who, thing: Question(thing, (who,)),
        "where does THINKERSNAME (?:searches|looks|will look|will search) for the NOUN": (
            lambda outer, who, thing: Question(thing, (*_thinkers(outer), who))
        ),
        "where does THINKERSthe NOUN (?:is|are)": (
            lambda chain, thing: Question(thing, _thinkers(chain))
        ),
    }
)


def read_action(text: str) -> Action | None:
    return _read(text, _ACTIONS)


def read_question(text: str) -> Question | None:
    return _read(text, _QUESTIONS)


@lru_cache(maxsize=4096)  # stories use few names, over and over
def key(name: str) -> str:
    """What two spellings of one name or noun have in common."""
    return normalize("NFC", name).casefold().replace(" ", "_")


def _read(text: str, forms: _Forms[_T]) -> _T | None:
    text = " ".join(normalize("NFC", text).split()).rstrip(".?! ")
    for pattern, build in forms:
        if match := pattern.fullmatch(text):
            return build(*match.groups())
    return None
