"""The reader in this process."""

from __future__ import annotations

import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

from .interpret import ParsingReader
from .labels import Parse
from .names import Found
from .reading import ReaderUnavailable

if TYPE_CHECKING:
    from .model import Model

LOAD_WAIT = 60.0  # how long a message waits for a load that another thread began
RETRY_AFTER = 30.0  # so that each message does not wait for a download to fail again


class EmbeddedReader(ParsingReader):
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._model: Model | None = None
        self._loading = threading.Lock()
        self._failure, self._retry_at = "", 0.0

    def warm_up(self) -> None:
        self._load()

    def parse(self, text: str, names: list[Found]) -> Parse:
        return self._load().parse(text)

    def _load(self) -> Model:
        if not self._loading.acquire(timeout=LOAD_WAIT):
            raise ReaderUnavailable("The language model is still being downloaded.")
        try:
            if self._model is None:
                self._model = self._try_to_load()
            return self._model
        finally:
            self._loading.release()

    def _try_to_load(self) -> Model:
        from .model import Model

        if time.monotonic() < self._retry_at:
            raise ReaderUnavailable(self._failure)
        try:
            return Model(self._folder)
        except ReaderUnavailable as error:
            self._failure, self._retry_at = str(error), time.monotonic() + RETRY_AFTER
            raise
