"""A person's messages and check-ins, from any channel: each counts once, and is stored first.

Words of danger stand before every queue, limit and fault of storage. Whatever else is refused
carries the contacts, since it may have been such words too.
"""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from dtom.live.agents import Agents
from dtom.live.errors import BadRequest, NotAllowed, OfficeError, TooMany, Unavailable
from dtom.live.limits import MAX_KEY_LENGTH, READING_COST, Allowances
from dtom.live.participant import Participant
from dtom.live.rights import Rights
from dtom.live.roster import person_named
from dtom.live.store import tokens
from dtom.live.views import Json, Views, topic_named
from dtom.nlu import MAX_MESSAGE_LENGTH, language_of_harm, mentions_self_harm
from dtom.nlu.reading import ends_of
from dtom.people.care import CRISIS
from dtom.people.conversation import OnDone
from dtom.people.rules import RATING_CERTAINTY
from dtom.people.topics import Statement, Topic
from dtom.people.turn import Turn
from dtom.tom.ratings import Rating, as_level

log = logging.getLogger(__name__)

DEFAULT_CERTAINTY = 0.9
CRISIS_SECONDS = 2

_TURN_SECONDS = 120
_SCREEN_SECONDS = 15
_ADDS_NO_REPORT = ("retract", "undo", "ask_status", "ask_why", "help", "affirm", "deny")

_Begin = Callable[[OnDone], object]


