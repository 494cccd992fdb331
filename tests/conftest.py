import json
import os
from pathlib import Path

import pytest
from hypothesis import settings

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
