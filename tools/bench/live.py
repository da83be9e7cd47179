"""From the frame that decides an arrival to a subscriber's receipt, over RTSP and Mosquitto."""

import json
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np
from dateutil.parser import isoparse

from tests.broker import Broker, free_port
from tests.cameras import rtsp_camera, rtsp_url
from tests.scenes import running
from tools.bench import clips
from tools.bench.measure import PLATEWATCH, row

_ARRIVALS = 40


def arrival_latency() -> None:
    port = free_port()
    with tempfile.TemporaryDirectory() as folder, closing(Broker(Path(folder))) as broker:
        options = "--mqtt", broker.start().url, "--state-dir", folder
        listen = f"mosquitto_sub -h 127.0.0.1 -p {broker.port} -W 250 -C {_ARRIVALS} -F %U;%p"
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with (
            rtsp_camera(clips.GATE96, port),
            running([*PLATEWATCH, "run", rtsp_url(port), *options], **quiet),
        ):
            heard = subprocess.check_output(
                [*listen.split(), "-t", "platewatch/+/+/arrival"], text=True
            )
    delays_ms = [
        1000 * (float(at) - isoparse(json.loads(event)["last_seen"]).timestamp())
        for at, event in (line.split(";", 1) for line in heard.splitlines())
    ]
    row("arrivals", "median ms", "95th percentile ms")
    row(len(delays_ms), *np.percentile(delays_ms, (50, 95)).round().astype(int))
