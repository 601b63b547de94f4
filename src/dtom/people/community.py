"""What all the conversations of one project have in common."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from dtom.nlu import Roster
from dtom.people.commands import Commands
from dtom.people.contacts import Contacts
from dtom.people.directory import Directory
from dtom.people.languages import Languages
from dtom.people.rating_words import RatingWords
from dtom.people.schedule_words import ScheduleWords
from dtom.people.topics import Topics


@dataclass(frozen=True)
class Community:
    roster: Roster
    titles: Mapping[str, str]
    directory: Directory
    topics: Topics
    languages: Languages
    contacts: Contacts
    commands: Commands
    rating_words: RatingWords
    schedule_words: ScheduleWords

    def title(self, person: str) -> str:
        """Of someone who has left, only the id is known."""
        return self.titles.get(person) or person.replace("_", " ").title()


class Recipient(Protocol):
    """The person's side of a conversation, between their messages."""

    @property
    def language(self) -> str:
        """The tag of the language to answer in."""

    def wrote_in(self, language: str) -> None: ...

    def notify(self, text: str, about: str | None, is_quiet: bool = False) -> None:
        """The agent speaks unasked. `about` lets it take that back. A quiet one is not sent on."""

    def withdraw_notices(self, about: str) -> None: ...
