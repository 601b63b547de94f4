"""Applies normative programs to whatever facts a board has. Each review starts from scratch."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace

from dtom.bdi.artifacts.java_order import hashed_order, text_hash
from dtom.logic import Literal, Var, rename
from dtom.logic.beliefs import Clause
from dtom.logic.terms import Expr
from dtom.org.attributes import ordered
from dtom.org.duties import Duties, Duty
from dtom.org.facts import Bindings, Facts, filled
from dtom.org.npl import NEVER, NormativeProgram, WrittenNorm

MAX_ROUNDS = 100


class Norms:
    """`on_sanction` is given the norm's name, the outcome and the sanction."""

    def __init__(
        self,
        duties: Duties,
        facts: Callable[[], Facts],
        on_sanction: Callable[[str, str, Literal], None],
    ) -> None:
        self._duties = duties
        self._facts = facts
        self._on_sanction = on_sanction
        self._program = NormativeProgram()
        self._issued: set[Hashable] = set()
        self._sources: dict[Duty, WrittenNorm] = {}
        self._sanctions: list[Literal] = []

    @property
    def clauses(self) -> list[Clause]:
        return self._program.clauses

    def load(self, more: NormativeProgram) -> None:
        program = self._program
        program.clauses += more.clauses
        program.sanction_rules += more.sanction_rules
        program.norms = hashed_order(program.norms + more.norms, lambda it: text_hash(it.name))
        self._duties.remembers = True

    def facts(self) -> Iterator[Literal]:
        return iter(self._sanctions)

    def failure(self) -> Literal | None:
        """The `fail(...)` of the first norm that forbids the present state."""
        regimented = [it for it in self._program.norms if it.consequence.functor == "fail"]
        facts = self._facts() if regimented else None
        for norm in regimented:
            assert facts
            for bindings in facts.solutions(norm.condition):
                failure: Literal = filled(norm.consequence, bindings)
                return failure
        return None

    def review(self) -> bool:
        """False if the norms went on giving rise to each other."""
        for _ in range(MAX_ROUNDS):
            if not self._program.norms:
                return True
            before = len(self._issued), len(self._sources), len(self._sanctions)
            facts = self._facts()
            for norm in self._program.norms:
                if norm.consequence.functor != "fail":
                    for bindings in facts.solutions(norm.condition):
                        self._issue(norm, bindings, facts)
            for duty in list(self._sources):
                self._advance(duty, facts)
            if before == (len(self._issued), len(self._sources), len(self._sanctions)):
                return True
        return False

    def _issue(self, norm: WrittenNorm, bindings: Bindings, facts: Facts) -> None:
        key, kind = (id(norm), *bindings.items()), norm.consequence.functor
        agent, lasts, aim, deadline = filled(norm.consequence.args, bindings)
        if key in self._issued or not facts.hold(lasts):
            return
        if kind != "prohibition" and facts.hold(aim):
            return
        self._issued.add(key)
        duty = Duty(
            kind, agent, lasts, aim, norm.name, ordered(bindings), math.inf, is_ground=False
        )
        if not isinstance(deadline, int | float):
            duty.until = deadline
        elif deadline < NEVER:
            duty.seconds = deadline / 1000
        self._sources[self._duties.issue(duty)] = norm

    def _advance(self, duty: Duty, facts: Facts) -> None:
        outcome = {"obligation": "fulfilled", "prohibition": "unfulfilled"}.get(duty.kind)
        if outcome and isinstance(duty.agent, Var):
            for bindings in facts.solutions(duty.aim):
                self._instance(duty, bindings, outcome)
        elif facts.hold(duty.aim):
            return self._duties.end(duty, outcome or "inactive")
        if not facts.hold(duty.lasts_while):
            self._duties.end(duty, "inactive")
        elif duty.until is not None and facts.hold(duty.until):
            self._duties.expire(duty)

    def _instance(self, duty: Duty, bindings: Bindings, outcome: str) -> None:
        agent, lasts, aim = filled((duty.agent, duty.lasts_while, duty.aim), bindings)
        if aim not in duty.instances:
            duty.instances.add(aim)
            every = ordered({**duty.bindings, **bindings})
            one = replace(duty, agent=agent, lasts_while=lasts, aim=aim, bindings=every)
            self._sources[one] = self._sources[duty]
            one.state, one.ended = outcome, self._duties.now
            self._duties.record(one)

    def ended(self, duty: Duty) -> None:
        norm = self._sources.pop(duty, None)
        for call in norm.sanctions.get(duty.state, ()) if norm else ():
            for rule in self._program.sanction_rules:
                match = Expr("=", (rename(filled(call, duty.bindings)), rule.trigger))
                for bindings in self._facts().solutions(Expr("&", (match, rule.condition))):
                    self._sanctions.append(sanction := filled(rule.sanction, bindings))
                    self._on_sanction(duty.norm, duty.state, sanction)
