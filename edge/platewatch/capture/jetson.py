"""A Jetson's CSI camera, through a pipe from gst-launch-1.0: OpenCV's wheels have no GStreamer."""

import fcntl
import select
import subprocess
import tempfile
import time
from contextlib import suppress
from typing import Any

import numpy as np

from platewatch.capture.frame import from_i420
from platewatch.capture.live import NO_PICTURE, TIMEOUT_S, Frames
from platewatch.errors import InputError

_START_S = 15.0  # Argus is slow to its first frame
_PIPE_BYTES = 1 << 20  # the most that Linux allows by default


def argus(number: int, exposure_us: int) -> list[str]:
    """The elements that give the sensor's frames. Argus takes exposure times in nanoseconds."""
    exposure = [f"exposuretimerange=34000 {max(34, exposure_us) * 1000}"] if exposure_us else []
    camera = ["nvarguscamerasrc", f"sensor-id={number}", "silent=true", *exposure]
    return [*camera, "!", "video/x-raw(memory:NVMM),framerate=30/1", "!", "nvvidconv"]


def gstreamer_frames(elements: list[str], size: tuple[int, int]) -> Frames:
    width, height = size[0] // 8 * 8, size[1]  # GStreamer would pad the rows of any other width
    caps = f"video/x-raw,format=I420,width={width},height={height}"
    # Argus prints on standard output whatever it is told, so the frames take another descriptor.
    redirected = ["sh", "-c", 'exec gst-launch-1.0 -q "$@" 3>&1 1>&2', "sh"]
    command = [*redirected, *elements, "!", caps, "!", "fdsink", "fd=3", "sync=false"]
    with (
        tempfile.TemporaryFile() as errors,
        subprocess.Popen(command, 0, stdout=subprocess.PIPE, stderr=errors) as child,
    ):
        assert child.stdout
        with suppress(OSError):
            fcntl.fcntl(child.stdout, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        try:
            timeout_s = _START_S
            while _fill(
                planes := np.empty((height * 3 // 2, width), np.uint8), child.stdout, timeout_s
            ):
                yield from_i420(planes, width, time.monotonic())
                timeout_s = TIMEOUT_S
        finally:
            child.kill()
        errors.seek(0)
        lines = errors.read(10_000).decode(errors="replace").splitlines()
        causes = [line for line in lines if "err" in line.lower() or "not found" in line]
        raise InputError(f"GStreamer stopped: {causes[0]}" if causes else "GStreamer stopped")


def _fill(planes: np.ndarray, pipe: Any, timeout_s: float) -> bool:
    """False if the pipe ends first."""
    rest = planes.reshape(-1).data
    while rest:
        if not select.select([pipe], [], [], timeout_s)[0]:
            raise InputError(NO_PICTURE)
        if not (count := pipe.readinto(rest)):
            return False
        rest = rest[count:]
    return True
