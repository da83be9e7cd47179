"""The finder: a small fully convolutional int8 net that gives each plate's four corners."""

import math
from pathlib import Path

import cv2
import numpy as np

from platewatch.geometry import (
    Found,
    box_of,
    centre_of,
    distinct,
    quad_of,
    resize,
    size_of,
    straighten,
)
from platewatch.nets import MODELS, Int8Net

STRIDE = 8
CORNER_UNIT_PX = 16
MIN_WIDTH_PX, MAX_WIDTH_PX = 18, 100
"""The plate widths that the net is trained on; other sizes are scaled into this range."""
_LEVEL_STEP = 3.2  # under the range's ratio, so that a plate is well inside some level
_CLOSE_UP_SIZE = 128, 96
_CLOSE_UP_AREA_PX = 1500  # where corners are most exact: a long plate 83 px wide, a US one 55
_CELLS = np.dstack(np.meshgrid(range(3), range(3))) + 0.5


def brighten(image: np.ndarray) -> np.ndarray:
    """Lifts a dim picture by up to four times."""
    gain = min(4.0, 230 / (cv2.minMaxLoc(image[::4, ::4])[1] + 1))
    return cv2.convertScaleAbs(image, alpha=gain) if gain > 1.15 else image


class Finder:
    def __init__(self, threads: int = 1, path: Path = MODELS / "finder.tflite") -> None:
        self._sweeper = Int8Net(path, threads)
        self._close_up = Int8Net(path)  # a second copy keeps its one input size

    def sweep(self, image: np.ndarray, min_width_px: float, min_score: float) -> list[Found]:
        """Plates from `min_width_px` wide to image-filling, best first."""
        found = []
        level = brighten(image)
        scale = min(MIN_WIDTH_PX * 1.15 / min_width_px, 2.0)
        while True:
            width, height = (16 * max(2, round(n * scale / 16)) for n in image.shape[::-1])
            level = resize(level, (width, height))
            back = np.asarray((image.shape[1] / width, image.shape[0] / height), np.float32)
            peaks = _peaks(self._sweeper(image=level), min_score)
            found += [Found(each.quad * back, each.score) for each in peaks]
            if min(width, 5 * height) <= MAX_WIDTH_PX:
                return distinct(found)
            scale = max(scale / _LEVEL_STEP, 0.8 * MAX_WIDTH_PX / image.shape[1])

    def close_up(self, image: np.ndarray, quad: np.ndarray, min_score: float) -> Found | None:
        """The plate nearest to `quad`, looked at in a window scaled to suit the net."""
        width, height = size_of(quad)
        zoom = min(math.sqrt(_CLOSE_UP_AREA_PX / max(width * height, 1)), 80 / max(width, 1))
        size = np.divide(_CLOSE_UP_SIZE, zoom)
        origin = centre_of(box_of(quad)) - size / 2
        window = brighten(straighten(image, quad_of((*origin, *size)), _CLOSE_UP_SIZE))
        peaks = _peaks(self._close_up(image=window), min_score)
        if not peaks:
            return None
        middle = np.divide(_CLOSE_UP_SIZE, 2)
        best = max(peaks, key=lambda p: p.score - math.dist(p.quad.mean(0), middle) / 64)
        return Found((best.quad / zoom + origin).astype(np.float32), best.score)


def _peaks(outputs: dict[str, np.ndarray], min_score: float) -> list[Found]:
    """A plate for each local maximum; the cells around it vote on its corners."""
    logits = outputs["heat"][..., 0]
    floor = math.log(min_score / (1 - min_score))
    found = []
    peaks = np.flatnonzero((logits >= floor) & (logits == cv2.dilate(logits, None))).tolist()
    for row, column in (divmod(peak, logits.shape[1]) for peak in peaks):
        top, left = max(row - 1, 0), max(column - 1, 0)
        near = np.s_[top : row + 2, left : column + 2]
        heat = 1 / (1 + np.exp(-logits[near]))
        votes = heat * heat / np.vdot(heat, heat)
        x, y = votes.ravel() @ _CELLS[: len(heat), : heat.shape[1]].reshape(-1, 2)
        centre = (left + x) * STRIDE, (top + y) * STRIDE
        offsets = votes.ravel() @ outputs["corners"][near].reshape(-1, 8)
        quad = (offsets.reshape(4, 2) * CORNER_UNIT_PX + centre).astype(np.float32)
        if cv2.isContourConvex(quad) and cv2.contourArea(quad, oriented=True) > 16:
            found.append(Found(quad, float(heat.max())))
    return found
