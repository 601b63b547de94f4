"""The facts and rules of one predicate, indexed on an argument once a query gives it.

The newest entry is tried first, as in Jason. A query never sees the changes made while it runs.
"""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from dtom.logic.substitution import SCALARS, deref, resolve
from dtom.logic.terms import TRUE, Expr, Literal, Rule, Term, Var, assembled

Predicate: TypeAlias = tuple[str, int, bool, str]  # functor, arity, negated, namespace
Entry: TypeAlias = "Literal | Clause"
_Entries: TypeAlias = dict[Hashable, Entry]
# The facts with one value: a few, newest first and ready to be read; or any number, by `_token`.
_Bucket: TypeAlias = tuple[Literal, ...] | _Entries
_Index: TypeAlias = dict[Hashable, _Bucket]
_Key = TypeVar("_Key", bound=Hashable)

WORTH_INDEXING = 6
_WORTH_COPYING = 32


def predicate_of(literal: Literal) -> Predicate:
    return literal.functor, len(literal.args), literal.negated, literal.namespace


@lru_cache(maxsize=4096)
def interned(key: _Key) -> _Key:
    """One object for equal keys, which a dict then finds by identity."""
    return key


class Clause:
    """A rule, or a fact with variables. Agents may share one, and so share its compiled forms."""

    __slots__ = (
        "functions",
        "head",
        "is_fact",
        "nested",
        "once",
        "predicate",
        "reads",
        "rule",
        "stacked",
    )

    def __init__(self, rule: Rule, functions: frozenset[str] = frozenset()) -> None:
        self.rule = rule
        self.head: Literal = rule.args[0]
        self.predicate = predicate_of(self.head)
        self.is_fact: bool = rule.args[1] == TRUE
        self.functions = functions
        self.once: Any = None
        self.nested: Any = None
        self.stacked: Any = None
        self.reads: Any = None


class Table:
    """Until it has a rule or many entries, `few_facts` is all of it, newest first; then None."""

    __slots__ = (
        "_indexes",
        "_newest_first",
        "_ranks",
        "_readers",
        "crowds",
        "entries",
        "few_facts",
        "may_have_facts",
        "rules",
    )

    def __init__(self) -> None:
        self.entries: _Entries = {}  # oldest first
        self.few_facts: tuple[Literal, ...] | None = ()
        self.rules: tuple[Clause, ...] = ()
        self.may_have_facts = True
        self._indexes: dict[int, _Index] | None = None
        self._newest_first: tuple[Entry, ...] | None = None  # a cache
        self._ranks: dict[Hashable, int] | None = None  # a cache: how rules and facts interleave
        self._readers: list[list[Iterator[Entry]]] | None = None  # queries that have made no copy
        # The annotations of facts that have many. Their entries catch up when they are read.
        self.crowds: dict[Hashable, list[Term]] | None = None

    def candidates(self, args: Sequence[Any]) -> Iterable[Entry]:
        """The entries that may match these arguments, newest first. None matches anything."""
        if self.few_facts is not None:
            return self.few_facts
        if self.crowds:
            self.catch_up()
        entries = self.entries
        if len(entries) >= WORTH_INDEXING:
            position = -1
            for arg in args:
                position += 1
                if arg is None:
                    continue
                if (kind := type(arg)) is Literal and not arg.args:
                    value: Hashable = arg.functor
                elif kind in SCALARS:
                    value = arg
                elif (kind is Var and arg.ref is None) or (value := index_key(arg)) is None:
                    continue
                index = (self._indexes and self._indexes.get(position)) or self._index(position)
                bucket = index.get(value, ())
                if isinstance(bucket, tuple):
                    return self._with_rules(bucket) if self.rules else bucket
                if len(bucket) < len(entries):
                    entries = bucket
                    if len(bucket) < WORTH_INDEXING:
                        break
        if entries is not self.entries:
            if self.rules:
                return self._with_rules(entries.values())
            if len(entries) <= _WORTH_COPYING:
                return [*reversed(entries.values())]
        elif self._newest_first:
            return self._newest_first
        if len(entries) > _WORTH_COPYING:
            return self._read_in_place(entries)
        self._newest_first = tuple(reversed(entries.values()))
        return self._newest_first

    def put(self, key: Hashable, entry: Entry, last: bool = False) -> None:
        """Add an entry, to be tried first or else last; or replace one that has these arguments."""
        if self._readers:
            self._copy_for_readers()
        entries = self.entries
        count = len(entries)
        entries[key] = entry
        if last:
            entries = self.entries = _moved_to_start(entries, key)
        self._newest_first = self._ranks = None
        self.may_have_facts = True
        if type(entry) is not Literal:
            self._list_rules()
        elif self.few_facts is not None:
            is_small = len(entries) < WORTH_INDEXING
            self.few_facts = tuple(reversed(entries.values())) if is_small else None  # type: ignore[arg-type]
        elif self._indexes:
            is_newest = key is entry.args and len(entries) > count and not last
            for position, index in self._indexes.items():
                value = arg if type(arg := entry.args[position]) in SCALARS else index_key(arg)
                if is_newest and value not in index:
                    index[value] = (entry,)
                else:
                    index[value] = _joined(index.get(value, ()), key, entry, is_newest, last)

    def remove(self, key: Hashable) -> None:
        entries = self.entries
        if (few := self.few_facts) is not None:
            entry = entries.pop(key)
            self.few_facts = few[1:] if entry is few[0] else _without(few, entry)
            return
        if self._readers:
            self._copy_for_readers()
        if self.crowds:
            self.crowds.pop(key, None)
        self._newest_first = self._ranks = None
        entry = entries.pop(key) if len(entries) <= _WORTH_COPYING else _pop(entries, key)
        if type(entry) is not Literal:
            self._list_rules()
        elif self._indexes:
            for position, index in self._indexes.items():
                value = arg if type(arg := entry.args[position]) in SCALARS else index_key(arg)
                if len(bucket := index[value]) == 1:
                    del index[value]
                elif isinstance(bucket, tuple):
                    index[value] = _without(bucket, entry)
                else:
                    _pop(bucket, _token(key, entry))

    def annotations_of(self, fact: Literal) -> list[Term]:
        """An entry's, in order, to change and to give to `annotate`."""
        return (self.crowds and self.crowds.get(fact.args)) or list(fact.annots)

    def annotate(self, fact: Literal, annots: list[Term]) -> None:
        """With many annotations, a new literal for each change would take quadratic time."""
        if self.crowds is not None or len(annots) > _WORTH_COPYING:
            self.few_facts, self.crowds = None, self.crowds or {}
            self.crowds[fact.args] = annots
        elif self.few_facts is None:
            self.put(fact.args, _with_annots(fact, annots))
        else:
            self.entries[fact.args] = changed = _with_annots(fact, annots)
            self.few_facts = tuple([changed if it is fact else it for it in self.few_facts])

    def catch_up(self) -> None:
        crowds, self.crowds = self.crowds or {}, None
        for key, annots in crowds.items():
            self.put(key, _with_annots(self.entries[key], annots))  # type: ignore[arg-type]

    def _read_in_place(self, entries: _Entries) -> Iterator[Entry]:
        """Most queries stop at their first answer, and must not pay for a copy of the table."""
        reader: list[Iterator[Entry]] = [reversed(entries.values())]
        self._readers = [*(self._readers or ()), reader]
        try:
            for _ in range(WORTH_INDEXING):
                yield next(reader[0])
            rest = list(reader[0])
        finally:
            self._readers = [each for each in self._readers or () if each is not reader]
        yield from rest

    def _copy_for_readers(self) -> None:
        for reader in self._readers or ():
            reader[0] = iter(list(reader[0]))
        self._readers = None

    def _list_rules(self) -> None:
        self.rules = tuple([it for it in reversed(self.entries.values()) if type(it) is Clause])
        self.may_have_facts = len(self.entries) > len(self.rules)
        self.few_facts = None

    def _index(self, position: int) -> _Index:
        index: _Index = {}
        for key, entry in self.entries.items():
            if type(entry) is Literal:
                value = index_key(entry.args[position])
                index[value] = _joined(index.get(value, ()), key, entry, type(key) is tuple, False)
        self._indexes = {**(self._indexes or {}), position: index}
        return index

    def _with_rules(self, facts: Iterable[Entry]) -> Iterable[Entry]:
        if not facts:
            return self.rules
        if self._ranks is None:
            self._ranks = {id(entry): -at for at, entry in enumerate(self.entries.values())}
        ranks = self._ranks
        return sorted((*facts, *self.rules), key=lambda entry: ranks[id(entry)])


