"""JSON as people write it."""

from __future__ import annotations

import json
from typing import Any


def parse_json(text: str) -> Any:
    """With its keys in small letters, so that "Story" is "story"."""
    return json.loads(text, object_hook=lambda it: {key.lower(): it[key] for key in it})
