"""What each message adds to an agent's theory of mind."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from dtom.bdi import Message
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
        told = (it for it in record.reports if it.occasion and not it.is_answer)
        for side in {key.side(report.affirms) for report in told}:
            found = beliefs.table_of(side).candidates(side.args)
            for belief in [it for it in found if isinstance(it, Literal) and it.args == side.args]:
                gone = [it for it in belief.annots if _is_certainty(it)]
                gone += [source(key.holder)] if split_attitude(side) else []
                if gone and source(key.holder) in belief.annots:
                    beliefs.remove(side.with_annots(tuple(gone)))


def recall_told_beliefs(theory: TheoryOfMind) -> None:
    """Of what came before the agent had a theory, its belief base is all that is left."""
    for belief in list(theory.agent.beliefs):
        if not (isinstance(belief, Literal) and is_ground(belief.args)):
            continue
        for speaker in _speakers(belief):
            listeners = _listeners(theory, belief) or theory.agent.name
            theory.tracker.tell(speaker, _claimed(belief), listeners)


def _speakers(belief: Literal) -> Iterator[str]:
    for annotation in belief.annots:
        match annotation:
            case Literal(functor="source", args=(Literal(functor=name, args=()),)):
                if name not in ("self", "percept", "dtom"):
                    yield name


def _listeners(theory: TheoryOfMind, fact: Literal) -> set[str] | None:
    """Of a `tom.say`."""
    match fact.annotation(AUDIENCE):
        case Literal(args=(tuple(names),)):
            return {theory.agent.name, *map(text_of, names)}
    return None


def _claimed(fact: Literal) -> Literal:
    """With no annotation but a valid certainty."""
    if not fact.annots:
        return fact
    certainty = _certainty(fact, is_strict=False)
    return with_certainty(fact.with_annots(), 1.0 if certainty is None else certainty)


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
    if is_answer := bool(message.in_reply_to):
        # An answer may be the sender's conclusion, which would inflate itself if it were fed back.
        facts = [it for it in facts if performative == "tell" and CONCLUDED not in it.annots]
    if performative in _RETRACTED:
        for fact in facts:
            theory.retract(Key(_RETRACTED[performative], sender, topic_of(fact)))
    if performative not in ("tell", "achieve") or not facts:
        return False
    is_strict = theory.is_enabled and not is_answer
    certainties = [_certainty(fact, is_strict) for fact in facts]
    is_one_claim = performative == "tell" and isinstance(content, Literal)
    if is_one_claim and (listeners := _listeners(theory, facts[0])):
        theory.hear(sender, _claimed(facts[0]), listeners)
        return True
    for fact, stated in zip(facts, certainties, strict=True):
        if performative == "achieve" or sender == theory.agent.name:
            kind = DESIRES if performative == "achieve" else BELIEVES
            certainty = 1.0 if stated is None else stated
            theory.ascribe(Key(kind, sender, topic_of(fact)), not fact.negated, certainty)
        else:
            theory.tracker.tell(sender, _claimed(fact), theory.agent.name, is_answer=is_answer)
    is_plain = all(it is None for it in certainties) and not any(map(split_attitude, facts))
    if performative != "tell" or not is_strict or is_plain:
        return False
    if len(facts) < len(items):  # rules and open facts are the belief base's alone
        return False
    # As a plain belief, its certainty would merge with the conclusion's, and an attitude would
    # pass for its holder's own word.
    for fact in facts:
        if not split_attitude(fact):
            theory.agent.add_belief(fact.with_annots((source(sender),)))
    return True


def _certainty(fact: Literal, is_strict: bool) -> float | None:
    """An answer, or a program with no `tom.enable`, may mean something else by the annotation."""
    try:
        return certainty_of(fact)
    except ValueError:
        if is_strict:
            raise
        return None
