"""The internal actions by which plans ask about nested beliefs. Each asks the agent's own model.

`who` is a name, a list of names (the first's picture of the next's …), or [] for the agent itself.
A variable in it stands for each other agent known. `believes(sally,F)` as a fact extends the chain.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import wraps

from dtom.bdi import Agent, System
from dtom.bdi.registry import ActionError
from dtom.logic import Literal, Term, Var, is_ground, resolve, show
from dtom.logic.terms import Expr
from dtom.tom.attitudes import stated_certainty, with_certainty
from dtom.tom.nested import perception
from dtom.tom.nested.events import Attitude, Chain, Claim, Event
from dtom.tom.nested.memory import Memory
from dtom.tom.nested.perception import atoms, tracker_of
from dtom.tom.nested.tracker import Tracker
from dtom.tom.nested.trust import POLICIES, by_listener
from dtom.tom.theory import theory_of

_Question = Callable[..., Iterator[None]]


def believes(agent: Agent, who: Term, fact: Term, certainty: Term | None = None) -> Iterator[None]:
    """tom.believes(Who, Fact) or tom.believes(Who, Fact, Certainty): I think that Who does."""
    if certainty is None and isinstance(fact, Literal):
        match fact.annotation("certainty"):
            case Literal(args=(Var() as asked,)):
                certainty = asked
    for chain, pattern in _views(agent, who, fact):
        for held in _held(agent, chain, pattern):
            if certainty is None:
                yield
            else:
                yield from _bind(agent, certainty, tracker_of(agent).certainty(chain, held))


def ignorant(agent: Agent, who: Term, fact: Term) -> Iterator[None]:
    """tom.ignorant(Who, Fact): Who has no opinion on Fact or, with variables, no instance of it."""
    for chain, pattern in _views(agent, who, fact):
        if isinstance(pattern, Literal) and is_ground(pattern):
            if tracker_of(agent).ignorant(chain, pattern):
                yield
        elif not any(_held(agent, chain, pattern)):
            yield


def wrong(agent: Agent, who: Term, fact: Term) -> Iterator[None]:
    """tom.wrong(Who, Fact): Who is mistaken about Fact. Variables take the mistaken belief."""
    for chain, pattern in _views(agent, who, fact):
        for candidate in _instances(agent, chain, pattern):
            if tracker_of(agent).wrong(chain, candidate):
                yield from _bind(agent, pattern, candidate)


def lacks(agent: Agent, who: Term, fact: Term) -> Iterator[None]:
    """tom.lacks(Who, Fact): I believe Fact, and think that Who does not."""
    for chain, pattern in _views(agent, who, fact):
        for held in _held(agent, chain[:-1] or chain, pattern):
            if not tracker_of(agent).believes(chain, held):
                yield


def common(agent: Agent, group: Term, fact: Term) -> Iterator[None]:
    """tom.common(Group, Fact): I think that all believe Fact, all think that all do, and so on."""
    members = _names(group)
    for held in _held(agent, (agent.name, *members[:1]), _pattern(fact)):
        if tracker_of(agent).common(members, held, within=agent.name):
            yield


def why(agent: Agent, who: Term, fact: Term, reason: Term) -> Iterator[None]:
    """tom.why(Who, Fact, Reason): saw(Witnesses,Seen), told(Speaker,Listeners,Claimed),
    ascribed(Holder,Held) or fused(Holders,Concluded).
    """
    for chain, pattern in _views(agent, who, fact):
        for held in _held(agent, chain, pattern):
            if event := tracker_of(agent).why(chain, held):
                yield from _bind(agent, reason, _as_term(event))


def lied(agent: Agent, speaker: Term, fact: Term) -> Iterator[None]:
    """tom.lied(Speaker, Fact): Speaker claimed Fact while, as far as I saw, believing otherwise."""
    for claim in tracker_of(agent).lies(within=agent.name):
        yield from _bind(agent, (_as_atom(speaker), fact), (Literal(claim.speaker), claim.fact))


def saw(agent: Agent, witnesses: Term, fact: Term) -> None:
    """tom.saw(Witnesses, Fact): note that they saw Fact; unnoticed by them, if I am not listed."""
    _in_use(agent).witness(_fact(agent, fact), _names(witnesses), hidden=agent.name)


def heard(agent: Agent, speaker: Term, listeners: Term, fact: Term) -> None:
    """tom.heard(Speaker, Listeners, Fact): note a claim; overheard, if I am not listed."""
    _in_use(agent).tell(_name(speaker), _fact(agent, fact), _names(listeners), hidden=agent.name)


def say(agent: Agent, listeners: Term, fact: Term) -> None:
    """tom.say(Listeners, Fact): claim Fact to them all. Each gets the event +heard(Me,Fact)."""
    _in_use(agent)
    perception.say(agent, _names(listeners), _fact(agent, fact))


def single_valued(agent: Agent, example: Term) -> None:
    """tom.single_valued(at(_,_)): the last argument of at/2 has one value at a time."""
    if not isinstance(example, Literal) or not example.args:
        raise _expected("a literal with arguments, such as at(_,_)", example)
    tracker_of(agent).single_valued(example.functor, len(example.args))


def memory(agent: Agent, topics: Term, events: Term) -> None:
    """tom.memory(Topics, Events): how many topics to keep, and each source's latest on each."""
    mind = theory_of(agent).mind
    if mind.is_stored or mind.settings.batches:
        raise ActionError("this agent keeps reports for as long as its file's expire says")
    if not (isinstance(topics, int) and isinstance(events, int) and min(topics, events) > 0):
        raise _expected("two whole numbers above 0", (topics, events))
    mind.traces.index()
    mind.traces.memory = Memory(topics, events)


