"""One interface over SQLite and PostgreSQL.

A query is a plain function whose first argument is a `Connection`. `read` and `write` run it as one
transaction: `await database.write(save_club, guild_id, club)`.
"""

import asyncio
import logging
import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from bot.errors import Refusal
from bot.storage import migrations
from bot.storage.migrations import UnusableDatabase

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Job = Callable[[Connection], T]

# A write waits this long for its turn, and as long again for a lock, which leaves time to answer within
# Discord's three seconds.
PATIENCE = 0.8
READERS = 2


class Conflict(Exception):
    """A write broke a uniqueness rule, so it was rolled back: the same thing is already stored."""


class Database(ABC):
    async def read(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return await self._read(lambda connection: query(connection, *args, **kwargs))
        except (DBAPIError, PoolTimeout, OSError) as error:
            log.warning("The database could not be read: %s", error)
            raise Refusal("storage_unreadable") from error

    async def write(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the transaction is on disk. A refusal says whether anything was recorded."""
        try:
            return await self._write(lambda connection: query(connection, *args, **kwargs))
        except IntegrityError as error:
            raise Conflict from error
        except (DBAPIError, PoolTimeout, OSError) as error:
            log.warning("The database could not be written: %s", error)
            raise Refusal("not_recorded") from error

    @abstractmethod
    async def _read(self, job: Job[T]) -> T: ...

    @abstractmethod
    async def _write(self, job: Job[T]) -> T: ...

    @abstractmethod
    async def close(self) -> None: ...


class Sqlite(Database):
    """One writing connection on a thread of its own, so that a whole transaction is one hop from the event loop."""

    def __init__(self, url: URL) -> None:
        if url.database in (None, "", ":memory:"):
            raise UnusableDatabase("An SQLite URL needs a file, as in sqlite:///club.db.")
        self.path = Path(str(url.database)).expanduser()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._writer = self._engine("BEGIN IMMEDIATE"), ThreadPoolExecutor(1, "database-writer")
        self._readers = self._engine("BEGIN"), ThreadPoolExecutor(READERS, "database-reader")

    def _engine(self, begin: str) -> Engine:
        engine = create_engine(
            URL.create("sqlite", database=str(self.path)), creator=self._connect, hide_parameters=True
        )
        event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
        return engine

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def use_wal(self) -> None:
        """Lets readers and the writer work at once. The file remembers it."""
        with closing(self._connect()) as connection:
            connection.execute("PRAGMA journal_mode = WAL")

    async def _read(self, job: Job[T]) -> T:
        engine, threads = self._readers
        return await asyncio.get_running_loop().run_in_executor(threads, _transact, engine, job, None)

    async def _write(self, job: Job[T]) -> T:
        engine, thread = self._writer
        deadline = time.monotonic() + PATIENCE
        return await asyncio.get_running_loop().run_in_executor(thread, _transact, engine, job, deadline)

    async def close(self) -> None:
        for engine, threads in (self._readers, self._writer):
            await asyncio.to_thread(threads.shutdown)
            engine.dispose()


def _transact(engine: Engine, job: Job[T], deadline: float | None) -> T:
    if deadline is not None and time.monotonic() > deadline:
        raise TimeoutError("earlier writes are still waiting")
    with engine.begin() as connection:
        return job(connection)


class Postgres(Database):
    def __init__(self, url: URL) -> None:
        try:
            import asyncpg
        except ImportError:
            raise UnusableDatabase("PostgreSQL needs an extra: pip install 'seigo-bot[postgres]'") from None
        from sqlalchemy.ext.asyncio import create_async_engine

        async def connect() -> Any:
            # asyncpg reads the URL itself, so `sslmode` and the like mean what they do to other PostgreSQL clients.
            dsn = url.set(drivername="postgresql").render_as_string(hide_password=False)
            try:
                return await asyncpg.connect(dsn, timeout=2, server_settings={"lock_timeout": f"{PATIENCE}s"})
            except asyncpg.PostgresError as error:
                raise ConnectionError(error) from error

        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=connect,
            pool_timeout=PATIENCE,
            pool_pre_ping=True,
            hide_parameters=True,
        )

    async def _read(self, job: Job[T]) -> T:
        async with self._engine.connect() as connection:
            return await connection.run_sync(job)

    async def _write(self, job: Job[T]) -> T:
        async with self._engine.connect() as connection:
            result = await connection.run_sync(job)
            try:
                await connection.commit()
            except (DBAPIError, OSError) as error:  # the commit may have arrived, and only its answer been lost
                log.warning("The database did not confirm a commit: %s", error)
                raise Refusal("maybe_recorded") from error
            return result

    async def close(self) -> None:
        await self._engine.dispose()


BACKENDS: dict[str, Callable[[URL], Database]] = {"sqlite": Sqlite, "postgresql": Postgres, "postgres": Postgres}


async def open_database(url: str) -> Database:
    """Connect, creating or migrating the schema if need be. Raises `UnusableDatabase` with the cause."""
    try:
        parsed = make_url(url)
        backend = BACKENDS[parsed.get_backend_name()]
    except (ArgumentError, KeyError, ValueError):
        raise UnusableDatabase("The database URL must look like sqlite:///club.db or postgresql://host/name.") from None
    try:
        database = backend(parsed)
        try:
            await _bring_up_to_date(database)
        except BaseException:
            await database.close()
            raise
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        shown = parsed.set(query={})  # a password can also be among the URL's options
        raise UnusableDatabase(f"Cannot open the database {shown}: {getattr(error, 'orig', error)}") from error
    return database


async def _bring_up_to_date(database: Database) -> None:
    current = await database._read(migrations.is_current)
    if isinstance(database, Sqlite):
        database.use_wal()
    if not current:
        await database._write(migrations.upgrade)
