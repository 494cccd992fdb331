import json
import os
from pathlib import Path
from uuid import uuid4

import pytest
from hypothesis import settings
from sqlalchemy import make_url

from bot.storage.database import open_database

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data_folder():
    """Real games and Discord's API description, which are not part of the project."""
    folder = os.environ.get("SEIGO_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("SEIGO_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def data_lines(data_folder):
    return lambda name: [json.loads(line) for line in (data_folder / name).read_text("utf-8").splitlines()]


@pytest.fixture(params=["sqlite", *(["postgresql"] if os.environ.get("SEIGO_TEST_POSTGRES_URL") else [])])
async def database_url(request, tmp_path):
    """An empty database: SQLite, and also a scratch one on the server at SEIGO_TEST_POSTGRES_URL if that is set."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'club.db'}"
        return
    import asyncpg

    server, name = os.environ["SEIGO_TEST_POSTGRES_URL"], f"seigo_test_{uuid4().hex}"
    connection = await asyncpg.connect(server)
    await connection.execute(f"CREATE DATABASE {name}")
    yield make_url(server).set(database=name).render_as_string(hide_password=False)
    await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await connection.close()


@pytest.fixture
async def database(database_url):
    opened = await open_database(database_url)
    yield opened
    await opened.close()
