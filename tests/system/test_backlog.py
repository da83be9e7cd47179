"""A long outage's backlog goes out in flat memory, and holds up no arrival."""

import json
import subprocess
import time
from contextlib import closing

from dateutil.parser import isoparse

from platewatch.store import database
from tests.cameras import Gate
from tests.scenes import APPROACH, PLATEWATCH, later, passage, running, usage, wait_until
from tools.synth.clip import car, plain_plate

QUEUED = 100_000


def test_a_hundred_thousand_queued_passages(broker, tmp_path):
    with closing(database.connect(tmp_path)) as db, db:
        for seq in range(1, QUEUED + 1):
            database.insert(
                db, passage(f"Q{seq}", seq=seq), database.State.PENDING, time.time(), True
            )
    broker.start()
    listen = ["mosquitto_sub", "-h", "127.0.0.1", "-p", broker.port, "-t", "platewatch/+/+/arrival"]
    drives = [car(plain_plate(f"AB{n + 20} CDE"), later(APPROACH, 3 * n)) for n in range(80)]
    received, memory = broker.folder / "received.txt", []
    with (
        Gate(drives, fps=10) as gate,
        running([*listen, "-F", "%U %p"], stdout=subprocess.PIPE, text=True) as barrier,
        running(
            [*PLATEWATCH, "run", gate.url, "--mqtt", broker.url, "--state-dir", tmp_path]
        ) as daemon,
        received.open() as log,
    ):
        wait_until(lambda: broker.messages("passage"))
        gate.play(0, 999)
        started_s = time.monotonic()
        while f'"seq":{QUEUED},' not in log.read():
            assert time.monotonic() - started_s < 900
            memory.append(usage(daemon)[0])
            time.sleep(1)
            log.seek(max(0, log.tell() - 1000))
        barrier.terminate()
        lines = [line.split(" ", 1) for line in barrier.stdout]
    delays = [
        float(at) - isoparse(json.loads(event)["last_seen"]).timestamp() for at, event in lines
    ]
    warm = memory[len(memory) // 4]
    print(
        f"drained in {len(memory)} s; memory {warm:.0f} to {max(memory):.0f} MB; "
        f"{len(delays)} arrivals, the slowest {max(delays) * 1000:.0f} ms after its frame"
    )
    assert [event["seq"] for event in broker.events("passage")][:QUEUED] == list(
        range(1, QUEUED + 1)
    )
    assert len(delays) >= 3 and max(delays) < 1 and max(memory) < 1.05 * warm
