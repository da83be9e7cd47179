import signal
import time
from contextlib import closing
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest

from platewatch import Frame, Pipeline
from platewatch.capture import network
from platewatch.capture.condition import Condition
from platewatch.capture.sources import open_source
from platewatch.config import Camera
from tests.broker import free_port
from tests.cameras import PASSWORD, Gate, recode, rtsp_camera, rtsp_url
from tests.scenes import scene, still, wait_until


def opened(source, **settings):
    return closing(open_source(Camera(source=source, **settings), 1))


def first_arrival(source):
    pipeline, deadline_s = Pipeline(), time.monotonic() + 40
    for frame in source:
        assert time.monotonic() < deadline_s, source.fault
        for event in pipeline.process(frame) if frame else ():
            if event.type == "arrival":
                return event.plate


@pytest.mark.parametrize(
    ("name", "codec", "pixels"), [("h265", "libx265", "yuv420p"), ("mjpeg", "mjpeg", "yuvj420p")]
)
def test_rtsp_codecs_with_a_password_from_a_file(clip, tmp_path, name, codec, pixels):
    (tmp_path / "password").write_text(PASSWORD + "\n")
    port = free_port()
    with (
        rtsp_camera(recode(clip, tmp_path / f"{name}.mp4", codec, pixels), port),
        opened(
            f"rtsp://admin@127.0.0.1:{port}/gate", password_file=tmp_path / "password"
        ) as source,
    ):
        assert first_arrival(source) == "AB12CDE"


def test_a_server_that_freezes_or_dies_is_noticed_and_recovered_from(clip):
    port = free_port()
    with opened(rtsp_url(port)) as source:
        with rtsp_camera(clip, port) as server:
            wait_until(lambda: source.fault is None)
            server.send_signal(signal.SIGSTOP)
            assert wait_until(lambda: source.fault, 10) == "no picture for 5 s"
        wait_until(lambda: "refused" in source.fault)
        with rtsp_camera(clip, port):
            wait_until(lambda: source.fault is None)


def test_a_slow_reader_skips_frames_and_never_falls_behind():
    with Gate([], fps=25) as gate, opened(gate.url) as source:
        frames, times = filter(None, source), []
        for _ in range(6):
            times.append(next(frames).time_s)
            time.sleep(0.5)
    assert times[-1] - times[0] > 1.2  # six frames in a row would span 0.2 s


def test_a_slow_decoder_skips_to_a_key_frame(monkeypatch):
    now = SimpleNamespace(s=0.0)
    monkeypatch.setattr(network, "time", SimpleNamespace(monotonic=lambda: now.s))
    packets = [
        SimpleNamespace(dts=n, time_base=Fraction(1, 25), is_keyframe=n % 50 == 0)
        for n in range(2500)
    ]
    previous = -1
    for packet in network.keeping_up(packets):
        assert packet.is_keyframe or packet.dts == previous + 1
        now.s = max(now.s, packet.dts / 25) + 0.06
        assert now.s - packet.dts / 25 < 0.7
        previous = packet.dts
    assert previous > 2450


def states(frames):
    condition = Condition()
    return [condition.update(Frame(image, time_s)) or condition.fault for time_s, image in frames]


def test_frozen_and_blinded_pictures_are_named():
    picture, alive = still("AB12 CDE"), list(scene([], 40, fps=1))
    assert not any(states(alive))
    ticking = [(n, np.vstack([np.full((30, 640), n, np.uint8), picture[30:]])) for n in range(40)]
    assert states(ticking)[20] is None and states(ticking)[-1][0] == "frozen"
    for tone, word in ((255, "white"), (4, "black")):
        covered = states((t, image if t < 5 or t > 30 else image * 0 + tone) for t, image in alive)
        assert covered[10] is None and word in covered[25][1] and covered[-1] is None
