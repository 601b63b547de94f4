"""From a game's name, path or class to its project: its class, its agents and its other parts."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from dtom import bundle
from dtom.bdi.values import to_python
from dtom.errors import InputError
from dtom.lab.games import declarations
from dtom.lab.games.game import Game
from dtom.project import classes
from dtom.project.build import read_project
from dtom.project.launch import Launcher
from dtom.project.spec import ArtifactSpec, Project
from dtom.project.system import new_system

PROJECT_FILE = "game.jcm"

_Kind = TypeVar("_Kind")


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    kind: type[Game]
    project: Project
    artifact: ArtifactSpec | None = None
    """Where the project names the game."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """As the project sets them."""

    @property
    def folders(self) -> list[Path]:
        """Where a player is looked for by its bare name."""
        home = self.project.folder
        return [*self.project.search, home, home / "agents"]


@cache
def bundled_games() -> dict[str, Path]:
    teams = {file.stem: file for file in bundle.AGENTS.glob("*.jcm")}
    folders = {file.parent.name: file for file in bundle.EXAMPLES.glob(f"*/{PROJECT_FILE}")}
    return dict(sorted((teams | folders).items()))


def find_source(game: str | type[Game], folders: Sequence[Path] = ()) -> Source:
    if isinstance(game, type):
        return _of_class(cast("Hashable", game), Path.cwd())
    file = locate(game, folders)
    return _of_file(file.resolve(), split_name(game)[1], file.stat().st_mtime_ns)


def locate(game: str, folders: Sequence[Path] = ()) -> Path:
    """A bundled game's name comes before a path, which may start from any of the folders."""
    paths = (folder / split_name(game)[0] for folder in [*folders, Path()] if game)
    path = bundled_games().get(game.strip().lower()) or next(filter(Path.exists, paths), None)
    if path is None:
        games = ", ".join(bundled_games())
        raise InputError(f"the game is {games}, or the path of your own, not {game!r:.200}")
    return _project_file(path) if path.is_dir() else path


def split_name(reference: str) -> tuple[str, str]:
    """`file.py:Name` gives both parts."""
    file, _, name = reference.rpartition(":")
    return (file, name) if file.endswith(".py") else (reference, "")


def class_in(file: Path, name: str, base: type[_Kind]) -> type[_Kind]:
    """The class of that name or, with none, the one heir of `base` that the file defines."""
    module = classes.load_module(file)
    heirs = [
        each
        for key, each in vars(module).items()
        if isinstance(each, type) and issubclass(each, base)
        if (key == name if name else each.__module__ == module.__name__)
    ]
    leaves = [it for it in heirs if not any(it in other.__mro__[1:] for other in heirs)]
    if not leaves:
        wanted = f"a class {name}".strip()
        raise InputError(f"this needs {wanted} that extends dtom.{base.__name__}", file)
    if len(leaves) > 1:
        raise InputError(f"name one of its classes, as in {file.name}:{leaves[0].__name__}", file)
    return leaves[0]


def _project_file(folder: Path) -> Path:
    named = [folder / name for name in (PROJECT_FILE, "main.jcm", "game.py")]
    sole = sorted(folder.glob("*.jcm"))
    for file in [*named[:2], *(sole if len(sole) == 1 else ()), named[2]]:
        if file.is_file():
            return file
    raise InputError(f"this folder has no {PROJECT_FILE} or game.py: name the game's file", folder)


@lru_cache(maxsize=32)
def _of_class(kind: Any, folder: Path) -> Source:
    return Source(kind.__name__.lower(), kind, Project(folder))


@lru_cache(maxsize=32)
def _of_file(file: Path, class_name: str, changed_at: int) -> Source:
    name = file.parent.name if file.stem in ("game", "main") else file.stem
    if file.suffix == ".py":
        return Source(name, class_in(file, class_name, Game), Project(file.parent))
    if file.suffix.lower() != ".jcm":
        raise InputError("a game is a .jcm project, a .py file, or a folder with either", file)
    project, launcher = read_project(file), Launcher(new_system())
    launcher.look_for(project)
    kinds = [_class_of(artifact, launcher) for artifact in project.artifacts]
    games = [it for it in zip(kinds, project.artifacts, strict=True) if issubclass(it[0], Game)]
    if len(games) != 1:
        raise InputError(f"this has {len(games)} artifacts that extend dtom.Game, not one", file)
    kind, artifact = games[0]
    try:
        options = declarations.options_of(kind, (to_python(artifact.kind.arguments[2:]) or [()])[0])
    except ValueError as error:
        raise artifact.kind.place.error(str(error)) from error
    return Source(name, kind, project, artifact, options)


def _class_of(artifact: ArtifactSpec, launcher: Launcher) -> Any:
    try:
        return classes.find_class(artifact.kind.name, launcher.environment.python_folders, "Game")
    except InputError as error:
        raise error if error.file else artifact.kind.place.error(error.cause) from None
