"""The statistical filter (Yang 3.2): text makes peaks and valleys in the column projection."""

import numpy as np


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


def count_peaks(plate: np.ndarray) -> int:
    """The peaks along the middle rows of a straightened grey plate."""
    rows = plate[len(plate) // 5 : -len(plate) // 5].astype(np.float32)
    return len(turning_points(-rows.mean(0), max(3.0, 0.3 * float(rows.std())))[0])
