"""Steps that change beliefs. A pattern is made only where compiled matching cannot do its work."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from dtom.bdi.compiler.matching import MatchWriter
from dtom.bdi.compiler.source import tuple_of
from dtom.bdi.compiler.terms import computes
from dtom.bdi.intentions import sourced
from dtom.logic.table import predicate_of
from dtom.logic.terms import Literal, Term

CHANGES = {
    "+": "add_belief(agent, {})",
    "+>": "add_belief(agent, {}, last=True)",
    "-": "remove_belief(agent, {})",
    "-+": "replace_belief(agent, {})",
    "++": "add_belief(agent, {}, new_focus=True)",
    "--": "remove_belief(agent, {}, new_focus=True)",
}


class ChangeWriter:
    def __init__(self, matches: MatchWriter) -> None:
        self.source = matches.source
        self.terms = matches.terms
        self._matches = matches

    def change(self, op: str, belief: Term, traced: bool) -> None:
        """Leaves in `call` the event that the plan is to yield, if there is one."""
        if type(belief) is Literal and op == "-":  # a trace shows what a pattern's variables hold
            return (self._remove_by_pattern if traced else self._remove)(sourced(belief))
        literal = self.terms.body_literal(belief)
        if type(belief) is Literal and op == "-+":
            predicate = self.source.shared(predicate_of(belief))
            return self.source.line(f"call = replace_written(agent, {predicate}, {literal})")
        return self.source.line(f"call = {CHANGES[op].format(literal)}")

    def _remove(self, pattern: Literal) -> None:
        source, terms = self.source, self.terms
        if not terms.has_ordered_annots(pattern):
            return self._remove_by_pattern(pattern)
        if not source.has_new(pattern):
            return self._remove_written(pattern, terms.each(pattern.args))
        if computes(pattern, source.functions) or source.has_new(pattern.annots):
            return self._remove_by_pattern(pattern)
        call, names = self._first_fact(pattern)
        with source.block(f"if (found := {call}) is None"), source.branch():
            self._remove_by_pattern(pattern)
        with source.block("else"):
            source.line(f"{tuple_of(['args', *names])} = found")
            source.known.update(names)
            return self._remove_written(pattern, "args")

    def _remove_written(self, pattern: Literal, args: str) -> None:
        predicate = self.source.shared(predicate_of(pattern))
        annots = self.terms.each(pattern.annots)
        self.source.line(f"call = remove_written(agent, {predicate}, {args}, {annots})")

    def _remove_by_pattern(self, pattern: Literal) -> None:
        with self.terms.taking_values(pattern):
            self.source.line(f"call = remove_belief(agent, {self.terms.literal(pattern, True)})")

    def _first_fact(self, pattern: Literal) -> tuple[str, list[str]]:
        """A call that gives its arguments and the new variables' values, or None; their names."""
        source, given = self.source, self.source.known_in(pattern)
        with source.function(source.temporary("solve"), given) as call, self._each_fact(pattern):
            names = [name for name in source.known_in(pattern) if name not in given]
            give = f"return {tuple_of(['fact.args', *names])}"
            if self.terms.is_constant(pattern.annots):
                source.line(f"if fact.annots == {self.terms.each(pattern.annots)}: {give}")
            with self._matches.annotations(pattern.annots, "fact.annots", is_answer=True):
                source.line(give)
        return call, names

    def all_facts(self, pattern: Literal) -> str:
        """A call that gives the facts which match, or None."""
        source = self.source
        with source.function(source.temporary("solve"), source.known_in(pattern)) as call:
            source.line("facts = []")
            with (
                self._each_fact(pattern),
                self._matches.annotations(pattern.annots, "fact.annots", is_answer=True),
            ):
                source.line("facts.append(fact)")
            source.line("return facts")
        return call

    @contextmanager
    def _each_fact(self, pattern: Literal) -> Iterator[None]:
        """Those whose arguments match. The function gives up if the predicate has rules."""
        source, matches = self.source, self._matches
        source.line(f"table = {matches.table_of(pattern)}")
        source.line("if table.rules: return None")
        with (
            source.block(f"for fact in table.few_facts or {matches.candidates(pattern, 'table')}"),
            source.undoing(),
            matches.arguments(pattern.args, "fact.args"),
        ):
            yield
