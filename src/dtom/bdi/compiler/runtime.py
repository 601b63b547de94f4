"""Every name that generated code may use."""

from __future__ import annotations

from functools import partial
from itertools import cycle
from typing import Any

from dtom.bdi import evaluation, forks, intentions, queries, revision, scopes, steps, tracing
from dtom.bdi.registry import ActionError, standard
from dtom.logic import relations, scans, substitution, table, terms, unify

_FUNCTIONS_AND_CLASSES: tuple[Any, ...] = (
    ActionError,
    cycle,
    evaluation.apply_function,
    evaluation.arithmetic,
    evaluation.call_function,
    evaluation.evaluate,
    evaluation.instantiate,
    forks.fork,
    intentions.call_of,
    intentions.literal_of,
    partial,
    queries.consult,
    queries.derive,
    queries.derive_once,
    queries.derive_stacked,
    queries.refuted,
    queries.solve,
    queries.values_at,
    relations.are_equal,
    relations.holds,
    revision.abolish_fact,
    revision.add_belief,
    revision.remove_belief,
    revision.remove_written,
    revision.replace_belief,
    revision.replace_written,
    scans.count_facts,
    scans.first_annotation,
    scopes.enter_scope,
    steps.act,
    steps.body_goal,
    steps.body_literal,
    steps.perform,
    steps.set_deadline,
    steps.test_call,
    steps.waits,
    substitution.deref,
    substitution.outermost,
    substitution.rename,
    substitution.resolve,
    substitution.resolved_literal,
    terms.Expr,
    terms.Literal,
    terms.MoreAnnots,
    terms.OpenList,
    terms.Var,
    terms.VarLiteral,
    terms.assembled,
    terms.fresh,
    terms.open_list,
    terms.sorted_set,
    tracing.trace_condition,
    tracing.trace_rejection,
    tracing.trace_step,
    unify.likely_matches,
    unify.match_annots,
    unify.unify,
    unify.unify_annots,
)

RUNTIME: dict[str, Any] = {
    **{each.__name__: each for each in _FUNCTIONS_AND_CLASSES},
    "INDIRECT": frozenset((terms.Var, terms.OpenList)),
    "NO_STEPS": intentions.NO_STEPS,
    "NO_TABLE": table.NO_TABLE,
    "SCALARS": substitution.SCALARS,
    "UNSETTLED": frozenset((terms.Var, terms.Expr, terms.VarLiteral)),
    "level": 0,  # how deeply rules are nested; in a rule, a parameter hides it
    "standard": standard,
}
