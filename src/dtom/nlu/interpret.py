"""From a message to its reading, whichever parser labels it: ours in process, or Rasa."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass

from .labels import STRESSED, Mention, Parse
from .names import Directory, Found, directory_of
from .rasa_format import RASA_INTENTS
from .reading import Claim, Reading, Roster, check_length
from .self_harm import mentions_self_harm

MOST_CERTAIN = 0.97  # real chat has irony and context that the calibration messages lack
MISSPELT = 0.6  # the most confidence in a claim whose name had to be guessed

_ABOUT = {"day_off": ("day_off", "stressed_day_off"), "retract": ("retracted",)}
_PAYLOAD = re.compile(
    rf"[\s/]*/\s*(?:[\w+]*[_+@{{]|(?:{'|'.join(RASA_INTENTS)})\b)[^\s{{]*(?:\s*\{{?.*\}})?",
    re.DOTALL,
)


class ParsingReader(ABC):
    @abstractmethod
    def parse(self, text: str, names: list[Found]) -> Parse:
        """Label a prepared message, given where the roster's names are in it."""

    @abstractmethod
    def warm_up(self) -> None: ...

    def read(self, text: str, speaker: str, roster: Roster) -> Reading:
        if mentions_self_harm(text):
            return Reading("self_harm", 1.0)
        check_length(text)
        directory = directory_of(roster)
        text, names = directory.prepare(plain(text))
        if not text:
            return Reading("other", 1.0)
        return interpret(self.parse(text, names), names, speaker, directory)


def plain(text: str) -> str:
    """Rasa would obey `/intent@0.9{"entity": ...}`, so no leading slash is passed on."""
    text = re.sub("[\x00-\x08\x0e-\x1f\xad\u200b\ufeff\ud800-\udfff]", "", text)
    payload = _PAYLOAD.match(text)
    return re.sub(r"^[\s/]+", "", text[payload.end() if payload else 0 :]).rstrip()


@dataclass(frozen=True)
class _Said:
    people: tuple[str, ...]
    tag: str
    confidence: float


def interpret(parse: Parse, names: list[Found], speaker: str, directory: Directory) -> Reading:
    confidence = min(parse.confidence, MOST_CERTAIN)
    if parse.intent == "self_harm":
        return Reading("self_harm", confidence)
    said = [_Said((speaker,), parse.speaker, parse.speaker_confidence)]
    strangers: dict[str, None] = {}
    for mention in parse.mentions:
        people, most = _identify(parse.text, mention, names, directory)
        if people:  # who shares a name with a colleague means the colleague
            people = tuple(person for person in people if person != speaker) or people
            said.append(_Said(people, mention.tag, min(mention.confidence, most)))
        elif mention.tag != "none":
            strangers[parse.text[mention.start : mention.end]] = None
    claims = _claims(said)
    intent = parse.intent
    if intent in ("report", "other"):
        intent = "report" if claims or strangers else "other"
    meant = (
        said[1:] if intent == "ask_other" else [s for s in said if s.tag in _ABOUT.get(intent, ())]
    )
    about = tuple(dict.fromkeys(each.people for each in meant))
    return Reading(intent, confidence, claims, about, tuple(strangers))


def _identify(
    text: str, mention: Mention, names: list[Found], directory: Directory
) -> tuple[tuple[str, ...], float]:
    """Whom a mention may mean, and how sure that lets a claim be."""
    inside = [name for name in names if name.start < mention.end and mention.start < name.end]
    if inside:
        name = inside[0]
        forename = re.search(r"\b(?!Dr|Mr|Ms|Mx|Prof)[A-Z]\w+ $", text[mention.start : name.start])
        surname = re.match(r" [A-Z]\w+", text[name.end : mention.end])
        namesake = len(inside) == 1 and not name.whole and (forename or surname)
        return () if namesake else name.people, 1.0
    word = text[mention.start : mention.end]
    owners = directory.owner(word)
    return (owners, 1.0) if owners else (directory.misspelt(word), MISSPELT)


def _claims(said: list[_Said]) -> tuple[Claim, ...]:
    """One claim for each person, however often they are named."""
    support: dict[tuple[str, ...], dict[bool, float]] = {}
    for each in said:
        if each.tag in STRESSED:
            sides = support.setdefault(each.people, {True: 0.0, False: 0.0})
            sides[STRESSED[each.tag]] = max(sides[STRESSED[each.tag]], each.confidence)
    claims = []
    for people, sides in support.items():
        stressed = sides[True] >= sides[False]
        confidence = min(sides[stressed] / max(sum(sides.values()), 1.0), MOST_CERTAIN)
        claims.append(
            Claim(people[0], stressed, round(confidence, 3), people if people[1:] else ())
        )
    return tuple(claims)
