"""USB and other V4L2 cameras. OpenCV's reader times out by itself, after 10 s; FFmpeg's never."""

import os
import time

import cv2

from platewatch.capture.frame import Frame
from platewatch.capture.live import Frames
from platewatch.errors import InputError


def usb_frames(device: str, size: tuple[int, int]) -> Frames:
    """At the camera's nearest size to `size`."""
    try:
        os.close(os.open(device, os.O_RDWR | os.O_NONBLOCK))  # OpenCV would not say why
    except OSError as error:
        hint = ": add this user to the video group" if isinstance(error, PermissionError) else ""
        raise InputError(f"{device}: {error.strerror}{hint}") from None
    camera = cv2.VideoCapture(device, cv2.CAP_V4L2)
    try:
        if not camera.isOpened():
            raise InputError(f"{device} is not a camera, or another program has it")
        # Uncompressed 720p fills USB 2 at ten frames a second.
        camera.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        camera.set(cv2.CAP_PROP_FRAME_WIDTH, size[0])
        camera.set(cv2.CAP_PROP_FRAME_HEIGHT, size[1])
        while (image := camera.read()[1]) is not None:
            yield Frame(image, time.monotonic())
        raise InputError(f"{device} gives no picture")
    except cv2.error:
        raise InputError(f"{device} gave a picture that cannot be decoded") from None
    finally:
        camera.release()
