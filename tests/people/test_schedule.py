"""When people are asked, and how they say so."""

from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from dtom.people.languages import Languages
from dtom.people.schedule import Hours, Routine, Schedule, Usual
from dtom.people.schedule_words import ScheduleWords
from tests.support.pilot import moment

WORDS = ScheduleWords(Languages())
USUAL = Usual("Europe/Lisbon", days=(0, 2, 4), time=15 * 60)
WEDNESDAY = moment("2026-03-18 11:00")
ON = {"is_off": False, "paused_until": None}
WEEK = (0, 1, 2, 3, 4)


def wish(text, **options):
    found = WORDS.wish(text, Schedule(USUAL, Routine()), WEDNESDAY, **options)
    return found and found[:2]


def until(day):
    return {"paused_until": f"2026-{day}"}


WISHES = {
    "remind me on Mondays at 9": ON | {"days": (0,), "time": 540},
    "Remind me every day at 4pm": ON | {"days": WEEK, "time": 960},
    "can you ask me tue & thu at 9.30?": ON | {"days": (1, 3), "time": 570},
    "remind me Monday to Thursday at half past four": ON | {"days": (0, 1, 2, 3), "time": 990},
    "remind me to check in at 12am": ON | {"time": 0},
    "reminders every weekday except Friday, in the morning": ON | {"days": WEEK[:4], "time": 540},
    "remind me twice a week": ON | {"days": (0, 4)},
    "also remind me on Tuesdays": ON | {"days": (0, 1, 2, 4)},
    "don't remind me on Fridays": {"days": (0, 2)},
    "stop reminding me": {"is_off": True},
    "no more reminders please": {"is_off": True},
    "turn reminders back on": ON,
    "reminders on": ON,
    "/resume": ON,
    "when do you remind me?": {},
    "/remind": {},
    "pause for two weeks": until("04-01"),
    "/pause": until("03-25"),
    "snooze 3 days": until("03-21"),
    "pause for a couple of weeks": until("04-01"),
    "pause until Monday": until("03-23"),
    "pause reminders until April 6th": until("04-06"),
    "pause until 2026-05-01": until("05-01"),
    "no reminders this week": until("03-23"),
    "don't remind me today": until("03-19"),
    "lembre-me às segundas às 9": ON | {"days": (0,), "time": 540},
    "me lembra de segunda a sexta às 16h30": ON | {"days": WEEK, "time": 990},
    "pausar por duas semanas": until("04-01"),
    "parar lembretes": {"is_off": True},
    "recuérdame los lunes a las 9": ON | {"days": (0,), "time": 540},
    "recuérdame los martes por la mañana": ON | {"days": (1,), "time": 540},
    "pausa durante dos semanas": until("04-01"),
    "desactiva los recordatorios": {"is_off": True},
    "erinnere mich montags um 9": ON | {"days": (0,), "time": 540},
    "erinnere mich Montag bis Freitag um halb zehn": ON | {"days": WEEK, "time": 570},
    "pausiere für zwei Wochen": until("04-01"),
    "keine Erinnerungen mehr": {"is_off": True},
    "swap the wednesday check-in for thursday": ON | {"days": (0, 3, 4)},
    "move my wednesday reminder to thursday": ON | {"days": (0, 3, 4)},
    "push the reminder back to 5 instead of 3": ON | {"time": 1020},
    "drop the wednesday nudge and move them to 4pm": ON | {"days": (0, 4), "time": 960},
    "don't stop the reminders, just send them an hour earlier": ON | {"time": 840},
    "no check-ins for the rest of march": until("04-01"),
    "suspend my reminders for a month": until("04-18"),
    "can the monday reminder be on tuesdays": ON | {"days": (1, 2, 4)},
    "lose the monday nudge, and do wed/fri at 11am": ON | {"days": (2, 4), "time": 660},
    "ping me every morning": ON | {"days": WEEK, "time": 540},
    "unsubscribe": {"is_off": True},
    "remind me tomorrow": None,
    "remind me at 25:00": None,
    "remind me every other week": None,
    "remind me at 9 and at 4": None,
    "pause for 900 days": None,
    "pause until 2020-01-01": None,
}


def test_what_people_ask_for():
    assert {text: wish(text) for text in WISHES} == {k: (it, True) for k, it in WISHES.items()}


def test_a_wish_among_other_words_is_not_taken_as_sure():
    assert wish("I'm on holiday until April 6") == (until("04-06"), False)
    assert wish("listen mate, remind me fridays") == (ON | {"days": (4,)}, False)
    assert wish("I need a pause") == wish("necesito una pausa") == (until("03-25"), False)
    assert wish("ich erinnere mich nicht an Montag") == ({"days": (2, 4)}, False)
    assert wish("remidners at 14:15") == (ON | {"time": 855}, False)
    assert wish("Mondays only, at 9:30am") == (ON | {"days": (0,), "time": 570}, False)


@pytest.mark.parametrize(
    "text",
    [
        "remind me to call Bob at 4",
        "can we move the demo to Monday at 10?",
        "remind me about the budget on Monday",
        "I hate Mondays",
        "I don't know, but you can ask here",
        "at 10",
        "I need a pause from all these meetings",
        "Peter is away",
        "stop",
        "no",
    ],
)
def test_other_talk_is_no_wish(text):
    assert wish(text) is None


def test_a_bare_time_follows_talk_of_reminders():
    assert wish("at 10 instead", follows=True) == (ON | {"time": 600}, True)
    assert wish("7", follows=True) is None


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("Mon-Fri 09:00-17:00", Hours()),
        ("sun–thu 8am to 4:30pm", Hours((0, 1, 2, 3, 6), 480, 990)),
        ("Tue, Wed", Hours((1, 2))),
        ("10-18", Hours(WEEK, 600, 1080)),
        ("9 to 7", Hours(WEEK, 540, 1140)),
        ("6:00-14:00", Hours(WEEK, 360, 840)),
    ],
)
def test_working_hours(text, hours):
    assert WORDS.hours(text) == hours


def dues(usual, start, days):
    routine, now, found = Routine(), start, []
    while (now := Schedule(usual, routine).next_due(now)) < start + days * 86_400:
        routine = replace(routine, due_at=now)
        found.append(datetime.fromtimestamp(now, Schedule(usual, routine).zone))
    return found


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"])
@pytest.mark.parametrize("minute", [0, 150, 540, 1410])
def test_one_ask_a_day_through_a_year_of_summer_time(zone, minute):
    every_day = tuple(range(7))
    usual = Usual(zone, Hours(every_day, 0, 1439), every_day, minute)
    found = dues(usual, moment("2026-01-01", zone), 364)
    assert [it.date() for it in found] == [found[0].date() + timedelta(n) for n in range(364)]
    assert sum(it.hour * 60 + it.minute != minute for it in found) <= 1  # the hour that is skipped


def test_the_offices_times_are_kept_within_a_persons_hours():
    part_time = USUAL._replace(hours=Hours((1, 2), 8 * 60, 12 * 60))
    assert {f"{it:%a %H:%M}" for it in dues(part_time, WEDNESDAY, 21)} == {"Wed 08:00"}


def test_a_missed_moment_is_made_up_only_within_that_days_hours():
    schedule = Schedule(USUAL, Routine())
    assert schedule.next_due(moment("2026-03-18 16:59")) == moment("2026-03-18 15:00")
    assert schedule.next_due(moment("2026-03-18 17:01")) == moment("2026-03-20 15:00")
    assert schedule.next_due(moment("2026-03-19 16:00")) == moment("2026-03-20 15:00")
