"""Accuracy on real pictures must not drop. Each floor is a few plates under the measured count."""

import pytest

from platewatch import Config
from platewatch.capture.video import VideoFile
from tests.scenes import needs_dev_data, watch
from tools.figures.sets import DEV, SCENES, SETS, make_cctv, tally

pytestmark = needs_dev_data


@pytest.mark.parametrize(("name", "floor"), [("scenes", 212), ("vn+in", 180), ("crops", 766)])
def test_stills(name, floor):
    assert tally(Config(), SETS[name])["exact"] >= floor


def test_cctv(tmp_path):
    for folder in SCENES:
        make_cctv(folder, tmp_path / folder.name)
    assert tally(Config(), tmp_path.iterdir())["exact"] >= 197


def test_video():
    counts = tally(Config(), SETS["video"])
    assert counts["read"] >= 14
    assert counts["wrong"] + counts["wrong_arrivals"] + counts["repeated"] == 0
    assert counts["false"] <= 1  # at the toll, a far vehicle has a plate but no label


@pytest.mark.parametrize("name", ["no-plates-plaza", "no-plates-street"])
def test_a_clip_with_no_legible_plate_gives_no_event(name):
    frames = VideoFile(DEV / f"video/{name}.mp4")
    assert watch((frame.time_s, frame.image) for frame in frames) == []


@pytest.mark.parametrize(("folder", "floor"), list(zip(SCENES, (51, 96, 48), strict=True)))
def test_classic(folder, floor):
    assert tally(Config(preset="classic", regions=[folder.name]), [folder])["exact"] >= floor
