"""Who takes each seat, as `--team` says it: `bdi`, `llm:MODEL+tom`, `bob=mine.asl`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from inspect import isfunction
from pathlib import Path
from typing import Any, NamedTuple

from dtom.errors import InputError
from dtom.lab.games.players import Player
from dtom.lab.games.sources import Source, class_in, split_name
from dtom.logic import Literal
from dtom.project import classes
from dtom.project.spec import AgentSpec, Place

LEARNT = ("learnt", "imitator")
KINDS = ("bdi", "llm", *LEARNT, "random", "idle", "optimal")

_SWITCH = re.compile(r"(.+?)(?:\+(tom|no[-_]tom))?", re.IGNORECASE | re.DOTALL)
_NAMED = re.compile(r"(\w+)=(.+)")
_LLM_PROGRAM = Path(__file__).parent / "llm" / "player.asl"

Choice = str | Callable[..., Any]
"""A player as it is written, or a Python one itself."""


class Seat(NamedTuple):
    name: str
    kind: str
    """One of KINDS, or `agent` or `python`."""
    tom: bool
    model: str | None = None
    """An LLM's name, or a trained model's folder."""
    agent: AgentSpec | None = None
    code: Callable[..., Any] | None = None


def label(choice: Choice) -> str:
    return choice if isinstance(choice, str) else getattr(choice, "__name__", type(choice).__name__)


def choices(team: Any, source: Source, players: Sequence[str]) -> tuple[Choice, ...]:
    """One for each seat, however the team is written. Raises ValueError."""
    default = "bdi" if _own_agents(source, players) else "random"
    if isinstance(team, Mapping):
        named, listed = {str(seat): each for seat, each in team.items()}, []
    else:
        items = [it for each in _as_list(team) for it in _pieces(each)]
        matches = [isinstance(it, str) and _NAMED.fullmatch(it) for it in items]
        named = {match[1]: match[2] for match in matches if match}
        listed = [it for it, match in zip(items, matches, strict=True) if not match]
    if strangers := named.keys() - set(players):
        raise ValueError(f"the seats are {', '.join(players)}, not {min(strangers)!r:.40}")
    if len(listed) not in (0, 1, len(players)) or (named and len(listed) > 1):
        seats = ", ".join(players)
        raise ValueError(f"name one kind of player, or one for each of the seats {seats}")
    filled = listed if len(listed) > 1 else (listed or [default]) * len(players)
    return tuple(_tidied(named.get(it, each)) for it, each in zip(players, filled, strict=True))


def seat(
    name: str,
    choice: Choice,
    source: Source,
    players: Sequence[str],
    tom: bool | None,
    folders: Sequence[Path],
) -> Seat:
    """`tom` is the team's setting, if it has one. Raises ValueError."""
    if not isinstance(choice, str):
        return Seat(name, "python", tom is not False, code=choice)
    written, switch = _parts(choice)
    kind, _, model = written.partition(":")
    has_tom = switch == "tom" if switch else kind != "llm" if tom is None else tom
    own = _own_agents(source, players)
    # Whoever takes a seat has the beliefs and goals that the project gives it.
    usual = own.get(name) or AgentSpec(name, Place(source.project.folder / source.name, 1))
    if kind == "llm":
        agent = AgentSpec(name, usual.place, str(_LLM_PROGRAM))
        return Seat(name, kind, has_tom, model or None, agent)
    if kind in LEARNT:
        named = (folder / model for folder in folders if model and (folder / model).is_dir())
        return Seat(name, kind, has_tom, str(next(named, model)) or None)
    if written == "bdi":
        if not own:
            raise ValueError(f"{source.name} has no agents of its own: name a player for {name}")
        program = usual.source or next(iter(own.values())).source
        return Seat(name, kind, has_tom, agent=_agent(usual, program, has_tom))
    if written in KINDS:
        return Seat(name, kind, has_tom)
    file, member = _player_file(written, source, folders)
    if file.suffix == ".asl":
        return Seat(name, "agent", has_tom, agent=_agent(usual, str(file), has_tom))
    return Seat(name, "python", has_tom, code=_python_player(file, member))


def _as_list(team: Any) -> Sequence[Any]:
    return team if isinstance(team, list | tuple) else [team]


def _pieces(item: Any) -> list[Any]:
    """Commas part players, and so do spaces outside a path."""
    if not isinstance(item, str):
        return [item]
    parts = [part.strip() for part in item.split(",")]
    return [it for part in parts for it in ([part] if _is_one_path(part) else part.split())]


def _is_one_path(text: str) -> bool:
    kind, _, folder = text.partition(":")
    if kind.rpartition("=")[2] in LEARNT:
        return Path(folder).is_dir()
    return len(re.findall(r"\.(?:asl|py)\b", text)) == 1 and text.split()[0] not in KINDS


def _tidied(choice: Any) -> Choice:
    if callable(choice):
        return choice  # type: ignore[no-any-return]
    if not (isinstance(choice, str) and choice):
        raise ValueError(f"a player is a name, a function or a class, not {choice!r:.40}")
    written, switch = _parts(choice)
    kind, colon, model = written.partition(":")
    tidy = kind.lower() + colon + model if kind.lower() in KINDS else written
    return f"{tidy}+{switch}" if switch else tidy


def _parts(choice: str) -> tuple[str, str]:
    match = _SWITCH.fullmatch(choice)
    assert match
    return match[1], (match[2] or "").lower().replace("_", "-")


def _own_agents(source: Source, players: Sequence[str]) -> dict[str, AgentSpec]:
    return {
        name: replace(spec, name=name, source=spec.source or f"{spec.name}.asl", instances=None)
        for spec in source.project.agents
        for name in spec.names
        if name in players
    }


def _agent(usual: AgentSpec, program: str | None, has_tom: bool) -> AgentSpec:
    switch = Literal("no_tom")
    beliefs = [belief for belief in usual.beliefs if belief != switch] + [switch] * (not has_tom)
    return replace(usual, source=program, beliefs=beliefs)


def _player_file(written: str, source: Source, folders: Sequence[Path]) -> tuple[Path, str]:
    """A path starts from where the user is; a bare name is one of the game's own files."""
    name, member = split_name(written)
    if name.endswith((".asl", ".py")):
        files = [folder / name for folder in (*folders, Path(), *source.folders)]
    else:
        files = [it / f"{name}{suffix}" for it in source.folders for suffix in (".asl", ".py")]
    for file in filter(Path.is_file, files):
        return file.resolve(), member
    raise ValueError(
        f"a player is {', '.join(KINDS)}, llm:MODEL, or an .asl or .py file; "
        f"there is no {written!r:.200}"
    )


def _python_player(file: Path, member: str) -> Callable[..., Any]:
    """With no name, the file's one heir of Player or, if it has none, its one public function."""
    module = classes.load_module(file)
    if member:
        if (found := getattr(module, member, None)) is None:
            raise InputError(f"there is no class or function {member}", file)
        is_function = callable(found) and not isinstance(found, type)
        return found if is_function else class_in(file, member, Player)
    own = [it for it in vars(module).values() if getattr(it, "__module__", "") == module.__name__]
    if any(isinstance(it, type) and issubclass(it, Player) for it in own):
        return class_in(file, member, Player)
    functions = [it for it in own if isfunction(it) and not it.__name__.startswith("_")]
    if not functions:
        raise InputError("this needs a function, or a class that extends dtom.Player", file)
    if len(functions) > 1:
        example = f"{file.name}:{functions[-1].__name__}"
        raise InputError(f"name one of its functions, as in {example}", file)
    return functions[0]
