"""Messages, and what an agent does with each performative unless its own plans say otherwise."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import islice
from typing import TYPE_CHECKING, TypeAlias

from dtom.bdi import desires, goals, know_how, revision
from dtom.bdi.inspection import brief
from dtom.bdi.intentions import call_of, event_key, new_event, new_intention
from dtom.bdi.queries import answers, solve
from dtom.bdi.registry import ActionError
from dtom.bdi.stream import Message as Message
from dtom.bdi.stream import MessageReceived
from dtom.errors import InputError
from dtom.logic import Literal, Term, Var, rename, resolve, text_of
from dtom.logic.beliefs import has_source
from dtom.logic.terms import (
    DEFAULT_NAMESPACE,
    SOURCE_SELF,
    MoreAnnots,
    Plan,
    Rule,
    VarLiteral,
    as_set,
    assembled,
    atom,
    fresh,
)
from dtom.logic.unify import undo

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

AWAITED_ID_PREFIX = "samid"  # as in Jason: the id of a question whose asker waits for the reply
_RECEIVED = ("+!", "kqml_received", 4, False, DEFAULT_NAMESPACE)

_Annots: TypeAlias = tuple[Term, ...]


@lru_cache(maxsize=4096)
def _source(sender: str) -> tuple[Literal]:
    return (resolve(Literal("source", (atom(sender),))),)


def _is_source(annot: Term) -> bool:
    return type(annot) is Literal and annot.functor == "source"


def with_source(content: Term, sender: Term) -> Term:
    """Make the sender the source of a literal, or of each in a list. Older sources nest in it."""
    if type(content) is tuple:
        return tuple([with_source(item, sender) for item in content])
    if type(content) is not Literal:
        return content
    if not content.annots and type(sender) is Literal and sender is atom(sender.functor):
        return _annotated(content, _source(sender.functor))
    source = Literal("source", (sender,), tuple(filter(_is_source, content.annots)))
    return content.with_annots((*(a for a in content.annots if not _is_source(a)), source))


def without_source(content: Term) -> Term:
    if type(content) is tuple:
        return tuple(map(without_source, content))
    if type(content) is Plan:
        return content.rebuilt((without_source(content.args[0]), *content.args[1:]))
    if type(content) is not Literal or not content.annots:
        return content
    return content.with_annots(tuple(each for each in content.annots if not _is_source(each)))


def receive(agent: Agent, message: Message) -> None:
    """Take one message from the mailbox."""
    sender, _, performative, content, _, in_reply_to = message
    agent.trail = []
    if MessageReceived in agent.stream.wanted:
        agent.stream.emit(MessageReceived(agent.system.now, agent.name, message))
    if agent.message_filters:
        for consumes in agent.message_filters:
            if consumes(message):
                return
    if in_reply_to and in_reply_to.startswith(AWAITED_ID_PREFIX):
        if on_reply := agent.awaited_replies.get(in_reply_to):
            on_reply(message)
    elif agent.library.has_message_plans or performative not in _AT_ONCE:
        if not (agent.events or agent.atomic or _is_observed(agent)):
            return _handle(agent, message)  # its event would be next, and find no plan
        args = atom(_sender(agent, sender)), atom(performative), rename(content)
        event = new_event((_RECEIVED, (*args, Literal(message.id or "none")), (), False))
        event.fallback = partial(_handle, agent, message)
        agent.post(event)
    elif type(content) is Literal and content.known_ground and performative in _FOR_EACH_LITERAL:
        _FOR_EACH_LITERAL[performative](agent, content, _annots_from(agent, sender, content))
    else:
        _handle(agent, message)


def _is_observed(agent: Agent) -> bool:
    """Whether a plan, a waiting intention or a listener may see `+!kqml_received`."""
    return bool(agent.library[_RECEIVED] or agent.scopes or agent.waits or agent.stream.tracing)


def receive_goal(agent: Agent, goal: Literal) -> bool:
    """A plan may post `!kqml_received` itself, as to treat its own performative as a `tell`."""
    match resolve(goal.args):
        case (Literal(functor=sender), Literal(functor=performative), content, message_id) if (
            performative in _FOR_EACH_LITERAL or performative in _FOR_WHOLE_CONTENT
        ):
            sender = agent.name if sender == "self" else sender
            outer, agent.trail = agent.trail, []
            _handle(agent, Message(sender, agent.name, performative, content, text_of(message_id)))
            agent.trail = outer
            return True
    return False


def _sender(agent: Agent, name: str) -> str:
    return "self" if name == agent.name else name


def _handle(agent: Agent, message: Message) -> None:
    try:
        # A question is answered from the message itself: its bindings are undone at once.
        is_question = message.performative in ("askOne", "askAll")
        content = message.content if is_question else rename(message.content)
        if message.performative in _FOR_EACH_LITERAL:
            for item in content if type(content) is tuple else (content,):
                _handle_item(agent, message, item)
        elif handler := _FOR_WHOLE_CONTENT.get(message.performative):
            handler(agent, message, content)
        else:
            raise ActionError("no +!kqml_received plan handles this performative")
    except (ActionError, InputError, RecursionError) as error:
        agent.warn(f"cannot use the {message.performative} from {message.sender}: {error}")


def _handle_item(agent: Agent, message: Message, item: Term) -> None:
    if type(item) is Literal:
        annots = _annots_from(agent, message.sender, item)
        _FOR_EACH_LITERAL[message.performative](agent, item, annots)
    elif type(item) is Rule and type(item.args[0]) is Literal and message.performative == "tell":
        head = _from(agent, message.sender, item.args[0])
        revision.add_belief(agent, item.rebuilt((head, item.args[1])))
    else:
        raise ActionError(f"{brief(item)} is not a literal")


def _annots_from(agent: Agent, sender: str, content: Literal) -> _Annots:
    name = "self" if sender == agent.name else sender
    if not content.annots:
        return _source(name)
    if has_source(content):
        return with_source(content, atom(name)).annots  # type: ignore[union-attr]
    return as_set(content.annots + _source(name))


def _from(agent: Agent, sender: str, content: Literal) -> Literal:
    return _annotated(content, _annots_from(agent, sender, content))


def _annotated(content: Literal, annots: _Annots) -> Literal:
    """The annotations are in order, and hold no variable but the content's own."""
    is_ground = content.known_ground
    return assembled(
        content.functor, content.args, annots, content.negated, content.namespace, is_ground
    )


