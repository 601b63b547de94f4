"""The replies of one run, a line each, by a digest of what was asked."""

from __future__ import annotations

import json
from collections import Counter
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

RESUME = "The replies so far are recorded: the same command goes on from there."


class Reply(BaseModel):
    key: str = ""
    text: str = ""
    cut_off: bool = False
    failure: str | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    is_refusal: bool = Field(default=False, exclude=True)
    """The failure lay in this request, such as its length, and not in the server."""


def digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:24]


class Recording:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.replies: dict[str, Reply] = {}
        self._asked: Counter[str] = Counter()
        self._unwritten: list[Reply] = []
        for line in path.read_bytes().splitlines() if path.exists() else ():
            with suppress(ValidationError):  # a line cut short by a crash is asked again
                reply = Reply.model_validate_json(line)
                self.replies[reply.key] = reply

    def next_key(self, request: object) -> str:
        """A request made twice in a run has two keys, as it may get two replies."""
        asked = digest(request)
        self._asked[asked] += 1
        return f"{asked}-{self._asked[asked]}"

    def add(self, reply: Reply) -> None:
        """A failure is kept once a reply follows it. So a replay is exact, and yet a run that
        ran on through an outage resumes from where the outage began."""
        self._unwritten.append(reply)
        if reply.failure is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8") as file:
                # The break comes first, so that a line cut short cannot spoil this one.
                file.writelines(f"\n{each.model_dump_json()}" for each in self._unwritten)
            self._unwritten.clear()
