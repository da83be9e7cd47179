from contextlib import closing

import pytest

from tests.backoffice.office import Office
from tests.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server.start()


@pytest.fixture
def office(tmp_path, postgres):
    """With the shipped Mosquitto set-up."""
    with closing(Office(tmp_path, postgres, boxes=["north", "south"])) as office:
        yield office


@pytest.fixture
def plain_office(tmp_path, postgres):
    """With a default Mosquitto."""
    with closing(Office(tmp_path, postgres)) as office:
        yield office
