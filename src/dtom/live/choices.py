"""What a person takes part in: three separate opt-ins, by request or by `/consent`."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import replace

from dtom.live.consent import RESEARCH, Consent
from dtom.live.errors import BadRequest
from dtom.live.participant import Participant
from dtom.people.contacts import localised
from dtom.people.languages import translatable
from dtom.people.voice import Voice
from dtom.project.scenario import Scenario

CONFIRMING = ("yes", "confirm")

_SWITCH = {"on": True, "yes": True, "off": False, "no": False}
_QUESTIONS = {
    "reporting": (
        translatable("Stop reporting on colleagues?"),
        translatable(
            "All that you have said about colleagues is taken back. "
            "Opting in again won’t restore it."
        ),
    ),
    "reported_on": (
        translatable("Stop colleagues reporting on you?"),
        translatable(
            "What colleagues have said about you is dropped. Opting in again won’t restore it."
        ),
    ),
    RESEARCH: (
        translatable("Leave the study?"),
        translatable(
            "Your questionnaires are deleted, and nothing of yours is in any later export or "
            "report. Opting in again won’t restore it."
        ),
    ),
}


def standing(participant: Participant, scenario: Scenario) -> dict[str, bool]:
    """Research is a choice only where there is a study, or was one that they are still in."""
    consent = participant.account.consent
    chosen = consent.to_json()
    if scenario.study is None and not chosen[RESEARCH]:
        del chosen[RESEARCH]
    return chosen


def notice_for(participant: Participant, scenario: Scenario) -> dict[str, str] | None:
    if (notice := scenario.notice) is None:
        return None
    language, country = participant.conversation.voice.language, participant.person.country
    return {"text": localised(notice.text, language, country) or "", "version": notice.mark}


def has_answered(participant: Participant, scenario: Scenario) -> bool:
    """Under the present notice."""
    consent = participant.account.consent
    return consent.answered and (not scenario.notice or consent.notice == scenario.notice.mark)


def choose(participant: Participant, scenario: Scenario, wanted: Mapping[str, bool]) -> None:
    if wanted.get(RESEARCH) and scenario.study is None:
        raise BadRequest("This office has no study.")
    before, now = participant.account.consent, participant.tom.now
    version = scenario.notice.mark if scenario.notice else None
    after = replace(_with(before, wanted, now), answered=True, notice=version)
    is_new = not has_answered(participant, scenario)
    participant.set_consent(after)
    chosen, earlier = standing(participant, scenario) | dict(wanted), before.to_json()
    for name in _QUESTIONS:
        if name in chosen and (is_new or chosen[name] != earlier[name]):
            participant.account.record_choice(name, chosen[name])
    if not before.answered:
        participant.reminders.change({})


def _with(consent: Consent, wanted: Mapping[str, bool], now: float) -> Consent:
    changed = {name: is_on for name, is_on in wanted.items() if consent.to_json()[name] != is_on}
    if "reporting" in changed:
        consent = replace(consent, reporting=changed["reporting"])
    if "reported_on" in changed:
        consent = replace(consent, reported_since=now if changed["reported_on"] else None)
    if RESEARCH in changed:
        # Random, so that once it is gone nothing links an earlier export to the person.
        joined = (now, f"p{secrets.token_hex(5)}") if changed[RESEARCH] else (None, None)
        consent = replace(consent, research_since=joined[0], pseudonym=joined[1])
    return consent


def wanted_in(words: list[str], chosen: Mapping[str, bool]) -> dict[str, bool] | None:
    """What follows `/consent`. Research is joined only by its own name."""
    match words:
        case [word] if word in _SWITCH:
            both = dict.fromkeys(("reporting", "reported_on"), _SWITCH[word])
            return both | ({RESEARCH: False} if chosen.get(RESEARCH) and not _SWITCH[word] else {})
        case ["reporting" | "report", word] if word in _SWITCH:
            return {"reporting": _SWITCH[word]}
        case ["reported", word] | ["reported", "on", word] if word in _SWITCH:
            return {"reported_on": _SWITCH[word]}
        case ["research" | "study", word] if word in _SWITCH and RESEARCH in chosen:
            return {RESEARCH: _SWITCH[word]}
    return None


def without_confirmation(words: list[str]) -> list[str]:
    is_confirmed = len(words) > 1 and words[-1] in CONFIRMING and words[-2] in _SWITCH
    return words[:-1] if is_confirmed else words


def questions(wanted: Mapping[str, bool], chosen: Mapping[str, bool], voice: Voice) -> list[str]:
    """What turning something off would cost."""
    to_stop = (name for name, is_on in wanted.items() if chosen[name] and not is_on)
    return [" ".join(map(voice.say, _QUESTIONS[name])) for name in to_stop]


def explained(chosen: Mapping[str, bool], voice: Voice) -> str:
    how = voice.say(
        "There are two choices. /consent reporting on (or off): you may report on "
        "colleagues. /consent reported on (or off): what colleagues say of you counts, "
        "for your eyes alone. /consent on (or off) sets both. Turning one off takes "
        "back what rested on it."
    )
    study = voice.say(
        "Apart from those, /consent research on (or off): your check-ins, questionnaires and "
        "estimates go into this office’s study, under a random code in place of your name."
    )
    return f"{how} {study}" if RESEARCH in chosen else how