def _tell(agent: Agent, content: Literal, annots: _Annots) -> None:
    belief = _annotated(content, annots)
    if added := agent.beliefs.add(belief) if belief.known_ground else revision.store(agent, belief):
        revision.announce(agent, "+", added)


def _untell(agent: Agent, content: Literal, annots: _Annots) -> None:
    revision.remove_belief(agent, _annotated(content, annots), new_focus=True)


def _achieve(agent: Agent, goal: Literal, annots: _Annots) -> None:
    key = "+!", goal.functor, len(goal.args), goal.negated, goal.namespace
    agent.post(new_event((key, goal.args, annots, False)))


def _signal(agent: Agent, content: Literal, annots: _Annots) -> None:
    agent.signal(content.with_annots((*annots, Literal("signal"))))


def _unachieve(agent: Agent, message: Message, goals: Term) -> None:
    for goal in goals if type(goals) is tuple else (goals,):
        desires.drop_events(agent, goal)
        desires.drop_intentions(agent, goal)


def _reply(agent: Agent, question: Message, performative: str, content: Term) -> None:
    try:
        agent.send(question.sender, performative, content, in_reply_to=question.id or None)
    except (ActionError, InputError) as error:  # the asker has gone, or the answer is too large
        agent.warn(f"cannot answer the {question.performative} from {question.sender}: {error}")
        if isinstance(error, InputError) and (question.performative, performative) == (
            "askOne",
            "tell",
        ):
            _reply(agent, question, "untell", question.content)


def _known_answers(agent: Agent, query: Term, first_only: bool) -> tuple[Term, ...]:
    """With all their annotations but `source(self)`."""
    if type(query) is Literal and "." not in query.functor:
        rules = agent.beliefs.table_of(query).rules
        if (query.annots or any(rule.head.annots != (SOURCE_SELF,) for rule in rules)) and not any(
            type(annot) is MoreAnnots for annot in query.annots
        ):
            query = query.annotated(MoreAnnots("|", (fresh(),)))  # gets those of a rule's head
        solutions = map(rename, answers(agent, query))
    elif isinstance(query, (Var, VarLiteral)):
        solutions = (rename(query) for _ in solve(agent, query))  # type: ignore[assignment]
    else:
        raise ActionError("a question is a literal, and may not run an internal action")
    try:
        return tuple(map(_unsigned, islice(solutions, 1 if first_only else None)))
    finally:
        undo(agent.trail, 0)


def _unsigned(answer: Literal) -> Literal:
    if not answer.annots:
        return answer
    annots = tuple(
        [each for each in answer.annots if each is not SOURCE_SELF and each != SOURCE_SELF]
    )
    return _annotated(answer, annots)


def _ask_one(agent: Agent, message: Message, query: Term) -> None:
    if found := _known_answers(agent, query, first_only=True):
        _reply(agent, message, "tell", found[0])
    elif type(query) is Literal and agent.library[event_key("+?", query)]:
        query = rename(query)

        def on_end(error: tuple[Term, ...] | None) -> None:
            if error is None:
                _reply(agent, message, "tell", without_source(resolve(query)))
            elif error is not goals.DROPPED:
                _reply(agent, message, "untell", message.content)

        intention = new_intention(agent, [])
        intention.on_end = on_end
        agent.post(new_event(call_of("+?", _from(agent, message.sender, query)), intention))
    else:
        _reply(agent, message, "untell", query)


def _ask_all(agent: Agent, message: Message, query: Term) -> None:
    _reply(agent, message, "tell", _known_answers(agent, query, first_only=False))


def _tell_how(agent: Agent, message: Message, plans: Term) -> None:
    know_how.add_plans(agent, without_source(plans), Literal(_sender(agent, message.sender)))


def _untell_how(agent: Agent, message: Message, labels: Term) -> None:
    know_how.remove_plans(agent, labels, Literal(_sender(agent, message.sender)))


def _ask_how(agent: Agent, message: Message, trigger: Term) -> None:
    _reply(agent, message, "tellHow", without_source(know_how.relevant_plans(agent, trigger)))


_FOR_EACH_LITERAL: dict[str, Callable[[Agent, Literal, _Annots], None]] = {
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
