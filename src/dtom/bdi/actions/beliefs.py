"""Querying and changing the belief base.

The compiler writes `.findall`, `.setof`, `.count` and `.abolish` in line; those here serve terms
that are known only in a run.
"""

from __future__ import annotations

from collections.abc import Iterator

from dtom.bdi import revision
from dtom.bdi.actions.arguments import wrong
from dtom.bdi.actions.communication import name_of
from dtom.bdi.agent import Agent
from dtom.bdi.evaluation import evaluator
from dtom.bdi.intentions import sourced
from dtom.bdi.messages import without_source
from dtom.bdi.registry import standard
from dtom.logic import Literal, Term, Var, rename
from dtom.logic.beliefs import Clause
from dtom.logic.printer import show_clause
from dtom.logic.terms import DEFAULT_NAMESPACE, FALSE, TRUE, Rule, VarLiteral, is_local, sorted_set
from dtom.logic.unify import undo, unifiable


def _instances(agent: Agent, template: Term, formula: Term) -> tuple[Term, ...]:
    value_of = evaluator(agent, template)
    return tuple([value_of(template) for _ in agent.solve(formula)])


@standard.action(".findall")
def findall(agent: Agent, template: Term, formula: Term, results: Term) -> bool:
    """`.findall(X, p(X) & X > 1, L)`: the template's value in each solution, in order."""
    return agent.unify(results, _instances(agent, template, formula))


@standard.action(".setof")
def setof(agent: Agent, template: Term, formula: Term, results: Term) -> bool:
    """Like `.findall`, but sorted and without repeats."""
    return agent.unify(results, sorted_set(_instances(agent, template, formula)))


@standard.function(".count")
def count_solutions(agent: Agent, formula: Term) -> Term:
    return sum(1 for _ in agent.solve(formula))


@standard.action(".count")
def count(agent: Agent, formula: Term, result: Term) -> bool:
    """`.count(p(_), N)`: how many solutions the formula has. Also a function: `.count(p(_))`."""
    return agent.unify(result, count_solutions(agent, formula))


@standard.action(".eval")
def evaluate_formula(agent: Agent, result: Term, formula: Term) -> bool:
    """`.eval(X, a | b)`: X is `true` or `false`. The formula binds nothing."""
    mark = len(agent.trail)
    truth = TRUE if any(True for _ in agent.solve(formula)) else FALSE
    undo(agent.trail, mark)
    return agent.unify(result, truth)


def _as_pattern(term: Term) -> Term:
    if not isinstance(term, (Literal, Var, VarLiteral)):
        raise wrong(term, "a literal or a variable")
    return term


@standard.action(".belief")
def belief(agent: Agent, pattern: Term) -> Iterator[None]:
    """Like a query, but it does not use rules."""
    for entry in revision.stated(agent, _as_pattern(pattern)):
        if revision.unifies(agent, pattern, entry):
            yield


@standard.action(".abolish")
def abolish(agent: Agent, pattern: Term) -> None:
    """Remove every belief that unifies, whatever its sources. The events have no annotations."""
    for entry in list(revision.stated(agent, _as_pattern(pattern))):
        if isinstance(entry, Clause):
            if unifiable(pattern, rename(entry.head)):
                revision.remove_clause(agent, entry)
        elif unifiable(pattern, entry):
            revision.abolish_fact(agent, entry)


def _as_belief(term: Term) -> Literal | Rule:
    if not isinstance(term, Literal | Rule):
        raise wrong(term, "a literal or a rule")
    return sourced(term) if isinstance(term, Literal) else term


@standard.action(".asserta")
def assert_first(agent: Agent, term: Term) -> None:
    """`.asserta(p(1))`: adds a belief or a rule before the others. Its event is a new intention."""
    revision.add_belief(agent, _as_belief(term), new_focus=True)


@standard.action(".assertz")
def assert_last(agent: Agent, term: Term) -> None:
    """Like `.asserta`, but after the others."""
    revision.add_belief(agent, _as_belief(term), last=True, new_focus=True)


@standard.action(".perceive")
def perceive(agent: Agent) -> None:
    """Percepts arrive as they change, so there is never anything to fetch."""


@standard.action(".relevant_rules")
def relevant_rules(agent: Agent, head: Term, results: Term) -> bool:
    """`.relevant_rules(p(_), L)`: the rules whose head unifies."""
    rules = (rename(clause.rule) for table in agent.tables.values() for clause in table.rules)
    relevant = (rule for rule in rules if unifiable(_as_pattern(head), rule.args[0]))
    found = tuple(rule.rebuilt((without_source(rule.args[0]), rule.args[1])) for rule in relevant)
    return agent.unify(results, found)


@standard.action(".list_rules")
def list_rules(agent: Agent) -> None:
    """Prints every rule."""
    for table in list(agent.tables.values()):
        for clause in table.rules:
            agent.print(show_clause(clause.rule))


class _Properties(dict[str, dict[Term, Term]]):
    """An agent's, by namespace."""


@standard.action(".namespace")
def namespace(agent: Agent, name: Term) -> Iterator[None]:
    """`.namespace(N)`: each namespace in use, except the local ones."""
    in_use = (
        DEFAULT_NAMESPACE,
        *(predicate[3] for predicate in agent.tables),
        *agent.faculties.of(_Properties),
    )
    return (
        None
        for each in dict.fromkeys(in_use)
        if not is_local(each) and agent.unify(name, Literal(each))
    )


@standard.action(".namespace_set_prop")
def set_property(agent: Agent, name: Term, key: Term, value: Term) -> None:
    """`.namespace_set_prop(family, size, 4)`: gives a namespace a property."""
    agent.faculties.of(_Properties).setdefault(name_of(name, "a namespace"), {})[key] = rename(
        value
    )


@standard.action(".namespace_get_prop")
def get_property(
    agent: Agent, name: Term, key: Term, value: Term | None = None, default: Term | None = None
) -> Iterator[None]:
    """`.namespace_get_prop(family, Key, Value, Default)`. The last two may be left out."""
    properties = agent.faculties.of(_Properties).get(name_of(name, "a namespace"), {})
    if type(key) is not Var and key not in properties:
        if value is None or default is None or agent.unify(value, default):
            yield
        return
    for each, stored in list(properties.items()):
        if agent.unify((key, stored if value is None else value), (each, stored)):
            yield
