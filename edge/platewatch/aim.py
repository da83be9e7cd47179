"""How well the camera shows plates: their width, blur and exposure, and what to do about them."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from statistics import median

import cv2
import numpy as np

from platewatch.events import Reason
from platewatch.geometry import part_of, size_of, straighten

MIN_WIDTH_PX, GOOD_WIDTH_PX = 64, 96
_TEXT = 0.08, 0.15, 0.84, 0.7  # of the plate: inside its border
_MAX_SIZE = 128, 40  # blur that vanishes at this size does not trouble the reader
_MAX_BLUR = 0.045  # of the plate's width: about a stroke and a half
_MIN_CONTRAST, _WHITE, _DARK = 35, 235, 90
_REMEDIES: dict[Reason, str] = {
    "too small": "plates are only {width:.0f} px wide, and need "
    f"{MIN_WIDTH_PX}, or better {GOOD_WIDTH_PX}: zoom in, move closer or use a larger stream",
    "overexposed": "plates are burnt white: shorten the exposure, or dim the infrared",
    "too dark": "plates are too dark: add light, or raise the gain",
    "blurred": "plates are blurred: focus the lens, and shorten the exposure to 1/500 s",
}


@dataclass(frozen=True)
class Look:
    """Of one plate in one frame."""

    width_px: float
    blur_px: float
    """How wide the edge of a stroke is."""
    darkest: float
    lightest: float

    @classmethod
    def of(cls, image: np.ndarray, quad: np.ndarray) -> "Look":
        text = part_of(quad, _TEXT)
        size = np.clip(size_of(text), 4, _MAX_SIZE).astype(int)
        crop = straighten(image, text, (size[0], size[1]))
        darkest, lightest = _quantile(crop, 0.04), _quantile(crop, 0.96)
        slopes = [np.abs(cv2.Sobel(crop, cv2.CV_32F, dx, 1 - dx, scale=1 / 8)) for dx in (0, 1)]
        edge_px = (lightest - darkest) / (min(_quantile(s, 0.97) for s in slopes) + 1e-3)
        return cls(size_of(quad)[0], edge_px * size_of(text)[0] / size[0], darkest, lightest)

    @property
    def faults(self) -> list[Reason]:
        faint = self.lightest - self.darkest < _MIN_CONTRAST
        found: dict[Reason, bool] = {
            "overexposed": self.lightest > _WHITE and self.darkest > _WHITE - 2 * _MIN_CONTRAST,
            "too dark": faint and self.lightest < _DARK,
            "too small": self.width_px < MIN_WIDTH_PX,
            "blurred": self.blur_px > _MAX_BLUR * max(self.width_px, GOOD_WIDTH_PX),
        }
        return [reason for reason, holds in found.items() if holds]


def _quantile(values: np.ndarray, share: float) -> float:
    """A fifth of the cost of numpy's, which interpolates."""
    rank = int(share * values.size)
    return float(np.partition(values, rank, None)[rank])


def typical(looks: Sequence[Look]) -> Look:
    return Look(*map(median, zip(*map(astuple, looks), strict=True)))


def advice(looks: Sequence[Look]) -> list[str]:
    """What to mend, judged by the median plate; nothing if the aim is good or no plate was seen."""
    if not looks:
        return []
    look = typical(looks)
    return [_REMEDIES[fault].format(width=look.width_px) for fault in look.faults]
