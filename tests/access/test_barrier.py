"""The relay, on gpiozero's mock pins."""

import threading
import time
from contextlib import closing, contextmanager

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from platewatch.access.barrier import Barrier
from platewatch.config import Config, Relay
from platewatch.daemon.daemon import Daemon
from tests.cameras import Gate
from tests.scenes import passage, stopping, wait_until
from tools.synth.clip import car, plain_plate

ARRIVAL = passage(type="arrival", direction="approaching")
ZONE = [(0, 0.55), (1, 0.55), (1, 1), (0, 1)]


@pytest.fixture(autouse=True)
def pins(monkeypatch):
    monkeypatch.setattr(Device, "pin_factory", MockFactory())
    yield Device.pin_factory
    Device.pin_factory.reset()


def pulses(pins):
    return sum(each.state for each in pins.pin(17).states)


def barrier_of(**settings):
    return closing(
        Barrier(Relay(pin=17, **{"pulse_s": 0.05, **settings}), lambda e: e.plate == "AB12CDE")
    )


def test_one_pulse_for_a_vehicle(pins):
    with barrier_of() as barrier:
        barrier.offer(ARRIVAL, 0)
        assert barrier.update(lambda: [ARRIVAL], 0, 0)
        wait_until(lambda: not pins.pin(17).state)
        assert not barrier.update(lambda: [ARRIVAL], 1, 1) and pulses(pins) == 1


@pytest.mark.parametrize(
    ("offered", "standing", "frame_s", "now_s"),
    [
        ({"plate": "XY34ZZZ"}, {"plate": "XY34ZZZ"}, 0, 0),
        ({"position_s": 2.0}, {}, 0, 0),
        ({}, {"direction": "receding"}, 0, 0),
        ({}, {"direction": None}, 0, 0),
        ({}, {"passage_id": "the car behind"}, 0, 0),
        ({}, {"plate_key": "AB12CDF"}, 0, 0),
        ({}, {}, 0, 2),
        ({}, {}, 11, 11),
    ],
)
def test_nothing_else_opens(pins, offered, standing, frame_s, now_s):
    with barrier_of() as barrier:
        barrier.offer(ARRIVAL.model_copy(update=offered), 0)
        barrier.update(lambda: [ARRIVAL.model_copy(update=standing)], frame_s, now_s)
    assert not pulses(pins)


def test_it_waits_for_the_loop(pins):
    with barrier_of(loop_pin=27) as barrier:
        barrier.offer(ARRIVAL, 0)
        assert not barrier.update(lambda: [ARRIVAL], 1, 1)
        pins.pin(27).drive_low()
        assert barrier.update(lambda: [ARRIVAL], 2, 2)


def test_an_active_low_relay_is_off_at_the_start_and_when_closed_in_mid_pulse(pins):
    with barrier_of(active_high=False, pulse_s=5) as barrier:
        assert pins.pin(17).state
        pins.pin(17).clear_states()
        barrier.offer(ARRIVAL, 0)
        barrier.update(lambda: [ARRIVAL], 0, 0)
    assert [each.state for each in pins.pin(17).states][:3] == [True, False, True]


@contextmanager
def gatekeeper(tmp_path, source, looped=False, **settings):
    (tmp_path / "allow.csv").write_text("AB12CDE")
    camera = {"source": source, "trigger_zone": ZONE, "relay": {"pin": 17}}
    config = Config(cameras=[camera], access={"allow": tmp_path / "allow.csv"}, **settings)
    events = []
    with closing(Daemon(config, events.append, looped=looped)) as daemon:
        thread = threading.Thread(target=daemon.run)
        thread.start()
        try:
            yield daemon, events
        finally:
            daemon.stop()
            thread.join()


def test_it_opens_with_the_broker_down_and_not_again_for_the_backlog(pins, broker, tmp_path):
    with (
        Gate([car(plain_plate("AB12 CDE"), stopping(0.5))]) as gate,
        gatekeeper(tmp_path, gate.url, mqtt={"url": broker.url}) as (daemon, events),
    ):
        wait_until(lambda: daemon.lanes["camera"].frame_count)
        gate.play(0, 9)
        wait_until(lambda: len(events) == 2)
        assert pulses(pins) == 1 and events[1].opened_at > events[0].first_seen
        broker.start()
        wait_until(lambda: not daemon.health()["backlog"])
        time.sleep(0.3)
        assert pulses(pins) == 1 and not broker.events("arrival")


@pytest.mark.parametrize("looped", [False, True])
def test_a_replayed_file_never_opens(pins, clip, tmp_path, looped):
    with gatekeeper(tmp_path, str(clip), looped) as (_, events):
        wait_until(lambda: len(events) >= 2)
    assert events[0].match.kind == "exact" and not pulses(pins)
