"""The two brushes that the synthesiser draws with."""

from random import Random

import cv2
import numpy as np

from platewatch.geometry import Box, resize

_NOISE = np.random.default_rng(0).random((256, 256), np.float32)


def paint(image: np.ndarray, mask: np.ndarray, box: Box, tone: int, opacity: float = 1) -> None:
    """Inks `image` in place through `mask`, stretched over `box`."""
    x, y, w, h = map(round, box)
    view = image[max(y, 0) : max(y + h, 0), max(x, 0) : max(x + w, 0)]
    if view.size:
        mask = resize(mask, (w, h))[max(-y, 0) :, max(-x, 0) :][: view.shape[0], : view.shape[1]]
        view[:] = view + (np.float32(tone) - view) * (mask * np.float32(opacity / 255))


def cloud(rng: Random, size: tuple[int, int], cells: int, low: float, high: float) -> np.ndarray:
    """Smooth uint8 noise, `cells` across, spread from `low` to `high` before it is clipped."""
    x, y = rng.randrange(200), rng.randrange(200)
    coarse = _NOISE[y : y + max(2, cells * size[1] // size[0]), x : x + cells]
    return cv2.resize((low + coarse * (high - low)).clip(0, 255).astype(np.uint8), size)
