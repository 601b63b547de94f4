"""Workspaces that find a project's Python."""

from __future__ import annotations

from pathlib import Path

from dtom.bdi import System
from dtom.bdi.artifacts import Artifact, OperationFailed, Router
from dtom.errors import InputError
from dtom.project import classes


class ProjectWorkspaces(Router):
    def __init__(self, system: System) -> None:
        super().__init__(system)
        self.python_folders: list[Path] = []
        self.missing: dict[str, None] = {}  # what agents asked for that is not there to run

    def find_class(self, name: str) -> type[Artifact]:
        try:
            return classes.find_class(name, self.python_folders)
        except InputError as error:
            self.report_missing(error)
            raise OperationFailed(f"the class {name} cannot be loaded") from error

    def report_missing(self, error: InputError) -> None:
        """Say it here, as a failure plan may swallow the action's own error."""
        if str(error) not in self.missing:
            self.missing[str(error)] = None
            self.system.warn("dtom", str(error))
