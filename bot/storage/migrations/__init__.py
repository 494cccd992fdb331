"""Bringing a database up to date. A migration is `versions/NNNN_name.py`, and NNNN is its revision."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, text

from bot.errors import SetupError
from bot.storage.tables import metadata

FOLDER = Path(__file__).parent
MIGRATION_LOCK = 0x5E160

_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


class UnusableDatabase(SetupError):
    """The bot cannot start on this database."""


def revisions() -> list[str]:
    return sorted(path.name.partition("_")[0] for path in (FOLDER / "versions").glob("[0-9]*.py"))


def is_current(connection: Connection) -> bool:
    return revision_of(connection) == revisions()[-1]


def revision_of(connection: Connection) -> str | None:
    """None for a new database. It only reads, and without Alembic, which is slow to import."""
    tables = inspect(connection).get_table_names()
    if _VERSION.name not in tables:
        if tables and connection.dialect.name == "sqlite":
            raise UnusableDatabase("The database file belongs to another program. It was left untouched.")
        return None
    stored: str | None = connection.scalar(_VERSION.select())
    known = revisions()
    if stored is not None and stored not in known:
        raise UnusableDatabase(
            f"The database is from a newer seigo-bot (revision {stored}; this one knows up to {known[-1]}). "
            "It was left untouched. Upgrade seigo-bot, or restore a backup."
        )
    return stored


def bring_up_to_date(connection: Connection) -> None:
    """A new database is created whole, which spares it the time and the memory of loading Alembic."""
    if connection.dialect.name == "postgresql":  # another shard's process may be migrating at this moment
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": MIGRATION_LOCK})
    if revision_of(connection) is None:
        metadata.create_all(connection, checkfirst=False)
        _VERSION.create(connection, checkfirst=True)
        connection.execute(_VERSION.insert().values(version_num=revisions()[-1]))
    elif not is_current(connection):
        upgrade(connection)


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__name__.rpartition('.')[0]}:migrations")
    command.upgrade(config, revision)