NO_TABLE = Table()


def index_key(term: Any) -> Hashable:
    """Equal for ground terms that may unify, so it leaves annotations out. None if not ground."""
    kind = type(term)
    if kind is Literal:
        if not term.args:
            return term.functor  # type: ignore[no-any-return]
        parts = (term.functor, *map(index_key, term.args))
    elif kind in SCALARS:
        return term  # type: ignore[no-any-return]
    elif kind is tuple:
        parts = tuple(map(index_key, term))
    else:
        value = resolve(term) if kind is Expr else deref(term)
        return None if value is term or type(value) is Expr else index_key(value)
    return None if None in parts else parts


def _joined(bucket: _Bucket, key: Hashable, fact: Literal, is_newest: bool, last: bool) -> _Bucket:
    """Only a fact that is kept by its arguments counts as newest, so a tuple needs no keys."""
    if isinstance(bucket, tuple):
        if is_newest and len(bucket) + 1 < WORTH_INDEXING:
            return (fact, *bucket)
        bucket = {_token(each.args, each): each for each in reversed(bucket)}
    token = _token(key, fact)
    bucket[token] = fact
    return _moved_to_start(bucket, token) if last else bucket


def _without(facts: tuple[Literal, ...], fact: Entry) -> tuple[Literal, ...]:
    at = 0
    while facts[at] is not fact:  # `index` would compare them
        at += 1
    return facts[:at] + facts[at + 1 :]


def _token(key: Hashable, fact: Literal) -> Hashable:
    """Stands for the key in an index. To hash arguments is slow, and a fact keeps its own."""
    return id(fact.args) if type(key) is tuple else key


def _with_annots(fact: Literal, annots: list[Term]) -> Literal:
    return assembled(fact.functor, fact.args, tuple(annots), fact.negated, fact.namespace, False)


def _pop(entries: _Entries, key: Hashable) -> Entry:
    # popitem leaves no hole at the end, which every later reversed() would have to step over.
    return entries.popitem()[1] if next(reversed(entries)) == key else entries.pop(key)


def _moved_to_start(entries: _Entries, key: Hashable) -> _Entries:
    ordered = entries if isinstance(entries, OrderedDict) else OrderedDict(entries)
    ordered.move_to_end(key, last=False)
    return ordered
