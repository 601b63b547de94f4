"""The agents of a project's people, with its sensors and coordinators."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from dtom import bundle, released
from dtom.bdi import Agent, Program
from dtom.bdi.lasting import Storage
from dtom.logic import Literal, Term, parse_literal, show
from dtom.nlu import Reader, TopicReader, open_reader
from dtom.people.community import Community, Recipient
from dtom.people.contract import Contract
from dtom.people.conversation import Conversation
from dtom.people.nlu import Nlu
from dtom.people.reminders import Reminded, Reminders
from dtom.people.topics import Topics
from dtom.people.turn import Turn
from dtom.people.voice import Voice
from dtom.project.launch import LIBRARY, Launcher
from dtom.project.scenario.organisation import coordinators
from dtom.project.scenario.schema import Person, Scenario
from dtom.project.scenario.script import Event
from dtom.tom.attitudes import DAY
from dtom.tom.ledger import Keeper
from dtom.tom.operators import make_fusion
from dtom.tom.settings import Settings
from dtom.tom.theory import TheoryOfMind

LIVE_EXPIRY = 90 * DAY


class Account(Recipient, Keeper, Storage, Reminded, Protocol):
    """What a live office keeps of one person."""


@dataclass(frozen=True)
class Venue:
    """Where a project's people are. A live office gives each an account; a replay listens."""

    reader: Reader | None = None
    accounts: Callable[[str], Account] | None = None
    on_notice: Callable[[str, str], None] | None = None
    only: Collection[str] | None = None
    """The agents of this process, if others are elsewhere."""
    beliefs: tuple[Literal, ...] = ()

    def hosts(self, name: str) -> bool:
        return self.only is None or name in self.only


@dataclass(frozen=True)
class Member:
    person: Person
    agent: Agent
    tom: TheoryOfMind
    conversation: Conversation
    reminders: Reminders | None
    """Only a live office asks."""


class _Listener:
    """A person with no account."""

    def __init__(self, language: str, on_notice: Callable[[str], None]) -> None:
        self.language = language
        self._on_notice = on_notice

    def wrote_in(self, language: str) -> None:
        self.language = language

    def notify(self, text: str, about: str | None, is_quiet: bool = False) -> None:
        self._on_notice(text)

    def withdraw_notices(self, about: str) -> None:
        """What was said in a replay stays said."""