class Talk:
    def __init__(
        self, agents: Agents, views: Views, rights: Rights, allowances: Allowances
    ) -> None:
        self._agents = agents
        self._ledger = agents.ledger
        self._scenario = agents.scenario
        self._community = agents.scenario.community
        self._views = views
        self._rights = rights
        self._allowances = allowances

    async def chat(
        self,
        person: str,
        text: object,
        key: str | None = None,
        *,
        message: str | None = None,
        replying_to: object = None,
        is_edit: bool = False,
    ) -> Json:
        """A retry with the same `key` counts once. `replying_to` is an earlier turn's id."""
        participant = self._agents.participants[person]
        if not isinstance(text, str) or not text.strip():
            raise BadRequest("text is the message, and cannot be empty")
        if not (replying_to is None or _is_an_id(replying_to)):
            raise BadRequest("reply_to is the id of an earlier turn")
        assert isinstance(replying_to, str | None)
        conversation = participant.conversation
        hear = partial(
            conversation.hear, text, message=message, replying_to=replying_to, is_edit=is_edit
        )
        self._agents.now()
        if len(text) > MAX_MESSAGE_LENGTH:  # even a linear search takes time
            try:
                self._spend(participant, len(text) / MAX_MESSAGE_LENGTH)
            except TooMany as error:
                return await self.despite(error, person, ends_of(text))
        if mentions_self_harm(text):
            return await self._crisis(participant, text, hear)
        try:
            return await self._chat(participant, text, hear, key)
        except OfficeError as error:
            return await self.despite(error, person, text)

    async def despite(self, error: OfficeError, person: str | None, text: str) -> Json:
        """The reply to words of danger that the office could not take. Else raises the error."""
        if participant := self._agents.participants.get(person or ""):
            error.help = str(participant.conversation.voice.help)
            may_read = isinstance(error, Unavailable) or mentions_self_harm(text)
            if may_read and (turn := await self._screened(participant, text)):
                return self._views.turn(turn)
            raise error
        listed = next((it for it in self._scenario.people if it.id == person), None)
        usual = self._scenario.language_of(listed) if listed else self._scenario.language
        language = self._community.languages[language_of_harm(text) or usual]
        error.help = str(self._community.contacts.of(language, listed.country if listed else None))
        if mentions_self_harm(text):
            return self._views.turn(Turn("", [error.help, language.say(CRISIS)], gives_help=True))
        raise error

    async def withdraw(self, person: str, message: str) -> Json:
        """The person has deleted one of their messages."""
        participant = self._agents.participants[person]
        self._spend(participant)
        return await self._once(participant, partial(participant.conversation.withdraw, message))

    async def check_in(
        self,
        person: str,
        subject: object,
        holds: object,
        certainty: object = None,
        key: str | None = None,
        topic: object = None,
        *,
        level: object = None,
        about: object = None,
    ) -> Json:
        """A `level` stands in place of `holds`."""
        participant = self._agents.participants[person]
        self._spend(participant)
        subject = person_named(self._scenario, subject)
        chosen = topic_named(self._community.topics, topic)
        rating = _rating(chosen, level, about)
        if rating and holds not in (None, rating.affirms):
            raise BadRequest("level stands in place of holds, and here they differ")
        holds = rating.affirms if rating else holds
        if certainty is None:
            certainty = RATING_CERTAINTY if rating else DEFAULT_CERTAINTY
        if not isinstance(holds, bool):
            raise BadRequest("holds is true or false")
        if not (holds or chosen.is_evidence):
            raise BadRequest(f"{chosen.name} is a wish, which cannot be denied: retract it")
        if (
            isinstance(certainty, bool)
            or not isinstance(certainty, int | float)
            or not 0 <= certainty <= 1
        ):
            raise BadRequest("certainty is a number from 0 to 1")
        if subject != person and not participant.account.consent.reporting:
            say = participant.conversation.voice.say
            raise NotAllowed(say("You have not opted in to reporting on colleagues."))
        self._require_room(participant)
        statement = Statement(chosen, subject, holds)
        begin = partial(participant.conversation.check_in, statement, certainty, rating=rating)
        return await self._once(participant, begin, key)

    async def _crisis(self, participant: Participant, text: str, hear: _Begin) -> Json:
        """The agent's plans may word the reply, if they can at once."""
        if not participant.conversation.is_busy:
            with suppress(TimeoutError):
                return self._views.turn(await _answered(hear, CRISIS_SECONDS))
        return await self.despite(Unavailable("Your agent is busy."), participant.id, text)

    async def _screened(self, participant: Participant, text: str) -> Turn | None:
        with suppress(TimeoutError):
            turn = await _answered(partial(participant.conversation.screen, text), _SCREEN_SECONDS)
            return turn if turn.gives_help else None
        return None

    async def _chat(
        self, participant: Participant, text: str, hear: _Begin, key: str | None
    ) -> Json:
        person, conversation = participant.id, participant.conversation
        command = self._community.commands.parse(text)
        self._spend(participant, 1 if command else READING_COST)
        if command and (reply := await self._rights.obey(person, command)):
            conversation.interrupt()
            return self._views.turn(Turn("", [reply]))
        if conversation.is_stalled and (turn := await self._screened(participant, text)):
            return self._views.turn(turn)
        if not (command and command.name in _ADDS_NO_REPORT):
            self._require_room(participant)
        return await self._once(participant, hear, key)

    def _require_room(self, participant: Participant) -> None:
        limit = self._allowances.limits.reports
        if participant.report_count >= limit:
            language = participant.conversation.voice.language
            cause = language.say(
                "I hold {0} reports from you, which is the limit. "
                "/retract NAME or /erase makes room.",
                language.number(limit),
            )
            raise NotAllowed(cause)

    def _spend(self, participant: Participant, cost: float = 1) -> None:
        try:
            self._allowances.spend(participant.id, cost)
        except TooMany as error:
            raise TooMany(error.retry_after, participant.conversation.voice.language) from None

    async def _once(self, participant: Participant, begin: _Begin, key: str | None = None) -> Json:
        if key is not None and not 0 < len(key) <= MAX_KEY_LENGTH:
            raise BadRequest(f"an idempotency key has 1 to {MAX_KEY_LENGTH} characters")
        digest = key and tokens.digest(key)
        async with participant.account.changing():
            if digest and await self._ledger.has_key(participant.id, digest):
                await self._ledger.stored()
                self._agents.counts["repeats"] += 1
                reply = participant.conversation.voice.say(
                    "I have that already, and it counts once."
                )
                return self._views.turn(Turn("", [reply]), repeated=True)
            return self._views.turn(await self._turn(participant, begin, digest))

    async def _turn(self, participant: Participant, begin: _Begin, digest: str | None) -> Turn:
        """One turn of the agent. If it changed a report, the answer waits until that is stored."""
        await self._agents.catch_up()
        account, waits = participant.account, []
        changes_before = account.own_changes

        def storing(on_done: OnDone) -> None:
            def done(turn: Turn) -> None:  # in the agents' own burst, so one commit has it all
                if account.own_changes != changes_before:
                    waits.append(self._ledger.stored((participant.id, digest) if digest else None))
                on_done(turn)

            begin(done)

        try:
            turn = await _answered(storing, _TURN_SECONDS)
        except TimeoutError:
            say = participant.conversation.voice.say
            raise Unavailable(say("Your agent did not answer in time.")) from None
        await asyncio.gather(*waits)
        self._agents.counts["messages"] += 1
        if turn.fault:
            log.error("the program failed to answer a message: %s", turn.fault)
        return turn


async def _answered(begin: _Begin, seconds: float) -> Turn:
    answered: asyncio.Future[Turn] = asyncio.get_running_loop().create_future()
    begin(lambda turn: None if answered.done() else answered.set_result(turn))
    return await asyncio.wait_for(answered, seconds)


def _rating(topic: Topic, level: object, about: object) -> Rating | None:
    if level is None:
        if about is not None:
            raise BadRequest("about goes with level")
        return None
    if not topic.is_evidence:
        raise BadRequest(f"{topic.name} is a wish, which has no level")
    try:
        return Rating(
            as_level(level), None if about is None else topic.cause_named(str(about)).name
        )
    except ValueError as error:
        raise BadRequest(str(error)) from None


def _is_an_id(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= MAX_KEY_LENGTH
