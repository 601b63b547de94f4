"""What an LLM's agent works with: the prompts for its conditions, and the reading of replies."""

from __future__ import annotations

import json
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dtom.bdi.artifacts import Artifact, operation
from dtom.errors import require_extra
from dtom.lab.games import probes, words
from dtom.lab.games.facts import WAIT, Action, as_literal, read, written
from dtom.lab.games.game import MAX_MESSAGE_LENGTH, Game
from dtom.lab.games.occupants import Mind
from dtom.llm import replies
from dtom.llm.artifact import LLM
from dtom.logic import Literal

if TYPE_CHECKING:
    from dtom.lab.games.seats import Seat
    from dtom.lab.games.settings import Play

COUNTS = ("unreadable", "contradictions", "lost_turns")

_INSTRUCTIONS = {
    "belief_state": "your record of all that you know, rewritten in full; you will see it again",
    "beliefs": "a list of the facts that you believe now, each in the notation; they are checked",
    "others": "for each MATE, what you think it knows and will do next",
    "action": "one action",
    "message": "a short message; put each fact in the notation, as some MATEs read only that",
}

_Request = tuple[list[Literal], str]
"""The messages, and the reply's schema."""


class TableLlm(LLM):
    """The model of `dtom play`, with a recording for each game."""

    def __init__(self, settings: Play, seed: int) -> None:
        self._open(settings, settings.recording, seed)


@dataclass(frozen=True)
class Decision:
    action: Action
    message: str
    belief_state: str
    beliefs: list[str]
    others: dict[str, str]


