"""The people of the office file as the database remembers them, and those who have left it."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING

from dtom.errors import InputError
from dtom.live.errors import BadRequest, NotFound
from dtom.live.store import settings, tables, tokens
from dtom.live.store.database import Changes, Database
from dtom.people.directory import directory_of, identifier, one_of

if TYPE_CHECKING:
    from dtom.project.scenario import Scenario

DEFAULT_URL = "http://127.0.0.1:8000"


@dataclass(frozen=True)
class Roster:
    """What the commands know of an office without its file."""

    names: dict[str, list[str]] = field(default_factory=dict)
    demo: bool = False
    public_url: str = DEFAULT_URL
    local_url: str = DEFAULT_URL
    mailed: list[str] | None = None
    """Those who have a mail address; None if the office has no mail server."""
    file: str | None = None
    addresses: dict[str, str] = field(default_factory=dict)
    """A digest of each one's mail address, to tell when it changes."""

    @classmethod
    def read(cls, database: Database) -> Roster:
        return settings.read(database, "roster", lambda stored: cls(**stored)) or cls()

    def find(self, written: str) -> str:
        """Someone's id. Before the office has ever run, the name is taken on trust."""
        if not self.names and identifier(written):
            return identifier(written)
        found = directory_of(self.names).find(written, by_surname=False)
        try:
            return one_of(found, written, self.names)
        except ValueError as error:
            hint = "" if found else " (the office reads its file when it starts)"
            raise InputError(f"{error}{hint}") from None

    def with_leavers(self, database: Database) -> Roster:
        return replace(self, names={person: [person] for person in known(database)} | self.names)

    def link(self, token: str) -> str:
        """The token is in the fragment, which a browser sends to no server and so to no log."""
        return f"{self.public_url}/#token={token}"


def invitation_link(public_url: str, code: str) -> str:
    return f"{public_url}/#invitation={code}"


def adopt(
    database: Database, scenario: Scenario, public_url: str, local_url: str, can_mail: bool = False
) -> None:
    """Store the office file's people. Whoever has left it is signed out, and nothing else.

    A changed address may have been someone else's, so what could have been got through it ends.
    """
    before, addresses = Roster.read(database), _addresses(scenario)
    moved = {person for person, old in before.addresses.items() if addresses.get(person) != old}
    changes = Changes()
    for row in database.rows(tables.tokens):
        if row.person in moved and row.expires is not None:
            changes.delete(tables.tokens, digest=row.digest)
        elif row.person not in scenario.roster:
            changes.delete(tables.tokens, digest=row.digest)
            # Before the first start, an invitation could only keep the name as it was typed.
            meant = () if before.names else scenario.directory.find(row.person, by_surname=False)
            if len(meant) == 1 and meant[0] in scenario.roster:
                changes.put(tables.tokens, **row._asdict() | {"person": meant[0]})
    for row in database.rows(tables.letters):
        if row.person not in scenario.roster:
            changes.delete(tables.letters, person=row.person)
    mailed = [person.id for person in scenario.people if person.email] if can_mail else None
    file = str(scenario.source.file) if scenario.source.file else None
    roster = Roster(scenario.roster, scenario.demo, public_url, local_url, mailed, file, addresses)
    database.write(settings.put(changes, "roster", asdict(roster)))


def refuse_a_new_id(database: Database, scenario: Scenario) -> None:
    """An id that is made from a name changes with it, and would leave the person's data behind."""
    last = Roster.read(database)
    joined = {row.person for row in database.rows(tables.people) if row.answered}
    gone = joined.intersection(last.addresses).difference(scenario.roster)
    earlier = {last.addresses[person]: person for person in gone}
    for person, address in _addresses(scenario).items():
        if person not in last.names and (old := earlier.get(address)):
            raise InputError(
                f"{person} is new, and has the mail address of {old}, who is no longer listed. If "
                f'they are one person, give them the id {old} and formerly "{last.names[old][0]}" '
                "(in a staff list, as two columns). If not, start once with neither, or delete the "
                f"data with: dtom revoke {old} --erase",
                database.place,
            )


def _addresses(scenario: Scenario) -> dict[str, str]:
    return {it.id: tokens.digest(it.email) for it in scenario.people if it.email}


def person_named(scenario: Scenario, name: object) -> str:
    """Whom a request means."""
    if not isinstance(name, str):
        raise BadRequest("a person is given by their name")
    try:
        person = scenario.find(name[:200])
    except ValueError as error:
        raise BadRequest(str(error)) from None
    if person not in scenario.roster:
        raise BadRequest(f"{person} is not a person")
    return person


def require_demo(scenario: Scenario) -> None:
    if not scenario.demo:
        raise NotFound("There is no such page.")


def known(database: Database) -> set[str]:
    """Everyone who has had an agent here and has not been erased."""
    return {row.person for row in database.rows(tables.people)}
