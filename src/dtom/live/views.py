"""What a person sees: their own picture and reports, and nobody else's. Results are JSON-ready."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime
from math import inf
from typing import Any

from dtom import released
from dtom.live import choices, questionnaire
from dtom.live.agents import Agents
from dtom.live.errors import BadRequest
from dtom.live.keeping.minds import shared_history
from dtom.live.participant import Participant
from dtom.live.plain_words import rules_in_words
from dtom.live.post import Post
from dtom.live.roster import require_demo
from dtom.live.routines import routine_of
from dtom.live.store import tables
from dtom.live.weeks import weeks_of
from dtom.logic import show
from dtom.people.topics import Topic, Topics
from dtom.people.turn import Turn
from dtom.tom.attitudes import DAY, Key, Report, subjects
from dtom.tom.ratings import Rating
from dtom.tom.trend import trend

log = logging.getLogger(__name__)

Json = dict[str, Any]


class Views:
    def __init__(self, agents: Agents, post: Post) -> None:
        self.post = post
        self.is_closing = False
        self._agents = agents
        self._scenario = agents.scenario
        self._community = agents.scenario.community
        self._participants = agents.participants
        self._logged: set[str] = set()

    def me(self, person: str) -> Json:
        participant = self._participants[person]
        self._agents.now()
        topics = self._community.topics.evidence
        pictures = [self._picture(participant, topic) for topic in topics]
        account, scenario = participant.account, self._scenario
        asks = scenario.privacy.consent == "ask" or bool(scenario.notice or scenario.study)
        return {
            "name": person,
            "title": participant.person.title,
            "conclusions": {
                show(topic.of(person)): picture["certainty"]
                for topic, picture in zip(topics, pictures, strict=True)
                if picture["certainty"] is not None
            },
            **{part: pictures[0][part] for part in ("certainty", "outlook", "reason")},
            "topics": pictures,
            "threshold": self._scenario.threshold,
            "consent": choices.standing(participant, scenario),
            "ask_consent": asks and not choices.has_answered(participant, scenario),
            "notice": choices.notice_for(participant, scenario),
            "language": participant.conversation.voice.language.tag,
            "language_chosen": account.has_chosen_language,
            "erased_at": account.consent.erased_at,
            "revision": account.revision,
        }

    async def page(self, person: str) -> Json:
        """All that the web chat shows."""
        participant, topics = self._participants[person], self._community.topics
        voice = participant.conversation.voice
        me = self.me(person)  # first, so that no change can hide behind its revision
        trends = {it.name: await self.trend(person, topic=it.name) for it in topics.evidence}
        written = self._community.contacts.written(voice.language, participant.person.country)
        return {
            "me": me,
            "trend": trends[topics.first.name],
            "trends": trends,
            "reports": self.reports(person),
            "notices": self.notices(person),
            "help": written,
            "contacts": str(voice.help),
            "rules": self._rules(participant),
            "reads_text": self._agents.people.reader is not None,
            "ratings": self.ratings(person),
            "reminders": self.reminders(person),
            "questionnaire": self.questionnaire(person),
        }

    def ratings(self, person: str) -> Json:
        self._agents.now()
        participant = self._participants[person]
        return {it.name: weeks_of(participant, it) for it in self._community.topics.evidence}

    def reminders(self, person: str) -> Json:
        self._agents.now()
        return routine_of(self._participants[person], self.post)

    def questionnaire(self, person: str) -> Json | None:
        self._agents.now()
        return questionnaire.open_for(self._participants[person], self._scenario)

    def colleagues(self, person: str) -> list[Json]:
        others = (other for other in self._scenario.roster if other != person)
        return [{"id": other, "title": self._scenario.titles[other]} for other in others]

    async def trend(self, person: str, days: float = 30, topic: object = None) -> list[Json]:
        mind, database = self._participants[person].tom.mind, self._agents.database
        chosen = topic_named(self._community.topics, topic)
        shared = await database.aside(shared_history, database, person, chosen.name)
        now = self._agents.now()
        points = trend(mind, chosen.of(person), shared, now - days * DAY, now)
        return [{"at": at, "certainty": certainty} for at, certainty in points]

    def reports(self, person: str) -> list[Json]:
        participant = self._participants[person]
        self._agents.now()
        listed = [self._report(participant, *own) for own in participant.own_reports()]
        return sorted(listed, key=lambda report: report["id"], reverse=True)

    def notices(self, person: str) -> list[Json]:
        notices = self._participants[person].account.notices
        return [{"id": it.id, "at": it.at, "text": it.text} for it in notices]

    async def export(self, person: str) -> Json:
        topics, participant = self._community.topics, self._participants[person]
        trends = {it.name: _dated(await self.trend(person, inf, it.name)) for it in topics.evidence}
        me, now, say = self.me(person), self._agents.now(), participant.conversation.voice.say
        parts = ("name", "title", "language", "consent", "conclusions", "reason", "topics")
        database = self._agents.database
        made = await database.aside(database.rows, tables.choices, person=person)
        wished = participant.tom.mind.wished_by_others()
        return {
            "office": self._scenario.name,
            "exported_at": now,
            "date": _date(now),
            "rules": self._rules(participant),
            **{part: me[part] for part in parts},
            "email": participant.person.email,
            "pseudonym": participant.account.consent.pseudonym,
            "choices": _dated(
                [
                    {
                        "at": it.at,
                        "choice": it.choice,
                        "agrees": bool(it.agrees),
                        "notice": it.notice,
                    }
                    for it in sorted(made, key=lambda it: it.id)
                ]
            ),
            "reminders": self.reminders(person),
            "answers": _dated([answer._asdict() for answer in participant.account.answers]),
            "wishes": [
                {"topic": it.name, "title": say(it.title)}
                for it in topics
                if it.of(person) in wished
            ],
            "reports": _dated([*map(_unaliased, self.reports(person))]),
            "trend": trends[topics.first.name],
            "trends": trends,
            "notices": _dated(self.notices(person)),
            "remembered": [show(it.with_annots()) for it in participant.kept_beliefs()],
        }

    def turn(self, turn: Turn, repeated: bool = False) -> Json:
        claims = [
            {
                "subject": statement.subject,
                **self._side(statement.topic.name, statement.holds),
                "confidence": confidence,
                "noted": is_noted,
                **(rating._asdict() if rating else {}),
            }
            for statement, confidence, is_noted, rating in turn.claims
            if statement.topic.is_evidence
        ]
        return {
            "reply": turn.reply,
            "claims": claims,
            "options": turn.options,
            "can_undo": turn.can_undo,
            "repeated": repeated,
            "id": turn.message,
            "can_restore": turn.can_restore,
            "gives_help": turn.gives_help,
        }

    async def changed(self, person: str, revision: int, timeout: float = 25) -> int:
        account = self._participants[person].account
        if account.revision == revision and not self.is_closing:
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    await account.revised.wait()
        return account.revision

    def begin_closing(self) -> None:
        self.is_closing = True
        for participant in self._participants.values():
            participant.account.revise()

    def minds(self) -> list[Json]:
        """Each whole mind, for a demo's live view."""
        require_demo(self._scenario)
        self._agents.now()
        return [
            {
                "name": it.id,
                "title": it.person.title,
                "attitudes": {show(term): c for term, c in it.tom.attitudes().items()},
                "conclusions": {show(term): c for term, c in it.tom.conclusions().items()},
                "beliefs": [show(belief) for belief in it.agent.beliefs],
                "intentions": it.agent.describe_intentions(),
            }
            for it in self._participants.values()
        ]

    def _rules(self, participant: Participant) -> list[str]:
        language = participant.conversation.voice.language
        return list(rules_in_words(self._agents.people.settings, language))

    def _picture(self, participant: Participant, topic: Topic) -> Json:
        conversation, fact = participant.conversation, topic.of(participant.id)
        say, certainty = conversation.voice.say, participant.tom.conclusion(fact)
        fault = participant.tom.fault(fact) if certainty is None else None
        problem = str(fault) if fault else "; ".join(self._agents.people.contract.breaches)
        if fault and problem not in self._logged and len(self._logged) < 100:
            self._logged.add(problem)
            log.error("%s", problem)
        return {
            "name": topic.name,
            "title": say(topic.title),
            **{
                name: {"word": say(side.word), "me": say(side.me), "other": say(side.other)}
                for name, side in (("holds", topic.holds), ("denies", topic.denies))
            },
            "examples": [say(words) for words in topic.examples],
            "causes": [{"name": it.name, "title": say(it.title)} for it in topic.causes],
            "certainty": certainty,
            "outlook": None
            if certainty is None
            else conversation.view("outlook", topic, certainty),
            "reason": conversation.view("reason", topic),
            "problem": problem or None,
        }

    def _report(self, participant: Participant, key: Key, report: Report) -> Json:
        fact = key.literal(report.affirms).args[1]
        statement = self._community.topics.statement(fact)
        subject, voice = next(iter(subjects(key.topic)), ""), participant.conversation.voice
        return {
            "id": report.id,
            "at": report.at,
            "subject": subject,
            "title": self._community.title(subject),
            "kind": statement.topic.kind if statement else key.topic.functor,
            "attitude": key.kind,
            **self._side(key.topic.functor, report.affirms),
            "certainty": report.certainty,
            **(report.rating._asdict() if report.rating else dict.fromkeys(Rating._fields)),
            "words": voice.clause(statement, report.rating) if statement else show(fact),
        }

    def _side(self, topic: str, holds: bool) -> Json:
        has_alias = released.FIRST_TOPIC in self._community.topics
        return {"topic": topic, "holds": holds} | (
            {released.FIRST_TOPIC: holds} if has_alias else {}
        )


def _unaliased(report: Json) -> Json:
    """To someone who reads their export, the alias on another topic's report would mislead."""
    alias = released.FIRST_TOPIC
    return report | {alias: None} if alias in report and report["topic"] != alias else report


def _dated(items: list[Json]) -> list[Json]:
    return [{"date": _date(item["at"]), **item} for item in items]


def _date(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def topic_named(topics: Topics, name: object) -> Topic:
    """The first, unless a request names another."""
    if name is None:
        return topics.first
    if isinstance(name, str) and name.strip().casefold() in topics:
        return topics[name.strip().casefold()]
    raise BadRequest(f"topic is one of {', '.join(topic.name for topic in topics)}")