class Desk(Artifact):
    """One for each LLM's seat. `think` lets its agent run until it waits."""

    def __init__(self, game: Game, seat: Seat, settings: Play, think: Callable[[], None]) -> None:
        if settings.check:
            require_extra("games", "clingo")
        self.counts: Counter[str] = Counter()
        self.notes: list[str] = []
        """What went wrong on the way to its action."""
        self._game, self._name, self._checks, self._think = game, seat.name, settings.check, think
        self._mates = [player for player in game.players if player != seat.name]
        self._history: deque[list[Literal]] = deque(maxlen=game.rounds_remembered)
        self._last = Decision(WAIT, "", "", [], {})
        self._seen = ""
        self._attempt: Decision | None = None
        self._probe: probes.Probe | None = None
        self._answers: dict[str, Any] = {}
        self._fields = self._wanted_fields(settings, seat.tom)
        mate = "teammate" if game.is_for_a_team else "other player"
        asked = (f'"{it}": {_INSTRUCTIONS[it].replace("MATE", mate)}' for it in self._fields)
        self._system = "\n".join(
            [game.prompt(seat.name), "At each turn, reply with a JSON object:", *asked]
        )

    def _wanted_fields(self, settings: Play, tom: bool) -> dict[str, Any]:
        """Beliefs come before the action, so that they can inform it."""
        fields: dict[str, Any] = {}
        if settings.belief_state:
            fields["belief_state"] = replies.TEXT
        if settings.check:
            fields["beliefs"] = replies.TEXTS
        if tom and self._mates:
            fields["others"] = replies.form(dict.fromkeys(self._mates, replies.TEXT))
        fields["action"] = {**replies.TEXT, "enum": list(map(written, self._game.actions))}
        return fields | {"message": replies.TEXT} if self._game.can_talk else fields

    @operation
    def turn_request(self) -> _Request:
        view = self._game.view(self._name)
        self._seen, self._attempt = self._game.describe(view), None
        return self._request(f"{self._seen}\n{words.choices(view.actions)}", self._fields)

    @operation
    def consider(self, reply: str, is_cut_off: bool) -> list[Literal]:
        """Gives the messages that ask for a better reply; none, if this one will do."""
        self._note_a_cut(is_cut_off)
        attempt = self._read(reply)
        self._attempt = attempt or self._attempt
        if not (complaint := self._complaint(attempt, is_cut_off)):
            return []
        self.counts.update(["contradictions" if attempt else "unreadable"])
        self.notes.append(complaint)
        correction = f"{complaint} Reply again, with the whole JSON object."
        return [_said("assistant", replies.as_text(reply) or "…"), _said("user", correction)]

    @operation
    def no_reply(self, cause: str) -> None:
        self.notes.append(f"No reply: {cause}")

    @operation
    def decision(self) -> tuple[Literal, str]:
        """The last readable reply stands, even if it contradicts itself."""
        if self._attempt is None:
            self.counts.update(lost_turns=1)
            self.notes.append("The turn is lost.")
        self._last = last = self._attempt or Decision(WAIT, "", self._last.belief_state, [], {})
        done = {**vars(last), "action": written(last.action)}
        kept = {field: done[field] for field in self._fields if field != "belief_state"}
        said = _said("assistant", json.dumps(kept, ensure_ascii=False))
        self._history.append([_said("user", self._seen), said])
        return as_literal(last.action), last.message

    @operation
    def probe_request(self) -> _Request:
        """Asked aside: the question states a true fact, so it must not enter the history."""
        last = self._game.view(self._name).last
        assert self._probe and last
        numbered = zip(probes.KINDS, self._probe.questions(self._game), strict=True)
        questions = "\n".join(f'"{kind}": {question}' for kind, question in numbered)
        prompt = (
            f"{words.outcome(last)}\nThis is not a turn. "
            f"Reply with a JSON object that answers each question with true or false:\n{questions}"
        )
        return self._request(prompt, dict.fromkeys(probes.KINDS, replies.YES_OR_NO))

    @operation
    def note_answers(self, reply: str, is_cut_off: bool) -> None:
        self._note_a_cut(is_cut_off)
        self._answers = replies.find_object(reply, probes.KINDS[0]) or {}

    def answer(self, probe: probes.Probe) -> list[bool | None]:
        self._probe, self._answers = probe, {}
        self.system.agents[self._name].achieve("probe")
        self._think()
        return [replies.as_answer(self._answers.get(kind)) for kind in probes.KINDS]

    def mind(self) -> Mind:
        last = self._last
        others = {mate: [text] for mate, text in last.others.items()}
        return Mind(last.beliefs, others, notes=list(filter(None, [last.belief_state])))

    def _request(self, prompt: str, fields: dict[str, Any]) -> _Request:
        if self._last.belief_state:
            prompt = f"Your belief state: {self._last.belief_state}\n{prompt}"
        past = [message for exchange in self._history for message in exchange]
        messages = [_said("system", self._system), *past, _said("user", prompt)]
        return messages, json.dumps(replies.form(fields))

    def _note_a_cut(self, is_cut_off: bool) -> None:
        if is_cut_off:
            self.notes.append("The reply was cut off at the limit on tokens.")

    def _read(self, reply: str) -> Decision | None:
        fields = replies.find_object(reply, "action") or {}
        action = read(replies.as_text(fields.get("action")), self._name)
        if action is None:
            return None
        fields = {name: value for name, value in fields.items() if name in self._fields}
        others = fields.get("others")
        by_mate = others if isinstance(others, dict) else dict.fromkeys(self._mates, others)
        return Decision(
            action,
            replies.as_text(fields.get("message"))[:MAX_MESSAGE_LENGTH],
            replies.as_text(fields.get("belief_state")) or self._last.belief_state,
            replies.as_texts(fields.get("beliefs")),
            {mate: replies.as_text(by_mate[mate]) for mate in self._mates if by_mate.get(mate)},
        )

    def _complaint(self, attempt: Decision | None, is_cut_off: bool) -> str | None:
        if attempt is None and is_cut_off:
            return 'The reply ended before its "action": be briefer.'
        if attempt is None:
            example = written(self._game.example_action())
            return f'The reply could not be read: it needs an "action" like {example}.'
        if not self._checks:
            return None
        from dtom.lab.games.llm.consistency import contradictions  # only this needs clingo

        faults = contradictions(self._game, self._name, attempt.beliefs, attempt.action)
        return f"That breaks the rules: {'; '.join(faults)}." if faults else None


def _said(role: str, text: str) -> Literal:
    return Literal(role, (text,))
