"""The keys of a scenario. An office file is the same without `steps` and `expect`."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self
from typing import Literal as OneOf

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PrivateAttr,
    model_validator,
)

from dtom import bundle, released
from dtom.people.commands import Commands
from dtom.people.community import Community
from dtom.people.contacts import Contacts
from dtom.people.directory import Directory, directory_of, identifier, one_of
from dtom.people.languages import SOURCE_LANGUAGE, Languages
from dtom.people.rating_words import RatingWords
from dtom.people.schedule import Hours, Usual
from dtom.people.schedule_words import ScheduleWords
from dtom.project.scenario.fields import (
    Certainty,
    Duration,
    Email,
    Level,
    Local,
    Name,
    Names,
    Predicates,
    Strict,
    Tag,
    Time,
    Word,
    Zone,
    short_for,
)
from dtom.project.scenario.study import Notice, Questionnaire, Study
from dtom.project.scenario.topics import TopicChoice, TopicChoices, declared
from dtom.project.spec import ArtifactSpec
from dtom.tom.attitudes import DAY
from dtom.tom.profiles import ProfileName

MAX_PEOPLE = 10_000
RESERVED_NAMES = ("self", "percept", "dtom")
_NEVER = ("off", "no", "none", "never", "false")

Profile = Annotated[ProfileName, Word]


class Named(Strict):
    name: Name
    id: str = Field("", description="The name in terms and in storage; made from `name` if absent.")
    jid: str | None = Field(None, description="Their own XMPP address, for a live office.")

    @model_validator(mode="after")
    def _identify(self) -> Self:
        self.id = identifier(self.id or self.name)
        if not self.id:
            raise ValueError(f"the name {self.name!r} has no letter or digit")
        if self.id in RESERVED_NAMES:
            raise ValueError(f"{self.id!r} is a word of the agents' own; give this one another id")
        if self.jid is not None and not re.fullmatch(r"[^@/\s]+@[^@/\s]+(/.*)?", self.jid):
            raise ValueError(f"the jid {self.jid[:80]!r} is not an address like mary@example.org")
        return self

    @property
    def title(self) -> str:
        """The name as it is shown."""
        return self.name.title() if self.name.islower() else self.name


class Person(Named):
    nicknames: Names = Field([])
    formerly: Name | None = Field(None, description="Their earlier name, whose data they keep.")
    trust: Certainty = Field(1.0, description="Multiplies the certainty of what they say.")
    profile: Profile | None = None
    team: Name | None = None
    language: Tag | None = Field(None, description="In which their agent begins, such as pt.")
    country: Tag | None = Field(None, description="Chooses among the contacts under `help`.")
    email: Email | None = Field(None, description="For invitations, reminders and company sign-in.")
    time_zone: Zone | None = None
    working_hours: Name | None = None


_Person = Annotated[Person, short_for("name", Person)]


class Sensor(Named):
    """A software agent that gives evidence. With a `jid`, it runs outside dtom."""

    precision: Certainty = 1.0


class FusionChoice(BaseModel):
    """The method, and its parameters beside it."""

    model_config = ConfigDict(extra="allow")
    method: str = "paper"

    @property
    def parameters(self) -> dict[str, Any]:
        values = dict(self.model_extra or {})
        for name, value in values.items():
            with suppress(TypeError, ValueError):
                values[name] = int(value) if str(value).isdecimal() else float(value)
        return values


class Privacy(Strict):
    consent: Annotated[OneOf["ask", "assumed"], Word] = "ask"
    min_reporters: int = Field(default=3, ge=1)
    release: Duration = DAY


class Step(Strict):
    at: Time | None = Field(None, description="The time of the step before, if absent.")
    speaker: str = Field(alias="from")
    tell: str | None = None
    achieve: str | None = None
    untell: str | None = None
    say: str | None = None
    certainty: Certainty | None = None
    level: Level | None = Field(None, description="A rating: of the speaker, or of what is told.")
    about: Name | None = Field(None, description="What the rating is about, such as workload.")

    @model_validator(mode="after")
    def _one_act(self) -> Self:
        told = self.level if self.tell is None else self.tell
        if [told, self.achieve, self.untell, self.say].count(None) != 3:
            if self.level is not None:
                raise ValueError("level stands alone, or with tell")
            raise ValueError("a step has exactly one of tell, achieve, untell and say, or a level")
        if self.about is not None and self.level is None:
            raise ValueError("about goes with level")
        if self.certainty is not None and self.level is not None:
            raise ValueError("a level stands in place of a certainty")
        if self.certainty is not None and self.tell is None and self.achieve is None:
            raise ValueError("certainty goes with tell or achieve")
        return self


class Expectation(Strict):
    agent: str
    belief: str | None = None
    reports: list[str] | None = Field(None, description="All that the person has reported.")
    says: str | None = Field(None, description="Words in the agent's last reply.")
    above: Certainty | None = None
    below: Certainty | None = None
    certainty: Certainty | None = None
    absent: bool = False

    @model_validator(mode="after")
    def _absent_alone(self) -> Self:
        if self.absent and (self.above, self.below, self.certainty) != (None, None, None):
            raise ValueError("an absent belief has no certainty")
        if [self.belief, self.reports, self.says].count(None) != 2:
            raise ValueError("an expectation has exactly one of belief, reports and says")
        if self.belief is None and self.model_fields_set - {"agent", "belief", "reports", "says"}:
            raise ValueError("above, below, certainty and absent go with belief")
        return self


@dataclass
class Source:
    """What only the file can tell."""

    file: Path | None = None
    folder: Path = Path()
    questionnaire: Questionnaire | None = None
    locales: list[Path] = field(default_factory=list)
    artifacts: list[ArtifactSpec] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class Scenario(Strict):
    name: str = "Office"
    description: str = ""
    people: Annotated[
        list[_Person],
        Field(min_length=1, max_length=MAX_PEOPLE),
        BeforeValidator(lambda listed: listed, json_schema_input_type=str | list[_Person]),
    ] = Field(description="A list, or a CSV file of the staff.")
    sensors: list[Annotated[Sensor, short_for("name", Sensor)]] = Field([], max_length=MAX_PEOPLE)
    profile: Profile = "trace"
    fusion: Annotated[FusionChoice, short_for("method", FusionChoice)] = FusionChoice()
    expire: Duration | None = Field(None, description="Never in a replay; 90d in a live office.")
    single_valued: Predicates = Field(
        [], description="Like venue(_): the last argument has one value at a time."
    )
    sharing: Annotated[OneOf["relevant", "broadcast"], Word] = "relevant"
    organisation: Annotated[OneOf["decentralised", "central", "tiers"], Word] = "decentralised"
    privacy: Privacy = Privacy()
    threshold: Certainty = Field(0.6, description="Above this, an agent checks in with its person.")
    topics: TopicChoices = Field([], description=f"[{released.FIRST_TOPIC}] if absent.")
    language: Tag = Field(SOURCE_LANGUAGE, description="For whoever has none of their own.")
    help: Local = Field({}, description="Whom people can turn to; or so by language or country.")
    emergency: Local = Field({}, description="The emergency number; or so by language or country.")
    support: dict[Annotated[str, AfterValidator(identifier)], Local] = Field(
        {}, description="What the agent offers, by what a rating is about, or by default."
    )
    time_zone: Zone = Field("UTC", description="For whoever has none of their own.")
    working_hours: Name | None = Field(None, description="Mon-Fri 09:00-17:00 if absent.")
    reminders: Name | None = Field(None, description="When people are asked: Mon, Thu at 10:00.")
    notice: Notice | None = None
    study: Study | None = None
    demo: bool = Field(False, description="Lets anyone be anyone, and see every mind.")
    program: Path | None = Field(None, description="An .asl file in place of personal.asl.")
    artifacts: dict[str, str] = Field({}, description="By name, a class that personal agents see.")
    project: Path | None = Field(None, description="A .jcm or .mas2j file with more agents.")
    steps: list[Step] = Field([])
    expect: list[Expectation] = Field([])
    _source: Source = PrivateAttr(default_factory=Source)

    @property
    def source(self) -> Source:
        return self._source

    def language_of(self, person: Person) -> str:
        return person.language or self.language

    def usual_of(self, person: Person | None) -> Usual:
        """Or of the office as a whole. Raises ValueError."""
        words = self.community.schedule_words
        office = words.hours(self.working_hours) if self.working_hours else Hours()
        own = person and person.working_hours
        usual = Usual((person and person.time_zone) or self.time_zone)
        usual = usual._replace(hours=words.hours(own) if own else office)
        if self.reminders is None or self.reminders.casefold() in _NEVER:
            return usual
        days, time = words.times(self.reminders, office)
        return usual._replace(days=days, time=time)

    @cached_property
    def roster(self) -> dict[str, list[str]]:
        """Each person's id, with their full name and nicknames."""
        return {person.id: [person.title, *person.nicknames] for person in self.people}

    @cached_property
    def titles(self) -> dict[str, str]:
        """What others see of each person and sensor. Namesakes are told apart by their ids."""
        titles = {named.id: named.title for named in (*self.people, *self.sensors)}
        uses = Counter(titles.values())
        return {id: f"{title} [{id}]" if uses[title] > 1 else title for id, title in titles.items()}

    @cached_property
    def directory(self) -> Directory:
        """Of the people and the sensors."""
        return directory_of(self.roster | {sensor.id: [sensor.title] for sensor in self.sensors})

    def find(self, written: str) -> str:
        """The one person or sensor meant. Raises ValueError, naming the cause."""
        return one_of(self.directory.find(written, by_surname=False), written, self.titles)

    @cached_property
    def community(self) -> Community:
        """Raises ValueError for topics that do not go together."""
        topics = declared(
            self.topics or [TopicChoice.model_validate({"name": released.FIRST_TOPIC})]
        )
        languages = Languages([bundle.AGENTS / "locales", *self._source.locales])
        contacts = Contacts(self.help, self.emergency, self.support)
        words = (
            Commands(topics, languages),
            RatingWords(topics, languages),
            ScheduleWords(languages),
        )
        return Community(
            self.roster, self.titles, self.directory, topics, languages, contacts, *words
        )
