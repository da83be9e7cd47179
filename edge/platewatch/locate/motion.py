"""The motion gate: which part of the frame is worth a search."""

import math

import cv2
import numpy as np

from platewatch.geometry import Box, resize

_MAX_WIDTH = 200  # cells; each is the mean of enough pixels to drown the sensor's noise
_MIN_CHANGE = 10
_MIN_CELLS = 6
_CAPTION_HEIGHT = 0.08  # of the frame's: a burnt-in clock is no taller
_TICK_S, _MIN_TICKS, _FORGET_S = 0.8, 2.5, 10.0


class MotionGate:
    """Compares each frame with the picture that each place had when it last changed."""

    def __init__(self, watched: np.ndarray) -> None:
        """`watched` is a frame-sized uint8 mask of the zone."""
        self._frame_size = watched.shape[::-1]
        cell = 2 ** max(1, math.ceil(math.log2(watched.shape[1] / _MAX_WIDTH)))
        self._size = max(1, watched.shape[1] // cell), max(1, watched.shape[0] // cell)
        self._watched = np.asarray(resize(watched * 255, self._size) > 0, np.uint8)
        self._reference: np.ndarray | None = None
        self._ticks = np.zeros(self._watched.shape, np.float32)
        self._ticked_s = -math.inf
        self._clocks = np.zeros_like(self._watched)

    def update(self, image: np.ndarray, time_s: float) -> Box | None:
        """The box around all that changed; at first, the whole zone."""
        small = resize(image, self._size)
        if self._reference is None:
            self._reference = small
            return self._in_frame(self._watched)
        changed = (
            np.asarray(cv2.absdiff(small, self._reference) > _MIN_CHANGE, np.uint8) & self._watched
        )
        if cv2.countNonZero(changed) < _MIN_CELLS:
            return None
        blobs = cv2.dilate(changed, np.ones((5, 5), np.uint8))
        cv2.copyTo(small, blobs, self._reference)
        moved = np.zeros_like(changed)
        low = np.zeros_like(changed)
        for contour in cv2.findContours(blobs, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            x, y, w, h = cv2.boundingRect(contour)
            blob = np.s_[y : y + h, x : x + w]
            if h - 4 < _CAPTION_HEIGHT * self._size[1]:
                low[blob] = 1
                if self._clocks[blob].mean() > 0.5:
                    continue
            if cv2.countNonZero(changed[blob]) >= _MIN_CELLS:
                moved[blob] = 1
        self._learn_clocks(low, time_s)
        return self._in_frame(moved)

    def _learn_clocks(self, low: np.ndarray, time_s: float) -> None:
        """A small patch that changes second after second is a clock, as is the line it is in."""
        if time_s - self._ticked_s < _TICK_S or not (low.any() or self._clocks.any()):
            return
        self._ticks = self._ticks * math.exp((self._ticked_s - time_s) / _FORGET_S) + low
        self._ticked_s = time_s
        line = np.ones((1, self._size[0] // 5 + 1), np.uint8)
        self._clocks = cv2.dilate(np.asarray(self._ticks > _MIN_TICKS, np.uint8), line)

    def _in_frame(self, cells: np.ndarray) -> Box | None:
        x, y, w, h = cv2.boundingRect(cells)
        across, down = np.divide(self._frame_size, self._size).tolist()
        return (x * across, y * down, w * across, h * down) if w else None
