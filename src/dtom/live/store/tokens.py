"""Sign-in tokens. Only a hash is stored; a token is 256 random bits, so a fast hash will do."""

from __future__ import annotations

import hashlib
import secrets
import time

from sqlalchemy import select

from dtom.live.store import tables
from dtom.live.store.database import Changes, Database


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


def issue(database: Database, person: str, lifetime: float | None = None) -> str:
    return _new(database, "dtom_", person, lifetime, invites=False)


def invite(database: Database, person: str, lifetime: float) -> str:
    """A code that opens no data itself, and can be redeemed once."""
    return _new(database, "", person, lifetime, invites=True)


def owner(database: Database, token: str) -> str | None:
    for row in database.rows(tables.tokens, digest=digest(token), invites=False):
        if row.expires is None or time.time() < row.expires:
            return str(row.person)
    return None


def redeem(database: Database, code: str) -> str | None:
    """Whose invitation it was. Of two shards that are given it at once, one gets None."""
    table = tables.tokens
    meant = table.c.digest == digest(code), table.c.invites, table.c.expires > time.time()
    with database.transaction() as connection:
        person = connection.scalar(select(table.c.person).where(*meant))
        return person if connection.execute(table.delete().where(*meant)).rowcount else None


def revoke(database: Database, token: str) -> None:
    database.write(Changes().delete(tables.tokens, digest=digest(token)))


def revoke_all(database: Database, person: str) -> int:
    count = len(database.rows(tables.tokens, person=person))
    database.write(
        Changes().delete(tables.tokens, person=person).delete(tables.letters, person=person)
    )
    return count


def _new(
    database: Database, prefix: str, person: str, lifetime: float | None, invites: bool
) -> str:
    token = prefix + secrets.token_urlsafe(32)
    expires = None if lifetime is None else time.time() + lifetime
    row = {"digest": digest(token), "person": person, "expires": expires, "invites": invites}
    database.write(Changes().put(tables.tokens, **row))
    return token
