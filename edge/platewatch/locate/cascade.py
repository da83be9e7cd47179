"""Viola-Jones localisation (Ajanthan III-A): one cascade of ours for each shape of plate."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from platewatch.formats import ShapeName
from platewatch.geometry import Box, resize
from platewatch.nets import MODELS


@dataclass(frozen=True)
class Window:
    """A cascade's window. The plate spans `plate` at its centre; the rest shows its border."""

    size: tuple[int, int]
    plate: tuple[float, float]

    @property
    def aspect(self) -> float:
        return self.plate[0] / self.plate[1]

    def plate_in(self, box: Box) -> Box:
        x, y, w, h = box
        wide, tall = w * self.plate[0] / self.size[0], h * self.plate[1] / self.size[1]
        return x + (w - wide) / 2, y + (h - tall) / 2, wide, tall


WINDOWS = {
    "wide": Window((38, 14), (34, 8.8)),
    "short": Window((30, 18), (26, 12.6)),
    "two-row": Window((26, 22), (22, 16)),
}
CASCADE_OF_SHAPE: dict[ShapeName, str] = {
    "long": "wide",
    "medium": "wide",
    "short": "short",
    "two-row": "two-row",
}
_SCALE_STEP = 1.18
_MIN_SPREAD = 160  # OpenCV rejects a window whose deviation is under 10 grey levels


class Cascades:
    def __init__(self, shapes: Iterable[ShapeName]) -> None:
        names = sorted({CASCADE_OF_SHAPE[shape] for shape in shapes})
        self._cascades = {
            name: cv2.CascadeClassifier(str(MODELS / f"cascade-{name}.xml")) for name in names
        }

    def find(
        self,
        image: np.ndarray,
        min_width_px: float,
        max_width_px: float,
        aspect: float | None = None,
    ) -> list[Box]:
        """Plate boxes, those that most windows agree on first.

        Given an `aspect`, only the cascade nearest to it searches.
        """
        names = list(self._cascades)
        if aspect:
            names = [min(names, key=lambda name: abs(math.log(WINDOWS[name].aspect / aspect)))]
        low, high, _, _ = cv2.minMaxLoc(image)
        if high - low < _MIN_SPREAD:
            image = cv2.normalize(image, None, 0, min(255, 5 * (high - low)), cv2.NORM_MINMAX)
        found = []
        for name in names:
            cascade, window = self._cascades[name], WINDOWS[name]
            scale = min(window.plate[0] / min_width_px, 1.2)
            size = round(image.shape[1] * scale), round(image.shape[0] * scale)
            if size[0] <= window.size[0] or size[1] <= window.size[1]:
                continue
            most = max(1.0, max_width_px * scale / window.plate[0])
            largest = round(window.size[0] * most), round(window.size[1] * most)
            boxes, votes = cascade.detectMultiScale2(
                resize(image, size), _SCALE_STEP, minNeighbors=1, maxSize=largest
            )
            found += [
                (count, window.plate_in(tuple((box / scale).tolist())))
                for box, count in zip(boxes, votes, strict=True)
            ]
        return [box for _, box in sorted(found, reverse=True)]
