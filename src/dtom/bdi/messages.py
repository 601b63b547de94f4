"""Messages, and what an agent does with each performative unless its own plans say otherwise."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from dtom.bdi import desires, know_how, revision
from dtom.bdi.intentions import Event, event_key
from dtom.bdi.queries import answers, solve
from dtom.bdi.registry import ActionError
from dtom.errors import InputError
from dtom.logic import Literal, Term, Var, rename, resolve, show
from dtom.logic.terms import SOURCE_SELF, MoreAnnots, Plan, Rule, VarLiteral, fresh
from dtom.logic.unify import undo

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

AWAITED_ID_PREFIX = "samid"  # as in Jason: the id of a question whose asker waits for the reply


class Message(NamedTuple):
    sender: str
    receiver: str
    performative: str
    content: Term
    id: str = ""
    in_reply_to: str | None = None


@lru_cache(maxsize=4096)
def _source(sender: str) -> tuple[Literal]:
    return (Literal("source", (Literal(sender),)),)


def _is_source(annot: Term) -> bool:
    return type(annot) is Literal and annot.functor == "source"


def with_source(content: Term, sender: Term) -> Term:
    """Make the sender the source of a literal, or of each in a list. Older sources nest in it."""
    if type(content) is tuple:
        return tuple(with_source(item, sender) for item in content)
    if type(content) is not Literal:
        return content
    source = Literal("source", (sender,), tuple(filter(_is_source, content.annots)))
    return content.with_annots((*(a for a in content.annots if not _is_source(a)), source))


def without_source(content: Term) -> Term:
    if type(content) is tuple:
        return tuple(map(without_source, content))
    if type(content) is Plan:
        return content.rebuilt((without_source(content.args[0]), *content.args[1:]))
    if type(content) is not Literal:
        return content
    return content.with_annots(tuple(each for each in content.annots if not _is_source(each)))


def receive(agent: Agent, message: Message) -> None:
    """Take one message from the mailbox."""
    agent.trail = []
    if agent.system.trace:
        text = f"message  {message.performative} {show(message.content)} from {message.sender}"
        agent.system.trace(agent.name, text)
    for consumes in agent.message_filters:
        if consumes(message):
            return
    if message.in_reply_to and message.in_reply_to.startswith(AWAITED_ID_PREFIX):
        if on_reply := agent.awaited_replies.get(message.in_reply_to):
            on_reply(message)
    elif agent.library.has_message_plans or message.performative not in _AT_ONCE:
        content = rename(message.content)
        args = Literal(_sender(agent, message)), Literal(message.performative), content
        goal = Literal("kqml_received", (*args, Literal(message.id or "none")))
        event = Event(event_key("+!", goal), goal)
        event.fallback = partial(_handle, agent, message)
        agent.post(event)
    else:
        _handle(agent, message)


def _sender(agent: Agent, message: Message) -> str:
    return "self" if message.sender == agent.name else message.sender


def _handle(agent: Agent, message: Message) -> None:
    try:
        content = rename(message.content)
        if handler := _FOR_EACH_LITERAL.get(message.performative):
            sender = _sender(agent, message)
            for item in content if type(content) is tuple else (content,):
                if type(item) is Literal:
                    handler(agent, _from(sender, item))
                elif type(item) is Rule and handler is _tell:
                    revision.add_belief(
                        agent, item.rebuilt((_from(sender, item.args[0]), item.args[1]))
                    )
                else:
                    raise ActionError(f"{show(item)} is not a literal")
        elif whole_handler := _FOR_WHOLE_CONTENT.get(message.performative):
            whole_handler(agent, message, content)
        else:
            raise ActionError("no +!kqml_received plan handles this performative")
    except (ActionError, InputError, RecursionError) as error:
        agent.warn(f"cannot use the {message.performative} from {message.sender}: {error}")


def _from(sender: str, content: Literal) -> Literal:
    annots = content.annots
    if annots and any(map(_is_source, annots)):
        return with_source(content, Literal(sender))  # type: ignore[return-value]
    annots += _source(sender)
    return Literal(content.functor, content.args, annots, content.negated, content.namespace)


def _tell(agent: Agent, belief: Literal) -> None:
    revision.add_belief(agent, belief, new_focus=True)


def _untell(agent: Agent, belief: Literal) -> None:
    revision.remove_belief(agent, belief, new_focus=True)


def _achieve(agent: Agent, goal: Literal) -> None:
    agent.post(Event(event_key("+!", goal), goal))


def _signal(agent: Agent, literal: Literal) -> None:
    agent.signal(literal.annotated(Literal("signal")))


def _unachieve(agent: Agent, message: Message, goals: Term) -> None:
    for goal in goals if type(goals) is tuple else (goals,):
        desires.drop_events(agent, goal)
        desires.drop_intentions(agent, goal)


def _reply(agent: Agent, question: Message, performative: str, content: Term) -> None:
    agent.send(question.sender, performative, content, in_reply_to=question.id or None)


def _known_answers(agent: Agent, query: Term, first_only: bool) -> tuple[Term, ...]:
    """With all their annotations but `source(self)`."""
    if type(query) is Literal and "." not in query.functor:
        has_tail = any(type(annot) is MoreAnnots for annot in query.annots)
        open_query = query if has_tail else query.annotated(MoreAnnots("|", (fresh(),)))
        solutions = map(rename, answers(agent, open_query))
    elif isinstance(query, Var | VarLiteral):
        solutions = (rename(query) for _ in solve(agent, query))  # type: ignore[assignment]
    else:
        raise ActionError("a question is a literal, and may not run an internal action")
    found = tuple(islice(solutions, 1 if first_only else None))
    undo(agent.trail, 0)
    return tuple(
        each.with_annots(tuple(a for a in each.annots if a != SOURCE_SELF)) for each in found
    )


def _ask_one(agent: Agent, message: Message, query: Term) -> None:
    if found := _known_answers(agent, query, first_only=True):
        _reply(agent, message, "tell", found[0])
    elif type(query) is Literal and agent.library[key := event_key("+?", query)]:

        def on_end(error: tuple[Term, ...] | None) -> None:
            if error is None:
                _reply(agent, message, "tell", without_source(resolve(query)))
            else:
                _reply(agent, message, "untell", message.content)

        intention = agent.new_intention([])
        intention.on_end = on_end
        agent.post(Event(key, _from(_sender(agent, message), query), intention))
    else:
        _reply(agent, message, "untell", query)


def _ask_all(agent: Agent, message: Message, query: Term) -> None:
    _reply(agent, message, "tell", _known_answers(agent, query, first_only=False))


def _tell_how(agent: Agent, message: Message, plans: Term) -> None:
    know_how.add_plans(agent, without_source(plans), Literal(_sender(agent, message)))


def _untell_how(agent: Agent, message: Message, labels: Term) -> None:
    know_how.remove_plans(agent, labels, Literal(_sender(agent, message)))


def _ask_how(agent: Agent, message: Message, trigger: Term) -> None:
    _reply(agent, message, "tellHow", without_source(know_how.relevant_plans(agent, trigger)))


_FOR_EACH_LITERAL: dict[str, Callable[[Agent, Literal], None]] = {
    "tell": _tell,
    "untell": _untell,
    "achieve": _achieve,
    "signal": _signal,
}
_FOR_WHOLE_CONTENT: dict[str, Callable[[Agent, Message, Term], None]] = {
    "unachieve": _unachieve,
    "askOne": _ask_one,
    "askAll": _ask_all,
    "tellHow": _tell_how,
    "untellHow": _untell_how,
    "askHow": _ask_how,
}
# A question queues behind the events before it, so that the goals asked for earlier have begun.
_AT_ONCE = frozenset((*_FOR_EACH_LITERAL, "unachieve", "tellHow", "untellHow"))
