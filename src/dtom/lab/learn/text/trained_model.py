"""A trained network on onnxruntime."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from dtom.errors import InputError
from dtom.nlu.base import Array
from dtom.nlu.runtime import open_session


class TrainedModel:
    def __init__(self, graph: bytes) -> None:
        self._session = open_session(graph)
        self.notes: Mapping[str, str] = self._session.get_modelmeta().custom_metadata_map

    @classmethod
    def read(cls, path: Path) -> TrainedModel:
        if not path.is_file():
            raise InputError("there is no such model. `dtom learn train-text` makes one", path)
        try:
            return cls(path.read_bytes())
        except Exception:  # onnxruntime's errors have no common base
            raise InputError("this model is damaged", path) from None

    def chances(self, inputs: Mapping[str, Array]) -> list[float]:
        """Of each outcome, for a batch of one."""
        chances: list[float] = self._session.run(None, inputs)[0][0].tolist()
        return chances
