"""Times and certainties, as people write them."""

from __future__ import annotations

import re

from dtom.tom.attitudes import DAY
from dtom.tom.ratings import TOP, as_level

MAX_SECONDS = 100 * 365 * DAY

_UNITS = {
    name: seconds
    for seconds, names in {
        1.0: "s sec secs second seconds",
        60.0: "m min mins minute minutes",
        3600.0: "h hr hrs hour hours",
        DAY: "d day days",
        7 * DAY: "w week weeks",
    }.items()
    for name in names.split()
}
_NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)"
_AMOUNT = re.compile(rf"({_NUMBER})\s*([a-z]+)\s*")
_CLOCK = re.compile(r"([01]?\d|2[0-3])(?::([0-5]\d)(?::([0-5]\d))?|(?=\s*[ap]m))\s*(am|pm)?$")
_SECONDS = re.compile(rf"{_NUMBER}(?:e\+?\d+)?")
_MONTHS_OR_MINUTES = re.compile(rf"({_NUMBER})\s*M(?![a-zA-Z])")
_CALENDAR_DAYS = dict.fromkeys(("mo", "mos", "mon", "mth", "mths", "month", "months"), 30)
_CALENDAR_DAYS |= dict.fromkeys(("y", "yr", "yrs", "year", "years"), 365)
_SPOKEN_UNITS = {"day": DAY, "hour": 3600.0, "minute": 60.0}
_MAX_LENGTH = 40


def parse_time(written: object) -> float:
    """Seconds from `45`, `90m`, `1h30m`, `3 days`, `09:30` (on the first day) or `2d 14:00`."""
    text = str(written).strip().casefold()
    seconds = _seconds(text) if 0 < len(text) <= _MAX_LENGTH else None
    if seconds is None:
        raise ValueError(
            f"{text[:_MAX_LENGTH]!r} is not a time: write seconds from the start, "
            "or 90m, 2h, 3d, 09:30, or 2d 09:30"
        )
    if seconds > MAX_SECONDS:
        raise ValueError(f"{text} is past the limit of 100 years")
    return seconds


def parse_duration(written: object) -> float:
    """The same for a length of time, where months are likely enough that `6M` is doubtful."""
    text = str(written).strip()[: _MAX_LENGTH + 1]
    if doubtful := _MONTHS_OR_MINUTES.match(text):
        count = float(doubtful[1])
        raise ValueError(
            f"{doubtful[0]} could be minutes or months: "
            f"write {count:g}min for minutes, or {count * 30:g}d for months"
        )
    if (amount := _AMOUNT.fullmatch(text.casefold())) and amount[2] in _CALENDAR_DAYS:
        days = float(amount[1]) * _CALENDAR_DAYS[amount[2]]
        raise ValueError(f"months and years vary in length: write {text} in days, as {days:g}d")
    return parse_time(written)


def duration_in_words(seconds: float) -> str:
    """`90 days`, or `1 minute 30 seconds`."""
    counts = {}
    for unit, length in _SPOKEN_UNITS.items():
        counts[unit], seconds = divmod(seconds, length)
    counts["second"] = round(seconds, 3)
    words = [f"{count:g} {unit}{'s' * (count != 1)}" for unit, count in counts.items() if count]
    return " ".join(words) or "0 seconds"


def _seconds(text: str) -> float | None:
    if _SECONDS.fullmatch(text):
        return float(text)
    total, position = 0.0, 0
    while (amount := _AMOUNT.match(text, position)) and amount[2] in _UNITS:
        total += float(amount[1]) * _UNITS[amount[2]]
        position = amount.end()
    if position == len(text):
        return total
    if (clock := _CLOCK.match(text, position)) is None:
        return None
    hour = int(clock[1])
    if clock[4]:
        hour = hour % 12 + (12 if clock[4] == "pm" else 0)
    return total + hour * 3600 + int(clock[2] or 0) * 60 + int(clock[3] or 0)


def format_time(seconds: float) -> str:
    """`09:30`, `09:30:15` or `2d 09:30`: what `parse_time` reads."""
    days, rest = divmod(round(seconds), int(DAY))
    clock = f"{rest // 3600:02}:{rest // 60 % 60:02}" + (f":{rest % 60:02}" if rest % 60 else "")
    return f"{days}d {clock}" if days else clock


def parse_level(written: object) -> float:
    """A number from 0 to 10, from `7`, `6,5` or `7/10`."""
    text = str(written).strip()
    try:
        return as_level(float(re.sub(rf"\s*/\s*{TOP}$", "", text).replace(",", ".")))
    except ValueError:
        raise ValueError(f"{text[:_MAX_LENGTH]} is not a number from 0 to {TOP}") from None


def parse_certainty(written: object) -> float:
    """A number in [0, 1] from `0.7`, `0,7` or `70%`."""
    text = str(written).strip()
    try:
        number = float(text.removesuffix("%").replace(",", "."))
    except ValueError:
        number = float("nan")
    if text.endswith("%"):
        number /= 100
    if not 0 <= number <= 1:
        raise ValueError(f"{text[:_MAX_LENGTH]} is not a number from 0 to 1")
    return number
