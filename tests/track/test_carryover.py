"""Restarts, outages and clock steps, as the pipeline meets them."""

from dataclasses import replace
from datetime import timedelta

import cv2
import pytest

from platewatch import Config, Pipeline
from tests.scenes import APPROACH, START, frame_at, later, plates, scene, stopping
from tools.synth.clip import car, plain_plate

PLATE = plain_plate("AB12 CDE")
CONFIG = Config(cameras=[{"line": [(0, 0.85), (1, 0.85)]}])


def restarted(before, after):
    """The events of two runs, the first of which ends with no warning."""
    first, second = Pipeline(CONFIG), Pipeline(CONFIG)
    events = [event for each in before for event in first.process(frame_at(*each))]
    second.resume(first.drafts())
    events += [event for each in after for event in second.process(frame_at(*each))]
    return events + second.flush()


@pytest.mark.parametrize("cut_s", [1.0, 3.0, 5.6])
def test_a_waiting_car_is_one_vehicle_across_a_restart(cut_s):
    frames = list(scene([car(PLATE, stopping(4))], 7))
    arrival, passage = restarted(
        [each for each in frames if each[0] < cut_s],
        [each for each in frames if each[0] > cut_s + 0.1],
    )
    assert (arrival.type, passage.type, passage.plate) == ("arrival", "passage", "AB12CDE")
    assert (passage.passage_id, passage.first_seen) == (arrival.passage_id, arrival.first_seen)
    assert passage.direction == "approaching" and (passage.crossed or cut_s > 5)


def test_the_surer_half_gives_the_text_and_the_later_half_the_place():
    frames = list(scene([car(PLATE, stopping(4))], 7))
    blurred = [(t, cv2.GaussianBlur(image, (0, 0), 1.6)) for t, image in frames if t > 3]
    arrival, passage = restarted([each for each in frames if each[0] < 2.9], blurred)
    assert passage.plate == "AB12CDE" and passage.confidence >= arrival.confidence
    assert passage.time >= frame_at(*blurred[0]).captured_at


def test_an_unread_car_is_too():
    frames = list(scene([car(cv2.GaussianBlur(PLATE, (0, 0), 9), stopping(7))], 10))
    unread, passage = restarted(frames[:150], frames[160:])
    assert (unread.type, passage.plate, passage.reason) == ("unread", None, "blurred")
    assert passage.passage_id == unread.passage_id


def test_another_car_in_its_place_is_another_vehicle():
    events = restarted(
        scene([car(PLATE, stopping(9))], 3), scene([car(plain_plate("AB12 CDF"), stopping(1))], 4)
    )
    assert plates(events, "arrival") == plates(events, "passage") == ["AB12CDE", "AB12CDF"]


def test_a_car_that_left_meanwhile_gets_its_passage_and_may_come_again():
    again = scene([car(PLATE, later(APPROACH, 11))], 14, fps=12)
    events = restarted(scene([car(PLATE, stopping(9))], 3), again)
    assert [event.type for event in events] == ["arrival", "passage"] * 2


def test_a_car_that_waits_through_a_camera_outage_is_one_vehicle():
    pipeline, events = Pipeline(), []
    for time_s, image in scene([car(PLATE, stopping(3))], 6):
        if time_s == 3:
            events += [event for s in range(4, 60) for event in pipeline.expire(s)]
        events += pipeline.process(frame_at(time_s + 60 * (time_s >= 3), image))
    assert [event.type for event in events + pipeline.flush()] == ["arrival", "passage"]


def test_ntp_steps_the_clock_while_a_car_waits():
    pipeline, events = Pipeline(), []
    for time_s, image in scene([car(PLATE, stopping(3))], 6):
        frame = replace(frame_at(time_s, image), clock_synced=time_s >= 3)
        wrong_by = timedelta(days=0 if frame.clock_synced else 20_000)
        events += pipeline.process(replace(frame, captured_at=frame.captured_at - wrong_by))
    arrival, passage = events + pipeline.flush()
    assert (arrival.clock_synced, passage.clock_synced) == (False, True)
    assert arrival.expires_at - arrival.last_seen == timedelta(seconds=10)
    assert (
        START
        <= passage.first_seen
        <= passage.time
        <= passage.last_seen
        < START + timedelta(seconds=6)
    )
