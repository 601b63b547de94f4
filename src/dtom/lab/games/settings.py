"""What `dtom play`, `dtom.play` and a sweep's `experiment: play` can set."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    Field,
    PlainSerializer,
    PrivateAttr,
    ValidationInfo,
    field_validator,
    model_serializer,
    model_validator,
)

from dtom.lab.games import declarations, seats
from dtom.lab.games.game import Game
from dtom.lab.games.sources import Source, bundled_games, find_source
from dtom.lab.games.table import sample_game
from dtom.llm.recording import digest
from dtom.llm.settings import DELIVERY, ModelSettings

_BY_NAME = PlainSerializer(seats.label, return_type=str)


class Play(ModelSettings):
    """A game's own option may also stand among these. Paths start from the context's `folders`."""

    game: Annotated[Any, _BY_NAME]
    options: dict[str, Any] = Field(default_factory=dict)
    layout: str = "paper"
    team: tuple[Annotated[Any, _BY_NAME], ...] = Field((), validate_default=True)
    tom: bool | None = None
    """By default, off for LLM players and on for the rest."""
    probes: bool = False
    belief_state: bool = False
    check: bool = False

    _source: Source = PrivateAttr()
    _seats: tuple[seats.Seat, ...] = PrivateAttr()

    @model_validator(mode="before")
    @classmethod
    def _with_options_apart(cls, given: Any, info: ValidationInfo) -> Any:
        if not (isinstance(given, Mapping) and "game" in given and _is_a_game(given["game"])):
            return given
        if not (strange := given.keys() - cls.model_fields.keys()):
            return given
        own = strange & _source_of(_tidied(given["game"]), info).kind.options.keys()
        options = {**_pairs(given.get("options") or {}), **{name: given[name] for name in own}}
        return {name: it for name, it in given.items() if name not in own} | {"options": options}

    @field_validator("game", mode="before")
    @classmethod
    def _found(cls, game: object, info: ValidationInfo) -> object:
        if not _is_a_game(game):
            raise ValueError("a game is a name, a path, or a class that extends dtom.Game")
        _source_of(game := _tidied(game), info)
        return game

    @field_validator("options", mode="before")
    @classmethod
    def _typed(cls, given: object, info: ValidationInfo) -> object:
        if "game" not in info.data:
            return {}
        chosen = _pairs(given)
        every = declarations.options_of(_source_of(info.data["game"], info).kind, chosen)
        return {name: every[name] for name in chosen}

    @field_validator("layout", mode="before")
    @classmethod
    def _known(cls, name: object, info: ValidationInfo) -> object:
        if not (isinstance(name, str) and "game" in info.data):
            return name
        kind = _source_of(info.data["game"], info).kind
        name = name if name in kind.layouts else name.strip().lower()
        declarations.layout_of(kind, name)
        return name

    @field_validator("team", mode="before")
    @classmethod
    def _one_a_seat(cls, team: object, info: ValidationInfo) -> object:
        if not {"game", "options"} <= info.data.keys():
            return ()
        source = _source_of(info.data["game"], info)
        return seats.choices(team, source, sample_game(source, info.data["options"]).players)

    @model_validator(mode="after")
    def _seated(self, info: ValidationInfo) -> Self:
        self._source = source = _source_of(self.game, info)
        players = sample_game(source, self.options).players
        self._seats = tuple(
            seats.seat(name, choice, source, players, self.tom, _folders(info))
            for name, choice in zip(players, self.team, strict=True)
        )
        kinds = {seat.kind for seat in self._seats}
        if "optimal" in kinds and len(kinds) > 1:
            raise ValueError("optimal is a plan for the whole team, and cannot be mixed")
        if "optimal" in kinds and not source.kind.gives("optimum"):
            raise ValueError(f"{source.name} has no optimal team: its class gives no optimum()")
        if any(seat.kind == "llm" and not (seat.model or self.model) for seat in self._seats):
            raise ValueError("an LLM player needs a model: --model NAME, or model: in a sweep")
        if self.has_llm or (self.model and self.endpoint):
            self.check_endpoint("--base-url (base_url: in a sweep)")
        return self

    @model_serializer(mode="wrap")
    def _as_first_released(self, dump: Any) -> Any:
        """Journals and recordings know a game by its settings, which once had no options."""
        return {name: it for name, it in dump(self).items() if it or name != "options"}

    @property
    def source(self) -> Source:
        return self._source

    @property
    def seats(self) -> tuple[seats.Seat, ...]:
        return self._seats

    @property
    def has_llm(self) -> bool:
        return any(seat.kind == "llm" for seat in self._seats)

    @property
    def recording(self) -> str:
        """Its name, which is the same however the game's path is written."""
        conditions = self.model_dump(mode="json", exclude={*DELIVERY, "probes"})
        return f"{self.source.name}-{digest(conditions | {'game': self.source.name})[:12]}"


def _is_a_game(game: object) -> bool:
    return isinstance(game, str | Path) or (isinstance(game, type) and issubclass(game, Game))


def _tidied(game: Any) -> Any:
    if isinstance(game, Path):
        return str(game if game.parent.parts else game.absolute())  # never a bundled game's name
    is_bundled = isinstance(game, str) and game.strip().lower() in bundled_games()
    return game.strip().lower() if is_bundled else game


def _folders(info: ValidationInfo) -> tuple[Path, ...]:
    return tuple((info.context or {}).get("folders", ()))


def _source_of(game: str | type[Game], info: ValidationInfo) -> Source:
    return find_source(game, _folders(info))


def _pairs(options: Any) -> dict[str, Any]:
    """From a mapping, or from texts like `turns=4`."""
    if isinstance(options, Mapping):
        return dict(options)
    texts = options.split() if isinstance(options, str) else list(options)
    if not all(isinstance(text, str) and "=" in text for text in texts):
        raise ValueError("an option is written like turns=4")
    return {name.replace("-", "_"): it for name, _, it in (text.partition("=") for text in texts)}
