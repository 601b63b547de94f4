"""The artifact through which one person and their agent talk.

Invariants:
- Text goes from here to the NLU artifact and no further: the agent gets `+heard(Acts)`.
- Every turn ends, in order: when its intention ends, fails or runs out of time.
- Words of danger get the contacts whatever the plans do.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import PurePosixPath

from dtom.bdi import goals
from dtom.bdi.artifacts import Artifact, OperationFailed, operation
from dtom.bdi.artifacts.properties import Property
from dtom.bdi.intentions import Intention
from dtom.logic import Literal, Term, show, text_of
from dtom.nlu import MAX_MESSAGE_LENGTH, Reading, mentions_self_harm
from dtom.people.acts import MAY_UNDO, act, doubted, remember, stated_in
from dtom.people.care import Care
from dtom.people.commands import NEVER_MIND
from dtom.people.community import Community, Recipient
from dtom.people.contract import HEARD, Contract
from dtom.people.nlu import Nlu
from dtom.people.reminders import Reminders
from dtom.people.topics import Statement, Topic
from dtom.people.turn import Turn, Understood
from dtom.people.understanding import Understanding
from dtom.people.voice import Voice
from dtom.tom.attitudes import DAY, Key, Report
from dtom.tom.ratings import Rating, rating_of
from dtom.tom.theory import TheoryOfMind

TURN_SECONDS = 100
"""How long a plan may take over its answer."""

_STALLED_SECONDS = 2
_ON_THE_FIGURE = frozenset(("ask_status", "ask_why"))
_READER_FAULTS = ("unavailable", "refused", "foreign")

OnDone = Callable[[Turn], None]


@dataclass
class _Pending:
    turn: Turn
    acts: Callable[[Turn], Awaitable[list[Literal]]]
    on_done: OnDone
    replying_to: str | None = None
    names: tuple[str, ...] = ()
    heard_at: float = inf
    stop_clock: Callable[[], None] = lambda: None


def _ignore(turn: Turn) -> None:
    pass


class Conversation(Artifact):
    def __init__(
        self,
        tom: TheoryOfMind,
        voice: Voice,
        community: Community,
        nlu: Nlu,
        contract: Contract,
        recipient: Recipient,
        reminders: Reminders | None,
    ) -> None:
        self.voice = voice
        self._tom = tom
        self._agent = tom.agent
        self._community = community
        self._nlu = nlu
        self._contract = contract
        self._recipient = recipient
        self._care = Care(voice)
        self._understanding = Understanding(community, voice, tom, reminders)
        self._queue: deque[_Pending] = deque()
        self._is_asked = False
        self._serial = 0
        self._next_hint = -inf
        self._number = self.define("turn", 0)
        self._of_this_turn: list[Property] = []

    # For whoever carries the person's messages

    def hear(
        self,
        text: str,
        on_done: OnDone = _ignore,
        *,
        message: str | None = None,
        replying_to: str | None = None,
        is_edit: bool = False,
    ) -> Turn:
        """The person has typed something. An edit replaces the earlier message of the same id."""

        async def acts(turn: Turn) -> list[Literal]:
            if is_edit:
                self._understanding.context.forget_message(turn.message)
            return [act("withdraw")] * is_edit + await self._understand(turn, text, replying_to)

        return self._enqueue(_Pending(self._new_turn(message), acts, on_done, replying_to))

    def withdraw(self, message: str, on_done: OnDone = _ignore) -> Turn:
        """The person has deleted a message of theirs."""

        async def acts(turn: Turn) -> list[Literal]:
            self._understanding.context.forget_message(message)
            return [act("withdraw")]

        return self._enqueue(_Pending(Turn(message), acts, on_done))

    def check_in(
        self,
        statement: Statement,
        certainty: float,
        on_done: OnDone = _ignore,
        rating: Rating | None = None,
    ) -> Turn:
        """The person has made a report with no text to read."""

        async def acts(turn: Turn) -> list[Literal]:
            is_belief = statement.topic.is_evidence
            fact = rating.on(statement.fact) if rating else statement.fact
            made = act("check_in" if is_belief else "achieve", fact, certainty)
            remember(made, self._community.topics, self._understanding.context)
            return [made]

        return self._enqueue(_Pending(self._new_turn(), acts, on_done))

    def screen(self, text: str, on_done: OnDone) -> None:
        """Answer words of danger past the queue and the plans. Other text gets an empty turn."""

        async def screen() -> None:
            turn, reading = self._new_turn(), await self._nlu.read(self._agent.name, text)
            if isinstance(reading, Reading) and (reading.concern or reading.intent == "self_harm"):
                self._follow(reading)
                (self._care.concern if reading.concern else self._care.crisis)(turn, self.now)
            turn.done = True
            on_done(turn)

        self.spawn(screen())

    @property
    def is_stalled(self) -> bool:
        return bool(self._queue) and self.now - self._queue[0].heard_at > _STALLED_SECONDS

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    def state(self, performative: str, content: Literal, certainty: float) -> None:
        """A script speaks for the person."""
        self.signal("stated", Literal(performative), content, certainty)

    def interrupt(self) -> None:
        """The person has been answered with no turn of the agent's."""
        self._understanding.move_on()
        self._is_asked = False
        self.signal("interrupted", self._number.value)

    def retracted(self, key: Key, report: Report) -> None:
        """The person has taken a report back without the agent, which may still restore it."""
        self.signal("retracted", key.reported(report), report.id, report.at, report.certainty)

    def erased(self) -> None:
        self._understanding.context.clear()
        self._understanding.move_on()
        self.signal("erased")

    def colleague_erased(self, person: str) -> None:
        self.signal("erased", Literal(person))

    def view(self, rule: str, topic: Topic, *arguments: float) -> str:
        """The words that a rule of the program gives for the person's own conclusion."""
        asked: tuple[Term, ...] = (topic.of(self._agent.name), *arguments)
        is_first = topic == self._community.topics.first
        return self.voice.worded(self._contract.view(self._agent, rule, asked, is_first))

    # For plans

    @operation
    def say(self, *parts: object) -> None:
        """A line of the answer. With no message to answer, it is a notice."""
        if pending := self._current():
            pending.turn.lines.append(self.voice.worded(parts))
        else:
            self.notify(*parts)

    @operation
    def notify(self, *parts: object) -> None:
        self._recipient.notify(self.voice.worded(parts), None)

    @operation
    def notify_about(self, about: Term, *parts: object) -> None:
        self._recipient.notify(self.voice.worded(parts), show(about))

    @operation
    def notify_quietly(self, about: Term, *parts: object) -> None:
        """It waits on the page, and goes to no other channel."""
        self._recipient.notify(self.voice.worded(parts), show(about), is_quiet=True)

    @operation
    def withdraw_notices(self, about: Term) -> None:
        self._recipient.withdraw_notices(show(about))

    @operation
    def offer_undo(self, attitude: Literal, certainty: float) -> None:
        """The attitude has just been noted."""
        turn = self._required().turn
        turn.can_undo = True
        if statement := self._community.topics.statement(attitude.args[1]):
            self._understanding.note(statement, certainty)
            noted = Understood(statement, certainty, True, rating_of(attitude.args[1]))
            places = (at for at, it in enumerate(turn.claims) if it.statement == statement)
            place = next(places, len(turn.claims))
            turn.claims[place : place + 1] = [noted]

    @operation
    def offer_restore(self) -> None:
        self._required().turn.can_restore = True

    @operation
    def ask_yes_no(self, *parts: object) -> None:
        turn = self._required().turn
        turn.lines.append(self.voice.worded(parts))
        turn.options = [self.voice.say("yes"), self.voice.say("no")]

    @operation
    def ask_which(self, options: list[Literal], question: str = "Do you mean {0}?") -> None:
        """Of `[option(Person, Act), ...]`. The answer comes as the act `chose(Act)`."""
        turn, say, choices = self._required().turn, self.voice.say, self._understanding.choices
        choices.clear()
        for option in options:
            person, made = text_of(option.args[0]), option.args[1]
            assert isinstance(made, Literal)
            choices[say("Me") if person == self._agent.name else self._community.title(person)] = (
                made
            )
        turn.options = list(choices)
        numbered = (f"{title} ({number})" for number, title in enumerate(choices, 1))
        turn.lines.append(say(question, f" {say('or')} ".join(numbered)))

    @operation
    def ask_cause(self, topic: Term, *parts: object) -> None:
        """The answer comes as the act `cause(Topic, Cause)`."""
        turn, causes = self._required().turn, self._community.topics[text_of(topic)].causes
        turn.lines.append(self.voice.worded(parts))
        turn.options = [self.voice.say(cause.title) for cause in causes]

    @operation
    def end_turn(self) -> None:
        """Send the answer now, though the plan goes on."""
        if pending := self._current():
            self._finish(pending)

    # One turn

    def _new_turn(self, message: str | None = None) -> Turn:
        self._serial = max(self._serial + 1, int(self.now * 1000))
        return Turn(message or f"m{self._serial}")

    def _current(self) -> _Pending | None:
        return self._queue[0] if self._queue and self._queue[0].heard_at < inf else None

    def _required(self) -> _Pending:
        if pending := self._current():
            return pending
        raise OperationFailed("there is no message to answer")

    def _enqueue(self, pending: _Pending) -> Turn:
        self._queue.append(pending)
        if len(self._queue) == 1:
            self.spawn(self._begin(pending))
        return pending.turn

    async def _understand(self, turn: Turn, text: str, replying_to: str | None) -> list[Literal]:
        understanding = self._understanding
        if replying_to:  # its choices may be older ones, which the agent knows by name
            understanding.choices.clear()
        if not mentions_self_harm(text) and (made := understanding.without_a_reader(text)):
            return made
        reading = await self._nlu.read(self._agent.name, text)
        if isinstance(reading, Literal):
            is_too_long = reading.functor == "refused" and len(text) > MAX_MESSAGE_LENGTH
            return [self._too_long(text) if is_too_long else reading]
        self._follow(reading)
        if reading.concern:
            self._care.concern(turn, self.now)
            return []
        made = understanding.of(text, reading, self._is_asked or self._care.has_asked)
        return list(map(self._doubted, made)) if self._care.is_careful(self.now) else made

    def _too_long(self, text: str) -> Literal:
        sizes = map(self.voice.language.number, (len(text), MAX_MESSAGE_LENGTH))
        why = self.voice.say("That message has {0} characters; I can read up to {1}.", *sizes)
        return act("refused", why)

    def _follow(self, reading: Reading) -> None:
        if reading.language_is_sure:
            self.voice.follow(reading.language)

    def _doubted(self, made: Literal) -> Literal:
        """Sudden calm after words of danger is not taken at its word."""
        said = stated_in(made, self._community.topics)
        return doubted(made) if said and not said.statement.holds else made

    async def _begin(self, pending: _Pending) -> None:
        turn = pending.turn
        self._understanding.begin(turn.message)
        try:
            acts = await pending.acts(turn)
        except Exception as error:  # its own words could quote the text
            return self._fail(pending, type(error).__name__)
        pending.names = tuple(_name_of(made) for made in acts)
        asked = self._is_asked, pending.replying_to
        if turn.gives_help or self._care.answers(turn, pending.names, self.now, *asked):
            self.interrupt()
            return self._finish(pending)
        self._understanding.choices.clear()
        said = (stated_in(made, self._community.topics) for made in acts)
        turn.claims = [Understood(it.statement, it.confidence) for it in said if it]
        self._number.value += 1
        self._of_this_turn = [self.define("message", turn.message)]
        if pending.replying_to:
            self._of_this_turn.append(self.define("replying_to", pending.replying_to))
        self._hand_over(pending, acts)

    def _hand_over(self, pending: _Pending, acts: list[Literal]) -> None:
        pending.heard_at = self.now
        heard = self._observable.event(HEARD, (acts,))
        intention = goals.react(self._agent, heard, partial(self._ended, pending))
        timer = self.system.call_at(
            self.now + TURN_SECONDS, partial(self._late, pending, intention)
        )
        pending.stop_clock = timer.cancel

    def _ended(self, pending: _Pending, error: tuple[Term, ...] | None) -> None:
        agent = self._agent
        if error is goals.DROPPED and pending.turn.done:
            return
        if error is not None:
            details = {
                it.functor: it.args[0] for it in error if isinstance(it, Literal) and it.args
            }
            file = PurePosixPath(text_of(details.get("code_src", ""))).name
            place = f"{file}:{details.get('code_line')}, " if file else ""
            fault = f"{place}{text_of(details.get('error', 'dropped'))}"
            self.system.failures += 1
            agent.warn(f"+{HEARD} failed ({fault}): {text_of(details.get('error_msg', ''))}")
            self._fail(pending, fault)
        elif not (self._contract.ends_turns and (agent.events or agent.intentions)):
            self._finish(pending)

    def _late(self, pending: _Pending, intention: Intention) -> None:
        self._fail(pending, f"no answer in {TURN_SECONDS} s")
        goals.drop(self._agent, intention)

    def _fail(self, pending: _Pending, fault: str) -> None:
        if not pending.turn.done:
            pending.turn.fault = fault
            self._finish(pending)

    def _finish(self, pending: _Pending) -> None:
        turn = pending.turn
        if turn.done:
            return
        self._complete(pending)
        turn.done = True
        pending.stop_clock()
        self._is_asked = bool(turn.options) and not turn.gives_help
        while self._of_this_turn:
            self._of_this_turn.pop().remove()
        self._queue.popleft()
        pending.on_done(turn)
        if self._queue:
            self.spawn(self._begin(self._queue[0]))

    def _complete(self, pending: _Pending) -> None:
        """What no plan may leave out."""
        turn, voice = pending.turn, self.voice
        if turn.can_undo and not turn.options and self.now >= self._next_hint:
            self._next_hint = self.now + DAY
            turn.lines.append(voice.say('Say "undo" if I got that wrong.'))
        if "self_harm" in pending.names:
            return self._care.crisis(turn, self.now)
        if not _ON_THE_FIGURE.isdisjoint(pending.names):
            facts = (topic.of(self._agent.name) for topic in self._community.topics.evidence)
            if fault := next(filter(None, map(self._tom.fault, facts)), None):
                turn.lines[:] = [
                    voice.say("Something is wrong with this office’s set-up: {0}", str(fault))
                ]
        if turn.fault:
            turn.lines.append(
                voice.say("Sorry, something went wrong on my side ({0}).", turn.fault)
            )
        may_miss_danger = turn.fault or not set(pending.names).isdisjoint(_READER_FAULTS)
        if may_miss_danger and voice.help.helplines not in turn.reply:
            turn.lines.append(str(voice.help))
        self._care.follow_up(turn, self.now)


def _name_of(made: Literal) -> str:
    if made == MAY_UNDO:
        return NEVER_MIND
    inner = made.args[0] if made.functor == "guess" else made
    return inner.functor if isinstance(inner, Literal) else made.functor
