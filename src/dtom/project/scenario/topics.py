"""The `topics` key: what people report on, with its wording and its rates."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Any, Self
from typing import Literal as OneOf

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from dtom import bundle
from dtom.people.commands import RESERVED, squeezed
from dtom.people.directory import identifier
from dtom.people.topics import Cause, Side, Topic, Topics
from dtom.project.scenario.document import Document
from dtom.project.scenario.fields import Certainty, Duration, Name, Names, Strict, Word, short_for
from dtom.tom.attitudes import BELIEVES, DESIRES
from dtom.tom.tuning import DEFAULT_TUNING, Tuning, Witness

MAX_TOPICS = 50
MAX_CAUSES = 12

# A conclusion becomes a belief of one argument, which must not pass for one of the program's.
_OF_THE_PROGRAM = frozenset(
    [
        "me",
        "threshold",
        "sharing",
        "coordinator",
        "help_contacts",
        "more_help",
        "opted_out",
        "turn",
        "message",
        "replying_to",
        "heard",
        "open",
        "latest",
        "high",
        "low",
        "says",
        "denies",
        "doubtful",
        "confirmed",
        "barred",
        "advice",
        "keeps",
        "wished",
        "checked_in",
        "interrupted",
        "undoable",
        "offers",
        "has_causes",
        "ignored",
        "passed",
        "believes",
        "desires",
        "not",
        "true",
        "false",
    ]
)


def _functor(written: str) -> str:
    name = "_".join(re.split(r"[\s_-]+", written.strip().lower()))
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        raise ValueError(
            f"{written[:40]!r} cannot be a topic's name: write one like blocked, in the letters "
            "a to z, and give any other wording under holds and denies"
        )
    if name in _OF_THE_PROGRAM:
        raise ValueError(f"{name!r} is a word of the agents' own; give the topic another name")
    return name


class SideChoice(Strict):
    word: str | None = Field(default=None, description="On buttons; the clauses are made from it.")
    me: str | None = Field(default=None, description="As a person says it: I’m blocked.")
    you: str | None = Field(default=None, description="As their agent says it: you are blocked.")
    other: str | None = Field(
        default=None, description="Of a colleague, who is {0}: {0} is blocked."
    )
    commands: Names | None = Field(
        default=None, description="Without the slash; the word if absent."
    )
    intents: Names | None = Field(default=None, description="A Rasa model's intents that state it.")

    def side(self, word: str, intents: Sequence[str], is_stated: bool = True) -> Side:
        word = self.word or word
        commands = (self.commands or ["_".join(word.lower().split())]) * is_stated
        return Side(
            word,
            self.me or f"I’m {word}",
            self.you or f"you are {word}",
            self.other or f"{{0}} is {word}",
            tuple(command.lstrip("/") for command in commands),
            tuple(self.intents or intents) * is_stated,
        )

    @model_validator(mode="after")
    def _names_the_colleague(self) -> Self:
        if self.other and "{0}" not in self.other:
            raise ValueError('other needs {0} for the name, in quotes: "{0} is blocked"')
        return self


class Rates(Strict):
    if_true: Certainty | None = Field(
        default=None, description="The chance of saying so if it is true."
    )
    if_false: Certainty | None = None
    cap: float | None = Field(
        default=None, description="The most that one person weighs, in log-odds."
    )

    def over(self, usual: Witness) -> Witness:
        given = {
            "says_so_if_true": self.if_true,
            "says_so_if_false": self.if_false,
            "cap": self.cap,
        }
        return replace(usual, **{name: it for name, it in given.items() if it is not None})


class CauseChoice(Strict):
    name: Annotated[Name, AfterValidator(identifier)]
    title: Name | None = Field(default=None, description="As it follows “about”.")
    words: Names = Field(default=[], description="What else people call it in chat.")

    def cause(self) -> Cause:
        return Cause(self.name, self.title or self.name.replace("_", " "), "|".join(self.words))


_Side = Annotated[SideChoice, short_for("word", SideChoice)]


class TopicChoice(Strict):
    name: Annotated[str, AfterValidator(_functor)]
    attitude: Annotated[OneOf["believes", "desires"], Word] = "believes"
    kind: str | None = Field(
        default=None, description="Its `kind` in the HTTP API; the name if absent."
    )
    title: str | None = None
    holds: _Side = SideChoice()
    denies: _Side = SideChoice()
    half_life: Duration = DEFAULT_TUNING.half_life
    of_oneself: Rates = Rates()
    of_another: Rates = Rates()
    examples: list[str] = Field(
        default=[], description="Messages that a demo offers to try; {0} is a colleague."
    )
    rated: str | None = Field(
        default=None, description="Of a person's rating, which is {0}: your stress is at {0}."
    )
    causes: list[Annotated[CauseChoice, short_for("name", CauseChoice)]] = Field(
        default=[], max_length=MAX_CAUSES, description="What a rating may be about."
    )

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.rated and "{0}" not in self.rated:
            raise ValueError('rated needs {0} for the level, in quotes: "you are at {0} out of 10"')
        names = [cause.name for cause in self.causes]
        if "" in names or len(set(names)) < len(names):
            raise ValueError("each cause has a name of its own")
        self.topic()
        return self

    def topic(self) -> Topic:
        name, words = self.name, self.name.replace("_", " ")
        is_wish = self.attitude == DESIRES
        holds = self.holds.side(words, [name, *_intents("inform", name)])
        if is_wish:
            holds = replace(
                holds,
                me=self.holds.me or f"I would like {holds.word}",
                you=self.holds.you or f"you would like {holds.word}",
                other=self.holds.other or f"you would like {holds.word} for {{0}}",
            )
        denials = [f"not_{name}", *_intents("deny", name)]
        denies = self.denies.side(f"not {holds.word}", denials, is_stated=not is_wish)
        usual = DEFAULT_TUNING
        own, others = self.of_oneself.over(usual.of_oneself), self.of_another.over(usual.of_another)
        title = self.title or words.capitalize()
        tuning = Tuning(self.half_life, own, others)
        kind, examples = self.kind or name, tuple(self.examples)
        ratings = self.rated, tuple(choice.cause() for choice in self.causes)
        return Topic(name, self.attitude, kind, title, holds, denies, tuning, examples, *ratings)


def _intents(verb: str, name: str) -> list[str]:
    return [f"{verb}_{name}", f"{verb}_self_{name}", f"{verb}_other_{name}"]


TopicChoices = Annotated[
    list[Annotated[TopicChoice, short_for("name", TopicChoice)]],
    BeforeValidator(
        lambda value: value.split(",") if isinstance(value, str) else value,
        json_schema_input_type=str | list[str | TopicChoice],
    ),
    Field(max_length=MAX_TOPICS),
]


def declared(choices: Sequence[TopicChoice]) -> Topics:
    """Raises ValueError."""
    topics = [each.topic() for choice in choices for each in _with_bundled(choice)]
    if not any(topic.attitude == BELIEVES for topic in topics):
        raise ValueError("at least one topic is a belief, on which the agents can conclude")
    names = [topic.name for topic in topics]
    commands = [squeezed(it) for t in topics for it in (*t.holds.commands, *t.denies.commands)]
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"the topic {name} is listed twice")
    for command in commands:
        if commands.count(command) > 1 or command in RESERVED:
            raise ValueError(f"/{command} means something else already: give other commands")
    return Topics(topics)


def _with_bundled(choice: TopicChoice) -> Iterator[TopicChoice]:
    """A bundled topic keeps what the file does not change, and brings its companions."""
    first, *companions = _bundled().get(choice.name, [{}])
    given = choice.model_dump(exclude_unset=True)
    parts = {key: first.get(key, {}) | it for key, it in given.items() if isinstance(it, dict)}
    yield from map(TopicChoice.model_validate, [first | given | parts, *companions])


@cache
def _bundled() -> Any:
    return Document(bundle.AGENTS / "topics.yaml").root
