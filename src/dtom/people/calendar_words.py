"""Days, times of day and lengths of time, among the words of a wish on reminders."""

from __future__ import annotations

import re
from datetime import date, timedelta
from itertools import pairwise

from dateutil.relativedelta import relativedelta

from dtom.people.languages import Language, translatable
from dtom.people.schedule import MAX_PAUSE_DAYS, Hours
from dtom.people.vocabulary import CLOCK, DATE, NUMBER, UNKNOWN, Token, Vocabulary, count

DAY, MONTH = "weekday", "month name"
KINDS = {
    "at": translatable("at|around|at around|by"),
    "to": translatable("to|through|thru|-|–"),
    "until": translatable("until|till|til"),
    "except": translatable("except|but not|apart from|other than"),
    "daily": translatable(
        "every day|everyday|each day|daily|once a day|weekday|weekdays|workday|workdays|"
        "working day|working days|work days"
    ),
    "every": translatable("every|each"),
    "weekend": translatable("weekend|weekends"),
    "weekly": translatable("weekly|once a week|every week|each week|once per week"),
    "twice": translatable("twice a week|two times a week|2 times a week|twice weekly"),
    "thrice": translatable("three times a week|3 times a week|every other day"),
    "morning": translatable("morning|mornings|first thing"),
    "noon": translatable("noon|midday|lunchtime|lunch"),
    "afternoon": translatable("afternoon|afternoons|after lunch"),
    "evening": translatable("evening|evenings|night|end of the day|end of day"),
    "half_past": translatable("half past|thirty"),
    "half_to": translatable("half an hour before"),
    "today": translatable("today|rest of the day"),
    "tomorrow": translatable("tomorrow"),
    "this_week": translatable("this week|rest of the week|rest of this week|until next week"),
    "rest_of": translatable("rest of|rest of the|end of|end of the"),
    "couple": translatable("couple|couple of"),
    "days": translatable("day|days"),
    "weeks": translatable("week|weeks"),
    "fortnight": translatable("fortnight"),
    "months": translatable("month|months"),
}
ENDS = (
    "until",
    "today",
    "tomorrow",
    "this_week",
    "rest_of",
    "days",
    "weeks",
    "fortnight",
    "months",
)
"""The kinds that give a pause an end."""
OFTEN = {"weekly": 1, "twice": 2, "thrice": 3}

_LENGTHS = {"days": 1, "weeks": 7, "fortnight": 14, "months": 30}
_PARTS_OF_THE_DAY = {"morning": 9 * 60, "noon": 12 * 60, "afternoon": 15 * 60, "evening": 17 * 60}
_CLOCK = re.compile(r"(\d+)(?:[:.h](\d\d))? ?([ap])?")
_EARLIEST_HOUR = 7  # "at 4" is in the afternoon
_USUAL_PAUSE = 7


def add_names(vocabulary: Vocabulary, language: Language) -> None:
    for month, names in language.month_names():
        vocabulary.add(MONTH, "|".join(names), month)
    for day, (whole, short) in language.day_names():
        stem = whole.partition("-")[0]  # segunda-feira
        forms = [whole, f"{whole}s", stem, f"{stem}s", whole.replace("-", "s-") + "s"]
        vocabulary.add(DAY, "|".join(forms), day, allows_slips=True)
        vocabulary.add(DAY, "|".join([short, stem[:4], stem[:5]]), day)


def days_in(tokens: list[Token], hours: Hours, present: tuple[int, ...] = ()) -> tuple[int, ...]:
    kinds = [token.kind for token in tokens]
    if "except" in kinds:
        place = kinds.index("except")
        left_out = days_in(tokens[place + 1 :], hours)
        wanted = days_in(tokens[:place], hours) or present or hours.days
        return tuple(day for day in wanted if day not in left_out)
    days = {int(token.value) for token in tokens if token.kind == DAY}
    for first, between, last in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if first.kind == last.kind == DAY and between.kind == "to":
            span = int(last.value - first.value) % 7
            days |= {int(first.value + step) % 7 for step in range(span)}
    days |= {5, 6} if "weekend" in kinds else set()
    if "daily" in kinds or any(a == "every" and b in _PARTS_OF_THE_DAY for a, b in pairwise(kinds)):
        days |= {*hours.days}
    if not days and (often := next((OFTEN[it] for it in kinds if it in OFTEN), 0)):
        gap = (len(hours.days) - 1) / max(often - 1, 1)
        days = {hours.days[round(step * gap)] for step in range(often)}
    return tuple(sorted(days))


