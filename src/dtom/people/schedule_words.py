"""A wish on reminders, in a person's words: "remind me on Mondays at 9", "pause for two weeks"."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from dtom.people import calendar_words
from dtom.people.calendar_words import DAY, ENDS, MONTH, OFTEN, days_in, end_of_pause, times_in
from dtom.people.commands import squeezed
from dtom.people.languages import Language, Languages, translatable
from dtom.people.schedule import USUAL_TIME, Hours, Schedule
from dtom.people.vocabulary import CLOCK, DATE, FILLER, NUMBER, UNKNOWN, Token, Vocabulary, count

_KINDS = {
    FILLER: translatable(
        "kindly|say|new|usual|everything|please|pls|plz|can|could|would|will|you|u|i|i'm|i am|i'd|"
        "i'll|i will|be|like|want|need|rather|get|getting|have|me|my|the|a|an|every|each|and|or|"
        "but|so|then|for|in|from|with|o'clock|it|that|ok|okay|hi|hey|hello|actually|thanks|"
        "thank you|for asking|thx|ta|cheers|sorry|turn|send|sending|all|any|anymore|any more|next|"
        "this|when|what|is|are|do|show|time|schedule|rate|how i am|how i'm doing|how i feel|"
        "how things are|back|go|going|put|possible|if|maybe|fine|good|enough|plenty|now|for now|"
        "starting|ever|altogether|completely|that day|/"
    ),
    "on": translatable("on|upon"),
    "purpose": translatable("about|of|why|how|where"),
    "reminder": translatable(
        "these questions|your questions|hit me up|check with me|remind|reminder|reminders|"
        "reminding|reminded|ask|ask me|asking|be asked|nudge|nudges|nudging|ping|pings|pinging|"
        "prompt|prompts|check in|check-in|checkin|check ins|check-ins|checkins|checking in|"
        "check on me|notifications|notify|alerts|email me|emailing me|mail me|these emails|"
        "message me|messaging me|these messages|your messages|text me|bug me|bugging me|"
        "hear from you"
    ),
    "change": translatable(
        "reschedule|schedule|suit me|is enough|are enough|set|make it|make that|instead|only|just|"
        "from now on|keep|going forward|prefer|better|works better|suits me|them|these|those|"
        "my days|same days|same time|the days|the time"
    ),
    "move": translatable("move|change|switch|shift|push"),
    "swap": translatable("swap|replace|trade"),
    "in_place_of": translatable("instead of|rather than|in place of"),
    "pause": translatable(
        "pause|snooze|mute|suspend|hold|on hold|hold off|silence|leave me alone|leave me be"
    ),
    "away": translatable(
        "holiday|holidays|vacation|on leave|annual leave|pto|away|out of office|ooo|i'm off|i'm out"
    ),
    "stop": translatable(
        "out of|stop|off|no|not|no more|don't|do not|never|cancel|disable|skip|quit|drop|remove|"
        "delete|get rid of|cut|lose|no longer|opt out of"
    ),
    "unsubscribe": translatable("unsubscribe|unsubscribe me|opt me out of"),
    "resume": translatable("resume|unpause|unmute|end the pause|stop the pause|stop pausing"),
    "again": translatable(
        "come back|pick up|again|back on|start|restart|enable|turn on|switch on|continue"
    ),
    "also": translatable("on top|extra|in addition|also|too|as well|add"),
    "earlier": translatable("an hour earlier|one hour earlier|1 hour earlier"),
    "later": translatable("an hour later|one hour later|1 hour later"),
    "unsupported": translatable(
        "every other|every second|every two weeks|every 2 weeks|fortnightly|monthly|once a month|"
        "every month|hourly|twice a day|minute|minutes|hour|hours|later|more often|less|less often"
    ),
}
_BARE_STOPS = translatable("stop|stop it|stop that|stop please|please stop")
_OF_DAYS = (DAY, "daily", "weekend", *OFTEN)
_OFF = {"is_off": True}
_EARLIEST_SHIFT = 5
_MOST_CHARACTERS = 300
_MOST_UNKNOWN = 10
_MOST_UNKNOWN_IF_UNNAMED = 3

Changes = dict[str, Any]
"""Fields of a `Routine`."""


class Wish(NamedTuple):
    changes: Changes | None
    """Empty if they ask how it stands, and None if it cannot be done."""
    is_sure: bool
    """If so, the message holds nothing else. If not, it is read, and the person is asked."""
    is_named: bool = True
    """Whether it has a word for a reminder or a pause."""


class ScheduleWords:
    def __init__(self, languages: Languages) -> None:
        self._languages = languages

    def wish(self, text: str, schedule: Schedule, now: float, follows: bool = False) -> Wish | None:
        """`follows`: the turn before was about reminders, so "at 10 instead" is too."""
        if len(text) > _MOST_CHARACTERS:
            return None
        tokens = self._read(text.lstrip("/ "))
        unknown = count(tokens, UNKNOWN)
        if unknown > _MOST_UNKNOWN or _is_an_errand(tokens):
            return None
        try:
            changes: Changes | None = _changes(tokens, schedule, schedule.date_at(now))
        except ValueError:
            changes = None
        is_closed = not unknown and not any(token.is_a_slip for token in tokens)
        if count(tokens, "reminder", "unsubscribe"):
            if is_closed:
                return Wish(changes, bool(changes or not count(tokens, "away")))
            is_stray = changes == {} or (changes == _OFF and not _stops_them(tokens))
            return None if is_stray else Wish(changes, False)
        if count(tokens, "pause", "resume") and is_closed:
            is_a_break = (
                count(tokens[2:], "pause") and len(_telling(tokens)) == 1
            )  # "I need a pause"
            return Wish(changes, not is_a_break)
        if not changes or len(tokens) < 2:
            return None
        if changes.get("paused_until"):
            has_an_end = count(tokens, "again", *ENDS) and count(tokens, "pause", "away")
            is_likely = has_an_end and unknown <= _MOST_UNKNOWN_IF_UNNAMED
            return Wish(changes, False, count(tokens, "pause") > 0) if is_likely else None
        if follows and is_closed:
            return Wish(changes, True)
        return Wish(changes, False, False) if _may_be_a_schedule(tokens, changes) else None

    def is_a_bare_stop(self, text: str) -> bool:
        """Words that mean the reminders only in answer to one."""
        stops = (self._languages[tag].say(_BARE_STOPS) for tag in self._languages.tags)
        return squeezed(text) in map(squeezed, "|".join(stops).split("|"))

    def names_reminders(self, text: str) -> bool:
        return len(text) <= _MOST_CHARACTERS and count(self._read(text), "reminder") > 0

    def times(self, text: str, hours: Hours) -> tuple[tuple[int, ...], int]:
        """The days and the time of `Mon, Wed at 10:00`. Raises ValueError."""
        tokens = self._read(text[:_MOST_CHARACTERS])
        with suppress(ValueError):
            days, times = days_in(tokens, hours), times_in(tokens)
            if not count(tokens, UNKNOWN, "unsupported") and len(times) <= 1 and (days or times):
                usual = USUAL_TIME if hours.start <= USUAL_TIME <= hours.end else hours.start
                return days or hours.days, times[0] if times else usual
        raise ValueError(f"write {text[:60]!r} as: Mon, Wed, Fri at 10:00, or: weekdays at 4pm")

    def hours(self, text: str) -> Hours:
        """Of `Mon-Fri 09:00-17:00`, or either half of that. Raises ValueError."""
        tokens, usual = self._read(text[:_MOST_CHARACTERS]), Hours()
        with suppress(ValueError):
            days, times = days_in(tokens, usual), times_in(tokens, _EARLIEST_SHIFT)
            start, end = times or (usual.start, usual.end)
            end += 12 * 60 * (end <= start < end + 12 * 60 < 24 * 60)  # "9 to 7"
            if not count(tokens, UNKNOWN) and start < end and (days or times):
                return Hours(days or usual.days, start, end)
        raise ValueError(f"write {text[:60]!r} as: Mon-Fri 09:00-17:00, ending before midnight")

    def days(self, text: str) -> tuple[int, ...]:
        """Of `mon,wed`. Raises ValueError."""
        tokens = self._read(text[:_MOST_CHARACTERS])
        if count(tokens, UNKNOWN, NUMBER, CLOCK, DATE):
            raise ValueError("days are such as mon,wed,fri")
        return days_in(tokens, Hours())

    def _read(self, text: str) -> list[Token]:
        readings = (vocabulary.read(text) for vocabulary in self._vocabularies)
        tokens = min(readings, key=lambda it: (count(it, UNKNOWN), sum(t.is_a_slip for t in it)))
        for place in range(1, len(tokens) - 1):  # "Monday till Friday" is no pause
            if [it.kind for it in tokens[place - 1 : place + 2]] == [DAY, "until", DAY]:
                tokens[place] = Token("to", tokens[place].text)
        return tokens

    @cached_property
    def _vocabularies(self) -> list[Vocabulary]:
        return [_vocabulary(self._languages[tag]) for tag in self._languages.tags]


def _vocabulary(language: Language) -> Vocabulary:
    vocabulary = Vocabulary(language, {})
    calendar_words.add_names(vocabulary, language)
    for kind, phrases in (_KINDS | calendar_words.KINDS).items():
        vocabulary.add(kind, language.say(phrases), allows_slips=kind == "reminder")
    return vocabulary


def _telling(tokens: list[Token]) -> list[str]:
    return [token.kind for token in tokens if token.kind not in (FILLER, "on", "at", "every")]


def _is_an_errand(tokens: list[Token]) -> bool:
    """ "Remind me on Monday to call Bob", or "ask Kim about it"."""
    kinds = [it for it in _telling(tokens) if it not in (DAY, CLOCK, NUMBER, "today", "tomorrow")]
    after = kinds[kinds.index("reminder") + 1 :] if "reminder" in kinds else []
    return after[:2] in (["to", UNKNOWN], ["purpose", UNKNOWN])


def _stops_them(tokens: list[Token]) -> bool:
    """ "Stop the reminders" has the two side by side, as "I don't know, so ask Kim" has not."""
    pairs = set(pairwise(it for it in _telling(tokens) if it != "change"))
    is_paired = {("stop", "reminder"), ("reminder", "stop")} & pairs
    return bool(is_paired) or count(tokens, "unsubscribe") > 0


def _may_be_a_schedule(tokens: list[Token], changes: Changes) -> bool:
    """With no word for a reminder: "Mondays only, at 9", but not "move the demo to Monday"."""
    kinds, unknown = _telling(tokens), count(tokens, UNKNOWN)
    cues = ("change", "move", "swap", "also", "stop", "earlier", "later", *OFTEN)
    has_another_object = any(
        kind in cues and following == UNKNOWN for kind, following in pairwise(kinds)
    )
    is_plural = any(it.kind == DAY and it.text.endswith("s") for it in tokens)
    is_regular = count(tokens, *OFTEN) > 0 or (is_plural and (not unknown or "time" in changes))
    is_cued = any(kind in cues for kind in kinds) and not has_another_object
    is_a_change = "days" in changes or "time" in changes
    return is_a_change and unknown <= _MOST_UNKNOWN_IF_UNNAMED and (is_cued or is_regular)


def _changes(tokens: list[Token], schedule: Schedule, today: date) -> Changes:
    """Raises ValueError for what a routine cannot be."""
    kinds = [token.kind for token in tokens]
    for place in range(len(kinds) - 1):
        if kinds[place] == "stop" and kinds[place + 1] in ("stop", "pause"):  # "don't stop"
            return _changes([*tokens[:place], *tokens[place + 2 :]], schedule, today)
    stops, has_an_end = "stop" in kinds, count(tokens, *ENDS) > 0
    is_an_end = count(tokens, "until", "to", "again", "resume") > 0
    is_dated = count(tokens, DATE, MONTH) > 0 or (is_an_end and count(tokens, DAY, NUMBER) > 0)
    drops_a_day = DAY in kinds and not is_an_end
    pauses = count(tokens, "pause", "away") > 0 or (stops and has_an_end and not drops_a_day)
    if pauses or (is_dated and ("resume" in kinds or (stops and "again" in kinds))):
        if count(tokens, "unsupported"):
            raise ValueError
        return {"paused_until": end_of_pause(tokens, today, is_an_end).isoformat()}
    if "resume" in kinds:
        return _switched_on(schedule)
    if count(tokens, "unsupported", "until", "today", "tomorrow", "this_week", DATE, MONTH):
        raise ValueError
    days, time = _new_days(tokens, schedule), _new_time(tokens, schedule)
    if days == () or "unsubscribe" in kinds or (stops and days is None and time is None):
        return dict(_OFF)
    if days is None and time is None:
        is_on = "again" in kinds or kinds[-1:] == ["on"]  # "reminders on"
        return _switched_on(schedule) if is_on else {}
    chosen = {name: it for name, it in (("days", days), ("time", time)) if it is not None}
    return chosen if stops and time is None else _switched_on(schedule) | chosen


def _switched_on(schedule: Schedule) -> Changes:
    days = {} if schedule.days else {"days": schedule.hours.days}
    return {"is_off": False, "paused_until": None, **days}


def _new_days(tokens: list[Token], schedule: Schedule) -> tuple[int, ...] | None:
    """None if they name no day."""
    if not (count(tokens, *_OF_DAYS) or days_in(tokens, schedule.hours)):
        return None
    present, named = schedule.days, [token for token in tokens if token.kind == DAY]
    wanted: list[Token] = []
    unwanted: list[Token] = []
    part = wanted
    for token in tokens:
        if token.kind in ("stop", "in_place_of"):
            part = unwanted
        elif token.kind in ("change", "move", "also", "reminder") and count(unwanted, *_OF_DAYS):
            part = wanted
        part.append(token)
    adds = count(tokens, "also") > 0
    is_one_for_one = len(named) == 2 and named[0].value in present and named[1].value not in present
    if is_one_for_one and not unwanted and (count(tokens, "swap") or _is_moved(tokens)):
        unwanted, wanted, adds = named[:1], named[1:], True
    if count(tokens, "stop") and not count(unwanted, *_OF_DAYS) and not count(wanted, "change"):
        wanted, unwanted = [], wanted  # "Fridays no more"
    days, dropped = days_in(wanted, schedule.hours, present), days_in(unwanted, schedule.hours)
    keeps_the_rest = adds or not days or (count(tokens, "in_place_of") and len(dropped) == 1)
    return tuple(sorted({*days, *(present if keeps_the_rest else ())} - {*dropped}))


def _is_moved(tokens: list[Token]) -> bool:
    """ "Move Wednesday's to Thursday" is no span of days."""
    places = [place for place, token in enumerate(tokens) if token.kind == DAY]
    between = tokens[places[0] : places[1]]
    is_onward = any(token.kind == "to" and token.text.isalpha() for token in between)
    is_named_between = count(between[1:2], "reminder") > 0  # "the Monday reminder on Tuesdays"
    return is_named_between or (is_onward and count(tokens[: places[0]], "move") > 0)


def _new_time(tokens: list[Token], schedule: Schedule) -> int | None:
    """Raises ValueError."""
    if shift := count(tokens, "later") - count(tokens, "earlier"):
        return (schedule.time + 60 * shift) % (24 * 60)
    times = times_in(tokens)
    if len(times) > 1 or count(tokens, "stop"):  # they may name the old one too
        times = [time for time in times if time != schedule.time]
    if len(times) > 1:
        raise ValueError
    return times[0] if times else None
