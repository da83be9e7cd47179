"""Edge contours, each rebuilt as the rectangle through its extreme points (Yang 3.1)."""

import cv2
import numpy as np

from platewatch.geometry import Box, iou

_MIN_ASPECT, _MAX_ASPECT = 1.0, 6.5
_MIN_STROKES = 5  # upright edges that a line through the box meets; two characters give four


def find_contours(image: np.ndarray, min_width_px: float, max_width_px: float) -> list[Box]:
    """Boxes of a plate's size and shape, those richest in upright strokes first."""
    smooth = cv2.GaussianBlur(image, (3, 3), 0)
    across, down = cv2.spatialGradient(smooth)
    edges = cv2.Canny(across, down, 60, 160)
    contours, _ = cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    upright = cv2.integral(np.uint8((edges > 0) & (np.abs(across) > np.abs(down))))
    scored = []
    for x, y, w, h in {cv2.boundingRect(contour) for contour in contours}:
        if min_width_px <= w <= max_width_px and _MIN_ASPECT <= w / h <= _MAX_ASPECT:
            inside = upright[y + h, x + w] - upright[y, x + w] - upright[y + h, x] + upright[y, x]
            if inside / h >= _MIN_STROKES:
                scored.append((min(inside / h, 12) * min(1, 0.2 * w / (inside / h)), (x, y, w, h)))
    boxes: list[Box] = []
    for _, box in sorted(scored, reverse=True)[:60]:
        if all(iou(box, other) < 0.7 for other in boxes):
            boxes.append(box)
    return boxes
