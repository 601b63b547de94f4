"""Adding and removing beliefs, and the events that follow.

Where a plan makes the change and there are plans for its event, they run on top of that plan's
intention: these functions then return that event, for the plan to yield.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from dtom.bdi import library_changes, options
from dtom.bdi.intentions import Call, call_of, new_event, sourced
from dtom.bdi.registry import ActionError
from dtom.bdi.stream import RuleChanged
from dtom.logic import Literal, Term, is_ground, rename, resolve, show
from dtom.logic.substitution import resolved_literal
from dtom.logic.table import NO_TABLE, Clause, Entry, Predicate, predicate_of
from dtom.logic.terms import SELF, TRUE, Plan, Rule, assembled, fresh
from dtom.logic.unify import undo, unifiable, unify_annots, unify_each

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent


def store(agent: Agent, belief: Literal, last: bool = False) -> Literal | None:
    """Returns what is new in the belief, if anything is."""
    if belief.known_ground or is_ground(belief):
        return agent.beliefs.add(belief, last)
    add_clause(agent, Clause(Rule(":-", (rename(belief), TRUE))), last)
    return rename(belief)


def add_clause(agent: Agent, clause: Clause, last: bool = False) -> None:
    agent.beliefs.add_clause(clause, last)
    if clause.predicate == options.SELECT_OPTION:
        agent.chooses_options = True
        agent.review_watchers()
    _rules_changed(agent, "+", clause)


def remove_clause(agent: Agent, clause: Clause) -> None:
    agent.beliefs.remove_clause(clause)
    _rules_changed(agent, "-", clause)


def _rules_changed(agent: Agent, op: str, clause: Clause) -> None:
    if agent.waits:
        agent.waits.rules_changed(agent)
    if RuleChanged in agent.stream.wanted:
        agent.stream.emit(RuleChanged(agent.system.now, agent.name, op, clause.rule))


def discard(agent: Agent, pattern: Literal) -> Literal | None:
    """Remove the first belief that unifies, leaving the pattern's variables bound."""
    if pattern.known_ground and agent.beliefs.remove(pattern):
        return pattern
    args, annots, trail = pattern.args, pattern.annots, agent.trail
    mark = len(trail)
    table = agent.tables.get((pattern.functor, len(args), pattern.negated, pattern.namespace))
    for entry in table.candidates(args) if table else ():
        if isinstance(entry, Clause):
            if entry.is_fact and unifies(agent, pattern, entry):
                remove_clause(agent, entry)
                return rename(pattern)
        elif unify_each(args, entry.args, trail):
            if annots == entry.annots:
                return entry if agent.beliefs.remove(entry) else None
            if unify_annots(annots, entry.annots, trail):
                entry = entry.with_annots(resolve(pattern).annots)
                return entry if agent.beliefs.remove(entry) else None
        if len(trail) > mark:
            undo(trail, mark)
    return None


def unifies(agent: Agent, pattern: Term, entry: Entry) -> bool:
    return agent.unify(pattern, rename(entry.head) if isinstance(entry, Clause) else entry)


def stated(agent: Agent, pattern: Term) -> Iterator[Entry]:
    """The beliefs that may unify with the pattern, without the rules."""
    if type(pattern) is Literal:
        entries = agent.beliefs.table_of(pattern).candidates(pattern.args)
    else:
        entries = agent.beliefs.entries()
    return (entry for entry in entries if not isinstance(entry, Clause) or entry.is_fact)


def add_belief(
    agent: Agent, belief: Literal | Rule | Plan, last: bool = False, new_focus: bool = False
) -> Call | None:
    if type(belief) is Literal:
        added = (
            agent.beliefs.add(belief, last) if belief.known_ground else store(agent, belief, last)
        )
        if added and (agent.busy or agent.waits or belief.functor in agent.library.heeded["+"]):
            return announce(agent, "+", added, new_focus)
        return None
    if isinstance(belief, Plan):
        library_changes.add_plan(agent, belief, SELF, first=not last)
    else:
        head, body = rename(belief).args
        if type(head) is not Literal:
            raise ActionError(f"{show(belief)} has no literal for a head", "wrong_arguments")
        rule = Rule(":-", (sourced(head), body))
        add_clause(agent, Clause(rule, agent.library.function_names), last)
    return None


