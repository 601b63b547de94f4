"""Sending messages, and waiting for the answers to questions."""

from __future__ import annotations

from typing import Any

from dtom.bdi.actions.arguments import wrong
from dtom.bdi.actions.clock import after
from dtom.bdi.agent import Agent
from dtom.bdi.intentions import Suspension
from dtom.bdi.messages import AWAITED_ID_PREFIX, Message, with_source, without_source
from dtom.bdi.registry import standard
from dtom.logic import Literal, Term, Var, rename, show
from dtom.logic.terms import FALSE, Plan, atom
from dtom.logic.unify import unifiable

_QUESTIONS = ("askOne", "askAll", "askHow")
_TIMEOUT = Literal("timeout")


def name_of(term: Term, role: str = "the name of an agent") -> str:
    if type(term) is Literal and not term.args:
        return term.functor
    if type(term) is str:
        return term
    raise wrong(term, role)


def _receivers(agent: Agent, to: Term) -> list[str]:
    names = map(name_of, to if type(to) is tuple else (to,))
    return [agent.name if name == "self" else name for name in names]


@standard.action(".send")
def send(
    agent: Agent,
    to: Any,
    performative: Any,
    content: Any,
    answer: Term | None = None,
    timeout: Term | None = None,
) -> Suspension | None:
    """With a fourth argument a question waits for its answer; anything else replies to that id."""
    is_plain = type(to) is type(performative) is type(content) is Literal and content.known_ground
    if is_plain and answer is None and not (to.args or performative.args):
        agent.send(
            agent.name if to.functor == "self" else to.functor, performative.functor, content
        )
        return None
    force = name_of(performative, "a performative")
    if answer is not None and force in _QUESTIONS:
        return _Question(agent, to, force, answer, timeout).ask(rename(content))
    in_reply_to = None if answer is None else name_of(answer, "the id of a message")
    content = rename(content)
    for receiver in _receivers(agent, to):
        agent.send(receiver, force, content, in_reply_to)
    return None


class _Question:
    def __init__(
        self, agent: Agent, to: Term, performative: str, answer: Term, timeout: Term | None
    ) -> None:
        system = agent.system
        due = None if timeout is None else after(agent, timeout)
        self._agent, self._performative, self._answer = agent, performative, answer
        self._receivers = _receivers(agent, to)
        self._to_many = type(to) is tuple
        self._replies: list[Term] = []
        self._id = f"{AWAITED_ID_PREFIX}{next(system.message_numbers)}"
        self._waiting = agent.suspend("waiting_ask")
        self._waiting.on_cancel = self._stop
        self._timer = None if due is None else system.call_at(due, self._finish)
        agent.awaited_replies[self._id] = self._on_reply

    def ask(self, content: Term) -> Suspension:
        for receiver in self._receivers:
            self._agent.send(receiver, self._performative, content, message_id=self._id)
        if not self._receivers:
            self._finish()
        return self._waiting

    def _on_reply(self, reply: Message) -> None:
        content, sender = rename(reply.content), atom(reply.sender)
        if reply.performative == "untell" and self._performative == "askOne":
            content = FALSE
        elif self._performative == "askHow" and type(content) is tuple:
            content = tuple(_taught_by(sender, plan) for plan in content if type(plan) is Plan)
        else:
            content = with_source(content, sender)
        self._replies.append(content)
        if len(self._replies) == len(self._receivers):
            self._finish()

    def _finish(self) -> None:
        self._stop()
        timed_out = len(self._replies) < len(self._receivers)
        result = tuple(self._replies) if self._to_many else (*self._replies, _TIMEOUT)[0]
        if type(self._answer) is Var or unifiable(self._answer, result):
            self._waiting.resume(self._answer, result)
        elif timed_out:
            self._waiting.resume()
        else:
            message = f"the answer {show(result)} does not unify with {show(self._answer)}"
            self._waiting.fail(message, error="ask_failed")

    def _stop(self) -> None:
        del self._agent.awaited_replies[self._id]
        if self._timer:
            self._timer.cancel()


def _taught_by(sender: Literal, plan: Plan) -> Plan:
    return plan.rebuilt((with_source(plan.args[0], sender), *plan.args[1:]))


@standard.action(".broadcast")
def broadcast(agent: Agent, performative: Term, content: Term) -> None:
    """`.broadcast(tell, done)`: sends to every other agent."""
    force, content = name_of(performative, "a performative"), rename(content)
    for name in list(agent.system.agents):
        if name != agent.name:
            agent.send(name, force, content)


@standard.action(".add_nested_source")
def add_nested_source(agent: Agent, content: Term, source: Term, result: Term) -> bool:
    """`.add_nested_source(p[source(a)], b, X)`: X is `p[source(b)[source(a)]]`."""
    return agent.unify(with_source(content, source), result)


@standard.action(".remove_source_annot")
def remove_source_annot(agent: Agent, content: Term, result: Term) -> bool:
    """`.remove_source_annot(p[a,source(b)], X)`: X is `p[a]`. Also for plans and lists."""
    return agent.unify(without_source(content), result)
