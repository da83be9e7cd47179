"""From a camera's `source` setting to its frames."""

import re
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from platewatch.capture.jetson import argus, gstreamer_frames
from platewatch.capture.live import Frames, LiveSource
from platewatch.capture.network import SCHEMES, network_frames, with_password
from platewatch.capture.picamera import import_picamera2, picamera_frames
from platewatch.capture.usb import usb_frames
from platewatch.capture.video import VideoFile
from platewatch.config import Camera, read_secret
from platewatch.errors import ConfigError

Source = VideoFile | LiveSource


def open_source(camera: Camera, threads: int, looped: bool = False) -> Source:
    """A `looped` file plays over and over at its own speed, as if it were a camera."""
    origin = origin_of(camera, threads)
    if not isinstance(origin, Path):
        return LiveSource(camera.name, origin)
    if looped:
        return LiveSource(camera.name, lambda: _looped_frames(origin, threads))
    return VideoFile(origin, threads)


def origin_of(camera: Camera, threads: int = 1) -> Path | Callable[[], Frames]:
    """A video file, or the way to connect to a live camera. Raises if the settings are wrong."""
    if camera.source is None:
        raise ConfigError("no source: give a video file or rtsp:// address, or cameras in --config")
    source = camera.source.get_secret_value()
    scheme, is_url, rest = source.partition("://")
    if is_url and scheme.lower() in SCHEMES:
        url = f"{scheme.lower()}://{rest}"
        if camera.password_file:
            url = with_password(url, read_secret(camera.password_file))
        return lambda: network_frames(url, threads)
    if board := re.fullmatch(r"(picamera|jetson)(?::(\d))?", source.strip().lower()):
        number, size, exposure_us = int(board[2] or 0), camera.size, camera.exposure_us
        if board[1] == "jetson":
            return lambda: gstreamer_frames(argus(number, exposure_us), size)
        import_picamera2()
        return lambda: picamera_frames(number, size, exposure_us)
    if source.startswith(("/dev/video", "/dev/v4l/")):
        return lambda: usb_frames(source, camera.size)
    # A mistyped address is not echoed as a missing file, since it may hold a password.
    if (is_url or "@" in source or "=" in source) and not Path(source).exists():
        raise ConfigError(
            f"camera {camera.name}: the source is no file, nor an address that begins with "
            + " or ".join(f"{each}://" for each in SCHEMES)
        )
    return Path(source)


def same_source(a: Camera, b: Camera) -> bool:
    keys = {"source", "size", "exposure_us"}
    return a.model_dump(include=keys) == b.model_dump(include=keys) and not (
        a.password_file or b.password_file  # what the file holds may have changed
    )


def _looped_frames(path: Path, threads: int) -> Frames:
    while True:
        start_s = time.monotonic()
        with closing(VideoFile(path, threads)) as video:
            for frame in video:
                time.sleep(max(0, start_s + frame.time_s - time.monotonic()))
                yield frame
