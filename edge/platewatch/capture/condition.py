"""Noticing a camera that still sends frames but no longer shows the gate."""

import math

import numpy as np

from platewatch.capture.frame import Frame, to_grey

_EVERY_S = 1.0
_BLINDED_S = 10.0  # headlights pass sooner
_FROZEN_S = 30.0  # in a still scene, a frugal encoder repeats its picture until the next key frame
_MIN_DEVIATION, _WHITE = 3.0, 230


class Condition:
    def __init__(self) -> None:
        self.fault: tuple[str, str] | None = None
        """The state, "frozen" or "blinded", and its explanation."""
        self._checked_s = -math.inf
        self._sample = np.zeros(0, np.uint8)
        self._changed_s = self._seeing_s = math.inf

    def update(self, frame: Frame) -> None:
        if frame.time_s - self._checked_s < _EVERY_S:
            return
        self._checked_s = now_s = frame.time_s
        height = len(frame.image)
        step = max(1, height // 60)
        sample = to_grey(frame.image[height // 7 : height - height // 7 : step, ::step])  # no clock
        if not np.array_equal(sample, self._sample):
            self._sample, self._changed_s = sample.copy(), now_s
        dazzled = (sample > _WHITE).mean() > 0.9
        if not (dazzled or sample.std() < _MIN_DEVIATION) or self._seeing_s > now_s:
            self._seeing_s = now_s
        self.fault = None
        if now_s - self._seeing_s > _BLINDED_S:
            self.fault = "blinded", "the picture is " + ("white" if dazzled else "black or blank")
        elif now_s - self._changed_s > _FROZEN_S:
            self.fault = "frozen", "the picture no longer changes"
