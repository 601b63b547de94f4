"""The grammar of terms and formulas, by recursive descent."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod

from dtom.logic.terms import (
    DEFAULT_NAMESPACE,
    Expr,
    Literal,
    MoreAnnots,
    OpenList,
    Term,
    Var,
    VarLiteral,
    atom,
    open_list,
    var_literal,
)
from dtom.logic.tokens import RESERVED, Tokens, unquote

MAX_DEPTH = 150

OR, AND, NOT, RELATION, SUM, PRODUCT, POWER = range(1, 8)
PRECEDENCE = {
    "|": OR,
    "&": AND,
    **dict.fromkeys(("<", "<=", ">", ">=", "==", "\\==", "=", "=.."), RELATION),
    **dict.fromkeys(("+", "-"), SUM),
    **dict.fromkeys(("*", "/", "div", "mod"), PRODUCT),
    "**": POWER,
}
_NAMED_NUMBERS = {"Infinity": math.inf, "NaN": math.nan}
_AFTER_AN_ARGUMENT = frozenset(",)]")
_NOT_ATOMS = RESERVED | {"this_ns"}
_IN_EVERY_NAMESPACE = frozenset(("true", "false", "kqml_received", "atomic", "self", "percept"))


class TermParser(Tokens, ABC):
    """Equal names are one variable until `variables` is cleared, as it is between clauses."""

    def __init__(self, text: str, file: str | None = None) -> None:
        super().__init__(text, file)
        self.variables: dict[str, Var] = {}
        self.depth = 0
        self.module = DEFAULT_NAMESPACE  # what `::p` and `this_ns` mean
        self.namespace = DEFAULT_NAMESPACE  # what a bare `p` gets: the module's, but in arguments
        self.local_namespaces: dict[str, str] = {}

    def term(self, weakest: int = OR) -> Term:
        """A term whose operators bind at least as tightly as `weakest`."""
        depth = self.depth
        self._descend()
        left = self._operand()
        while (precedence := PRECEDENCE.get(op := self.tokens[self.at], 0)) >= weakest:
            self.at += 1
            groups_right = precedence in (OR, AND, POWER)
            right = self.term(precedence if groups_right else precedence + 1)
            if precedence > NOT:
                left, right = self._as_data(left), self._as_data(right)
            left = Expr(op, (left, right))
            self._descend()
        self.depth = depth
        return left

    def terms(self, weakest: int) -> tuple[Term, ...]:
        outer, self.namespace = self.namespace, DEFAULT_NAMESPACE
        terms = [self._argument(weakest)]
        while self.tokens[self.at] == ",":
            self.at += 1
            terms.append(self._argument(weakest))
        self.namespace = outer
        return tuple(terms)

    def _argument(self, weakest: int) -> Term:
        """Most are a bare name or number, which need no descent."""
        token = self.tokens[self.at]
        if "0" <= token < "{" and self.tokens[self.at + 1] in _AFTER_AN_ARGUMENT:
            if token < ":":
                return self._number()
            if token >= "a" and token not in _NOT_ATOMS:
                self.at += 1
                return atom(token)
        return self.term(weakest)

    def _descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            self.fail(f"this is nested more than {MAX_DEPTH} deep")

    def _as_data(self, operand: Term) -> Term:
        """An operand is not a query, so it does not take the module's namespace."""
        if self.namespace == DEFAULT_NAMESPACE:
            return operand
        if type(operand) is Literal and operand.namespace == self.namespace:
            return operand.in_namespace(DEFAULT_NAMESPACE)
        if type(operand) is VarLiteral and operand.args[0] == Literal(self.namespace):
            return self._decorated(DEFAULT_NAMESPACE, bool(operand.op), *operand.args[1:])
        return operand

    def _operand(self) -> Term:
        token = self.tokens[self.at]
        if "a" <= token < "{" and token != "not":
            return self.literal()
        if self._at_number():
            return self._number()
        if token.startswith('"') and len(token) > 1:
            self.at += 1
            return unquote(token)
        if token == "[":
            return open_list(*self._list())
        if token == "{":
            return self._braces()
        if self.accept("("):
            inner = self.term()
            self.expect(")")
            return inner
        if self.accept("not"):
            return Expr("not", (self.term(NOT),))
        if token in ("-", "+"):
            self.at += 1
            if self._at_number():
                return -self._number() if token == "-" else self._number()
            return Expr(token, (self._as_data(self.term(POWER + 1)),))
        return self.literal()

    def _at_number(self) -> bool:
        token = self.tokens[self.at]
        if token in _NAMED_NUMBERS:
            return self.file is None  # in a program these are variables, as in Jason
        return "0" <= token < ":" or ".0" <= token < ".:"

    def _number(self) -> int | float:
        token = self.tokens[self.at]
        self.at += 1
        return int(token) if token.isdigit() and len(token) < 400 else float(token)

    def _list(self) -> tuple[tuple[Term, ...], Term]:
        self.at += 1
        items = () if self.tokens[self.at] in ("]", "|") else self.terms(AND)
        tail: Term = ()
        if self.accept("|"):
            start = self.at
            tail = self._as_data(self.term(POWER + 1))
            if not isinstance(tail, Var | tuple | OpenList):
                self.at = start
                self.unexpected("a variable or a list after '|'")
        self.expect("]", "',' or ']'")
        return items, tail

    def _annotations(self) -> tuple[Term, ...]:
        annots = open_list(*self._list())
        if isinstance(annots, tuple):
            return annots
        *items, tail = annots.args if type(annots) is OpenList else (annots,)
        return (*items, MoreAnnots("|", (tail,)))

    def literal(self) -> Term:
        """A Literal, a Var or a VarLiteral."""
        tokens = self.tokens
        namespace: str | Var = self.namespace
        if tokens[self.at] == "::" or tokens[self.at + 1] == "::":
            namespace = self._namespace()
        negated = tokens[self.at] == "~"
        self.at += negated
        name = self._name()
        args: tuple[Term, ...] = ()
        if tokens[self.at] == "(" and isinstance(name, str):
            self.at += 1
            args = () if tokens[self.at] == ")" else self.terms(OR)
            self.expect(")", "',' or ')'")
        annots = self._annotations() if tokens[self.at] == "[" else ()
        if not isinstance(name, str):
            return self._decorated(namespace, negated, name, annots)
        if not isinstance(namespace, str):
            return var_literal(namespace, negated, Literal(name, args), annots)
        if namespace != DEFAULT_NAMESPACE and self.file and name in _IN_EVERY_NAMESPACE:
            namespace = DEFAULT_NAMESPACE
        if not (args or annots or negated) and namespace == DEFAULT_NAMESPACE:
            return atom(name)
        return Literal(name, args, annots, negated, namespace)

    def plain_literal(self) -> Literal:
        start = self.at
        literal = self.literal()
        if type(literal) is not Literal:
            self.at = start
            self.fail("expected a literal, found a variable (a name starts in lower case)")
        return literal

    def _decorated(
        self, namespace: str | Var, negated: bool, core: Term, annots: tuple[Term, ...]
    ) -> Term:
        if namespace == DEFAULT_NAMESPACE and not negated and not annots:
            return core
        space = Literal(namespace) if isinstance(namespace, str) else namespace
        return var_literal(space, negated, core, annots)

    def _namespace(self) -> str | Var:
        name = self.module if self.peek() == "::" else self._name()
        self.at += 1
        return self.local_namespaces.get(name, name) if isinstance(name, str) else name

    def _name(self) -> str | Var:
        token = self.tokens[self.at]
        first = token[:1]
        if first == "_" or (first.isupper() and first.isalpha()):
            self.at += 1
            if token == "_":
                return Var()
            return self.variables.get(token) or self.variables.setdefault(token, Var(token))
        if first == "'" and len(token) > 1:
            self.at += 1
            return unquote(token)
        if not (first.isalnum() or (first == "." and len(token) > 1)):
            self.unexpected("a term")
        if token in RESERVED or self._at_number():
            self.unexpected("a name")
        self.at += 1
        return self.module if token == "this_ns" else token

    @abstractmethod
    def _braces(self) -> Term:
        """A plan, a trigger, a rule or a body, as a term."""