def times_in(tokens: list[Token], earliest: int = _EARLIEST_HOUR) -> list[int]:
    """Raises ValueError."""
    part = next((it.kind for it in tokens if it.kind in _PARTS_OF_THE_DAY), None)
    shift = 30 * (count(tokens, "half_past") - count(tokens, "half_to"))
    times = []
    for token in (it for place, it in enumerate(tokens) if _is_a_time(tokens, place)):
        written = _CLOCK.match(token.text)
        hour, minute = (int(written[1]), int(written[2] or 0)) if written else (int(token.value), 0)
        if hour > 23 or minute > 59 or token.value % 1:
            raise ValueError
        if half := written and written[3]:
            hour = hour % 12 + 12 * (half == "p")
        elif hour < 12 and part != "morning" and not token.text.startswith("0"):
            hour += 12 * (part in ("afternoon", "evening") or hour < earliest)
        times.append((hour * 60 + minute + shift) % (24 * 60))
    return times or ([_PARTS_OF_THE_DAY[part]] if part else [])


def _is_a_time(tokens: list[Token], place: int) -> bool:
    """Not the number in "the other two", or in "3 times"."""
    token, before, after = tokens[place], tokens[:place][-1:], tokens[place + 1 :][:1]
    if token.kind != NUMBER or count(before, "at", "half_past", "half_to"):
        return token.kind in (CLOCK, NUMBER)
    return token.text.isdigit() and not count(after, UNKNOWN, *_LENGTHS)


def end_of_pause(tokens: list[Token], today: date, is_an_end: bool) -> date:
    """The date on which it resumes. "On Friday" may be a start, unless `is_an_end`.

    Raises ValueError.
    """
    end = _end(tokens, today, is_an_end)
    if not today < end <= today + timedelta(MAX_PAUSE_DAYS):
        raise ValueError
    return end


def _end(tokens: list[Token], today: date, is_an_end: bool) -> date:
    last = {token.kind: token for token in tokens}
    number = last[NUMBER].value if NUMBER in last else None
    month = int(last[MONTH].value) if MONTH in last else None
    coming = [today + timedelta(ahead) for ahead in range(1, MAX_PAUSE_DAYS + 1)]
    if DATE in last:
        return date.fromisoformat(last[DATE].text)
    if "rest_of" in last and (month or "months" in last):
        after = (month or today.month) % 12 + 1
        return next(it for it in coming if (it.month, it.day) == (after, 1))
    unit = next((kind for kind in _LENGTHS if kind in last), None)
    is_a_date = month or DAY in last or (number and number % 1)  # "bis 30.3." is not understood
    if unit and not (is_an_end and is_a_date):
        times = number or (2 if "couple" in last else 1)
        if unit == "months" and times % 1 == 0 and times <= 12:
            return today + relativedelta(months=int(times))
        return today + timedelta(min(round(_LENGTHS[unit] * times), 2 * MAX_PAUSE_DAYS))
    if month or number or DAY in last:
        if month or number:
            fitting = (it for it in coming if it.day == (number or 1) and month in (None, it.month))
        else:
            fitting = (it for it in coming if it.weekday() == last[DAY].value)
        return next(fitting, today) if is_an_end else today
    if "this_week" in last:
        return today + timedelta(7 - today.weekday())
    if "tomorrow" in last:
        return today + timedelta(1 if is_an_end else 2)
    return today + timedelta(1 if "today" in last else _USUAL_PAUSE)