def remove_belief(
    agent: Agent, belief: Literal | Rule | Plan, new_focus: bool = False
) -> Call | None:
    if type(belief) is Literal:
        removed = discard(agent, belief)
        return announce(agent, "-", removed, new_focus) if removed else None
    if isinstance(belief, Plan):
        library_changes.remove_plan(agent, belief, SELF)
    elif type(head := belief.args[0]) is Literal:
        rules = agent.beliefs.table_of(head).rules
        if clause := next((each for each in rules if unifiable(belief, rename(each.rule))), None):
            remove_clause(agent, clause)
    return None


def remove_written(
    agent: Agent, predicate: Predicate, args: tuple[Term, ...], annots: tuple[Term, ...]
) -> Call | None:
    """`remove_belief`, which needs no pattern if a fact has just these parts."""
    if (table := agent.tables.get(predicate)) is None:
        return None
    fact = table.entries.get(args)
    if type(fact) is not Literal or fact.annots != annots or table.crowds:
        functor, _, negated, namespace = predicate
        return remove_belief(agent, resolved_literal(functor, args, annots, negated, namespace))
    agent.beliefs.drop(predicate, fact.args)
    if agent.busy or agent.waits or fact.functor in agent.library.heeded["-"]:
        return announce(agent, "-", fact, False)
    return None


def replace_belief(agent: Agent, belief: Literal | Rule | Plan) -> Call | None:
    """`-+belief` removes one belief of the same predicate, whatever its arguments."""
    if type(belief) is not Literal:
        return add_belief(agent, belief)
    return replace_written(agent, predicate_of(belief), belief)


def replace_written(agent: Agent, predicate: Predicate, belief: Literal) -> Call | None:
    table = agent.tables.get(predicate, NO_TABLE)
    few = table.few_facts
    if few and few[0].annots == belief.annots:
        is_awaited = agent.waits and belief.functor in agent.waits.heeded
        gap_matters = is_awaited and agent.waits.concerned(few[0])  # type: ignore[union-attr]
        if len(few) == 1 and belief.known_ground and not gap_matters:
            agent.beliefs.replace_only(table, belief)
            if agent.waits:  # whether a wait cares must not affect the order of the predicates
                agent.tables[predicate] = agent.tables.pop(predicate)
            heeded = agent.library.heeded
            if agent.watched or belief.functor in heeded["-"]:
                announce(agent, "-", few[0])
            is_heeded = agent.busy or is_awaited or belief.functor in heeded["+"]
            return announce(agent, "+", belief, False) if is_heeded else None
        agent.beliefs.remove(few[0])
        announce(agent, "-", few[0])
    elif table.entries:
        args = tuple([fresh() for _ in belief.args])
        annots = belief.annots if belief.known_ground else rename(belief).annots
        pattern = assembled(belief.functor, args, annots, belief.negated, belief.namespace, False)
        mark = len(agent.trail)
        remove_belief(agent, pattern, new_focus=True)
        undo(agent.trail, mark)
    return add_belief(agent, belief)


def abolish_fact(agent: Agent, fact: Literal) -> None:
    """Whatever its sources. The event has no annotations."""
    if agent.beliefs.remove(fact) and (
        agent.watched or agent.waits or fact.functor in agent.library.heeded["-"]
    ):
        announce(agent, "-", fact.with_annots())


def announce(agent: Agent, op: str, belief: Literal, new_focus: bool = True) -> Call | None:
    if agent.waits and belief.functor in agent.waits.heeded:
        agent.waits.notice(op, belief)
    if belief.functor in agent.library.heeded[op] or agent.scopes:
        key = op, belief.functor, len(belief.args), belief.negated, belief.namespace
        if agent.plain_choices.get(key) or agent.library[key] or agent.scopes:
            if not new_focus:
                return key, belief.args, belief.annots, False
            agent.queue(new_event((key, belief.args, belief.annots, False)))
            return None
    if agent.busy:
        if not new_focus and (agent.events or agent.ready) and not agent.atomic:
            return call_of(op, belief)  # as in Jason, the plan waits for its event's turn
        if agent.stream.tracing:
            agent.trace_event(op, belief)
    return None
