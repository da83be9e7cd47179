"""The statistical filter (Yang 3.2): text makes peaks and valleys in the column projection."""

import numpy as np

from platewatch.geometry import part_of, straighten

_MIDDLE = 0, 0.2, 1, 0.6


def turning_points(values: np.ndarray, depth: float) -> tuple[list[int], list[int]]:
    """Peaks that stand `depth` above the valley on either side, and those valleys.

    There is one valley more than there are peaks.
    """
    peaks: list[int] = []
    valleys: list[int] = []
    levels = [*values.tolist(), float(values.min())]
    extreme, climbing = 0, False
    for i, level in enumerate(levels):
        gain = level - levels[extreme] if climbing else levels[extreme] - level
        if gain > 0:
            extreme = i
        elif -gain > depth:
            (peaks if climbing else valleys).append(extreme)
            extreme, climbing = i, not climbing
    if climbing:
        return peaks, valleys
    return peaks, [*valleys, min(extreme, len(values) - 1)]


def column_sums(image: np.ndarray, quad: np.ndarray) -> np.ndarray:
    """The darkness of each column of the plate's middle, in deviations of its pixels."""
    rows = straighten(image, part_of(quad, _MIDDLE), (96, 12)).astype(np.float32)
    return -rows.mean(0) / max(float(rows.std()), 10)


def find_peaks(image: np.ndarray, quad: np.ndarray) -> list[int]:
    return turning_points(column_sums(image, quad), 0.3)[0]
