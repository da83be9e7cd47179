"""A camera's zone, masks, trigger zone and crossing line, in the pixels of one frame size."""

import cv2
import numpy as np

from platewatch.config import Camera, Polygon
from platewatch.geometry import box_of

_EDGE_MARGIN = 0.025  # of the plate's width: any nearer, and a character may be cut off


class Zones:
    def __init__(self, camera: Camera, shape: tuple[int, ...]) -> None:
        self._camera = camera
        self.shape = shape
        self._size = np.array(shape[::-1])
        self.watched = np.full(shape, camera.zone is None, np.uint8)
        """1 in the zone and outside the masks."""
        for polygon, value in [(camera.zone, 1), *((mask, 0) for mask in camera.masks)]:
            if polygon:
                cv2.fillPoly(self.watched, [self.in_pixels(polygon)], value)

    def in_pixels(self, polygon: Polygon) -> np.ndarray:
        return (np.array(polygon) * self._size).round().astype(np.int32)

    def watches(self, quad: np.ndarray) -> bool:
        x, y = (quad.sum(0) / 4).tolist()
        return (
            0 <= x < self.shape[1] and 0 <= y < self.shape[0] and bool(self.watched[int(y), int(x)])
        )

    def triggers(self, quad: np.ndarray) -> bool:
        zone = self._camera.trigger_zone
        return (
            not zone
            or cv2.pointPolygonTest(self.in_pixels(zone), quad.mean(0).tolist(), False) >= 0
        )

    def shows_whole(self, quad: np.ndarray) -> bool:
        x, y, w, h = box_of(quad)
        margin = _EDGE_MARGIN * w
        across = margin <= x and x + w <= self.shape[1] - margin
        return across and -0.1 * h <= y and y + 0.9 * h <= self.shape[0]

    def crossings(self, start: np.ndarray, end: np.ndarray) -> int:
        """1 or -1, by its sense, if the step between two quads goes over the line; otherwise 0."""
        if not self._camera.line:
            return 0
        a, b = (complex(*point) for point in self._camera.line)
        p, q = (complex(*(quad.mean(0) / self._size)) for quad in (start, end))
        if _is_left(p, q, a) == _is_left(p, q, b):
            return 0
        return _is_left(a, b, q) - _is_left(a, b, p)


def _is_left(a: complex, b: complex, point: complex) -> bool:
    return ((b - a).conjugate() * (point - a)).imag > 0
