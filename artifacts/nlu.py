"""The NLU artifact: one for the whole office. It turns a person's text into acts for their agent.

Words of self-harm come before all else. Commands and bare answers need no model, so they work while
it is missing or Rasa is down.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial

from dtom import Artifact, Literal, nlu, operation

COMMAND_CERTAINTY = 0.9

_BARE = {
    words: act
    for act, wordings in {
        "affirm": ("yes", "y", "yeah", "yep", "ok", "okay"),
        "deny": ("no", "n", "nope"),
        "undo": ("undo",),
        "help": ("help",),
        "ask_status": ("status", "how am i doing"),
        "ask_why": ("why",),
        "bye": ("quit", "exit"),
    }.items()
    for words in wordings
}
_MYSELF = ("", "me", "myself", "i")


def _tell(stressed: bool, confidence: float, person: str) -> Literal:
    fact = Literal("stressed", (Literal(person),), negated=not stressed)
    return Literal("tell", (fact, confidence))


def _day_off(confidence: float, person: str) -> Literal:
    return Literal("achieve", (Literal("take_day_off", (Literal(person),)), confidence))


def _retract(person: str) -> Literal:
    return Literal("retract", (Literal(person),))


_COMMANDS_ON_A_PERSON: dict[str, Callable[[str], Literal]] = {
    "stressed": partial(_tell, True, COMMAND_CERTAINTY),
    "fine": partial(_tell, False, COMMAND_CERTAINTY),
    "dayoff": partial(_day_off, COMMAND_CERTAINTY),
    "retract": _retract,
}


class Nlu(Artifact):
    def __init__(
        self, reader: nlu.Reader, roster: nlu.Roster, find: Callable[[str], Sequence[str]]
    ) -> None:
        """`find` gives the ids that a typed name fits."""
        self._reader = reader
        self._roster = roster
        self._find = find
        self.define("max_message_length", nlu.MAX_MESSAGE_LENGTH)

    @operation
    async def understand(self, speaker: str, text: str) -> list[Literal]:
        """`understand(Speaker, Text, Acts)`"""
        if nlu.mentions_self_harm(text):
            return [Literal("self_harm")]
        text = text.strip()
        if text.startswith("/") and len(text) <= nlu.MAX_MESSAGE_LENGTH:
            return self._command(speaker, text)
        if bare := _BARE.get(text.casefold().rstrip(".!?")):
            return [Literal(bare)]
        try:
            reading = await self.offload(self._reader.read, text, speaker, self._roster)
        except nlu.MessageTooLong as error:
            return [Literal("refused", (str(error),))]
        except nlu.ReaderUnavailable as error:
            return [Literal("unavailable", (str(error),))]
        except Exception as error:  # the turn must end; the error's own words could quote the text
            return [Literal("unavailable", (f"My reader failed ({type(error).__name__}).",))]
        return _acts(reading, speaker)

    def _command(self, speaker: str, text: str) -> list[Literal]:
        text = re.sub(r"(?i)^/day[ _-]off", "/dayoff", text)
        command, names, *_ = *text[1:].split(maxsplit=1), "", ""
        command = command.casefold().rstrip(".!?:")
        if command not in _COMMANDS_ON_A_PERSON:
            return [Literal(_BARE.get(command, "unknown_command"))]
        listed = [name for name in re.split(r"(?i)[,&]|\sand\s", names) if name.strip()]
        if self._find(names) or not listed:
            listed = [names]
        meant = dict.fromkeys(self._people(speaker, name) for name in listed)
        return [_for_one_of(people, _COMMANDS_ON_A_PERSON[command]) for people in meant]

    def _people(self, speaker: str, name: str) -> tuple[str, ...]:
        people = tuple(person for person in self._find(name) if person in self._roster)
        return (speaker,) if not people and name.strip().casefold() in _MYSELF else people


def _guess(confidence: float, act: Literal) -> Literal:
    return Literal("guess", (act, confidence))


def _acts(reading: nlu.Reading, speaker: str) -> list[Literal]:
    acts = [
        _for_one_of(
            claim.candidates or [claim.subject], partial(_tell, claim.stressed, claim.confidence)
        )
        for claim in reading.claims
    ]
    if reading.strangers:
        acts.append(Literal("stranger"))
    intent, guess = reading.intent, partial(_guess, reading.confidence)
    if intent == "day_off":
        day_off = partial(_day_off, reading.confidence)
        return acts + [_for_one_of(who, day_off) for who in reading.about] or [Literal("nobody")]
    if intent == "retract":
        meant = [_for_one_of(who, lambda one: guess(_retract(one))) for who in reading.about]
        # "Forget that Jane is stressed; she's fine" takes back the old, then reports the new.
        # With no colleague named, it may be the last report, or all of them, or a stranger.
        return meant + acts or [_guess(0, Literal("undo"))]
    if intent == "ask_other" and reading.about == ((speaker,),):
        intent = "ask_status"
    if not acts and intent in ("affirm", "deny", "undo"):
        return [guess(Literal(intent))]
    if not acts or intent in ("ask_status", "ask_why", "ask_other"):
        acts.append(Literal(intent))
    return acts


def _for_one_of(people: Sequence[str], act: Callable[[str], Literal]) -> Literal:
    if len(people) > 1:
        options = tuple(Literal("option", (Literal(person), act(person))) for person in people)
        return Literal("which", (options,))
    return act(people[0]) if people else Literal("stranger")
