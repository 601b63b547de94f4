"""The one reader of what needs no language model: `/commands`, and a few set phrases."""

from __future__ import annotations

import re
from functools import cached_property
from typing import NamedTuple

from dtom.nlu import MAX_MESSAGE_LENGTH
from dtom.nlu.names import WORD, fold
from dtom.people.languages import Languages, translatable
from dtom.people.topics import Topics

NEVER_MIND = "never_mind"
REVERSED = "reversed"

# Whole messages, parted by |. Those on a person's data lead to a command that only explains or
# shows, so no slip does harm.
_ANSWERS = {
    "affirm": translatable("yes|y|yeah|yea|ya|yep|yup|aye|sure|yes please|ok|okay"),
    "deny": translatable("no|n|nope|nah|not really"),
    "decline": translatable("no thanks|no thank you|not now"),
    "undo": translatable("undo|undo that|undo it"),
    NEVER_MIND: translatable("never mind|nvm|scratch that|forget it|forget that"),
    "restore": translatable("restore|redo|put it back"),
    REVERSED: translatable(
        "other way round|other way around|the other way round|the other way around|vice versa"
    ),
    "help": translatable("help|commands"),
    "ask_status": translatable("status|how am i doing"),
    "ask_why": translatable("why|why is that"),
    "bye": translatable("quit|exit"),
}
_REQUESTS = {
    "consent": translatable(
        "opt in|opt out|opt me in|opt me out|withdraw consent|withdraw my consent|"
        "change my consent|give consent|give my consent|join the study|leave the study|"
        "quit the study|withdraw from the study|opt out of the study|take me out of the study|"
        "leave the pilot|quit the pilot|withdraw from the pilot|stop taking part|stop participating"
    ),
    "erase": translatable(
        "delete my data|erase my data|remove my data|forget my data|delete all my data|"
        "erase all my data|delete all of my data|delete my reports|delete all my reports|"
        "delete everything|erase everything|forget everything|delete everything i said|"
        "forget everything i said|delete everything about me|forget everything about me"
    ),
    "export": translatable("export my data|download my data"),
    "reports": translatable(
        "show my reports|show me my reports|list my reports|see my reports|show my data|"
        "show me my data|see my data"
    ),
}
_POLITE = translatable(
    "please|how do i|how can i|can i|can you|i want to|i would like to|i'd like to"
)
_BESIDE_TAKING_BACK = translatable("please|sorry|sry|oops|oh|eh|hmm|no|ok|wait|actually|just")
_MYSELF = translatable("me|myself|i")
_AND = translatable("and|plus")
_WITH_A_SLASH = {
    "privacy": "ask_privacy",
    "advice": "ask_advice",
    "human": "ask_human",
    "language": "language",
    "retract": "retract",
    **{name: name for name in _REQUESTS},
}
_MOST_WORDS = 12
_MOST_WORDS_OF_A_COMMAND = 4

RESERVED = frozenset({*_WITH_A_SLASH, *"|".join(_ANSWERS.values()).split("|")})
UNKNOWN = "unknown_command"


class Command(NamedTuple):
    name: str
    """An act, one of `topics.by_command`, or a command on the person's own data."""
    argument: str = ""


def squeezed(words: str) -> str:
    """Without case, accents, spaces or marks: `/Not_ok` and `/not ok` are `notok`."""
    return "".join(WORD.findall(fold(words)))


class Commands:
    """A set phrase is known in every language that has a catalogue."""

    def __init__(self, topics: Topics, languages: Languages) -> None:
        self._languages = languages
        self._slashed = {squeezed(name): name for name in topics.by_command} | _WITH_A_SLASH

    def parse(self, text: str) -> Command | None:
        text = text.strip()
        if len(text) > MAX_MESSAGE_LENGTH:
            return None
        if text.startswith("/"):
            return self._with_a_slash(text[1:].split())
        words = WORD.findall(fold(text))
        if len(words) > _MOST_WORDS:
            return None
        phrase = "".join(words)
        name = self._answers.get(phrase) or self._requests.get(self._without_politeness(phrase))
        bare = self._answers.get("".join(it for it in words if it not in self._asides))
        name = name or (bare if bare in ("undo", "restore", NEVER_MIND, REVERSED) else None)
        is_question = "?" in text and name in ("affirm", "deny", "undo")
        return Command(name) if name and not is_question else None

    def opening(self, text: str) -> str | None:
        """The set phrase with which a longer message begins, as in "never mind, I was guessing"."""
        words = text.split(maxsplit=_MOST_WORDS_OF_A_COMMAND)[:_MOST_WORDS_OF_A_COMMAND]
        starts = (self.parse(" ".join(words[:size])) for size in range(len(words), 0, -1))
        return next((command.name for command in starts if command), None)

    def is_myself(self, name: str) -> bool:
        return not name.strip() or squeezed(name) in self._myself

    def listed(self, names: str) -> list[str]:
        return [name for name in self._separator.split(names) if name.strip()]

    def _with_a_slash(self, words: list[str]) -> Command:
        for size in range(min(len(words), _MOST_WORDS_OF_A_COMMAND), 0, -1):
            phrase = squeezed("".join(words[:size]))
            if name := self._slashed.get(phrase) or self._answers.get(phrase):
                return Command(name, " ".join(words[size:]))
        return Command(UNKNOWN)

    def _without_politeness(self, phrase: str) -> str:
        for polite in 2 * self._politeness:
            if phrase in self._requests:
                break
            phrase = phrase.removeprefix(polite).removesuffix(polite)
        return phrase

    def _everywhere(self, phrases: str) -> list[str]:
        """The source language comes last, so that its meaning of a word wins."""
        spoken = [self._languages[tag].say(phrases) for tag in self._languages.tags]
        return [squeezed(one) for some in (*spoken, phrases) for one in some.split("|") if one]

    def _meanings(self, table: dict[str, str]) -> dict[str, str]:
        return {it: name for name, phrases in table.items() for it in self._everywhere(phrases)}

    @cached_property
    def _answers(self) -> dict[str, str]:
        return self._meanings(_ANSWERS)

    @cached_property
    def _requests(self) -> dict[str, str]:
        return self._meanings(_REQUESTS)

    @cached_property
    def _politeness(self) -> list[str]:
        return sorted(set(self._everywhere(_POLITE)), key=lambda it: (-len(it), it))

    @cached_property
    def _asides(self) -> set[str]:
        return set(self._everywhere(_BESIDE_TAKING_BACK))

    @cached_property
    def _myself(self) -> set[str]:
        return set(self._everywhere(_MYSELF))

    @cached_property
    def _separator(self) -> re.Pattern[str]:
        return re.compile(rf"(?i)[,&]|\s(?:{'|'.join(self._everywhere(_AND))})\s")
