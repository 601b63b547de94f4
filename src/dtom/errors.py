"""The error that a user can mend. The command line prints it and exits with status 2."""

from __future__ import annotations

from importlib.util import find_spec
from os import PathLike


class InputError(Exception):
    """Bad input or set-up, with the file and line where they are known."""

    def __init__(
        self, cause: str, file: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        if self.file is None:
            return self.cause if self.line is None else f"line {self.line}: {self.cause}"
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}"


def require_extra(extra: str, *modules: str) -> None:
    """Say which extra to install if one of its modules is missing."""
    for module in modules:
        if find_spec(module) is None:
            raise InputError(
                f"this needs {module}, from dtom's '{extra}' extra: "
                f'run pip install ".[{extra}]" in a clone of dtom'
            )
