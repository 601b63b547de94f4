"""Whom a person can turn to. The contacts may differ by language or country."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from dtom.people.languages import Language, language_tag, translatable

DEFAULT = "default"
_ANY_NUMBER = translatable("If anyone is in danger now, call your local emergency number.")
_HELPLINES = translatable("findahelpline.com lists free, confidential helplines in most countries.")
DEFAULT_HELP = f"{_ANY_NUMBER} {_HELPLINES}"


@dataclass(frozen=True)
class Help:
    """The contacts, as one person is given them."""

    emergency: str
    helplines: str

    def __str__(self) -> str:
        return f"{self.emergency} {self.helplines}".strip()


@dataclass(frozen=True)
class Contacts:
    """Each mapping is by `language-country`, country, language or `default`, in that order."""

    helplines: Mapping[str, str] = field(default_factory=dict)
    emergency_numbers: Mapping[str, str] = field(default_factory=dict)
    support: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """What the organiser offers, by the cause of a rating."""

    def support_for(self, cause: str, language: Language, country: str | None) -> str | None:
        return localised(self.support.get(cause, {}), language, country)

    def written(self, language: Language, country: str | None = None) -> str:
        """The office's own words."""
        return _chosen(self.helplines, language, country) or DEFAULT_HELP

    def of(self, language: Language, country: str | None = None) -> Help:
        emergency = language.say(_ANY_NUMBER)
        helplines = self.written(language, country).removeprefix(_ANY_NUMBER).strip()
        if number := _chosen(self.emergency_numbers, language, country):
            emergency = language.say("If anyone is in danger now, call {0}.", number)
        return Help(emergency, language.say(helplines))


def localised(texts: Mapping[str, str], language: Language, country: str | None) -> str | None:
    """Rather another language's than none."""
    return _chosen(texts, language, country) or next(iter(texts.values()), None)


def _chosen(choices: Mapping[str, str], language: Language, country: str | None) -> str | None:
    spoken = language.tag.partition("-")[0]
    of_country = [f"{spoken}-{language_tag(country)}", language_tag(country)] if country else []
    keys = (*of_country, language.tag, spoken, DEFAULT)
    return next((choices[key] for key in keys if key in choices), None)
