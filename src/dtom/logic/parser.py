"""Reading AgentSpeak from text, and the grammar of steps and plans."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from dtom.logic.term_parser import OR, PRECEDENCE, RELATION, SUM, TermParser
from dtom.logic.terms import (
    EMPTY_BODY,
    TRUE,
    UNDEFINED,
    Body,
    Expr,
    Fragment,
    Literal,
    Place,
    Plan,
    Rule,
    Step,
    Term,
    Trigger,
    Var,
    VarLiteral,
)
from dtom.logic.tokens import END, ParseError

MAX_TERM_LENGTH = 1_000_000

_BELIEF_STEPS = {"++": "++", "+>": "+>", "+<": "+", "-+": "-+", "--": "--"}
# Jason runs statements as these actions, and writes them so in the plans that it saves.
_STATEMENT_ACTIONS = {
    (".if_then_else", 2): "if",
    (".if_then_else", 3): "if",
    (".foreach", 2): "for",
    (".loop", 2): "while",
}

_Parsed = TypeVar("_Parsed")


def parse_term(text: str) -> Term:
    return _parse(text, Parser.term)


def parse_terms(text: str) -> tuple[Term, ...]:
    """Terms with commas between them."""
    return _parse(text, lambda parser: () if parser.peek() == END else parser.terms(OR))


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


def _statement_keyword(action: Literal) -> str | None:
    keyword = _STATEMENT_ACTIONS.get((action.functor, len(action.args)))
    return keyword if keyword and all(type(each) is Body for each in action.args[1:]) else None


class Parser(TermParser):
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
        is_formula = type(term) is Expr and op in ("", "?") and PRECEDENCE.get(term.op, 0) < SUM
        is_clause = isinstance(term, Plan | Rule) and op.startswith(("+", "-"))
        if not op and type(term) is Body:
            return term.args
        if not op and type(term) is Literal and (keyword := _statement_keyword(term)):
            return (Step(keyword, term.args, place),)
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
            self.tokens[at] not in PRECEDENCE
            and self.tokens[self.at + 1] in ("(", "+", "-")
            and not any(PRECEDENCE.get(each) == RELATION for each in self.tokens[self.at : at])
        )
