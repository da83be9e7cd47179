"""Captioned pictures laid out on one sheet."""

from collections.abc import Sequence

import cv2
import numpy as np

from platewatch.show.annotate import to_bgr

_CAPTION_PX, _GUTTER_PX = 24, 6


def sheet(
    panels: Sequence[tuple[str, np.ndarray]], columns: int, size: tuple[int, int]
) -> np.ndarray:
    """Each picture is fitted into `size`, under its caption."""
    width, height = size[0] + _GUTTER_PX, size[1] + _CAPTION_PX + _GUTTER_PX
    rows = max(1, -(-len(panels) // columns))
    canvas = np.full((rows * height, columns * width, 3), 245, np.uint8)
    for i, (caption, image) in enumerate(panels):
        cell = canvas[i // columns * height :, i % columns * width :][:height, :width]
        zoom = min(size[0] / image.shape[1], size[1] / image.shape[0])
        w, h = (max(1, int(n * zoom)) for n in image.shape[1::-1])
        fitted = cv2.resize(to_bgr(image), (w, h), interpolation=cv2.INTER_AREA)
        cell[_CAPTION_PX : _CAPTION_PX + h, :w] = fitted
        cv2.putText(cell, caption, (2, 17), cv2.FONT_HERSHEY_SIMPLEX, 0.45, 0, 1, cv2.LINE_AA)
    return canvas
