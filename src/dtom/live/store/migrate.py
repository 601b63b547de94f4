"""Bringing a database to this version's format."""

from __future__ import annotations

from pathlib import Path

from sqlalchemy import Connection, inspect

from dtom.errors import InputError

FORMAT = "0003"
"""The newest migration. Knowing it here spares each command the import of Alembic."""
MIGRATIONS = Path(__file__).with_name("migrations")


def stored_format(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def upgrade(connection: Connection) -> None:
    """Inside the caller's transaction, so that it happens wholly or not at all."""
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = stored_format(connection)
    if found is None and inspect(connection).get_table_names():
        raise InputError("this database holds tables that are not dtom's")
    if found is not None and found not in known:
        cause = f"its format is {found}, and this dtom reads up to {FORMAT}: use a newer dtom"
        raise InputError(cause)
    command.upgrade(config, "head")
