"""A person's reminders, as the page shows and sets them."""

from __future__ import annotations

import re
from datetime import date, timedelta
from typing import Any

from dtom.live.errors import BadRequest
from dtom.live.participant import Participant
from dtom.live.post import HANDLE, Post
from dtom.people.schedule import MAX_PAUSE_DAYS
from dtom.people.schedule_words import Changes, ScheduleWords
from dtom.project.scenario.places import parse_zone

FIELDS = ("on", "days", "time", "time_zone", "paused_until", "channel", "address")

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)")


def routine_of(participant: Participant, post: Post) -> dict[str, Any]:
    reminders, person = participant.reminders, participant.person
    schedule, language = reminders.schedule, participant.conversation.voice.language
    routine, resumes = schedule.routine, schedule.resumes(reminders.now)
    return {
        "on": schedule.is_on,
        "days": [_DAYS[day] for day in schedule.days],
        "time": language.clock(schedule.time),
        "time_zone": schedule.zone.key,
        "paused_until": resumes and resumes.isoformat(),
        "next": reminders.next_due(),
        "words": reminders.in_words(),
        "channel": post.channel(person, routine.channel, routine.address),
        "address": routine.address,
        "channels": [
            {
                "name": name,
                "title": post.services[name].title if name in post.services else name,
                "needs_address": post.needs_address(name),
            }
            for name in post.channels(person)
        ],
    }


def changes_in(
    fields: dict[str, Any], participant: Participant, post: Post, words: ScheduleWords
) -> Changes:
    """Of a request. Raises BadRequest."""
    schedule, changes = participant.reminders.schedule, Changes()
    today = schedule.date_at(participant.reminders.now)
    try:
        for name, value in fields.items():
            changes |= _change(name, value, today, words)
    except ValueError as error:
        raise BadRequest(str(error)) from None
    if changes.get("days") == ():
        changes |= {"days": schedule.routine.days, "is_off": True}
    elif fields.get("on") and not changes.get("days", schedule.days):
        changes["days"] = schedule.hours.days
    channel, channels = changes.get("channel"), post.channels(participant.person)
    if channel and channel not in channels:
        raise BadRequest(f"channel is one of {', '.join(channels)}")
    if post.needs_address(channel or "") and not changes.get("address", schedule.routine.address):
        raise BadRequest(f"{channel} needs your address there")
    return changes


def _change(name: str, value: object, today: date, words: ScheduleWords) -> Changes:
    match name, value:
        case "on", bool():
            return {"is_off": not value}
        case "days", str() as days:
            return {"days": words.days(days)}
        case "time", str() as written if time := _TIME.fullmatch(written.strip()):
            return {"time": int(time[1]) * 60 + int(time[2])}
        case "time_zone", str():
            return {"zone": parse_zone(value)}
        case "paused_until" | "address", None | "":
            return {name: None}
        case "paused_until", str() as written if re.fullmatch(r"\d{4}-\d\d-\d\d", written):
            if not today < date.fromisoformat(written) <= today + timedelta(MAX_PAUSE_DAYS):
                raise ValueError("paused_until is a later date, within a year")
            return {name: written}
        case "channel", str() as channel if channel:
            return {name: channel.casefold()}
        case "address", str() as address if HANDLE.fullmatch(address.strip()):
            return {name: address.strip()}
    forms = {
        "on": "true or false",
        "days": "a text such as mon,wed,fri",
        "time": "such as 09:30",
        "paused_until": "a date such as 2027-01-18, or null",
        "address": "one name, room or topic, with no space",
    }
    raise ValueError(f"{name} is {forms.get(name, 'a name')}")
