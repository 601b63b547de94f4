"""Whose each id is, so that a newcomer who is given a leaver's id never gets their data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from dtom.errors import InputError
from dtom.live.store import settings, tables
from dtom.live.store.database import Changes, Database
from dtom.nlu.names import WORD, fold
from dtom.project.scenario.schema import Person

_SETTING = "owners"
_SHORTEST_MISSPELT = 4  # Li and Lu are two names


def confirm(
    database: Database, people: Sequence[Person], last_roster: Mapping[str, list[str]]
) -> None:
    """Raises InputError if an id seems to have changed hands. A leaver's name is remembered."""
    with_data = {row.person for row in database.rows(tables.people)}
    known = {person: names[0] for person, names in last_roster.items()} | _stored(database)
    owners = {person: name for person, name in known.items() if person in with_data}
    for person in people:
        owner = owners.get(person.id, person.title)
        if not any(is_same_name(owner, name) for name in (person.title, person.formerly) if name):
            raise InputError(
                f"the id {person.id} holds the data of {owner}, and the office file gives it to "
                f'{person.title}. If they are one person, add formerly: "{owner}" to their entry. '
                f"If not, give {person.title} another id, or delete the data with: "
                f"dtom revoke {person.id} --erase",
                database.place,
            )
        # The fuller name stays, or Li Wei could become Wei, and then Wei Zhang.
        is_shortened = is_same_name(owner, person.title) and len(person.title) < len(owner)
        owners[person.id] = owner if is_shortened else person.title
    database.write(settings.put(Changes(), _SETTING, owners))


def forget(database: Database, person: str) -> None:
    owners = {id: name for id, name in _stored(database).items() if id != person}
    database.write(settings.put(Changes(), _SETTING, owners))


def is_same_name(one: str, other: str) -> bool:
    """But for its spelling, the order of its words, and words that only one of the two has."""
    fewer, more = sorted((WORD.findall(fold(name)) for name in (one, other)), key=len)
    if "".join(fewer) == "".join(more):
        return True
    for word in sorted(fewer, key=lambda word: word not in more):
        partner = word if word in more else next((it for it in more if _are_alike(word, it)), None)
        if partner is None:
            return False
        more.remove(partner)
    return True


def _are_alike(one: str, other: str) -> bool:
    """An initial, or one letter added, changed or swapped with the next."""
    short, long = sorted((one, other), key=len)
    if len(short) == 1 or len(long) < _SHORTEST_MISSPELT:
        return short == long[0]
    first = next((i for i, letter in enumerate(short) if letter != long[i]), len(short))
    short, long = short[first:], long[first:]
    return long[1:] in (short, short[1:]) or long == short[1:2] + short[:1] + short[2:]


def _stored(database: Database) -> dict[str, str]:
    return settings.read(database, _SETTING, dict) or {}
