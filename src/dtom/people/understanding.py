"""From one person's messages to acts: commands, answers to a choice, and readings."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dtom.logic import Literal
from dtom.nlu import Reading
from dtom.nlu.names import ORDINARY_WORDS, WORD, fold
from dtom.people import acts
from dtom.people.acts import Maker, Resolver, act, for_one_of
from dtom.people.commands import NEVER_MIND, REVERSED, UNKNOWN, Command
from dtom.people.community import Community
from dtom.people.context import RECENT_SECONDS, Context, Said
from dtom.people.directory import directory_of
from dtom.people.languages import translatable
from dtom.people.reminders import Reminders
from dtom.people.rules import Rules
from dtom.people.topics import Statement
from dtom.people.voice import Voice
from dtom.tom.theory import TheoryOfMind

COMMAND_CERTAINTY = 0.9

_ORDINALS = translatable("first|second|third|fourth|fifth")
_FILLERS = translatable("the|one|i|mean|meant|it|was|is|about|oh|sorry")
_POSSESSIVES = translatable("my|our")
_HEDGES = translatable("ok|okay|but|no|not|nah|and")
_OF_THE_OFFICE = ("consent", "erase", "export", "reports", "language")
_LONGEST_NAME = 120


class Understanding:
    def __init__(
        self, community: Community, voice: Voice, tom: TheoryOfMind, reminders: Reminders | None
    ) -> None:
        person = tom.agent.name
        self.context = Context(person)
        self.choices: dict[str, Literal] = {}
        """What the agent has just offered, by title."""
        self._person = person
        self._community = community
        self._voice = voice
        self._tom = tom
        self._rules = Rules(person, self.context, community, reminders)
        self._unfinished: Maker | None = None
        self._has_begun = False

    def begin(self, message: str) -> None:
        if not self._has_begun:
            self._has_begun = True
            self.context.resume(self._recent_reports())
        self.context.begin(self._tom.now, message)
        self._rules.begin()

    def move_on(self) -> None:
        self.choices, self._unfinished = {}, None

    def without_a_reader(self, text: str) -> list[Literal] | None:
        """None if the text has to be read."""
        if chosen := self._chosen(text):
            self.context.settle()
            return self._remembered([act("chose", chosen)])
        command = self._community.commands.parse(text)
        is_free = not (command and command.name != UNKNOWN) and not self._is_a_miss(text)
        if is_free and (made := self._rules.whole(text)):
            return self._remembered([made])
        if command:
            return self._remembered(self._obeyed(command))
        if people := self._named(text):
            self.context.settle()
            if self._unfinished:
                return self._remembered([for_one_of(people, self._unfinished)])
            self.context.mention(people[0])
            return [act("named", Literal(people[0]))] if len(people) == 1 else None
        return None

    def of(self, text: str, reading: Reading, is_asked: bool) -> list[Literal]:
        if not reading.references and all(claim.implied for claim in reading.claims):
            reading = self._by_its_opening(text, reading, is_asked)
        resolver = Resolver(reading, self._person, self._community.topics, self.context)
        made = resolver.acts(is_asked)
        if (mended := self._rules.beside(text, reading, made)) != made:
            self.context.this_turn.clear()
            made = self._remembered(mended)
        self._unfinished = resolver.unfinished
        if not self.context.names_a_colleague:
            self._notice_people(text, reading)
        return made

    def note(self, statement: Statement, certainty: float) -> None:
        """The agent has just made a report of it."""
        record = self._tom.mind.records.get(statement.key(self._person))
        if record and record.reports:
            self.context.record(Said(statement, certainty, record.reports[-1].id))

    def _by_its_opening(self, text: str, reading: Reading, is_asked: bool) -> Reading:
        """The words after a yes, or after "never mind", can hide it from the reader."""
        opening = self._community.commands.opening(text)
        if (
            reading.intent in ("other", "report", "affirm")
            and not reading.named
            and "?" not in text
        ):
            if opening == NEVER_MIND and not reading.claims:
                return replace(reading, intent="undo")
            if opening == "affirm" and is_asked and _words(text).isdisjoint(self._hedges):
                return replace(reading, intent="affirm", confidence=COMMAND_CERTAINTY, claims=())
        return reading

    @property
    def _hedges(self) -> set[str]:
        return _words(self._voice.say(_HEDGES))

    def _notice_people(self, text: str, reading: Reading) -> None:
        """Those of whom nothing was claimed, but whom the next "she" may mean."""
        prepared, names = self._community.directory.prepare(text)
        # Beside a plain name, "rob" is likely one too, and a rival only leads to a question.
        if reading.named or any(
            prepared[name.start : name.end] not in ORDINARY_WORDS for name in names
        ):
            for person in (person for name in names for person in name.people):
                if person in self._community.roster:
                    self.context.mention(person)
        if reading.strangers or not _words(text).isdisjoint(_words(self._voice.say(_POSSESSIVES))):
            self.context.admit_an_outsider()

    def _remembered(self, made: list[Literal]) -> list[Literal]:
        self._unfinished = None
        for one in made:
            acts.remember(one, self._community.topics, self.context)
        return made

    def _obeyed(self, command: Command) -> list[Literal]:
        make: Maker
        if command.name in self._community.topics.by_command:
            topic, holds = self._community.topics.by_command[command.name]
            make = partial(_commanded, Statement(topic, "", holds))
        elif command.name == "retract":
            make = acts.retraction
        elif command.name == REVERSED:
            return self._reversed() or [act("no_context")]
        elif command.name == NEVER_MIND:
            return [acts.MAY_UNDO]
        else:
            return [act(UNKNOWN if command.name in _OF_THE_OFFICE else command.name)]
        whole, with_leavers = command.argument, command.name == "retract"
        listed = [] if self._people(whole, with_leavers) else self._community.commands.listed(whole)
        meant = dict.fromkeys(self._people(name, with_leavers) for name in listed or [whole])
        return [for_one_of(people, make) for people in meant]

    def _reversed(self) -> list[Literal]:
        return [
            act("correct", report, said._replace(holds=not said.holds).act(confidence))
            for said, confidence, report in self.context.last_said()
            if report and said.topic.is_evidence
        ]

    def _people(self, name: str, with_leavers: bool = False) -> tuple[str, ...]:
        community = self._community
        people = tuple(it for it in community.directory.find(name) if it in community.roster)
        if not people and community.commands.is_myself(name):
            return (self._person,)
        if not people and with_leavers:
            reported = {said.statement.subject: () for _, said in self._reports()}
            return directory_of(reported).find(name)
        return people

    def _named(self, text: str) -> tuple[str, ...]:
        """Whom a message means that is a name and no more. `*Peter` is a correction."""
        text = text.strip().rstrip(".!")
        if not 0 < len(text) <= _LONGEST_NAME or not text[0].isalnum() or "?" in text:
            return ()
        titled = [it for it in self._people(text.partition(" [")[0]) if self._title(it) == text]
        return tuple(titled) or self._people(text)

    def _title(self, person: str) -> str:
        return self._community.title(person)

    def _is_a_miss(self, text: str) -> bool:
        """A number that picks none of the open choices is no rating either."""
        return bool(self.choices) and text.strip().isdigit()

    def _chosen(self, text: str) -> Literal | None:
        """The open choice that a bare answer picks: its number, or words of that name alone."""
        if not self.choices or len(text) > _LONGEST_NAME:
            return None
        if text in self.choices:
            return self.choices[text]
        whole = [made for title, made in self.choices.items() if _words(title) == _words(text)]
        words = _words(text) - _words(self._voice.say(_FILLERS))
        ordinals = self._voice.say(_ORDINALS).split("|")
        fitting = whole or [
            made
            for index, (title, made) in enumerate(self.choices.items())
            if words and words <= _words(f"{title} {index + 1} {''.join(ordinals[index:][:1])}")
        ]
        return fitting[0] if len(fitting) == 1 else None

    def _reports(self) -> Iterator[tuple[float, Said]]:
        for key, record in self._tom.mind.records.items():
            statement = self._community.topics.statement(key.topic)
            for report in record.reports if statement and key.holder == self._person else ():
                assert statement
                said = statement._replace(holds=report.affirms)
                yield report.at, Said(said, report.certainty, report.id)

    def _recent_reports(self) -> Iterator[tuple[float, Said]]:
        return (it for it in self._reports() if it[0] > self._tom.now - RECENT_SECONDS)


def _commanded(statement: Statement, person: str) -> Literal:
    return statement._replace(subject=person).act(COMMAND_CERTAINTY)


def _words(text: str) -> set[str]:
    return set(WORD.findall(fold(text)))