class People:
    def __init__(self, scenario: Scenario, launcher: Launcher, venue: Venue) -> None:
        self.scenario = scenario
        self.members: dict[str, Member] = {}
        self.theories: dict[str, TheoryOfMind] = {}
        """Of every agent here: people, sensors and coordinators."""
        self.community: Community = scenario.community
        self.reader = venue.reader or reader_for(self.community.topics)
        self.settings = settings_of(scenario, is_live=venue.accounts is not None)
        self._launcher = launcher
        self._venue = venue
        self._above = coordinators(scenario)
        self._relays = frozenset(self._above.values())
        program = launcher.program(scenario.program or _default_program(self.community.topics))
        self._program, self.contract = _personal(program, self._common_beliefs())
        self._nlu = launcher.environment.make("nlu", Nlu, self.reader, self.community)
        for person in scenario.people:
            if venue.hosts(person.id):
                self._add_person(person)
        for sensor in scenario.sensors:
            if venue.hosts(sensor.id) and not (venue.accounts and sensor.jid):
                self._add(sensor.id, launcher.program(bundle.AGENTS / "sensor.asl"), self.settings)
        self._add_coordinators()

    def perform(self, event: Event) -> Turn | None:
        """Make a step of the script happen now. Gives the turn, if something was said."""
        member = self.members.get(event.speaker)
        if member is None:
            reading = Literal("reading", (event.content, event.certainty))
            self.theories[event.speaker].agent.signal(reading)
        elif isinstance(event.content, str):
            return member.conversation.hear(event.content)
        else:
            member.conversation.state(event.act, event.content, event.certainty)
        return None

    def _common_beliefs(self) -> str:
        """As clauses, which all the agents share."""
        settings = self.settings
        clauses = [
            f"topic({it.attitude}, {it.name}, Who, {it.name}(Who), ~{it.name}(Who))."
            for it in self.community.topics
        ]
        clauses.append(f"batches({settings.min_reporters}, {settings.release:f}).")
        clauses += [f"keeps({settings.expire:f})."] if settings.expire else []
        clauses += [f"has_causes({it.name})." for it in self.community.topics if it.causes]
        clauses += [f"offers({show(Literal(cause))})." for cause in self.scenario.support]
        clauses += ["demo_office."] if self.scenario.demo else []
        return "\n".join(clauses)

    def _add(
        self,
        name: str,
        program: Program,
        settings: Settings,
        *beliefs: Literal,
        account: Account | None = None,
    ) -> TheoryOfMind:
        beliefs += (_fact("sharing", Literal(self.scenario.sharing)),)
        if name in self._above:
            beliefs += (_fact("coordinator", Literal(self._above[name])),)
        roster = self.scenario.roster
        theory = self.theories[name] = TheoryOfMind(
            self._launcher.system.add_agent(name, program, beliefs=beliefs, storage=account),
            settings,
            account,
            peers=roster,
            relays=self._relays,
            is_relay=name in self._relays,
            hears_everything=self.scenario.sharing == "broadcast" and name in roster,
        )
        return theory

    def _add_person(self, person: Person) -> None:
        scenario, community, venue = self.scenario, self.community, self._venue
        language = scenario.language_of(person)
        account = venue.accounts(person.id) if venue.accounts else None
        on_notice = venue.on_notice or self._launcher.system.output
        recipient = account or _Listener(language, lambda text: on_notice(person.id, text))
        contacts = community.contacts.written(community.languages[language], person.country)
        theory = self._add(
            person.id,
            self._program,
            replace(self.settings, profile=person.profile) if person.profile else self.settings,
            _fact("me", Literal(person.id)),
            _fact("threshold", scenario.threshold),
            _fact("help_contacts", contacts),
            *venue.beliefs,
            account=account,
        )
        voice = Voice(person.id, person.country, community, recipient)
        environment, reminders = self._launcher.environment, None
        if account:
            usual = scenario.usual_of(person)
            reminders = environment.make(f"reminders_{person.id}", Reminders, usual, account, voice)
            environment.focus(theory.agent, reminders)
        parts = theory, voice, community, self._nlu, self.contract, recipient, reminders
        conversation = environment.make(f"chat_{person.id}", Conversation, *parts)
        environment.focus(theory.agent, conversation)
        self.members[person.id] = Member(person, theory.agent, theory, conversation, reminders)

    def _add_coordinators(self) -> None:
        routes: dict[str, list[Literal]] = {name: [] for name in sorted(self._relays)}
        for person in self.scenario.roster:
            for coordinator, via in self._chain(person):
                routes[coordinator].append(_fact("route", Literal(person), Literal(via)))
        for name, beliefs in routes.items():
            program = self._launcher.program(bundle.AGENTS / "coordinator.asl")
            self._add(name, program, self.settings, *beliefs)

    def _chain(self, name: str) -> Iterator[tuple[str, str]]:
        """Each coordinator above someone, with its next hop toward them."""
        while name in self._above:
            yield self._above[name], name
            name = self._above[name]


def reader_for(topics: Topics) -> Reader | None:
    """dtom's own reader knows its first topic. Any other needs a Rasa model, or goes without."""
    if released.FIRST_TOPIC in topics:
        return open_reader()
    url = os.environ.get("DTOM_RASA_URL")
    intents = {intent: (topic.name, holds) for intent, (topic, holds) in topics.by_intent.items()}
    return TopicReader(url, os.environ.get("DTOM_RASA_TOKEN"), intents) if url else None


@lru_cache(maxsize=32)
def _personal(program: Program, beliefs: str) -> tuple[Program, Contract]:
    """Kept, since a new program would compile each of its plans again."""
    return Program.combine([program, Program.from_text(beliefs, "topics")]), Contract(program)


def _default_program(topics: Topics) -> Path:
    is_bundled = released.FIRST_TOPIC in topics
    return bundle.AGENTS / "personal.asl" if is_bundled else LIBRARY / "personal_agent.asl"


def settings_of(scenario: Scenario, is_live: bool) -> Settings:
    privacy = scenario.privacy
    # A replay batches only as far as its file asks for it.
    batching = {"min_reporters", "release"}
    if not is_live:
        batching &= privacy.model_fields_set
    declared = map(parse_literal, scenario.single_valued)
    return Settings(
        profile=scenario.profile,
        fusion=make_fusion(scenario.fusion.method, **scenario.fusion.parameters),
        expire=scenario.expire or (LIVE_EXPIRY if is_live else None),
        trust={person.id: person.trust for person in scenario.people},
        unbatched=frozenset(sensor.id for sensor in scenario.sensors),
        tunings={topic.name: topic.tuning for topic in scenario.community.topics},
        single_valued=frozenset((it.functor, len(it.args)) for it in declared),
        **privacy.model_dump(include=batching),
    )


def _fact(functor: str, *args: Term) -> Literal:
    return Literal(functor, args)
