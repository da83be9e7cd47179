"""Accuracy on real pictures must not drop. Each floor is a few plates under the measured count."""

import pytest

from platewatch import Config
from tests.scenes import needs_dev_data
from tools.figures.sets import SCENES, SETS, make_cctv, tally

pytestmark = needs_dev_data


@pytest.mark.parametrize(("name", "floor"), [("scenes", 210), ("vn+in", 175), ("crops", 731)])
def test_stills(name, floor):
    assert tally(Config(), SETS[name])["exact"] >= floor


def test_cctv(tmp_path):
    for folder in SCENES:
        make_cctv(folder, tmp_path / folder.name)
    assert tally(Config(), tmp_path.iterdir())["exact"] >= 189


def test_video():
    counts = tally(Config(), SETS["video"])
    assert counts["read"] >= 13
    assert counts["wrong"] + counts["wrong_arrivals"] + counts["repeated"] + counts["false"] == 0


@pytest.mark.parametrize(("folder", "floor"), list(zip(SCENES, (51, 96, 48), strict=True)))
def test_classic(folder, floor):
    assert tally(Config(preset="classic", regions=[folder.name]), [folder])["exact"] >= floor
