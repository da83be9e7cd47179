import weakref

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from platewatch import Pipeline
from platewatch.config import Camera
from platewatch.geometry import box_of, iou, overlap, quad_of
from platewatch.track.kalman import PlateFilter
from platewatch.track.zones import Zones
from tests.scenes import APPROACH, frame_at, later, plates, scene, watch
from tools.synth.clip import car, plain_plate

speeds = st.floats(-400, 400)


@given(speeds, speeds, st.lists(st.floats(0.03, 0.2), min_size=5, max_size=20))
def test_the_roi_holds_a_steady_plate_however_frames_are_dropped(across, down, steps):
    def plate(t):
        return 300 + across * t, 200 + down * t, 90, 20

    kalman = PlateFilter(quad_of(plate(0)), 0)
    for time_s in np.cumsum(steps):
        expected, area = kalman.predict(time_s)
        assert overlap(area, plate(time_s)) > 0.99
        kalman.update(quad_of(plate(time_s)), time_s)
    assert iou(box_of(expected), plate(time_s)) > 0.9 and area[2] < 4 * 90


@given(st.lists(st.integers(0, 99), min_size=2, max_size=12))
def test_crossings_sum_to_the_change_of_side(heights):
    zones = Zones(Camera(line=[(0, 0.505), (1, 0.505)]), (100, 100))
    quads = [quad_of((40, y - 1, 10, 2)) for y in heights]
    total = sum(map(zones.crossings, quads, quads[1:]))
    assert abs(total) == ((heights[0] > 50) != (heights[-1] > 50))


@settings(max_examples=8)
@given(st.integers(100, 540), st.integers(100, 540), st.floats(1, 3), st.sampled_from([8, 15, 30]))
def test_any_path_speed_and_frame_rate_gives_one_passage(start, end, seconds, fps):
    drive = car(plain_plate("XY34 KLM"), [(0, start, -20, 60), (seconds, end, 500, 120)])
    events = watch(scene([drive], seconds + 0.3, fps))
    assert plates(events, "arrival") == plates(events, "passage") == ["XY34KLM"]


def test_a_vehicle_that_stays_does_not_keep_the_frames_of_those_that_have_gone():
    creeping = car(
        plain_plate("AB12 CDE"), [(2 * n, 200, 200 + 120 * (n % 2), 100) for n in range(9)]
    )
    route = [(t, 450, y, width) for t, _, y, width in APPROACH]
    passing = [car(plain_plate(f"XY{30 + n} KLM"), later(route, 3 * n)) for n in range(4)]
    pipeline, images, events = Pipeline(), [], []
    for time_s, image in scene([creeping, *passing], 15, fps=15):
        images.append(weakref.ref(image))
        events += pipeline.process(frame_at(time_s, image))
    assert len(plates(events, "passage")) == 4
    assert sum(image() is not None for image in images[:-1]) <= len(pipeline.tracker.vehicles)
