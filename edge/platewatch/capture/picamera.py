"""The Raspberry Pi's camera, through picamera2."""

import time
from concurrent import futures
from contextlib import closing
from typing import Any

from platewatch.capture.frame import from_i420
from platewatch.capture.live import NO_PICTURE, TIMEOUT_S, Frames
from platewatch.errors import ConfigError, InputError


def import_picamera2() -> Any:
    try:
        from picamera2 import Picamera2
    except ImportError:
        raise ConfigError(
            "picamera needs picamera2: apt install python3-picamera2, "
            "and make the venv with --system-site-packages"
        ) from None
    except ValueError:  # "numpy.dtype size changed"
        raise ConfigError(
            "picamera2 was built for the system's numpy: install that version in the venv"
        ) from None
    return Picamera2


def picamera_frames(number: int, size: tuple[int, int], exposure_us: int) -> Frames:
    """A fixed short exposure freezes a moving plate; the gain stays automatic."""
    picamera2 = import_picamera2()
    try:
        if number >= len(picamera2.global_camera_info()):  # opening it would leak a descriptor
            raise InputError(
                "no Pi camera found: check the ribbon, and rpicam-hello --list-cameras"
            )
        with closing(picamera2(number)) as camera:
            controls = {"ExposureTime": exposure_us} if exposure_us else {}
            main = {"format": "YUV420", "size": size}
            camera.start(camera.create_video_configuration(main, controls=controls))
            width, _ = camera.camera_configuration()["main"]["size"]
            try:
                while True:
                    yield from_i420(camera.capture_array(wait=TIMEOUT_S), width, time.monotonic())
            except futures.TimeoutError:
                camera.cancel_all_and_flush()  # or closing would wait for that frame
                raise InputError(NO_PICTURE) from None
    except (RuntimeError, OSError) as error:
        raise InputError(f"the Pi camera cannot be used: {error}") from None
