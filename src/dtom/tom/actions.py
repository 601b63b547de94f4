"""The `tom.*` internal actions. Each doc comment is that action's manual page."""

from __future__ import annotations

from collections.abc import Iterator
from math import fsum
from typing import Any

from dtom.bdi import Agent, System
from dtom.bdi.intentions import event_key
from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, Var, is_ground, show, text_of
from dtom.logic.unify import unifiable
from dtom.tom.attitudes import (
    BELIEVES,
    Key,
    Report,
    as_certainty,
    read_attitude,
    subjects,
    topic_of,
)
from dtom.tom.operators import make_fusion
from dtom.tom.profiles import weight_at
from dtom.tom.ratings import Rating, rating_of
from dtom.tom.records import Record
from dtom.tom.settings import Settings
from dtom.tom.startup import actions_named
from dtom.tom.theory import TheoryOfMind, theory_of

_ON_TO_SHARE = event_key("+", Literal("to_share", (0,)))
_NO_LEANING = 0.05
_ID_LIMIT = 2**53  # versions follow ids, and must stay exact as numbers on the wire


def install(system: System) -> None:
    reports = ascribe, retract, restore, report, latest, rating, rating_about
    for action in (enable, *reports, about, peer, conclusion, leaning):
        system.actions.action(f"tom.{action.__name__}")(action)


def enable(agent: Agent, options: Term = ()) -> None:
    """`tom.enable` or `tom.enable([profile(time), kappa(0.5), trust(bob, 0.8)])`.

    Shows attitudes and conclusions as beliefs, and raises `+to_share`, for what has already come
    in too. The options are profile(Name), fusion(Name), expire(Seconds), trust(Speaker, Factor) and
    the fusion's own parameters. An agent that is enabled already, as by its host, stays as it is.
    """
    if theory_of(agent).is_enabled:
        return
    settings: dict[str, Any] = {"trust": {}}
    parameters: dict[str, Any] = {}
    method = "paper"
    for option in options if isinstance(options, tuple) else (options,):
        match option:
            case Literal(functor="trust", args=(speaker, factor)):
                settings["trust"][text_of(speaker)] = as_certainty(factor)
            case Literal(functor="profile", args=(name,)):
                settings["profile"] = text_of(name)
            case Literal(functor="expire", args=(int() | float() as seconds,)):
                settings["expire"] = seconds
            case Literal(functor="fusion", args=(name,)):
                method = text_of(name)
            case Literal(functor=parameter, args=(value,)):
                parameters[parameter] = value
            case _:
                raise ActionError(f"{show(option)} is not an option", error="wrong_arguments")
    theory_of(agent).enable(Settings(fusion=make_fusion(method, **parameters), **settings))


def ascribe(agent: Agent, attitude: Term, certainty: Term = 1, report: Term | None = None) -> bool:
    """`tom.ascribe(believes(mary, busy(jane)), 0.7, Id)` adds a report to the holder's trace.

    If the holder is this agent and ⊕ changes, the event `+to_share(Attitude)` follows.
    A fact with `[level(7)]` is a rating, and `[level(7), about(workload)]` says what it is about.
    """
    made = _sharing(agent).ascribe(*_attitude(attitude), as_certainty(certainty), _rating(attitude))
    return report is None or agent.unify(report, made.id)


def retract(agent: Agent, attitude: Term, report: Term | None = None) -> bool:
    """`tom.retract(Attitude)` takes back its whole trace, and `tom.retract(Attitude, Id)` a report.

    Fails if there is nothing to take back.
    """
    if not isinstance(report, int | None):
        raise ActionError("the report is the Id that tom.ascribe gave", error="wrong_arguments")
    return theory_of(agent).retract(_attitude(attitude)[0], report)


def restore(agent: Agent, attitude: Term, id: Term, at: Term, certainty: Term) -> bool:
    """`tom.restore(Attitude, Id, At, Certainty)` puts back a report as `tom.report` gave it.

    Fails if the trace has that report, or if it has expired.
    """
    if not (isinstance(id, int) and 0 < id < _ID_LIMIT and isinstance(at, int | float)):
        raise ActionError("Id and At are the numbers that tom.report gave", error="wrong_arguments")
    key, affirms = _attitude(attitude)
    restored = Report(id, at, affirms, as_certainty(certainty), _rating(attitude))
    return theory_of(agent).restore(key, restored)


def report(agent: Agent, attitude: Term, id: Term, at: Term, certainty: Term) -> Iterator[None]:
    """`tom.report(Attitude, Id, At, Certainty)`: each of this agent's own reports, newest first."""
    records = theory_of(agent).mind.records
    own = [(key, r) for key in records if key.holder == agent.name for r in _sincere(records[key])]
    if isinstance(id, int | float):
        own = [(key, made) for key, made in own if made.id == id]
    for key, made in sorted(own, key=lambda each: (each[1].at, each[1].id), reverse=True):
        found = key.reported(made), made.id, made.at, made.certainty
        if agent.unify((attitude, id, at, certainty), found):
            yield


def about(agent: Agent, attitude: Term, who: Term) -> Iterator[None]:
    """`tom.about(Attitude, Who)`: each agent that the innermost proposition names."""
    peers = theory_of(agent).peers
    for name in subjects(_literal(attitude)):
        if name in peers and agent.unify(who, Literal(name)):
            yield


