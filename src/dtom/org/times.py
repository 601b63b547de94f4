"""Lengths of time and dates, written as Moise writes them."""

from __future__ import annotations

import math
import re
from datetime import datetime, timedelta

YEAR = 365 * 86400.0
_UNITS = {
    "millisecond": 0.001,
    "second": 1.0,
    "minute": 60.0,
    "hour": 3600.0,
    "day": 86400.0,
    "week": 7 * 86400.0,
    "year": YEAR,
}
_LENGTH = re.compile(rf"(\d{{1,12}}(?:\.\d+)?)\s*({'|'.join(_UNITS)})s?")
_WORDS = {"now": 0.0, "never": math.inf}
_LONGEST_IN_WORDS = 1000  # seconds
_UNIX_EPOCH = datetime(1970, 1, 1)


def seconds_in(text: str) -> float:
    """Raises ValueError, with advice, if this is no length of time."""
    words = text.strip().lower()
    if words in _WORDS:
        return _WORDS[words]
    if words.isdecimal():  # JaCaMo gives it more than fifty years
        return math.inf
    if length := _LENGTH.fullmatch(words):
        return float(length[1]) * _UNITS[length[2]]
    units = ", ".join(f"{unit}s" for unit in _UNITS)
    raise ValueError(f'"{text}" is not a length of time: write a number and one of {units}')


def date_text(epoch: datetime, seconds: float) -> str:
    try:
        at = epoch + timedelta(seconds=seconds)
    except OverflowError:
        return "--"
    return f"{at.year}-{at.month}-{at.day} {at.hour}:{at.minute}:{at.second}"


def length_text(seconds: float) -> str:
    """A short one in its largest whole unit; a long one, oddly, as a date counted from 1970."""
    if seconds >= _LONGEST_IN_WORDS:
        return date_text(_UNIX_EPOCH, seconds)
    unit = "minute" if seconds >= 60 else "second" if seconds >= 1 else "millisecond"
    return f"{round(seconds * 1000) // round(_UNITS[unit] * 1000)} {unit}s"
