"""A picture with its time, and turning callers' arrays into the grey that the pipeline reads."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone

import cv2
import numpy as np

from platewatch.errors import InputError

MAX_PIXELS = 64_000_000
"""Above any camera's; a larger picture is refused before it is decoded."""


@dataclass(frozen=True)
class Frame:
    image: np.ndarray
    """Grey, BGR or BGRA; 8 or 16 bits."""
    time_s: float
    """Capture time on a clock that never steps back. Only differences matter."""
    captured_at: datetime = field(default_factory=lambda: datetime.now(timezone.utc))
    position_s: float | None = None
    """The place in the file, if it is from one."""
    colour: Callable[[], np.ndarray] | None = None
    """Gives the picture as BGR, for a source that passes only its luma as `image`."""
    clock_synced: bool | None = None
    """Whether `captured_at` is from a synchronised clock; None if that is not known."""

    @property
    def picture(self) -> np.ndarray:
        """In colour, if the source has it."""
        return self.colour() if self.colour else self.image

    def in_grey(self) -> "Frame":
        return replace(self, image=to_grey(self.image), colour=self.colour or (lambda: self.image))


def to_grey(image: np.ndarray) -> np.ndarray:
    """Two-dimensional uint8, from grey, BGR or BGRA of 8 or 16 bits."""
    if not isinstance(image, np.ndarray) or image.dtype not in (np.uint8, np.uint16):
        raise InputError("a picture must be a numpy array of uint8 or uint16")
    if not image.size or image.ndim < 2 or image.shape[2:] not in ((), (1,), (3,), (4,)):
        raise InputError(f"an array of shape {image.shape} is not a grey, BGR or BGRA picture")
    if image.shape[2:] in ((3,), (4,)):
        image = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    if image.dtype == np.uint16:  # sensors of 10 to 14 bits leave the top bits empty
        image = (image >> max(0, int(image.max()).bit_length() - 8)).astype(np.uint8)
    return image.reshape(image.shape[:2])


def from_i420(planes: np.ndarray, width: int, time_s: float) -> Frame:
    """From YUV 4:2:0 planes stacked as (1.5 x height, stride), whose rows may be padded."""
    luma = planes[: len(planes) * 2 // 3, :width]
    return Frame(
        luma, time_s, colour=lambda: cv2.cvtColor(planes, cv2.COLOR_YUV2BGR_I420)[:, :width]
    )
