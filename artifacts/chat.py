"""The chat between one person and their agent.

Text goes from here to the NLU artifact and no further. The agent perceives `turn(N)`, then the
signal `heard(Acts)`; it answers with the operations below, and closes with `end_turn`.
"""

from __future__ import annotations

import re
import unicodedata
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from dtom import Artifact, Literal, operation, show

_UNDO_HINT = 'Say "undo" if I got that wrong.'
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Understanding(Protocol):
    async def understand(self, speaker: str, text: str) -> list[Literal]: ...


@dataclass
class Turn:
    """One message and its answer."""

    on_done: Callable[[Turn], None] | None = None
    lines: list[str] = field(default_factory=list)
    claims: list[dict[str, Any]] = field(default_factory=list)
    """What was understood, each as subject, stressed and confidence."""
    options: list[str] = field(default_factory=list)
    """The answers on offer, if the agent has asked something."""
    can_undo: bool = False
    done: bool = False

    @property
    def reply(self) -> str:
        return " ".join(self.lines)


class Chat(Artifact):
    def __init__(self, person: str, titles: Mapping[str, str], nlu: Understanding) -> None:
        self.on_notice: Callable[[str], None] = lambda text: None
        """Gets what the agent says unasked."""
        self._person = person
        self._titles = titles
        self._nlu = nlu
        self._turns: deque[tuple[Turn, Callable[[], Awaitable[list[Literal]]]]] = deque()
        self._choices: dict[str, Literal] = {}
        self._last_noted_line = 0
        self._number = self.define("turn", 0)

    def hear(self, text: str, on_done: Callable[[Turn], None] | None = None) -> Turn:
        """The person has typed something."""

        async def acts() -> list[Literal]:
            if chosen := self._chosen(text):
                return [Literal("chose", (chosen,))]
            return await self._nlu.understand(self._person, text)

        return self._enqueue(Turn(on_done), acts)

    def check_in(
        self,
        subject: str,
        stressed: bool,
        certainty: float,
        on_done: Callable[[Turn], None] | None = None,
    ) -> Turn:
        """The person has made a report with no text to read."""

        async def acts() -> list[Literal]:
            fact = Literal("stressed", (Literal(subject),), negated=not stressed)
            return [Literal("check_in", (fact, certainty))]

        return self._enqueue(Turn(on_done), acts)

    def state(self, performative: str, content: Literal, certainty: float) -> None:
        """A script speaks for the person."""
        self.signal("stated", Literal(performative), content, certainty)

    def interrupt(self) -> None:
        """The person has been answered by the office itself, with no turn of the agent's."""
        self._choices = {}
        self.signal("interrupted", self._number.value)

    @operation
    def say(self, *parts: object) -> None:
        """Parts are text, lists of parts, `name(Person)` and `percent(Number)`."""
        self._turn.lines.append(self._worded(parts))

    @operation
    def notify(self, *parts: object) -> None:
        self.on_notice(self._worded(parts))

    @operation
    def offer_undo(self, attitude: Literal, certainty: float) -> None:
        """The attitude now counts. If a "yes" led to that, it is this turn's claim."""
        turn, claim = self._turn, _claim(Literal("tell", (attitude.args[1], certainty)))
        turn.can_undo, self._last_noted_line = True, len(turn.lines)
        if claim and not turn.claims and attitude.functor == "believes":
            turn.claims.append(claim)

    @operation
    def ask_yes_no(self, *parts: object) -> None:
        self._turn.lines.append(self._worded(parts))
        self._turn.options = ["yes", "no"]

    @operation
    def ask_which(self, options: list[Literal]) -> None:
        """Of `[option(Person, Act), ...]`. The answer comes as the act `chose(Act)`."""
        for option in options:
            person, act = option.args
            assert isinstance(person, Literal) and isinstance(act, Literal)
            self._choices[self._titles[person.functor]] = act
        self._turn.options = list(self._choices)
        numbered = (f"{title} ({n})" for n, title in enumerate(self._choices, 1))
        self._turn.lines.append(f"Do you mean {' or '.join(numbered)}?")

    @operation
    def end_turn(self) -> None:
        turn, _ = self._turns.popleft()
        if turn.can_undo and not turn.options:
            turn.lines.insert(self._last_noted_line, _UNDO_HINT)
        turn.done = True
        if self._turns:
            self.spawn(self._begin())
        if turn.on_done:
            turn.on_done(turn)

    @property
    def _turn(self) -> Turn:
        return self._turns[0][0]

    def _enqueue(self, turn: Turn, acts: Callable[[], Awaitable[list[Literal]]]) -> Turn:
        self._turns.append((turn, acts))
        if len(self._turns) == 1:
            self.spawn(self._begin())
        return turn

    async def _begin(self) -> None:
        turn, understand = self._turns[0]
        acts = await understand()
        self._choices = {}
        turn.claims = [claim for act in acts if (claim := _claim(act))]
        self._number.value += 1
        self.signal("heard", acts)

    def _chosen(self, text: str) -> Literal | None:
        """The open choice that a bare answer picks: its number, or words of that name alone."""
        if not self._choices:
            return None
        if text in self._choices:
            return self._choices[text]
        whole = [act for title, act in self._choices.items() if _words(title) == _words(text)]
        words = _words(text) - {"the", "one", "i", "mean", "meant"}
        fitting = whole or [
            act
            for index, (title, act) in enumerate(self._choices.items())
            if words and words <= _words(title) | {str(index + 1), *_ORDINALS[index : index + 1]}
        ]
        return fitting[0] if len(fitting) == 1 else None

    def _worded(self, part: object) -> str:
        match part:
            case str():
                return part
            case list() | tuple():
                return "".join(map(self._worded, part))
            case Literal(functor="name", args=(Literal(functor=person),)):
                return self._titles.get(person, person)
            case Literal(functor="percent", args=(int() | float() as number,)):
                return f"{number if number == 1 else min(number, 0.99):.0%}"
            case Literal():
                return show(part)
        return str(part)


def _words(text: str) -> set[str]:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return {word.strip(".,!?()[]") for word in unaccented.split()}


def _claim(act: Literal) -> dict[str, Any] | None:
    match act.functor, act.args:
        case "chose", (Literal() as chosen,):
            return _claim(chosen)
        case "tell" | "check_in", (Literal(args=(Literal() as subject,)) as fact, confidence):
            stressed = not fact.negated
            return {"subject": subject.functor, "stressed": stressed, "confidence": confidence}
    return None
