"""Python expressions that build a term, and that match one.

They read `__class__`, which is quicker than to call `type` where the answer seldom changes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dtom.bdi.compiler.source import Source, tuple_of
from dtom.bdi.intentions import sourced
from dtom.logic.arithmetic import LARGEST_EXACT, OPERATIONS
from dtom.logic.substitution import NUMBERS, resolve, variables
from dtom.logic.terms import (
    DEFAULT_NAMESPACE,
    Body,
    Expr,
    Form,
    Literal,
    MoreAnnots,
    OpenList,
    Step,
    Term,
    Trigger,
    Var,
    VarLiteral,
)

_DEEPEST_BUILD = 12  # Python's own parser limits how deep an expression may be
_DEEPEST_MATCH = 3


def is_arithmetic(term: Term) -> bool:
    return type(term) is Expr and term.op in OPERATIONS


def is_call(term: Term, functions: frozenset[str]) -> bool:
    """Whether it may name a function or an internal action. Which, if any, is known in a run."""
    return type(term) is Literal and ("." in term.functor or term.functor in functions)


def computes(term: Term, functions: frozenset[str]) -> bool:
    """Whether arithmetic or a function stands anywhere in it, outside formulas and plans."""
    if is_arithmetic(term) or is_call(term, functions):
        return True
    if type(term) is Literal:
        return any(computes(part, functions) for part in term.args + term.annots)
    parts = term.args if isinstance(term, OpenList | VarLiteral) else term
    return isinstance(parts, tuple) and any(computes(part, functions) for part in parts)


def _is_bare(literal: Literal) -> bool:
    return not (literal.annots or literal.negated) and literal.namespace == DEFAULT_NAMESPACE


class TermWriter:
    def __init__(self, source: Source, count: Callable[[Term], str]) -> None:
        """`count` writes the number of a formula's solutions."""
        self.source = source
        self._count = count

    def build(self, term: Term, resolved: bool = False, depth: int = 0) -> str:
        """The term's value. Unless `resolved`, it may hold bound variables."""
        source = self.source
        if type(term) is Var:
            return self._variable(term, resolved)
        if type(term) is int or type(term) is str:
            return repr(term)
        if self.is_constant(term):
            return source.constant(resolve(term))
        if depth > _DEEPEST_BUILD:
            return f"evaluate(agent, {self._from_template(term)})"
        if type(term) is Literal:
            if term.functor == ".count" and len(term.args) == 1:
                return self._count(term.args[0])
            if "." in term.functor and term.functor not in source.functions and _is_bare(term):
                key = source.shared((term.functor, len(term.args)))
                return f"call_function(agent, {key}, {self.each(term.args, True, depth)})"
            if is_call(term, source.functions):
                return f"apply_function(agent, {self.literal(term, True, depth)})"
            return self.literal(term, resolved, depth)
        if type(term) is tuple:
            return self.each(term, resolved, depth)
        if type(term) is OpenList:
            return self._open_list(term, resolved, depth)
        if type(term) is VarLiteral:
            return f"resolve(VarLiteral({term.op!r}, {self.each(term.args, False, depth)}))"
        if type(term) is MoreAnnots:
            return f"MoreAnnots('|', {self.each(term.args, False, depth)})"
        if type(term) is Expr and term.op in OPERATIONS:
            return self._arithmetic(term, depth)
        return self.quote(term)

    def _open_list(self, term: OpenList, resolved: bool, depth: int) -> str:
        heads, tail = term.args[:-1], term.args[-1]
        is_plain = not self.source.has_new(term) and all(type(head) is Var for head in heads)
        items = self.each(heads, resolved, depth)
        if self.source.is_new(tail):
            return f"OpenList('|', {items} + ({self.build(tail)},))"
        rest = self.build(tail, resolved, depth + 1)
        general = f"open_list({items}, deref({rest}))"
        if is_plain and rest.isidentifier():
            return f"({items} + {rest} if {rest}.__class__ is tuple else {general})"
        return general

    def outermost(self, term: Term) -> str:
        """The term's value, resolved at its top level at least."""
        if type(term) is not Var:
            return self.build(term, type(term) is OpenList)
        name = self.source.name(term)
        return f"(outermost({name}) if {name}.__class__ in INDIRECT else {name})"

    def calls(self, term: Term) -> bool:
        """Whether building it may call a function."""
        if type(term) is Literal:
            return is_call(term, self.source.functions) or self.calls(term.args + term.annots)
        parts = term.args if isinstance(term, Form) else term
        return isinstance(parts, tuple) and any(map(self.calls, parts))

    def is_constant(self, term: Term) -> bool:
        return next(variables(term), None) is None and not computes(term, self.source.functions)

    def each(self, terms: tuple[Term, ...], resolved: bool = False, depth: int = 0) -> str:
        if terms and self.is_constant(terms):
            return self.source.constant(resolve(terms))
        return tuple_of([self.build(term, resolved, depth + 1) for term in terms])

    def literal(self, literal: Literal, resolved: bool = False, depth: int = 0) -> str:
        """The literal itself, even if its name is that of a function."""
        if self.is_constant(literal.args + literal.annots):
            return self.source.constant(resolve(literal))
        is_open = self.source.has_new(literal)
        is_ordered = self.has_ordered_annots(literal)
        if resolved and is_ordered and not is_open:
            args, annots = (self._operands(each, depth) for each in (literal.args, literal.annots))
            return f"resolved_literal({_parts(literal, args, annots)})"
        args = self.each(literal.args, resolved and is_open, depth)
        parts = _parts(literal, args, self.each(literal.annots, resolved, depth))
        if is_ordered:
            return f"assembled({parts}, False)"
        has_tail = type(literal.annots[-1]) is MoreAnnots
        return f"resolve(Literal({parts}))" if has_tail or resolved else f"Literal({parts})"

    def _operands(self, terms: tuple[Term, ...], depth: int) -> str:
        """For `resolved_literal`, which has nothing to do if they prove settled."""
        if self.is_constant(terms):
            return self.each(terms)
        return tuple_of([self.build(term, type(term) is Literal, depth + 1) for term in terms])

    def body_literal(self, term: Term) -> str:
        """The resolved belief or goal that a step names, with its source."""
        if type(term) is Literal:
            return self.literal(sourced(term), True)
        return f"body_literal({self.build(term, True)})"

    def has_ordered_annots(self, literal: Literal) -> bool:
        """Whether they keep their number and their order, whatever values their variables get."""
        annots = literal.annots
        if annots and type(annots[-1]) is MoreAnnots:
            return False
        functors = {
            (each.namespace, each.functor)
            for each in annots
            if type(each) is Literal and not is_call(each, self.source.functions)
        }
        return len(annots) < 2 or len(functors) == len(annots)

    def quote(self, term: Term) -> str:
        """The term with its variables' values, and with its functions not called."""
        if type(term) is Literal and not computes(term, self.source.functions):
            return self.build(term, True)
        if type(term) is Expr and term.op in ("&", "|", "not"):
            return f"Expr({term.op!r}, {tuple_of(map(self.quote, term.args))})"
        if isinstance(term, (Trigger, Body, Step)) and len(term.args) == 1:  # as in `{ +b(X) }`
            return f"{self.source.constant(term)}.rebuilt(({self.quote(term.args[0])},))"
        return self._from_template(term)

    def _from_template(self, term: Term) -> str:
        template = self.source.constant(term)
        distinct = {id(each): each for each in variables(term)}
        values = tuple_of([self._variable(each, True) for each in distinct.values()])
        return f"instantiate({template}, {self.source.constant(tuple(distinct))}, {values})"

    def _variable(self, variable: Var, resolved: bool) -> str:
        name = self.source.name(variable)
        if name in self.source.known:
            return (
                f"({name} if {name}.__class__ in SCALARS else resolve({name}))"
                if resolved
                else name
            )
        self.source.known.add(name)
        return f"({name} := fresh({variable.name!r}))"

    def declare(self, new: list[Var]) -> None:
        """Give each of these variables a Var, unless it has a value."""
        for variable in new:
            if self.source.is_new(variable):
                self.source.line(self.build(variable))

    def take_values(self, variables: list[Var]) -> None:
        """A value in hand lets arithmetic, comparison and building take their quick way."""
        for name in map(self.source.name, variables):
            is_bound = f"{name}.__class__ is Var and {name}.ref is not None"
            self.source.line(f"while {is_bound}: {name} = {name}.ref")

    @contextmanager
    def taking_values(self, term: Term) -> Iterator[None]:
        """For code that gives the term's new variables a Var, and may bind it."""
        outputs = self.source.new_in(term)
        yield
        self.take_values([each for each in outputs if not self.source.is_new(each)])

    def numeric_operands(self, terms: tuple[Term, ...], depth: int = 0) -> tuple[str, list[str]]:
        """A test that evaluates the terms and says if all are numbers; and their values' names."""
        tests, names = [], []
        for term in terms:
            name = built = self.build(term, False, depth + 1)
            if type(term) not in NUMBERS:
                if not built.isidentifier():
                    name = self.source.temporary()
                    built = f"{name} := {built}"
                tests.append(_is_number(built, name))
            names.append(name)
        must_reach_all = any(":=" in test for test in tests[1:])
        return (" & " if must_reach_all else " and ").join(tests) or "True", names

    def _arithmetic(self, expression: Expr, depth: int) -> str:
        op = expression.op
        are_numbers, operands = self.numeric_operands(expression.args, depth)
        if len(operands) == 1:
            general = f"resolve(Expr({op!r}, {tuple_of(operands)}))"
            return f"(0 {op} {operands[0]} if {are_numbers} else {general})"
        left, right = operands
        if op in ("+", "-"):
            quick = f"{left} {op} {right}"
        elif op == "*":
            product = self.source.temporary()
            is_exact = f"-{LARGEST_EXACT} < ({product} := {left} * {right}) < {LARGEST_EXACT}"
            quick, are_numbers = product, f"{are_numbers} and {is_exact}"
        elif op == "mod" and type(expression.args[1]) is int and expression.args[1] > 0:
            quick, are_numbers = f"{left} % {right}", f"{are_numbers} and {left} >= 0"
        else:
            quick = f"{self.source.constant(OPERATIONS[op])}({left}, {right})"
        return f"({quick} if {are_numbers} else arithmetic(agent, {op!r}, {left}, {right}))"

    def match_arguments(
        self, patterns: tuple[Term, ...], args: str, flip: bool = False, same: str = ""
    ) -> tuple[str, list[Var]]:
        """Unpack a tuple of this length. Gives the test that its items match the patterns, and
        the variables that have taken an item.

        `same` is a test that the tuple was built from these very patterns.
        """
        source = self.source
        targets, taken, others = [], [], []
        for pattern in patterns:
            if type(pattern) is Var and source.is_new(pattern):
                source.known.add(source.name(pattern))
                targets.append(source.name(pattern))
                taken += [] if source.is_single(pattern) else [pattern]
            else:
                targets.append(source.temporary())
                others.append((pattern, targets[-1]))
        if targets:
            source.line(f"{tuple_of(targets)} = {args}")
        tests = []
        for pattern, name in others:
            may_skip = same and self.is_built_anew(pattern)
            test = self.match(pattern, name, flip)
            tests.append(f"({same} or {test})" if may_skip else test)
        return all_of(tests), taken

    def is_built_anew(self, term: Term) -> bool:
        """Whether it is a list or a structure around variables that all have values."""
        is_closed = not self.source.has_new(term)
        return is_closed and type(term) is not Var and not self.is_constant(term)

    def match(self, pattern: Term, value: str, flip: bool = False, depth: int = 0) -> str:
        """A test that unifies the pattern (on the left, unless `flip`) with a value."""
        source = self.source
        if type(pattern) is Var and source.is_new(pattern):
            source.known.add(source.name(pattern))
            return f"({source.name(pattern)} := {value}) is not None"
        if not value.isidentifier():
            name = source.temporary()
            return f"({name} := {value}) is not None and {self.match(pattern, name, flip, depth)}"
        if depth < _DEEPEST_MATCH and (kind := self._kind_to_take_apart(pattern)):
            with source.branch():
                general = self._unify(self.build(pattern), value, flip)
            parts = self._match_parts(pattern, value, flip, depth)
            bound = (
                f"{value}.__class__ in INDIRECT and type({value} := outermost({value})) is {kind}"
            )
            return f"({parts} if {value}.__class__ is {kind} or {bound} else {general})"
        built = self.build(pattern)
        general = self._unify(built, value, flip)
        if isinstance(pattern, int | float | str):
            return f"({value} == {built} or {value}.__class__ in UNSETTLED and {general})"
        if type(pattern) is Literal and self.is_constant(pattern):
            may_fit = f"{value}.__class__ is not Literal or {value}.functor == {pattern.functor!r}"
            return f"({value} is {built} or ({may_fit}) and {general})"
        if pattern == ():
            return f"(not {value} if {value}.__class__ is tuple else {general})"
        if type(pattern) is Var:
            kind = source.temporary()
            differ = f"{kind} is Literal and {built}.functor != {value}.functor"
            alike = f"not ({differ}) and ({built} == {value} if {kind} in SCALARS else {general})"
            are_alike = f"({kind} := {built}.__class__) is {value}.__class__"
            return f"({built} is {value} or (({alike}) if {are_alike} else {general}))"
        return general

    def _kind_to_take_apart(self, pattern: Term) -> str | None:
        if self.is_constant(pattern) or is_call(pattern, self.source.functions):
            return None
        if type(pattern) is Literal:
            return None if pattern.annots else "Literal"
        return "tuple" if isinstance(pattern, tuple | OpenList) else None

    def match_namesake(
        self, pattern: Literal, value: str, flip: bool = False, depth: int = 0
    ) -> str:
        """The value is a literal with the pattern's functor. Annotations are not compared."""
        items = self.source.temporary()
        tests = [
            f"len({items} := {value}.args) == {len(pattern.args)}",
            f"{'' if pattern.negated else 'not '}{value}.negated",
            f"{value}.namespace == {pattern.namespace!r}",
        ]
        for at, part in enumerate(pattern.args):
            if not (type(part) is Var and part.name == "_" and self.source.is_new(part)):
                tests.append(self.match(part, f"{items}[{at}]", flip, depth + 1))
        return all_of(tests)

    def _match_parts(self, pattern: Term, value: str, flip: bool, depth: int) -> str:
        if type(pattern) is Literal:
            tests = [
                f"{value}.functor == {pattern.functor!r}",
                f"not {value}.annots" if flip else "True",
            ]
            return all_of([*tests, self.match_namesake(pattern, value, flip, depth)])
        if isinstance(pattern, Form):
            *heads, tail = pattern.args
            tests = [f"len({value}) >= {len(heads)}"]
            parts = [(part, f"{value}[{at}]") for at, part in enumerate(heads)]
            if not (type(tail) is Var and self.source.is_single(tail)):
                parts.append((tail, f"{value}[{len(heads)}:]"))
        else:
            assert isinstance(pattern, tuple)
            tests = [f"len({value}) == {len(pattern)}"]
            parts = [(part, f"{value}[{at}]") for at, part in enumerate(pattern)]
        return all_of(tests + [self.match(part, item, flip, depth + 1) for part, item in parts])

    @staticmethod
    def _unify(pattern: str, value: str, flip: bool) -> str:
        return f"unify({value}, {pattern}, trail)" if flip else f"unify({pattern}, {value}, trail)"


def _parts(literal: Literal, args: str, annots: str) -> str:
    return f"{literal.functor!r}, {args}, {annots}, {literal.negated}, {literal.namespace!r}"


def _is_number(value: str, name: str) -> str:
    """`value` is the name, or gives it its value. This is quicker than a look in a set."""
    return f"(({value}).__class__ is int or {name}.__class__ is float)"


def all_of(tests: list[str]) -> str:
    return " and ".join(test for test in tests if test != "True") or "True"
