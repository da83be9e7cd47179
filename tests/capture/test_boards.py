"""Cameras that we lack: a fake picamera2, and GStreamer's test source in place of Argus."""

import os
import sys
from concurrent import futures
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from platewatch.capture.jetson import argus, gstreamer_frames
from platewatch.capture.picamera import picamera_frames
from platewatch.capture.sources import open_source
from platewatch.capture.usb import usb_frames
from platewatch.config import Camera
from platewatch.errors import ConfigError, InputError
from tests.scenes import still, wait_until


class FakePicamera2:
    """As picamera2 0.3.38 behaves, in the calls that we make."""

    cameras, last = 1, None

    @classmethod
    def global_camera_info(cls):
        return [{"Num": number} for number in range(cls.cameras)]

    def __init__(self, camera_num=0):
        FakePicamera2.last, self.frames_left, self.jobs, self.is_open = self, 2, 0, True

    def create_video_configuration(self, main, controls):
        return {"main": main, "controls": {"FrameDurationLimits": (33333, 33333)} | controls}

    def start(self, config):
        self.config = config

    def camera_configuration(self):
        return self.config

    def capture_array(self, name="main", wait=None):
        assert self.config[name]["format"] == "YUV420" and isinstance(wait, float)
        if not self.frames_left:
            self.jobs += 1
            raise futures.TimeoutError
        self.frames_left -= 1
        width, height = self.config[name]["size"]
        planes = np.full((height * 3 // 2, -(-width // 128) * 128), 128, np.uint8)
        planes[:height, :width] = still("AB12 CDE")[:height, :width]
        return planes

    def cancel_all_and_flush(self):
        self.jobs = 0

    def close(self):
        assert not self.jobs, "the real one would hang"
        self.is_open = False


@pytest.fixture
def picamera2(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", SimpleNamespace(Picamera2=FakePicamera2))


def test_the_pi_camera_gives_its_luma_without_padding_and_times_out(picamera2):
    frames = []
    with pytest.raises(InputError, match="no picture"):
        frames.extend(picamera_frames(0, (600, 480), 2000))
    assert np.array_equal(frames[1].image, still("AB12 CDE")[:, :600])
    assert frames[0].picture.shape == (480, 600, 3)
    camera = FakePicamera2.last
    assert camera.config["controls"]["ExposureTime"] == 2000 and not camera.is_open


def test_an_absent_pi_camera_is_a_fault_and_an_absent_library_an_error(picamera2, monkeypatch):
    with closing(open_source(Camera(source="picamera:1"), 1)) as source:
        wait_until(lambda: "ribbon" in source.fault)
    monkeypatch.setitem(sys.modules, "picamera2", None)
    with pytest.raises(ConfigError, match="apt install python3-picamera2"):
        open_source(Camera(source="picamera"), 1)


def test_the_gstreamer_pipe_gives_whole_frames():
    frames = []
    with pytest.raises(InputError, match="GStreamer stopped"):
        frames.extend(gstreamer_frames(["videotestsrc", "num-buffers=5", "name=a b"], (650, 480)))
    assert [frame.picture.shape for frame in frames] == [(480, 648, 3)] * 5
    hues = cv2.cvtColor(frames[-1].picture[:300], cv2.COLOR_BGR2HSV)[:, [140, 510, 600], 0]
    assert np.abs(hues.astype(int) % 179 - [30, 0, 120]).max() < 6  # the yellow, red and blue bars


def test_closing_the_pipe_ends_gstreamer():
    children = Path(f"/proc/self/task/{os.getpid()}/children")
    before = children.read_text()
    with closing(gstreamer_frames(["videotestsrc", "is-live=true"], (320, 240))) as frames:
        next(frames)
        assert children.read_text() != before
    assert children.read_text() == before


def test_a_box_with_no_argus_says_so():
    with pytest.raises(InputError, match="nvarguscamerasrc"):
        next(gstreamer_frames(argus(0, 2000), (1280, 720)))


@pytest.mark.parametrize(
    ("device", "cause"), [("/dev/video99", "No such"), ("/dev/null", "not a camera")]
)
def test_a_wrong_usb_device_is_named(device, cause):
    with pytest.raises(InputError, match=cause):
        next(usb_frames(device, (640, 480)))
