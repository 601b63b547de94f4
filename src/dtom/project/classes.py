"""Finds a project's Python: artifact classes, and libraries of internal actions."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import Any
from zlib import crc32

from dtom.bdi.artifacts import Artifact
from dtom.bdi.artifacts.artifact import describe_error
from dtom.bdi.artifacts.tools import TOOLS
from dtom.errors import InputError

_DOTTED_NAME = re.compile(r"\w+(\.\w+)*")
_BELOW = ("*/", "*/*/", "*/*/*/")
_JAVA_BASE = re.compile(rb"\bextends\s+(?:\w+\.)*((?:TimeStepped)?Environment|Artifact)\b")


def allow_imports_from(*folders: Path) -> None:
    """So that an import finds the user's own modules."""
    sys.path += [str(folder) for folder in folders if str(folder) not in sys.path]


def load_module(file: Path) -> ModuleType:
    """Import a file, once. It can import the files beside it."""
    file = file.resolve()
    name = f"{file.stem}_{crc32(bytes(file)):08x}"
    for loaded in filter(None, map(sys.modules.get, (name, file.stem, "__main__"))):
        if Path(getattr(loaded, "__file__", None) or "").resolve() == file:
            return loaded
    spec = spec_from_file_location(name, file)
    if spec is None or spec.loader is None or not file.is_file():
        raise InputError("there is no such Python file", file)
    sys.modules[name] = module = module_from_spec(spec)
    allow_imports_from(file.parent)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        del sys.modules[name]
        raise _unloadable(file, error) from error
    return module


def _unloadable(file: Path, error: Exception) -> InputError:
    if isinstance(error, SyntaxError):
        return InputError(error.msg, error.filename, error.lineno)
    return InputError(describe_error(error), file)


def load_class(file: str | Path, name: str) -> type[Artifact]:
    return _artifact_class(load_module(Path(file)), name)


def _artifact_class(module: ModuleType, name: str) -> type[Artifact]:
    found = getattr(module, name, None)
    if isinstance(found, type) and issubclass(found, Artifact):
        return found
    cause = f"this needs a class {name} that extends dtom.Artifact or dtom.Environment"
    raise InputError(cause, module.__file__)


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def _files_for(dotted: str, folders: Sequence[Path]) -> Iterator[Path]:
    """For `a.b.Name`: a/b/Name.py, a/b/name.py and a/b.py, in each folder."""
    *package, name = dotted.split(".")
    for folder in folders if _DOTTED_NAME.fullmatch(dotted) else ():
        home = folder.joinpath(*package)
        candidates = [home / f"{name}.py", home / f"{_snake_case(name)}.py"]
        if package:
            candidates += [home.with_suffix(".py"), home / "__init__.py"]
        yield from filter(Path.is_file, candidates)


def _java_source(dotted: str, folders: Sequence[Path]) -> Path | None:
    """Build tools also keep sources further down the project's folder, as in src/main/java."""
    if not _DOTTED_NAME.fullmatch(dotted):
        return None
    java = dotted.replace(".", "/") + ".java"
    deeper = (
        it for root in folders[:1] for below in _BELOW for it in sorted(root.glob(below + java))
    )
    return next(filter(Path.is_file, chain((folder / java for folder in folders), deeper)), None)


def _ported(dotted: str, folders: Sequence[Path]) -> Iterator[Path]:
    """The Python file beside the Java one."""
    if source := _java_source(dotted, folders):
        yield from _files_for(source.stem, [source.parent])


def find_class(dotted: str, folders: Sequence[Path], base: str = "Artifact") -> type[Artifact]:
    """A class of the project, by its path or else by its last name, or of an installed package.

    `base` is what to tell the user to extend, if the Java source is not there to say.
    """
    if dotted in TOOLS:
        return TOOLS[dotted]
    package, _, name = dotted.rpartition(".")
    if package == "ora4mas.nopl":
        from dtom.org.boards import BOARDS  # a project without an organisation starts sooner

        if name in BOARDS:
            return BOARDS[name]
    for file in _files_for(dotted, folders):
        return load_class(file, name)
    definition = re.compile(rb"^class %b\b" % re.escape(name.encode()), re.MULTILINE)
    for folder in folders:
        for file in sorted(folder.glob("*.py")):
            if definition.search(file.read_bytes()):
                return load_class(file, name)
    for file in _ported(dotted, folders):
        return load_class(file, name)
    try:
        module = import_module(package) if _DOTTED_NAME.fullmatch(package) else None
    except ImportError:
        module = None
    if module is not None and hasattr(module, name):
        return _artifact_class(module, name)
    raise InputError(f"there is no Python class {dotted}, {_advice(dotted, folders, base)}")


def _advice(dotted: str, folders: Sequence[Path], base: str) -> str:
    package, _, name = dotted.rpartition(".")
    if package.startswith("ora4mas"):
        return (
            "and dtom's boards are ora4mas.nopl.OrgBoard, GroupBoard, SchemeBoard, NormativeBoard"
        )
    source = _java_source(dotted, folders)
    if source and (extended := _JAVA_BASE.search(source.read_bytes())):
        base = extended[1].decode()
    if base == "Artifact":
        what = "an @operation for each action (see docs/guides/writing-agents.md)"
    else:
        what = "init and execute_action (see docs/guides/environments.md)"
    return (
        f"and dtom cannot run Java: write `class {name}(dtom.{base})` in "
        f"artifacts/{_snake_case(name)}.py, with {what}"
    )


def find_function(dotted: str, folders: Sequence[Path]) -> Callable[..., Any]:
    """For `geo.distance`, the function `distance` that geo.py or geo/distance.py defines."""
    library, _, name = dotted.rpartition(".")
    files = chain(_files_for(dotted, folders), _ported(dotted, folders))
    for file in () if name.startswith("_") else files:
        module = load_module(file)
        found = getattr(module, name, None)
        if callable(found) and getattr(found, "__module__", None) == module.__name__:
            return found  # type: ignore[no-any-return]
    raise InputError(
        f"there is no Python action {dotted}, and dtom cannot run Java: write `def {name}(...)` "
        f"in {library.replace('.', '/')}.py, beside the project file "
        "(see docs/guides/writing-agents.md)"
    )
