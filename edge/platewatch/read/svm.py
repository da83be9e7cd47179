"""The letter and digit SVMs (Ajanthan III-D), evaluated from arrays that scikit-learn fitted."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median

import cv2
import numpy as np

from platewatch.nets import MODELS, softmax
from platewatch.read.segment import TEXT_PX

PATCH_SIZE = 12, 18
_LEVELS = np.linspace(0, 1, 256)
# The paper's bounds, 0.4 and 0.6, leave blurred strokes all but binary; these keep their shading.
_LOWER, _UPPER, _GAMMA = 0.15, 0.85, 1.3
_PIECEWISE_GAMMA = np.uint8(255 * np.interp(_LEVELS, (_LOWER, _UPPER), (0, 1)) ** _GAMMA)


def svm_features(strip: np.ndarray, centres: Sequence[float], pitch_px: float) -> np.ndarray:
    """For each centre, a cell one pitch wide with piecewise gamma applied, as a row of bytes."""
    size = max(6, round(pitch_px)), TEXT_PX + 2
    cells = []
    for x in centres:
        cell = cv2.getRectSubPix(strip, size, (x - 0.5, (len(strip) - 1) / 2))
        cell = cv2.resize(cell, PATCH_SIZE, interpolation=cv2.INTER_AREA)
        cell = cv2.normalize(255 - cell, None, 0, 255, cv2.NORM_MINMAX)
        cells.append(cv2.LUT(cell, _PIECEWISE_GAMMA).ravel())
    return np.stack(cells)


def pitch_of(centres: Sequence[float]) -> float:
    steps = [b - a for a, b in itertools.pairwise(centres)]
    return min(max(median(steps), 8), TEXT_PX) if steps else 0.65 * TEXT_PX


@dataclass(frozen=True)
class Svm:
    """An RBF machine. Its one-against-one decisions and their calibration are both linear in the
    kernel, so `weights` and `bias` hold the two multiplied out."""

    vectors: np.ndarray
    gamma: np.ndarray
    weights: np.ndarray
    bias: np.ndarray

    @classmethod
    def load(cls, path: Path) -> "Svm":
        with np.load(path) as arrays:
            return cls(**arrays)

    @cached_property
    def _support(self) -> tuple[np.ndarray, np.ndarray]:
        vectors = self.vectors / np.float32(255)
        return vectors, (vectors**2).sum(1)

    def probabilities(self, features: np.ndarray) -> np.ndarray:
        x = features / np.float32(255)
        vectors, squares = self._support
        # Not by BLAS, whose threads would go on spinning in a caller's process.
        distances = (x**2).sum(1)[:, None] + squares - 2 * np.einsum("ik,jk->ij", x, vectors)
        kernel = np.exp(-self.gamma * distances)
        return softmax((kernel[:, None] @ self.weights)[:, 0] + self.bias)


class Svms:
    def __init__(self) -> None:
        self._digits = Svm.load(MODELS / "svm-digits.npz")
        self._letters = Svm.load(MODELS / "svm-letters.npz")

    def classify(self, features: np.ndarray, digit_odds: np.ndarray) -> np.ndarray:
        """Probabilities over the alphabet; `digit_odds` is each one's chance to be a digit."""
        share = digit_odds[:, None]
        digits, letters = (svm.probabilities(features) for svm in (self._digits, self._letters))
        return np.hstack([digits * share, letters * (1 - share)])
