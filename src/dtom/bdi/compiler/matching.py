"""Blocks that run for each way in which a pattern matches an event, a fact or a rule's answer."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from dtom.bdi.compiler.source import Source, tuple_of
from dtom.bdi.compiler.terms import TermWriter, computes, is_call
from dtom.logic.substitution import rename, variables
from dtom.logic.table import predicate_of
from dtom.logic.terms import Literal, Term, Var

_MOST_LOOPS_OVER_ANNOTATIONS = 3


class MatchWriter:
    def __init__(self, source: Source, terms: TermWriter) -> None:
        self.source = source
        self.terms = terms

    def table_of(self, pattern: Literal) -> str:
        return f"agent.tables.get({self.source.shared(predicate_of(pattern))}, NO_TABLE)"

    def candidates(self, pattern: Literal, table: str) -> str:
        keys = ("None" if self.source.has_new(it) else self.terms.build(it) for it in pattern.args)
        return f"{table}.candidates({tuple_of(keys)})"

    def count(self, query: Literal) -> str | None:
        """For a query of values and wildcards, a call that counts its solutions or gives None."""
        source = self.source
        new = [id(each) for each in variables(query) if source.is_new(each)]
        if len(new) > len(set(new)) or computes(query, source.functions) or len(query.annots) > 1:
            return None
        if not all(map(self._takes_any, query.annots)):
            return None
        if any(type(arg) is not Var and source.has_new(arg) for arg in query.args):
            return None
        args = ("None" if source.is_new(arg) else self.terms.build(arg) for arg in query.args)
        annotation = source.constant(rename(query.annots[0])) if query.annots else "None"
        return f"count_facts({self.table_of(query)}, {tuple_of(args)}, {annotation})"

    def _takes_any(self, annot: Term) -> bool:
        """Whether it matches every annotation of its name, as `source(Sender)` does."""
        return (
            type(annot) is Literal
            and not (annot.annots or is_call(annot, self.source.functions))
            and all(map(self.source.is_new, annot.args))
            and len(set(map(id, annot.args))) == len(annot.args)
        )

    @contextmanager
    def arguments(
        self, patterns: tuple[Term, ...], args: str, flip: bool = False, same: str = ""
    ) -> Iterator[list[Var]]:
        """Gives the variables that have taken an argument as it is."""
        test, taken = self.terms.match_arguments(patterns, args, flip, same)
        with self.source.when(test):
            yield taken

    @contextmanager
    def annotations(
        self, patterns: tuple[Term, ...], annots: str, is_answer: bool
    ) -> Iterator[None]:
        """An answer's match in every way, and as in Jason an event's only in the first.

        None of an answer's is a variable, as one of an event's may be.
        """
        source, terms = self.source, self.terms
        functors = {each.functor for each in patterns if type(each) is Literal}
        with ExitStack() as blocks:
            if len(functors) == len(patterns) <= _MOST_LOOPS_OVER_ANNOTATIONS:
                for wanted in patterns:
                    if not is_answer and self._takes_any(wanted):
                        blocks.enter_context(self._first_annotation(wanted, annots))
                    else:
                        blocks.enter_context(self._each_annotation(wanted, annots, is_answer))
            elif not is_answer:
                fit = f"unify_annots({terms.each(patterns)}, {annots}, trail)"
                blocks.enter_context(source.when(fit))
            else:
                ways = f"match_annots({terms.each(patterns)}, {annots}, trail)"
                blocks.enter_context(source.block(f"for _ in {ways}"))
            yield

    @contextmanager
    def _first_annotation(self, wanted: Any, annots: str) -> Iterator[None]:
        """The caller of a trigger's test undoes what it binds."""
        source, args = self.source, self.source.temporary()
        found = f"first_annotation({source.constant(rename(wanted))}, {annots}, trail)"
        with source.block(f"if ({args} := {found}) is not None"), self.arguments(wanted.args, args):
            yield

    @contextmanager
    def _each_annotation(self, wanted: Any, annots: str, is_answer: bool) -> Iterator[None]:
        source, terms = self.source, self.terms
        annot = source.temporary("annot")
        is_plain = not (wanted.annots or is_call(wanted, source.functions))
        is_other = f"{annot}.functor != {wanted.functor!r}"
        with source.block(f"for {annot} in {annots}"):
            if is_plain and is_answer:
                source.line(f"if {annot}.__class__ is not Literal or {is_other}: continue")
            elif is_plain:
                source.line(f"if {annot}.__class__ is Literal and {is_other}: continue")
            match = terms.match_namesake if is_plain and is_answer else terms.match
            with source.undoing(), source.when(match(wanted, annot)):
                yield
                if not is_answer:
                    source.line("break")
