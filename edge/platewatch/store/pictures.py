"""A passage's two JPEG pictures."""

from dataclasses import dataclass

import cv2
import numpy as np

from platewatch.geometry import box_of, cut, grow, resize
from platewatch.track.vehicle import Picture

_PLATE_PX, _OVERVIEW_PX = 320, 720  # longest sides: a message then stays under 128 kB or so


@dataclass(frozen=True)
class Pictures:
    plate: bytes
    overview: bytes | None = None

    @classmethod
    def of(cls, picture: Picture) -> "Pictures":
        image = picture.frame.picture
        return cls(plate_jpeg(image, picture.quad), jpeg(image, _OVERVIEW_PX, 65))


def plate_jpeg(image: np.ndarray, quad: np.ndarray) -> bytes:
    return jpeg(cut(image, grow(box_of(quad), 0.15, 0.4))[0], _PLATE_PX, 90)


def jpeg(image: np.ndarray, longest_px: int, quality: int) -> bytes:
    height, width = image.shape[:2]
    if (scale := longest_px / max(width, height)) < 1:
        image = resize(image, (max(1, round(width * scale)), max(1, round(height * scale))))
    return bytes(cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])[1])
