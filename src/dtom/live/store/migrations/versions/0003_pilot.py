"""Ratings, routines, invitations, research consent and its record, answers, and waiting letters."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Text, false

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("reports", Column("level", Double))
    op.add_column("reports", Column("about", Text))
    op.add_column("tokens", Column("invites", Boolean, nullable=False, server_default=false()))
    op.add_column("people", Column("research_since", Double))
    for name in ("pseudonym", "notice", "routine"):
        op.add_column("people", Column(name, Text))
    op.create_table(
        "choices",
        Column("person", Text, primary_key=True),
        Column("choice", Text, primary_key=True),
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
        Column("agrees", Boolean, nullable=False),
        Column("notice", Text),
    )
    op.create_table(
        "answers",
        Column("person", Text, primary_key=True),
        Column("opened", Text, primary_key=True),
        Column("at", Double, nullable=False),
        Column("given", Text, nullable=False),
    )
    op.create_table(
        "letters",
        Column("person", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
        Column("lifetime", Double),
    )
