"""The board that makes and lists an organisation's other boards."""

from __future__ import annotations

from typing import Any, TypeVar

from dtom.bdi.artifacts import OperationFailed, environment, operation
from dtom.bdi.artifacts.bulletin import Notice
from dtom.logic import Literal
from dtom.org.boards.board import Board, name_of
from dtom.org.boards.group import GroupBoard
from dtom.org.boards.normative import NormativeBoard
from dtom.org.boards.scheme import SchemeBoard
from dtom.org.published import atoms, whole_term
from dtom.org.specification import Specification

JAVA_PACKAGE = "ora4mas.nopl"
_Board = TypeVar("_Board", bound=Board)


class OrgBoard(Board):
    def __init__(self, source: Specification | str) -> None:
        self.whole = self.specification(source)
        self._listed: dict[str, Notice] = {}
        self.publish("specification", whole_term(self.whole))

    def _make(
        self, listed_as: str, names: list[str], kind: type[_Board], *args: Any, **kwargs: Any
    ) -> _Board:
        workspaces, name = environment(self.system), names[0]
        if name in self.home.artifacts:
            raise OperationFailed(f"Artifact with id {name} already exists!")
        java_name = f"{JAVA_PACKAGE}.{kind.__name__}"
        board = workspaces.make_in(self.home, name, kind, java_name, args, kwargs)
        if self.caller:
            workspaces.credit(self.system.agents[self.caller], board)
        if name in self._listed:
            self.bulletin.withdraw(self._listed[name])
        self._listed[name] = self.bulletin.post(listed_as, (*atoms(names), self._id(board)))
        return board

    def _id(self, board: Board) -> Literal:
        return environment(self.system).entry(board).id

    def make_group(self, name: str, kind: str) -> GroupBoard:
        return self._make("group", [name, kind], GroupBoard, self.whole, kind)

    def make_scheme(self, name: str, kind: str) -> SchemeBoard:
        parts = SchemeBoard, self.whole, kind
        return self._make("scheme", [name, kind], *parts, make_normative_board=self._make_normative)

    def _make_normative(self, name: str) -> NormativeBoard:
        return self._make("normative_board", [name], NormativeBoard)

    @operation(name="createGroup")
    def create_group(self, name: Any, kind: Any) -> Literal:
        return self._id(self.make_group(name_of(name), name_of(kind)))

    @operation(name="createScheme")
    def create_scheme(self, name: Any, kind: Any) -> Literal:
        return self._id(self.make_scheme(name_of(name), name_of(kind)))

    @operation(name="createNormativeBoard")
    def create_normative_board(self, name: Any) -> Literal:
        return self._id(self._make_normative(name_of(name)))

    @operation(name="destroyGroup")
    def destroy_group(self, name: Any) -> None:
        self._destroy(self.neighbour(name_of(name), GroupBoard))

    @operation(name="destroyScheme")
    def destroy_scheme(self, name: Any) -> None:
        self._destroy(self.neighbour(name_of(name), SchemeBoard))

    def _destroy(self, board: Board) -> None:
        board.destroy_for(self.caller)
        if board.name in self._listed:
            self.bulletin.withdraw(self._listed.pop(board.name))
