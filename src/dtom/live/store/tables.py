"""Everything that an office stores. A change here needs a new file in migrations/versions.

Times are Unix seconds. No table holds chat text.
"""

from __future__ import annotations

from functools import cache
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

from dtom.logic import Literal, parse_literal

metadata = MetaData()


def _key(*names: str) -> list[Column[Any]]:
    return [Column(name, Text, primary_key=True) for name in names]


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


TRACE_KEY = ("owner", "kind", "holder", "topic")

# What commands need to know of the office that last ran here, as JSON.
settings = Table("settings", metadata, *_key("name"), _required("value", Text))

shards = Table(
    "shards",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    _required("total", Integer),
    _required("url", Text),
    _required("run", Text),
)

tokens = Table(
    "tokens",
    metadata,
    *_key("digest"),
    _required("person", Text),
    Column("expires", Double),
    Column("invites", Boolean, nullable=False, server_default=false()),
)

people = Table(
    "people",
    metadata,
    *_key("person"),
    _required("answered", Boolean),
    _required("reporting", Boolean),
    Column("reported_since", Double),
    Column("erased_at", Double),
    Column("language", Text),
    Column("language_chosen", Boolean, nullable=False, server_default=false()),
    Column("research_since", Double),
    Column("pseudonym", Text),
    Column("notice", Text),
    Column("routine", Text),
)

# Every choice of consent that was ever made, with the version of the organiser's notice.
choices = Table(
    "choices",
    metadata,
    *_key("person", "choice"),
    Column("id", BigInteger, primary_key=True),
    _required("at", Double),
    _required("agrees", Boolean),
    Column("notice", Text),
)

# To the questionnaire that `opened` on a date, as JSON.
answers = Table(
    "answers",
    metadata,
    *_key("person", "opened"),
    _required("at", Double),
    _required("given", Text),
)

letters = Table(
    "letters",
    metadata,
    *_key("person", "kind"),
    Column("id", BigInteger, primary_key=True),
    _required("at", Double),
    Column("lifetime", Double),
)

# An agent's [stored] beliefs, in the order of `place`, and the events that `.at` has `due`.
memories = Table(
    "memories",
    metadata,
    *_key("person", "digest"),
    _required("place", BigInteger),
    _required("term", Text),
    Column("due", Double),
)

notices = Table(
    "notices",
    metadata,
    *_key("person"),
    Column("id", BigInteger, primary_key=True),
    _required("at", Double),
    _required("words", Text),
    Column("about", Text),
)

# One record of the owner's mind, as JSON, but for its reports. With no holder, it is a release.
traces = Table(
    "traces", metadata, *_key(*TRACE_KEY), _required("touched", Double), _required("record", Text)
)

reports = Table(
    "reports",
    metadata,
    *_key(*TRACE_KEY),
    Column("id", BigInteger, primary_key=True),
    _required("at", Double),
    _required("affirms", Boolean),
    _required("certainty", Double),
    Column("level", Double),
    Column("about", Text),
)

# Each stance that has counted by itself toward the owner's conclusion. The trend is fused from
# these when it is asked for, so deleting a holder's rows takes them out of the past too.
history = Table(
    "history",
    metadata,
    *_key("owner", "topic", "holder"),
    Column("version", BigInteger, primary_key=True),
    _required("counted", Double),
    _required("at", Double),
    _required("affirms", Boolean),
    _required("certainty", Double),
    Column("weight", Double),
)

# The newest update of each attitude that its receiver has not acknowledged.
outbox = Table(
    "outbox",
    metadata,
    *_key("sender", "receiver", "attitude"),
    _required("at", Double),
    _required("content", Text),
)

# The idempotency keys of requests that changed something.
requests = Table("requests", metadata, *_key("person", "digest"), _required("at", Double))


def literal_in(term: str) -> Literal:
    """Of a column that holds a literal, or an event such as `+!goal`. Raises InputError."""
    return parse_literal(term.lstrip("+-!?^"))


@cache
def upsert(table: Table) -> str:
    """In the SQL that both databases share."""
    names = [column.name for column in table.columns]
    key = [column.name for column in table.primary_key]
    updates = ", ".join(f"{name} = excluded.{name}" for name in names if name not in key)
    return (
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)}) "
        f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {updates}"
    )


@cache
def matching(verb: str, table: Table, *columns: str) -> str:
    """`verb` on the rows where each column equals its parameter; `at_below` means `at <`."""
    tests = [
        f"{name.removesuffix('_below')} {'<' if name.endswith('_below') else '='} :{name}"
        for name in columns
    ]
    return f"{verb} FROM {table.name} WHERE {' AND '.join(tests) or 'TRUE'}"
