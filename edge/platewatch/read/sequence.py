"""The sequence reader: one int8 net that reads a whole plate of one or two rows (CTC)."""

from pathlib import Path

import numpy as np

from platewatch.geometry import grow, part_of, size_of, straighten
from platewatch.nets import MODELS, Int8Net, softmax, standardise
from platewatch.read.reading import Reading

INPUT_SIZE = 112, 40
COLUMNS = 28
"""Steps to a row. A lattice holds the top (or only) row's, then the second row's."""
WINDOW = grow((0, 0, 1, 1), 0.04, 0.06)
"""What the net sees, in shares of the plate: the margin forgives a misplaced corner."""
LEGIBLE, ILLEGIBLE, NO_PLATE = range(3)


def prepare(image: np.ndarray, quad: np.ndarray) -> np.ndarray:
    return standardise(straighten(image, part_of(quad, WINDOW), INPUT_SIZE))


class SequenceReader:
    def __init__(self, path: Path = MODELS / "reader.tflite") -> None:
        self._net = Int8Net(path)

    def read(self, image: np.ndarray, quad: np.ndarray) -> Reading:
        return self.read_crop(prepare(image, quad), size_of(quad)[0])

    def read_crop(self, crop: np.ndarray, width_px: float) -> Reading:
        outputs = self._net(image=crop)
        logits = outputs["characters"].reshape(COLUMNS, 2, -1).swapaxes(0, 1)
        status = softmax(outputs["status"].ravel()).tolist()
        lattice = softmax(logits.reshape(2 * COLUMNS, -1))
        return Reading(lattice, 1 - status[NO_PLATE], status[LEGIBLE], width_px, crop)