def peer(agent: Agent, who: Term) -> Iterator[None]:
    """`tom.peer(Who)`: each other agent with whom attitudes can be shared."""
    for name in list(theory_of(agent).peers):
        if name != agent.name and agent.unify(who, Literal(name)):
            yield


def conclusion(agent: Agent, fact: Term, certainty: Term) -> Iterator[None]:
    """`tom.conclusion(busy(Who), C)`: ⊗ at this moment, of each instance, the most certain first.

    `tom.conclusion(believes(peter, busy(jane)), C)` fuses the views of what Peter believes.
    """
    if not isinstance(fact, Literal | Var):
        raise ActionError(f"{show(fact)} is not a literal", error="wrong_arguments")
    theory, pattern = theory_of(agent), topic_of(fact) if isinstance(fact, Literal) else fact
    fused = ((topic, theory.conclusion(topic)) for topic in _instances(theory, pattern))
    concluded = [(topic, figure) for topic, figure in fused if figure is not None]
    for found in sorted(concluded, key=lambda it: -it[1]):
        if agent.unify((pattern, certainty), found):
            yield


def leaning(agent: Agent, fact: Term, own: Term, others: Term) -> bool:
    """`tom.leaning(busy(jane), Own, Others)`: where the evidence points, naming nobody.

    Own is this agent's stance and Others the balance of the rest: `yes`, `no`, `even` or `none`.
    """
    faculty = theory_of(agent)
    evidence = faculty.mind.evidence(topic_of(_literal(fact)))
    sides = [
        _side([weight_at(s, faculty.now) for s in evidence if (s.holder == agent.name) == is_own])
        for is_own in (True, False)
    ]
    return agent.unify((own, others), tuple(map(Literal, sides)))


def latest(agent: Agent, attitude: Term, age: Term) -> bool:
    """`tom.latest(believes(jane, ~busy(jane)), Age)`: the trace's newest report says this.

    Age is in seconds. Under `trace` and `decay`, earlier reports may still outweigh that one.
    """
    faculty, (key, affirms) = theory_of(agent), _attitude(attitude)
    newest = _newest(faculty, key)
    if newest is None or newest.affirms != affirms:
        return False
    return agent.unify(age, faculty.now - newest.at)


def rating(agent: Agent, fact: Term, level: Term, report: Term | None = None) -> bool:
    """`tom.rating(busy(jane), Level, Id)`: this agent's newest report on that is a rating."""
    newest = _newest(theory_of(agent), _own_key(agent, fact))
    if newest is None or newest.rating is None:
        return False
    return agent.unify(level, newest.rating.level) and (
        report is None or agent.unify(report, newest.id)
    )


def rating_about(agent: Agent, fact: Term, report: Term, about: Term) -> bool:
    """`tom.rating_about(busy(jane), Id, workload)` notes what a rating of this agent's is about."""
    if not isinstance(report, int):
        raise ActionError("the report is the Id that tom.ascribe gave", error="wrong_arguments")
    return theory_of(agent).mind.explain_rating(_own_key(agent, fact), report, text_of(about))


def _own_key(agent: Agent, fact: Term) -> Key:
    return Key(BELIEVES, agent.name, topic_of(_literal(fact)))


def _rating(attitude: Term) -> Rating | None:
    return rating_of(_literal(attitude).args[1])


def _side(weights: list[float]) -> str:
    if not weights:
        return "none"
    balance = fsum(weights)
    return "even" if abs(balance) < _NO_LEANING else "yes" if balance > 0 else "no"


def _sharing(agent: Agent) -> TheoryOfMind:
    """A program that waits for `+to_share`, and never enables it, would wait in silence."""
    theory = theory_of(agent)
    waits = not theory.is_enabled and agent.library.names(_ON_TO_SHARE)
    if waits and "tom.enable" not in actions_named(agent):
        raise ActionError("call tom.enable first")
    return theory


def _sincere(record: Record) -> list[Report]:
    return [made for made in record.reports if made.is_sincere]


def _newest(theory: TheoryOfMind, key: Key) -> Report | None:
    """Another's report is not to be seen while it lacks consent, nor ever under batches."""
    record = theory.mind.records.get(key)
    if record is None or theory.mind.is_batched(key):
        return None
    reports = record.reports if key.holder == theory.mind.owner else list(record.counting())
    return next((it for it in reversed(reports) if it.is_sincere), None)


def _instances(theory: TheoryOfMind, pattern: Literal | Var) -> list[Literal]:
    if isinstance(pattern, Literal) and is_ground(pattern):
        return [pattern]
    topics = theory.mind.topics()
    if isinstance(pattern, Literal) and pattern.functor == BELIEVES:
        mind = theory.mind
        mind.traces.index()
        for slot in mind.traces.slots.like(None):
            entries = mind.traces.topic(slot).entries
            paths = {it.path for it in entries} | {(name,) for it in entries for name in it.names}
            for path in sorted(paths - {(), (mind.owner,)}):
                topics += mind.values(slot, path)
    return [topic for topic in dict.fromkeys(topics) if unifiable(pattern, topic)]


def _literal(term: Term) -> Literal:
    if isinstance(term, Literal) and is_ground(term):
        return term
    raise ActionError(f"{show(term)} is not a literal without variables", error="wrong_arguments")


def _attitude(term: Term) -> tuple[Key, bool]:
    return read_attitude(_literal(term))
