"""A constant-velocity Kalman filter on a plate's centre and size (Ajanthan III-C)."""

import math

import numpy as np

from platewatch.geometry import Box, box_of, size_of

# In plate widths, so that near and far plates behave alike.
_MEASUREMENT = 0.03
_ACCELERATION = 6.0
_FIRST_SPEED = 4.0
_MAX_REACH = 1.5


class PlateFilter:
    """Follows x, y and the logarithm of the width. The three share one covariance."""

    def __init__(self, quad: np.ndarray, time_s: float) -> None:
        self._quad, self._time_s = quad, time_s
        self._state = np.stack([self._measure(quad), np.zeros(3)])
        self._covariance = np.diag([_MEASUREMENT**2, _FIRST_SPEED**2])

    @property
    def speed(self) -> float:
        """Plate widths a second."""
        (_, _, size), (across, down, _) = self._state.tolist()
        return math.hypot(across, down) / math.exp(size)

    def predict(self, time_s: float) -> tuple[np.ndarray, Box]:
        """Where the plate should be, and the region of interest that allows for the doubt."""
        state, covariance = self._advanced(time_s)
        last = self._measure(self._quad)
        zoom = math.exp(min(max(state[0, 2] - last[2], -0.3), 0.3))
        quad = ((self._quad - last[:2]) * zoom + state[0, :2]).astype(np.float32)
        x, y, w, h = box_of(quad)
        reach = w * min(0.2 + 2.5 * math.sqrt(covariance[0, 0]), _MAX_REACH)
        return quad, (x - reach, y - reach, w + 2 * reach, h + 2 * reach)

    def update(self, quad: np.ndarray, time_s: float) -> None:
        state, covariance = self._advanced(time_s)
        gain = covariance[:, :1] / (covariance[0, 0] + _MEASUREMENT**2)
        self._state = state + gain * (self._measure(quad) - state[0])
        self._covariance = covariance - gain * covariance[0]
        self._quad, self._time_s = quad, time_s

    def _advanced(self, time_s: float) -> tuple[np.ndarray, np.ndarray]:
        dt = time_s - self._time_s
        step = np.array([[1, dt], [0, 1]])
        noise = _ACCELERATION * np.array([[dt**3 / 3, dt**2 / 2], [dt**2 / 2, dt]])
        return step @ self._state, step @ self._covariance @ step.T + noise

    @staticmethod
    def _measure(quad: np.ndarray) -> np.ndarray:
        return np.array([*quad.sum(0) / 4, math.log(max(size_of(quad)[0], 1))])