def trust(agent: Agent, policy: Term) -> None:
    """tom.trust(Policy): a named policy, or rule(Name) to ask Name(Listener,Speaker,Fact)."""
    match policy:
        case Literal(functor="rule", args=(Literal(functor=rule, args=()),)):

            def trusts(listener: str, claim: Claim, _: Tracker) -> bool:
                arguments = Literal(listener), Literal(claim.speaker), claim.fact
                return bool(agent.query(Literal(rule, arguments)))

            theory_of(agent).trust(by_listener(trusts))
        case Literal(functor=name, args=()) if name in POLICIES:
            theory_of(agent).trust(POLICIES[name])
        case _:
            raise _expected(f"{', '.join(POLICIES)} or rule(Name)", policy)


def install(system: System) -> None:
    for question in (believes, ignorant, wrong, lacks, common, why, lied):
        system.actions.action(f"tom.{question.__name__}")(_answered_at_once(question))
    for update in (saw, heard, say, single_valued, trust, memory):
        system.actions.action(f"tom.{update.__name__}")(update)


def _answered_at_once(question: _Question) -> _Question:
    """Find every solution first: between two, the engine undoes all of an action's bindings."""

    @wraps(question)
    def action(agent: Agent, *arguments: Term) -> Iterator[None]:
        _in_use(agent)
        for solution in [resolve(arguments) for _ in question(agent, *arguments)]:
            if agent.unify(arguments, solution):
                yield

    return action


def _in_use(agent: Agent) -> Tracker:
    theory = theory_of(agent)
    theory.has_started()
    return theory.tracker


def _views(agent: Agent, who: Term, fact: Term) -> Iterator[tuple[Chain, Term]]:
    """Each chain that `who` can mean, with its variables bound, and the fact asked of it."""
    names: list[Term] = list(who) if isinstance(who, tuple) else [who]
    while isinstance(fact, Literal) and (fact.functor, len(fact.args), fact.negated) == (
        "believes",
        2,
        False,
    ):
        holder, fact = fact.args
        names.append(holder)
    for chain in _chains(agent, tuple(names)):
        yield chain, _pattern(resolve(fact))


def _chains(agent: Agent, names: tuple[Term, ...]) -> Iterator[Chain]:
    unbound = next((name for name in names if isinstance(name, Var)), None)
    if unbound is None:
        yield (agent.name, *map(_name, names))
        return
    for other in atoms(tracker_of(agent).names - {agent.name}):
        for _ in _bind(agent, unbound, other):
            yield from _chains(agent, tuple(map(resolve, names)))


def _instances(agent: Agent, chain: Chain, pattern: Term) -> list[Literal]:
    """The pattern itself if it is ground; otherwise the chain's beliefs that might match it."""
    if not isinstance(pattern, Literal):
        return list(tracker_of(agent).beliefs(chain))
    return [pattern] if is_ground(pattern) else list(tracker_of(agent).beliefs(chain, pattern))


def _held(agent: Agent, chain: Chain, pattern: Term) -> Iterator[Literal]:
    """Each belief of the chain that matches the pattern, with the pattern bound to it."""
    for candidate in _instances(agent, chain, pattern):
        if candidate is not pattern or tracker_of(agent).believes(chain, candidate):
            for _ in _bind(agent, pattern, candidate):
                yield candidate


def _bind(agent: Agent, pattern: Term, value: Term) -> Iterator[None]:
    """Unify for as long as this iterator is paused, so that nested choices undo their own."""
    for _ in agent.solve(Expr("=", (pattern, value))):
        yield


def _as_term(event: Event) -> Literal:
    if isinstance(event, Claim):
        listeners = atoms(event.audience - {event.speaker})
        return Literal("told", (Literal(event.speaker), listeners, event.fact))
    if isinstance(event, Attitude):
        if event.holder is None:
            return Literal("fused", (atoms(event.audience), event.fact))
        return Literal("ascribed", (Literal(event.holder), event.fact))
    return Literal("saw", (atoms(event.audience), event.fact))


def _as_atom(name: Term) -> Term:
    return Literal(name) if isinstance(name, str) else name


def _pattern(term: Term) -> Term:
    if isinstance(term, int | float | str | tuple):
        raise _expected("a literal", term)
    return term.with_annots() if isinstance(term, Literal) else term


def _fact(agent: Agent, term: Term) -> Literal:
    if not isinstance(term, Literal) or not is_ground(term.args):
        raise _expected("a literal with no variables", term)
    return with_certainty(term.with_annots(), stated_certainty(term, agent.warn))


def _names(term: Term) -> list[str]:
    return [_name(each) for each in (term if isinstance(term, tuple) else (term,))]


def _name(term: Term) -> str:
    if isinstance(term, Literal) and not term.args:
        return term.functor
    if not isinstance(term, str):
        raise _expected("an agent's name", term)
    return term


def _expected(what: str, term: Term) -> ActionError:
    return ActionError(f"expected {what}, not {show(term)}", error="wrong_arguments")
