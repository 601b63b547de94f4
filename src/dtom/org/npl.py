"""The grammar of NPL, the language of norms: AgentSpeak's facts and rules, norms and sanctions."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from dtom.logic import Literal, ParseError, Term
from dtom.logic.beliefs import Clause
from dtom.logic.parser import Parser
from dtom.logic.terms import TRUE, Rule
from dtom.logic.tokens import END
from dtom.org.times import seconds_in

NEVER = 10**18  # milliseconds
_OUTCOMES = "fulfilled", "unfulfilled", "inactive"
_ARITIES = {"fail": 1, "obligation": 4, "permission": 4, "prohibition": 4}
_NOT_AGENTSPEAK = re.compile(
    r'("(?:[^"\\\n]|\\.)*"|//[^\n]*|/\*.*?\*/)|`([^`\n]*)`|(->)|sanction-rule', re.DOTALL
)


class WrittenNorm(NamedTuple):
    name: str
    condition: Term
    consequence: Literal
    sanctions: dict[str, list[Literal]]
    """By the outcome that calls for them."""


class SanctionRule(NamedTuple):
    trigger: Literal
    condition: Term
    sanction: Literal


@dataclass
class NormativeProgram:
    clauses: list[Clause] = field(default_factory=list)
    norms: list[WrittenNorm] = field(default_factory=list)
    sanction_rules: list[SanctionRule] = field(default_factory=list)


def parse_npl(text: str, file: str, in_scope: bool = False) -> NormativeProgram:
    """Only the outermost scope counts. With `in_scope`, the text is what stands between braces."""

    def translate(hit: re.Match[str]) -> str:
        if hit[2] is None:
            return hit[1] or ("<-" if hit[3] else "sanction_rule")
        try:
            return f"({round(min(seconds_in(hit[2]) * 1000, NEVER))})"
        except ValueError as error:
            raise ParseError(str(error), file, text.count("\n", 0, hit.start()) + 1) from None

    parser = _NplParser(_NOT_AGENTSPEAK.sub(translate, text), file)
    try:
        program = parser.contents() if in_scope else parser.scope()
    except RecursionError:
        raise ParseError("this is nested too deeply", file, parser.line()) from None
    parser.expect(END, "nothing more")
    return program


class _NplParser(Parser):
    def scope(self) -> NormativeProgram:
        self.expect("scope")
        self.plain_literal()
        self.expect("{")
        program = self.contents()
        self.expect("}")
        return program

    def contents(self) -> NormativeProgram:
        program = NormativeProgram()
        while (word := self.peek()) not in (END, "}"):
            self.variables = {}
            if word == "scope":
                self.scope()
                continue
            if self.accept("norm"):
                program.norms.append(self._norm())
            elif self.accept("sanction_rule"):
                trigger = self.plain_literal()
                condition = self.term() if self.accept(":") else TRUE
                self.expect("<-", "'->'")
                program.sanction_rules.append(
                    SanctionRule(trigger, condition, self.plain_literal())
                )
            else:
                head = self.plain_literal()
                body = self.term() if self.accept(":-") else TRUE
                program.clauses.append(Clause(Rule(":-", (head, body))))
            self.expect(".")
        return program

    def _norm(self) -> WrittenNorm:
        name = self.plain_literal().functor
        self.expect(":")
        condition = self.term()
        self.expect("<-", "'->'")
        start, consequence = self.at, self.plain_literal()
        if _ARITIES.get(consequence.functor) != len(consequence.args):
            self.at = start
            self.fail("expected fail(Why), or obligation, permission or prohibition with 4 terms")
        if consequence.args[1:2] == (Literal(name),):  # it lasts while its own condition holds
            agent, _, aim, deadline = consequence.args
            consequence = Literal(consequence.functor, (agent, condition, aim, deadline))
        sanctions: dict[str, list[Literal]] = {}
        while self.accept("if"):
            if (outcome := self.peek()) not in _OUTCOMES:
                self.unexpected(" or ".join(_OUTCOMES))
            self.at += 1
            self.expect(":")
            sanctions.setdefault(outcome, []).append(self.plain_literal())
            while self.accept(","):
                sanctions[outcome].append(self.plain_literal())
        return WrittenNorm(name, condition, consequence, sanctions)
