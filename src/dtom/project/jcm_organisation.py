"""The `organisation` block of JaCaMo's project file."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from dtom.project.scanner import NAME, STRING, Scanner
from dtom.project.spec import BoardSpec, Membership, OrganisationSpec, Player, Project

_OPTION = rf"({NAME})[ \t]*:"
_VALUE = rf"(?:{STRING}|[^\n}}])+"


class OrganisationReader:
    """`listed` reads the items of one entry."""

    def __init__(
        self, scanner: Scanner, project: Project, listed: Callable[[Callable[[], Any]], list[Any]]
    ) -> None:
        self.scanner = scanner
        self.project = project
        self.listed = listed
        place, name = scanner.place, scanner.expect(NAME, "the organisation's name")
        source = scanner.path() if scanner.accept(":") else f"{name}.xml"
        self.spec = OrganisationSpec(name, source, place)

    def read(self) -> None:
        scanner, project, spec = self.scanner, self.project, self.spec
        if any(other.name == spec.name for other in project.organisations):
            raise spec.place.error(f"there already is an organisation {spec.name}")
        project.organisations.append(spec)
        scanner.symbol("{")
        while not scanner.accept("}"):
            place = scanner.place
            if scanner.accept(r"group\b"):
                self._board(spec.groups, None)
            elif scanner.accept(r"scheme\b"):
                self._board(spec.schemes, None)
            elif scanner.accept(r"agents\s*:"):
                for agent in self.listed(lambda: scanner.expect(rf"{NAME}|\*", "an agent")):
                    project.memberships.append(Membership(agent, spec.name, place))
            elif scanner.accept(r"situated\s*:[^\n}]*"):
                project.refusals.append(place.error("remove this: dtom has no institutions"))
            else:
                self._option("'group', 'scheme', 'agents:' or '}'")

    def _board(self, boards: list[BoardSpec], parent: str | None) -> None:
        scanner, is_group = self.scanner, boards is self.spec.groups
        place, name = scanner.place, scanner.expect(NAME, "a name")
        scanner.symbol(":")
        board = BoardSpec(name, scanner.expect(NAME, "its id in the XML file"), place, parent)
        boards.append(board)
        if not scanner.accept("{"):
            return
        while not scanner.accept("}"):
            if scanner.accept(r"debug\b"):
                if scanner.accept(":"):
                    scanner.literal()
            elif scanner.accept(r"owner\s*:"):
                board.owner = scanner.path()
            elif not is_group:
                self._option("'owner:', 'debug' or '}'")
            elif scanner.accept(r"group\b"):
                self._board(boards, name)
            elif scanner.accept(r"responsible-for\s*:"):
                board.schemes += self.listed(
                    lambda: (scanner.place, scanner.expect(NAME, "a scheme"))
                )
            elif scanner.accept(r"players\s*:"):
                self.project.players += self.listed(lambda: self._player(name))
            else:
                self._option("'players:', 'responsible-for:', 'owner:', 'group' or '}'")

    def _player(self, group: str) -> Player:
        scanner, place = self.scanner, self.scanner.place
        agent, role = scanner.expect(rf"{NAME}[ \t]+{NAME}", "an agent and its role").split()
        return Player(agent, role, f"{self.spec.name}.{group}", place)

    def _option(self, expected: str) -> None:
        place, name = self.scanner.place, self.scanner.expect(_OPTION, expected)
        self.scanner.expect(_VALUE, "a value")
        self.project.notes.append(
            place.error(f"the option {name} has no effect; expected {expected}")
        )
