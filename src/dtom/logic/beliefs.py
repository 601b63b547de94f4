"""The belief base: a table for each predicate.

Facts are ground and are kept by their arguments, so equal ones merge their annotations.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator

from dtom.logic.parser import parse_literal
from dtom.logic.table import (
    NO_TABLE,
    WORTH_INDEXING,
    Clause,
    Entry,
    Predicate,
    Table,
    interned,
    predicate_of,
)
from dtom.logic.terms import Literal, Term, order_key
from dtom.logic.unify import unifiable

__all__ = ["BeliefBase", "Clause", "Entry", "Predicate", "has_source", "predicate_of"]

_WORTH_BISECTING = 8


def has_source(literal: Literal) -> bool:
    return _any_source(literal.annots)


def _any_source(annots: Iterable[Term]) -> bool:
    for annot in annots:  # noqa: SIM110 (a generator would cost more than the search)
        if type(annot) is Literal and annot.functor == "source":
            return True
    return False


class BeliefBase:
    """Iterating gives the facts."""

    __slots__ = ("tables",)

    def __init__(self) -> None:
        self.tables: dict[Predicate, Table] = {}

    def __iter__(self) -> Iterator[Literal]:
        return (entry for entry in self.entries() if type(entry) is Literal)

    def __contains__(self, pattern: Literal | str) -> bool:
        """Whether a fact unifies with it, so that annotations may be left out."""
        wanted = parse_literal(pattern) if isinstance(pattern, str) else pattern
        found = self.table_of(wanted).candidates(wanted.args)
        return any(type(entry) is Literal and unifiable(wanted, entry) for entry in found)

    def __len__(self) -> int:
        return sum(len(table.entries) - len(table.rules) for table in self.tables.values())

    def __repr__(self) -> str:
        return f"<BeliefBase {list(self)}>"

    def entries(self) -> list[Entry]:
        return [each for table in self.tables.values() for each in table.candidates(())]

    def table_of(self, literal: Literal) -> Table:
        predicate = literal.functor, len(literal.args), literal.negated, literal.namespace
        return self.tables.get(predicate, NO_TABLE)

    def add(self, fact: Literal, last: bool = False) -> Literal | None:
        """Add a ground fact. Returns it with the annotations that are new, or None if none is."""
        predicate = fact.functor, len(fact.args), fact.negated, fact.namespace
        table = self.tables.get(predicate)
        if table is None:
            table = self.tables[interned(predicate)] = Table()
        few = table.few_facts
        if few is not None and len(few) + 1 < WORTH_INDEXING and not last:
            known = table.entries.setdefault(fact.args, fact)
            if len(table.entries) > len(few):
                table.few_facts = (fact,) + few  # noqa: RUF005 (unpacking would make a list first)
                return fact
        elif (known := table.entries.get(fact.args)) is None:  # type: ignore[assignment]
            table.put(fact.args, fact, last)
            return fact
        return _merge(table, known, fact)  # type: ignore[arg-type]

    def replace_only(self, table: Table, fact: Literal) -> None:
        """The same as removing the table's one fact, and adding this."""
        table.entries = {fact.args: fact}
        table.few_facts = (fact,)

    def remove(self, fact: Literal) -> bool:
        """Take these annotations from the fact, if it has them. It goes with its last source."""
        predicate = fact.functor, len(fact.args), fact.negated, fact.namespace
        table = self.tables.get(predicate, NO_TABLE)
        known = table.entries.get(fact.args)
        if type(known) is not Literal:
            return False
        if table.crowds or (known is not fact and known.annots != fact.annots):
            annots = table.annotations_of(known)
            places = [_place(annots, annot) for annot in reversed(fact.annots)]
            if -1 in places:
                return False
            for at in places:
                del annots[at]
            if _any_source(annots):
                table.annotate(known, annots)
                return True
        self.drop(predicate, fact.args)
        return True

    def add_clause(self, clause: Clause, last: bool = False) -> None:
        predicate = clause.predicate
        table = self.tables.get(predicate) or self.tables.setdefault(interned(predicate), Table())
        table.put(clause.rule, clause, last)

    def remove_clause(self, clause: Clause) -> None:
        self.drop(clause.predicate, clause.rule)

    def drop(self, predicate: Predicate, key: Hashable) -> None:
        table = self.tables[predicate]
        if len(table.entries) == 1:
            del self.tables[predicate]
        else:
            table.remove(key)


def _merge(table: Table, known: Literal, fact: Literal) -> Literal | None:
    if known.annots == fact.annots and not table.crowds:
        return None
    annots, news = table.annotations_of(known), []
    for annot in fact.annots:
        key = order_key(annot)
        at = bisect_left(annots, key, key=order_key)
        if at == len(annots) or annots[at] != annot:
            annots.insert(at, annot)
            news.append(annot)
    if not news:
        return None
    table.annotate(known, annots)
    return fact if len(news) == len(fact.annots) else fact.with_annots(tuple(news))


def _place(annots: list[Term], wanted: Term) -> int:
    """Its position among annotations that are in order, or -1."""
    start = 0
    if len(annots) > _WORTH_BISECTING:
        start = bisect_left(annots, order_key(wanted), key=order_key)
    elif annots and annots[-1] is wanted:
        return len(annots) - 1
    try:
        return annots.index(wanted, start, start + _WORTH_BISECTING)
    except ValueError:
        return -1
