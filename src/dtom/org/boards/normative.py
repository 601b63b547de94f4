"""The board of a normative program, or of a group's duties to commit to a scheme's missions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from dtom.bdi.artifacts import OperationFailed, operation
from dtom.errors import InputError
from dtom.logic import Literal, Term, rename
from dtom.logic.terms import atom
from dtom.logic.unify import unifiable
from dtom.org.boards.board import Board, find_file, literal_of, name_of
from dtom.org.duties import Duties, Duty
from dtom.org.facts import Facts
from dtom.org.group import Group
from dtom.org.mission_duties import MissionDuties
from dtom.org.norms import MAX_ROUNDS, Norms
from dtom.org.npl import parse_npl
from dtom.org.scheme import Scheme


class NormativeBoard(Board):
    def __init__(self) -> None:
        self.duties = Duties(self.system, self.bulletin, self._ended)
        self._norms = Norms(self.duties, self._state, self._sanction)
        self._missions: MissionDuties | None = None
        self._providers: list[Board] = []
        self._added: dict[Literal, None] = {}
        self._is_reviewing = False

    def facts(self) -> Iterator[Literal]:
        yield from self._added
        yield from self.duties.facts()
        yield from self._norms.facts()

    def _state(self) -> Facts:
        facts = (fact for board in (*self._providers, self) for fact in board.facts())
        return Facts(self.system, self.name, facts, self._norms.clauses)

    def serve(self, board: Board, scheme: Scheme) -> None:
        self._missions = MissionDuties(scheme, self.duties, self._state)
        self.duties.remembers = self._missions.has_conditions
        if scheme.whole.program:
            self._norms.load(scheme.whole.program)
        self._follow(board)

    def _follow(self, board: Board) -> None:
        if board is not self and board not in self._providers:
            self._providers.append(board)
            board.subscribers[self] = self._changed

    def review_missions(self, missions: Iterable[str]) -> None:
        if self._missions:
            self._missions.review(missions)

    def welcome(self, group: Group, agent: str) -> None:
        if self._missions:
            self._missions.welcome(group, agent)

    def credit(self, agent: str, mission: str) -> None:
        if self._missions:
            self._missions.credit(agent, mission)

    def dismiss(self, group: Group) -> None:
        if self._missions:
            self._missions.dismiss(group.name)

    def _changed(self) -> None:
        """From outside, so that a norm which forbids the change can only complain."""
        if self._is_reviewing:
            return
        if failure := self._norms.failure():
            self.bulletin.tell("normFailure", failure)
            return
        self._is_reviewing = True
        try:
            if not self._norms.review():
                self.system.warn(self.name, f"the norms have not settled in {MAX_ROUNDS} rounds")
        finally:
            self._is_reviewing = False

    def _ended(self, duty: Duty, by_deadline: bool) -> None:
        self._norms.ended(duty)
        if by_deadline:
            self.review_missions(())
            self._changed()

    def _sanction(self, norm: str, outcome: str, sanction: Literal) -> None:
        self.bulletin.tell("sanction", atom(norm), atom(outcome), *sanction.args)

    @operation
    def load(self, program: str) -> None:
        """A file's name, or the program itself."""
        text, source = name_of(program), self.name
        try:
            if "{" not in text:
                file = find_file(text, [*self.system.search, Path()])
                if file is None:
                    raise OperationFailed(f"there is no file {text}")
                text, source = file.read_text("utf-8-sig", errors="replace"), str(file)
            self._norms.load(parse_npl(text, source))
        except InputError as error:
            raise OperationFailed(str(error)) from None

    @operation(name="addFact")
    def add_fact(self, fact: Term) -> None:
        self._replace_facts({**self._added, rename(literal_of(fact)): None})

    @operation(name="removeFact")
    def remove_fact(self, fact: Term) -> None:
        pattern = literal_of(fact)
        found = next((it for it in reversed(self._added) if unifiable(pattern, it)), None)
        self._replace_facts({it: None for it in self._added if it is not found})

    def _replace_facts(self, facts: dict[Literal, None]) -> None:
        before, self._added = self._added, facts
        if failure := self._norms.failure():
            self._added = before
            raise self.refusal(failure, f"Error changing the facts of {self.name}")
        self.review_missions(())
        self._changed()

    @operation(name="doSubscribeDFP")
    def subscribe(self, name: Any) -> None:
        """The norms can then ask about that board's facts."""
        self._follow(self.neighbour(name_of(name), Board))
        self._changed()

    def unlink(self) -> None:
        self.duties.close()
        self._missions = None
        for board in self._providers:
            board.subscribers.pop(self, None)
