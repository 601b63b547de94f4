"""The study's questionnaire, as one person gets it and answers it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from dtom.live.account import Answer
from dtom.live.errors import BadRequest, NotAllowed
from dtom.live.participant import Participant
from dtom.people.contacts import localised
from dtom.project.scenario import Scenario
from dtom.project.scenario.study import Round


def open_for(participant: Participant, scenario: Scenario) -> dict[str, Any] | None:
    """None unless a round is open that they take part in and have not answered."""
    questionnaire, current = scenario.source.questionnaire, _round(participant, scenario)
    answered = {answer.opened for answer in participant.account.answers}
    if not (questionnaire and current) or current.opens.isoformat() in answered:
        return None
    language = participant.conversation.voice.language

    def worded(texts: Mapping[str, str]) -> str:
        return localised(texts, language, participant.person.country) or ""

    return {
        "round": current.number,
        "closes": current.closes.isoformat(),
        "title": worded(questionnaire.title),
        "intro": worded(questionnaire.intro),
        "scale": [worded(it) for it in questionnaire.scale],
        "questions": [{"id": it.id, "text": worded(it.text)} for it in questionnaire.questions],
    }


def answer(participant: Participant, scenario: Scenario, fields: Mapping[str, object]) -> None:
    """A second answer in one round replaces the first. Any question may be left out."""
    questionnaire, current = scenario.source.questionnaire, _round(participant, scenario)
    if not (questionnaire and current):
        raise NotAllowed(participant.conversation.voice.say("No questionnaire is open for you."))
    top, given = len(questionnaire.scale) - 1, {}
    for id, value in fields.items():
        if type(value) is int and 0 <= value <= top:
            given[id] = value
        elif value is not None:
            raise BadRequest(f"'{id}' is a place on the scale, from 0 to {top}.")
    account, opened = participant.account, current.opens.isoformat()
    earlier = [it for it in account.answers if it.opened != opened]
    account.keep_answers([*earlier, Answer(opened, participant.tom.now, given)])


def _round(participant: Participant, scenario: Scenario) -> Round | None:
    if scenario.study is None or participant.account.consent.research_since is None:
        return None
    today = participant.reminders.schedule.date_at(participant.tom.now)
    return next((it for it in scenario.study.rounds() if it.opens <= today < it.closes), None)
