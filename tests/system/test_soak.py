"""Nothing grows: not over many vehicles, and not over many faults."""

import itertools
import signal
import subprocess
import time

import numpy as np

from tests.broker import free_port
from tests.cameras import rtsp_camera, rtsp_url
from tests.scenes import PLATEWATCH, running, usage, wait_until


def assert_flat(samples):
    """Compares the end with the stretch after a warm-up of one fifth."""
    fifths = np.array_split(np.array(samples), 5)
    warm, last = np.median(fifths[1], 0), np.median(fifths[4], 0)
    print(f"MB, threads, descriptors: {warm.round(1)} when warm, {last.round(1)} at the end")
    assert last[0] < 1.05 * warm[0] and (last[1:] <= warm[1:]).all()


def test_eight_hours_of_footage(traffic, broker):
    command = [
        *PLATEWATCH,
        "run",
        traffic(8, 15, times=240, suffix="ts"),
        "--mqtt",
        broker.start().url,
    ]
    with running(command, stdout=subprocess.PIPE, text=True) as daemon:
        passages = (line for line in daemon.stdout if "passage" in line)
        samples = [usage(daemon) for _ in itertools.islice(passages, 1900)]
        assert len(samples) + len(list(passages)) == 1920 and daemon.wait() == 0
    assert_flat(samples)


def test_half_an_hour_of_rtsp_with_faults(traffic, broker):
    clip, port, samples = traffic(8, 8, times=3), free_port(), []
    command = [
        *PLATEWATCH,
        "run",
        rtsp_url(port),
        "--mqtt",
        broker.start().url,
        "--web",
        "--port",
        free_port(),
    ]

    def state():
        return broker.events("health")[-1]["cameras"]["camera"]["state"]

    with running(command, stdout=subprocess.DEVNULL) as daemon:
        end_s = time.monotonic() + 1800
        for fault in itertools.cycle(["freeze", "die", "broker", "reload"]):
            if time.monotonic() > end_s:
                break
            known = len(broker.events("passage"))
            with rtsp_camera(clip, port) as server:
                wait_until(lambda known=known: len(broker.events("passage")) >= known + 3, 90, 1)
                samples.append(usage(daemon))
                if fault == "broker":
                    broker.close()
                    time.sleep(10)
                    broker.start()
                    wait_until(lambda known=known: len(broker.events("passage")) > known + 3, 40, 1)
                elif fault == "reload":
                    daemon.send_signal(signal.SIGHUP)
                    time.sleep(3)
                server.send_signal(signal.SIGSTOP if fault == "freeze" else signal.SIGKILL)
                wait_until(lambda: state() == "offline", 10, 0.5)
    print(f"{len(samples)} faults, {len(broker.events('passage'))} passages")
    assert_flat(samples)
