"""The sequence reader: one int8 net that reads a whole plate of one or two rows (CTC)."""

import numpy as np

from platewatch.geometry import grow, part_of, straighten
from platewatch.nets import standardise

INPUT_SIZE = 112, 40
COLUMNS = 28
WINDOW = grow((0, 0, 1, 1), 0.04, 0.06)
"""What the net sees, in shares of the plate: the margin forgives a misplaced corner."""
LEGIBLE, ILLEGIBLE, NO_PLATE = range(3)


def prepare(image: np.ndarray, quad: np.ndarray) -> np.ndarray:
    return standardise(straighten(image, part_of(quad, WINDOW), INPUT_SIZE))
