"""Boxes, quadrilaterals and straightening.

A box is (x, y, w, h). A quad is a float32 (4, 2) array of corners: top left, top right, bottom
right, bottom left. Both measure from the outer corner of the first pixel.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import dist
from typing import TypeVar

import cv2
import numpy as np

Box = tuple[float, float, float, float]
UNIT_QUAD = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)


@dataclass(frozen=True)
class Found:
    quad: np.ndarray
    score: float
    """How surely a plate is there, from 0 to 1."""


_Scored = TypeVar("_Scored", bound=Found)


def quad_of(box: Box) -> np.ndarray:
    x, y, w, h = box
    return np.array((x, y, x + w, y, x + w, y + h, x, y + h), np.float32).reshape(4, 2)


def box_of(quad: np.ndarray) -> Box:
    xs, ys = quad.T.tolist()
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def bounds(image: np.ndarray) -> Box:
    return 0, 0, image.shape[1], image.shape[0]


def size_of(quad: np.ndarray) -> tuple[float, float]:
    """Width and height along the quad's own sides."""
    a, b, c, d = quad.tolist()
    return (dist(a, b) + dist(d, c)) / 2, (dist(a, d) + dist(b, c)) / 2


def centre_of(box: Box) -> tuple[float, float]:
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def grow(box: Box, across: float, down: float) -> Box:
    """Adds a margin on every side, as shares of the width and height."""
    x, y, w, h = box
    return x - w * across, y - h * down, w * (1 + 2 * across), h * (1 + 2 * down)


def union(a: Box, b: Box) -> Box:
    x, y = min(a[0], b[0]), min(a[1], b[1])
    return x, y, max(a[0] + a[2], b[0] + b[2]) - x, max(a[1] + a[3], b[1] + b[3]) - y


def distinct(plates: Iterable[_Scored]) -> list[_Scored]:
    """The best of each group of overlapping plates, best first."""
    kept: list[_Scored] = []
    for plate in sorted(plates, key=lambda each: -each.score):
        if all(overlap(box_of(plate.quad), box_of(other.quad)) < 0.5 for other in kept):
            kept.append(plate)
    return kept


def shared_area(a: Box, b: Box) -> float:
    w = min(a[0] + a[2], b[0] + b[2]) - max(a[0], b[0])
    h = min(a[1] + a[3], b[1] + b[3]) - max(a[1], b[1])
    return max(w, 0) * max(h, 0)


def iou(a: Box, b: Box) -> float:
    shared = shared_area(a, b)
    return shared / max(a[2] * a[3] + b[2] * b[3] - shared, 1e-9)


def overlap(a: Box, b: Box) -> float:
    """The share of the smaller box that lies in the other."""
    return shared_area(a, b) / max(min(a[2] * a[3], b[2] * b[3]), 1e-9)


def cut(image: np.ndarray, box: Box) -> tuple[np.ndarray, tuple[int, int]]:
    """A view of the part of `box` that is in the image, and that part's origin."""
    x, y, w, h = box
    left, top = max(int(x), 0), max(int(y), 0)
    return image[top : max(int(y + h + 1), 0), left : max(int(x + w + 1), 0)], (left, top)


def resize(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Resizes without aliasing; halving and a linear step cost a fraction of one area resize."""
    while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
        height, width = image.shape[0] // 2, image.shape[1] // 2
        image = cv2.resize(image, (width, height), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(image, size, interpolation=cv2.INTER_LINEAR)


def transform(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Applies a 3x3 homography to (n, 2) points."""
    return cv2.perspectiveTransform(np.asarray(points, np.float32)[None], matrix)[0]


def part_of(quad: np.ndarray, box: Box) -> np.ndarray:
    """The quad of a box given in shares of `quad`: (0, 0, 1, 1) is the quad itself."""
    return transform(quad_of(box), cv2.getPerspectiveTransform(UNIT_QUAD, np.float32(quad)))


def straighten(image: np.ndarray, quad: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """The quad as an upright picture of `size`. Beyond the image, its edge is repeated."""
    width, height = size_of(quad)
    if width > 1.5 * size[0] or height > 1.5 * size[1]:
        view, origin = cut(image, box_of(quad))
        if view.size:
            shrink = min(1.0, 1.2 * size[0] / width), min(1.0, 1.2 * size[1] / height)
            small = np.maximum(np.round(np.multiply(view.shape[1::-1], shrink)), 1).astype(int)
            image = cv2.resize(view, small, interpolation=cv2.INTER_AREA)
            quad = (quad - origin) * small / view.shape[1::-1]
    matrix = cv2.getPerspectiveTransform(quad_of((-0.5, -0.5, *size)), np.float32(quad - 0.5))
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(image, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def pixel_box(quad: np.ndarray, shape: tuple[int, ...]) -> tuple[int, int, int, int]:
    """The quad's box in whole pixels, within an image of `shape`."""
    x, y, w, h = box_of(quad.round().clip(0, shape[1::-1]))
    return int(x), int(y), int(w), int(h)
