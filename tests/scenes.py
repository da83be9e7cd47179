"""Drawn scenes, and shorthands for running the product on them."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone

import psutil
import pytest

from platewatch import Config, Event, Frame, Pipeline
from tools.figures.sets import DEV
from tools.synth.clip import car, film, plain_plate, road

SIZE = 640, 480
START = datetime(2026, 3, 14, 8, tzinfo=timezone.utc)
APPROACH = [(0.2, 320, 40, 50), (2.0, 320, 380, 110), (2.6, 320, 700, 130)]
PLATEWATCH = [sys.executable, "-m", "platewatch"]

needs_dev_data = pytest.mark.skipif(not DEV.exists(), reason=f"no test data at {DEV}")


def later(route, seconds):
    return [(t + seconds, *rest) for t, *rest in route]


def stopping(wait_s, x=320):
    return [
        (0, x, 60, 55),
        (1.5, x, 340, 105),
        (1.5 + wait_s, x, 340, 105),
        (2.5 + wait_s, x, 720, 125),
    ]


def still(text, shape="long", width=130, **style):
    drive = car(plain_plate(text, shape, **style), [(0, 320, 320, width), (1, 320, 320, width)])
    return next(film(road(SIZE), [drive], 1))[1]


def scene(drives, duration_s, fps=25):
    return film(road(SIZE), drives, duration_s, fps)


def frame_at(time_s, image):
    return Frame(image, time_s, START + timedelta(seconds=time_s), time_s)


def watch(frames, preset="default", **camera):
    """The events of (time, picture) pairs."""
    pipeline = Pipeline(Config(preset=preset, cameras=[camera]))
    events = [event for each in frames for event in pipeline.process(frame_at(*each))]
    return events + pipeline.flush()


def plates(events, kind):
    return [event.plate for event in events if event.type == kind]


def passage(plate="AB12CDE", **fields):
    return Event(**{
        "type": "passage", "id": plate, "passage_id": plate, "device": "gate", "camera": "lane",
        "role": "none", "time": START, "first_seen": START, "last_seen": START, "plate": plate,
        "plate_key": plate, "confidence": 0.99, "candidates": [], "frames": 9, "box": (1, 2, 3, 4),
        "direction": None, "crossed": None, **fields,
    })  # fmt: skip


def platewatch(*arguments, **options):
    command = [*PLATEWATCH, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, **options)


@contextmanager
def running(command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.kill()


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def wait_until(condition, timeout_s=30, every_s=0.03):
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(every_s)
    return value


def usage(process):
    """Megabytes of heap, threads and descriptors. Mapped files, if paged out, would hide a leak."""
    watched = psutil.Process(process.pid)
    memory = watched.memory_info()
    return (memory.rss - memory.shared) / 1e6, watched.num_threads(), watched.num_fds()
