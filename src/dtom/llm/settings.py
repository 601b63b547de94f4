"""Which model to ask, where, and how."""

from __future__ import annotations

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field

DEFAULT_FOLDER = Path("dtom-replies")
DELIVERY = frozenset(("base_url", "timeout", "retries", "record"))
"""The settings that change no reply, and so no recording."""


class ModelSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    model: str | None = None
    base_url: str | None = None
    json_schema: bool = True
    temperature: float | None = Field(None, ge=0, le=2)
    max_tokens: int | None = Field(None, ge=1)
    timeout: float = Field(120, gt=0, le=3600)
    retries: int = Field(3, ge=0, le=10)
    record: Path | None = None

    @property
    def endpoint(self) -> str | None:
        return self.base_url or os.environ.get("OPENAI_BASE_URL") or None

    @property
    def folder(self) -> Path:
        """By default each server has its own, as two may give one name to different models."""
        server = re.sub(r"[^\w.-]", "_", urlsplit(self.endpoint or "").netloc)
        return self.record or DEFAULT_FOLDER / server

    def check_endpoint(self, how_to_give: str) -> None:
        """Raises ValueError. The messages leave the address out, as it may hold a secret."""
        if not (url := self.endpoint):
            if self.record:
                return
            raise ValueError(
                f"an LLM needs an endpoint, and there is no default: give {how_to_give} "
                "or set OPENAI_BASE_URL, like http://127.0.0.1:8080/v1"
            )
        try:
            parts = urlsplit(url)
            is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_web = False
        if not is_web or not url.isprintable():
            raise ValueError("the endpoint is an address like http://127.0.0.1:8080/v1")
        if parts.username or parts.password or parts.query:
            raise ValueError(
                "the endpoint takes no password or query: put the key in OPENAI_API_KEY"
            )
