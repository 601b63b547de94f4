"""Puts what a plan says into one person's language."""

from __future__ import annotations

from dtom.logic import Literal, show
from dtom.people.community import Community, Recipient
from dtom.people.contacts import Help
from dtom.people.languages import Language
from dtom.people.topics import Statement
from dtom.tom.ratings import Rating, rating_of


class Voice:
    def __init__(
        self, person: str, country: str | None, community: Community, recipient: Recipient
    ) -> None:
        self._person = person
        self._country = country
        self._community = community
        self._recipient = recipient

    @property
    def language(self) -> Language:
        return self._community.languages[self._recipient.language]

    @property
    def help(self) -> Help:
        return self._community.contacts.of(self.language, self._country)

    def follow(self, language: str) -> None:
        """Answer in the language in which the person has just written, if there is a catalogue."""
        is_the_same = language == self.language.tag.partition("-")[0]
        if not is_the_same and self._community.languages.nearest(language):
            self._recipient.wrote_in(language)

    def say(self, words: str, *values: str) -> str:
        return self.language.say(words, *values)

    def clause(self, statement: Statement, rating: Rating | None = None) -> str:
        topic, side = statement.topic, statement.topic.side(statement.holds)
        if rating and statement.subject == self._person:
            level = self.language.number(rating.level)
            usual = self.say("you rate “{1}” at {0} out of 10", level, self.say(topic.title))
            rated = self.say(topic.rated, level) if topic.rated else usual
            if rating.about:
                return self.say("{0}, mostly about {1}", rated, self.cause(rating.about))
            return rated
        if statement.subject == self._person:
            return self.say(side.you)
        return self.say(side.other, self._community.title(statement.subject))

    def cause(self, name: str) -> str:
        causes = (cause for topic in self._community.topics for cause in topic.causes)
        return self.say(next((it.title for it in causes if it.name == name), name))

    def support(self, cause: str) -> str | None:
        return self._community.contacts.support_for(cause, self.language, self._country)

    def worded(self, part: object) -> str:
        """A string is translated. So is the first argument of `text`, and the rest fill it in."""
        match part:
            case str():
                return self.say(part)
            case list() | tuple():
                return "".join(map(self.worded, part))
            case Literal(functor="text", args=(str() as words, *values)):
                return self.say(words, *map(self.worded, values))
            case Literal(functor="name", args=(Literal(functor=person),)):
                return self._community.title(person)
            case Literal(functor="percent", args=(int() | float() as number,)):
                return f"{number if number == 1 else min(number, 0.99):.0%}"
            case Literal(functor="duration", args=(int() | float() as seconds,)):
                return self.language.duration(seconds)
            case Literal(functor="clause", args=(Literal() as fact,)):
                statement = self._community.topics.statement(fact)
                return self.clause(statement, rating_of(fact)) if statement else show(fact)
            case Literal(functor="number", args=(int() | float() as number,)):
                return self.language.number(number)
            case Literal(functor="cause", args=(Literal(functor=name),)):
                return self.cause(name)
            case Literal(functor="support", args=(Literal(functor=name),)):
                return self.support(name) or ""
            case Literal(functor="title", args=(Literal(functor=name),)):
                topics = self._community.topics
                return self.say(topics[name].title) if name in topics else name
            case Literal(functor="contacts", args=(Literal(functor="all"),)):
                return str(self.help)
            case Literal(functor="commands", args=(Literal(functor="all"),)):
                sides = (side for it in self._community.topics for side in (it.holds, it.denies))
                name = self.say("[NAME]")
                return ", ".join(f"/{side.commands[0]} {name}" for side in sides if side.commands)
            case Literal():
                return show(part)
        return str(part)
