"""What goes wrong at real gates, each as a drawn scene through the whole pipeline."""

import itertools
from random import Random

import cv2
import numpy as np
import pytest

from platewatch import Pipeline, Reader
from platewatch.config import Config
from platewatch.geometry import quad_of
from tests.scenes import APPROACH, SIZE, frame_at, later, plates, scene, still, stopping, watch
from tools.synth import camera
from tools.synth.clip import Drive, car, film, plain_plate, road

PLATE = plain_plate("AB12 CDE")
BARRIER = [(0, 0.7), (1, 0.7), (1, 1), (0, 1)]
LINE = [(0, 0.6), (1, 0.6)]


def test_a_1_drawn_like_an_i_is_read_by_its_format():
    assert Reader().read(still("AB2I CDE", typeface=9))[0].text == "AB21CDE"  # a bare bar


@pytest.mark.parametrize("text", ["1291164", "GOFAST"])
def test_a_format_never_rewrites_a_clear_plate(text):
    assert Reader(Config(regions=["uk"])).read(still(text))[0].text == text


@pytest.mark.parametrize("preset", ["default", "classic"])
def test_two_rows(preset):
    reader = Reader(Config(preset=preset))
    assert reader.read(still("SFT/8515C", "two-row", 110))[0].text == "SFT8515C"


def test_a_car_that_stands_ten_minutes_is_hidden_and_flickers_is_one_vehicle():
    drive, flicker = (car(plate, stopping(600)) for plate in (PLATE, plain_plate("AB12 COE")))
    background, rng = road(SIZE), Random(0)
    times = [*np.arange(0, 3, 0.04), *np.arange(3, 601, 0.5), *np.arange(601, 605, 0.04)]
    pipeline, events, searches = Pipeline(), [], 0
    for time_s in times:
        image = background.copy()
        (flicker if 200 <= time_s < 201 else drive).draw(image, time_s)
        if 100 <= time_s < 103:
            image[250:, 220:420] = 70
        events += pipeline.process(frame_at(time_s, camera.grain(rng, image, 2.5)))
        searches += 5 < time_s < 600 and bool(pipeline.swept or pipeline.tracker.searched)
    assert [(event.type, event.plate) for event in events] == [
        ("arrival", "AB12CDE"),
        ("passage", "AB12CDE"),
    ]
    assert searches < 15


def test_a_second_car_passes_a_standing_one():
    passing = [(t + 3, 500, y, w) for t, _, y, w in APPROACH]
    events = watch(scene([car(PLATE, stopping(7, 160)), car(plain_plate("XY34 KLM"), passing)], 10))
    assert plates(events, "arrival") == ["AB12CDE", "XY34KLM"]
    assert plates(events, "passage") == ["XY34KLM", "AB12CDE"]


@pytest.mark.parametrize("second", ["AB12XYZ", "AB12CDF"])
def test_two_like_plates_a_second_apart(second):
    drives = [car(plain_plate(second), later(APPROACH, 1)), car(PLATE, APPROACH)]
    first, other = (event for event in watch(scene(drives, 4)) if event.type == "passage")
    assert (first.plate, other.plate) == ("AB12CDE", second)
    assert 0.4 < (other.time - first.time).total_seconds() < 1.6


def test_the_same_car_returns_a_minute_later():
    once = list(scene([car(PLATE, APPROACH)], 3))
    empty = [(t, once[-1][1]) for t in np.arange(3, 63, 0.5)]
    events = watch([*once, *empty, *((t + 63, image) for t, image in once)])
    assert [event.type for event in events] == ["arrival", "passage"] * 2
    assert len({event.passage_id for event in events}) == 2


def test_captions_railings_and_a_clock_make_no_event_and_no_work():
    background = road(SIZE)
    background[200:245, 100:308] = PLATE
    background[300:330, 400:600:9] = 20
    pipeline, events, sweeps = Pipeline(), [], 0
    for time_s, image in film(background, [], 25, fps=10):
        caption = f"CAM 0312  08:04:{int(time_s) + 35:02}"
        cv2.putText(image, caption, (12, 26), cv2.FONT_HERSHEY_SIMPLEX, 0.7, 255, 2)
        events += pipeline.process(frame_at(time_s, image))
        sweeps += time_s > 6 and pipeline.swept is not None
    assert events + pipeline.flush() == [] and sweeps == 0


def test_lettering_on_a_van_is_no_plate():
    van = car(PLATE, APPROACH, tone=200)
    cv2.putText(van.layer, "PLUMBING 24", (170, 205), cv2.FONT_HERSHEY_DUPLEX, 1.4, (30, 255), 3)
    assert plates(watch(scene([van], 3)), "passage") == ["AB12CDE"]


def test_a_plate_blurred_at_first_and_cut_off_at_last():
    route = [(0, 300, 100, 40), (2, 480, 330, 125), (3.5, 690, 380, 140)]
    frames = (
        (t, cv2.GaussianBlur(image, (0, 0), 2.2) if t < 0.8 else image)
        for t, image in scene([car(PLATE, route)], 4)
    )
    events = watch(frames)
    assert plates(events, "arrival") == plates(events, "passage") == ["AB12CDE"]


