"""An LLM's turn: the prompt for its conditions, and up to three tries at a usable reply."""

from __future__ import annotations

import json
from collections import deque
from dataclasses import dataclass
from typing import Any

from dtom.lab.games import probes, words
from dtom.lab.games.facts import WAIT, Action, read, written
from dtom.lab.games.game import MAX_MESSAGE_LENGTH, Game
from dtom.lab.games.llm import replies
from dtom.lab.games.llm.consistency import contradictions
from dtom.lab.games.llm.endpoint import Endpoint, Messages
from dtom.lab.games.players import Mind

TRIES = 3
ROUNDS_REMEMBERED = 2

_INSTRUCTIONS = {
    "belief_state": "your record of all that you know, rewritten in full; you will see it again",
    "beliefs": "a list of the facts that you believe now, each in the notation; they are checked",
    "others": "for each teammate, what you think it knows and will do next",
    "action": "one action",
    "message": "a short message; put each fact in the notation, as some teammates read only that",
}


@dataclass(frozen=True)
class Decision:
    action: Action
    message: str
    belief_state: str
    beliefs: list[str]
    others: dict[str, str]


class LlmPlayer:
    def __init__(self, game: Game, name: str, model: str, endpoint: Endpoint) -> None:
        self._game, self._name, self._model, self._endpoint = game, name, model, endpoint
        self._settings = endpoint.settings
        self._mates = [player for player in game.players if player != name]
        self._history: deque[Messages] = deque(maxlen=ROUNDS_REMEMBERED)
        self._last = Decision(WAIT, "", "", [], {})
        self._fields = self._wanted_fields()
        asked = "\n".join(f'"{field}": {_INSTRUCTIONS[field]}' for field in self._fields)
        self._system = (
            f"{words.rules(game, name)}\nAt each turn, reply with a JSON object:\n{asked}"
        )

    def _wanted_fields(self) -> dict[str, Any]:
        """Beliefs come before the action, so that they can inform it."""
        fields: dict[str, Any] = {}
        if self._settings.belief_state:
            fields["belief_state"] = replies.TEXT
        if self._settings.check:
            fields["beliefs"] = replies.TEXTS
        if self._settings.tom:
            fields["others"] = replies.form(dict.fromkeys(self._mates, replies.TEXT))
        actions = {**replies.TEXT, "enum": list(map(written, self._game.all_actions()))}
        return {**fields, "action": actions, "message": replies.TEXT}

    def take_turn(self) -> None:
        game = self._game
        seen = words.view(game, game.view(self._name))
        decision = self._decide(f"{seen}\n{words.choices(game, self._name)}")
        if decision is None:
            self._endpoint.counts.update(lost_turns=1)
            self._endpoint.note("The turn is lost.")
            decision = Decision(WAIT, "", self._last.belief_state, [], {})
        self._last = decision
        done = {**vars(decision), "action": written(decision.action)}
        kept = {field: done[field] for field in self._fields if field != "belief_state"}
        self._history.append([_user(seen), _assistant(json.dumps(kept, ensure_ascii=False))])
        game.take_turn(decision.action, decision.message)

    def _decide(self, prompt: str) -> Decision | None:
        """After the last try, the last readable reply stands, even if it contradicts itself."""
        conversation, decision = self._conversation(prompt), None
        for _ in range(TRIES):
            reply = self._endpoint.ask(self._model, conversation, replies.form(self._fields))
            if reply is None:
                break
            attempt = self._read(reply.text)
            decision = attempt or decision
            if not (complaint := self._complaint(attempt, reply.cut_off)):
                break
            self._endpoint.counts.update(["contradictions" if attempt else "unreadable"])
            self._endpoint.note(complaint)
            correction = _user(f"{complaint} Reply again, with the whole JSON object.")
            said = _assistant(replies.as_text(reply.text) or "…")
            conversation = [*conversation, said, correction]
        return decision

    def _conversation(self, prompt: str) -> Messages:
        if self._last.belief_state:
            prompt = f"Your belief state: {self._last.belief_state}\n{prompt}"
        past = [message for exchange in self._history for message in exchange]
        return [{"role": "system", "content": self._system}, *past, _user(prompt)]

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

    def _complaint(self, attempt: Decision | None, cut_off: bool) -> str | None:
        if attempt is None and cut_off:
            return 'The reply ended before its "action": be briefer.'
        if attempt is None:
            return 'The reply could not be read: it needs an "action" like move(3).'
        if not self._settings.check:
            return None
        faults = contradictions(self._game, self._name, attempt.beliefs, attempt.action)
        return f"That breaks the rules: {'; '.join(faults)}." if faults else None

    def answer(self, probe: probes.Probe) -> list[bool | None]:
        """Asked aside: the question states a true fact, so it must not enter the history."""
        numbered = zip(probes.KINDS, probe.questions(self._game), strict=True)
        questions = "\n".join(f'"{kind}": {question}' for kind, question in numbered)
        prompt = (
            f"{words.outcome(self._game.turns[-1])}\nThis is not a turn. "
            f"Reply with a JSON object that answers each question with true or false:\n{questions}"
        )
        schema = replies.form(dict.fromkeys(probes.KINDS, replies.YES_OR_NO))
        reply = self._endpoint.ask(self._model, self._conversation(prompt), schema)
        fields = replies.find_object(reply.text if reply else "", probes.KINDS[0]) or {}
        return [replies.as_answer(fields.get(kind)) for kind in probes.KINDS]

    def mind(self) -> Mind:
        last = self._last
        stated = {
            "Believes": last.beliefs,
            "Belief state": [last.belief_state],
            **{f"Thinks of {mate}": [text] for mate, text in last.others.items()},
        }
        return {heading: lines for heading, lines in stated.items() if any(lines)}


def _user(text: str) -> dict[str, str]:
    return {"role": "user", "content": text}


def _assistant(text: str) -> dict[str, str]:
    return {"role": "assistant", "content": text}
