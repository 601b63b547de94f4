"""Python's plain data in the place of a YAML file, for the file's own checks to read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from pathlib import Path
from typing import Any

from dtom.errors import InputError
from dtom.project.scenario.document import MAX_DEPTH, Document, Place


class DataDocument(Document):
    """Its paths start from the current folder, and its errors name keys in place of lines."""

    def __init__(self, data: Mapping[str, Any], name: str) -> None:
        self.path = Path(f"{name}.yaml")
        self.root = as_written(data)

    def error(self, cause: str, place: Place = ()) -> InputError:
        where = "".join(f"[{part!r}]" for part in place)
        return InputError(f"{self.path.stem}{where}: {cause}")

    def cautions(self) -> Iterator[str]:
        return iter(())


def as_written(value: Any, depth: int = 0) -> Any:
    """Every scalar becomes text, as in a file. A class or a function stays itself."""
    if depth > MAX_DEPTH:
        raise InputError(f"the data is nested more than {MAX_DEPTH} levels deep")
    if value is None or isinstance(value, str) or callable(value):
        return value
    if isinstance(value, Mapping):
        return {_key(key): as_written(item, depth + 1) for key, item in value.items()}
    if isinstance(value, Iterable):
        return [as_written(item, depth + 1) for item in value if not _is_missing(item)]
    if isinstance(value, timedelta):
        return f"{value.total_seconds():f}s"
    if _is_missing(value):
        return None
    return str(value).lower() if str(value) in ("True", "False") else str(value)


def _key(key: object) -> str:
    return str(key).casefold() if str(key).isidentifier() else str(key)


def _is_missing(value: object) -> bool:
    """A data frame's empty cell is NaN."""
    return value is None or (isinstance(value, float) and value != value)
