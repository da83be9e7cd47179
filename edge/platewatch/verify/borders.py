"""Verification by the plate's borders (Ajanthan III-B): threshold, open, crop, deskew, aspect."""

from dataclasses import dataclass

import cv2
import numpy as np

from platewatch.formats import Shape
from platewatch.geometry import Box, grow, quad_of, size_of, straighten

_WIDTH = 96
_MARGINS = 0.15, 0.35
_MAX_SLOPE = 0.45


@dataclass(frozen=True)
class Borders:
    quad: np.ndarray
    """The plate between its borders; the proposal itself where they do not show."""
    found: bool
    mask: np.ndarray
    """The thresholded and opened surroundings."""


def find_borders(image: np.ndarray, box: Box) -> Borders:
    around = grow(box, *_MARGINS)
    scale = _WIDTH / around[2]
    height = max(12, round(around[3] * scale))
    view = straighten(image, quad_of(around), (_WIDTH, height))
    middle = view[height * 3 // 10 : height * 7 // 10, _WIDTH // 5 : -_WIDTH // 5]
    level, _ = cv2.threshold(middle, 0, 1, cv2.THRESH_OTSU)  # the paper's 128 suits one exposure
    # Opening the dark parts wipes the characters out and leaves the plate whole.
    mask = 1 - cv2.morphologyEx(np.uint8(view <= level), cv2.MORPH_OPEN, np.ones((1, 11), np.uint8))
    mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((3, 5), np.uint8))
    _, labels = cv2.connectedComponents(mask, connectivity=4)
    plate = np.bincount(labels[height // 2, _WIDTH // 4 : -_WIDTH // 4], minlength=2)[1:].argmax()
    region = labels == plate + 1
    left, top, wide, tall = cv2.boundingRect(np.uint8(region))
    if wide < 0.5 * _WIDTH or wide == _WIDTH or top == 0 or top + tall == height:
        return Borders(quad_of(box), False, mask)
    xs = np.arange(left + wide // 8, left + wide - wide // 8)
    edges = np.stack([region[:, xs].argmax(0), height - region[::-1, xs].argmax(0)], 1)
    (slopes, _), errors, *_ = np.linalg.lstsq(np.c_[xs, np.ones(len(xs))], edges, rcond=None)
    slope, (upper, lower) = slopes.mean(), edges.mean(0)
    ragged = np.sqrt(errors.max() / len(xs)) > 0.1 * (lower - upper)
    if ragged or abs(slope) > _MAX_SLOPE or lower - upper < 0.3 * height:
        return Borders(quad_of(box), False, mask)
    corners = [(left, upper), (left + wide, upper), (left + wide, lower), (left, lower)]
    quad = np.array([(x, y + slope * (x - xs.mean())) for x, y in corners])
    return Borders(
        np.asarray(quad * (1 / scale, around[3] / height) + around[:2], np.float32), True, mask
    )


def has_plate_aspect(quad: np.ndarray, shape: Shape) -> bool:
    width, height = size_of(quad)
    return shape.min_aspect <= width / height <= 1.7 * shape.aspect
