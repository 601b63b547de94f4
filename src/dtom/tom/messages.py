"""What each message adds to an agent's theory of mind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dtom.bdi import Message
from dtom.bdi.messages import AWAITED_ID_PREFIX
from dtom.logic import Literal, Term, is_ground, text_of
from dtom.tom import wire
from dtom.tom.attitudes import (
    BELIEVES,
    DESIRES,
    Key,
    certainty_of,
    split_attitude,
    topic_of,
    with_certainty,
)

if TYPE_CHECKING:
    from dtom.tom.theory import TheoryOfMind

AUDIENCE = "heard_by"
CONCLUDED = Literal("source", (Literal("dtom"),))
_RETRACTED = {"untell": BELIEVES, "unachieve": DESIRES}


def source(name: str) -> Literal:
    return Literal("source", (Literal(name),))


def take_in(theory: TheoryOfMind, message: Message) -> bool:
    """Whether the message ends here. Until `tom.enable`, a plain one has its usual effect."""
    is_shared = message.performative == "share_tom"
    is_ours = theory.is_enabled or (is_shared and not theory.agent.library.has_message_plans)
    try:
        if not is_shared:
            return _on_speech(theory, message)
        _on_shared(theory, message)
    except ValueError as error:
        if is_ours:
            refusal = f"refused {message.performative} from {message.sender}: {error}"
            theory.agent.system.warn(theory.agent.name, refusal)
    return is_ours


def tidy_told_beliefs(theory: TheoryOfMind) -> None:
    """Leave the belief base as if the agent had been enabled when it was told these things."""
    beliefs = theory.agent.beliefs
    for key, record in theory.mind.records.items():
        for side in {key.side(report.affirms) for report in record.reports if report.occasion}:
            found = beliefs.table_of(side).candidates(side.args)
            for belief in [it for it in found if isinstance(it, Literal) and it.args == side.args]:
                gone = [it for it in belief.annots if _is_certainty(it)]
                gone += [source(key.holder)] if split_attitude(side) else []
                if gone and source(key.holder) in belief.annots:
                    beliefs.remove(side.with_annots(tuple(gone)))


def _is_certainty(annotation: Term) -> bool:
    if isinstance(annotation, Literal):
        return annotation.functor == "certainty"
    return isinstance(annotation, int | float)


def _on_shared(theory: TheoryOfMind, message: Message) -> None:
    if not is_ground(message.content):
        raise ValueError("a shared attitude has no variables")
    update = wire.decode(message.content, theory.now, theory.mind.settings.tunings)
    if update.key.holder != message.sender and message.sender not in theory.relays:
        raise ValueError("an attitude is accepted only from its holder's own agent")
    if update.version:
        if theory.mind.receive(update, theory.now) and theory.is_relay:
            theory.agent.signal(Literal("to_relay", (message.content, Literal(message.sender))))
        theory.publish()
    elif update.stance:
        theory.ascribe(update.key, update.stance.affirms, update.stance.certainty)
    else:
        theory.retract(update.key)


def _on_speech(theory: TheoryOfMind, message: Message) -> bool:
    performative, sender, content = message.performative, message.sender, message.content
    items = content if isinstance(content, tuple) else (content,)
    facts = [it for it in items if isinstance(it, Literal) and is_ground(it.args)]
    if message.in_reply_to:
        # An answer may be the sender's conclusion, which would inflate itself if it were fed back.
        facts = [it for it in facts if performative == "tell" and CONCLUDED not in it.annots]
    if performative in _RETRACTED:
        for fact in facts:
            theory.retract(Key(_RETRACTED[performative], sender, topic_of(fact)))
    if performative not in ("tell", "achieve") or not facts:
        return False
    certainties = [_certainty(theory, fact) for fact in facts]
    if performative == "tell" and isinstance(content, Literal):
        match content.annotation(AUDIENCE):
            case Literal(args=(tuple(names),)):
                theory.hear(sender, content, {theory.agent.name, *map(text_of, names)})
                return True
    for fact, stated in zip(facts, certainties, strict=True):
        certainty = 1.0 if stated is None else stated
        if performative == "achieve" or sender == theory.agent.name:
            kind = DESIRES if performative == "achieve" else BELIEVES
            theory.ascribe(Key(kind, sender, topic_of(fact)), not fact.negated, certainty)
        else:
            said = with_certainty(fact.with_annots(), certainty)
            theory.tracker.tell(sender, said, theory.agent.name)
    is_plain = all(it is None for it in certainties) and not any(map(split_attitude, facts))
    is_awaited = (message.in_reply_to or "").startswith(AWAITED_ID_PREFIX)
    if performative != "tell" or not theory.is_enabled or is_plain or is_awaited:
        return False
    if len(facts) < len(items):  # rules and open facts are the belief base's alone
        return False
    # As a plain belief, its certainty would merge with the conclusion's, and an attitude would
    # pass for its holder's own word.
    for fact in facts:
        if not split_attitude(fact):
            theory.agent.add_belief(fact.with_annots((source(sender),)))
    return True


def _certainty(theory: TheoryOfMind, fact: Literal) -> float | None:
    """A program that has not enabled its theory may mean something else by the annotation."""
    try:
        return certainty_of(fact)
    except ValueError:
        if theory.is_enabled:
            raise
        return None
