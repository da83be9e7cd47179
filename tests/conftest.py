from contextlib import closing

import cv2
import pytest
from hypothesis import settings

from tests.broker import Broker
from tests.scenes import APPROACH, still
from tools.synth.clip import car, film, plain_plate, road, save

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_state(tmp_path, monkeypatch):
    monkeypatch.delenv("STATE_DIRECTORY", raising=False)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "xdg"))


@pytest.fixture
def broker(tmp_path):
    with closing(Broker(tmp_path)) as broker:
        yield broker


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    """AB12CDE drives past, in five seconds of H.264."""
    path = tmp_path_factory.mktemp("clip") / "gate.mp4"
    save(path, film(road((640, 480)), [car(plain_plate("AB12 CDE"), APPROACH)], 5))
    return path


@pytest.fixture(scope="session")
def photo(tmp_path_factory):
    path = tmp_path_factory.mktemp("photo") / "car.png"
    cv2.imwrite(str(path), still("AB12 CDE"))
    return path
