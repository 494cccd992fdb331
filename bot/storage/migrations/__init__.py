"""Bringing a database up to date. A migration is `versions/NNNN_name.py`, and NNNN is its revision."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from bot.config import SetupError

FOLDER = Path(__file__).parent
MIGRATION_LOCK = 0x5E160


class UnusableDatabase(SetupError):
    """The bot cannot start on this database."""


def revisions() -> list[str]:
    return sorted(path.name.partition("_")[0] for path in (FOLDER / "versions").glob("[0-9]*.py"))


def is_current(connection: Connection) -> bool:
    return revision_of(connection) == revisions()[-1]


def revision_of(connection: Connection) -> str | None:
    """None for a new database. It only reads, and without Alembic, which is slow to import."""
    tables = inspect(connection).get_table_names()
    if "alembic_version" not in tables:
        if tables and connection.dialect.name == "sqlite":
            raise UnusableDatabase("The database file belongs to another program. It was left untouched.")
        return None
    stored: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    known = revisions()
    if stored is not None and stored not in known:
        raise UnusableDatabase(
            f"The database is from a newer seigo-bot (revision {stored}; this one knows up to {known[-1]}). "
            "It was left untouched. Upgrade seigo-bot, or restore a backup."
        )
    return stored


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":  # another shard's process may be migrating at this moment
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__name__.rpartition('.')[0]}:migrations")
    command.upgrade(config, revision)
