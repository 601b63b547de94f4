"""Python expressions that build a term, and that match one."""

from __future__ import annotations

from collections.abc import Callable

from dtom.bdi.compiler.source import Source, tuple_of
from dtom.logic.arithmetic import OPERATIONS
from dtom.logic.substitution import resolve, variables
from dtom.logic.terms import (
    Expr,
    Form,
    Literal,
    MoreAnnots,
    OpenList,
    Term,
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


class TermWriter:
    def __init__(self, source: Source, instances: Callable[[Term, Term], str]) -> None:
        """`instances` writes an iterator over a template's values in a formula's solutions."""
        self.source = source
        self._instances = instances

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
            return f"evaluate(agent, {self.quote(term)})"
        if type(term) is Literal:
            if term.functor == ".count" and len(term.args) == 1:
                return f"len([*{self._instances(0, term.args[0])}])"
            if is_call(term, source.functions):
                return f"apply_function(agent, {self.literal(term, True, depth)})"
            return self.literal(term, resolved, depth)
        if type(term) is tuple:
            return self.each(term, resolved, depth)
        if type(term) is OpenList:
            items = self.each(term.args[:-1], resolved, depth)
            return f"open_list({items}, deref({self.build(term.args[-1], resolved, depth + 1)}))"
        if type(term) is VarLiteral:
            return f"resolve(VarLiteral({term.op!r}, {self.each(term.args, False, depth)}))"
        if type(term) is MoreAnnots:
            return f"MoreAnnots('|', {self.each(term.args, False, depth)})"
        if type(term) is Expr and term.op in OPERATIONS:
            return self._arithmetic(term, depth)
        return self.quote(term)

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
        args = self.each(literal.args, resolved, depth)
        annots = self.each(literal.annots, resolved, depth)
        built = (
            f"Literal({literal.functor!r}, {args}, {annots}, {literal.negated}, "
            f"{literal.namespace!r})"
        )
        has_tail = literal.annots and type(literal.annots[-1]) is MoreAnnots
        return f"resolve({built})" if has_tail else built

    def quote(self, term: Term) -> str:
        """The term with its variables' values, and with its functions not called."""
        template = self.source.constant(term)
        distinct = {id(each): each for each in variables(term)}
        values = tuple_of([self._variable(each, True) for each in distinct.values()])
        return f"instantiate({template}, {self.source.constant(tuple(distinct))}, {values})"

    def _variable(self, variable: Var, resolved: bool) -> str:
        name = self.source.name(variable)
        if name in self.source.known:
            return f"({name} if type({name}) is int else resolve({name}))" if resolved else name
        self.source.known.add(name)
        return f"({name} := Var({variable.name!r}, next_serial()))"

    def declare(self, new: list[Var]) -> None:
        """Give each of these variables a Var, unless it has a value."""
        for variable in new:
            if self.source.is_new(variable):
                self.source.line(self.build(variable))

    def whole_operands(self, terms: tuple[Term, ...], depth: int = 0) -> tuple[str, list[str]]:
        """A test that evaluates the terms and says if all are ints; and their values' names."""
        tests, names = [], []
        for term in terms:
            name = built = self.build(term, False, depth + 1)
            if type(term) is not int:
                if not built.isidentifier():
                    name = self.source.temporary()
                    built = f"{name} := {built}"
                tests.append(f"type({built})")
            names.append(name)
        return " is ".join([*(tests or ["int"]), "int"]), names

    def _arithmetic(self, expression: Expr, depth: int) -> str:
        op = expression.op
        are_whole, operands = self.whole_operands(expression.args, depth)
        if len(operands) == 1:
            general = f"resolve(Expr({op!r}, {tuple_of(operands)}))"
            return f"({op}{operands[0]} if {are_whole} else {general})"
        left, right = operands
        if op in ("+", "-"):
            quick = f"{left} {op} {right}"
        else:
            quick = f"{self.source.constant(OPERATIONS[op])}({left}, {right})"
        return f"({quick} if {are_whole} else arithmetic(agent, {op!r}, {left}, {right}))"

    def match_arguments(self, patterns: tuple[Term, ...], args: str, flip: bool = False) -> str:
        """Unpack a tuple of this length. Gives the test that its items match the patterns."""
        source = self.source
        targets, taken, others = [], [], []
        for pattern in patterns:
            if type(pattern) is Var and source.is_new(pattern):
                source.known.add(source.name(pattern))
                targets.append(source.name(pattern))
                taken += [] if source.is_single(pattern) else [source.name(pattern)]
            else:
                targets.append(source.temporary())
                others.append((pattern, targets[-1]))
        if targets:
            source.line(f"{tuple_of(targets)} = {args}")
        for name in taken:  # a value in hand lets arithmetic and comparison take their quick way
            source.line(f"if type({name}) is Var: {name} = deref({name})")
        return all_of([self.match(pattern, name, flip) for pattern, name in others])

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
            bound = f"type({value}) in INDIRECT and type({value} := outermost({value})) is {kind}"
            return f"({parts} if type({value}) is {kind} or {bound} else {general})"
        built = self.build(pattern)
        general = self._unify(built, value, flip)
        if isinstance(pattern, int | float | str):
            return f"({value} == {built} or type({value}) in UNSETTLED and {general})"
        if type(pattern) is Literal and self.is_constant(pattern):
            may_fit = f"type({value}) is not Literal or {value}.functor == {pattern.functor!r}"
            return f"({may_fit}) and {general}"
        if type(pattern) is Var:
            are_whole = f"type({built}) is type({value}) is int"
            return f"({built} == {value} if {are_whole} else {general})"
        return general

    def _kind_to_take_apart(self, pattern: Term) -> str | None:
        if self.is_constant(pattern) or is_call(pattern, self.source.functions):
            return None
        if type(pattern) is Literal:
            return None if pattern.annots else "Literal"
        return "tuple" if isinstance(pattern, tuple | OpenList) else None

    def _match_parts(self, pattern: Term, value: str, flip: bool, depth: int) -> str:
        if type(pattern) is Literal:
            items = self.source.temporary()
            tests = [
                f"{value}.functor == {pattern.functor!r}",
                f"len({items} := {value}.args) == {len(pattern.args)}",
                f"{value}.negated == {pattern.negated}",
                f"{value}.namespace == {pattern.namespace!r}",
                f"not {value}.annots" if flip else "True",
            ]
            parts = [(part, f"{items}[{at}]") for at, part in enumerate(pattern.args)]
        elif isinstance(pattern, Form):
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


def all_of(tests: list[str]) -> str:
    return " and ".join(test for test in tests if test != "True") or "True"
