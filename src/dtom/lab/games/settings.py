"""What `dtom play` and a sweep's `experiment: play` can set."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

SEATS = 3
KINDS = ("bdi", "llm", "random", "idle", "optimal")


class Play(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    game: Literal["bombs", "city"]
    layout: Literal["paper", "random"] = "paper"
    team: tuple[str, ...] = ("bdi",) * SEATS
    tom: bool | None = None
    """By default, on for BDI players and off for LLM players."""
    probes: bool = False

    model: str | None = None
    base_url: str | None = None
    belief_state: bool = False
    check: bool = False
    json_schema: bool = True
    temperature: float | None = Field(None, ge=0, le=2)
    max_tokens: int | None = Field(None, ge=1)
    timeout: float = Field(120, gt=0, le=3600)
    retries: int = Field(3, ge=0, le=10)
    record: Path | None = None

    @field_validator("game", "layout", mode="before")
    @classmethod
    def _in_any_capitals(cls, name: object) -> object:
        return name.strip().lower() if isinstance(name, str) else name

    @field_validator("team", mode="before")
    @classmethod
    def _seated(cls, team: object) -> tuple[str, ...]:
        text = ",".join(map(str, team)) if isinstance(team, list | tuple) else str(team)
        seats = []
        for seat in text.replace(",", " ").split():
            kind, colon, model = seat.partition(":")
            if kind.lower() not in KINDS or (colon and (kind.lower() != "llm" or not model)):
                raise ValueError(f"a player is {', '.join(KINDS)} or llm:MODEL, not {seat[:40]!r}")
            seats.append(kind.lower() + colon + model)
        if len(seats) not in (1, SEATS):
            raise ValueError("name one kind of player, or three, like bdi,llm,llm")
        if "optimal" in seats and len(set(seats)) > 1:
            raise ValueError("optimal is a plan for the whole team, and cannot be mixed")
        return tuple(seats * (SEATS // len(seats)))

    @model_validator(mode="after")
    def _llm_is_named(self) -> Self:
        if not self.has_llm:
            return self
        if "llm" in self.team and not self.model:
            raise ValueError("an LLM player needs a model: --model NAME, or model: in a sweep")
        if self.endpoint:
            _check_address(self.endpoint)
        elif not self.record:
            raise ValueError(
                "an LLM player needs an endpoint, and there is no default: give --base-url "
                "(base_url: in a sweep) or set OPENAI_BASE_URL, like http://127.0.0.1:8080/v1"
            )
        return self

    @property
    def has_llm(self) -> bool:
        return any(seat.startswith("llm") for seat in self.team)

    @property
    def endpoint(self) -> str | None:
        return self.base_url or os.environ.get("OPENAI_BASE_URL") or None


def _check_address(url: str) -> None:
    """The messages leave the address out, as it may hold a secret."""
    try:
        parts = urlsplit(url)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or not url.isprintable():
        raise ValueError("the endpoint is an address like http://127.0.0.1:8080/v1")
    if parts.username or parts.password or parts.query:
        raise ValueError("the endpoint takes no password or query: put the key in OPENAI_API_KEY")
