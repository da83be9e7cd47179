"""The whole process against bare decoding, on one core: `python -m tools.figures.speed`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from platewatch.capture.video import VideoFile
from tools.figures.sets import DEV, SETS

_DECODE = """import av, sys
with av.open(sys.argv[1]) as container:
    container.streams.video[0].thread_count = 1
    for frame in container.decode(video=0): pass"""


def cost(*arguments: str | Path) -> tuple[float, float]:
    """A Python process's CPU seconds and peak megabytes."""
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, *arguments], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {arguments}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for clip, preset in (
        (SETS["gate64"][0] / "gate.mp4", "default"),
        (DEV / "video/ru-road.mp4", "default"),
        (SETS["gate96"][0] / "gate.mp4", "classic"),
    ):
        video = VideoFile(clip)
        frames = round((video.duration_s or 0) * video.fps)
        bare_s, _ = cost("-c", _DECODE, clip)
        with tempfile.TemporaryDirectory() as state:
            run_s, peak_mb = cost(
                "-m", "platewatch", "run", clip, "--preset", preset, "--state-dir", state
            )
        print(
            f"| {clip.parent.name}/{clip.name} | {preset} | {run_s / bare_s:.1f} "
            f"| {frames / run_s:.0f} | {peak_mb:.0f} MB "
            f"| decoding {1000 * bare_s / frames:.2f} ms a frame",
            flush=True,
        )


if __name__ == "__main__":
    main()
