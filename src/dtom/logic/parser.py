"""AgentSpeak's grammar, by recursive descent: terms and formulas, then steps and plans."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TypeVar

from dtom.logic.terms import (
    DEFAULT_NAMESPACE,
    EMPTY_BODY,
    TRUE,
    UNDEFINED,
    Body,
    Expr,
    Fragment,
    Literal,
    MoreAnnots,
    OpenList,
    Place,
    Plan,
    Rule,
    Step,
    Term,
    Trigger,
    Var,
    VarLiteral,
    open_list,
    var_literal,
)
from dtom.logic.tokens import END, RESERVED, ParseError, Tokens, unquote

MAX_TERM_LENGTH = 1_000_000
MAX_DEPTH = 150

_OR, _AND, _NOT, _RELATION, _SUM, _PRODUCT, _POWER = range(1, 8)
_PRECEDENCE = {
    "|": _OR,
    "&": _AND,
    **dict.fromkeys(("<", "<=", ">", ">=", "==", "\\==", "=", "=.."), _RELATION),
    **dict.fromkeys(("+", "-"), _SUM),
    **dict.fromkeys(("*", "/", "div", "mod"), _PRODUCT),
    "**": _POWER,
}
_NAMED_NUMBERS = {"Infinity": math.inf, "NaN": math.nan}
_BELIEF_STEPS = {"++": "++", "+>": "+>", "+<": "+", "-+": "-+", "--": "--"}
_IN_EVERY_NAMESPACE = frozenset(("true", "false", "kqml_received", "atomic", "self", "percept"))

_Parsed = TypeVar("_Parsed")


def parse_term(text: str) -> Term:
    return _parse(text, Parser.term)


def parse_terms(text: str) -> tuple[Term, ...]:
    """Terms with commas between them."""
    return _parse(text, lambda parser: () if parser.peek() == END else parser.terms(_OR))


def parse_literal(text: str) -> Literal:
    return _parse(text, Parser.plain_literal)


def parse_trigger(text: str) -> Trigger:
    return _parse(text, Parser.trigger)


def parse_plan(text: str) -> Plan:
    return _parse(text, Parser.plan)


def _parse(text: str, rule: Callable[[Parser], _Parsed]) -> _Parsed:
    if len(text) > MAX_TERM_LENGTH:
        raise ParseError(f"a term may have at most {MAX_TERM_LENGTH:,} characters")
    parser = Parser(text)
    try:
        parsed = rule(parser)
    except RecursionError:
        raise ParseError("this term is nested too deeply") from None
    parser.expect(END, "the end")
    return parsed


class Parser(Tokens):
    """Equal names are one variable until `variables` is cleared, as it is between clauses."""

    def __init__(self, text: str, file: str | None = None) -> None:
        super().__init__(text, file)
        self.variables: dict[str, Var] = {}
        self.depth = 0
        self.module = DEFAULT_NAMESPACE  # what `::p` and `this_ns` mean
        self.namespace = DEFAULT_NAMESPACE  # what a bare `p` gets: the module's, but in arguments
        self.local_namespaces: dict[str, str] = {}

    # Terms and formulas

    def term(self, weakest: int = _OR) -> Term:
        """A term whose operators bind at least as tightly as `weakest`."""
        depth = self.depth
        self._descend()
        left = self._operand()
        while (precedence := _PRECEDENCE.get(op := self.tokens[self.at], 0)) >= weakest:
            self.at += 1
            groups_right = precedence in (_OR, _AND, _POWER)
            right = self.term(precedence if groups_right else precedence + 1)
            if precedence > _NOT:
                left, right = self._as_data(left), self._as_data(right)
            left = Expr(op, (left, right))
            self._descend()
        self.depth = depth
        return left

    def terms(self, weakest: int) -> tuple[Term, ...]:
        outer, self.namespace = self.namespace, DEFAULT_NAMESPACE
        terms = [self.term(weakest)]
        while self.tokens[self.at] == ",":
            self.at += 1
            terms.append(self.term(weakest))
        self.namespace = outer
        return tuple(terms)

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
            return Expr("not", (self.term(_NOT),))
        if token in ("-", "+"):
            self.at += 1
            if self._at_number():
                return -self._number() if token == "-" else self._number()
            return Expr(token, (self._as_data(self.term(_POWER + 1)),))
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
        items = () if self.tokens[self.at] in ("]", "|") else self.terms(_AND)
        tail: Term = ()
        if self.accept("|"):
            start = self.at
            tail = self._as_data(self.term(_POWER + 1))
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
            args = () if tokens[self.at] == ")" else self.terms(_OR)
            self.expect(")", "',' or ')'")
        annots = self._annotations() if tokens[self.at] == "[" else ()
        if not isinstance(name, str):
            return self._decorated(namespace, negated, name, annots)
        if not isinstance(namespace, str):
            return var_literal(namespace, negated, Literal(name, args), annots)
        if namespace != DEFAULT_NAMESPACE and self.file and name in _IN_EVERY_NAMESPACE:
            namespace = DEFAULT_NAMESPACE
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

    # Steps and plans

    def place(self) -> Place | None:
        return (self.file, self.line()) if self.file else None

    def trigger(self) -> Trigger:
        op = self.peek()
        if op not in ("+", "-", "^"):
            self.unexpected("a trigger, such as +belief or +!goal")
        self.at += 1
        if self.peek() in ("!", "?"):
            op += self.peek()
            self.at += 1
        return Trigger(op, (self.literal(),))

    def plan(self, in_braces: bool = False) -> Plan:
        place = self.place()
        label = self._label() if self.accept("@") else UNDEFINED
        trigger = self.trigger()
        context = self.term() if self.accept(":") else TRUE
        goal_condition = self.term() if self.accept("<:") else UNDEFINED
        has_body = self.accept("<-")
        body: Term = self._body() if has_body else EMPTY_BODY
        if isinstance(body, Body) and body.args[:1] == (Step("", (TRUE,)),):
            body = Body(";", body.args[1:])
        if in_braces and isinstance(body, Body) and len(body.args) == 1:
            only = body.args[0]
            body = only.args[0] if not only.op and type(only.args[0]) is Var else body
        subplans: tuple[Plan, ...] = ()
        if not in_braces or self.peek() == ".":
            self.expect(".", "';' or '.'" if has_body else "':', '<-' or '.'")
            subplans = self._subplans()
        return Plan("<-", (label, trigger, context, goal_condition, body, subplans), place)

    def _label(self) -> Term:
        return UNDEFINED.annotated(*self._annotations()) if self.peek() == "[" else self.literal()

    def _subplans(self) -> tuple[Plan, ...]:
        if self.peek() != "{" or self.peek(1) not in ("@", "+", "-", "^", "}"):
            return ()
        self.at += 1
        self._descend()
        subplans = []
        while not self.accept("}"):
            subplans.append(self.plan())
        self.depth -= 1
        return tuple(subplans)

    def _braces(self) -> Term:
        """A plan, a trigger, a rule or a body, as a term."""
        self.at += 1
        term: Term
        if self._at_plan():
            start = self.at
            term = self.plan(in_braces=True)
            if self.tokens[start] != "@" and self.at == self._end_of_trigger(start):
                term = term.args[1]
        else:
            start = self.at
            term = self._body()
            if self.peek() == ":-":
                self.at = start
                head = self.literal()
                self.expect(":-")
                term = Rule(":-", (head, self.term()))
        self.expect("}")
        return type(term)(term.op, term.args, braced=True) if isinstance(term, Fragment) else term

    def _at_plan(self) -> bool:
        first, second = self.peek(), self.peek(1)
        if first in ("@", "^") or (first in ("+", "-") and second in ("!", "?")):
            return True
        return first in ("+", "-") and self.tokens[self._end_of_trigger(self.at)] in (
            ":",
            "<-",
            "<:",
        )

    def _end_of_trigger(self, at: int) -> int:
        nesting = 0
        while (token := self.tokens[at]) != END:
            if not nesting and token in (":", "<-", "<:", ";", "}"):
                break
            nesting += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
            at += 1
        return at

    def _body(self) -> Body:
        self._descend()
        steps: list[Step] = []
        while self.peek() not in (".", "}", ")", END):
            if self.peek() in ("if", "for", "while"):
                steps.append(self._statement())
                self.accept(";")
                continue
            steps.extend(self._parallel("|||"))
            if not self.accept(";"):
                break
        self.depth -= 1
        return Body(";", tuple(steps))

    def _block(self) -> Body:
        self.expect("{")
        body = self._body()
        self.expect("}", "';' or '}'")
        return body

    def _statement(self) -> Step:
        place, keyword = self.place(), self.peek().replace("elif", "if")
        self.at += 1
        self.expect("(")
        condition = self.term()
        self.expect(")")
        parts = [condition, self._block()]
        if keyword == "if" and self.peek() == "elif":
            self._descend()
            parts.append(Body(";", (self._statement(),)))
            self.depth -= 1
        elif keyword == "if" and self.accept("else"):
            parts.append(self._block())
        return Step(keyword, tuple(parts), place)

    def _parallel(self, op: str) -> tuple[Step, ...]:
        place = self.place()
        branches: list[tuple[Step, ...]] = []
        while not branches or self.accept(op):
            branches.append(self._parallel("|&|") if op == "|||" else self._simple_steps())
        if len(branches) == 1:
            return branches[0]
        return (Step(op, tuple(Body(";", steps) for steps in branches), place),)

    def _simple_steps(self) -> tuple[Step, ...]:
        place, op = self.place(), self.peek()
        if op == "(" and self._encloses_steps():
            self.at += 1
            body = self._body()
            self.expect(")", "';' or ')'")
            return body.args
        if op + self.peek(1) in _BELIEF_STEPS:
            op = _BELIEF_STEPS[op + self.peek(1)]
            self.at += 2
        elif op in ("!", "!!", "?", "+", "-"):
            self.at += 1
        else:
            op = ""
        start = self.at
        term = self.literal() if op.startswith("!") else self.term()
        is_formula = type(term) is Expr and op in ("", "?") and _PRECEDENCE.get(term.op, 0) < _SUM
        is_clause = isinstance(term, Plan | Rule) and op.startswith(("+", "-"))
        if not op and type(term) is Body:
            return term.args
        if not (is_formula or is_clause or isinstance(term, Literal | Var | VarLiteral)):
            self.at = start
            self.fail("this cannot be a step of a plan")
        return (Step(op, (term,), place),)

    def _encloses_steps(self) -> bool:
        """Tell `(!a; b)` from `(X + 1) > 2`."""
        if self.peek(1) in ("!", "!!", "?", "if", "for", "while"):
            return True
        at, nesting = self.at + 1, 1
        while nesting and (token := self.tokens[at]) != END:
            if nesting == 1 and token in (";", "|&|", "|||"):
                return True
            nesting += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
            at += 1
        return self.tokens[at] in ("|&|", "|||") or (
            self.tokens[at] not in _PRECEDENCE
            and self.tokens[self.at + 1] in ("(", "+", "-")
            and not any(_PRECEDENCE.get(each) == _RELATION for each in self.tokens[self.at : at])
        )
