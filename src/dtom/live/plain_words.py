"""A person's data, and the office's rules for it, in their own language."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from dtom.people.languages import Language
from dtom.tom.release import GRACE
from dtom.tom.settings import Settings

Part = tuple[str, list[str]]
"""A heading, and its lines."""


def rules_in_words(settings: Settings, language: Language) -> Iterator[str]:
    say, duration = language.say, language.duration
    yield say("What you say of yourself counts at once.")
    if not settings.batches:
        yield say("In this office, so does what you say of a colleague.")
    if settings.min_reporters > 1:
        yield say(
            "What you say of a colleague waits until at least {0} people have said something new "
            "about them, to make it hard to pick anyone out.",
            str(settings.min_reporters),
        )
    if settings.release:
        yield say(
            "Colleagues' reports are then counted together, at intervals of {0}.",
            duration(settings.release),
        )
    if settings.batches:
        yield say(
            "A report that you take back is deleted at once. Its share of their estimate goes with "
            "the next batch, or after {0} if there is none.",
            duration(GRACE),
        )
    if settings.expire:
        yield say("Each report is deleted after {0}.", duration(settings.expire))


def consent_in_words(consent: Mapping[str, bool], language: Language) -> str:
    say = language.say
    states = (say("on") if consent[it] else say("off") for it in ("reporting", "reported_on"))
    both = say("Reporting on colleagues is {0}. Being reported on is {1}.", *states)
    if "research" not in consent:
        return both
    study = (
        say("You are in the study.") if consent["research"] else say("You are not in the study.")
    )
    return f"{both} {study}"


def report_in_words(report: Mapping[str, Any], language: Language) -> str:
    said = f"{language.moment(report['at'])}: {report['words']}"
    sure = language.say("{0} sure", f"{report['certainty']:.0%}")
    return said if report["level"] is not None else f"{said} ({sure})"


def _choice_in_words(choice: Mapping[str, Any], language: Language) -> str:
    say = language.say
    what = {
        "reporting": say("Let me report on colleagues"),
        "reported_on": say("Let colleagues report on me"),
        "research": say("Take part in the study"),
    }[choice["choice"]]
    made = (
        f"{language.moment(choice['at'])}: {what}: {say('on') if choice['agrees'] else say('off')}"
    )
    return f"{made} ({say('Notice, version {0}', choice['notice'])})" if choice["notice"] else made


def _answer_in_words(answer: Mapping[str, Any], language: Language) -> str:
    given = ", ".join(f"{question} {value}" for question, value in answer["given"].items())
    return f"{language.moment(answer['at'])}: {given}"


def in_words(export: Mapping[str, Any], language: Language) -> list[Part]:
    say, moment = language.say, language.moment
    notes = say(
        "It keeps a few for itself, such as what you can still undo. The JSON export lists them."
    )
    made = (_choice_in_words(it, language) for it in export["choices"])
    answers = [_answer_in_words(it, language) for it in export["answers"]]
    parts = [
        (
            say("The data of {0} in {1}", export["title"], export["office"]),
            [moment(export["exported_at"]), *export["rules"]],
        ),
        (say("Your choices"), [consent_in_words(export["consent"], language), *made]),
        (say("Reminders"), [export["reminders"]["words"]]),
        *(_picture(it, export["trends"][it["name"]], language) for it in export["topics"]),
        (say("Wishes that others have for you"), [it["title"] for it in export["wishes"]]),
        (say("Your reports"), [report_in_words(it, language) for it in export["reports"]]),
        (
            say("What your agent has told you unasked"),
            [f"{moment(it['at'])}: {it['text']}" for it in export["notices"]],
        ),
        *([(say("Your questionnaires"), answers)] if answers else []),
        (say("Your agent's own notes"), [notes] if export["remembered"] else []),
    ]
    return [(heading, lines or [say("None.")]) for heading, lines in parts]


def _picture(topic: Mapping[str, Any], trend: list[Mapping[str, Any]], language: Language) -> Part:
    say, certainty = language.say, topic["certainty"]
    known = (it for it in trend if it["certainty"] is not None)
    changes = [next(same) for _, same in groupby(known, lambda it: f"{it['certainty']:.0%}")]
    if certainty is not None:
        now = f"{topic['outlook']} ({certainty:.0%}). {topic['reason']}"
    elif topic["problem"]:
        now = say("Something is wrong with this office’s set-up: {0}", topic["problem"])
    else:
        now = say("Nothing to go on yet")
    return f"{say('Your picture')}: {topic['title']}", [
        now,
        say("A percentage says how likely something seems. It is not a diagnosis: you know best."),
        *(f"{language.moment(it['at'])}: {it['certainty']:.0%}" for it in reversed(changes)),
    ]
