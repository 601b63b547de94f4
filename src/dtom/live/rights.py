"""A person's rights over their data, by request or by chat command. No plan stands in their way."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable

from dtom.live import choices, questionnaire, routines
from dtom.live.agents import Agents
from dtom.live.erasure import erase_mentions
from dtom.live.errors import BadRequest, NotFound
from dtom.live.gate import Gate
from dtom.live.limits import ERASURE_COST, Allowances
from dtom.live.participant import Participant
from dtom.live.plain_words import consent_in_words, in_words, report_in_words
from dtom.live.views import Json, Views
from dtom.people.commands import Command
from dtom.people.voice import Voice

ERASURE_SECONDS = 1.0

_LISTED_REPORTS = 20
_BY_ITSELF = "auto"


class Rights:
    def __init__(self, agents: Agents, gate: Gate, views: Views, allowances: Allowances) -> None:
        self._agents = agents
        self._ledger = agents.ledger
        self._scenario = agents.scenario
        self._languages = agents.scenario.community.languages
        self._gate = gate
        self._views = views
        self._allowances = allowances

    async def retract(self, person: str, report_id: int) -> None:
        def retract(participant: Participant) -> None:
            for key, report in participant.own_reports():
                if report.id == report_id:
                    participant.tom.retract(key, report.id)
                    return participant.conversation.retracted(key, report)
            raise NotFound("You have no such report.")

        await self._change(person, retract)

    async def set_consent(
        self,
        person: str,
        reporting: object = None,
        reported_on: object = None,
        first: bool = False,
        *,
        research: object = None,
        notice: object = None,
    ) -> Json:
        """A `first` choice never replaces one that was made meanwhile, as on another device.

        `notice` is the version that the person was shown.
        """
        given = {"reporting": reporting, "reported_on": reported_on, "research": research}
        wanted = {name: value for name, value in given.items() if isinstance(value, bool)}
        if any(value is not None for name, value in given.items() if name not in wanted):
            raise BadRequest("reporting, reported_on and research are true or false")
        scenario = self._scenario

        def choose(participant: Participant) -> None:
            is_stale = scenario.notice and notice not in (None, scenario.notice.mark)
            if is_stale and any(wanted.values()):
                say = participant.conversation.voice.say
                raise BadRequest(say("The notice has changed: please read it again."))
            if not (first and choices.has_answered(participant, scenario)):
                choices.choose(participant, scenario, wanted)

        return choices.standing(await self._change(person, choose), scenario)

    async def set_routine(self, person: str, fields: Json) -> Json:
        post, words = self._views.post, self._scenario.community.schedule_words

        def change(participant: Participant) -> None:
            participant.reminders.change(routines.changes_in(fields, participant, post, words))

        return routines.routine_of(await self._change(person, change), post)

    async def answer_questionnaire(self, person: str, fields: Json) -> None:
        await self._change(person, lambda it: questionnaire.answer(it, self._scenario, fields))

    async def set_language(self, person: str, language: object) -> str:
        """With "auto", the language follows the person's messages."""
        tag = self._languages.nearest(language) if isinstance(language, str) else None
        if tag is None and language != _BY_ITSELF:
            raise BadRequest(
                f"language is one of {', '.join(self._languages.tags)} or {_BY_ITSELF}"
            )
        participant = await self._change(person, lambda it: it.account.choose_language(tag))
        return participant.conversation.voice.language.tag

    async def erase(self, person: str) -> None:
        """Agents that are down erase their part when they are back."""

        def erase(participant: Participant) -> None:
            participant.erase()
            self._agents.erase_what_was_said_of(person)
            self._ledger.drop_keys(person)

        await self._change(person, erase, ERASURE_COST)
        database = self._agents.database
        await database.aside(erase_mentions, database, person, by=self._agents.absent)
        # Time for the withdrawals to arrive. To wait just for them would tell who has opted in.
        await asyncio.sleep(ERASURE_SECONDS)
        await self._ledger.stored()
        self._gate.feed.clear()
        await self._agents.cleaner.scrub()

    async def dismiss(self, person: str, up_to_id: int) -> None:
        def dismiss(participant: Participant) -> None:
            account = participant.account
            account.keep_notices([notice for notice in account.notices if notice.id > up_to_id])

        await self._change(person, dismiss)

    async def obey(self, person: str, command: Command) -> str | None:
        """The reply, or None if the command is the agent's."""
        voice = self._agents.participants[person].conversation.voice
        match command.name, command.argument.casefold().replace("_", " ").split():
            case "consent", choice:
                return await self._consent(person, voice, choice)
            case "language", _:
                return await self._language(person, voice, command.argument.casefold())
            case "reports", _:
                return _listed(self._views.reports(person), voice)
            case "export", ["json"]:
                return json.dumps(await self._views.export(person), ensure_ascii=False)
            case "export", _:
                parts = in_words(await self._views.export(person), voice.language)
                lines = (line for heading, lines in parts for line in ("", heading, *lines))
                return "\n".join([voice.say("For a program, use /export json."), *lines])
            case "erase", [word] if word in choices.CONFIRMING:
                await self.erase(person)
                return voice.say(
                    "Erased: what you have said, what others have said of you, and your trend."
                )
            case "erase", _:
                return voice.say(
                    "That erases all that you have said, here and at your colleagues' agents, and "
                    "all that your agent holds about you. It cannot be undone. To go ahead: "
                    "/erase yes"
                )
        return None

    async def _consent(self, person: str, voice: Voice, words: list[str]) -> str:
        participant, scenario = self._agents.participants[person], self._scenario
        chosen, notice = (
            choices.standing(participant, scenario),
            choices.notice_for(participant, scenario),
        )
        asked = choices.without_confirmation(words)
        wanted = choices.wanted_in(asked, chosen)
        if wanted is None:
            how = f"{consent_in_words(chosen, voice.language)} {choices.explained(chosen, voice)}"
            return f"{notice['text']}\n\n{how}" if notice else how
        first = choices.questions(wanted, chosen, voice)
        if notice and any(wanted.values()) and not choices.has_answered(participant, scenario):
            first.insert(0, notice["text"])
        if first and asked == words:
            ahead = voice.say("To go ahead: {0}", " ".join(["/consent", *words, "yes"]))
            return "\n".join([*first, ahead])
        await self._change(person, lambda it: choices.choose(it, scenario, wanted))
        return consent_in_words(choices.standing(participant, scenario), voice.language)

    async def _language(self, person: str, voice: Voice, written: str) -> str:
        if written == _BY_ITSELF or self._languages.nearest(written):
            await self.set_language(person, written)
            if written == _BY_ITSELF:
                return voice.say("I will answer in the language in which you write.")
            return voice.say("From now on I will answer in English.")
        choices = ", ".join(f"/language {tag}" for tag in (*self._languages.tags, _BY_ITSELF))
        return voice.say("You can choose: {0}.", choices)

    async def _change(
        self, person: str, change: Callable[[Participant], None], cost: float = 1
    ) -> Participant:
        participant = self._agents.participants[person]
        self._allowances.spend(person, cost)
        async with participant.account.changing():
            await self._agents.catch_up()
            change(participant)
            await self._ledger.stored()
        return participant


def _listed(reports: list[Json], voice: Voice) -> str:
    if not reports:
        return voice.say("I hold no reports from you.")
    lines = [voice.say("Your reports, newest first. /retract NAME takes them back.")]
    lines += [report_in_words(it, voice.language) for it in reports[:_LISTED_REPORTS]]
    if older := len(reports[_LISTED_REPORTS:]):
        lines.append(voice.say("…and {0} older ones, which /export gives.", str(older)))
    return "\n".join(lines)