@pytest.mark.parametrize("seconds", [1, 2, 3])
def test_a_plate_that_comes_out_from_behind_a_post_arrives_whole(seconds):
    route = [(0, 250, 300, 110), (seconds, 400, 330, 115), (seconds + 1, 420, 380, 120)]
    frames = (
        (t, cv2.rectangle(image, (0, 0), (290, 480), 150, -1))
        for t, image in scene([car(PLATE, route)], seconds + 1)
    )
    events = watch(frames)
    assert plates(events, "arrival") == plates(events, "passage") == ["AB12CDE"]


@pytest.mark.parametrize("plate", [cv2.GaussianBlur(PLATE, (0, 0), 12), np.full_like(PLATE, 255)])
def test_an_illegible_plate_calls_the_attendant_and_invents_nothing(plate):
    events = watch(scene([car(plate, stopping(4))], 7))
    assert [(event.type, event.plate) for event in events] == [("unread", None), ("passage", None)]


@pytest.mark.parametrize("tone", [30, 120])
@pytest.mark.parametrize("corner", [(88, 0), (92, 10), (40, 0)])
def test_what_shows_beside_a_tow_ball_is_not_taken_for_the_plate(corner, tone):
    plate = cv2.rectangle(PLATE.copy(), corner, (corner[0] + 42, 45), tone, -1)
    events = watch(scene([car(plate, stopping(4))], 7))
    assert [(event.type, event.plate) for event in events] == [("unread", None), ("passage", None)]


def test_a_black_frame_with_a_plate_and_two_lamps():
    layer = np.zeros((200, 640, 2), np.uint8)
    layer[120:165, 216:424] = cv2.merge([PLATE, np.full_like(PLATE, 255)])
    for x in (80, 560):
        cv2.circle(layer, (x, 50), 42, (255, 255), -1)
    drive = Drive(layer, quad_of((216, 120, 208, 45)), APPROACH)
    assert plates(watch(film(np.full(SIZE[::-1], 6, np.uint8), [drive], 3)), "passage") == [
        "AB12CDE"
    ]


def test_nightfall_rain_and_headlights_make_no_event():
    def weather():
        rng = Random(0)
        background = road(SIZE)
        background[200:245, 100:308] = PLATE  # a sign
        for time_s, image in film(background, [], 6):
            image = image // 4 if time_s > 3 else image
            beam = np.zeros_like(image)
            cv2.circle(beam, (round(time_s * 300) % 640, 260), 90, 110, -1)
            for _ in range(60):
                x, y = rng.randrange(640), rng.randrange(480)
                cv2.line(image, (x, y), (x + 3, y + 18), 200)
            yield time_s, cv2.add(image, cv2.blur(beam, (61, 61)))

    assert watch(weather()) == []


def test_direction_line_zone_and_mask():
    times, images = zip(*scene([car(PLATE, APPROACH)], 3), strict=True)
    forwards, backwards = (list(zip(times, each, strict=True)) for each in (images, images[::-1]))
    ends = [watch(frames, line=LINE)[-1] for frames in (forwards, backwards)]
    assert [(e.direction, e.crossed) for e in ends] == [("approaching", True), ("receding", True)]
    assert watch(forwards)[-1].crossed is None
    assert watch(forwards, zone=[(0, 0), (0.3, 0), (0.3, 1), (0, 1)]) == []
    assert watch(forwards, masks=[[(0.3, 0), (0.7, 0), (0.7, 1), (0.3, 1)]]) == []


def test_each_car_of_a_queue_arrives_when_it_reaches_the_barrier():
    places = [(120, -150, 70), (130, 70, 80), (300, 220, 90), (480, 400, 100), (600, 760, 110)]
    texts, drives = ["AB12CDE", "XY34KLM", "HN56PRT"], []
    for i, text in enumerate(texts):
        steps = [places[min(max(2 - i + step, 0), 4)] for step in range(5)]
        route = [(2 * n + pause, *p) for n, p in enumerate(steps) for pause in (0, 1)]
        drives.insert(0, car(plain_plate(text), route))
    events = watch(scene(drives, 9), trigger_zone=BARRIER)
    arrivals = [event for event in events if event.type == "arrival"]
    assert plates(events, "arrival") == plates(events, "passage") == texts
    for a, b in itertools.pairwise(arrivals):
        assert (b.last_seen - a.last_seen).total_seconds() == pytest.approx(2, abs=0.3)


def test_a_car_that_backs_out_has_not_crossed():
    route = [(0, 320, 40, 55), (1.5, 320, 360, 105), (2.5, 320, 360, 105), (4.5, 320, -60, 45)]
    (passage,) = (e for e in watch(scene([car(PLATE, route)], 5), line=LINE) if e.type == "passage")
    assert (passage.plate, passage.crossed) == ("AB12CDE", False)


@pytest.mark.parametrize("preset", ["default", "classic"])
def test_two_plates_at_once(preset):
    left, right = ([(t, x, y, w) for t, _, y, w in APPROACH] for x in (160, 480))
    events = watch(scene([car(PLATE, left), car(plain_plate("XY34 KLM"), right)], 3), preset)
    assert sorted(plates(events, "passage")) == ["AB12CDE", "XY34KLM"]


def test_five_frames_a_second():
    assert plates(watch(scene([car(PLATE, APPROACH)], 3, fps=5)), "passage") == ["AB12CDE"]


def test_the_frame_size_changes_in_mid_pass():
    frames = (
        (t, cv2.resize(image, (960, 720)) if t > 1.4 else image)
        for t, image in scene([car(PLATE, APPROACH)], 3)
    )
    events = watch(frames)
    assert plates(events, "arrival") == plates(events, "passage") == ["AB12CDE"]
