"""What a process costs, and table rows to say it in."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

PLATEWATCH = sys.executable, "-m", "platewatch"


@dataclass(frozen=True)
class Cost:
    cpu_s: float
    wall_s: float
    peak_mb: float
    last_error: str


def cost(*command: object, may_fail: bool = False, most_mb: int | None = None) -> Cost:
    """GNU time reports the peak, since a child of ours would inherit our own."""

    def cap() -> None:
        if most_mb:
            resource.setrlimit(resource.RLIMIT_DATA, (most_mb << 20, most_mb << 20))

    started_s = time.monotonic()
    with tempfile.TemporaryDirectory() as state, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(
            ["/usr/bin/time", "-q", "-f", "%M", *map(str, command)],
            stdout=subprocess.DEVNULL,
            stderr=errors,
            env={**os.environ, "STATE_DIRECTORY": state},
            preexec_fn=cap,
        )
        _, status, usage = os.wait4(process.pid, 0)
        errors.seek(0)
        *_, last_error, peak_kb = ["", *errors.read().splitlines()]
    if status and not may_fail:
        raise SystemExit(f"{command} failed: {last_error}")
    cpu_s = usage.ru_utime + usage.ru_stime
    return Cost(cpu_s, time.monotonic() - started_s, int(peak_kb) / 1024, last_error)


def decoding(clip: Path) -> Cost:
    return cost("ffmpeg", "-nostdin", "-threads", 1, "-i", clip, "-an", "-f", "null", "-")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
