"""Every name that generated code may use."""

from __future__ import annotations

from itertools import cycle
from typing import Any

from dtom.bdi import evaluation, forks, queries, revision, scopes, steps
from dtom.bdi.inspection import trace_step
from dtom.bdi.registry import ActionError
from dtom.logic import beliefs, relations, substitution, terms, unify

_FUNCTIONS_AND_CLASSES: tuple[Any, ...] = (
    ActionError,
    cycle,
    evaluation.apply_function,
    evaluation.arithmetic,
    evaluation.evaluate,
    evaluation.instantiate,
    forks.fork,
    queries.consult,
    queries.derive,
    queries.proofs,
    queries.refuted,
    queries.solve,
    relations.holds,
    revision.add_belief,
    revision.remove_belief,
    revision.replace_belief,
    scopes.enter_scope,
    steps.act,
    steps.body_literal,
    steps.call_of,
    steps.perform,
    steps.set_deadline,
    steps.test_call,
    steps.waits,
    substitution.deref,
    substitution.outermost,
    substitution.rename,
    substitution.resolve,
    terms.Expr,
    terms.Literal,
    terms.MoreAnnots,
    terms.Var,
    terms.VarLiteral,
    terms.open_list,
    terms.sorted_set,
    trace_step,
    unify.match_annots,
    unify.undo,
    unify.unify,
    unify.unify_annots,
)

RUNTIME: dict[str, Any] = {
    **{each.__name__: each for each in _FUNCTIONS_AND_CLASSES},
    "INDIRECT": frozenset((terms.Var, terms.OpenList)),
    "NO_TABLE": beliefs.NO_TABLE,
    "UNSETTLED": frozenset((terms.Var, terms.Expr, terms.VarLiteral)),
    "next_serial": terms.next_serial,
}
