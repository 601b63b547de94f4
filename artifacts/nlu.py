"""The NLU artifact: one for the whole office. It turns a person's text into acts for their agent.

Words of self-harm come before all else. Commands and bare answers need no model, so they work while
it is missing or Rasa is down.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from dtom import Artifact, Literal, nlu, operation

COMMAND_CERTAINTY = 0.9

_BARE = {"yes": "affirm", "y": "affirm", "no": "deny", "n": "deny", "undo": "undo", "help": "help"}
_COMMANDS = _BARE | {"status": "ask_status", "why": "ask_why"}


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
            return [self._command(speaker, text)]
        if bare := _BARE.get(text.casefold().rstrip(".!")):
            return [Literal(bare)]
        try:
            reading = await self.offload(self._reader.read, text, speaker, self._roster)
        except nlu.MessageTooLong as error:
            return [Literal("refused", (str(error),))]
        except nlu.ReaderUnavailable as error:
            return [Literal("unavailable", (str(error),))]
        except Exception as error:  # the turn must end; the error's own words could quote the text
            return [Literal("unavailable", (f"My reader failed ({type(error).__name__}).",))]
        return _acts(reading)

    def _command(self, speaker: str, text: str) -> Literal:
        command, name, *_ = *text[1:].split(maxsplit=1), "", ""
        command = command.casefold()
        if command in _COMMANDS:
            return Literal(_COMMANDS[command])
        if command not in _COMMANDS_ON_A_PERSON:
            return Literal("help")
        people = [person for person in self._find(name) if person in self._roster]
        if not people and name.casefold() in ("", "me"):
            people = [speaker]
        return _for_one_of(people, _COMMANDS_ON_A_PERSON[command])


def _acts(reading: nlu.Reading) -> list[Literal]:
    acts = [
        _for_one_of(
            claim.candidates or [claim.subject], partial(_tell, claim.stressed, claim.confidence)
        )
        for claim in reading.claims
    ]
    if reading.strangers:
        acts.append(Literal("stranger"))
    if reading.intent in ("day_off", "retract"):
        act = _retract if reading.intent == "retract" else partial(_day_off, reading.confidence)
        meant = [_for_one_of(people, act) for people in reading.about]
        if reading.intent == "day_off":
            return acts + meant or [Literal("nobody")]
        # "Forget that Jane is stressed; she's fine" takes back the old, then reports the new.
        return meant + acts or [Literal("undo")]
    if not acts or reading.intent in ("ask_status", "ask_why", "ask_other"):
        acts.append(Literal(reading.intent))
    return acts


def _for_one_of(people: Sequence[str], act: Callable[[str], Literal]) -> Literal:
    if len(people) > 1:
        options = tuple(Literal("option", (Literal(person), act(person))) for person in people)
        return Literal("which", (options,))
    return act(people[0]) if people else Literal("stranger")
